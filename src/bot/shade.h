#pragma once

#include "bot/view.h"

namespace scraplight::bot {

/// The next point to walk straight at.
struct Way {
  vec3 point{0};
  bool last = false;    ///< It is where to stop.
  bool braves = false;  ///< It leads through burning light on purpose.
};

bool burns_at(const View& view, vec3 place);

/// Gets along a route without being burnt. It goes to the part of its own shadow that is furthest on, so it waits for
/// a shadow that is coming, and walks with one that moves. If none comes, it runs for the next.
class Shade {
 public:
  /// None where the route can be followed as it is. An empty route stands for staying put.
  std::optional<Way> detour(const View& view, const Route& route);

 private:
  vec3 end_{0};  ///< Of the last route.
  float shortest_ = kInfinity;
  float advanced_at_ = 0;
  float detoured_at_ = -kInfinity;
  bool running_ = false;
  bool scorched_ = false;  ///< On this run.
};

}  // namespace scraplight::bot
