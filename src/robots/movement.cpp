#include "robots/movement.h"

#include "robots/damage.h"
#include "robots/effects.h"
#include "robots/robots.h"
#include "robots/targets.h"
#include "world/systems/actors.h"

namespace scraplight::robots {
namespace {

constexpr float kLimping = 0.55F;  // The share of its speed that is left with the chassis, or all engines, offline.
constexpr float kShoveSeconds = 0.12F;  // In which a shove falls to 1/e.
constexpr float kFaintestShove = 0.4F;  // Metres a second.
constexpr float kLandingStep = 0.5F;    // Metres between the places that are tried.
constexpr float kLandingReach = 0.8F;
constexpr float kShortestMove = 1;
constexpr float kTouching = 0.35F;  // Metres between edges.
constexpr float kSlowestCrush = 1;  // Metres a second.
constexpr float kRamStun = 0.8F;
constexpr float kRamShove = 600;
constexpr float kCrushingPower = 1e6;

bool rams(const Robot& robot) { return robot.maneuver.left > 0 && robot.chassis()->as<ChassisDesc>().ram > 0; }

float speed_of(const Robot& robot, bool on_rubble) {
  const Part* part = robot.chassis();
  if (part == nullptr || !part->object || !robot.can_act()) return 0;
  const auto& chassis = part->as<ChassisDesc>();
  if (rams(robot)) return chassis.move_distance / chassis.move_seconds;
  const bool powered = robot.build.engines.empty() || std::ranges::any_of(robot.parts, [](const Part& each) {
                         return each.role == Role::kEngine && each.online();
                       });
  return robot.top_speed * robot.traits.pace * (on_rubble ? chassis.on_rubble : 1) *
         (part->online() && powered ? 1 : kLimping);
}

void carry_on_maneuver(World& world, Robot& robot, world::Actors& actors) {
  const auto& chassis = robot.chassis()->as<ChassisDesc>();
  Maneuver& maneuver = robot.maneuver;
  const bool ends = count_down(maneuver.left);
  robot.velocity = flat(maneuver.to - maneuver.from) / chassis.move_seconds;
  actors.steer(robot.id, robot.velocity);
  if (chassis.ram == 0) {
    const float along = 1 - maneuver.left / chassis.move_seconds;
    const float height = chassis.move_height * 4 * along * (1 - along);
    actors.carry(robot.id, glm::mix(maneuver.from, maneuver.to, along) + kUp * height, maneuver.to);
  }
  if (!ends) return;
  const vec3 landing = chassis.ram == 0 ? maneuver.to : position_of(world, robot.id);
  play_at(world, chassis.landing_effects, landing, kUp, cause_of(world, robot));
  robot.velocity = heading_of(robot.velocity) * robot.top_speed;
  actors.stop(robot.id);
  notify(world, robot.id, "land");
}

void follow_drive(Robot& robot, world::Actors& actors, vec3 direction, float speed) {
  const vec3 wanted = flat(direction) * speed / std::max(glm::length(flat(direction)), 1.0F);
  const float most = robot.chassis()->as<ChassisDesc>().acceleration * kTickSeconds;
  const vec3 change = wanted - robot.velocity;
  robot.velocity += change * (most / std::max(glm::length(change), most));
  actors.steer(robot.id, robot.velocity);
}

void yield_to_shove(World& world, Robot& robot, world::Actors& actors) {
  if (glm::length(robot.shove) < kFaintestShove) {
    robot.shove = vec3(0);
    return;
  }
  const vec3 from = position_of(world, robot.id);
  const vec3 to = from + (robot.shove + robot.velocity) * kTickSeconds;
  robot.shove *= std::exp(-kTickSeconds / kShoveSeconds);
  if (actors.navigation().clear_line(from, to)) actors.carry(robot.id, to, to);
}

/// The furthest place along the way that it can get to, and could also have walked to.
std::optional<vec3> find_landing(World& world, const ChassisDesc& chassis, vec3 from, vec3 heading) {
  const world::Navigation& navigation = world.system<world::Actors>().navigation();
  const auto tries = static_cast<int>(std::floor((chassis.move_distance - kShortestMove) / kLandingStep));
  for (int back = 0; back <= tries; ++back) {
    const float distance = chassis.move_distance - kLandingStep * static_cast<float>(back);
    const std::optional<vec3> landing = navigation.nearest(from + heading * distance, kLandingReach);
    if (!landing) continue;
    if (navigation.clear_line(from, *landing)) return landing;
    const vec3 over = kUp * chassis.clears;
    if (chassis.clears > 0 && !first_obstacle(world, from + over, *landing + over, Stops::kBodies) &&
        navigation.find_path(from, *landing).complete) {
      return landing;
    }
  }
  return std::nullopt;
}

}  // namespace

void steer(World& world, Robot& robot, bool on_rubble) {
  auto& actors = world.system<world::Actors>();
  const std::optional<vec3> drive = std::exchange(robot.drive, std::nullopt);
  const auto fastest = static_cast<float>(world::actor_table()["speed"].rules.max);
  const float speed = std::min(speed_of(robot, on_rubble), fastest);
  if (world.objects()[robot.id].as<RobotDesc>()->speed != speed) world.objects().set(robot.id, "speed", double{speed});
  if (robot.chassis() == nullptr) {
    actors.carry(robot.id, position_of(world, robot.id), position_of(world, robot.id));
  } else if (robot.maneuver.left > 0) {
    carry_on_maneuver(world, robot, actors);
  } else {
    if (drive) {
      follow_drive(robot, actors, *drive, speed);
    } else {
      robot.velocity = flat(actors.velocity(robot.id));
    }
    yield_to_shove(world, robot, actors);
  }
}

bool begin_maneuver(World& world, Robot& robot, vec3 direction) {
  Part* part = robot.chassis();
  if (part == nullptr || !part->online() || part->cooldown_left > 0 || !robot.can_act()) return false;
  const auto& chassis = part->as<ChassisDesc>();
  if (chassis.move_distance == 0 || robot.maneuver.left > 0) return false;
  const vec3 from = position_of(world, robot.id);
  const vec3 heading = heading_of(direction, robot.facing());
  const std::optional<vec3> to =
      chassis.ram > 0 ? from + heading * chassis.move_distance : find_landing(world, chassis, from, heading);
  if (!to) return false;
  robot.maneuver = {from, *to, chassis.move_seconds};
  part->cooldown_left = chassis.cooldown / part->grade;
  play_at(world, chassis.move_effects, from);
  return true;
}

void run_down(World& world, Robot& robot, std::span<Robot* const> robots) {
  const Part* part = robot.chassis();
  if (part == nullptr || !part->online() || glm::length(robot.velocity) < kSlowestCrush) return;
  const auto& chassis = part->as<ChassisDesc>();
  if (chassis.crushes == 0 && !rams(robot)) return;
  const vec3 own = middle_of(world, robot);
  for (Robot* other : robots) {
    if (!other->alive() || other->traits.team == robot.traits.team) continue;
    const Target target{other->id, middle_of(world, *other), other->radius()};
    if (target.gap_to(own) > robot.radius() + kTouching || glm::dot(target.middle - own, robot.velocity) < 0) continue;
    const bool crushed = other->mass <= chassis.crushes;
    // The stun keeps one ram from hitting it twice.
    if (!crushed && (!rams(robot) || other->stun_left > 0)) continue;
    strike(world, other->id,
           {.cause = cause_of(world, robot),
            .power = crushed ? kCrushingPower : chassis.ram,
            .harm = Harm::kCrush,
            .point = target.edge_towards(own),
            .direction = heading_of(target.middle - own),
            .shove = kRamShove,
            .stun = kRamStun});
  }
}

}  // namespace scraplight::robots
