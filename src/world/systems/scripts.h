#pragma once

#include <memory>
#include <set>

#include "script/sandbox.h"
#include "world/module.h"
#include "world/system.h"

namespace scraplight::world {

class Game;

/// A sandbox whose scripts are a game's, and print to standard error. The game and the Api must outlive it.
script::SandboxDesc sandbox_for(Game& game, const script::Api& api);

/// The simulation's Lua state. It hands each event to the scripts of its target, or of the game and the level.
class Scripts : public System {
 public:
  explicit Scripts(World& world);

  /// A save replaces it, so the reference must not be kept.
  [[nodiscard]] script::Sandbox& sandbox() const { return *sandbox_; }

  /// The errors since the last call.
  Faults take_faults();

  /// Adds to them, as for a change by a script that a system finds to be wrong only later.
  void report(Faults faults);

  /// Has the scripts of a target, or with none those of the game and the level, checked soon for a handler that they
  /// must have. It is a fault if none has.
  void expect(ObjectId target, const std::string& event);

  void spawned(ObjectId id) override;
  void removing(ObjectId id) override;
  void enter(ObjectId id) override;
  void leave(ObjectId id) override;
  void changed(ObjectId id) override;
  void moved(ObjectId id, Travel travel) override;
  void think() override;
  void hear(const Event& event) override;
  void save(ByteWriter& writer) override { sandbox_->save(writer); }
  void restore(ByteReader& reader) override;

 private:
  [[nodiscard]] std::unique_ptr<script::Sandbox> make_sandbox(uint64_t seed) const;
  void call(ObjectId target, std::string_view handler, std::span<const script::Value> arguments);
  void check_expected();

  script::Api api_;
  std::unique_ptr<script::Sandbox> sandbox_;
  std::vector<std::string> level_scripts_;  ///< The game's, and then the level's.
  Marks newcomers_;                         ///< A binding may not load scripts, so these wait for the next tick.
  std::set<uint32_t> ticking_;              ///< Those in play that have an `on_tick`.
  std::set<std::pair<std::vector<std::string>, std::string>> expected_;
  Faults faults_;
  bool has_begun_ = false;
};

/// Declares the events that the engine itself posts.
void declare_events(script::Api& api);

}  // namespace scraplight::world
