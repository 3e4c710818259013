#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <vector>

#include "world/recording.h"
#include "world/world.h"

namespace scraplight::world {

/// A game being played, through its levels, saves and edits. A call that throws an Error leaves the world as it was.
class Session {
 public:
  /// It has no world until one is started or loaded. Throws a Refusal if the game's XML has faults.
  explicit Session(GameSource source, std::span<const Module> modules = {});
  Session(std::shared_ptr<Content> content, std::span<const Module> modules);

  /// Has this text stand in for a level's file from the next start, through all edits. Throws a Refusal at a fault.
  void substitute_level(const std::string& id, std::vector<uint8_t> bytes);

  [[nodiscard]] const std::shared_ptr<Game>& game() const { return game_; }
  [[nodiscard]] Content& content() const { return *content_; }

  /// Each start, load and edit makes another, and counts up `generation`.
  [[nodiscard]] World& world() const { return *world_; }
  [[nodiscard]] uint64_t generation() const { return generation_; }

  void start(std::string_view level, uint64_t seed, script::Table options = {});
  void step(const InputRecord& input = {});

  /// Replaces the file only once the new one is whole, and keeps the last as a backup. A file that this release cannot
  /// read, or that needs other mods, is first moved aside under a name of its own.
  void save(const std::filesystem::path& file);

  /// As World::save(), and noted in the recording.
  std::vector<uint8_t> save();

  /// It never changes the file. The Error names any mod that the save needs and that is not here.
  void load(const std::filesystem::path& file);

  /// The snapshot in a save. Throws an Error unless the file is whole, and is for this release, game and mods.
  [[nodiscard]] std::vector<uint8_t> read_save(const std::filesystem::path& file) const;

  /// Takes in the files that have changed, and carries on from the same moment. False if none has. A model, image or
  /// sound with a fault stays as it was, and so do all the XML and Lua while any of those has one.
  bool follow_edits();

  /// What is wrong with the last edit, and the errors of scripts since then. Each is printed when it is first met.
  [[nodiscard]] const Faults& faults() const { return faults_; }
  void report(const Faults& faults);

  /// Records from the next start or load. Each later one, and each edit, begins the recording afresh.
  void record() { recording_ = Recording{game_->desc().id, content_->source}; }
  void write_recording(const std::filesystem::path& file);

  /// Starts where a recording does, and plays its steps. replay() returns false after the last, and throws an Error
  /// once the world is found to differ from the one that was recorded.
  void start(const Recording& recording);
  bool replay(const Recording& recording);

 private:
  void note_script_faults();
  void adopt(std::unique_ptr<World> world);
  void begin_recording(std::vector<uint8_t> snapshot, std::string_view level = {}, uint64_t seed = 0);
  void make_way(const std::filesystem::path& file) const;
  void rebuild();

  std::vector<Module> modules_;
  std::shared_ptr<Content> content_;
  std::shared_ptr<Game> game_;  ///< The world's.
  std::shared_ptr<Game>
      newest_;          ///< For the next world. It differs after a sound edit that this one could not take in.
  bool stuck_ = false;  ///< The faults say so.
  std::map<std::string, std::vector<uint8_t>> substitutes_;
  std::unique_ptr<World> world_;
  uint64_t generation_ = 0;
  Faults faults_;
  std::optional<Recording> recording_;
  size_t replayed_ = 0;
};

}  // namespace scraplight::world
