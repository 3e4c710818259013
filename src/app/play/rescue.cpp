#include "app/play/rescue.h"

namespace scraplight::app {
namespace {

constexpr const char* kRescueSlot = "graphics-failure";

}  // namespace

std::string rescue(Host& host) {
  Desk& desk = host.desk();
  host.store();
  if (!desk.profiles.all_stored()) return "Your progress could not be written to the disk.";
  const world::World& world = desk.session.world();
  if (world.level_desc().backdrop || world.outcome != world::Outcome::kRunning) return "Your progress is saved.";
  try {
    host.write_save(desk.profiles.save_file(desk.profiles.current(), kRescueSlot));
    return "Your progress is saved. The game goes on from this moment when you next start it.";
  } catch (const Error& failure) {
    return fmt::format("Your last save is whole, but this moment could not be saved:\n{}", failure.what());
  }
}

std::optional<Rescued> load_rescued(world::Session& session, const std::filesystem::path& data_folder) {
  const Profiles profiles(data_folder, session.game()->desc().id);
  const std::optional<std::string> profile = profiles.owner_of(kRescueSlot);
  if (!profile) return std::nullopt;
  const std::filesystem::path file = profiles.save_file(*profile, kRescueSlot);
  std::error_code stuck;
  std::filesystem::rename(file, backup_of(file), stuck);
  Rescued rescued{*profile, stuck ? file : backup_of(file)};
  try {
    session.load(rescued.file);
  } catch (const Error& failure) {
    rescued.failure = failure.what();
  }
  return rescued;
}

void resume(Host& host, const Rescued& rescued) {
  if (!rescued.failure.empty()) {
    return host.complain(fmt::format("Could not go on from where the graphics failed: {}", rescued.failure));
  }
  host.desk().profiles.open(rescued.profile);
  host.desk().paused = true;
  host.notify("This is where the graphics failed last time");
}

}  // namespace scraplight::app
