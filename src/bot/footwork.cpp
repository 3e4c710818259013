#include "bot/footwork.h"

#include "bot/gear.h"

namespace scraplight::bot {
namespace {

// Costs. Going straight to an errand's place earns its urge, which is about 1.
constexpr float kSwarmerCost = 1.1F;
constexpr float kChargerCost = 3;
constexpr float kBomberCost = 4;
constexpr float kBumpCost = 0.8F;
constexpr float kBulletCost = 0.9F;
constexpr float kMostBulletCost = 3.5F;
constexpr float kSittingCost = 0.7F;  // For not moving across a gun's line.
constexpr float kHazardCost = 7;
constexpr float kExplosiveCost = 1.4F;
constexpr float kCorneredCost = 2.2F;
constexpr float kWallCost = 1.5F;
constexpr float kTurnCost = 0.22F;
constexpr float kRestlessCost = 0.1F;
constexpr float kLeashCost = 0.9F;  // For each metre.
constexpr float kLitCost = 0.45F;   // For each state above Dark.
constexpr float kBurntCost = 6;
constexpr float kDesperate = 3;  // The danger from which a chassis move is worth it.

constexpr int kDirections = 16;
constexpr std::array kPaces{0.6F, 0.9F, 1.5F, 2.0F, 2.5F};  // The steps in which room is measured.
constexpr float kMostRoom = 7.5F;
constexpr std::array kMoments{0.3F, 0.75F};
constexpr float kFearLength = 1.1F;  // In which a charger's cost falls to 1/e.
constexpr float kPressureReach = 9;
constexpr float kFullPressure = 4;
constexpr float kFrozen = 0.35F;  // What is left of a lit stalker's cost, or of a swarmer's under tracks.
constexpr float kMargin = 0.4F;
constexpr float kBulletSeconds = 0.8F;
constexpr float kGlareAhead = 2.5F;
constexpr float kBurnAhead = 1.2F;
constexpr float kCornerReach = 0.45F;
constexpr float kBraking = 0.25F;  // Seconds before its place at which it slows.
constexpr float kRamAngle = 0.3F;
constexpr float kStuckSeconds = 1.5F;
constexpr float kStuckLength = 0.6F;
constexpr float kWriggleSeconds = 0.6F;

struct Course {
  vec3 heading{0};  ///< Of length 1, or 0 to stand.
  float room = 0;
  float danger = 0;
  float cost = 0;
};

float room_along(const View& view, vec3 heading) {
  float room = 0;
  std::optional<vec3> place = view.self.position;
  for (const float pace : kPaces) {
    place = view.ground->step(*place, heading * pace);
    if (!place) break;
    room += pace;
  }
  return room;
}

vec3 place_after(const Self& self, const Course& course, float seconds) {
  return self.position + course.heading * std::min(self.speed * seconds, course.room);
}

float menace_of(const Foe& foe, const Self& self) {
  if (!foe.charges()) return 0;
  if (foe.blast > 0) return kBomberCost;
  if (foe.swarms) return kSwarmerCost * (self.chassis != nullptr && self.chassis->crushes > 0 ? kFrozen : 1);
  return kChargerCost * (foe.stalks && foe.exposure == Exposure::kLit ? kFrozen : 1);
}

float charger_danger(const View& view, const Course& course) {
  float danger = 0;
  for (const float seconds : kMoments) {
    const vec3 place = place_after(view.self, course, seconds);
    for (const Foe& foe : view.foes) {
      // It keeps half of its course, and turns the other half to the chase.
      const float gap = apart(foe.position + foe.velocity * seconds / 2.0F, place) - view.self.radius -
                        glm::length(foe.velocity) * seconds / 2;
      const float clearance = std::max(gap - foe.reach - foe.blast, -1.0F);
      if (foe.charges()) danger += menace_of(foe, view.self) * std::exp(-clearance / kFearLength);
    }
  }
  return danger / kMoments.size();
}

float bullet_danger(const View& view, const Course& course) {
  const Self& self = view.self;
  const vec3 velocity = (place_after(self, course, kMoments[0]) - self.position) / kMoments[0];
  float danger = 0;
  for (const Bullet& bullet : view.bullets) {
    const vec3 offset = flat(bullet.position - self.position);
    const vec3 closing = flat(bullet.velocity - velocity);
    const float seconds = -glm::dot(offset, closing) / std::max(glm::dot(closing, closing), 1.0F);
    const bool hits = glm::length(offset + closing * seconds) < self.radius + kMargin;
    if (hits && seconds > 0 && seconds < kBulletSeconds) danger += kBulletCost;
  }
  return std::min(danger, kMostBulletCost);
}

float hazard_danger(const View& view, const Course& course) {
  float danger = 0;
  for (const Hazard& hazard : view.hazards) {
    const float reach = hazard.radius + view.self.radius + kMargin;
    for (const float moment : kMoments) {
      const float seconds = hazard.fuse > 0 ? std::min(hazard.fuse, moment) : moment / 2;
      const float depth = 1 - apart(place_after(view.self, course, seconds), hazard.position) / reach;
      if (depth > 0) danger += kHazardCost * (kMargin + depth) / kMoments.size();
    }
  }
  return danger;
}

/// What a player learns: cross the lines of fire, keep off barrels, and leave room to run.
float tactical_cost(const View& view, const Course& course) {
  const Self& self = view.self;
  const vec3 place = place_after(self, course, kMoments[0]);
  const vec3 pace = (place - self.position) / std::max(self.speed * kMoments[0], kMargin);
  float sitting = 0;
  float pressure = 0;
  for (const Foe& foe : view.foes) {
    const float distance = apart(foe.position, self.position);
    if (distance < kPressureReach) pressure += menace_of(foe, self);
    if (!foe.shoots() || !foe.alert || distance > foe.reach) continue;
    const float across = glm::length(glm::cross(pace, heading_of(foe.position - self.position)));
    sitting += (1 - across) * (foe.attacking ? 1 : kFrozen);
  }
  float cost = kSittingCost * std::min(sitting, 2.0F);
  cost += kCorneredCost * std::min(pressure / kFullPressure, 1.0F) * (1 - course.room / kMostRoom);
  for (const Body& explosive : view.explosives) {
    const float depth = 1 - apart(explosive.position, place) / (explosive.blast + self.radius + 1);
    if (!view.foes.empty() && depth > 0) cost += kExplosiveCost * (kMargin + depth);
  }
  return cost;
}

float errand_cost(const View& view, const Errand& errand, const std::optional<Way>& way, const Course& course) {
  const Self& self = view.self;
  const vec3 place = place_after(self, course, kMoments[0]);
  const bool moves = course.heading != vec3(0);
  float cost = moves ? kRestlessCost + (course.room < 1 ? kWallCost : 0) : 0;
  if (way) cost -= errand.urge * glm::dot(course.heading, heading_of(way->point - self.position));
  if (errand.leash && !way) {
    cost += kLeashCost * std::max(apart(place, errand.leash->middle) - errand.leash->length + 1, 0.0F);
  }
  for (const Foe& foe : view.foes) {
    if (!foe.swarms && apart(foe.position, place) < foe.radius + self.radius) cost += kBumpCost;
  }
  return cost;
}

/// Light is dear to measure, so it is added only to those that could still win.
const Course& cheapest(const View& view, std::vector<Course>& courses, bool shy, bool braves) {
  std::ranges::stable_sort(courses, {}, &Course::cost);
  float least = kInfinity;
  for (Course& course : courses) {
    if (course.cost >= least) break;
    const auto ahead = [&](float length) {
      return view.self.position + course.heading * std::min(length, course.room);
    };
    if (!braves && burns_at(view, ahead(kBurnAhead))) course.cost += kBurntCost;
    if (shy) {
      course.cost +=
          kLitCost * static_cast<float>(view.ground->light_at(ahead(kGlareAhead)).value_or(Glare{}).exposure);
    }
    least = std::min(least, course.cost);
  }
  return *std::ranges::min_element(courses, {}, &Course::cost);
}

/// To get out of danger, to ram, or to bring a blade to bear.
bool wants_maneuver(const View& view, const Habits& habits, const Course& course, const std::optional<Quarry>& quarry) {
  const Self& self = view.self;
  if (!self.can_maneuver || course.heading == vec3(0)) return false;
  const float length = self.chassis->move_distance;
  const vec3 landing = self.position + course.heading * std::min(length, course.room);
  const auto harms = [&](const Hazard& hazard) { return apart(hazard.position, landing) < hazard.radius; };
  if (course.room < length / 2 || burns_at(view, landing) || std::ranges::any_of(view.hazards, harms)) return false;
  if (course.danger > kDesperate) return true;
  if (!habits.tactics || !quarry || quarry->blast > 0) return false;
  const float distance = apart(quarry->position, self.position);
  if (angle_between(course.heading, quarry->position - self.position) > kRamAngle) return false;
  if (self.chassis->ram > 0) return distance < length;
  return best_distance(self, *quarry) < kMeleeReach && distance > length && distance < length + kMeleeReach;
}

}  // namespace

std::optional<Way> Footwork::way_to(const View& view, std::optional<vec3> place) {
  const vec3 own = view.self.position;
  const Route route = place ? view.ground->route(own, *place) : Route{};
  std::optional<Way> way = shade_.detour(view, route);
  for (size_t next = 1; !way && next < route.corners.size(); ++next) {
    const bool last = next + 1 == route.corners.size();
    if (last || apart(route.corners[next], own) > kCornerReach) way = Way{route.corners[next], last};
  }
  return way && way->last && apart(way->point, own) < kCornerReach ? std::nullopt : way;
}

/// Whatever holds it, from a crowd to a loose part, it tries a way at random.
std::optional<Stride> Footwork::wriggle(const View& view, Random& random) {
  if (view.time < wriggles_until_) return Stride{drive_};
  if (glm::length(drive_) < 1 - kMargin || apart(view.self.position, anchor_) > kStuckLength) {
    anchor_ = view.self.position;
    anchored_at_ = view.time;
  }
  if (view.time - anchored_at_ < kStuckSeconds) return std::nullopt;
  anchored_at_ = wriggles_until_ = view.time + kWriggleSeconds;
  drive_ = turned(heading_of(drive_), random.between(kPi / 3, 2 * kPi - kPi / 3));
  return Stride{drive_, !view.burning_light};
}

Stride Footwork::choose(const View& view, const Habits& habits, const Errand& errand,
                        const std::optional<Quarry>& quarry, Random& random) {
  if (const std::optional<Stride> stride = wriggle(view, random)) return *stride;
  const Self& self = view.self;
  const std::optional<Way> way = way_to(view, errand.place);
  const float left = way ? apart(way->point, self.position) : 0;
  const vec3 onwards = way ? heading_of(way->point - self.position) : vec3(0);
  const float throttle = way && way->last ? std::min(left / std::max(self.speed * kBraking, kCornerReach), 1.0F) : 1;
  if (view.foes.empty() && view.bullets.empty() && view.hazards.empty()) {
    drive_ = onwards * throttle;
    return {drive_, way && way->braves && !way->last && room_along(view, onwards) == kMostRoom};
  }

  std::vector<Course> courses(1);
  // A route goes on round its corner.
  if (way) courses.push_back({onwards, std::max({room_along(view, onwards), std::min(left, kMostRoom), kGlareAhead})});
  for (int direction = 0; direction < kDirections; ++direction) {
    const vec3 heading = turned({1, 0, 0}, 2 * kPi * static_cast<float>(direction) / kDirections);
    courses.push_back({heading, room_along(view, heading)});
  }
  for (Course& course : courses) {
    course.danger =
        habits.caution * charger_danger(view, course) + bullet_danger(view, course) + hazard_danger(view, course);
    course.cost =
        course.danger + errand_cost(view, errand, way, course) - kTurnCost * glm::dot(course.heading, drive_) / 2;
    if (habits.tactics) course.cost += tactical_cost(view, course) - kTurnCost * glm::dot(course.heading, drive_);
  }
  const Course& best = cheapest(view, courses, wants_dark_ground(view, habits), way && way->braves);
  drive_ = best.heading * (best.heading == onwards ? throttle : 1);
  return {drive_, wants_maneuver(view, habits, best, quarry)};
}

}  // namespace scraplight::bot
