#include <limits>

#include "render/studio.h"

namespace scraplight::test {
namespace {

using render::Switch;

/// At `low`, with no effect on until a test asks. A metre is 20 pixels, and the origin is in the middle.
class PictureEffects : public Studio {
 protected:
  PictureEffects() {
    view.size = {160, 120};
    view.settings = {.quality = render::Quality::kLow};
    look_down_on(vec3(0), 3);
  }

  render::ObjectId add_glow(float half, vec3 light, const mat4& transform = mat4(1)) {
    return add(floor_quad(half), transform, {.color = {0, 0, 0, 1}, .metalness = 1, .emission = light});
  }

  /// A grey square whose sides run at a slant.
  void add_slanted_square(float angle) {
    add_glow(2, vec3(kGrey), compose(vec3(0), glm::angleAxis(angle, vec3(0, 1, 0)), vec3(1)));
  }

  /// How far the picture is from the true areas of that square, in pixels' worth.
  static double error_from_square(const assets::Image& image, float angle) {
    constexpr int kSide = 8;
    const vec2 along(std::cos(angle), -std::sin(angle));
    double error = 0;
    for (int index = 0; index < image.size.x * image.size.y; ++index) {
      const ivec2 pixel(index % image.size.x, index / image.size.x);
      float area = 0;
      for (int part = 0; part < kSide * kSide; ++part) {
        const vec2 point = (vec2(pixel - image.size / 2) + (vec2(part % kSide, part / kSide) + 0.5F) / 8.0F) / 20.0F;
        const bool inside = std::abs(glm::dot(point, along)) < 2 && std::abs(point.x * along.y - point.y * along.x) < 2;
        area += inside ? 1.0F / (kSide * kSide) : 0;
      }
      const float miss = std::abs(linear_at(image, pixel).g / kGrey - area);
      error += miss > 0.02F ? miss : 0;  // Less is dither.
    }
    return error;
  }

  static double total_light(const assets::Image& image) {
    double total = 0;
    for (int y = 0; y < image.size.y; ++y) {
      for (int x = 0; x < image.size.x; ++x) total += linear_at(image, {x, y}).g;
    }
    return total;
  }

  std::vector<std::string_view> passes() {
    picture();
    std::vector<std::string_view> names;
    for (const render::PassTime& pass : renderer.stats().passes) names.push_back(pass.name);
    return names;
  }

  static constexpr float kGrey = 0.5F;  // Under the tone map's knee.
};

TEST_F(PictureEffects, BloomSpreadsItsShareOfTheLightAndAddsNone) {
  const render::ObjectId square = add_glow(0.5F, vec3(kGrey));
  const double sharp = total_light(picture());
  EXPECT_EQ(levels_at(picture(), {95, 60}), vec3(0));

  view.settings.bloom = Switch::kOn;
  view.environment.look.bloom = 0.5F;
  for (const float shift : {0.0F, 0.05F, 0.15F, 0.35F}) {
    scene.set_transform(square, compose({shift, 0, shift}, kNoRotation, vec3(1)));
    const assets::Image glowing = picture();
    EXPECT_NEAR(total_light(glowing), sharp, 0.03 * sharp);
    const ivec2 middle = pixel_of({shift, 0, shift});
    EXPECT_GT(linear_at(glowing, middle + ivec2(15, 0)).g, 0.01F);
    EXPECT_GT(linear_at(glowing, middle + ivec2(15, 0)).g, 2 * linear_at(glowing, middle + ivec2(30, 0)).g);
    EXPECT_NEAR(levels_at(glowing, middle + ivec2(15, 0)).g, levels_at(glowing, middle - ivec2(0, 16)).g, 4);
  }
}

TEST_F(PictureEffects, OneBlindingPixelDoesNotFloodThePicture) {
  view.settings.bloom = Switch::kOn;
  add_glow(0.025F, vec3(20'000), compose({0.025F, 0, 0.025F}, kNoRotation, vec3(1)));
  const assets::Image image = picture();
  EXPECT_EQ(levels_at(image, {80, 60}), vec3(255));
  EXPECT_LT(percent_brighter_than(image, 64), 0.5);
}

TEST_F(PictureEffects, AntiAliasingComesNearTheTrueAreasAtAnySlant) {
  for (const float angle : {0.06F, 0.2F, 0.45F, 0.7F}) {
    for (const auto id : scene.objects().ids()) scene.remove(id);
    add_slanted_square(angle);
    view.settings.anti_aliasing = Switch::kOff;
    const double stepped = error_from_square(picture(), angle);
    view.settings.anti_aliasing = Switch::kOn;
    EXPECT_LT(error_from_square(picture(), angle), (angle < 0.5F ? 0.55 : 0.8) * stepped) << angle;
  }
}

TEST_F(PictureEffects, AntiAliasingLeavesEdgesThatFollowThePixels) {
  add_slanted_square(0);
  const assets::Image stepped = picture();
  view.settings.anti_aliasing = Switch::kOn;
  EXPECT_LT(percent_different(picture(), stepped, 1), 0.2);  // The corners.
}

TEST_F(PictureEffects, AntiAliasingLeavesAStraightEdgeThatMeetsADitherOrASpeck) {
  add_slanted_square(0);  // Its top is between rows 19 and 20, from column 40 to 120.
  scene.set_opacity(add_glow(0.75F, vec3(kGrey), compose({-1.75F, 1, -2})), 0.5F);  // Up to column 60.
  constexpr int kSpeck = 90;
  add_glow(0.025F, vec3(kGrey), compose({0.525F, 1, -2.025F}));
  const assets::Image stepped = picture();
  ASSERT_GT(levels_at(stepped, {kSpeck, 19}).g, 100);
  view.settings.anti_aliasing = Switch::kOn;
  const assets::Image smoothed = picture();
  const auto is_notch = [&](ivec2 pixel) {
    return pixel.x > 61 && pixel.x < 118 && std::abs(pixel.x - kSpeck) > 1 &&
           std::abs(levels_at(smoothed, pixel).g - levels_at(stepped, pixel).g) > 1;
  };
  EXPECT_EQ(percent_where(view.size, is_notch), 0);
}

TEST_F(PictureEffects, GradingFollowsItsEquations) {
  const vec3 light(0.3F, 0.2F, 0.1F);
  const float grey = luminance(light);
  add_glow(9, light);
  const auto expect = [&](const Look& look, vec3 color, ivec2 pixel = {80, 60}) {
    view.environment.look = look;
    EXPECT_LT(max_component(glm::abs(linear_at(picture(), pixel) - color)), 0.008F);
  };
  expect({}, light, {0, 0});
  expect({.tint = {0.5F, 1, 2}}, {0.15F, 0.2F, 0.2F});
  expect({.saturation = 0}, vec3(grey));
  expect({.contrast = 2}, light * grey / 0.18F);
  expect({.lift = {0, 0, 0.2F}}, {0.3F, 0.2F, 0.28F});
  expect({.vignette = 0.5F}, light);
  expect({.vignette = 0.5F}, light / 2.0F, {0, 0});
  const float darkness = 1 / (1 + grey * grey / (0.18F * 0.18F));
  expect({.shadow_tint = {1, 1, 0}, .highlight_tint = {0, 1, 1}}, light * vec3(darkness, 1, 1 - darkness));
}

TEST_F(PictureEffects, WhatIsOffHasNoPass) {
  add_glow(9, vec3(kGrey));
  view.environment = {.sky = vec3(0.1F), .look = {.haze = 0.1F}};
  const std::vector<std::string_view> bare = passes();
  ASSERT_FALSE(bare.empty());
  for (const std::string_view name : {"bloom", "ambient occlusion", "light shafts", "tone map"}) {
    EXPECT_EQ(std::ranges::count(bare, name), 0);
  }
  view.settings = {.quality = render::Quality::kHigh, .plain = true};
  EXPECT_EQ(passes(), bare);
  view.settings = {.quality = render::Quality::kHigh, .anti_aliasing = Switch::kOff};
  view.environment = {.look = {.bloom = 0}};
  EXPECT_EQ(passes(), bare);
}

TEST_F(PictureEffects, AScaledSceneStaysInPlaceAndTheCubicFilterIsSharper) {
  constexpr float kAngle = 0.3F;
  add_slanted_square(kAngle);
  view.settings.bloom = view.settings.anti_aliasing = Switch::kOff;
  const double full = error_from_square(picture(), kAngle);
  view.settings.resolution = 2;
  EXPECT_LT(error_from_square(picture(), kAngle), 0.8 * full);
  view.settings.resolution = 0.5F;
  const double bilinear = error_from_square(picture(), kAngle);
  EXPECT_GT(bilinear, 1.3 * full);
  EXPECT_LT(bilinear, 4 * full);
  view.settings.quality = render::Quality::kMedium;
  EXPECT_LT(error_from_square(picture(), kAngle), bilinear);
  view.settings.resolution = std::numeric_limits<float>::quiet_NaN();
  EXPECT_EQ(picture().size, view.size);
}

TEST_F(PictureEffects, LinesAndTheOverlayStaySharpOverAScaledScene) {
  add_glow(1, vec3(0), compose({2, 10, 0}, kNoRotation, vec3(1)));
  view.settings = {.anti_aliasing = Switch::kOn, .resolution = 0.4F};
  view.lines = {{{-4, 0, 0.025F}, {4, 0, 0.025F}}};
  // A flat triangle that is large, and then a small one in the same batch, both on the green texel.
  const auto image = texture({2, 1}, [](int x, int) { return glm::ivec4(255 * (1 - x), 255 * x, 0, 255); }).image;
  for (const vec2 corner : {vec2(0, 70), vec2(400, 70), vec2(0, 400), vec2(3, 3), vec2(13, 3), vec2(3, 13)}) {
    view.overlay.vertices.push_back({corner, {0.75F, 0.5F}, 0xFFFFFFFF});
  }
  view.overlay.indices = {0, 1, 2, 3, 4, 5};
  view.overlay.batches = {{image, {0, 0}, view.size, 0, 6}};

  const assets::Image shown = picture();
  for (const ivec2 pixel : {ivec2(50, 70), ivec2(3, 3)}) EXPECT_EQ(levels_at(shown, pixel), vec3(0, 255, 0));
  for (const ivec2 pixel : {ivec2(50, 69), ivec2(2, 3), ivec2(30, 59), ivec2(30, 61)}) {
    EXPECT_EQ(levels_at(shown, pixel), vec3(0));
  }
  EXPECT_EQ(levels_at(shown, {30, 60}), vec3(255));
  EXPECT_NEAR(levels_at(shown, {120, 60}).r, 51, 2);  // Under the slab.
}

TEST_F(PictureEffects, AChangeOfResolutionKeepsTheMemoryAndTheShadowMaps) {
  view.size = {1280, 720};  // Large enough for new targets to need another block of memory.
  add(floor_quad(9));
  add(crate());
  scene.add_light(point_light({2, 2, 0}, 4, 9));
  const assets::Image first = picture();
  picture();
  const size_t bytes = renderer.stats().device_bytes;
  for (const float resolution : {0.95F, 0.4F, 0.9F, 1.0F}) {
    view.settings.resolution = resolution;
    renderer.draw(view);
    EXPECT_EQ(renderer.stats().shadow_faces_redrawn, 0);
    EXPECT_EQ(renderer.stats().device_bytes, bytes);
  }
  EXPECT_EQ(renderer.read_picture().rgba, first.rgba);
}

}  // namespace
}  // namespace scraplight::test
