#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "assets/game_files.h"

namespace scraplight::editor {

/// Writes a file of the game in one go, with its folders. Throws an Error that says so if it is read-only or in a zip.
void write_game_file(const assets::GameFiles& files, std::string_view name, std::span<const uint8_t> bytes);

/// Writes a level that has a camera and a light. Throws an Error if the id is taken, or is no good name for a file.
void write_new_level(const assets::GameFiles& files, const std::string& id);

/// The file of a level, and what it held when it was last read or written here.
class LevelFile {
 public:
  /// The files must outlive it.
  LevelFile(const assets::GameFiles& files, std::string_view id);

  /// The same for all spellings of the game's path.
  [[nodiscard]] const std::string& location() const { return location_; }
  [[nodiscard]] const std::string& name() const { return name_; }

  /// As it is now. Nothing if it has gone.
  [[nodiscard]] std::optional<std::vector<uint8_t>> read() const;

  /// Empty if nothing is known to stop write().
  [[nodiscard]] std::string why_read_only() const;

  /// See OpenLevel::save().
  void write(std::vector<uint8_t> bytes, bool overwrite);

  std::vector<uint8_t> known;

 private:
  const assets::GameFiles& files_;
  std::string name_;
  std::string location_;
};

}  // namespace scraplight::editor
