// The frame round a save, a recording or a profile: what it is, its version, a checksum, and the game that it belongs
// to.
#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.h"

namespace scraplight::world {

struct StoredFormat {
  std::string_view magic;  ///< The file's first bytes.
  std::string_view name;   ///< For messages.
  uint32_t version = 0;
};

inline constexpr StoredFormat kSaveFormat{"Scraplight save\n", "save", 1};
inline constexpr StoredFormat kRecordingFormat{"Scraplight recording\n", "recording", 1};

/// The refusal of a file that a later release wrote.
class NewerFile : public Error {
 public:
  using Error::Error;
};

struct Stored {
  std::string game;               ///< Its id.
  std::vector<std::string> mods;  ///< Their names in a save, and their paths in a recording.
  std::vector<uint8_t> body;
};

std::vector<uint8_t> pack(const StoredFormat& format, const Stored& stored);

/// Throws an Error that names the file if it cannot be read, is something else, is damaged, or is from a later release.
Stored read_stored(const StoredFormat& format, const std::filesystem::path& file);

/// Renames a file that must not be written over to the first free `NAME.kept-N`. Throws an Error if it cannot.
void set_aside(const std::filesystem::path& file);

}  // namespace scraplight::world
