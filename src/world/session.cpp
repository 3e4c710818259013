#include "world/session.h"

#include <algorithm>

#include "assets/files/names.h"
#include "core/files.h"
#include "world/check.h"
#include "world/stored_file.h"
#include "world/systems/scripts.h"

namespace scraplight::world {
namespace {

namespace fs = std::filesystem;

constexpr size_t kMostListedFaults = 50;
constexpr int64_t kTicksBetweenHashes = int64_t{5} * kTicksPerSecond;

bool same_name(const std::string& first, const std::string& second) {
  return assets::fold_case(first) == assets::fold_case(second);
}

/// State that cannot be saved has no hash, but that stops neither play nor its recording.
std::optional<uint64_t> hash_if_any(World& world) {
  try {
    return world.hash();
  } catch (const Error&) {
    return std::nullopt;
  }
}

}  // namespace

Session::Session(GameSource source, std::span<const Module> modules)
    : Session(std::make_shared<Content>(std::move(source)), modules) {}

Session::Session(std::shared_ptr<Content> content, std::span<const Module> modules)
    : modules_(modules.begin(), modules.end()),
      content_(std::move(content)),
      game_(Game::open(content_, modules_)),
      newest_(game_) {}

void Session::substitute_level(const std::string& id, std::vector<uint8_t> bytes) {
  newest_->substitute_level(id, bytes);
  substitutes_[id] = std::move(bytes);
}

void Session::adopt(std::unique_ptr<World> world) {
  world_ = std::move(world);
  if (std::exchange(game_, newest_) != newest_ && stuck_) faults_.clear();
  stuck_ = false;
  ++generation_;
  note_script_faults();
}

void Session::note_script_faults() { report(world_->system<Scripts>().take_faults()); }

void Session::report(const Faults& faults) {
  for (const Fault& fault : faults) {
    if (faults_.size() == kMostListedFaults || std::ranges::find(faults_, fault) != faults_.end()) continue;
    faults_.push_back(fault);
    fmt::print(stderr, "{}\n", full_text(fault));
  }
}

void Session::begin_recording(std::vector<uint8_t> snapshot, std::string_view level, uint64_t seed) {
  if (recording_)
    recording_ =
        Recording{game_->desc().id, content_->source, std::move(snapshot), std::string(level), seed, world_->options()};
}

void Session::start(std::string_view level, uint64_t seed, script::Table options) {
  adopt(std::make_unique<World>(newest_, level, seed, std::move(options)));
  begin_recording({}, world_->level().id, seed);
}

void Session::step(const InputRecord& input) {
  world_->step(input);
  note_script_faults();
  if (!recording_ || recording_->full()) return;
  if (!recording_->add(input)) {
    report({{.message = fmt::format("the recording ends here, since it holds {} MiB", kMostRecordedBytes >> 20U)}});
  } else if (world_->tick() % kTicksBetweenHashes == 0) {
    recording_->steps.back().hash = hash_if_any(*world_);
  }
}

std::vector<uint8_t> Session::save() {
  std::vector<uint8_t> snapshot = world_->save();
  note_script_faults();
  if (!recording_ || recording_->steps.empty()) {
    begin_recording(snapshot);
  } else if (!recording_->full()) {
    recording_->steps.back().saved_after = true;
  }
  return snapshot;
}

std::vector<uint8_t> Session::read_save(const fs::path& file) const {
  Stored stored = read_stored(kSaveFormat, file);
  if (stored.game != game_->desc().id) {
    throw Error("{}: the save is of the game \"{}\", not \"{}\"", file.string(), stored.game, game_->desc().id);
  }
  const std::vector<std::string> mods = content_->files.mods();
  for (const std::string& mod : stored.mods) {
    if (std::ranges::none_of(mods, [&](const std::string& name) { return same_name(name, mod); })) {
      throw Error("{}: the save needs the mod \"{}\"", file.string(), mod);
    }
  }
  return std::move(stored.body);
}

void Session::make_way(const fs::path& file) const {
  if (!fs::is_regular_file(file)) return;
  try {
    (void)read_save(file);
  } catch (const Error&) {
    // As the backup, it would push out a good one, and be lost at the save after this.
    set_aside(file);
  }
}

void Session::save(const fs::path& file) {
  const std::vector<uint8_t> bytes = pack(kSaveFormat, {game_->desc().id, content_->files.mods(), save()});
  make_way(file);
  write_file_with_backup(file, bytes);
}

void Session::load(const fs::path& file) {
  std::vector<uint8_t> snapshot = read_save(file);
  try {
    adopt(std::make_unique<World>(newest_, snapshot));
  } catch (const Refusal&) {
    throw;
  } catch (const Error& failure) {
    throw Error("{}: {}", file.string(), failure.what());
  }
  begin_recording(std::move(snapshot));
}

void Session::rebuild() {
  const std::shared_ptr<Game> game = Game::open(content_, modules_);
  for (const auto& [id, bytes] : substitutes_) game->substitute_level(id, bytes);
  (void)game->level(world_->level().id);
  std::vector<std::string> scripts = game_->scripts_read();
  std::erase_if(scripts, [&](const std::string& name) { return content_->files.spelling(name).empty(); });
  if (Faults broken = check_scripts(*game, scripts); !broken.empty()) throw Refusal(std::move(broken));

  const std::shared_ptr<Game> last_good = std::exchange(newest_, game);
  std::unique_ptr<World> world;
  try {
    world = std::make_unique<World>(game, world_->snapshot(), true);
  } catch (const Refusal&) {
    newest_ = last_good;
    throw;
  }
  if (recording_) begin_recording(world->save());
  adopt(std::move(world));
}

bool Session::follow_edits() {
  Faults faults;
  if (!content_->refresh(faults)) return false;
  faults_.clear();
  stuck_ = false;
  report(faults);
  try {
    rebuild();
  } catch (const Refusal& refusal) {
    report(refusal.faults);
  } catch (const Error& failure) {
    stuck_ = true;
    const char* advice = newest_ == game_ ? "" : "Start the level again to take the edit in.";
    report({{content_->source.game.string(), 0, fmt::format("the edit cannot join this play: {}", failure.what()),
             advice}});
  }
  return true;
}

void Session::write_recording(const fs::path& file) {
  if (!recording_) throw Error("nothing was recorded");
  if (!recording_->steps.empty() && !recording_->full()) recording_->steps.back().hash = hash_if_any(*world_);
  recording_->write(file);
}

void Session::start(const Recording& recording) {
  adopt(recording.snapshot.empty()
            ? std::make_unique<World>(newest_, recording.level, recording.seed, recording.options)
            : std::make_unique<World>(newest_, recording.snapshot));
  replayed_ = 0;
}

bool Session::replay(const Recording& recording) {
  if (replayed_ == recording.steps.size()) return false;
  const Recording::Step& step = recording.steps[replayed_++];
  world_->step(step.input);
  note_script_faults();
  if (step.hash && *step.hash != world_->hash()) {
    throw Error(
        "by tick {} the replay differs from what was recorded. A recording is a debugging aid, and holds only for the "
        "build and the game files that made it",
        world_->tick());
  }
  if (step.saved_after) world_->save();
  return true;
}

}  // namespace scraplight::world
