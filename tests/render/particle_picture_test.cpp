// Particles in the picture, against closed forms.
#include "render/studio.h"
#include "support/dice.h"

namespace scraplight::test {
namespace {

using assets::EmitterDesc;
using assets::ParticleBlend;

class ParticlePictures : public Studio {
 protected:
  ParticlePictures() {
    view.size = {160, 100};
    look_down_on(vec3(0), 2);
  }

  /// One particle, halfway through its life.
  render::ParticlesId put(EmitterDesc emitter, vec3 place, std::shared_ptr<const assets::Image> image) {
    emitter.burst = 1;
    return scene.particles().add({std::make_shared<assets::ParticlesDesc>(assets::ParticlesDesc{{std::move(emitter)}}),
                                  {std::move(image)},
                                  compose(place),
                                  0.5F});
  }
  render::ParticlesId put(EmitterDesc emitter, vec3 place) { return put(std::move(emitter), place, white); }
  void take(render::ParticlesId id) {
    scene.particles().remove(id);
    scene.particles().clear_removed();
  }
  vec3 shown_at(vec3 point) { return linear_at(picture(), pixel_of(point)); }

  std::shared_ptr<const assets::Image> white = flat_texture(glm::ivec4(255)).image;
};

TEST_F(ParticlePictures, AdditiveAddsAndAlphaCoversByTheirCurves) {
  add(floor_quad(9), mat4(1), {.color = {0, 0.2F, 0.4F, 1}, .unlit = true});
  EmitterDesc emitter{.size = {0, 2}, .color = {{1, 0, 0}, {0, 1, 0}}, .brightness = {0, 0.8F, 9}, .opacity = {1, 0}};
  put(emitter, {-2, 1, 0});
  emitter.blend = ParticleBlend::kAlpha;
  put(emitter, {2, 1, 0});
  put({.size = {2}}, {0, 1, 0}, nullptr);
  const assets::Image image = picture();
  EXPECT_COLOR(linear_at(image, pixel_of({-2.45F, 0, 0.45F})), vec3(0.2F, 0.4F, 0.4F));
  EXPECT_COLOR(linear_at(image, pixel_of({-2.55F, 0, 0})), vec3(0, 0.2F, 0.4F));
  EXPECT_COLOR(linear_at(image, pixel_of({2, 0, 0})), vec3(0.2F, 0.3F, 0.2F));
  EXPECT_NEAR(linear_at(image, pixel_of({0.5F, 0, 0})).r, std::pow(0.75F, 3.0F), 0.01F);
  EXPECT_EQ(renderer.stats().particles_in_view, 3);
}

TEST_F(ParticlePictures, FadesByItsDistanceFromWhatIsBehindAndHidesBehindWhatIsInFront) {
  const vec3 far_away(5000, 0, -5000);
  add(floor_quad(9), compose(far_away));
  for (const int lens : {0, 1, 2}) {
    look_down_on(far_away, 2);
    if (lens > 0) view.camera.projection = Projection::kPerspective;
    if (lens > 1) view.camera.far_plane = kInfinity;
    for (const float height : {-0.1F, 0.125F, 0.375F, 2.0F}) {
      const auto id = put({.softness = 0.5F, .size = {3}}, far_away + vec3(0, height, 0));
      EXPECT_NEAR(shown_at(far_away).g, std::clamp(height / 0.5F, 0.0F, 1.0F), 0.012F) << lens << " " << height;
      take(id);
    }
  }
}

TEST_F(ParticlePictures, SystemsAndImagesBlendBackToFront) {
  Dice dice(3);
  const std::array images{white, flat_texture({255, 255, 255, 153}).image};
  std::map<float, vec4> layers;
  for (int count = 0; count < 24; ++count) {
    const bool additive = count % 3 == 0;
    const vec3 color = dice.inside(vec3(0), vec3(0.5F));
    const float height = dice.between(0, 5);
    put({.blend = additive ? ParticleBlend::kAdditive : ParticleBlend::kAlpha, .color = {color}, .opacity = {0.5F}},
        {dice.between(-0.3F, 0.3F), height, 0}, images[count % 2]);
    layers[height] = vec4(color, additive ? 0 : 1) * (count % 2 == 0 ? 0.5F : 0.3F);
  }
  vec3 expected(0);
  for (const auto& [height, layer] : layers) expected = vec3(layer) + expected * (1 - layer.a);
  EXPECT_COLOR(shown_at(vec3(0)), expected);
}

TEST_F(ParticlePictures, AFlipBookShowsItsFrameUprightAndTrimmingLosesNothing) {
  // In the third of four frames, only a patch at the top right is solid.
  const auto book = texture(ivec2(64), [](int x, int y) {
    const bool in_frame = x < 32 && y >= 32;
    return in_frame ? glm::ivec4(0, 255, 0, x >= 20 && x < 28 && y >= 36 && y < 44 ? 255 : 0) : glm::ivec4(255);
  });
  EmitterDesc emitter{.lifetime = vec2(0.9F), .columns = 2, .rows = 2, .size = {3.2F}};
  const auto upright = put(emitter, vec3(0), book.image);
  EXPECT_COLOR(shown_at({0.8F, 0, -0.8F}), vec3(0, 1, 0));
  const assets::Image image = picture();
  EXPECT_NEAR(percent_where(view.size, [&](ivec2 pixel) { return linear_at(image, pixel).g > 0.5F; }), 2.5, 0.1);
  take(upright);

  emitter.spin = vec2(kPi);
  put(emitter, vec3(0), book.image);
  EXPECT_COLOR(shown_at({-0.8F, 0, -0.8F}), vec3(0, 1, 0));
}

TEST_F(ParticlePictures, ASparkTrailsBehindAndAFlatQuadLiesDown) {
  const auto spark = put({.speed = vec2(4), .direction = {1, 0, 0}, .stretch = 0.25F, .size = {0.2F}}, vec3(0));
  EXPECT_COLOR(shown_at({1, 0, 0}), vec3(1));
  EXPECT_COLOR(shown_at({2.05F, 0, 0}), vec3(1));
  for (const vec3 outside : {vec3(0.85F, 0, 0), vec3(2.15F, 0, 0), vec3(1.5F, 0, 0.15F)}) {
    EXPECT_COLOR(shown_at(outside), vec3(0));
  }
  take(spark);

  look({0, 2, 6}, vec3(0));
  put({.flat = true, .size = {4}}, vec3(0));
  EXPECT_COLOR(shown_at({1.8F, 0, 1.8F}), vec3(1));
  EXPECT_COLOR(shown_at({0, 1, 0}), vec3(0));
}

TEST_F(ParticlePictures, AParticleSmallerThanAPixelKeepsItsLight) {
  for (const float shift : {0.0F, 0.013F, 0.027F}) {
    const auto id = put({.size = {0.02F}}, {shift + 0.001F, 0, 0.001F});
    const assets::Image image = picture();
    float total = 0;
    for (int index = 0; index < 36; ++index)
      total += linear_at(image, view.size / 2 + ivec2(index % 6, index / 6) - 3).g;
    EXPECT_NEAR(total, 0.25F, 0.02F);
    take(id);
  }
}

TEST_F(ParticlePictures, SmokeTakesLightAndShadowWithNothingBehindIt) {
  // The wall is out of view, and so is any surface that these lights reach.
  add(box_mesh({{-9, 0, -4.2F}, {0, 9, -4}}));
  const EmitterDesc smoke{.blend = ParticleBlend::kLit, .color = {{1, 0.5F, 0}}};
  put(smoke, {-2, 3, 0});
  put(smoke, {2, 3, 0});
  const float side_on = (0.25F + 1) / 2 / kPi;
  const render::LightId id = scene.add_light({});
  for (const Light& light :
       {sun_light({0, 0, 1}), point_light({0, 3, -8}, 120, 30), spot_light({0, 3, -8}, {0, 3, 0}, 120, 30, 0.7F)}) {
    scene.set_light(id, light);
    EXPECT_COLOR(shown_at({2, 3, 0}), vec3(1, 0.5F, 0) * light.illuminance_at({2, 3, 0}) * side_on);
    EXPECT_COLOR(shown_at({-2, 3, 0}), vec3(0));
  }
  view.settings.shadows = ShadowTechnique::kOff;
  EXPECT_GT(shown_at({-2, 3, 0}).r, 0.3F);
}

TEST_F(ParticlePictures, SmokeTakesAmbientLightAndIsLitAcrossThePicturesEdge) {
  add(floor_quad(9), mat4(1), {.color = {0, 0, 0, 1}, .metalness = 1});
  view.settings.plain = false;
  view.environment = {.sky = {0.2F, 0, 0}, .ground = {0.2F, 0, 0}};
  Light sun = sun_light({0, -1, 0}, 1);
  sun.color = {0, 1, 0};
  scene.add_light(sun);
  put({.blend = ParticleBlend::kLit, .size = {2}}, {0, 3, 0});
  put({.blend = ParticleBlend::kLit, .size = {2}}, {3.6F, 3, 2.4F});
  EXPECT_NEAR(shown_at({0, 3, 0}).r, 0.2F, 0.01F);
  EXPECT_GT(shown_at({0, 3, 0}).g, 0.2F);
  EXPECT_COLOR(shown_at({3, 3, 1.8F}), shown_at({0, 3, 0}));
}

TEST_F(ParticlePictures, AtLowQualitySmokeTakesTheLightOfWhatIsBehindIt) {
  add(floor_quad(9), mat4(1), {.color = {0, 0, 0, 1}, .metalness = 1});
  add(box_mesh({{-9, 50, -9}, {0, 50.1F, 9}}), mat4(1), {.color = {0, 0, 0, 1}});
  scene.add_light(sun_light({0, -1, 0}, 1));
  put({.blend = ParticleBlend::kLit, .size = {1}}, {-2, 0.6F, 0});
  put({.blend = ParticleBlend::kLit, .size = {1}}, {2, 0.6F, 0});
  const vec3 sunlit = shown_at({2, 0.6F, 0});
  view.settings.quality = render::Quality::kLow;
  EXPECT_GT(sunlit.g, 0.1F);
  EXPECT_COLOR(shown_at({2, 0.6F, 0}), sunlit);
  EXPECT_COLOR(shown_at({-2, 0.6F, 0}), vec3(0));
}

TEST_F(ParticlePictures, AnyHeapOfLightIsWhiteAndWhatIsOutOfViewAddsNoPass) {
  view.settings.plain = false;
  put({}, {50, 0, 0});
  picture();
  for (const render::PassTime& pass : renderer.stats().passes) EXPECT_NE(pass.name, "particles");
  for (int count = 0; count < 40; ++count) put({.color = {vec3(1000)}, .brightness = {1000}}, vec3(0));
  EXPECT_COLOR(shown_at(vec3(0)), vec3(1));
  EXPECT_EQ(std::ranges::count(renderer.stats().passes, "particles", &render::PassTime::name), 1);
}

}  // namespace
}  // namespace scraplight::test
