// Scenes in which other engines' shadows go wrong, held against ray casting with nothing tuned.
#include "render/shadows/caster.h"
#include "render/studio.h"

namespace scraplight::test {
namespace {

using Shadows = EachTechnique;
INSTANTIATE_FOR_EACH_TECHNIQUE(Shadows);

quat about_y(float radians) { return glm::angleAxis(radians, vec3(0, 1, 0)); }

TEST_P(Shadows, ABareFloorUnderAVeryLowLampHasNoAcne) {
  add(floor_quad(20));
  const render::LightId lamp = scene.add_light({});
  look({0, 4, 5}, {0, 0, 0});
  for (const float height : {0.02F, 0.1F, 0.5F}) {
    scene.set_light(lamp, point_light({0.3F, height, 0}, 10 / height, 12));
    expect_right_shadows(0);
    EXPECT_EQ(percent_different(picture(), unshadowed_picture(), 6), 0) << height;
  }
}

TEST_P(Shadows, TheShadowOfAFarLampWithAHugeRangeTouchesItsCrate) {
  add(floor_quad(500));
  add(crate());
  scene.add_light(point_light({-150, 120, 20}, 9e4F, 1e5F));
  look({2.5F, 2.5F, 3}, {0.5F, 0.2F, 0});
  expect_right_shadows();
  EXPECT_EQ(levels_at(picture(), pixel_of({0.52F, 0, 0})), vec3(0));
}

TEST_P(Shadows, ASmallBoxOnABigBoxHasNoBrightRim) {
  add(crate(4));
  add(crate(0.4F), compose({0, 4, 0}, about_y(0.3F)));
  const render::LightId sun = scene.add_light({});
  look({1.4F, 5.3F, 1.2F}, {0.2F, 4, 0});
  for (const float drop : {0.25F, 0.8F, 3.0F}) {
    scene.set_light(sun, sun_light({1, -drop, 0.4F}));
    expect_right_shadows();
    for (float along = -0.15F; along < 0.16F; along += 0.1F) {
      EXPECT_EQ(levels_at(picture(), pixel_of(vec3(0, 4, 0) + about_y(0.3F) * vec3(0.207F, 0, along))), vec3(0));
    }
  }
}

TEST_P(Shadows, NoLightEntersASealedRoomWithThinWalls) {
  constexpr float kWall = 0.02F;  // Two pixels, at the far corner.
  view.size = {1280, 720};
  add(floor_quad(20));
  add(box_mesh({{-2, 2.5F - kWall, -2}, {2, 2.5F, 2}}));
  for (int side = 0; side < 4; ++side) {
    add(box_mesh({{-2, 0, 2 - kWall}, {2, 2.5F, 2}}), compose(vec3(0), about_y(kPi / 2 * static_cast<float>(side))));
  }
  const render::LightId lamp = scene.add_light({});
  look({1.7F, 1.3F, 1.5F}, {-2, 1.2F, -2});
  view.camera.vertical_fov = 1.2F;
  for (float angle = 0; angle < 2 * kPi; angle += 0.37F) {
    scene.set_light(lamp, point_light(about_y(angle) * vec3(4, 1.9F + 1.7F * std::sin(3 * angle), 0), 40, 15));
    EXPECT_EQ(percent_brighter_than(picture(), 0), 0) << angle;
    EXPECT_GT(percent_brighter_than(unshadowed_picture(), 30), 5);
  }
}

TEST_P(Shadows, ARoomWhoseWallsHaveNoThicknessIsDarkButForItsCreases) {
  view.size = {1280, 720};
  const Box room{{-2, 0, -2}, {2, 2.5F, 2}};
  add(inside_out(box_mesh(room)));
  const render::LightId lamp = scene.add_light({});
  look({1.7F, 1.3F, 1.5F}, {-2, 1.2F, -2});
  const auto wall_at = [&](ivec2 pixel) {
    const auto [from, along] = view.camera.ray_through((vec2(pixel) + 0.5F) / vec2(view.size), view.aspect());
    const vec3 distances = glm::max((room.min - from) / along, (room.max - from) / along);
    return glm::equal(distances, vec3(min_component(distances)));
  };
  const auto is_in_crease = [&](ivec2 pixel) {
    constexpr int kReach = 3;  // Pixels.
    const auto is_crossed = [&](ivec2 step) { return wall_at(pixel - step) != wall_at(pixel + step); };
    return is_crossed({kReach, kReach}) || is_crossed({kReach, -kReach});
  };
  for (float angle = 0; angle < 2 * kPi; angle += 0.37F) {
    scene.set_light(lamp, point_light(about_y(angle) * vec3(4, 1.9F + 1.7F * std::sin(3 * angle), 0), 40, 15));
    const assets::Image image = picture();
    const auto leaks = [&](ivec2 pixel) { return levels_at(image, pixel).g > 0; };
    EXPECT_EQ(percent_where(view.size, [&](ivec2 pixel) { return leaks(pixel) && !is_in_crease(pixel); }), 0) << angle;
    EXPECT_LT(percent_where(view.size, leaks), 0.005 * percent_brighter_than(unshadowed_picture(), 0)) << angle;
  }
}

TEST_P(Shadows, TheFarSideOfAThinWallStaysDarkWithALampOneCentimetreFromIt) {
  add(floor_quad(6));
  add(box_mesh({{-0.005F, 0, -7}, {0.005F, 3, 7}}));
  scene.add_light(point_light({-0.015F, 1, 0}, 6, 9));
  look({4, 3, 2}, {0, 0.5F, 0});
  view.camera.vertical_fov = 0.6F;
  expect_right_shadows(90);
  EXPECT_EQ(percent_brighter_than(picture(), 0), 0);
  look({0, 8, 3}, {0, 0, 0});
  expect_right_shadows(30);
}

TEST_P(Shadows, APointLightInAnEmptyRoomShowsNoSeams) {
  add(inside_out(box_mesh({vec3(-3), vec3(3)})));
  const render::LightId lamp = scene.add_light({});
  for (const vec3 position : {vec3(0), vec3(0.7F, -1.1F, 0.4F)}) {
    scene.set_light(lamp, point_light(position, 8, 20));
    for (const vec3 target : {vec3(0, 0, -1), vec3(1, 1, 1), vec3(-1, -1, 0)}) {
      look(-target, target);
      view.camera.vertical_fov = 1.8F;
      expect_right_shadows(0);
      EXPECT_LT(percent_different(picture(), unshadowed_picture(), 3), 0.01);
    }
  }
}

TEST_P(Shadows, TheSunsPatternThroughAFenceStaysStillWhileTheCameraPansAndZooms) {
  add(floor_quad(60));
  add(wall_quad(3, 3), compose(vec3(0), about_y(0.4F)), grate(8));
  scene.add_light(sun_light({0.5F, -0.7F, 0.8F}));
  look_down_on({0, 0, 1}, 3.6F);  // Fifty pixels a metre.
  const assets::Image first = picture();
  for (const int pixels : {1, 7, 53}) {
    look_down_on({static_cast<float>(pixels) / 50, 0, 1}, 3.6F);
    const assets::Image panned = picture();
    const auto moved = [&](ivec2 pixel) {
      return std::abs(levels_at(panned, pixel).g - levels_at(first, pixel + ivec2(pixels, 0)).g) > 4;
    };
    EXPECT_LT(percent_where(view.size - ivec2(pixels, 0), moved), 0.02) << pixels;
  }
  for (const float distance : {3.0F, 4.5F, 8.0F, 15.0F}) {
    look(vec3(0.2F, 0.8F, 0.9F) * distance, {0.5F, 0, 1});
    expect_right_shadows();
  }
}

TEST_P(Shadows, MovingAnOrthographicCameraAlongItsAxisChangesNothing) {
  add(floor_quad(30));
  add(crate(), compose(vec3(0), about_y(0.5F)));
  scene.add_light(sun_light({1, -0.8F, 0.3F}, 1));
  scene.add_light(point_light({1.5F, 2, -2}, 6, 9));
  look_down_on(vec3(0), 3);
  const assets::Image near = picture();
  view.camera.position.y += 400;
  EXPECT_LT(percent_different(near, picture(), 8), 0.02);
  EXPECT_EQ(renderer.stats().shadow_faces_redrawn + renderer.stats().silhouettes_computed, 0U);
  expect_right_shadows();
}

TEST_P(Shadows, ASpotOfAnyWidthCastsWhatAPointLightDoes) {
  add(inside_out(box_mesh({{-5, 0, -5}, {5, 5, 5}})));
  for (int index = 0; index < 7; ++index) {
    add(crate(0.6F), compose(about_y(static_cast<float>(index)) * vec3(0, 0.4F * static_cast<float>(index), 2)));
  }
  const vec3 source(0.5F, 2, -0.5F);
  const vec3 target(0, 0, 3.4F);  // Just past the first crate's top edge.
  const render::LightId spot = scene.add_light({});
  for (const float degrees : {1.0F, 10.0F, 45.0F, 60.0F, 89.0F, 90.0F, 120.0F}) {
    SCOPED_TRACE(degrees);
    const vec3 aim = degrees < 5 ? vec3(-0.14F, 0, 3.5F) : target;
    scene.set_light(spot, spot_light(source, aim, 12, 20, glm::radians(degrees)));
    look({-4, 4.5F, 4.5F}, degrees < 20 ? aim : vec3(0));
    view.camera.vertical_fov = std::min(glm::radians(degrees) * 3, 1.3F);
    expect_right_shadows();
  }
}

TEST_P(Shadows, NegativeAndUnevenScalesLookLikeAMeshModelledThatWay) {
  add(floor_quad(10));
  scene.add_light(point_light({2, 3, 1}, 12, 12));
  look({1, 4, 5}, {0, 0.5F, 0});
  for (const vec3 scale : {vec3(-1, 1, 1), vec3(2.5F, 0.4F, 1), vec3(-0.5F, 2, -1.5F), vec3(-2, -0.5F, -1)}) {
    const mat4 transform =
        compose({0, 1, 0}, about_y(0.6F), scale) * compose({0, -0.3F, 0}, glm::angleAxis(0.5F, vec3(0, 0, 1)));
    const render::ObjectId scaled = add(crate(), transform);
    const assets::Image by_scale = picture();
    expect_right_shadows();
    scene.remove(scaled);

    assets::Mesh modelled = crate();
    for (vec3& position : modelled.positions) position = transform * vec4(position, 1);
    if (glm::determinant(transform) < 0) std::ranges::reverse(modelled.indices);
    assets::add_flat_normals(modelled);
    const render::ObjectId baked = add(modelled);
    EXPECT_LT(percent_different(by_scale, picture(), 8), 0.3);
    scene.remove(baked);
  }
}

TEST_P(Shadows, AOneSidedQuadCastsFromEitherSide) {
  add(floor_quad(10));
  add(wall_quad(1, 1.5F));
  const render::LightId lamp = scene.add_light({});
  look({3, 5, 3}, {0, 0, 0});
  for (const float side : {-2.0F, 2.0F}) {
    scene.set_light(lamp, point_light({0.3F, 2.5F, side}, 14, 12));
    expect_right_shadows(3);
  }
}

TEST_P(Shadows, ALampInsideAClosedMeshLightsNothingOutside) {
  add(floor_quad(10));
  add(crate(), compose({0, 1, 0}));
  scene.add_light(point_light({0, 1.5F, 0}, 10, 9));
  look({3, 4, 3}, {0, 0, 0});
  expect_right_shadows(99);
}

TEST_P(Shadows, AGrateCastsBarsAndHolesAndKeepsItsCoverageAsItShrinks) {
  add(floor_quad(300));
  add(floor_quad(2), compose({0, 3, 0}, about_y(0.3F)), grate(10));
  scene.add_light(sun_light({2, -1, 0}, 3));
  const vec3 middle(6, 0, 0);
  for (const float half_height : {2.5F, 10.0F, 60.0F}) {
    look_down_on(middle, half_height);
    expect_right_shadows(0.01);
    const assets::Image image = picture();
    const ivec2 first = pixel_of(middle - 1.55F);
    const ivec2 size = pixel_of(middle + 1.55F) - first;
    float light = 0;
    for (int index = 0; index < size.x * size.y; ++index)
      light += linear_at(image, first + ivec2(index % size.x, index / size.x)).g;
    const float open = linear_at(image, pixel_of(middle + vec3(3.5F, 0, 0))).g;
    EXPECT_NEAR(light / static_cast<float>(size.x * size.y) / open, 9.0F / 16, 0.06F) << half_height;
  }
}

TEST_P(Shadows, ACasterOffScreenKeepsItsShadowMoving) {
  add(floor_quad(30));
  const render::ObjectId caster = add(crate());
  const render::LightId light = scene.add_light({});
  look_down_on(vec3(0), 2);
  for (const Light& source : {sun_light({1, -0.4F, 0}), point_light({-20, 8, 0}, 1500, 40)}) {
    scene.set_light(light, source);
    for (const float z : {-1.0F, 0.0F, 0.8F}) {
      scene.set_transform(caster, compose({-10, 3.5F, z}));
      expect_right_shadows(3);
      EXPECT_EQ(renderer.stats().objects_in_view, 1U);
    }
  }
}

TEST_P(Shadows, ACameraFlownThroughAShadowSeesItTheRightWayRound) {
  add(floor_quad(40));
  add(crate(2));
  scene.add_light(point_light({-4, 3, 0}, 60, 25));
  scene.add_light(sun_light({0.3F, -0.5F, 1}, 1));
  for (const float z : {3.5F, 1.45F, 0.0F, -1.4F}) {
    look({2, 0.9F, z}, {4, 0, z - 3});
    expect_right_shadows();
  }
}

TEST_P(Shadows, ANearPlaneThatCutsAShadowInvertsNoPartOfThePicture) {
  view.size = {320, 180};
  add(floor_quad(40));
  add(wall_quad(1, 3));
  add(crate(), compose({0.5F, 0, 5}));
  const render::LightId light = scene.add_light({});
  for (const Light& source : {point_light({0, 3.5F, -6}, 150, 40), sun_light({0, -0.4F, 1})}) {
    scene.set_light(light, source);
    for (const Projection projection : {Projection::kPerspective, Projection::kOrthographic}) {
      for (const float x : {-2.0F, -1.2F, 0.0F, 1.0F}) {
        SCOPED_TRACE(x);
        look({x, 1.6F, 1.5F}, {x / 2, 0, 5});
        view.camera.projection = projection;
        view.camera.near_plane = 0.8F;
        view.camera.far_plane = projection == Projection::kPerspective ? kInfinity : 100;
        expect_right_shadows();
      }
    }
  }
}

assets::Mesh three_fins() {
  assets::Mesh fins;
  for (const float angle : {0.2F, 2.3F, 4.4F}) {
    const vec3 tip = about_y(angle) * vec3(0.8F, 0, 0);
    add_quad(fins, {vec3(0), tip, tip + vec3(0, 1.2F, 0), vec3(0, 1.2F, 0)});
  }
  return fins;
}

TEST_P(Shadows, OpenAndNonManifoldMeshesLeaveNoStreaks) {
  add(floor_quad(10));
  add(box_mesh({{-2, 0, -0.5F}, {-1, 1, 0.5F}}, 5), mat4(1), {.double_sided = true});
  add(three_fins(), compose({1.5F, 0, 0}), {.double_sided = true});
  scene.add_light(point_light({-0.4F, 2.5F, -1.5F}, 12, 12));
  look({0, 5, 4}, {0, 0, 0.5F});
  expect_right_shadows(5);
}

TEST_P(Shadows, ABoxWithAFaceMissingAndThreeFacesOnOneEdgeCastFromEverySide) {
  view.size = {400, 240};
  add(floor_quad(10));
  add(box_mesh({{-2, 0.3F, -0.5F}, {-1, 1.3F, 0.5F}}, 5));  // One-sided, so the eye sees out through its walls.
  add(three_fins(), compose({1.5F, 0, 0}, kNoRotation, {-1, 1, 1}));
  const render::LightId lamp = scene.add_light({});
  for (float angle = 0; angle < 2 * kPi; angle += 0.9F) {
    SCOPED_TRACE(angle);
    scene.set_light(lamp, point_light(about_y(angle) * vec3(3, 2 + std::sin(2 * angle), 0), 14, 12));
    look(about_y(-2 * angle) * vec3(0, 5, 4), vec3(0));
    expect_right_shadows(2);
  }
}

TEST_P(Shadows, FiveKilometresFromTheOriginLooksAsAtTheOrigin) {
  std::vector<assets::Image> pictures;
  for (const vec3 site : {vec3(0), vec3(4000, 64, -3000)}) {
    add(floor_quad(10), compose(site));
    add(crate(), compose(site, about_y(0.5F)));
    add(wall_quad(1, 1.5F), compose(site + vec3(2, 0, 0)), grate(4));
    const auto lamp = scene.add_light(point_light(site + vec3(1, 2, -2), 8, 9));
    const auto sun = scene.add_light(sun_light({-1, -0.9F, 0.5F}, 1));
    look(site + vec3(0, 4, 5), site);
    expect_right_shadows();
    pictures.push_back(picture());
    scene.remove(lamp);
    scene.remove(sun);
  }
  // The sun's texels fall differently there, which moves its edges by less than a pixel.
  EXPECT_LT(percent_different(pictures[0], pictures[1], 40), 0.5);
}

TEST_P(Shadows, AShadowLosesOnlyTheLightOfTheLampThatIsBlocked) {
  add(floor_quad(10));
  add(crate(), compose({-1.5F, 0, 0}));
  Light red = point_light({-4, 2, 0}, 20, 12);
  Light green = point_light({3, 2, 0}, 20, 12);
  red.color = {1, 0, 0};
  green.color = {0, 1, 0};
  scene.add_light(red);
  scene.add_light(green);
  look_down_on(vec3(0), 3);
  expect_right_shadows();
  const vec3 shadowed = levels_at(picture(), pixel_of(vec3(0)));
  const vec3 open = levels_at(unshadowed_picture(), pixel_of(vec3(0)));
  EXPECT_EQ(shadowed.r, 0);
  EXPECT_GT(open.r, 50);
  EXPECT_NEAR(shadowed.g, open.g, 1);
}

TEST_P(Shadows, AtLowQualityACoarseCasterNeitherSwallowsTheLampInItsBoxNorLosesItsShadow) {
  view.settings.quality = render::Quality::kLow;
  add(floor_quad(12));
  const render::ObjectId carrier = add(ball(1), compose({0, 1, 0}));
  add(ball(0.5F), compose({3, 0.5F, 1}));
  scene.add_light(point_light({0.7F, 1.7F, 0.7F}, 40, 12));
  look({0, 14, 8}, vec3(0));
  const ShadowScore found = score();
  EXPECT_GT(found.in_shadow, 10);
  EXPECT_LT(found.wrong(), 2);
  const render::MeshRecord& mesh = scene.meshes()[scene.objects()[carrier].mesh];
  const render::Caster caster =
      render::caster_for(scene, scene.objects()[carrier], point_light({0.7F, 1.7F, 0.7F}, 1, 1));
  EXPECT_GT(caster.clearance, 0.1F);
  EXPECT_LE(caster.clearance, std::sqrt(3 * 0.7F * 0.7F) - 0.99F);
  EXPECT_GT(mesh.caster.levels.size(), 2U);
}

TEST_P(Shadows, ASmoothBallDoesNotShadowItsOwnLitSide) {
  add(floor_quad(10));
  add(ball(1), compose({0, 1, 0}));
  scene.add_light(point_light({3, 3, 1}, 20, 12));
  look({0, 3, 5}, {-0.5F, 0.7F, 0});
  expect_right_shadows();
}

TEST_P(Shadows, ASimplifiedCasterDoesNotShadowTheHollowsOfItsOwnMesh) {
  assets::Mesh lumpy = ball(1);
  for (vec3& position : lumpy.positions) position *= 1 + 0.03F * std::sin(9 * position.x) * std::sin(9 * position.y);
  add(lumpy, compose({0, 1, 0}));
  scene.add_light(point_light({0, 3, 9}, 600, 10));  // Near the end of its range, casters are coarsest.
  look({0, 2, 7}, {0, 1, 0});
  view.settings.quality = render::Quality::kLow;
  EXPECT_LT(score().too_dark, 0.1);
}

TEST_P(Shadows, AMeshWoundAgainstItsNormalsDoesNotShadowItself) {
  assets::Mesh floor = floor_quad(10);
  std::ranges::reverse(floor.indices);
  add(floor);
  scene.add_light(point_light({1, 3, 0}, 20, 12));
  look({0, -4, 5}, vec3(0));
  EXPECT_GT(percent_brighter_than(picture(), 60), 20);
  // Volumes tell such a surface by its neighbours, which its outermost pixels lack.
  EXPECT_LE(percent_different(picture(), unshadowed_picture(), 6), uses_volumes() ? 0.3 : 0);
}

TEST_P(Shadows, LightsAndObjectsCanOptOutOfCasting) {
  add(floor_quad(10));
  add(crate());
  const render::ObjectId source = add(crate(), compose({0, -9, 0}));
  scene.add_object({scene.objects()[source].mesh, scene.objects()[source].material, compose({2, 0, 0}), true, false});
  Light fill = spot_light({-2, 3, -2}, vec3(0), 10, 12, 0.7F);
  fill.casts_shadow = false;
  scene.add_light(fill);
  scene.add_light(point_light({1, 2, 2}, 6, 12));
  look({0, 6, 3}, vec3(0));
  expect_right_shadows();
}

}  // namespace
}  // namespace scraplight::test
