#include "robots/effects.h"

#include "robots/blasts.h"
#include "robots/robots.h"
#include "world/physics/physics.h"
#include "world/systems/cameras.h"
#include "world/systems/sounds.h"

namespace scraplight::robots {
namespace {

constexpr float kShakeReach = 20;  // Metres.

/// A sound that ends needs no object.
bool play_if_sound(World& world, const assets::Type& type, vec3 point) {
  const auto* sound = desc_of<world::SoundObjectDesc>(world.game(), type);
  if (sound == nullptr || sound->loop) return false;
  world.system<world::Sounds>().play(type.id, point, 1);
  return true;
}

}  // namespace

vec3 within_world(vec3 point) {
  constexpr float kRoomForMembers = 1000;
  return glm::clamp(point, kRoomForMembers - world::kFarthest, world::kFarthest - kRoomForMembers);
}

void play_at(World& world, const Effects& effects, const Placement& place, const Cause& cause) {
  for (const std::string& id : effects) {
    const assets::Type& type = world.game().type(id);
    if (play_if_sound(world, type, place.position)) continue;
    const ObjectId made = world.objects().spawn({&type, {}, {}, within_world(place.position), place.rotation});
    world.system<Blasts>().blame(made, cause);
  }
}

void play_at(World& world, const Effects& effects, vec3 point, vec3 up, const Cause& cause) {
  const quat turn = glm::angleAxis(world.random.between(0, 2 * kPi), kUp);
  play_at(world, effects, Placement{point, glm::normalize(quat(kUp, up) * turn)}, cause);
}

void play_on(World& world, const Effects& effects, ObjectId owner, vec3 point, const std::string& name) {
  for (const std::string& id : effects) {
    const assets::Type& type = world.game().type(id);
    if (!play_if_sound(world, type, position_of(world, owner))) world.objects().spawn({&type, {}, name, point}, owner);
  }
}

void remove_named(World& world, ObjectId owner, std::string_view name) {
  world::Objects& objects = world.objects();
  for (const ObjectId member : std::vector(objects[owner].members)) {
    if (objects[member].name == name) objects.remove(member);
  }
}

void shake_from(World& world, vec3 point, float metres) {
  auto& cameras = world.system<world::Cameras>();
  const ObjectId subject = cameras.subject();
  if (!subject || metres == 0) return;
  const float near = std::max(1 - glm::distance(position_of(world, subject), point) / kShakeReach, 0.0F);
  cameras.shake(metres * near * near);
}

}  // namespace scraplight::robots
