// What to shoot, where to point, and when to fire.
#pragma once

#include "bot/style.h"
#include "bot/view.h"

namespace scraplight::bot {

struct Quarry : Body {
  bool clear = false;    ///< No scenery hides it.
  bool alert = true;     ///< It knows of the bot.
  bool charges = false;  ///< It will come by itself.
  bool is_goal = false;
  std::optional<vec3> side;  ///< From which it is best hit.
};

/// The best thing to attack, if there is any. `last` keeps some favour, so that the aim does not flit.
std::optional<Quarry> choose_quarry(const View& view, const Habits& habits, Id last);

/// From the robot's middle to the quarry's, where its weapons do best.
float best_distance(const Self& self, const Quarry& quarry);

/// The point that a shot of the weapon that matters most should go to.
vec3 lead_point(const Self& self, const Quarry& quarry);

using Pulls = std::array<bool, robots::kFireGroups>;

class Triggers {
 public:
  /// If it `hides`, it cools off in the dark while guns are on it.
  Pulls pull(const View& view, const Habits& habits, const Quarry& quarry, bool hides);

 private:
  bool cooling_ = false;
};

}  // namespace scraplight::bot
