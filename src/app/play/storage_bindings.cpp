// What the interface's scripts can do with saves and profiles.
#include <array>

#include "app/play/desk.h"

namespace scraplight::script {

template <>
struct Convert<app::FileStatus> {
  static std::string name() { return "FileStatus"; }
  static Value to(const app::FileStatus& status) {
    constexpr std::array kStates{"missing", "ok", "unusable", "newer"};
    return record({{"state", std::string(kStates.at(static_cast<size_t>(status.state)))},
                   {"reason", status.is_refused() ? Value(status.reason) : Value()},
                   {"backup", status.has_backup}});
  }
};

}  // namespace scraplight::script

namespace scraplight::app {
namespace {

using Word = const std::string&;
using WhichProfile = const std::optional<std::string>&;

/// What a disk refuses is no fault of the script's, so it gets the reason and not an error.
template <class Work>
std::optional<std::string> reason_against(const Work& work) {
  try {
    work();
    return std::nullopt;
  } catch (const Error& failure) {
    return failure.what();
  }
}

void bind_saves(script::Api& api, Desk* desk) {
  const auto file_of = [desk](Word slot, WhichProfile profile = std::nullopt) {
    return desk->profiles.save_file(profile.value_or(desk->profiles.current()), slot);
  };
  api.function("game.save", "Saves after this frame, and tells the player how it went. A slot is a word in lower case.",
               {"slot"}, [=](Word slot) { desk->ask({Request::kSave, slot, file_of(slot)}); });
  api.function("game.load", "Loads after this frame, or tells the player why it cannot.", {"slot"},
               [=](Word slot) { desk->ask({Request::kLoad, slot, file_of(slot)}); });
  api.function("game.load_backup", "The same, with the save that the slot had before its last.", {"slot"},
               [=](Word slot) { desk->ask({Request::kLoad, slot, backup_of(file_of(slot))}); });
  api.function("game.has_save", "Whether the slot has a file.", {"slot"}, [=](Word slot) {
    std::error_code ignored;
    return std::filesystem::exists(file_of(slot), ignored);
  });
  api.function("game.save_status", "Whether a slot of this profile, or of the open one, can be loaded.",
               {"slot", "profile"}, [=](Word slot, WhichProfile profile) {
                 const std::filesystem::path file = file_of(slot, profile);
                 return file.empty() ? FileStatus{} : desk->saves.status(file);
               });
  api.function("game.erase_save", "Empties a slot. Returns nil, or why it could not.", {"slot"}, [=](Word slot) {
    const std::filesystem::path file = file_of(slot);
    return reason_against([&] {
      if (!file.empty()) desk->saves.erase(file);
    });
  });
  api.events.push_back(
      {"on_saved", "For the interface: a save or a checkpoint has been written.", {{"slot", "string", "Its name."}}});
}

void bind_profiles(script::Api& api, Desk* desk) {
  const auto named = [desk](WhichProfile name) { return name.value_or(desk->profiles.current()); };
  api.libraries.push_back({"profile", "Plain data that lasts between runs. With no `name`, it is the open profile's."});
  api.function("profile.open",
               "Makes this the profile for saves, and for calls with no name. At first it is \"default\".", {"name"},
               [desk](Word name) { desk->profiles.open(name); });
  api.function("profile.name", "Of the open one.", {}, [desk] { return desk->profiles.current(); });
  api.function("profile.get", "A copy of the value, or nil.", {"key", "name"},
               [=](Word key, WhichProfile name) { return desk->profiles.get(named(name), key); });
  api.function(
      "profile.set", "Keeps a copy of the value. Nil removes it.", {"key", "value", "name"},
      [=](Word key, const script::Value& value, WhichProfile name) { desk->profiles.set(named(name), key, value); });
  api.function("profile.status", "Whether it has data, and whether its file can be used.", {"name"},
               [=](WhichProfile name) { return desk->profiles.status(named(name)); });
  api.function("profile.erase", "Empties it, with its saves. Returns nil, or why it could not.", {"name"},
               [=](WhichProfile name) {
                 const std::vector<std::filesystem::path> saves = desk->profiles.save_files(named(name));
                 return reason_against([&] {
                   for (const std::filesystem::path& file : saves) desk->saves.erase(file);
                   desk->profiles.erase(named(name));
                 });
               });
  api.function("profile.restore", "Puts its backup in its place. Returns nil, or why it could not.", {"name"},
               [=](WhichProfile name) { return reason_against([&] { desk->profiles.restore_backup(named(name)); }); });
}

}  // namespace

void bind_storage(script::Api& api, Desk* desk) {
  api.records.push_back({"FileStatus",
                         "Of a save or a profile.",
                         {{"state", R"("missing"|"ok"|"unusable"|"newer")",
                           "One that is damaged, unreadable, of another game or in need of a mod is unusable."},
                          {"reason", "string?", "Why it is unusable or newer, in English, with the file's path."},
                          {"backup", "boolean", "Whether it has a backup that can be used."}}});
  bind_saves(api, desk);
  bind_profiles(api, desk);
}

}  // namespace scraplight::app
