#pragma once

#include "bot/errands.h"
#include "bot/shade.h"

namespace scraplight::bot {

struct Stride {
  vec3 drive{0};  ///< At most 1 long.
  bool maneuver = false;
};

/// Which way to go now. It imagines the next second in each direction, and takes the one that costs least.
class Footwork {
 public:
  Stride choose(const View& view, const Habits& habits, const Errand& errand, const std::optional<Quarry>& quarry,
                Random& random);

 private:
  std::optional<Way> way_to(const View& view, std::optional<vec3> place);
  std::optional<Stride> wriggle(const View& view, Random& random);

  Shade shade_;
  vec3 drive_{0};
  vec3 anchor_{0};  ///< Where it last was when it had got somewhere, or did not want to.
  float anchored_at_ = 0;
  float wriggles_until_ = 0;
};

}  // namespace scraplight::bot
