#include "world/objects/object_bindings.h"
#include "world/systems/decals.h"
#include "world/systems/solids.h"
#include "world/world.h"

namespace scraplight::world {
namespace {

/// Spawns an object of a kind with its Y along `up`, and turned about that.
template <class Desc>
ObjectId spawn_upright(World& world, const std::string& type, const char* kind, vec3 point, vec3 up, float turn) {
  if (dynamic_cast<const Desc*>(world.game().describe(world.game().catalog()[type]).get()) == nullptr) {
    throw Error("the type \"{}\" is not of the kind {}", type, kind);
  }
  const quat rotation = quat(kUp, direction_of(up, "normal")) * glm::angleAxis(turn, kUp);
  return spawn_from_script(world, type, {point, glm::normalize(rotation)}, std::nullopt);
}

}  // namespace

void bind_effects(const Binder& binder) {
  if (!binder.simulation) return;
  script::Api& api = binder.api;
  const auto& world = binder.world;
  api.libraries.push_back({"effects", "Particles and decals on surfaces. `world.spawn` makes them too."});
  api.function("effects.particles", "Starts a particle system with its Y along a normal. It goes when it has ended.",
               {"type", "point", "normal"}, [world](const std::string& type, vec3 point, std::optional<vec3> normal) {
                 return spawn_upright<ParticlesObjectDesc>(world(), type, "particles", point, normal.value_or(kUp), 0);
               });
  api.function("effects.decal",
               "Marks a surface, at a random angle. If that is of an object that moves, it sticks to it.",
               {"type", "point", "normal", "object"},
               [world](const std::string& type, vec3 point, std::optional<vec3> normal, std::optional<ObjectId> on) {
                 Objects& objects = world().objects();
                 const bool sticks = on && motion_of(objects, *on) != Motion::kStatic;
                 const ObjectId decal = spawn_upright<DecalObjectDesc>(
                     world(), type, "decal", point, normal.value_or(kUp), world().random.between(0, 2 * kPi));
                 if (sticks) objects.attach(decal, *on);
                 return decal;
               });
}

}  // namespace scraplight::world
