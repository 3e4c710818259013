#include "robots/posing.h"

#include "robots/assembly.h"
#include "robots/effects.h"
#include "robots/robots.h"
#include "robots/weapons.h"

namespace scraplight::robots {
namespace {

constexpr float kStiffness = 170;   // Of the hull's spring, for each second squared.
constexpr float kDamping = 15;      // For each second.
constexpr float kMostTilt = 0.35F;  // Radians.
constexpr float kAtRest = 1e-3F;    // Less than this snaps to nothing, so that shadows can be cached.
constexpr float kRecoilSeconds = 0.07F;
constexpr float kStanding = 0.3F;      // Metres a second.
constexpr float kSettling = 2;         // Strides a second, with which feet are put down.
constexpr float kFloatingRate = 0.2F;  // Likewise, for the bob of a chassis with no stride.
constexpr float kCommitted = 0.2F;     // The share of its turning speed that is left in an attack.
constexpr float kStepsInStride = 4;
constexpr float kDamageSteps = 4;
constexpr vec3 kHitGlow(0.9F, 0.55F, 0.3F);
constexpr float kLargestFullFlash = 1;  // Metres of radius.

/// What a part can carry. The order is saved.
enum Display : uint8_t { kRunning, kHurt, kFailing, kEye, kHot, kStunned, kMoving, kFlash, kCharging };
const std::array<std::string, 9> kDisplayNames{"running", "hurt",   "failing", "eye",     "hot",
                                               "stunned", "moving", "flash",   "charging"};

void turn_hull(World& world, Robot& robot) {
  if (!robot.can_act()) return;
  const std::optional<vec3> point = aim_point(world, robot);
  float wanted = robot.yaw + robot.traits.scan * kTickSeconds;
  if (point) {
    wanted = yaw_of(heading_of(*point - position_of(world, robot.id), robot.facing()));
  } else if (robot.traits.scan == 0 && glm::length(robot.velocity) > kStanding) {
    wanted = yaw_of(robot.velocity);
  }
  const float most = robot.hull().as<HullDesc>().turn_speed * kTickSeconds * (robot.attacking() ? kCommitted : 1);
  const float turn = std::clamp(std::remainder(wanted - robot.yaw, 2 * kPi), -most, most);
  if (std::abs(turn) > kAtRest / 10) robot.yaw = std::remainder(robot.yaw + turn, 2 * kPi);
}

/// Returns the metres by which the hull bobs.
float stride(World& world, Robot& robot, const Part& part) {
  const auto& chassis = part.as<ChassisDesc>();
  const world::Object& object = world.objects()[robot.id];
  const vec3 feet = object.placement.position;
  const float moved = object.moved_in == world.tick() ? glm::length(flat(feet - object.previous.position)) : 0;
  const bool airborne = robot.maneuver.left > 0 && chassis.move_height > 0;
  const float before = robot.gait;
  if (chassis.stride == 0) {
    robot.gait += kFloatingRate * kTickSeconds;
  } else if (moved > kStanding * kTickSeconds && !airborne) {
    robot.gait += moved / chassis.stride;
  } else if (!chassis.step_effects.empty()) {
    const float planted = std::round(robot.gait * kStepsInStride) / kStepsInStride;
    robot.gait = std::clamp(planted, before - kSettling * kTickSeconds, before + kSettling * kTickSeconds);
  }
  if (std::floor(robot.gait * kStepsInStride) > std::floor(before * kStepsInStride))
    play_at(world, chassis.step_effects, feet);
  robot.gait = glm::fract(robot.gait);
  if (const auto& animated = world.objects()[part.object].pose;
      animated && chassis.stride > 0 && robot.gait != before) {
    world.objects().seek(part.object, robot.gait * animated->duration(),
                         std::abs(robot.gait - before) < 0.5F ? world::Travel::kGlide : world::Travel::kJump);
  }
  return chassis.bob * (1 - std::cos(2 * kPi * kStepsInStride * robot.gait)) / 2;
}

void swing(Robot& robot, vec3 rest) {
  robot.tilt_rate += ((rest - robot.tilt) * kStiffness - robot.tilt_rate * kDamping) * kTickSeconds;
  robot.tilt = glm::clamp(robot.tilt + robot.tilt_rate * kTickSeconds, -kMostTilt, kMostTilt);
  if (glm::length(robot.tilt) + glm::length(robot.tilt_rate) < kAtRest) robot.tilt = robot.tilt_rate = vec3(0);
}

void pose_weapon(World& world, Part& part, const Placement& hull) {
  world::Objects& objects = world.objects();
  if (part.firing_left > 0)
    objects.seek(part.object, objects[part.object].played + kTickSeconds, world::Travel::kGlide);
  if (part.recoil == 0) return;
  if (part.recoil < kAtRest) part.recoil = 0;
  objects.place(part.object, hull * Placement{part.seat + vec3(0, 0, part.recoil)});
  part.recoil *= std::exp(-kTickSeconds / kRecoilSeconds);
}

/// Calls place() for where the effects go, and only if they are new.
template <class Place>
void carry(World& world, Part& part, Display display, bool wanted, const Effects& effects, const Place& place) {
  const uint32_t bit = 1U << display;
  if (wanted == ((part.carried & bit) != 0)) return;
  part.carried ^= bit;
  if (wanted) {
    play_on(world, effects, part.object, place(), kDisplayNames[display]);
  } else {
    remove_named(world, part.object, kDisplayNames[display]);
  }
}

void carry_displays(World& world, const Robot& robot, Part& part) {
  const auto at_tip = [&] { return part.tip; };
  const auto on_top = [&] {
    const auto& model = world.objects()[part.object].model;
    return kUp * (model && !model->bounds.empty() ? model->bounds.max.y * part.desc->scale.y : 0);
  };
  const bool awake = robot.alive() && !robot.asleep;
  const float health = part.health / part.most_health();
  const bool running = awake && part.online() && (part.role != Role::kLamp || robot.shining());
  carry(world, part, kRunning, running, part.desc->running, at_tip);
  carry(world, part, kHurt, health < 0.5F, part.desc->hurt, on_top);
  carry(world, part, kFailing, health < 0.25F, part.desc->failing, on_top);
  if (part.role == Role::kHull) {
    const auto& hull = part.as<HullDesc>();
    carry(world, part, kEye, awake, robot.traits.eye,
          [&] { return node_of(world.game(), hull, "eye").value_or(vec3(0)); });
    carry(world, part, kHot, awake && robot.overheated, hull.hot, on_top);
    carry(world, part, kStunned, awake && robot.stun_left > 0, hull.stunned, on_top);
  } else if (part.role == Role::kChassis) {
    carry(world, part, kMoving, awake && glm::length(robot.velocity) > kStanding, part.as<ChassisDesc>().moving,
          at_tip);
  } else if (part.role == Role::kWeapon) {
    carry(world, part, kFlash, robot.works(part), part.as<WeaponDesc>().flash, at_tip);
    carry(world, part, kCharging, running && robot.warning_left > 0, part.as<WeaponDesc>().charging, at_tip);
  }
}

void style(World& world, const Robot& robot, const Part& part) {
  const auto now = [&]() -> const PartDesc& {
    return static_cast<const PartDesc&>(*world.objects()[part.object].desc);
  };
  const Traits& traits = robot.traits;
  const float damage = std::round((1 - part.health / part.most_health()) * kDamageSteps) / kDamageSteps;
  vec3 glow = traits.outline * traits.outline_by_light[static_cast<int>(robot.exposure)];
  // A giant's body fills the screen, and would strobe under steady fire.
  const float size = part.role <= Role::kChassis ? std::max(robot.radius() / kLargestFullFlash, 1.0F) : 1;
  if (part.flash_left > 0) glow = glm::mix(glow, kHitGlow, 1 / (size * size * size));
  if (!robot.alive()) glow = vec3(0);
  if (now().damage != damage) world.objects().set(part.object, "damage", double{glm::clamp(damage, 0.0F, 1.0F)});
  if (now().glow != glow) world.objects().set(part.object, "glow", world::field_value(glow));
  if (part.role <= Role::kChassis && now().tint != traits.paint) {
    world.objects().set(part.object, "tint", world::field_value(traits.paint));
  }
}

}  // namespace

void pose(World& world, Robot& robot) {
  turn_hull(world, robot);
  float bob = 0;
  vec3 lean(0);
  if (const Part* chassis = robot.chassis(); chassis != nullptr && chassis->object) {
    bob = stride(world, robot, *chassis);
    const auto& desc = chassis->as<ChassisDesc>();
    // In its own move, a slow chassis may go at any multiple of its speed.
    if (desc.speed > 0) lean = glm::clamp(robot.velocity * desc.lean / desc.speed, -kPi, kPi);
  }
  swing(robot, lean);
  const quat tipped(kUp, glm::normalize(kUp + flat(robot.tilt)));
  const Placement hull{position_of(world, robot.id) + kUp * (robot.hull().seat.y + bob),
                       glm::normalize(tipped * glm::angleAxis(robot.yaw, kUp))};
  world.objects().place(robot.hull().object, hull);
  for (Part& part : robot.parts) {
    if (part.role == Role::kWeapon && part.object) pose_weapon(world, part, hull);
  }
}

void dress(World& world, Robot& robot) {
  for (Part& part : robot.parts) {
    if (!part.object) continue;
    carry_displays(world, robot, part);
    style(world, robot, part);
  }
}

}  // namespace scraplight::robots
