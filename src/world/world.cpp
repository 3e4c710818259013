#include "world/world.h"

#include <xxhash.h>

#include <algorithm>

#include "world/storage.h"
#include "world/systems/scripts.h"

namespace scraplight::world {
namespace {

/// Handlers that answer each other for longer than this carry on at the next delivery.
constexpr int kRoundsOfEvents = 8;
constexpr int64_t kLastTick = int64_t{1} << 48U;

/// A game's data can ask for what cannot be done, such as an effect in a world that is full. Like a script's error,
/// that ends one turn and not the play.
template <class Work>
void take_turn(World& world, const std::string& system, const Work& work) {
  try {
    work();
  } catch (const Refusal& refusal) {
    world.system<Scripts>().report(refusal.faults);
  } catch (const Error& failure) {
    world.system<Scripts>().report({{.message = fmt::format("{}: {}", system, failure.what())}});
  }
}

}  // namespace

System::System(World& world) : world_(world), objects_(world.objects()) {}

const char* name_of(Outcome outcome) {
  if (outcome == Outcome::kRunning) return "running";
  return outcome == Outcome::kWon ? "won" : "lost";
}

World::World(std::shared_ptr<Game> game, std::string_view level, uint64_t seed, script::Table options)
    : random{seed}, game_(std::move(game)), options_(std::move(options)) {
  open(game_->level(level));
  objects_.spawn_level(*level_);
  post({"start", {}, {options_}});
  deliver();
}

World::World(std::shared_ptr<Game> game) : game_(std::move(game)) { open(game_->level("")); }

World::World(std::shared_ptr<Game> game, std::shared_ptr<const assets::Level> level)
    : game_(std::move(game)), only_shown_(true) {
  open(std::move(level));
}

World::World(std::shared_ptr<Game> game, std::span<const uint8_t> snapshot, bool live_edit) : game_(std::move(game)) {
  ByteReader reader(snapshot);
  open(game_->level(reader.read_text()));
  reader.read_into(tick_, random.state, outcome);
  require_sound(tick_ >= 0 && tick_ < kLastTick && outcome <= Outcome::kLost);
  input_.aim = read_vector(reader);
  for (size_t left = reader.read_count(); left > 0; --left) {
    const std::vector<ActionDesc>& actions = game_->desc().actions;
    const auto action = std::ranges::find(actions, reader.read_text(), &ActionDesc::id);
    const auto value = reader.read<float>();
    require_sound(value >= 0 && value <= 1);
    if (action != actions.end()) input_.actions[action - actions.begin()] = value;
  }
  for (size_t left = reader.read_count(); left > 0; --left) post(read_event(reader));
  objects_.load(reader, *level_);
  restore_systems(reader);
  objects_.catch_up(live_edit);
}

void World::open(std::shared_ptr<const assets::Level> level) {
  level_ = std::move(level);
  input_.actions.resize(game_->desc().actions.size());
  previous_actions_ = input_.actions;
  objects_.observe(culling_);
  objects_.observe(changes_);
  for (const Module& module : game_->modules()) {
    if (module.add_systems) module.add_systems(*this);
  }
}

System& World::find_system(const char* key) const {
  const auto found = std::ranges::find(systems_, key, &Entry::key);
  if (found == systems_.end()) throw Error("no module has added this system");
  return *found->system;
}

void World::step(const InputRecord& input) {
  require_in_world(input.aim);
  ++tick_;
  previous_actions_ = input_.actions;
  for (size_t action = 0; action < input_.actions.size(); ++action) {
    const float value = action < input.actions.size() ? input.actions[action] : 0;
    input_.actions[action] = value > 0 ? std::min(value, 1.0F) : 0;
  }
  input_.aim = input.aim;
  for (const Command& command : input.commands) post({"command", {}, {command.name, command.value}});

  for (const Entry& entry : systems_) take_turn(*this, entry.name, [&] { entry.system->think(); });
  deliver();
  for (const Entry& entry : systems_) take_turn(*this, entry.name, [&] { entry.system->advance(); });
  deliver();
  remove_the_dead();
}

void World::settle() {
  for (const Entry& entry : systems_) entry.system->settle();
  events_.clear();
  event_bytes_ = 0;
}

void World::idle() {
  ++tick_;
  for (const Entry& entry : systems_) entry.system->idle();
}

void World::post(Event event) {
  event_bytes_ += weight_of(event);
  events_.push_back(std::move(event));
}

void World::post_from_script(Event event) {
  if (event_bytes_ + weight_of(event) > kMaxEventBytes) {
    throw Error("too many events are waiting: with their values, they may take {} MiB", kMaxEventBytes >> 20U);
  }
  post(std::move(event));
}

void World::deliver() {
  for (int round = 0; round < kRoundsOfEvents && !events_.empty(); ++round) {
    event_bytes_ = 0;
    for (const Event& event : std::exchange(events_, {})) {
      for (const Entry& entry : systems_) {
        if (event.target && !objects_.exists(event.target)) break;
        take_turn(*this, entry.name, [&] { entry.system->hear(event); });
      }
    }
  }
}

void World::remove_the_dead() {
  const std::vector<ObjectId> due = objects_.due_to_die();
  for (const ObjectId id : due) post({"expire", id});
  if (!due.empty()) deliver();
  for (const ObjectId id : due) {
    if (objects_.exists(id) && objects_[id].dies <= tick_) objects_.remove(id);
  }
}

void World::write_head(ByteWriter& writer) const {
  writer.write_text(level_->id);
  writer.write(tick_, random.state, outcome, input_.aim);
  writer.write_count(input_.actions.size());
  for (size_t action = 0; action < input_.actions.size(); ++action) {
    writer.write_text(game_->desc().actions[action].id);
    writer.write(input_.actions[action]);
  }
  writer.write_count(events_.size());
  for (const Event& event : events_) write_event(writer, event);
  objects_.save(writer);
}

void World::write_systems(ByteWriter& writer) {
  writer.write_count(systems_.size());
  for (const Entry& entry : systems_) {
    ByteWriter part;
    entry.system->save(part);
    writer.write_text(entry.name);
    writer.write_bytes(part.bytes);
  }
  write_options(writer, options_);
}

void World::restore_systems(ByteReader& reader) {
  for (size_t left = reader.read_count(); left > 0; --left) {
    const std::string name = reader.read_text();
    const auto entry = std::ranges::find(systems_, name, &Entry::name);
    if (entry == systems_.end()) throw Error("it needs the system \"{}\", which this program does not have", name);
    ByteReader part(reader.read_bytes());
    entry->system->restore(part);
    require_sound(part.at_end());
  }
  options_ = read_options(reader);
  require_sound(reader.at_end());
}

std::vector<uint8_t> World::snapshot() {
  ByteWriter writer;
  write_head(writer);
  write_systems(writer);
  return std::move(writer.bytes);
}

uint64_t World::hash() {
  const std::vector<uint8_t> bytes = snapshot();
  return XXH3_64bits(bytes.data(), bytes.size());
}

std::vector<uint8_t> World::save() {
  ByteWriter writer;
  write_head(writer);
  const size_t head = writer.bytes.size();
  write_systems(writer);
  ByteReader reader(std::span(writer.bytes).subspan(head));
  restore_systems(reader);
  return std::move(writer.bytes);
}

}  // namespace scraplight::world
