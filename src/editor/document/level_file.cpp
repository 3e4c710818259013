#include "editor/document/level_file.h"

#include <fstream>
#include <ranges>

#include "assets/catalog.h"
#include "assets/files/names.h"
#include "assets/xml/encoding.h"
#include "assets/xml/limits.h"
#include "core/files.h"
#include "editor/document/open_level.h"

namespace scraplight::editor {
namespace {

constexpr std::string_view kNewLevel = R"(<?xml version="1.0" encoding="UTF-8"?>
<level version="1" exposure="1">
  <camera name="camera" position="0 14 9" rotation="-57 0 0"/>
  <light name="moon" position="0 8 0" rotation="-50 30 0" shape="directional" color="#a8c0ff" intensity="1"/>
</level>
)";

/// Replacing a file needs no leave to write to it, so its permissions would otherwise count for nothing.
std::filesystem::path writable_place(const assets::GameFiles& files, std::string_view name) {
  namespace fs = std::filesystem;
  fs::path path = files.place_to_write(name);
  const auto refuse = [](const fs::path& what) {
    throw Error("{}: is read-only; make it writable, or edit a copy of the game or a mod of it", what.string());
  };
  constexpr fs::perms kWriting = fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
  std::error_code ignored;  // What cannot be looked at has all permissions, and writing then says what is wrong.
  for (const fs::path& each : {path, path.parent_path()}) {
    if ((fs::status(each, ignored).permissions() & kWriting) == fs::perms::none) refuse(each);
  }
  if (fs::is_regular_file(path, ignored) && !std::fstream(path, std::ios::in | std::ios::out)) refuse(path);
  return path;
}

bool is_good_level_id(std::string_view id) {
  if (id.empty() || !assets::fits_in_xml(id) || id.find_first_of("<>:\"|?*\\\t\r\n") != std::string_view::npos) {
    return false;
  }
  return std::ranges::none_of(std::views::split(id, '/'), [](const auto& letters) {
    const std::string part(letters.begin(), letters.end());
    return part.empty() || part.starts_with('.') || assets::is_litter(part);
  });
}

}  // namespace

void write_game_file(const assets::GameFiles& files, std::string_view name, std::span<const uint8_t> bytes) {
  const std::filesystem::path path = writable_place(files, name);
  std::error_code failure;
  std::filesystem::create_directories(path.parent_path(), failure);
  if (failure) throw Error("{}: cannot write: {}", path.string(), failure.message());
  write_file(path, bytes);
}

void write_new_level(const assets::GameFiles& files, const std::string& id) {
  if (!is_good_level_id(id)) {
    throw Error("{} cannot be a level's id, which is a file's name such as \"cellar\"", assets::excerpt(id));
  }
  const std::string name = assets::level_file_of(id);
  if (!files.spelling(name).empty()) throw Error("{}: there is such a level already", files.locate(name));
  write_game_file(files, name, std::vector<uint8_t>(kNewLevel.begin(), kNewLevel.end()));
}

LevelFile::LevelFile(const assets::GameFiles& files, std::string_view id)
    : files_(files), name_(files.spelling(assets::level_file_of(id))) {
  known = files.read(name_, assets::kMostXmlBytes);
  std::filesystem::path path;
  try {
    path = files.place_to_write(name_);
  } catch (const Error&) {
    path = assets::path_from_utf8(files.locate(name_));
  }
  std::error_code ignored;
  location_ = assets::utf8_of(std::filesystem::weakly_canonical(std::filesystem::absolute(path), ignored));
}

std::optional<std::vector<uint8_t>> LevelFile::read() const {
  if (files_.spelling(name_).empty()) return std::nullopt;
  return files_.read(name_, assets::kMostXmlBytes);
}

std::string LevelFile::why_read_only() const {
  try {
    (void)writable_place(files_, name_);
    return "";
  } catch (const Error& failure) {
    return failure.what();
  }
}

void LevelFile::write(std::vector<uint8_t> bytes, bool overwrite) {
  const std::filesystem::path path = writable_place(files_, name_);
  if (const std::optional<std::vector<uint8_t>> theirs = read(); theirs && *theirs != known && *theirs != bytes) {
    if (!overwrite)
      throw ChangedOnDisk("{}: has been changed by something else since it was opened", files_.locate(name_));
    // Under a mod, the game's own file is not written over.
    if (std::error_code ignored; std::filesystem::exists(path, ignored)) {
      write_file(unused_name_beside(path, "theirs"), *theirs);
    }
  }
  write_game_file(files_, name_, bytes);
  known = std::move(bytes);
}

}  // namespace scraplight::editor
