#pragma once

#include <filesystem>
#include <map>

#include "app/play/file_status.h"
#include "world/session.h"

namespace scraplight::app {

/// Which saves can be loaded. A menu asks in each frame, so a file is read again only when it has changed.
class SaveSurvey {
 public:
  /// The session must outlive it.
  explicit SaveSurvey(const world::Session& session) : session_(session) {}

  FileStatus status(const std::filesystem::path& file);

  /// With its backup. Throws an Error if it cannot.
  void erase(const std::filesystem::path& file);

  /// After a write, which a coarse clock on the disk may not show.
  void forget() { known_.clear(); }

 private:
  struct Known {
    std::filesystem::file_time_type written;
    FileStatus status;
  };

  FileStatus look_at(const std::filesystem::path& file);

  const world::Session& session_;
  std::map<std::filesystem::path, Known> known_;  ///< Only of files that are there.
};

}  // namespace scraplight::app
