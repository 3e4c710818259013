// Point lights as two paraboloids, held against ray casting.
#include "render/shadows/paraboloid.h"

#include "render/studio.h"
#include "support/dice.h"

namespace scraplight::test {
namespace {

class Paraboloids : public Studio {
 protected:
  Paraboloids() {
    view.size = {480, 270};
    view.settings.point_shadows = render::PointShadows::kParaboloids;
  }
};

TEST_F(Paraboloids, LargeTrianglesCastStraightEdgesInBothHalves) {
  add(inside_out(box_mesh({{-6, 0, -6}, {6, 4, 6}})));
  add(wall_quad(3, 2.6F), compose({-2, 0.2F, -1}));
  add(floor_quad(1.2F), compose({2, 0.9F, 1}));
  add(ball(0.5F), compose({2, 2.3F, -2}));
  add(crate(), compose({-2, 0, 2}, kNoRotation, {-1, 1, 1}));
  const render::LightId lamp = scene.add_light({});
  look({5, 3, 5}, {-1, 1.5F, -2});
  for (const vec3 place : {vec3(0.5F, 1.5F, 0), vec3(0, 1, -0.95F)}) {
    scene.set_light(lamp, point_light(place, 12, 20));
    expect_right_shadows(5);
  }
}

TEST_F(Paraboloids, AnEmptyRoomShowsNoSeamOrAcneThroughTheBilinearOrTheWideFilter) {
  add(inside_out(box_mesh({vec3(-3), vec3(3)})));
  scene.add_light(point_light({0.7F, -1.1F, 0.4F}, 8, 20));
  look({1, 0, 2.5F}, {0, -1.5F, -2});
  view.camera.vertical_fov = 1.8F;
  const Image open = unshadowed_picture();
  EXPECT_LT(percent_different(picture(), open, 3), 0.01);
  view.settings.shadow_filter = render::ShadowFilter::kWide;
  EXPECT_LT(percent_different(picture(), open, 5), 0.05);
}

TEST_F(Paraboloids, AHugeFloorKeepsAllLightFromWhatIsUnderIt) {
  add(floor_quad(500), compose({4000, 0, -3000}));
  add(floor_quad(20), compose({4000, -3, -3000}));
  scene.add_light(point_light({4001, 1, -2999}, 90, 20));
  look({4000, -0.5F, -2994}, {4000, -3, -3000});
  EXPECT_EQ(percent_brighter_than(picture(), 0), 0);
  EXPECT_GT(percent_brighter_than(unshadowed_picture(), 30), 30);
}

TEST_F(Paraboloids, ASmallLampHasTwoMapsAndAGrateCastsItsHolesInThem) {
  add(floor_quad(30));
  add(wall_quad(1.5F, 3), compose({0, 0, -0.7F}), grate(3));
  scene.add_light(point_light({0, 1, 0}, 8, 3));
  view.size = {160, 160};
  look_down_on(vec3(0), 4);
  expect_right_shadows();
  EXPECT_EQ(renderer.stats().shadow_faces, 2U);
}

TEST_F(Paraboloids, CachedMapsEqualFreshOnesAsThingsMoveAndTheVariantChanges) {
  add(floor_quad(10));
  add(crate(), compose({2, 0, 1}));
  const render::ObjectId mover = add(crate(0.5F));
  scene.add_light(point_light({0, 1.2F, 0}, 10, 9));
  look({0, 6, 5}, vec3(0));
  view.settings.point_shadows = render::PointShadows::kCube;
  picture();
  view.settings.point_shadows = render::PointShadows::kParaboloids;
  Dice dice(2);
  for (int step = 0; step < 12; ++step) {
    scene.set_transform(mover, compose(dice.inside({-2, 0, -2}, {2, 1.5F, 2}), dice.rotation()));
    picture();
  }
  const Image cached = picture();
  EXPECT_EQ(renderer.stats().shadow_faces_redrawn, 0U);
  view.settings.cache_shadows = false;
  EXPECT_EQ(percent_different(cached, picture(), 0), 0);
  expect_right_shadows();
}

TEST(ParaboloidSquares, TheirPyramidsAndRectanglesHoldTheirRays) {
  Dice dice(5);
  for (int round = 0; round < 2000; ++round) {
    const vec3 ray = dice.rotation() * vec3(0, 0, 1);
    render::Paraboloid square{ray.y < 0};
    const vec3 local = ray * square.axes();
    const vec2 place = vec2(local) / (1 + local.z);
    for (int level = 0; level < round % 5; ++level) {
      square.half_width /= 2;
      square.middle += glm::sign(place - square.middle) * square.half_width;
    }
    ASSERT_TRUE(square.is_lit());
    for (const Plane& side : square.pyramid(vec3(0)).sides()) ASSERT_GT(side.height_of(ray), -1e-3F);
    const Box box = Box::around(ray * 3.0F + dice.inside(vec3(-0.4F), vec3(0.4F)), vec3(0.4F));
    const vec4 rect = square.rect_around(render::Cone::around(box, vec3(0)));
    const vec2 within = (place - square.middle) / square.half_width;
    ASSERT_EQ(glm::clamp(within, vec2(rect), vec2(rect.z, rect.w)), within);
  }
}

}  // namespace
}  // namespace scraplight::test
