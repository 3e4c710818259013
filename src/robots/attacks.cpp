#include "robots/attacks.h"

#include "robots/blasts.h"
#include "robots/damage.h"
#include "robots/effects.h"
#include "robots/robots.h"
#include "robots/shots.h"
#include "world/systems/actors.h"

namespace scraplight::robots {
namespace {

constexpr float kNearestFocus = 2.5F;  // Metres at which guns at the sides may converge.
constexpr float kTrailGap = 0.7F;
constexpr float kArcJump = 4;
constexpr float kArcKink = 0.8F;     // Metres between the bends of an arc.
constexpr float kArcJitter = 0.28F;  // Metres by which they stray.
constexpr float kPelletLag = 0.25F;  // The most by which one bullet of many is slower.
constexpr float kShortestBeam = 0.01F;
constexpr float kGroundReach = 4;

class Discharge {
 public:
  Discharge(World& world, Robot& robot, const Part& part, float distance)
      : world_(world), robot_(robot), part_(part), distance_(distance) {
    cause_.scale *= part.grade * robot.traits.might_by_light[static_cast<int>(clarity_of_foe())];
  }

  void run() {
    switch (weapon_.attack) {
      case Attack::kBullet:
        return fire_bullets();
      case Attack::kCone:
        return sweep_cone();
      case Attack::kArc:
        return throw_arc();
      case Attack::kShell:
        return lob_shell();
    }
  }

 private:
  [[nodiscard]] const std::string& look() const {
    return robot_.attacking() && !weapon_.hostile_shot.empty() ? weapon_.hostile_shot : weapon_.shot;
  }

  /// One that is out of sight counts as dark.
  [[nodiscard]] Exposure clarity_of_foe() const {
    const Robot* foe = world_.system<Robots>().find(robot_.foe);
    return foe != nullptr ? foe->clarity : Exposure::kDark;
  }

  /// Radians by which it misses. A foe that is less lit is harder to hit.
  float stray() {
    const auto darkness = static_cast<float>(static_cast<int>(Exposure::kLit) - static_cast<int>(clarity_of_foe()));
    return world_.random.between(-1, 1) * robot_.traits.stray * (1 + darkness);
  }

  /// Metres that a shot rises for each on the map, to meet the first target in its line.
  [[nodiscard]] float slope_along(vec3 from, vec3 heading, std::span<const Target> targets) const {
    float nearest = weapon_.range.y;
    float slope = 0;
    for (const Target& target : targets) {
      const std::optional<float> along = target.met_by(from, heading);
      if (!along || *along >= nearest) continue;
      nearest = *along;
      slope = (target.middle.y - from.y) / std::max(*along + target.radius, kNearestFocus);
    }
    return slope;
  }

  void fire_bullets() {
    const std::vector<Target> targets = targets_of(world_, &cause_.team);
    auto& shots = world_.system<Shots>();
    const vec3 line =
        heading_of(middle_ + robot_.facing() * std::max(distance_, kNearestFocus) - muzzle_, robot_.facing());
    const float miss = stray();
    for (int bullet = 0; bullet < weapon_.count; ++bullet) {
      // Each has its own share of the fan, so that many cover it evenly.
      const float across = (static_cast<float>(bullet) + world_.random.fraction()) / static_cast<float>(weapon_.count);
      const vec3 heading = glm::angleAxis(miss + weapon_.spread * (2 * across - 1), kUp) * line;
      const vec3 way = heading + kUp * slope_along(muzzle_, heading, targets);

      // It starts inside the robot, so that a barrel which pokes through a wall or a foe gains nothing.
      const vec3 breech(middle_.x, muzzle_.y, middle_.z);
      Shot shot{part_, cause_, breech, muzzle_ - breech};
      if (!shots.fly(shot, 1, targets)) continue;
      if (weapon_.speed == 0) {
        shot.velocity = way * weapon_.range.y;
        shots.fly(shot, 1, targets);
        draw_beam(muzzle_, shot.position);
        leave_trail(muzzle_, shot.position);
      } else {
        const float lag = weapon_.count > 1 ? world_.random.between(0, kPelletLag) : 0;
        const float speed = weapon_.speed * robot_.traits.shot_speed * (1 - lag);
        shot.velocity = way * speed;
        shot.left = weapon_.range.y / speed;
        shots.launch(std::move(shot), look());
      }
    }
  }

  /// Whether a target is in the weapon's cone, with nothing between.
  bool covers(const Target& target) {
    if (target.gap_to(middle_) > weapon_.range.y) return false;
    const float apart = std::max(glm::length(flat(target.middle - middle_)), target.radius);
    const float off =
        std::acos(glm::clamp(glm::dot(heading_of(target.middle - middle_), robot_.facing()), -1.0F, 1.0F));
    return off <= weapon_.spread + std::asin(target.radius / apart) &&
           !first_obstacle(world_, middle_, target.middle, Stops::kSight, target.id);
  }

  void hit_from(vec3 from, const Target& target) {
    Hit hit = hit_of(weapon_, cause_);
    hit.point = target.edge_towards(from);
    hit.direction = heading_of(target.middle - from);
    hit.quiet = weapon_.harm == Harm::kFire;
    play_at(world_, weapon_.impact_effects, hit.point, -hit.direction);
    strike(world_, target.id, hit);
  }

  void sweep_cone() {
    for (const Target& target : targets_of(world_, &cause_.team)) {
      if (covers(target)) hit_from(middle_, target);
    }
    if (weapon_.scenery_effects.empty()) return;
    const vec3 heading = glm::angleAxis(world_.random.between(-1, 1) * weapon_.spread, kUp) * robot_.facing();
    const vec3 end = middle_ + heading * weapon_.range.y * world_.random.between(0.5F, 1);
    if (!first_obstacle(world_, middle_, end, Stops::kSight)) play_at(world_, weapon_.scenery_effects, ground_at(end));
  }

  void throw_arc() {
    std::vector<Target> targets = targets_of(world_, &cause_.team);
    vec3 from = muzzle_;
    for (int link = 0; link < weapon_.count; ++link) {
      std::ranges::stable_sort(targets, {}, [&](const Target& target) { return target.gap_to(from); });
      const auto next = std::ranges::find_if(targets, [&](const Target& target) {
        if (link == 0) return covers(target);
        return target.gap_to(from) < kArcJump && !first_obstacle(world_, from, target.middle, Stops::kSight, target.id);
      });
      if (next == targets.end()) break;
      draw_arc(from, next->middle);
      hit_from(from, *next);
      from = next->middle;
      targets.erase(next);
    }
    if (from != muzzle_) return;
    const vec3 end = ground_at(middle_ + robot_.facing() * glm::clamp(distance_, kNearestFocus, weapon_.range.y));
    const std::optional<world::RayHit> obstacle = first_obstacle(world_, muzzle_, end, Stops::kSight);
    draw_arc(muzzle_, obstacle ? obstacle->point : end);
    play_at(world_, weapon_.scenery_effects, obstacle ? obstacle->point : end, obstacle ? obstacle->normal : kUp);
  }

  void lob_shell() {
    const vec3 heading = glm::angleAxis(stray(), kUp) * robot_.facing();
    const vec3 landing = ground_at(middle_ + heading * std::max(std::min(distance_, weapon_.range.y), weapon_.range.x));
    const assets::Type& blast = world_.game().type(weapon_.blast);
    world_.system<Blasts>().blame(world_.objects().spawn({&blast, {}, {}, within_world(landing)}), cause_);
    const float seconds = std::max(desc_of<BlastDesc>(world_.game(), blast)->delay, kTickSeconds);
    const vec3 velocity = (landing - muzzle_) / seconds + kUp * kShellGravity * seconds / 2.0F;
    world_.system<Shots>().launch({part_, cause_, muzzle_, velocity, seconds}, look());
  }

  vec3 ground_at(vec3 point) {
    const std::optional<world::RayHit> ground =
        first_obstacle(world_, point + kUp * kGroundReach, point - kUp * kGroundReach, Stops::kSight);
    return ground ? ground->point : vec3(point.x, position_of(world_, robot_.id).y, point.z);
  }

  void draw_beam(vec3 from, vec3 to) {
    const float length = glm::distance(from, to);
    if (look().empty() || length < kShortestBeam) return;
    const assets::Type& type = world_.game().type(look());
    assets::Placed beam{&type, {}, {}, within_world(from), look_along(to - from)};
    if (const auto* solid = desc_of<world::SolidDesc>(world_.game(), type)) {
      beam.settings.push_back(world::setting(*type.kind, "scale", world::field_value({vec2(solid->scale), length})));
    }
    world_.objects().spawn(beam);
  }

  void leave_trail(vec3 from, vec3 to) {
    const auto marks = static_cast<int>(glm::distance(from, to) / kTrailGap);
    for (int mark = 1; mark <= marks; ++mark) {
      const vec3 point = glm::mix(from, to, static_cast<float>(mark) / static_cast<float>(marks));
      play_at(world_, weapon_.trail_effects, Placement{point, look_along(to - from)});
    }
  }

  void draw_arc(vec3 from, vec3 to) {
    const int pieces = static_cast<int>(glm::distance(from, to) / kArcKink) + 1;
    vec3 last = from;
    for (int piece = 1; piece <= pieces; ++piece) {
      Random& random = world_.random;
      const vec3 jitter{random.between(-1, 1), random.between(-1, 1), random.between(-1, 1)};
      const vec3 next = glm::mix(from, to, static_cast<float>(piece) / static_cast<float>(pieces)) +
                        jitter * (piece < pieces ? kArcJitter : 0);
      draw_beam(std::exchange(last, next), next);
    }
  }

  World& world_;
  Robot& robot_;
  const Part& part_;
  float distance_;
  const WeaponDesc& weapon_ = part_.as<WeaponDesc>();
  Cause cause_ = cause_of(world_, robot_);
  vec3 middle_ = middle_of(world_, robot_);
  vec3 muzzle_ = (world_.objects()[part_.object].placement * Placement{part_.tip}).position;
};

}  // namespace

void discharge(World& world, Robot& robot, const Part& weapon, float distance) {
  Discharge(world, robot, weapon, distance).run();
}

}  // namespace scraplight::robots
