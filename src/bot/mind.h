#pragma once

#include "bot/attention.h"
#include "bot/footwork.h"

namespace scraplight::bot {

/// What the hands are to do until the next look.
struct Intent {
  vec3 drive{0};
  vec3 aim{0};
  vec3 aim_velocity{0};
  Pulls triggers{};
  bool maneuver = false;  ///< These are single presses.
  bool gadget = false;
  bool lamp = false;
  bool use = false;
};

/// Decides, from Views alone.
class Mind {
 public:
  Mind(const Habits& habits, uint64_t seed) : habits_(habits), random_{seed} {}

  Intent decide(const View& seen);

 private:
  void take_aim(const View& view, const std::optional<Quarry>& quarry, Intent& intent);

  Habits habits_;
  Random random_;
  Attention attention_;
  Errands errands_;
  Footwork footwork_;
  Triggers triggers_;
  Id quarry_ = 0;
  float aim_error_ = 0;
  int looks_at_flare_ = 0;
  float lamp_free_at_ = 0;
  float use_free_at_ = 0;
};

}  // namespace scraplight::bot
