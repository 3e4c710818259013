#include "stage/rehearsal.h"

#include <cmath>

#include "core/stopwatch.h"

namespace scraplight::stage {
namespace {

// lavapipe compiles a shader anew for images whose sides are powers of two, which a window's seldom are.
constexpr ivec2 kRehearsalSize{120, 120};
constexpr float kRehearsalScale = 0.75F;  // Of the second frame, as `auto` quality may scale one.
constexpr float kRehearsalPitch = 4;      // Metres from one type to the next.
constexpr float kRehearsalHeight = 100;   // Of the camera, in metres.
constexpr float kFirstParticles = 0.03F;  // Seconds, after which a burst is out and still alive.

/// In a square about the origin. Returns half of its side.
float spawn_each_type(world::World& world, float seconds) {
  const std::vector<const assets::Type*> types = world.game().catalog().types();
  const auto columns = static_cast<size_t>(std::ceil(std::sqrt(types.size())));
  const float half_side = kRehearsalPitch * static_cast<float>(columns + 1) / 2;
  Stopwatch watch;
  double spent = 0;
  for (size_t index = 0; index < types.size() && spent < seconds; ++index) {
    const size_t row = index / columns;
    const vec2 place = (vec2(index % columns, row) + 1.0F) * kRehearsalPitch - half_side;
    try {
      world.objects().spawn({.type = types[index], .position = {place.x, 0, place.y}});
    } catch (const Error&) {  // NOLINT(bugprone-empty-catch): play reports it, if it ever needs this type.
    }
    spent += watch.lap() / 1000;
  }
  return half_side;
}

/// Members that are off at first, such as a lamp's lens, are shown too.
void enable_all(world::Objects& objects) {
  for (const world::ObjectId id : objects.all()) {
    try {
      if (objects.exists(id) && !objects[id].desc->enabled) objects.set(id, "enabled", true);
    } catch (const Error&) {  // NOLINT(bugprone-empty-catch): as above.
    }
  }
}

/// The looks that play gives to things: what moves is hurt and flashes, and scenery fades.
void restyle_all(render::Scene& scene) {
  constexpr float kHalfway = 0.5F;
  for (const render::ObjectId id : scene.objects().ids()) {
    if (scene.objects()[id].receiver == 0) {
      scene.set_opacity(id, kHalfway);
    } else {
      scene.set_damage(id, kHalfway);
      scene.set_glow(id, vec3(kHalfway));
    }
  }
}

/// Decals have other pipelines for when one of them touches something that moves.
void spread_decals(render::Decals& decals, float side) {
  for (const render::DecalId id : decals.records().ids())
    decals.set_transform(id, compose(vec3(0), kNoRotation, vec3(side)));
}

/// Lighting has one pipeline for a view with a cookie in it, and another for one without.
void remove_cookies(render::Scene& scene) {
  for (const render::LightId id : scene.lights().ids()) {
    Light light = scene.light(id);
    light.cookie = {};
    scene.set_light(id, light);
  }
}

}  // namespace

void rehearse(const std::shared_ptr<world::Game>& game, Stage& stage, render::Renderer& renderer,
              const render::Settings& settings, float seconds) {
  world::World world(game);
  const float half_side = spawn_each_type(world, seconds);
  enable_all(world.objects());

  render::View view{.size = kRehearsalSize, .settings = settings};
  view.camera.position = {0, kRehearsalHeight, 0};
  view.camera.rotation = look_along({0, -1, 0});
  view.camera.vertical_fov = 2 * std::atan(half_side / kRehearsalHeight);
  stage.update(world, 1, view);
  stage.keep_models();
  (void)stage.take_faults();

  render::Scene& scene = renderer.scene();
  scene.particles().advance(kFirstParticles, vec3(0));
  renderer.draw(view, render::Output::kOffscreen);
  restyle_all(scene);
  spread_decals(scene.decals(), 2 * half_side);
  remove_cookies(scene);
  view.settings.resolution *= kRehearsalScale;
  renderer.draw(view, render::Output::kOffscreen);
  renderer.finish();

  world::World empty(game);
  stage.update(empty, 1, view);
}

}  // namespace scraplight::stage
