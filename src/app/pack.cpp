#include "app/pack.h"

#include <algorithm>
#include <array>
#include <map>

#include "app/authoring.h"
#include "app/new_game.h"
#include "app/zip_writer.h"
#include "assets/files/names.h"
#include "core/error.h"
#include "core/files.h"

namespace scraplight::app {
namespace {

namespace fs = std::filesystem;

// What is packed is listed, and not what is left out, so that nothing leaks for want of having been thought of.
constexpr std::array<std::string_view, 14> kPackedExtensions{".xml",  ".lua", ".glb", ".gltf", ".bin", ".png", ".jpg",
                                                             ".jpeg", ".ogg", ".oga", ".wav",  ".ttf", ".otf", ".md"};
constexpr std::array<std::string_view, 7> kNotices{"readme",  "license", "licence",  "copying",
                                                   "credits", "authors", "changelog"};
constexpr std::string_view kUnknownKind = "the engine reads no such file";

bool is_packed_kind(const fs::path& file) {
  const std::string extension = assets::fold_case(assets::utf8_of(file.extension()));
  if (!extension.empty() && extension != ".txt") return std::ranges::count(kPackedExtensions, extension) > 0;
  return std::ranges::count(kNotices, assets::fold_case(assets::utf8_of(file.stem()))) > 0;
}

/// Empty for a folder to look into, and for a file to pack.
std::string_view why_left_out(const fs::directory_entry& entry) {
  const std::string leaf = assets::utf8_of(entry.path().filename());
  if (leaf.starts_with('.')) return "hidden";
  if (assets::is_litter(leaf)) return "a backup, or a tool's own";
  if (entry.is_symlink()) return "a link";
  if (entry.is_directory()) return "";
  if (!entry.is_regular_file()) return "no ordinary file";
  if (assets::fold_case(leaf).ends_with(".zip")) return "a zip";
  return is_packed_kind(entry.path()) ? "" : kUnknownKind;
}

struct PackingList {
  std::vector<std::string> files;
  std::map<std::string, std::string_view> left_out;  ///< With the reason.
};

PackingList list_for_packing(const fs::path& folder) {
  PackingList list;
  std::map<std::string, std::string> name_of_key;
  for (fs::recursive_directory_iterator entry(folder); entry != fs::recursive_directory_iterator(); ++entry) {
    const std::string name = assets::utf8_of(entry->path().lexically_relative(folder));
    if (const std::string_view reason = why_left_out(*entry); !reason.empty()) {
      if (!is_for_code_editors(name)) list.left_out.emplace(name, reason);
      entry.disable_recursion_pending();
    } else if (!entry->is_directory()) {
      const std::optional<std::string> key = assets::file_key(name);
      if (!key || name.find('\\') != std::string::npos) {
        throw Error("{}: a zip cannot hold this name; rename it", entry->path().string());
      }
      if (const auto [twin, fresh] = name_of_key.emplace(*key, name); !fresh) {
        throw Error("{}: differs from \"{}\" only in letter case; rename one", entry->path().string(), twin->second);
      }
    }
  }
  for (const auto& [key, name] : name_of_key) list.files.push_back(name);
  return list;
}

fs::path& packed_part(world::GameSource& source) { return source.mods.empty() ? source.game : source.mods.back(); }

/// A file that the game needs may have been left out for its unusual name.
bool works_when_packed(world::GameSource source, std::span<const uint8_t> zip, const fs::path& out,
                       std::span<const world::Module> modules) {
  struct Trial {
    fs::path path;
    ~Trial() {
      std::error_code ignored;
      fs::remove(path, ignored);
    }
  };
  const Trial trial{unused_name_beside(out, "trial")};
  write_file(trial.path, zip);
  packed_part(source) = trial.path;
  fmt::print("without those: ");
  return check(source, modules);
}

}  // namespace

bool pack(const world::GameSource& source, const fs::path& out, std::span<const world::Module> modules) {
  const fs::path folder = source.mods.empty() ? source.game : source.mods.back();
  if (fs::is_regular_file(folder)) throw Error("{}: is no folder, and only a folder can be packed", folder.string());
  const auto refuse = [&] {
    fmt::print(stderr, "scraplight: {} was not written, since there are faults\n", out.string());
    return false;
  };
  if (!check(source, modules)) return refuse();

  const PackingList list = list_for_packing(folder);
  if (list.files.empty()) throw Error("{}: has nothing to pack", folder.string());
  for (const auto& [name, reason] : list.left_out) fmt::print("left out {}: {}\n", name, reason);
  const std::vector<uint8_t> zip = write_zip(folder, list.files);
  const bool in_doubt =
      std::ranges::any_of(list.left_out, [](const auto& file) { return file.second == kUnknownKind; });
  if (in_doubt && !works_when_packed(source, zip, out, modules)) return refuse();
  write_file(out, zip);
  fmt::print("wrote {}: {} files in {} bytes\n", out.string(), list.files.size(), zip.size());
  return true;
}

}  // namespace scraplight::app
