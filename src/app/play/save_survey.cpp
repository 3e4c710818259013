#include "app/play/save_survey.h"

namespace scraplight::app {

namespace fs = std::filesystem;

FileStatus SaveSurvey::look_at(const fs::path& file) {
  std::error_code failure;
  const fs::file_time_type written = fs::last_write_time(file, failure);
  const auto known = known_.find(file);
  if (!failure && known != known_.end() && known->second.written == written) return known->second.status;
  FileStatus status = try_reading(file, [this](const fs::path& each) { (void)session_.read_save(each); });
  if (!failure) known_[file] = {written, status};
  return status;
}

FileStatus SaveSurvey::status(const fs::path& file) {
  FileStatus status = look_at(file);
  status.has_backup = look_at(backup_of(file)).state == FileState::kOk;
  return status;
}

void SaveSurvey::erase(const fs::path& file) {
  erase_with_backup(file, [this](const fs::path& each) { (void)session_.read_save(each); });
}

}  // namespace scraplight::app
