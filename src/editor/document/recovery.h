#pragma once

#include <filesystem>
#include <functional>
#include <future>
#include <string>
#include <vector>

namespace scraplight::editor {

/// What a recovery file holds.
struct Rescue {
  std::filesystem::path file;
  std::vector<uint8_t> base;  ///< The level's file, as that editor knew it.
  std::vector<uint8_t> work;
};

/// Keeps a copy of one editor's unsaved work. Each editor has a file of its own, so none writes over another's.
class Recovery {
 public:
  /// `location` is that of the level's file.
  Recovery(const std::filesystem::path& folder, std::string level, std::string location);

  /// What other editors have left of this level, oldest first. A file that is damaged is set aside with a notice.
  [[nodiscard]] std::vector<Rescue> find(std::vector<std::string>& notices) const;

  /// These start on another thread, after waiting for the last.
  void write(std::vector<uint8_t> base, std::function<std::vector<uint8_t>()> work);
  void erase();

  [[nodiscard]] bool busy() const;

  /// Waits for the last. Throws an Error if it failed.
  void finish();

 private:
  std::filesystem::path file_;
  std::string level_;
  std::string location_;
  std::future<void> task_;
};

}  // namespace scraplight::editor
