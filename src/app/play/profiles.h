#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "app/play/file_status.h"
#include "script/value.h"

namespace scraplight::app {

/// What a game's interface keeps from run to run: named tables of plain data, each in a file of its own and with its
/// own saves. A file that cannot be read is never written over. Whatever takes a name throws an Error if it is unfit
/// for a file's on some system.
class Profiles {
 public:
  /// In a game's data folder. With an empty path, they start empty and no file is touched.
  Profiles(std::filesystem::path folder, std::string game) : folder_(std::move(folder)), game_(std::move(game)) {}

  [[nodiscard]] const std::string& current() const { return current_; }
  void open(const std::string& name);

  /// Nil if there is none.
  script::Value get(const std::string& name, const std::string& key);

  /// Nil removes the key. Throws an Error if the value holds an object, or would make the profile too large.
  void set(const std::string& name, const std::string& key, const script::Value& value);

  /// It is kOk from the first set(), before there is a file.
  FileStatus status(const std::string& name);

  /// These throw an Error if they cannot. They set aside a file that cannot be read.
  void erase(const std::string& name);
  void restore_backup(const std::string& name);

  /// Writes those that have changed. Returns what went wrong, but not the same thing twice running.
  std::vector<std::string> store();

  [[nodiscard]] bool all_stored() const;

  /// Empty if there is no folder.
  [[nodiscard]] std::filesystem::path save_file(const std::string& name, const std::string& slot) const;

  /// The slots of a profile that have a file or a backup.
  [[nodiscard]] std::vector<std::filesystem::path> save_files(const std::string& name) const;

  /// A profile that has a save in this slot, if any has.
  [[nodiscard]] std::optional<std::string> owner_of(const std::string& slot) const;

 private:
  using Values = std::map<std::string, std::vector<uint8_t>>;  ///< As script::write_value() gives them.

  struct Profile {
    Values values;
    size_t bytes = 0;
    FileStatus status;
    bool changed = false;
    std::string last_failure;
  };

  Profile& find(const std::string& name);
  [[nodiscard]] std::filesystem::path file_of(const std::string& name) const;
  [[nodiscard]] Values read(const std::filesystem::path& file) const;
  [[nodiscard]] FileStatus look_at(const std::filesystem::path& file) const;
  void write(const std::filesystem::path& file, Profile& profile) const;

  std::filesystem::path folder_;
  std::string game_;
  std::string current_ = kUsual;
  std::map<std::string, Profile> profiles_;

  static constexpr const char* kUsual = "default";
};

/// Throws an Error if the value holds an object, which means nothing once its world has gone.
void refuse_objects(const script::Value& value);

}  // namespace scraplight::app
