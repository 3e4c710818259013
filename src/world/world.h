#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "core/random.h"
#include "world/game.h"
#include "world/input_record.h"
#include "world/objects/changes.h"
#include "world/objects/culling.h"
#include "world/system.h"

namespace scraplight::world {

enum class Outcome : uint8_t { kRunning, kWon, kLost };

const char* name_of(Outcome outcome);

/// One level in play. It needs no window, GPU or sound card, and the same seed and inputs give the same bits.
class World {
 public:
  /// At tick 0, with the scripts started. Throws an Error if the level, or a model in it, cannot be used.
  World(std::shared_ptr<Game> game, std::string_view level, uint64_t seed, script::Table options = {});

  /// With an empty level that has not begun, so no script has run.
  explicit World(std::shared_ptr<Game> game);

  /// With a level's fields but none of its objects, to be only shown.
  World(std::shared_ptr<Game> game, std::shared_ptr<const assets::Level> level);

  /// From what save() or snapshot() gave. Throws an Error if that is damaged, or needs what the game no longer has.
  /// Where the game's XML has changed since, the objects follow it: see Objects::catch_up().
  World(std::shared_ptr<Game> game, std::span<const uint8_t> snapshot, bool live_edit = false);

  World(const World&) = delete;
  World& operator=(const World&) = delete;

  /// Advances by one tick. An Error from a system ends its turn, and is reported among the scripts' faults.
  void step(const InputRecord& input = {});

  // For a world that is only shown, and never stepped. Its events are dropped, so no script runs. See System.

  [[nodiscard]] bool only_shown() const { return only_shown_; }
  void settle();
  void idle();

  /// Takes another level's fields. The picture has them after settle().
  void redescribe(std::shared_ptr<const assets::Level> level) { level_ = std::move(level); }

  /// The whole state. Throws an Error if a script keeps something that cannot be saved.
  [[nodiscard]] std::vector<uint8_t> snapshot();
  [[nodiscard]] uint64_t hash();

  /// A snapshot, after which this world carries on exactly as one that is made from it does. The physics and the
  /// crowd are rebuilt to that end, so a save is an event that a replay must repeat.
  std::vector<uint8_t> save();

  /// Queues an event, for later in this tick or else the next.
  void post(Event event);

  /// The same, but it throws an Error if too many are waiting.
  void post_from_script(Event event);

  /// Adds a system that is made from this world. Its name marks its part of a save.
  template <class Type>
  void add_system(std::string name) {
    systems_.push_back({std::move(name), &kKey<Type>, std::make_unique<Type>(*this)});
    objects_.observe(*systems_.back().system);
  }

  /// Throws an Error if no module has added one.
  template <class Type>
  [[nodiscard]] Type& system() const {
    return static_cast<Type&>(find_system(&kKey<Type>));
  }

  [[nodiscard]] Game& game() const { return *game_; }
  [[nodiscard]] const assets::Level& level() const { return *level_; }
  [[nodiscard]] const LevelDesc& level_desc() const { return *static_cast<const LevelDesc*>(level_->data.get()); }

  /// What the level was started with. A save keeps them.
  [[nodiscard]] const script::Table& options() const { return options_; }

  Objects& objects() { return objects_; }
  [[nodiscard]] const Objects& objects() const { return objects_; }
  Culling& culling() { return culling_; }
  Changes& changes() { return changes_; }

  /// How many steps there have been, the present one included.
  [[nodiscard]] int64_t tick() const { return tick_; }
  [[nodiscard]] const InputRecord& input() const { return input_; }
  [[nodiscard]] const std::vector<float>& previous_actions() const { return previous_actions_; }

  Random random;
  Outcome outcome = Outcome::kRunning;
  bool wants_checkpoint = false;  ///< A script has asked for a save. Whoever runs the world clears it.

 private:
  template <class Type>
  static constexpr char kKey = 0;

  struct Entry {
    std::string name;
    const char* key = nullptr;
    std::unique_ptr<System> system;
  };

  void open(std::shared_ptr<const assets::Level> level);
  [[nodiscard]] System& find_system(const char* key) const;
  void deliver();
  void remove_the_dead();
  void write_head(ByteWriter& writer) const;
  void write_systems(ByteWriter& writer);
  void restore_systems(ByteReader& reader);

  std::shared_ptr<Game> game_;
  std::shared_ptr<const assets::Level> level_;
  script::Table options_;
  bool only_shown_ = false;
  int64_t tick_ = 0;
  InputRecord input_;
  std::vector<float> previous_actions_;
  std::vector<Event> events_;
  size_t event_bytes_ = 0;
  Objects objects_{*game_, tick_};
  Culling culling_{objects_};
  Changes changes_;
  std::vector<Entry> systems_;
};

}  // namespace scraplight::world
