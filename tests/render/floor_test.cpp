// Ground that hides all that is under it is left out of shadow maps, and other ground is not.
#include "render/studio.h"
#include "render/visibility.h"
#include "support/dice.h"

namespace scraplight::test {
namespace {

TEST(Floor, OnlyAMeshThatFillsTheTopOfItsBoxIsASlab) {
  const auto is_slab = [](const assets::Mesh& mesh) { return render::make_caster_mesh(mesh).is_slab; };
  EXPECT_TRUE(is_slab(floor_quad(2)));
  EXPECT_TRUE(is_slab(crate()));
  EXPECT_FALSE(is_slab(ball(1)));
  EXPECT_FALSE(is_slab(inside_out(floor_quad(2))));
  EXPECT_FALSE(is_slab(box_mesh({vec3(0), vec3(1)}, 5)));
  assets::Mesh notched = floor_quad(2);
  notched.indices = {0, 1, 2, 0, 1, 3};  // As large as the square, and with all its corners.
  EXPECT_FALSE(is_slab(notched));
}

TEST(Floor, NoRayOfAViewThatHasOneGetsUnderIt) {
  constexpr int kViews = 400;
  constexpr float kSide = 6;
  Dice dice(31);
  int with_floor = 0;
  for (int round = 0; round < kViews; ++round) {
    render::Scene scene;
    const render::MeshId mesh = scene.add_mesh(std::make_shared<assets::Mesh>(floor_quad(kSide / 2)));
    const render::MaterialId material = scene.add_material({});
    std::vector<mat4> to_tiles;
    for (int tile = 0; tile < 49; ++tile) {
      const float luck = dice.between(0, 1);
      if (luck < 0.02F) continue;
      const quat turn = glm::angleAxis(luck < 0.04F ? 0.3F : static_cast<float>(tile) * kPi / 2, kUp);
      const mat4 transform = compose(vec3(tile % 7 - 3, 0, tile / 7 - 3) * kSide, turn);
      scene.add_object({mesh, material, transform});
      to_tiles.push_back(glm::inverse(transform));
    }
    render::View view{.size = {160, 90}};
    Camera& camera = view.camera;
    camera.projection = round % 3 == 0 ? Projection::kOrthographic : Projection::kPerspective;
    camera.position = dice.inside({-20, -1, -20}, {20, 12, 20});
    camera.rotation = look_along(dice.inside({-1, -3, -1}, {1, 0, 1}));
    if (render::find_visible(scene, view).floor != 0) continue;
    ++with_floor;
    for (int sample = 0; sample < 200; ++sample) {
      const auto [origin, direction] = camera.ray_through(vec2(dice.inside(vec3(0), vec3(1))), view.aspect());
      ASSERT_GT(origin.y, 0) << round;
      if (direction.y >= 0) continue;
      const vec4 level(origin - direction * (origin.y / direction.y), 1);
      ASSERT_TRUE(std::ranges::any_of(to_tiles, [&](const mat4& to_tile) {
        return max_component(glm::abs(vec3(to_tile * level))) < kSide / 2 + 1e-3F;
      })) << round;
    }
  }
  EXPECT_GT(with_floor, kViews / 10);
}

/// Ground whose edge is at x = 5, with a cellar that sticks out from under it.
class FloorPicture : public Studio {
 protected:
  FloorPicture() { add(floor_quad(3), compose({6, -1.5F, 0})); }
};

TEST_F(FloorPicture, ItCastsAgainWhenItsEdgeComesIntoView) {
  add(floor_quad(5));
  scene.add_light(point_light({3, 1.5F, 0}, 40, 12));
  look_down_on({1, 0, 0}, 2);
  renderer.draw(view);
  EXPECT_GT(renderer.stats().shadow_faces_redrawn, 0U);
  EXPECT_EQ(renderer.stats().shadow_triangles, 0U);
  look_down_on({3, 0, 0}, 2);
  expect_right_shadows(10);
}

TEST_F(FloorPicture, ItShadowsALampThatIsUnderIt) {
  add(floor_quad(5));
  add(wall_quad(1, 2));
  scene.add_light(point_light({0, -1, 2}, 20, 12));
  look({0, 4, 2}, vec3(0));
  ASSERT_EQ(render::find_visible(scene, view).floor, 0);
  expect_right_shadows(10);
}

TEST_F(FloorPicture, GroundThatCanBeSeenThroughIsNone) {
  look({0, 4, 2}, vec3(0));
  add(floor_quad(5), mat4(1), grate(3));
  EXPECT_EQ(render::find_visible(scene, view).floor, -kInfinity);
  const render::ObjectId ground = add(floor_quad(5));
  EXPECT_EQ(render::find_visible(scene, view).floor, 0);
  scene.set_opacity(ground, 0.5F);
  EXPECT_EQ(render::find_visible(scene, view).floor, -kInfinity);
}

}  // namespace
}  // namespace scraplight::test
