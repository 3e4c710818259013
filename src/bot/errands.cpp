#include "bot/errands.h"

#include "bot/gear.h"

namespace scraplight::bot {
namespace {

constexpr float kHoldLeash = 5.5F;  // These are inside what the goals allow.
constexpr float kEscortLeash = 3.5F;
constexpr float kUseReach = 2.2F;
constexpr float kSalvageReach = 2.3F;
constexpr float kFightSeconds = 12;  // With no goal getting nearer, after which it pushes on through.
constexpr float kFightReach = 11;
constexpr float kPushingUrge = 2.2F;

constexpr float kStationSeconds = 0.7F;
constexpr int kBearings = 12;
constexpr int kMostRoutes = 5;
constexpr float kStationSlack = 1.25F;                      // Times the best distance.
constexpr float kSideAngle = 0.7F;                          // Radians.
constexpr float kSideCost = 30;                             // Metres for each radian off the side.
constexpr std::array kRings{1.0F, 0.5F, 1.7F, 3.0F, 6.0F};  // Times the best distance.
constexpr float kWidestRing = 13;
constexpr float kFootingReach = 1.5F;

constexpr float kCalmForage = 13;
constexpr float kHurriedForage = 6;
constexpr float kHurt = 0.6F;
constexpr float kGuardedGap = 4;  // A find that is nearer to a foe is left for now.
constexpr float kForageSeconds = 5;

constexpr float kSquare = 8;
constexpr float kRoamSeconds = 6;
constexpr float kHuntSeconds = 2;
constexpr vec2 kRoamDistance(9, 22);
constexpr float kRoamFooting = 4;
constexpr float kHuntScatter = 0.25F;  // Radians, for each try that has failed.
constexpr float kArrived = 1.5F;

std::pair<int, int> square_of(vec3 place) {
  return {static_cast<int>(std::floor(place.x / kSquare)), static_cast<int>(std::floor(place.z / kSquare))};
}

/// The nearest place that it can walk to and hit the quarry from.
std::optional<vec3> find_station(const View& view, const Quarry& quarry) {
  const Self& self = view.self;
  const vec3 first = quarry.side.value_or(heading_of(self.position - quarry.position));
  for (const float ring : kRings) {
    const float distance = std::max(best_distance(self, quarry) * ring, quarry.radius + self.radius + quarry.blast);
    if (distance > kWidestRing) break;
    std::vector<std::pair<float, vec3>> places;
    for (int bearing = 0; bearing < kBearings; ++bearing) {
      const vec3 outwards = turned(first, 2 * kPi * static_cast<float>(bearing) / kBearings);
      const vec3 place = quarry.position + outwards * distance;
      places.emplace_back(apart(place, self.position) + (quarry.side ? kSideCost * angle_between(outwards, first) : 0),
                          place);
    }
    std::ranges::stable_sort(places, {}, [](const auto& entry) { return entry.first; });
    int routes = 0;
    for (const auto& [cost, place] : places) {
      const std::optional<vec3> footing = view.ground->footing(place, kFootingReach);
      if (!footing || !view.ground->clear_shot(*footing, quarry)) continue;
      if (view.ground->route(self.position, *footing).complete) return footing;
      if (++routes == kMostRoutes) break;
    }
  }
  return std::nullopt;
}

/// The HUD offers one part at a time, so another that lies near must be taken or left behind.
Errand fetch(const View& view, const Goal& goal) {
  const std::optional<Bargain>& bargain = view.bargain;
  if (!bargain || apart(goal.position, view.self.position) > kSalvageReach + view.self.radius) return {goal.position};
  if (bargain->id == goal.subject.id || bargain->replaces == nullptr) {
    return {.place = goal.position, .use = view.prompt == 0};
  }
  return {goal.position + heading_of(goal.position - bargain->position) * kSalvageReach};
}

}  // namespace

Errand Errands::choose(const View& view, const Habits& habits, const std::optional<Quarry>& quarry, Random& random) {
  const Self& self = view.self;
  visited_[square_of(self.position)] = view.time;
  const Goal* goal = agenda_.choose(view, habits);
  Errand errand = goal != nullptr ? pursue(view, *goal) : Errand{};
  const bool pushing = goal != nullptr && !errand.leash && agenda_.stalled_seconds(view) > kFightSeconds;
  const bool fights = quarry && (goal == nullptr || (!pushing && !quarry->is_goal && quarry->alert && quarry->clear &&
                                                     apart(quarry->position, self.position) < kFightReach));
  const bool leisure = !fights && !pushing;
  const float reach = leisure && goal == nullptr ? kCalmForage : (leisure || self.health < kHurt ? kHurriedForage : 0);
  if (pushing) errand.urge = kPushingUrge;
  if (const std::optional<vec3> find = forage(view, habits, reach)) {
    errand.place = find;
  } else if (fights) {
    errand.place = station(view, *quarry);
  } else if (goal == nullptr) {
    errand.place = roam(view, random);
  }
  if (errand.leash && apart(errand.place.value_or(self.position), errand.leash->middle) > errand.leash->length) {
    errand.place = apart(self.position, errand.leash->middle) > errand.leash->length
                       ? std::optional(errand.leash->middle)
                       : std::nullopt;
  }
  if (habits.tactics && view.bargain && view.prompt == 0) {
    errand.use |= is_upgrade(*view.bargain);
    if (!is_upgrade(*view.bargain)) declined_.insert(view.bargain->part);
  }
  return errand;
}

Errand Errands::pursue(const View& view, const Goal& goal) {
  const float distance = apart(goal.position, view.self.position);
  switch (goal.verb) {
    case Verb::kReach:
      return {goal.position};
    case Verb::kUse:
      return {.place = goal.position, .use = view.prompt == 0 ? distance < kUseReach : view.prompt == goal.subject.id};
    case Verb::kTake:
      return fetch(view, goal);
    case Verb::kHold:
      return {.leash = Leash{goal.position, kHoldLeash}};
    case Verb::kEscort:
      return {.leash = Leash{goal.position + flat(goal.subject.velocity) / 2.0F, kEscortLeash}};
    case Verb::kDestroy:
      break;
  }
  const bool clear = goal.in_view && view.ground->clear_shot(view.self.position, goal.subject);
  return {station(view, {goal.subject, clear, true, false, true, goal.side})};
}

std::optional<vec3> Errands::station(const View& view, const Quarry& quarry) {
  const vec3 outwards = view.self.position - quarry.position;
  const float distance = glm::length(flat(outwards));
  const float best = best_distance(view.self, quarry);
  const bool on_side = !quarry.side || angle_between(outwards, *quarry.side) < kSideAngle;
  const bool too_near = distance < (quarry.blast > 0 ? best : best / 2) && !quarry.charges;
  if (quarry.clear && on_side && !too_near && distance < best * kStationSlack) return std::nullopt;
  if (quarry.charges && quarry.alert && glm::dot(quarry.velocity, outwards) > 0) return std::nullopt;
  if (station_.subject != quarry.id || view.time >= station_.ends) {
    station_ = {quarry.id, find_station(view, quarry), view.time + kStationSeconds};
  }
  return station_.place.value_or(quarry.position);
}

std::optional<vec3> Errands::forage(const View& view, const Habits& habits, float reach) {
  const Find* best = nullptr;
  const auto consider = [&](const Find& find) {
    const float distance = apart(find.position, view.self.position);
    const auto guards = [&](const Foe& foe) { return apart(foe.position, find.position) < kGuardedGap; };
    const auto harms = [&](const Hazard& hazard) { return apart(hazard.position, find.position) < hazard.radius; };
    if (distance >= reach || passed_over_.contains(find.id)) return;
    if (std::ranges::any_of(view.foes, guards) || std::ranges::any_of(view.hazards, harms)) return;
    best = &find;
    reach = distance;
  };
  std::ranges::for_each(view.scrap, consider);
  for (const Find& find : view.loot) {
    if (habits.tactics && is_tempting(view.self, *find.part) && !declined_.contains(find.part)) consider(find);
  }
  if (best == nullptr) return std::nullopt;
  if (forage_.subject != best->id) forage_ = {best->id, best->position, view.time + kForageSeconds};
  if (view.time > forage_.ends) passed_over_.insert(best->id);
  return best->position;
}

float Errands::visited_at(vec3 place) const {
  const auto found = visited_.find(square_of(place));
  return found != visited_.end() ? found->second : -1;
}

/// Along an arrow or towards what has hit it, or else to where it has not been for longest.
std::optional<vec3> Errands::roam(const View& view, Random& random) {
  const vec3 own = view.self.position;
  const std::optional<vec3> lead = view.arrows.empty() ? view.hit_from : view.arrows.front();
  const Id reason = lead ? 1 : 0;
  const bool arrived = roam_.place && apart(*roam_.place, own) < kArrived;
  if (view.time < roam_.ends && !arrived && reason <= roam_.subject) return roam_.place;
  roam_ = {reason, std::nullopt, view.time + (lead ? kHuntSeconds : kRoamSeconds)};
  for (int attempt = 0; attempt < kBearings && !(lead && roam_.place); ++attempt) {
    const float scatter = lead ? kHuntScatter * static_cast<float>(attempt) : kPi;
    const vec3 heading = turned(lead.value_or(view.self.facing), random.between(-scatter, scatter));
    const std::optional<vec3> place =
        view.ground->footing(own + heading * random.between(kRoamDistance.x, kRoamDistance.y), kRoamFooting);
    if (!place || (roam_.place && visited_at(*place) >= visited_at(*roam_.place))) continue;
    const Route route = view.ground->route(own, *place);
    if (!route.complete) continue;
    roam_.place = place;
    // The way round a long wall first leads away from the arrow.
    if (lead) roam_.ends += std::max(route.length - apart(own, *place), 0.0F) / std::max(view.self.speed, 1.0F);
  }
  return roam_.place;
}

}  // namespace scraplight::bot
