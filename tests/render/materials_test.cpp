// Lights and materials, against closed forms.
#include "render/packed_maps.h"
#include "render/ray_caster.h"
#include "render/shader_types.h"
#include "render/studio.h"
#include "support/dice.h"

namespace scraplight::test {
namespace {

class Materials : public Studio {
 protected:
  Materials() {
    view.size = {101, 67};  // Not whole tiles.
    look_down_on(vec3(0), 1);
  }

  /// The picture of a floor that just fills its height.
  assets::Image shown(const assets::Material& material, assets::Mesh mesh = floor_quad(1)) {
    assets::add_tangents(mesh, 0);
    const render::ObjectId floor = add(std::move(mesh), mat4(1), material);
    assets::Image image = picture();
    scene.remove(floor);
    return image;
  }
  vec3 middle_of(const assets::Material& material) { return linear_at(shown(material), view.size / 2); }

  /// glTF's GGX highlight, with light and eye both along the normal.
  static float head_on_highlight(float roughness) { return 1 / (4 * kPi * std::pow(roughness, 4.0F)); }
};

TEST_F(Materials, EachKindOfLightGivesGltfsBrightness) {
  add(floor_quad(9));
  view.size = {320, 180};
  look({0, 6, 4}, vec3(0));
  const render::LightId id = scene.add_light({});
  for (const Light& light : {point_light({1, 2, 0}, 8, 5), point_light({1, 2, 0}, 8, 0), sun_light({1, -1, 0}),
                             spot_light({-1, 3, 0}, vec3(0), 18, 9, 0.7F)}) {
    scene.set_light(id, light);
    const std::vector<TracedPixel> truth = trace(scene, view);
    for (const assets::Image& image : {picture(), unshadowed_picture()}) {
      const auto is_wrong = [&](ivec2 pixel) {
        const double expected = truth[pixel.y * view.size.x + pixel.x].unshadowed;
        return std::abs(linear_at(image, pixel).g - expected) > 0.05 * expected + 0.002;  // Highlights add a little.
      };
      EXPECT_EQ(percent_where(view.size, is_wrong), 0);
    }
  }
}

TEST_F(Materials, FactorsMapsAndVertexColoursMultiply) {
  scene.add_light(sun_light({0, -1, 0}, kPi));
  assets::Mesh mesh = floor_quad(1);
  mesh.colors.assign(4, {1, 1, 0.5F, 1});
  const assets::Image image = shown({.color = {0.5F, 1, 1, 1}, .color_map = flat_texture({255, 128, 255, 0})}, mesh);
  const float gloss = 0.04F * kPi * head_on_highlight(1);
  EXPECT_COLOR(linear_at(image, view.size / 2), vec3(0.5F, 0.2159F, 0.5F) + gloss);
}

TEST_F(Materials, MetalTintsItsHighlightAndRoughnessSpreadsIt) {
  scene.add_light(sun_light({0, -1, 0}, 0.5F));
  const vec3 gold(1, 0.7F, 0.3F);
  EXPECT_COLOR(middle_of({.color = {gold, 1}, .metalness = 1, .roughness = 0.6F}),
               gold * 0.5F * head_on_highlight(0.6F));
  EXPECT_COLOR(middle_of({.color = {gold, 1}, .metalness = 1, .metal_rough_map = flat_texture({0, 204, 255, 255})}),
               gold * 0.5F * head_on_highlight(0.8F));
  EXPECT_COLOR(middle_of({.color = {gold, 1}, .metalness = 1, .metal_rough_map = flat_texture({0, 255, 0, 255})}),
               0.5F * (gold / kPi + 0.04F * head_on_highlight(1)));
}

TEST_F(Materials, ANormalMapLeansRightForRedAndUpTheImageForGreen) {
  const render::LightId sun = scene.add_light({});
  const float root_half = std::sqrt(0.5F);
  for (const auto& [texel, lean] :
       {std::pair(glm::ivec4(218, 128, 218, 255), vec3(1, 0, 0)), {{128, 218, 218, 255}, {0, 0, -1}}}) {
    scene.set_light(sun, sun_light(-lean - vec3(0, 1, 0), 2));
    EXPECT_NEAR(middle_of({.normal_map = flat_texture(texel)}).g, 2 / kPi, 0.025F);
    EXPECT_NEAR(middle_of({.normal_scale = 0, .normal_map = flat_texture(texel)}).g, 2 / kPi * root_half, 0.025F);
  }
}

TEST_F(Materials, EmissiveAndUnlitSurfacesNeedNoLight) {
  EXPECT_COLOR(middle_of({.emission = {2, 0.5F, 0}, .emission_map = flat_texture({128, 255, 255, 255})}),
               vec3(0.4317F, 0.5F, 0));
  scene.add_light(sun_light({1, -0.2F, 0}, 30));
  EXPECT_COLOR(middle_of({.color = {0.1F, 0.3F, 0.6F, 1}, .unlit = true}), vec3(0.1F, 0.3F, 0.6F));
}

TEST_F(Materials, UvSetsTransformsAndSamplersChooseTheTexel) {
  assets::Material material{.unlit = true};
  material.color_map = texture({2, 1}, [](int x, int) { return glm::ivec4(x * 255); });
  material.color_map.sampler = {.smooth_magnify = false};
  assets::Mesh mesh = floor_quad(1);
  mesh.uv1.assign(4, {0.75F, 0});
  const auto quarters = [&] {
    const assets::Image image = shown(material, mesh);
    std::string seen;
    for (const float x : {-0.75F, -0.25F, 0.25F, 0.75F})
      seen += std::to_string(std::lround(levels_at(image, pixel_of({x, 0, 0})).r / 28));
    return seen;
  };
  EXPECT_EQ(quarters(), "0099");
  material.color_map.uv_transform = glm::mat3x2(2);
  EXPECT_EQ(quarters(), "0909");
  material.color_map.sampler.wrap_u = assets::Wrap::kMirror;
  EXPECT_EQ(quarters(), "0990");
  material.color_map.sampler.wrap_u = assets::Wrap::kClamp;
  EXPECT_EQ(quarters(), "0999");
  material.color_map.uv_set = 1;
  EXPECT_EQ(quarters(), "9999");
}

TEST_F(Materials, AMinifiedCheckerboardIsItsMeanLight) {
  const assets::Image image = shown(
      {.unlit = true, .color_map = texture(ivec2(512), [](int x, int y) { return glm::ivec4((x + y) % 2 * 255); })});
  for (int x = 30; x < 70; ++x) EXPECT_COLOR(linear_at(image, {x, 30}), vec3(0.5F));
}

TEST_F(Materials, PackedMapsLookAsTheDriverFiltersThem) {
  Dice dice(5);
  const auto waves = [&dice] {
    constexpr int kSide = 64;
    assets::Image image{ivec2(kSide)};
    const vec4 phase(dice.within(3), 0);
    for (int texel = 0; texel < kSide * kSide; ++texel) {
      const vec2 turn = vec2(texel % kSide, texel / kSide) * (2 * kPi / kSide);
      const vec4 wave = glm::sin(phase + turn.x * vec4(1, 3, 0, 0) + turn.y * vec4(4, 1, 2, 0));
      for (int channel = 0; channel < 4; ++channel)
        image.rgba.push_back(static_cast<uint8_t>(170 + 70 * wave[channel]));
    }
    return assets::Texture{std::make_shared<assets::Image>(image)};
  };
  const assets::Material packed{
      .metalness = 0.4F, .color_map = waves(), .normal_map = waves(), .metal_rough_map = waves()};
  assets::Material apart = packed;
  apart.color_map.uv_transform[2] = {1, -1};  // By whole repeats, which changes nothing but how it is read.
  ASSERT_EQ(render::packing_features(packed), render::kHasPackedMaps | render::kPacksMetalRough);
  ASSERT_EQ(render::packing_features(apart), 0U);

  scene.add_light(sun_light({-1, -1, 0.3F}));
  for (const render::Quality quality : {render::Quality::kMedium, render::Quality::kLow}) {
    view.settings.quality = quality;
    for (const float repeats : {0.3F, 1.0F, 1.9F, 4.5F, 40.0F, 300.0F}) {
      if (quality == render::Quality::kLow && repeats < 40)
        continue;  // There the driver takes a normal from one texel.
      assets::Mesh mesh = floor_quad(2);
      for (vec2& uv : mesh.uv0) uv = (uv - 0.5F) * 2.0F * repeats;
      EXPECT_LT(percent_different(shown(packed, mesh), shown(apart, mesh), 6), 1) << repeats;
    }
  }
  EXPECT_GT(percent_different(shown(packed), shown({}), 6), 50);
}

TEST_F(Materials, OnlyADoubleSidedSurfaceShowsItsBack) {
  scene.add_light(sun_light({0, -1, 0}));
  EXPECT_EQ(percent_brighter_than(shown({}, inside_out(floor_quad(1))), 0), 0);
  EXPECT_EQ(percent_different(shown({.double_sided = true}, inside_out(floor_quad(1))), shown({}), 1), 0);
}

TEST_F(Materials, AmbientLightOcclusionAndBackgroundShowUnlessPlain) {
  view.environment = {.sky = {0.1F, 0.2F, 0.4F}, .ground = vec3(1), .background = {0.3F, 0, 0}};
  EXPECT_EQ(percent_brighter_than(shown({}), 0), 0);
  view.settings.plain = false;
  EXPECT_COLOR(middle_of({}), view.environment.sky * 1.04F);
  EXPECT_COLOR(middle_of({.occlusion_map = flat_texture({128, 0, 0, 0})}), view.environment.sky * 0.52F);
  EXPECT_COLOR(linear_at(shown({}), {1, 1}), view.environment.background);
}

TEST_F(Materials, LightFarOverWhiteKeepsItsGradation) {
  view.settings.plain = false;
  scene.add_light(sun_light({0, -1, 0}, kPi));
  vec3 last(0);
  for (const float exposure : {0.25F, 1.0F, 3.0F, 9.0F, 27.0F}) {
    view.environment.exposure = exposure;
    const vec3 color = middle_of({.color = {1, 0.3F, 0.1F, 1}});
    EXPECT_GT(luminance(color), luminance(last) + 0.03F);
    EXPECT_GT(color.r, color.g + 0.05F);
    last = color;
  }
}

TEST_F(Materials, TheBuffersBehindThePictureCanBeShown) {
  scene.add_light(point_light({0, 0.5F, 0}, 1, 0.8F));
  const auto display = [&](render::Display which) {
    view.settings.display = which;
    return shown({.color = {0.5F, 0.2F, 0.1F, 1}, .metalness = 1, .roughness = 0.4F});
  };
  const ivec2 middle = view.size / 2;
  EXPECT_COLOR(linear_at(display(render::Display::kColor), middle), vec3(0.5F, 0.2F, 0.1F));
  EXPECT_COLOR(levels_at(display(render::Display::kNormal), middle) / 255.0F, vec3(0.5F, 1, 0.5F));
  EXPECT_EQ(levels_at(display(render::Display::kRoughness), middle), vec3(102));
  EXPECT_EQ(levels_at(display(render::Display::kMetalness), middle), vec3(255));
  EXPECT_NEAR(percent_brighter_than(display(render::Display::kDepth), 0), 100.0 * 67 / 101, 1);
  const assets::Image tiles = display(render::Display::kLightsPerTile);
  EXPECT_NE(levels_at(tiles, middle), vec3(0));
  EXPECT_EQ(levels_at(tiles, pixel_of({-0.95F, 0, -0.95F})), vec3(0));
  EXPECT_GT(percent_brighter_than(display(render::Display::kShadowAtlas), 0), 10);
}

TEST_F(Materials, LinesAndTheOverlayAreDrawnOverAnEmptyScene) {
  view.lines = {{{-1, 0, 0}, {1, 0, 0}, {0, 1, 0, 1}}};
  constexpr uint32_t kPackedRed = 0xFF0000FF;
  view.overlay = {{{{0, 0}, {0, 0}, kPackedRed}, {{40, 0}, {0, 0}, kPackedRed}, {{0, 40}, {0, 0}, kPackedRed}},
                  {0, 1, 2},
                  {{flat_texture(glm::ivec4(255)).image, {-5, -5}, {10, 900}, 0, 3}}};
  const assets::Image image = picture();
  EXPECT_EQ(levels_at(image, view.size / 2), vec3(0, 255, 0));
  EXPECT_EQ(levels_at(image, {5, 5}), vec3(255, 0, 0));
  EXPECT_EQ(levels_at(image, {15, 5}), vec3(0));
}

TEST_F(Materials, WhatIsRemovedGivesItsMemoryBack) {
  const auto load_and_drop = [&] {
    const render::ObjectId id =
        add(ball(1), mat4(1), {.color_map = texture(ivec2(1024), [](int, int) { return glm::ivec4(9); })});
    renderer.draw(view);
    const render::Object object = scene.objects()[id];
    scene.remove(id);
    scene.remove(object.mesh);
    scene.remove(object.material);
    for (int frame = 0; frame < 3; ++frame) picture();
    return device.allocated_bytes();
  };
  const size_t first = load_and_drop();
  for (int round = 0; round < 20; ++round) load_and_drop();
  EXPECT_LE(load_and_drop(), 2 * first);
}

}  // namespace
}  // namespace scraplight::test
