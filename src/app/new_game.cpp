#include "app/new_game.h"

#include <algorithm>
#include <map>

#include "app/authoring.h"
#include "assets/files/names.h"
#include "assets/game_files.h"
#include "core/error.h"
#include "core/files.h"
#include "core/unicode.h"
#include "platform/process.h"

namespace scraplight::app {
namespace {

namespace fs = std::filesystem;

constexpr size_t kLongestProjectName = 64;  // Bytes.
constexpr uintmax_t kMaxTemplateBytes = 16U << 20U;
constexpr std::string_view kReferenceFolder = ".scraplight";  // Hidden, so it is no part of the game.
constexpr std::string_view kLuaSettingsFile = ".luarc.json";
constexpr std::string_view kLuaSettings = R"({
  "runtime.version": "Lua 5.4",
  "runtime.builtin": { "io": "disable", "os": "disable", "debug": "disable" },
  "workspace.library": [".scraplight"]
}
)";

struct ProjectName {
  std::string id;
  std::string title;
};

/// No such character means anything to XML.
bool belongs_in_word(char32_t code) {
  constexpr char32_t kFirstPastAsciiSigns = 0xC0;
  constexpr char32_t kFirstNonCharacter = 0xFFFE;
  if (code < kFirstPastAsciiSigns) {
    return (code >= '0' && code <= '9') || (code >= 'a' && code <= 'z') || (code >= 'A' && code <= 'Z');
  }
  return code < kFirstNonCharacter || (code >= kPastBasicPlane && code < kPastUnicode);
}

/// The words of the folder's name: "night_shift" gives "night-shift" and "Night shift".
ProjectName name_project(const fs::path& folder) {
  const std::string leaf = assets::utf8_of((fs::absolute(folder) / "").lexically_normal().parent_path().filename());
  std::string title;
  for (std::string_view rest = utf8_prefix(leaf, kLongestProjectName); !rest.empty();) {
    if (const char32_t code = take_utf8(rest); belongs_in_word(code)) {
      append_utf8(code, title);
    } else if (!title.empty() && !title.ends_with(' ')) {
      title += ' ';
    }
  }
  if (title.ends_with(' ')) title.pop_back();
  if (title.empty()) title = "untitled";

  std::string id = assets::fold_case(title);
  std::ranges::replace(id, ' ', '-');
  // It would share the saves of a bundled game.
  if (fs::exists(platform::data_folder() / "games" / assets::path_from_utf8(id) / "game.xml")) id += "-game";
  if (title.front() >= 'a' && title.front() <= 'z') title.front() += 'A' - 'a';
  return {id, title};
}

void replace_once(std::string& text, std::string_view old, std::string_view fresh) {
  if (const size_t at = text.find(old); at != std::string::npos) text.replace(at, old.size(), fresh);
}

/// Names the project, and points the root at the schema.
void adapt_xml(std::string& text, const std::string& file, const ProjectName& name) {
  replace_once(text, R"(id="template")", fmt::format(R"(id="{}")", name.id));
  replace_once(text, R"(title="Template")", fmt::format(R"(title="{}")", name.title));
  std::string up;
  for (auto depth = std::ranges::count(file, '/'); depth > 0; --depth) up += "../";
  const size_t root_end = text.find('>', text.find(R"( version="1")"));
  text.insert(root_end, fmt::format("\n  xmlns:xsi=\"http://www.w3.org/2001/XMLSchema-instance\" "
                                    "xsi:noNamespaceSchemaLocation=\"{}{}/scraplight.xsd\"",
                                    up, kReferenceFolder));
}

void require_room(const fs::path& folder) {
  if (!fs::exists(fs::symlink_status(folder))) return;
  if (!fs::is_directory(folder)) throw Error("{}: is there already, and is no folder", folder.string());
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    const std::string leaf = assets::utf8_of(entry.path().filename());
    const std::string key = assets::fold_case(leaf);
    if (assets::is_litter(leaf) && !is_for_code_editors(key)) continue;
    throw Error("{}: holds \"{}\" already; name a new or an empty folder", folder.string(), leaf);
  }
}

}  // namespace

bool is_for_code_editors(std::string_view name) { return name == kReferenceFolder || name == kLuaSettingsFile; }

void prefer_present_folder(world::GameSource& source) {
  std::error_code ignored;
  if (fs::exists("game.xml", ignored)) {
    source.game = ".";
  } else if (source.mods.empty() && fs::exists(kReferenceFolder, ignored)) {
    source.mods = {"."};
  }
}

void start_project(const fs::path& folder, bool is_mod, std::span<const world::Module> modules) {
  if (folder.empty()) throw Error("the folder needs a name");
  require_room(folder);
  const ProjectName name = name_project(folder);
  const assets::GameFiles source(platform::data_folder() / "games" / (is_mod ? "mods/template" : "template"));
  std::map<std::string, std::string> files{{std::string(kLuaSettingsFile), std::string(kLuaSettings)}};
  for (const std::string& file : source.list("", "")) {
    const std::vector<uint8_t> bytes = source.read(file, kMaxTemplateBytes);
    files[file].assign(bytes.begin(), bytes.end());
    if (file.ends_with(".xml")) adapt_xml(files[file], file, name);
  }

  for (const auto& [file, content] : files) {
    const fs::path path = folder / file;
    std::error_code failure;
    fs::create_directories(path.parent_path(), failure);
    if (failure) throw Error("{}: cannot make the folder: {}", path.parent_path().string(), failure.message());
    write_file(path, {reinterpret_cast<const uint8_t*>(content.data()), content.size()});
  }
  write_references(folder / kReferenceFolder, modules);
  fmt::print("Made the {} \"{}\". To play it, and to edit its levels:\n", is_mod ? "mod" : "game", name.title);
  for (const char* command : {"play", "edit"}) {
    fmt::print("  scraplight {} {}{:?}\n", command, is_mod ? "--mod " : "", folder.string());
  }
}

}  // namespace scraplight::app
