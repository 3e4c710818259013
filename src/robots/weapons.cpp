#include "robots/weapons.h"

#include "robots/attacks.h"
#include "robots/budgets.h"
#include "robots/effects.h"
#include "robots/robots.h"
#include "robots/targets.h"
#include "world/systems/bodies.h"
#include "world/systems/cameras.h"

namespace scraplight::robots {
namespace {

constexpr float kLongestMelee = 3;     // Metres.
constexpr float kSteadyFlash = 0.36F;  // Seconds. A muzzle's light so never comes more than three times in one.
constexpr float kRockPerRecoil = 4;    // Radians a second for each metre.
constexpr float kThrowSeconds = 0.7F;
constexpr float kThrowHeight = 0.9F;  // Metres above the robot's middle.
constexpr vec3 kThrowSpin(8, 2, 0);

bool is_ranged(const Robot& robot) {
  return std::ranges::any_of(robot.parts, [](const Part& part) {
    return part.role == Role::kWeapon && part.online() && part.as<WeaponDesc>().range.y > kLongestMelee;
  });
}

float distance_to_aim(const World& world, const Robot& robot) {
  const std::optional<vec3> point = aim_point(world, robot);
  return point ? glm::length(flat(*point - position_of(world, robot.id))) : kInfinity;
}

void fire(World& world, Robot& robot, Part& part) {
  const auto& weapon = part.as<WeaponDesc>();
  if (!pay_for_attack(world, robot, weapon)) return;
  part.cooldown_left += 1 / weapon.rate;
  part.firing_left = kSteadyFlash;
  part.recoil = weapon.recoil;
  robot.tilt_rate -= robot.facing() * weapon.recoil * kRockPerRecoil;
  auto& cameras = world.system<world::Cameras>();
  if (cameras.subject() == robot.id) cameras.shake(weapon.kick);
  play_on(world, weapon.fire_effects, part.object, part.tip);
  discharge(world, robot, part, std::min(distance_to_aim(world, robot), weapon.range.y));
}

}  // namespace

std::optional<vec3> aim_point(const World& world, const Robot& robot) {
  if (robot.aim) return robot.aim;
  if (world.objects().exists(robot.foe)) return position_of(world, robot.foe);
  return robot.search_left > 0 ? std::optional(robot.last_seen) : std::nullopt;
}

void run_weapons(World& world, Robot& robot) {
  if (!robot.can_act()) {
    robot.warning_left = robot.burst_left = 0;
    return;
  }
  count_down(robot.warning_left);
  const bool bursts = robot.warning_left == 0 && robot.burst_left > 0;
  for (Part& part : robot.parts) {
    if (part.role != Role::kWeapon || !part.online() || part.cooldown_left > 0 || robot.overheated) continue;
    if (bursts || robot.triggers.at(part.group)) fire(world, robot, part);
  }
  if (bursts) count_down(robot.burst_left);
}

bool begin_attack(World& world, Robot& robot, float seconds) {
  if (!robot.can_act() || robot.attacking() || robot.overheated) return false;
  std::optional<float> warning;
  for (const Part& part : robot.parts) {
    if (part.role != Role::kWeapon || !part.online()) continue;
    const float own = part.as<WeaponDesc>().warning;
    if (part.cooldown_left <= own) warning = std::max(warning.value_or(0), own);
  }
  if (!warning) return false;
  if (is_ranged(robot)) {
    const auto others = std::ranges::count_if(world.system<Robots>().all(), [&](const Robot* other) {
      return other->attacking() && other->traits.team == robot.traits.team && is_ranged(*other);
    });
    if (others >= robot.traits.attackers) return false;
  }
  robot.warning_left = *warning;
  robot.burst_left = std::max(seconds, 2 * kTickSeconds);
  return true;
}

Part* gadget_of(Robot& robot) {
  Part* best = nullptr;
  for (Part& part : robot.parts) {
    if (part.role != Role::kUtility || !part.online() || part.as<UtilityDesc>().throws.empty()) continue;
    if (best == nullptr || part.cooldown_left < best->cooldown_left) best = &part;
  }
  return best;
}

ObjectId throw_gadget(World& world, Robot& robot) {
  Part* part = gadget_of(robot);
  if (part == nullptr || part->cooldown_left > 0 || !robot.can_act()) return {};
  const auto& gadget = part->as<UtilityDesc>();
  part->cooldown_left = gadget.cooldown / part->grade;
  const vec3 from = middle_of(world, robot) + kUp * (kThrowHeight + robot.radius());
  const vec3 to = position_of(world, robot.id) + robot.facing() * std::min(distance_to_aim(world, robot), gadget.range);
  const ObjectId thrown = world.objects().spawn({&world.game().type(gadget.throws), {}, {}, within_world(from)});
  auto& bodies = world.system<world::Bodies>();
  if (const world::BodyId body = bodies.body_of(thrown)) {
    const vec3 velocity = (to - from) / kThrowSeconds + kUp * world::kGravity * kThrowSeconds / 2.0F;
    bodies.physics().set_velocity(body, velocity, kThrowSpin);
  }
  return thrown;
}

}  // namespace scraplight::robots
