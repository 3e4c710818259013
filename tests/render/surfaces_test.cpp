// Fading, damage, tint, glow, blending and meshes that change shape.
#include <numeric>

#include "render/studio.h"

namespace scraplight::test {
namespace {

/// A floor from above, under a sun that comes from the left at 45 degrees.
class Surfaces : public EachTechnique {
 protected:
  static constexpr float kSunlit = 0.5F;  // What a white floor shows, but for a faint highlight.

  Surfaces() {
    view.size = {160, 96};
    look_down_on(vec3(0), 3);
    add(floor_quad(9));
    scene.add_light(sun_light({1, -1, 0}, kSunlit * kPi * std::sqrt(2.0F)));
  }

  /// Over one period of the dither.
  vec3 mean_around(const assets::Image& image, vec3 point) {
    vec3 sum(0);
    for (int index = 0; index < 64; ++index) sum += linear_at(image, pixel_of(point) + ivec2(index % 8, index / 8) - 4);
    return sum / 64.0F;
  }

  render::ObjectId add_pane(vec3 position, vec4 color, bool unlit = false) {
    return add(floor_quad(1), compose(position),
               {.color = color, .alpha_cutoff = 0.5F, .unlit = unlit, .blended = true});
  }

  void expect_no_shadow_work() {
    EXPECT_EQ(renderer.stats().shadow_faces_redrawn + renderer.stats().silhouettes_computed, 0);
  }
};
INSTANTIATE_FOR_EACH_TECHNIQUE(Surfaces);

TEST_P(Surfaces, AFadingBlockKeepsItsShadowAndShowsTheFloorBehindIt) {
  const render::ObjectId block = add(box_mesh({{-2, 1, -1}, {1, 1.5F, 1}}), mat4(1), {.color = {1, 0, 0, 1}});
  const assets::Image whole = picture();
  const vec3 top = mean_around(whole, {0, 0, 0});
  const vec3 floor = mean_around(whole, {-4, 0, 0});
  EXPECT_NEAR(top.r, kSunlit, 0.02F);
  for (const float opacity : {0.75F, 0.25F, 0.0F}) {
    scene.set_opacity(block, opacity);
    const assets::Image image = picture();
    EXPECT_EQ(renderer.stats().shadow_faces_redrawn, 0);  // A silhouette may change: a faded caster needs caps.
    EXPECT_COLOR(mean_around(image, {-1.5F, 0, 0}), glm::mix(floor, top, opacity));
    EXPECT_COLOR(mean_around(image, {0.3F, 0, 0}), top * opacity);
    EXPECT_COLOR(mean_around(image, {1.8F, 0, 0}), vec3(0));
  }
  scene.set_casts_shadow(block, false);
  EXPECT_COLOR(mean_around(picture(), {1.8F, 0, 0}), floor);
  EXPECT_THROW(scene.set_opacity(block, std::nanf("")), Error);
}

TEST_P(Surfaces, DamageTiltsBumpsOfItsOwnObjectAlone) {
  assets::Mesh mesh = floor_quad(1);
  assets::add_tangents(mesh, 0);
  const assets::Texture tilted = flat_texture({218, 128, 218, 255});  // By 45 degrees, away from the sun.
  const render::ObjectId dented = add(mesh, compose({-3, 0.01F, 0}), {.normal_scale = -0.5F, .damage_map = tilted});
  const render::ObjectId bumpy = add(mesh, compose({3, 0.01F, 0}), {.normal_scale = 0.25F, .normal_map = tilted});
  render::Object twin = scene.objects()[dented];
  twin.transform = compose({0, 0.01F, 0});
  scene.add_object(twin);
  const auto lit_at_slope = [](float slope) { return kSunlit * (1 - slope) / std::sqrt(1 + slope * slope); };
  picture();
  for (const float damage : {0.0F, 0.5F, 1.0F}) {
    scene.set_damage(dented, damage);
    scene.set_damage(bumpy, damage);
    const assets::Image image = picture();
    expect_no_shadow_work();
    const vec2 dent = glm::mix(vec2(0, 1), vec2(std::sqrt(0.5F)), damage);
    EXPECT_NEAR(mean_around(image, {-3, 0, 0}).g, lit_at_slope(-0.5F * (1 + damage) * dent.x / dent.y), 0.02F);
    EXPECT_NEAR(mean_around(image, {0, 0, 0}).g, kSunlit, 0.02F);
    EXPECT_NEAR(mean_around(image, {3, 0, 0}).g, lit_at_slope(0.25F * (1 + damage)), 0.02F);
  }
}

TEST_P(Surfaces, LowQualityLeavesOutBumpsOnlyWhereTrianglesAreTiny) {
  view.settings.quality = render::Quality::kLow;
  assets::Mesh fine;
  for (int index = 0; index < 32 * 32; ++index) {
    std::array<vec3, 4> corners{};
    std::ranges::transform(floor_quad(1).positions, corners.begin(), [&](vec3 corner) {
      return (corner + vec3(index % 32, 0, index / 32) * 2.0F - vec3(31, 0, 31)) / 32.0F;
    });
    add_quad(fine, corners);
  }
  const auto light_on = [&](assets::Mesh mesh, float x) {
    assets::add_tangents(mesh, 0);
    add(mesh, compose({x, 0.01F, 0}), {.normal_map = flat_texture({218, 128, 218, 255})});
    return mean_around(picture(), {x, 0, 0}).g;
  };
  EXPECT_NEAR(light_on(fine, -2), kSunlit, 0.02F);
  EXPECT_NEAR(light_on(floor_quad(1), 2), 0, 0.02F);  // Its bumps face away from the sun.
}

TEST_P(Surfaces, FullDamageEndsEmissionButNotAGlow) {
  const assets::Material even{.color = {0, 0, 0, 1}, .metalness = 1, .emission = {0.5F, 0, 0}};
  assets::Material mapped = even;
  mapped.emission_map = flat_texture({255, 255, 255, 255});
  const std::array tiles{add(floor_quad(1), compose({-2, 0.01F, 0}), even),
                         add(floor_quad(1), compose({2, 0.01F, 0}), mapped)};
  const auto expect_shown = [&](float damage, vec3 glow, vec3 shown) {
    for (const render::ObjectId id : tiles) {
      scene.set_damage(id, damage);
      scene.set_glow(id, glow);
    }
    const assets::Image image = picture();
    for (const float x : {-2.0F, 2.0F}) EXPECT_COLOR(mean_around(image, {x, 0, 0}), shown);
  };
  expect_shown(0.99F, vec3(0), even.emission);
  expect_shown(1, vec3(0), vec3(0));
  expect_shown(1, kGreen, 0.2F * kGreen);
}

TEST_P(Surfaces, ATintColoursPaintButNeitherMetalNorWhatGlows) {
  const auto tile = [&](float x, const assets::Material& material) {
    return add(floor_quad(0.9F), compose({x, 0.01F, 0}), material);
  };
  const std::array tiles{tile(-3, {}), tile(-1, {.metalness = 0.7F}), tile(1, {.emission = vec3(0.1F)}),
                         tile(3, {.blended = true})};
  const assets::Image before = picture();
  const vec3 tint(1, 0.5F, 0.25F);
  for (const render::ObjectId id : tiles) scene.set_tint(id, tint);
  const assets::Image after = picture();
  expect_no_shadow_work();
  for (const float x : {-3.0F, 3.0F}) EXPECT_COLOR(mean_around(after, {x, 0, 0}), kSunlit * tint);
  for (const float x : {-1.0F, 1.0F}) EXPECT_COLOR(mean_around(after, {x, 0, 0}), mean_around(before, {x, 0, 0}));
  EXPECT_THROW(scene.set_tint(tiles[0], vec3(-1)), Error);
}

TEST_P(Surfaces, AGlowGrowsTowardsTheRimAndLightsNothingElse) {
  const assets::Material black{.color = {0, 0, 0, 1}, .metalness = 1};
  assets::Material glass = black;
  glass.blended = true;
  const quat tilt = glm::angleAxis(glm::radians(60.0F), vec3(1, 0, 0));
  const std::array tiles{add(floor_quad(0.9F), compose({-3, 1, 0}), black),
                         add(floor_quad(0.9F), compose({0, 1, 0}, tilt), black),
                         add(floor_quad(0.9F), compose({3, 1, 0}, tilt), glass)};
  picture();
  const vec3 glow(2, 1, 0);
  for (const render::ObjectId id : tiles) scene.set_glow(id, glow);
  const assets::Image image = picture();
  expect_no_shadow_work();
  EXPECT_COLOR(mean_around(image, {-3, 0, 0}), 0.2F * glow);
  for (const float x : {0.0F, 3.0F}) EXPECT_COLOR(mean_around(image, {x, 0, 0}), (0.2F + 0.8F / 4) * glow);
  EXPECT_COLOR(mean_around(image, {-3, 0, 2}), vec3(kSunlit));
  EXPECT_THROW(scene.set_glow(tiles[0], vec3(kInfinity)), Error);
}

TEST_P(Surfaces, BlendedPanesAreLitShadowedAndCastFromHalfAlpha) {
  const render::ObjectId clear = add_pane({0, 1, -1.5F}, {1, 0, 0, 0.4F});
  add_pane({0, 1, 1.5F}, {1, 0, 0, 0.6F});
  add(box_mesh({{-4, 3, -1.5F}, {-1, 3.1F, 0}}));  // It shades half of the clear pane.
  add(box_mesh({{0, 2, 2}, {1, 2.1F, 3}}), mat4(1), {.color = {0, 0, 1, 1}, .unlit = true});
  const assets::Image image = picture();
  const vec3 floor = mean_around(image, {-4, 0, 2});
  const vec3 red = floor - vec3(0, kSunlit, kSunlit);
  EXPECT_COLOR(mean_around(image, {-0.5F, 0, -2}), glm::mix(floor, red, 0.4F));
  EXPECT_COLOR(linear_at(image, pixel_of({0.5F, 0, -1})), vec3(0));
  EXPECT_COLOR(mean_around(image, {1.5F, 0, -2}), floor);
  EXPECT_COLOR(mean_around(image, {0.5F, 0, 1.2F}), red * 0.6F);
  EXPECT_COLOR(mean_around(image, {1.5F, 0, 1.2F}), vec3(0));
  EXPECT_EQ(levels_at(image, pixel_of({0.5F, 0, 2.3F})).r, 0) << "what is in front hides it";
  scene.set_opacity(clear, 0.5F);
  EXPECT_COLOR(mean_around(picture(), {-0.5F, 0, -2}), glm::mix(floor, red, 0.2F));
}

TEST_P(Surfaces, BlendedThingsAreDrawnFromBackToFront) {
  add_pane({-3, 2, 0}, {1, 0, 0, 0.4F}, true);
  add_pane({-3, 1, 0}, {0, 1, 0, 0.4F}, true);
  // A double-sided box with a red top, whose green bottom comes later in the mesh.
  assets::Mesh box = floor_quad(1);
  add_quad(box, {{{-1, -1, -1}, {1, -1, -1}, {1, -1, 1}, {-1, -1, 1}}});
  box.colors.assign(4, {1, 0, 0, 0.5F});
  box.colors.resize(8, {0, 1, 0, 0.5F});
  add(box, compose({3, 2, 0}),
      {.color = {1, 1, 1, 0.8F}, .alpha_cutoff = 0.5F, .double_sided = true, .unlit = true, .blended = true});
  const assets::Image image = picture();
  const vec3 expected = glm::mix(glm::mix(mean_around(image, vec3(0)), vec3(0, 1, 0), 0.4F), vec3(1, 0, 0), 0.4F);
  EXPECT_COLOR(mean_around(image, {-3, 0, 0}), expected);
  EXPECT_COLOR(mean_around(image, {3, 0, 0}), expected);
}

TEST_P(Surfaces, ABlendedSurfaceAloneInViewIsLitAsAnOpaqueOne) {
  const vec3 far_off(5000, 40, 5000);
  scene.add_light(point_light(far_off + vec3(1, 3, 0), 9, 12));
  add(crate(), compose(far_off + vec3(0, 0.5F, 0)));
  look(far_off + vec3(0, 5, 4), far_off);
  assets::Material material{.color = {0.8F, 0.6F, 0.4F, 1}, .roughness = 0.5F};
  const render::ObjectId opaque = add(floor_quad(3), compose(far_off), material);
  const assets::Image expected = picture();
  scene.remove(opaque);
  material.blended = true;
  add(floor_quad(3), compose(far_off), material);
  EXPECT_LT(percent_different(picture(), expected, 6), 2);
}

TEST_P(Surfaces, ShadowsAndBoundsFollowAReshapedMesh) {
  view.size = {320, 180};
  look({0, 7, 6}, vec3(0));
  scene.add_light(point_light({-2, 4, -2}, 12, 12));
  const assets::Mesh rest = ball(0.5F);
  std::vector<uint32_t> welds(rest.positions.size());
  std::iota(welds.begin(), welds.end(), 0);
  const render::MeshId mesh = scene.add_pliable_mesh(std::make_shared<assets::Mesh>(rest), welds);
  scene.add_object({mesh, scene.add_material({}), compose({0, 1, 0})});
  picture();
  for (const float reach : {5.0F, 2.0F}) {
    auto stretched = std::make_shared<assets::Mesh>(rest);
    for (vec3& position : stretched->positions) position.z *= reach;
    for (vec3& normal : stretched->normals) normal = glm::normalize(normal / vec3(1, 1, reach));
    scene.reshape(mesh, stretched);
    expect_right_shadows();
  }
  picture();
  expect_no_shadow_work();
  EXPECT_THROW(scene.reshape(mesh, std::make_shared<assets::Mesh>(crate())), Error);
}

}  // namespace
}  // namespace scraplight::test
