#include "app/play/profiles.h"

#include <algorithm>
#include <utility>

namespace scraplight::app {
namespace {

namespace fs = std::filesystem;

constexpr world::StoredFormat kProfileFormat{"Scraplight profile\n", "profile", 1};
constexpr size_t kMostProfiles = 64;
constexpr size_t kMostProfileBytes = size_t{1} << 20U;
constexpr size_t kLongestFileWord = 40;

// Windows has no file or folder called "con", so each name has a word before it.
constexpr const char* kProfilePrefix = "profile-";
constexpr const char* kSlotPrefix = "slot-";
constexpr const char* kSaveEnding = ".save";

bool is_file_word(const std::string& word) {
  return !word.empty() && word.size() <= kLongestFileWord &&
         word.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_") == std::string::npos;
}

std::string file_word(const std::string& word, const char* what) {
  if (!is_file_word(word)) {
    throw Error("a {}'s name is 1 to {} of a to z, 0 to 9, - and _", what, kLongestFileWord);
  }
  return word;
}

size_t stored_size(const std::string& key, const std::vector<uint8_t>& value) {
  return 2 * sizeof(uint32_t) + key.size() + value.size();
}

script::Value decoded(std::span<const uint8_t> bytes) {
  ByteReader reader(bytes);
  return script::read_value(reader);
}

}  // namespace

void refuse_objects(const script::Value& value) {
  if (value.as<script::Object>() != nullptr) throw Error("an object lasts only as long as its level; give plain data");
  const auto* table = value.as<script::Table>();
  if (table == nullptr) return;
  std::ranges::for_each(table->list, refuse_objects);
  for (const script::Entry& entry : table->entries) {
    refuse_objects(entry.key);
    refuse_objects(entry.value);
  }
}

fs::path Profiles::file_of(const std::string& name) const {
  return folder_ / "profiles" / (kProfilePrefix + name + ".profile");
}

fs::path Profiles::save_file(const std::string& name, const std::string& slot) const {
  const fs::path below = name == kUsual ? fs::path() : fs::path(kProfilePrefix + file_word(name, "profile"));
  const std::string file = kSlotPrefix + file_word(slot, "slot") + kSaveEnding;
  return folder_.empty() ? fs::path() : folder_ / "saves" / below / file;
}

std::vector<fs::path> Profiles::save_files(const std::string& name) const {
  std::vector<fs::path> files;
  std::error_code ignored;  // There may be no such folder.
  for (const fs::path& entry : fs::directory_iterator(save_file(name, "any").parent_path(), ignored)) {
    const fs::path stem = fs::path(entry).replace_extension();
    const fs::path& file = backup_of(stem) == entry ? stem : entry;
    if (file.extension() == kSaveEnding && file.filename().string().starts_with(kSlotPrefix)) files.push_back(file);
  }
  return files;
}

std::optional<std::string> Profiles::owner_of(const std::string& slot) const {
  std::vector<std::string> names{kUsual};
  std::error_code ignored;  // There may be no such folder.
  for (const fs::path& entry : fs::directory_iterator(save_file(kUsual, slot).parent_path(), ignored)) {
    const std::string folder = entry.filename().string();
    if (folder.starts_with(kProfilePrefix)) names.push_back(folder.substr(std::string_view(kProfilePrefix).size()));
  }
  for (const std::string& name : names) {
    if (is_file_word(name) && fs::is_regular_file(save_file(name, slot), ignored)) return name;
  }
  return std::nullopt;
}

Profiles::Values Profiles::read(const fs::path& file) const {
  const world::Stored stored = world::read_stored(kProfileFormat, file);
  Values values;
  try {
    if (stored.game != game_) throw Error(R"(the profile is of the game "{}", not "{}")", stored.game, game_);
    if (stored.body.size() > kMostProfileBytes) throw Error("the profile is over {} bytes", kMostProfileBytes);
    for (ByteReader reader(stored.body); !reader.at_end();) {
      std::vector<uint8_t>& value = values[reader.read_text()];
      const std::span<const uint8_t> bytes = reader.read_bytes();
      refuse_objects(decoded(bytes));
      value.assign(bytes.begin(), bytes.end());
    }
  } catch (const Error& failure) {
    throw Error("{}: {}", file.string(), failure.what());
  }
  return values;
}

FileStatus Profiles::look_at(const fs::path& file) const {
  return try_reading(file, [this](const fs::path& each) { (void)read(each); });
}

Profiles::Profile& Profiles::find(const std::string& name) {
  if (const auto found = profiles_.find(name); found != profiles_.end()) return found->second;
  if (profiles_.size() == kMostProfiles) throw Error("a game can use {} profiles at most", kMostProfiles);
  Profile& profile = profiles_[file_word(name, "profile")];
  if (folder_.empty()) return profile;
  profile.status = try_reading(file_of(name), [&](const fs::path& file) { profile.values = read(file); });
  profile.status.has_backup = look_at(backup_of(file_of(name))).state == FileState::kOk;
  for (const auto& [key, value] : profile.values) profile.bytes += stored_size(key, value);
  return profile;
}

void Profiles::open(const std::string& name) {
  find(name);
  current_ = name;
}

script::Value Profiles::get(const std::string& name, const std::string& key) {
  const Values& values = find(name).values;
  const auto found = values.find(key);
  return found == values.end() ? script::Value() : decoded(found->second);
}

void Profiles::set(const std::string& name, const std::string& key, const script::Value& value) {
  refuse_objects(value);
  Profile& profile = find(name);
  ByteWriter writer;
  script::write_value(writer, value);
  const auto old = profile.values.find(key);
  const bool had = old != profile.values.end();
  if (had ? old->second == writer.bytes : value.is_nil()) return;

  const size_t bytes =
      profile.bytes - (had ? stored_size(key, old->second) : 0) + (value.is_nil() ? 0 : stored_size(key, writer.bytes));
  if (bytes > kMostProfileBytes) throw Error("a profile can hold {} bytes at most", kMostProfileBytes);
  if (value.is_nil()) {
    profile.values.erase(old);
  } else {
    profile.values[key] = std::move(writer.bytes);
  }
  profile.bytes = bytes;
  profile.changed = true;
  if (profile.status.state == FileState::kMissing) profile.status.state = FileState::kOk;
}

FileStatus Profiles::status(const std::string& name) { return find(name).status; }

void Profiles::erase(const std::string& name) {
  Profile& profile = find(name);
  if (!folder_.empty()) erase_with_backup(file_of(name), [this](const fs::path& each) { (void)read(each); });
  profile = {};
}

void Profiles::restore_backup(const std::string& name) {
  if (!find(name).status.has_backup) throw Error(R"(the profile "{}" has no backup that can be used)", name);
  const fs::path file = file_of(name);
  (void)read(backup_of(file));
  const std::vector<uint8_t> backup = read_file(backup_of(file), UINTMAX_MAX);
  if (look_at(file).is_refused()) world::set_aside(file);
  write_file_with_backup(file, backup);
  profiles_.erase(name);
}

void Profiles::write(const fs::path& file, Profile& profile) const {
  // The file is looked at afresh, since another release may have written it meanwhile.
  const FileStatus before = profile.status.is_refused() ? profile.status : look_at(file);
  if (before.is_refused()) {
    profile.status = {before.state, before.reason, profile.status.has_backup};
    throw Error("{}", before.reason);
  }
  ByteWriter writer;
  for (const auto& [key, value] : profile.values) {
    writer.write_text(key);
    writer.write_bytes(value);
  }
  std::error_code ignored;  // Writing then says what is wrong.
  fs::create_directories(file.parent_path(), ignored);
  write_file_with_backup(file, world::pack(kProfileFormat, {game_, {}, std::move(writer.bytes)}));
  profile.status.has_backup |= before.state == FileState::kOk;
  profile.changed = false;
  profile.last_failure.clear();
}

bool Profiles::all_stored() const {
  return std::ranges::none_of(profiles_, [](const auto& entry) { return entry.second.changed; });
}

std::vector<std::string> Profiles::store() {
  std::vector<std::string> failures;
  for (auto& [name, profile] : profiles_) {
    try {
      if (profile.changed && !folder_.empty()) write(file_of(name), profile);
    } catch (const Error& failure) {
      if (std::exchange(profile.last_failure, failure.what()) == failure.what()) continue;
      failures.push_back(fmt::format("Progress is not being kept: {}", failure.what()));
    }
  }
  return failures;
}

}  // namespace scraplight::app
