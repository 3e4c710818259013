// The light query against the rendered picture.
#include <gtest/gtest.h>

#include <algorithm>

#include "assets/gltf.h"
#include "render/renderer.h"
#include "stage/placed_model.h"
#include "support/dice.h"
#include "support/picture.h"
#include "support/shapes.h"
#include "world/lighting/light_field.h"
#include "world/model_collider.h"
#include "world/models.h"

namespace scraplight::stage {
namespace {

constexpr float kEdgeWidth = 0.05F;  // Metres. A probe is at a shadow's edge if other lights reach this far from it.

/// Matte white, so that a pixel is its lux over pi. The holes stay as they are.
assets::Model whitened(assets::Model model) {
  for (assets::Material& material : model.materials) {
    material = {.color = {1, 1, 1, material.color.a},
                .alpha_cutoff = material.alpha_cutoff,
                .double_sided = material.double_sided,
                .color_map = material.alpha_cutoff > 0 ? material.color_map : assets::Texture()};
  }
  for (assets::Part& part : model.parts) {
    assets::Mesh mesh = *part.mesh;
    for (vec4& color : mesh.colors) color = {1, 1, 1, color.a};
    part.mesh = std::make_shared<assets::Mesh>(std::move(mesh));
  }
  return model;
}

struct Tally {
  int probes = 0;
  int agreed = 0;

  void add(bool agrees) {
    ++probes;
    agreed += agrees ? 1 : 0;
  }
  void expect_agreement(const char* name, int fewest_probes) const {
    const double percent = 100.0 * agreed / probes;
    testing::Test::RecordProperty(name, fmt::format("{:.1f}% of {}", percent, probes));
    EXPECT_GE(probes, fewest_probes) << name;
    EXPECT_GE(percent, 95) << name;
  }
};

/// The same things in a render scene and a light field.
class LightAgreement : public testing::Test {
 protected:
  struct Thing {
    std::shared_ptr<const assets::Model> model;
    mat4 transform{1};
    float seconds = 0;
    std::unique_ptr<PlacedModel> placed;
    world::CasterId caster;
  };

  void add(assets::Model model, const mat4& transform = mat4(1)) {
    const auto loaded = std::make_shared<LoadedModel>(scene, whitened(std::move(model)));
    Thing& thing = things.emplace_back(Thing{{loaded, &loaded->model()}});
    thing.placed = std::make_unique<PlacedModel>(loaded, transform);
    thing.caster = field.add_caster(thing.model, transform);
    put(thing, transform, 0);
  }

  void put(Thing& thing, const mat4& transform, float seconds) {
    thing.placed->place(thing.transform = transform);
    thing.placed->seek(thing.seconds = seconds);
    field.move(thing.caster, transform);
    field.seek(thing.caster, seconds);
  }

  std::vector<uint32_t> lights_at(vec3 point) {
    std::vector<uint32_t> keys;
    for (const world::LightShare& share : field.sample({point, kUp}).lights) keys.push_back(share.key);
    std::ranges::sort(keys);
    return keys;
  }

  bool is_at_an_edge(vec3 point) {
    const std::vector<uint32_t> own = lights_at(point);
    for (int step = 0; step < 8; ++step) {
      const vec3 offset = glm::angleAxis(step * kPi / 4, kUp) * vec3(kEdgeWidth, 0, 0);
      if (lights_at(point + offset) != own) return true;
    }
    return false;
  }

  /// Looks straight down on a square of floor, and tallies probes at the centres of pixels.
  void compare(vec3 center, float half_side) {
    constexpr int kSide = 768;
    constexpr int kStride = 6;
    const render::View view{.size = ivec2(kSide),
                            .camera = {.position = center + 30.0F * kUp,
                                       .rotation = look_along(-kUp),
                                       .projection = Projection::kOrthographic,
                                       .half_height = half_side,
                                       .far_plane = 100},
                            .settings = {.plain = true}};
    renderer.draw(view);
    const assets::Image picture = renderer.read_picture();

    world::Physics physics;
    world::LightField open;   // With nothing in the way.
    world::LightField solid;  // With no holes in masks.
    std::vector<std::unique_ptr<world::ModelCollider>> colliders;
    for (const Thing& thing : things) {
      colliders.push_back(
          std::make_unique<world::ModelCollider>(physics, *thing.model, thing.transform, 0, thing.seconds));
      assets::Model filled = *thing.model;
      for (assets::Material& material : filled.materials) material.alpha_cutoff = 0;
      solid.seek(solid.add_caster(test::shared(std::move(filled)), thing.transform), thing.seconds);
    }
    for (const render::LightId id : scene.lights().ids()) {
      for (world::LightField* each : {&field, &open, &solid}) each->set_light(id.index, scene.light(id));
    }

    for (int index = 0; index < (kSide / kStride) * (kSide / kStride); ++index) {
      const ivec2 pixel = ivec2(index % (kSide / kStride), index / (kSide / kStride)) * kStride;
      const auto floor = physics.cast_ray(view.camera.ray_through((vec2(pixel) + 0.5F) / vec2(kSide), 1), 100);
      if (!floor || floor->normal.y < 0.999F || std::abs(floor->point.y - center.y) > 0.1F) continue;
      const auto brightness_in = [&](world::LightField& lit) {
        return luminance(glm::min(lit.sample({floor->point, kUp}).lux / kPi, 1.0F));
      };
      const float unshadowed = brightness_in(open);
      if (unshadowed < 0.01F || is_at_an_edge(floor->point)) continue;

      const float answer = brightness_in(field);
      const auto differs = [&](float other) { return std::abs(other - answer) > 0.1F * answer + 0.004F; };
      const bool agrees = !differs(luminance(test::linear_at(picture, pixel)));
      all.add(agrees);
      if (differs(unshadowed)) shadowed.add(agrees);
      if (differs(brightness_in(solid))) through_holes.add(agrees);
    }
  }

  gpu::Device device{{.validate = true}};
  render::Renderer renderer{device};
  render::Scene& scene = renderer.scene();
  world::LightField field;
  std::vector<Thing> things;
  Tally all;
  Tally shadowed;       ///< Those that a shadow makes darker.
  Tally through_holes;  ///< Those that light reaches through a mask.
};

TEST_F(LightAgreement, InTheLabsYard) {
  add(assets::load_gltf(SCRAPLIGHT_SOURCE_DIR "/games/lab/models/yard.glb"));
  compare(vec3(0), 14);
  all.expect_agreement("all", 3000);
  shadowed.expect_agreement("shadowed", 500);
}

TEST_F(LightAgreement, BehindFencesAndTrussesAmongMovers) {
  const vec3 origin(5000, 0, -5000);
  test::Dice dice(1);
  add(test::model_of({test::floor_quad(12)}), compose(origin));
  for (const float z : {-3.0F, 2.0F}) {
    add(test::model_of({test::wall_quad(1.5F, 3)}, test::grate(4)),
        compose(origin + vec3(0, 0, z), kNoRotation, {3, 1, 1}));
  }
  assets::Model truss = test::model_of({test::box_mesh(Box::around(vec3(0), {0.08F, 0.08F, 1.2F}))});
  for (int bar = -6; bar <= 6; ++bar) {
    truss.nodes[0].instances.push_back(compose({bar, 2, 0}, glm::angleAxis(bar % 2 == 0 ? 0.4F : -0.4F, kUp)));
  }
  truss.animations.push_back({.tracks = {{.times = {0, 4}, .values = {{0, 0, 0, 0}, {0, 0, 6, 0}}}}, .duration = 4});
  add(std::move(truss), compose(origin));
  const size_t first_mover = things.size() - 1;
  for (int index = 0; index < 10; ++index) add(test::model_of({index % 2 == 0 ? test::crate() : test::ball(0.7F)}));

  scene.add_light({.kind = LightKind::kDirectional, .rotation = look_along({1, -2, 2}), .intensity = 0.6F});
  scene.add_light(
      {LightKind::kSpot, origin + vec3(1, 4, -7), look_along({0, -1, 1.5F}), {1, 0.8F, 0.5F}, 60, 20, 0.6F, 0.8F});
  const render::LightId lamp = scene.add_light({});
  for (int moment = 0; moment < 3; ++moment) {
    put(things[first_mover], compose(origin), static_cast<float>(moment));
    for (size_t index = first_mover + 1; index < things.size(); ++index) {
      put(things[index], compose(origin + dice.inside({-7, 0.5F, -7}, {7, 1, 7}), dice.rotation()), 0);
    }
    scene.set_light(lamp, {.position = origin + dice.inside({-4, 3, -2}, {4, 4, 5}), .intensity = 15, .range = 10});
    compare(origin, 8);
  }
  all.expect_agreement("all", 10'000);
  shadowed.expect_agreement("shadowed", 2000);
  through_holes.expect_agreement("through_holes", 1000);
}

}  // namespace
}  // namespace scraplight::stage
