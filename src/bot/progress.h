#pragma once

#include <map>

#include "world/world.h"

namespace scraplight::bot {

/// Finds where play stands still. It is an umpire, and tells the bot nothing. There is progress when a goal comes, goes
/// or moves, when the way to one is shorter than ever, and when a foe or a fixture is hurt.
class Progress {
 public:
  struct Stall {
    double seconds = 0;
    double from = 0;  ///< Seconds into the level.
    vec3 place{0};    ///< Where the player was at its end.
  };

  /// After each step.
  void watch(world::World& world);

  [[nodiscard]] const Stall& longest_stall() const { return longest_; }

 private:
  struct Approach {
    vec3 position{0};
    float shortest = 0;
  };

  bool goals_advanced(world::World& world, vec3 own);
  bool harm_done(world::World& world, const std::string& team);

  std::map<uint64_t, Approach> goals_;
  std::map<uint32_t, float> health_;
  std::optional<double> progressed_at_;
  Stall longest_;
};

}  // namespace scraplight::bot
