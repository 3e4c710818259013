#include "world/lighting/light_field.h"

#include <gtest/gtest.h>

#include <map>

#include "support/dice.h"
#include "support/shapes.h"
#include "world/models.h"

namespace scraplight::world {
namespace {

using test::model_of, test::shared;

Light sun(vec3 direction) { return {.kind = LightKind::kDirectional, .rotation = look_along(direction)}; }

bool is_lit(LightField& field, vec3 point) { return !field.sample({point, kUp}).lights.empty(); }

/// Whether the sun shines through a square from (0, 0) to (1, 1) in X and Z, whose UVs are the same.
struct Screen {
  Screen(const assets::Material& material, std::vector<vec4> colors = {}) {
    assets::Mesh mesh = test::floor_quad(0.5F);
    mesh.colors = std::move(colors);
    for (const vec2 uv : mesh.uv0) mesh.uv1.push_back(1.0F - uv);
    field.add_caster(shared(model_of({mesh}, material)), compose({0.5F, 1, 0.5F}));
    field.set_light(0, sun(-kUp));
  }
  bool open_at(float u, float v = 0.5F) { return is_lit(field, {u, 0, v}); }

  LightField field;
};

TEST(LightField, AddsUpTheClosedFormsBrightestFirst) {
  LightField field;
  field.set_light(4'000'000'000, {.position = {3, 4, 0}, .color = {1, 0.5F, 0}, .intensity = 100, .range = 10});
  field.set_light(2, {.kind = LightKind::kSpot, .position = {0, 2, 0}, .rotation = look_along(-kUp), .intensity = 40});
  field.set_light(3, sun({0, -1, 1}));
  field.set_light(4, {.position = {0, -1, 0}});
  field.set_light(5, {.position = {0, 3, 0}, .range = 2.9F});
  const LightSample floor = field.sample({vec3(0), kUp * 3.0F});
  ASSERT_EQ(floor.lights.size(), 3);
  EXPECT_EQ(floor.lights[0].key, 2);
  EXPECT_EQ(floor.lights[1].key, 4'000'000'000);
  const float lamp = 100 / 25.0F * std::pow(1 - 1 / 16.0F, 2.0F);
  EXPECT_NEAR(floor.lux.r, 10 + lamp * 0.8F + std::sqrt(0.5F), 1e-4);
  EXPECT_NEAR(floor.lux.b, 10 + std::sqrt(0.5F), 1e-4);
  EXPECT_NEAR(field.sample({}).lux.r, 10 + lamp + 1 + 1, 1e-4);
  field.remove_light(2);
  field.remove_light(2);
  EXPECT_NEAR(field.sample({}).lux.r, lamp + 1 + 1, 1e-4);
}

TEST(LightField, AShadowEndsWhereGeometrySaysEvenFiveKilometresOut) {
  for (const vec3 origin : {vec3(0), vec3(5000, 20, -5000)}) {
    for (const float side : {-1.0F, 1.0F}) {
      LightField field;
      field.add_caster(shared(model_of({test::floor_quad(20), test::wall_quad(5, 1)})), compose(origin));
      field.set_light(0, {.position = origin + vec3(0, 3, 2 * side), .range = 20});
      EXPECT_FALSE(is_lit(field, origin + vec3(0, 0, -0.97F * side)));
      EXPECT_TRUE(is_lit(field, origin + vec3(0, 0, -1.03F * side)));
      field.set_light(0, sun({0, -1, -10 * side}));
      EXPECT_FALSE(is_lit(field, origin + vec3(0, 0, -9.8F * side)));
      EXPECT_TRUE(is_lit(field, origin + vec3(0, 0, -10.2F * side)));
      EXPECT_EQ(field.sample({origin + vec3(0, 0, -10.2F * side)}).lux, vec3(1));
    }
  }
}

TEST(LightField, AProbeCanIgnoreItsOwnBodyAndALightItsShadows) {
  LightField field;
  const std::array body{field.add_caster(shared(model_of({test::crate()})), mat4(1))};
  Light lamp{.position = {0, 5, 0}};
  field.set_light(0, lamp);
  EXPECT_EQ(field.sample({{0, 0.5F, 0}}).lights.size(), 0);
  EXPECT_EQ(field.sample({.point = {0, 0.5F, 0}, .ignore = body}).lights.size(), 1);
  lamp.casts_shadow = false;
  field.set_light(0, lamp);
  EXPECT_EQ(field.sample({{0, 0.5F, 0}}).lights.size(), 1);
}

TEST(LightField, MasksFollowTheTexturesTransformWrapAndUvSet) {
  assets::Material material{.alpha_cutoff = 0.5F};
  material.color_map = test::texture({8, 1}, [](int x, int) { return glm::ivec4(x < 4 ? 255 : 0); });
  material.color_map.uv_transform = glm::mat3x2(3, 0, 0, 1, -1, 0);  // U runs from -1 to 2.
  const auto pattern = [&] {
    Screen screen(material);
    std::string holes;
    for (int sixth = 0; sixth < 6; ++sixth) holes += screen.open_at((sixth + 0.5F) / 6) ? '.' : '#';
    return holes;
  };
  EXPECT_EQ(pattern(), "#.#.#.");
  material.color_map.sampler.wrap_u = assets::Wrap::kMirror;
  EXPECT_EQ(pattern(), ".##..#");
  material.color_map.sampler.wrap_u = assets::Wrap::kClamp;
  EXPECT_EQ(pattern(), "###...");
  material.color_map.uv_set = 1;
  EXPECT_EQ(pattern(), "...###");
  material.color.a = 0.4F;
  EXPECT_EQ(pattern(), "......");
  material.alpha_cutoff = 0;
  EXPECT_EQ(pattern(), "######");
}

TEST(LightField, MasksBlendTexelsAndVertexColors) {
  Screen faded({.alpha_cutoff = 0.3F}, {vec4(0), vec4(0), vec4(1), vec4(1)});
  EXPECT_TRUE(faded.open_at(0.29F));
  EXPECT_FALSE(faded.open_at(0.31F));

  assets::Material material{.alpha_cutoff = 0.1F};
  material.color_map = test::texture({2, 1}, [](int x, int) { return glm::ivec4(255 * x); });
  EXPECT_TRUE(Screen(material).open_at(0.29F));
  EXPECT_FALSE(Screen(material).open_at(0.31F));
  material.color_map.sampler.smooth_magnify = false;
  EXPECT_TRUE(Screen(material).open_at(0.49F));
}

TEST(LightField, FollowsAnimationsInstancesAndFlatteningButNotCollisionShapes) {
  assets::Model model = model_of({test::crate(), test::ball(0.3F)});
  model.animations.push_back({.tracks = {{.times = {0, 2}, .values = {{2, 0, 0, 0}, {6, 0, 0, 0}}}}, .duration = 2});
  for (int index = 0; index < 30; ++index) model.nodes[1].instances.push_back(compose({0, 0, 2 + index}));
  model.nodes.push_back({.rest = {{-3, 0, 0}}});
  model.colliders.push_back({assets::ColliderKind::kBox, 2, {0}});
  LightField field;
  field.set_light(0, sun(-kUp));
  const CasterId caster = field.add_caster(shared(std::move(model)), compose(kUp));
  EXPECT_FALSE(is_lit(field, vec3(0)));
  EXPECT_TRUE(is_lit(field, {-3, 0, 0}));
  field.seek(caster, 1);
  EXPECT_TRUE(is_lit(field, vec3(0)));
  EXPECT_FALSE(is_lit(field, {4, 0, 0}));
  field.move(caster, compose({1, 1, 0}, kNoRotation, {1, 0, -1}));
  EXPECT_FALSE(is_lit(field, {5, 0, 0}));
  EXPECT_FALSE(is_lit(field, {1, 0, -31}));
  EXPECT_TRUE(is_lit(field, {1, 0, -30.5F}));
  field.move(caster, compose(kUp, kNoRotation, vec3(0)));
  EXPECT_TRUE(is_lit(field, vec3(0)));
}

/// How far the segment stays outside the unit cube around the origin: negative if it cuts it.
double clearance(dvec3 from, dvec3 to) {
  const dvec3 low = (-0.5 - from) / (to - from);
  const dvec3 high = (0.5 - from) / (to - from);
  const dvec3 enter = glm::min(low, high);
  const dvec3 leave = glm::max(low, high);
  const double first = std::max({enter.x, enter.y, enter.z});
  const double last = std::min({leave.x, leave.y, leave.z});
  // Only its surface casts a shadow, so a segment that is wholly inside is clear too.
  return std::max({first - last, first - 1, -last, std::min(-first, last - 1)});
}

TEST(LightField, AgreesWithBruteForceAndWithAFreshFieldWhateverItsHistory) {
  const auto cube = shared(model_of({test::box_mesh(Box::around(vec3(0), vec3(0.5F)))}));
  test::Dice dice(3);
  const auto anywhere = [&] { return compose(dice.within(8), dice.rotation(), dice.inside(vec3(0.3F), vec3(3))); };
  LightField field;
  std::vector<std::pair<CasterId, mat4>> casters(60);
  for (auto& [id, transform] : casters) id = field.add_caster(cube, transform = anywhere());
  std::map<uint32_t, Light> lights;
  std::array<int, 2> outcomes{};

  for (int round = 0; round < 400; ++round) {
    auto& [id, transform] = casters[dice.below(casters.size())];
    transform = anywhere();
    if (round % 5 == 0) {
      field.remove(id);
      id = field.add_caster(cube, transform);
    }
    field.move(id, transform);
    const auto key = static_cast<uint32_t>(dice.below(12));
    field.set_light(key, lights[key] = {.position = dice.within(8), .range = dice.below(4) * 6.0F});
    if (round % 7 == 0) field.remove_light(lights.extract(key).key());

    const vec3 point = dice.within(8);
    const LightSample sample = field.sample({point});
    for (const auto& [own_key, light] : lights) {
      double nearest = kInfinity;
      for (const auto& caster : casters) {
        const mat4 to_cube = glm::inverse(caster.second);
        nearest = std::min(nearest, clearance(to_cube * vec4(point, 1), to_cube * vec4(light.position, 1)));
      }
      if (std::abs(nearest) * glm::distance(point, light.position) < 0.02) continue;
      const bool lit = nearest > 0 && light.illuminance_at(point).r > 0;
      ASSERT_EQ(std::ranges::count(sample.lights, own_key, &LightShare::key), lit ? 1 : 0) << round;
      ++outcomes[lit ? 1 : 0];
    }
    if (round % 20 != 0) continue;
    LightField fresh;
    for (auto caster = casters.rbegin(); caster != casters.rend(); ++caster) fresh.add_caster(cube, caster->second);
    for (auto light = lights.rbegin(); light != lights.rend(); ++light) fresh.set_light(light->first, light->second);
    for (int count = 0; count < 100; ++count) {
      const Probe probe{dice.within(8), dice.within(1)};
      ASSERT_EQ(field.sample(probe), fresh.sample(probe));
    }
  }
  EXPECT_GT(std::ranges::min(outcomes), 500);
}

TEST(LightField, NonsenseIsRefusedAndExtremesAreBorne) {
  LightField field;
  const auto crate = shared(model_of({test::crate()}));
  const CasterId caster = field.add_caster(crate, mat4(1));
  EXPECT_THROW(field.add_caster(nullptr, mat4(1)), Error);
  EXPECT_THROW(field.move(caster, compose(vec3(kInfinity))), Error);
  EXPECT_THROW(field.seek(caster, kInfinity), Error);
  EXPECT_THROW(field.set_light(0, {.range = -1}), Error);
  EXPECT_THROW((void)field.sample({vec3(kInfinity)}), Error);
  EXPECT_THROW((void)field.sample({vec3(0), vec3(0)}), Error);
  field.remove(caster);
  EXPECT_THROW(field.remove(caster), Error);

  field.add_caster(crate, compose(vec3(3e38F), kNoRotation, vec3(3e38F)));
  field.add_caster(shared({}), mat4(1));
  field.set_light(0, {.intensity = 3e38F, .range = 3e38F});
  field.set_light(1, {.position = vec3(3e38F), .range = 1});
  EXPECT_TRUE(std::isfinite(field.sample({}).lux.r));
  EXPECT_EQ(field.sample({vec3(-3e38F), kUp}).lux, vec3(0));
}

}  // namespace
}  // namespace scraplight::world
