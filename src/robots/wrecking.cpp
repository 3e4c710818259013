#include "robots/wrecking.h"

#include "robots/effects.h"
#include "robots/robots.h"
#include "world/systems/actors.h"
#include "world/systems/bodies.h"

namespace scraplight::robots {
namespace {

constexpr float kLootSeconds = 45;
constexpr vec3 kSoot(0.3F, 0.28F, 0.26F);  // The tint of junk, so that it is not taken for a robot.
constexpr vec2 kOutwards(1.5F, 3.5F);      // Metres a second, as are these:
constexpr vec2 kUpwards(3, 6);
constexpr float kAlongHit = 2;
constexpr float kTumble = 9;     // Radians a second.
constexpr float kEasyMass = 20;  // Heavier parts fly less far.
constexpr float kDropRadius = 1.2F;

/// An engine kill or a cut leaves all parts whole, and fire or a blast none. Any other leaves the best equipment.
std::vector<const Part*> spared_parts(const Robot& robot, const Death& death) {
  std::vector<const Part*> spared;
  if (death.harm == Harm::kFire || death.harm == Harm::kBlast) return spared;
  const bool clean = death.by_engine || death.harm == Harm::kCut;
  for (const Part& part : robot.parts) {
    const bool equipment = part.role == Role::kWeapon || part.role == Role::kUtility;
    if (part.online() && !part.desc->marker.empty() && (clean || equipment)) spared.push_back(&part);
  }
  if (clean || spared.empty()) return spared;
  return {std::ranges::max(spared, {}, [](const Part* part) { return part->health / part->most_health(); })};
}

void strew_drops(World& world, const Robot& robot, vec3 middle) {
  const world::Navigation& navigation = world.system<world::Actors>().navigation();
  for (const std::string& drop : robot.traits.drops) {
    play_at(world, {drop}, navigation.random_point(middle, kDropRadius, world.random).value_or(middle));
  }
}

}  // namespace

void throw_off(World& world, Robot& robot, Part& part, vec3 push, bool whole) {
  world::Objects& objects = world.objects();
  const Placement place = objects[part.object].placement;
  objects.remove(std::exchange(part.object, {}));
  if (part.desc->model.empty()) return;

  const assets::Table& kind = *part.type->kind;
  assets::Placed loose{
      part.type, {world::setting(kind, "animation_speed", 0.0)}, {}, within_world(place.position), place.rotation};
  if (whole && !part.desc->marker.empty()) {
    loose.settings.push_back(world::setting(kind, "lifetime", double{kLootSeconds}));
  } else {
    loose.settings.push_back(world::setting(kind, "damage", 1.0));
    loose.settings.push_back(world::setting(kind, "tint", world::field_value(kSoot)));
  }
  auto& bodies = world.system<world::Bodies>();
  const world::BodyId body = bodies.body_of(objects.spawn(loose));
  if (!body) return;
  Random& random = world.random;
  const vec3 outwards = heading_of(place.position - position_of(world, robot.id), push);
  vec3 velocity = push * kAlongHit + outwards * random.between(kOutwards.x, kOutwards.y);
  velocity.y = random.between(kUpwards.x, kUpwards.y);
  const vec3 spin{random.between(-1, 1), random.between(-1, 1), random.between(-1, 1)};
  const float ease = std::sqrt(std::min(kEasyMass / part.desc->mass, 1.0F));
  bodies.physics().set_velocity(body, robot.velocity / 2.0F + velocity * ease, spin * kTumble * ease);
}

void wreck(World& world, Robot& robot) {
  const Death death = robot.death.value_or(Death{});
  const vec3 middle = position_of(world, robot.id);
  robot.wrecked = true;
  robot.hull().health = 0;
  robot.warning_left = robot.burst_left = 0;
  robot.foe = {};

  const script::Value killer = script::to_value(death.cause.attacker);
  const script::Value harm = harm_names()[static_cast<size_t>(death.harm)];
  notify(world, robot.id, "destroyed", {killer, harm});
  world.post({"kill", {}, {script::to_value(robot.id), killer, harm}});
  play_at(world, robot.traits.death_effects, middle, kUp, {death.cause.attacker, world.objects()[robot.id].type->id});
  strew_drops(world, robot, middle);
  if (robot.traits.reboot > 0) return;

  const std::vector<const Part*> spared = spared_parts(robot, death);
  // The hull goes last, since it carries the rest.
  for (auto part = robot.parts.rbegin(); part != robot.parts.rend(); ++part) {
    if (part->object) throw_off(world, robot, *part, death.direction, std::ranges::count(spared, &*part) > 0);
  }
  world.objects().shorten_life(robot.id, 0);
}

}  // namespace scraplight::robots
