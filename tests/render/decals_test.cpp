// Decals, against the same surface modelled with their material.
#include "render/studio.h"
#include "support/dice.h"

namespace scraplight::test {
namespace {

constexpr vec3 kRedPaint(1, 0, 0);
constexpr vec3 kGreenPaint(0, 1, 0);
constexpr vec3 kWhite(1);

class Decals : public Studio {
 protected:
  Decals() {
    view.size = {203, 117};  // Not whole tiles.
    view.settings.display = render::Display::kColor;
    look_down_on(vec3(0), 2);
  }

  static render::Decal decal(const assets::DecalDesc& desc, const mat4& transform = mat4(1)) {
    return {.desc = std::make_shared<assets::DecalDesc>(desc), .transform = transform};
  }
  vec3 shown_at(vec3 point) { return linear_at(picture(), pixel_of(point)); }

  render::Decals& decals = scene.decals();
};

#define EXPECT_DECAL_COLOR(actual, expected) EXPECT_LT(max_component(glm::abs((actual) - (expected))), 0.015F)

TEST_F(Decals, LookLikeTheSameMaterialUnderLightAndShadow) {
  const auto colors = texture(ivec2(16), [](int x, int y) { return glm::ivec4(60 + 12 * x, 240 - 12 * y, 90, 255); });
  const auto bumps = texture(ivec2(16), [](int x, int y) { return glm::ivec4(70 + 8 * y, 180 - 6 * x, 230, 255); });
  assets::Material material{
      .color = {0.9F, 0.8F, 1, 1}, .metalness = 0.4F, .roughness = 0.5F, .color_map = colors, .normal_map = bumps};
  material.color_map.sampler = material.normal_map.sampler = {assets::Wrap::kClamp, assets::Wrap::kClamp};
  assets::Mesh mesh = floor_quad(2);
  assets::add_tangents(mesh, 0);
  view.settings.display = render::Display::kPicture;

  for (const auto& [place, mirror] : {std::pair(vec3(0), 1.0F), std::pair(vec3(5000, 0, -5000), -1.0F)}) {
    const mat4 transform = compose(place, glm::angleAxis(0.5F, glm::normalize(vec3(0.2F, 1, 0))), {mirror, 1, 1});
    look(place + vec3(0, 4, 3), place);
    add(crate(0.6F), compose(place + vec3(0, 1, 0)), {.color = {0, 0, 0, 1}});
    scene.add_light(point_light(place + vec3(-1, 3, 0), 25, 12));
    const auto modelled = add(mesh, transform, material);
    const assets::Image expected = picture();
    scene.remove(modelled);

    add(mesh, transform);
    ASSERT_GT(percent_different(picture(), expected, 4), 20);
    auto mark = decal({.color = material.color, .size = {4.001F, 0.2F, 4.001F}, .roughness = 0.5F, .metalness = 0.4F},
                      transform);
    mark.color_map = colors.image;
    mark.normal_map = bumps.image;
    decals.add(mark);
    EXPECT_LT(percent_different(picture(), expected, 4), 0.3) << place.x;
  }
}

TEST_F(Decals, CoverExactlyTheirBoxFromAnywhereEvenFromInside) {
  add(floor_quad(30));
  Dice dice(5);
  for (int round = 0; round < 12; ++round) {
    const mat4 transform =
        compose(dice.inside({-1, 0, -1}, {1, 0, 1}), glm::angleAxis(dice.between(0, 6), vec3(0, 1, 0)));
    const vec3 size = dice.inside({1, 0.1F, 1}, {6, 3, 6});
    const auto id = decals.add(decal({.color = kRedPaint, .size = size}, transform));
    look(round % 2 == 0 ? dice.inside({-6, 2, 2}, {6, 6, 6}) : vec3(transform[3]) + vec3(0.2F, size.y / 3, 0.2F),
         transform[3]);
    view.camera.near_plane = 0.005F;
    const assets::Image image = picture();
    const auto is_wrong = [&](ivec2 pixel) {
      const Ray ray = view.camera.ray_through((vec2(pixel) + 0.5F) / vec2(view.size), view.aspect());
      const vec3 hit = ray.origin - ray.direction * (ray.origin.y / ray.direction.y);
      const float reach = max_component(glm::abs(vec3(glm::inverse(transform) * vec4(hit, 1))) / (size / 2.0F));
      const bool is_red = levels_at(image, pixel) == kRedPaint * 255.0F;
      return std::abs(reach - 1) > 0.01F && is_red != (reach < 1 && ray.direction.y < 0);
    };
    EXPECT_EQ(percent_where(view.size, is_wrong), 0) << round;
    decals.remove(id);
  }
}

TEST_F(Decals, TheNewestLiesOnTopWhateverItsImageOrSlot) {
  add(floor_quad(9));
  const std::array images{flat_texture(glm::ivec4(255)).image, flat_texture({255, 255, 255, 153}).image};
  std::vector<render::DecalId> stand_ins(8);
  for (auto& id : stand_ins) id = decals.add(decal({}));
  for (const auto id : stand_ins) decals.remove(id);

  Dice dice(2);
  vec3 expected = kWhite;
  for (int count = 0; count < 8; ++count) {
    const vec3 color = dice.inside(vec3(0), vec3(1));
    const int image = dice.below(2);
    auto mark = decal({.color = color, .opacity = 0.8F}, compose(dice.inside({-0.4F, 0, -0.4F}, {0.4F, 0, 0.4F})));
    mark.color_map = images[image];
    mark.order = 1;
    decals.set_opacity(decals.add(mark), 0.5F);
    expected = glm::mix(expected, color, image == 0 ? 0.4F : 0.24F);
  }
  decals.add(decal({.color = kWhite}));  // The newest, but of a lower order.
  EXPECT_DECAL_COLOR(shown_at(vec3(0)), expected);
  EXPECT_EQ(renderer.stats().decals_in_view, 9);
}

TEST_F(Decals, FadeWithDepthAndLeaveSteepFacesAlone) {
  // The bumps lean up, towards the decal, which must not fool it.
  assets::Mesh wall = wall_quad(1, 1);
  assets::add_tangents(wall, 0);
  add(wall, compose({0, 0, -0.5F}), {.normal_map = flat_texture({128, 240, 190, 255})});
  add(floor_quad(9));
  add(floor_quad(0.3F), compose({-1.5F, 0.85F, 0}));
  add(floor_quad(0.3F), compose({1.5F, 1.05F, 0}));
  decals.add(decal({.color = kRedPaint, .size = {6, 2, 6}}));
  look({0, 4, 4}, vec3(0));
  EXPECT_DECAL_COLOR(shown_at({0, 0, 1}), kRedPaint);
  EXPECT_DECAL_COLOR(shown_at({0, 0.3F, -0.5F}), kWhite);
  EXPECT_DECAL_COLOR(shown_at({-1.5F, 0.85F, 0}), glm::mix(kRedPaint, kWhite, 0.5F));
  EXPECT_DECAL_COLOR(shown_at({1.5F, 1.05F, 0}), kWhite);
}

TEST_F(Decals, HaveNoSeamWhereDepthLeaps) {
  // A derivative across the slab's edge would pick the smallest mipmap, which is half green.
  add(floor_quad(9));
  add(floor_quad(0.5F), compose({0, 1.5F, 1.5F}));
  auto mark = decal({.size = {20, 6, 20}});
  mark.color_map = texture(ivec2(256), [](int x, int) {
                     return std::abs(x - 128) < 32 ? glm::ivec4(255, 0, 0, 255) : glm::ivec4(0, 255, 0, 255);
                   }).image;
  decals.add(mark);
  look({0, 4, 4}, {0, 1.5F, 1.5F});
  view.camera.vertical_fov = 0.3F;
  const assets::Image image = picture();
  EXPECT_EQ(percent_where(view.size, [&](ivec2 pixel) { return levels_at(image, pixel) != kRedPaint * 255.0F; }), 0);
}

TEST_F(Decals, PaintOnlyTheirOwnReceiver) {
  add(floor_quad(9));
  const auto mesh = scene.add_mesh(std::make_shared<assets::Mesh>(crate(0.5F)));
  const auto material = scene.add_material({});
  const auto barrel = scene.add_object({mesh, material, compose({-1, 0, 0}), true, true, 7});
  scene.add_object({mesh, material, compose({1, 0, 0}), true, true, 0x80000007});
  const auto scorch = decals.add(decal({.color = kRedPaint, .size = {5, 3, 3}}));
  EXPECT_DECAL_COLOR(shown_at({0, 0, 0}), kRedPaint);
  EXPECT_DECAL_COLOR(shown_at({-1, 0, 0}), kWhite);

  auto mark = decal({.color = kGreenPaint, .size = {5, 3, 3}});
  mark.receiver = 7;
  const auto stuck = decals.add(mark);
  EXPECT_DECAL_COLOR(shown_at({0, 0, 0}), kRedPaint);
  EXPECT_DECAL_COLOR(shown_at({-1, 0, 0}), kGreenPaint);
  EXPECT_DECAL_COLOR(shown_at({1, 0, 0}), kWhite);

  decals.remove(scorch);
  scene.set_transform(barrel, compose({0, 0, 1.5F}));
  decals.set_transform(stuck, compose({0, 0, 1.5F}));
  EXPECT_DECAL_COLOR(shown_at({0, 0, 1.7F}), kGreenPaint);
  EXPECT_DECAL_COLOR(shown_at({-1, 0, 0}), kWhite);
  scene.set_visible(barrel, false);
  EXPECT_DECAL_COLOR(shown_at({0, 0, 1.7F}), kWhite);
  EXPECT_EQ(renderer.stats().decals_in_view, 0);
}

TEST_F(Decals, SmoothingLevelsTheBumpsUnderIt) {
  assets::Mesh mesh = floor_quad(9);
  assets::add_tangents(mesh, 0);
  add(mesh, mat4(1), {.normal_map = flat_texture({200, 128, 230, 255})});
  view.settings.display = render::Display::kNormal;
  decals.add(decal({}, compose({-1, 0, 0})));
  decals.add(decal({.smoothing = 1}, compose({1, 0, 0})));
  const assets::Image image = picture();
  EXPECT_EQ(levels_at(image, pixel_of({-1, 0, 0})), levels_at(image, pixel_of({0, 0, 0})));
  EXPECT_LT(glm::distance(levels_at(image, pixel_of({1, 0, 0})), vec3(127.5F, 255, 127.5F)), 1.5F);
}

TEST_F(Decals, BadOnesAreRefusedAndUnseenOnesAddNoPass) {
  add(floor_quad(9));
  const float nan = std::numeric_limits<float>::quiet_NaN();
  EXPECT_THROW(decals.add({}), Error);
  EXPECT_THROW(decals.add(decal({.size = vec3(0)})), Error);
  EXPECT_THROW(decals.add(decal({}, compose(vec3(nan)))), Error);
  const auto distant = decals.add(decal({.color = kRedPaint}, compose({8, 0, 0})));
  EXPECT_THROW(decals.set_opacity(distant, nan), Error);
  decals.add(decal({.color = kRedPaint}, compose(vec3(0), kNoRotation, vec3(0))));
  decals.add(decal({.color = kRedPaint, .opacity = 0}));
  EXPECT_DECAL_COLOR(shown_at(vec3(0)), kWhite);
  EXPECT_EQ(renderer.stats().decals, 3);
  for (const render::PassTime& pass : renderer.stats().passes) EXPECT_NE(pass.name, "decals");
  decals.add(decal({.color = kRedPaint}));
  picture();
  EXPECT_EQ(std::ranges::count(renderer.stats().passes, "decals", &render::PassTime::name), 1);
}

}  // namespace
}  // namespace scraplight::test
