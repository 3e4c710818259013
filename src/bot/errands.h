// Where the bot wants to be: at a goal, where its weapons bear, at what it can pick up, or somewhere new.
#pragma once

#include <map>
#include <set>

#include "bot/agenda.h"
#include "bot/gunnery.h"
#include "core/random.h"

namespace scraplight::bot {

struct Leash {
  vec3 middle{0};
  float length = 0;
};

struct Errand {
  std::optional<vec3> place;  ///< With none, anywhere will do.
  float urge = 1;             ///< Beside the costs in footwork.cpp.
  std::optional<Leash> leash;
  bool use = false;
};

class Errands {
 public:
  Errand choose(const View& view, const Habits& habits, const std::optional<Quarry>& quarry, Random& random);

 private:
  /// A place that is dear to find, and is kept for a while.
  struct Plan {
    Id subject = 0;
    std::optional<vec3> place;
    float ends = 0;
  };

  Errand pursue(const View& view, const Goal& goal);
  std::optional<vec3> station(const View& view, const Quarry& quarry);
  std::optional<vec3> forage(const View& view, const Habits& habits, float reach);
  std::optional<vec3> roam(const View& view, Random& random);
  [[nodiscard]] float visited_at(vec3 place) const;

  Agenda agenda_;
  Plan station_;
  Plan forage_;
  Plan roam_;
  std::set<Id> passed_over_;                      ///< Finds that it could not get to.
  std::set<const robots::PartDesc*> declined_;    ///< Parts that were no better.
  std::map<std::pair<int, int>, float> visited_;  ///< When it was last in each square of the map.
};

}  // namespace scraplight::bot
