#pragma once

#include <filesystem>
#include <string>

#include "core/files.h"
#include "world/stored_file.h"

namespace scraplight::app {

enum class FileState : uint8_t { kMissing, kOk, kUnusable, kNewer };

/// Whether a save or a profile can be used.
struct FileStatus {
  FileState state = FileState::kMissing;
  std::string reason;       ///< Why not, if it is there.
  bool has_backup = false;  ///< One that can be used.

  [[nodiscard]] bool is_refused() const { return state > FileState::kOk; }
};

/// `read` takes a path, and throws an Error if that file cannot be used.
template <class Read>
FileStatus try_reading(const std::filesystem::path& file, const Read& read) {
  std::error_code ignored;
  if (status(file, ignored).type() == std::filesystem::file_type::not_found) return {};
  try {
    read(file);
    return {FileState::kOk};
  } catch (const world::NewerFile& failure) {
    return {FileState::kNewer, failure.what()};
  } catch (const Error& failure) {
    return {FileState::kUnusable, failure.what()};
  }
}

/// Removes a file and its backup, but only sets aside one that `read` refuses. Throws an Error if it cannot.
template <class Read>
void erase_with_backup(const std::filesystem::path& file, const Read& read) {
  for (const std::filesystem::path& each : {backup_of(file), file}) {
    if (try_reading(each, read).is_refused()) world::set_aside(each);
    std::error_code failure;
    std::filesystem::remove(each, failure);
    if (failure) throw Error("{}: cannot remove: {}", each.string(), failure.message());
  }
}

}  // namespace scraplight::app
