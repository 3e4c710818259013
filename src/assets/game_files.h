#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace scraplight::assets {

/// A game's folder or zip, with mods laid over it: the last one that has a file supplies it. Nothing outside them can
/// be reached. A name means the same on every system: either slash separates folders, and letter case does not count.
/// Any thread may call it.
class GameFiles {
 public:
  /// Throws an Error if one of them is no folder or zip.
  explicit GameFiles(const std::filesystem::path& game, std::span<const std::filesystem::path> mods = {});
  ~GameFiles();
  GameFiles(const GameFiles&) = delete;
  GameFiles& operator=(const GameFiles&) = delete;

  /// The name as the file itself is spelt, with forward slashes. Empty if there is no such file.
  [[nodiscard]] std::string spelling(std::string_view name) const;

  /// Throws an Error that gives the cause, or the nearest name.
  [[nodiscard]] std::vector<uint8_t> read(std::string_view name, uintmax_t max_bytes) const;

  /// The files in and below a folder that end with `suffix`: the game's in the order of their names, then each mod's.
  /// A file that a mod replaces keeps its place.
  [[nodiscard]] std::vector<std::string> list(std::string_view folder, std::string_view suffix) const;

  /// Where a user would look for the file, for messages.
  [[nodiscard]] std::string locate(std::string_view name) const;

  /// Where to write a file for it to be the one that is read: in the last mod, or else in the game. Throws an Error if
  /// that is a zip.
  [[nodiscard]] std::filesystem::path place_to_write(std::string_view name) const;

  /// The names of the mods' folders or zips, without ".zip".
  [[nodiscard]] std::vector<std::string> mods() const;

  /// Looks at the folders again, and returns the files that have come, changed or gone since it last did. Until
  /// then, a new file is unknown.
  std::vector<std::string> rescan();

 private:
  struct State;

  std::unique_ptr<State> state_;
};

}  // namespace scraplight::assets
