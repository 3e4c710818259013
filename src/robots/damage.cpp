#include "robots/damage.h"

#include "robots/effects.h"
#include "robots/fixtures.h"
#include "robots/robots.h"
#include "robots/wrecking.h"
#include "world/systems/cameras.h"

namespace scraplight::robots {
namespace {

constexpr float kLeastThroughArmour = 0.25F;
constexpr float kFlashSeconds = 0.08F;
constexpr float kFastestShove = 12;      // Metres a second.
constexpr float kRockPerShare = 12;      // Radians a second, for a hit that takes all of the hull's health.
constexpr float kShakePerShare = 2;      // Metres, likewise.
constexpr float kHardestFlinch = 0.15F;  // The share beyond which neither grows.

/// Blasts come from below.
Part& part_hit(World& world, Robot& robot, const Hit& hit) {
  if (hit.harm != Harm::kBlast) return part_facing(robot, hit.point - position_of(world, robot.id));
  Part* chassis = robot.chassis();
  return chassis != nullptr && chassis->online() ? *chassis : robot.hull();
}

float damage_to(const Robot& robot, const Part& part, const Hit& hit) {
  const float armour = hit.pierces ? 0 : robot.hull().desc->armour + (part.role == Role::kHull ? 0 : part.desc->armour);
  const float through = std::max(hit.power - armour, hit.power * kLeastThroughArmour);
  const float light = robot.exposure == Exposure::kLit ? robot.traits.lit_damage : 1;
  return through * light * hit.cause.scale / robot.traits.toughness;
}

void flinch(World& world, Robot& robot, const Hit& hit, float damage) {
  const float share = std::min(damage / robot.hull().most_health(), kHardestFlinch);
  robot.tilt_rate += hit.direction * share * kRockPerShare;
  robot.shove += hit.direction * hit.shove / robot.mass;
  if (const float speed = glm::length(robot.shove); speed > kFastestShove) robot.shove *= kFastestShove / speed;
  robot.stun_left = std::max(robot.stun_left, hit.stun);
  robot.blackout_left = std::max(robot.blackout_left, hit.blackout);
  auto& cameras = world.system<world::Cameras>();
  if (cameras.subject() == robot.id) cameras.shake(share * kShakePerShare);
}

bool has_engine(const Robot& robot) {
  return std::ranges::any_of(robot.parts, [](const Part& part) { return part.role == Role::kEngine && part.online(); });
}

void destroy_part(World& world, Robot& robot, Part& part, const Hit& hit) {
  notify(world, robot.id, "part_down", {part.type->id});
  if (robot.traits.reboot > 0) {
    part.reboot_left = robot.traits.reboot;
    return;
  }
  if (hit.harm != Harm::kCut) {
    const vec3 under =
        position_of(world, robot.id) + flat(position_of(world, part.object) - position_of(world, robot.id));
    play_at(world, part.desc->loss_effects, under, kUp, {hit.cause.attacker, world.objects()[robot.id].type->id});
  }
  throw_off(world, robot, part, hit.direction, hit.harm == Harm::kCut);
  if (part.role == Role::kEngine && !has_engine(robot)) robot.death = Death{hit.cause, hit.harm, hit.direction, true};
}

void strike_robot(World& world, Robot& robot, const Hit& hit) {
  Part& part = part_hit(world, robot, hit);
  Part& hull = robot.hull();
  const float damage = damage_to(robot, part, hit);
  // A piercing hit goes on to the hull in full, and so does whatever is more than the part can take.
  const float absorbed = hit.pierces || hit.harm == Harm::kBlast ? 0 : std::min(damage, part.health);
  const float to_hull = &part == &hull ? damage : damage - absorbed * (1 - part.desc->passes);
  hull.health = std::max(hull.health - to_hull, 0.0F);
  if (&part != &hull) part.health = std::max(part.health - damage, 0.0F);
  part.flash_left = kFlashSeconds;
  if (to_hull > 0) hull.flash_left = kFlashSeconds;
  if (!hit.quiet) play_at(world, part.desc->hit_effects, hit.point, -hit.direction);
  flinch(world, robot, hit, damage);

  const bool has_attacker = world.objects().exists(hit.cause.attacker);
  const vec3 from = has_attacker ? position_of(world, hit.cause.attacker) : hit.point - hit.direction;
  notify(world, robot.id, "hurt", {script::to_value(to_hull), from, hit.cause.source});
  if (has_attacker && hit.cause.team != robot.traits.team) {
    robot.last_seen = from;
    robot.search_left = robot.traits.search;
  }
  if (&part != &hull && part.health == 0) destroy_part(world, robot, part, hit);
  if (hull.health == 0 && !robot.death) robot.death = Death{hit.cause, hit.harm, hit.direction};
}

}  // namespace

Hit hit_of(const WeaponDesc& weapon, const Cause& cause) {
  return {.cause = cause,
          .power = weapon.power,
          .harm = weapon.harm,
          .pierces = weapon.pierces,
          .shove = weapon.shove,
          .stun = weapon.stun,
          .blackout = weapon.blackout};
}

Cause cause_of(const World& world, const Robot& robot) {
  return {robot.id, world.objects()[robot.id].type->id, robot.traits.team, robot.traits.might};
}

Part& part_facing(Robot& robot, vec3 offset) {
  const vec3 side = glm::angleAxis(-robot.yaw, kUp) * heading_of(offset, robot.facing());
  Part* best = &robot.hull();
  float squarest = 1;
  for (Part& part : robot.parts) {
    if (!part.online() || part.role <= Role::kChassis || part.desc->cover == 0) continue;
    const float off = std::acos(glm::clamp(glm::dot(side, heading_of(part.seat)), -1.0F, 1.0F)) / part.desc->cover;
    if (off >= squarest) continue;
    squarest = off;
    best = &part;
  }
  return *best;
}

void strike(World& world, ObjectId target, const Hit& hit) {
  Robot* robot = world.system<Robots>().find(target);
  if (robot == nullptr) {
    world.system<Fixtures>().strike(target, hit);
  } else if (robot->alive()) {
    strike_robot(world, *robot, hit);
  }
}

}  // namespace scraplight::robots
