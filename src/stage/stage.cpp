#include "stage/stage.h"

#include <cmath>

#include "stage/light_meter.h"
#include "world/systems/cameras.h"
#include "world/systems/decals.h"
#include "world/systems/lights.h"
#include "world/systems/looks.h"

namespace scraplight::stage {
namespace {

using world::ObjectId;

constexpr float kViewMargin = 1;  // Metres. The octree has the last tick, and the picture is up to a tick earlier.

double shown_seconds(const world::World& world, float blend) {
  return std::max(world::seconds_in(world.tick()) - (1.0 - blend) * world::kTickSeconds, 0.0);
}

/// The seconds that a steady system needs to come to its full strength. One with a burst or a timed emitter has none.
double warm_up_seconds(const assets::ParticlesDesc& desc) {
  float longest_life = 0;
  for (const assets::EmitterDesc& emitter : desc.emitters) {
    if (emitter.burst > 0 || emitter.delay > 0 || emitter.duration > 0) return 0;
    longest_life = std::max({longest_life, emitter.lifetime.x, emitter.lifetime.y});
  }
  return longest_life;
}

}  // namespace

Camera camera_of(const world::World& world, float blend, float shake) {
  constexpr dvec2 kShakeRates(47, 61);  // Radians a second, with no small ratio between them.
  const auto& cameras = world.system<world::Cameras>();
  Camera camera = cameras.view(blend);
  const vec2 swing = glm::sin(kShakeRates * shown_seconds(world, blend));
  camera.position += camera.rotation * vec3(swing * cameras.shaking() * shake, 0);
  return camera;
}

Stage::~Stage() { clear(); }

void Stage::clear() {
  sweep();
  scene_.particles().clear_removed();
  models_.clear();
  revisit();
}

void Stage::update(world::World& world, float blend, render::View& view) {
  const world::LevelDesc& level = world.level_desc();
  world::Changes::List changes = world.changes().take();
  if (std::exchange(revisiting_, false)) {
    changes = {.first = true};
    for (const ObjectId id : world.objects().all()) changes.indices.push_back(id.index);
  }
  const double before = std::exchange(seconds_, shown_seconds(world, blend));
  if (changes.first) {
    sweep();
    scene_.particles().clear_removed();
  } else if (seconds_ > before) {
    scene_.particles().advance(static_cast<float>(seconds_ - before), level.wind);
  }
  models_.update(world, changes, blend);

  auto frustum = view.camera.frustum(view.aspect());
  for (Plane& plane : frustum) plane.offset += kViewMargin * glm::length(plane.normal);
  std::vector<ObjectId> in_view;
  for (const ObjectId id : world.culling().query([&](const Box& box) { return may_overlap(frustum, box); })) {
    world.objects().gather(id, in_view);
  }
  for (const ObjectId id : in_view) show(world, id, blend);
  sweep();
  fading_.update(world, in_view, view.camera,
                 changes.first ? kInfinity : static_cast<float>(std::max(seconds_ - before, 0.0)), models_);

  const world::LevelLook& look = world.system<world::Looks>().now();
  if (look.exposure == 0 && metered_level_ != world.level().id) {
    metered_exposure_ = meter(in_view, view);
    if (!lights_.ids().empty()) metered_level_ = world.level().id;
  }
  view.environment = {look.exposure > 0 ? look.exposure : metered_exposure_, look.sky, look.ground, look.background,
                      look};
}

float Stage::meter(const std::vector<ObjectId>& in_view, const render::View& view) const {
  std::vector<Light> lights;
  for (const render::LightId id : lights_.ids()) lights.push_back(scene_.light(id));
  if (lights.empty()) return 1;
  std::vector<const PlacedModel*> copies;
  for (const ObjectId id : in_view) {
    if (const PlacedModel* copy = models_.of(id)) copies.push_back(copy);
  }
  return meter_exposure(copies, lights, view.camera, view.aspect());
}

void Stage::show(world::World& world, ObjectId id, float blend) {
  const world::Object& object = world.objects()[id];
  if (!object.in_play || object.model) return;
  const world::Placement placement = world.objects().blended(object, blend);
  if (object.as<world::LightDesc>() != nullptr) {
    show_light(id, world::light_of(id, object, placement, seconds_));
  } else if (object.as<world::ParticlesObjectDesc>() != nullptr) {
    show_particles(world, id, object.transform(placement));
  } else if (object.as<world::DecalObjectDesc>() != nullptr) {
    show_decal(world, id, object.transform(placement));
  }
}

void Stage::show_light(ObjectId id, const Light& light) {
  if (light.intensity == 0) return;
  // A change of its fields keeps the light, and so its cached shadows.
  scene_.set_light(lights_.keep(id, {}, [&] { return scene_.add_light(light); }), light);
}

void Stage::show_particles(world::World& world, ObjectId id, const mat4& transform) {
  const world::Object& object = world.objects()[id];
  render::Particles& particles = scene_.particles();
  const auto make = [&] {
    const auto desc = std::dynamic_pointer_cast<const world::ParticlesObjectDesc>(object.desc);
    const double began = object.started == 0 ? -warm_up_seconds(*desc) : world::seconds_in(object.started);
    render::ParticleSystem system{.desc = desc,
                                  .transform = transform,
                                  .age = static_cast<float>(std::max(seconds_ - began, 0.0)),
                                  .seed = uint64_t{id.generation} << 32U | id.index};
    for (const assets::EmitterDesc& emitter : system.desc->emitters)
      system.images.push_back(image(world, emitter.image));
    return particles.add(std::move(system));
  };
  particles.set_transform(particles_.keep(id, {object.desc, object.started}, make), transform);
}

void Stage::show_decal(world::World& world, ObjectId id, const mat4& transform) {
  const world::Object& object = world.objects()[id];
  render::Decals& decals = scene_.decals();
  const uint32_t receiver = receiver_of(world.objects(), id);
  const auto make = [&] {
    const auto desc = std::dynamic_pointer_cast<const world::DecalObjectDesc>(object.desc);
    return decals.add({desc, image(world, desc->color_map), image(world, desc->normal_map), transform, 1, receiver,
                       static_cast<uint64_t>(object.started) * world::kMaxObjects + id.index});
  };
  const render::DecalId decal = decals_.keep(id, {object.desc, object.started, receiver}, make);
  decals.set_transform(decal, transform);
  decals.set_opacity(decal, world::decal_opacity(object, seconds_));
}

/// Drops what has not been shown since the last call.
void Stage::sweep() {
  lights_.sweep();
  particles_.sweep();
  decals_.sweep();
}

std::shared_ptr<const assets::Image> Stage::image(world::World& world, const std::string& name) {
  try {
    return name.empty() ? nullptr : world.game().content().library.image(name);
  } catch (const Error& failure) {
    faults_.push_back({.message = failure.what()});
    return nullptr;
  }
}

}  // namespace scraplight::stage
