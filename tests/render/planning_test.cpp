// Culling, face layout and atlas packing, with no device.
#include <gtest/gtest.h>

#include "render/meshes/pruner.h"
#include "render/meshes/welding.h"
#include "render/mipmaps.h"
#include "render/shadows/shadow_planner.h"
#include "render/studio.h"
#include "support/dice.h"

namespace scraplight::test {
namespace {

using namespace render;

/// Fails if a tile is outside the atlas, or overlaps one that was claimed before.
class Claims {
 public:
  explicit Claims(ivec2 atlas_size) : cells_(atlas_size / kSmallestTile), taken_(cells_.x * cells_.y) {}

  void set(ivec2 corner, int size, bool taken) {
    const int side = size / kSmallestTile;
    for (int index = 0; index < side * side; ++index) {
      const ivec2 cell = corner / kSmallestTile + ivec2(index % side, index / side);
      ASSERT_EQ(cell, glm::clamp(cell, ivec2(0), cells_ - 1));
      ASSERT_NE(taken_[cell.y * cells_.x + cell.x], taken);
      taken_[cell.y * cells_.x + cell.x] = taken;
    }
  }

 private:
  ivec2 cells_;
  std::vector<bool> taken_;
};

TEST(Scene, WhatFillsItAgainAfterItWasEmptiedIsStaticAtOnce) {
  Scene scene;
  const assets::Mesh triangle{
      .positions = {{0, 0, 0}, {0, 0, 1}, {1, 0, 0}}, .normals = {kUp, kUp, kUp}, .indices = {0, 1, 2}};
  const Object object{scene.add_mesh(std::make_shared<assets::Mesh>(triangle)), scene.add_material({})};
  const ObjectId first = scene.add_object(object);
  scene.end_frame();
  scene.remove(first);
  const size_t changes = scene.static_changes().size();
  EXPECT_FALSE(scene.objects()[scene.add_object(object)].mover);
  EXPECT_EQ(scene.static_changes().size(), changes + 1);
  scene.end_frame();
  EXPECT_TRUE(scene.objects()[scene.add_object(object)].mover);
}

TEST(TileAllocator, NeverOverlapsAndRejoinsWhatIsFreed) {
  Dice dice(1);
  TileAllocator tiles({3 * kLargestTile, 2 * kLargestTile});
  Claims claims(tiles.atlas_size());
  std::vector<std::pair<ivec2, int>> held;
  for (int step = 0; step < 3000 || !held.empty(); ++step) {
    const int size = kSmallestTile << dice.below(6);
    if (const auto corner = step < 3000 && dice.below(3) > 0 ? tiles.allocate(size) : std::nullopt) {
      claims.set(*corner, size, true);
      held.emplace_back(*corner, size);
    } else if (!held.empty()) {
      std::swap(held[dice.below(held.size())], held.back());
      claims.set(held.back().first, held.back().second, false);
      tiles.free(held.back().first, held.back().second);
      held.pop_back();
    }
  }
  for (int tile = 0; tile < 6; ++tile) EXPECT_TRUE(tiles.allocate(kLargestTile));
  EXPECT_FALSE(tiles.allocate(kSmallestTile));
}

TEST(CasterMesh, KnowsASolidFromAnOpenOrInsideOutMesh) {
  EXPECT_TRUE(make_caster_mesh(crate()).solid);
  EXPECT_EQ(make_caster_mesh(crate()).positions.size(), 8U);
  EXPECT_FALSE(make_caster_mesh(inside_out(crate())).solid);
  EXPECT_FALSE(make_caster_mesh(box_mesh({vec3(0), vec3(1)}, 5)).solid);
}

TEST(CasterMesh, CoarserLevelsStayNearTheSurface) {
  const CasterMesh caster = make_caster_mesh(ball(1));
  ASSERT_GT(caster.levels.size(), 2U);
  EXPECT_EQ(level_within(caster.levels, 0), 0U);
  for (const MeshLevel& level : caster.levels) {
    for (uint32_t first = level.first_index; first < level.first_index + level.index_count; first += 3) {
      const auto corner = [&](uint32_t index) { return caster.positions[caster.indices[first + index]]; };
      EXPECT_GT(glm::length(corner(0) + corner(1) + corner(2)) / 3, 0.99F - 2 * level.error);
    }
  }
}

/// Adds the other's triangles as a loose piece.
void add_piece(assets::Mesh& mesh, const assets::Mesh& piece) {
  for (const uint32_t index : piece.indices) mesh.indices.push_back(mesh.positions.size() + index);
  mesh.positions.insert(mesh.positions.end(), piece.positions.begin(), piece.positions.end());
}

TEST(Pruner, DropsPiecesOnlyOnceTheirReliefOrRadiusIsAllowed) {
  assets::Mesh mesh = crate(2);
  std::vector<size_t> corners;
  for (const Box& box : {Box{{-0.8F, 1.9F, -0.8F}, {0.8F, 2.05F, 0.8F}},  // A panel, 5 cm proud of the lid.
                         Box{{-0.5F, 2, -0.5F}, {0.5F, 2.09F, 0.5F}},     // Another on top of it.
                         Box::around({3, 0, 0}, vec3(0.1F)),              // A speck of radius 0.173, far off.
                         Box{{-0.01F, 1, -0.01F}, {0.01F, 4, 0.01F}}}) {  // An aerial.
    corners.push_back(mesh.positions.size());
    add_piece(mesh, box_mesh(box));
  }
  const WeldedMesh welded = weld(mesh);
  Pruner pruner(welded.positions, welded.indices);
  const auto kept_within = [&](float allowed) {
    EXPECT_LE(pruner.prune(allowed), allowed);
    std::string kept;
    for (const size_t corner : corners) kept += pruner.keeps(welded.remap[corner]) ? 'y' : 'n';
    return kept;
  };
  EXPECT_EQ(kept_within(0.03F), "yyyy");
  EXPECT_EQ(kept_within(0.1F), "nnyy");
  EXPECT_EQ(kept_within(0.2F), "nnny");
  EXPECT_TRUE(pruner.keeps(welded.remap[0]));
}

TEST(Pruner, ACloudOfSpecksKeepsItsBulk) {
  assets::Mesh mesh;
  for (int index = 0; index < 100; ++index) add_piece(mesh, box_mesh(Box::around(vec3(index, 0, 0), vec3(0.1F))));
  const WeldedMesh welded = weld(mesh);
  Pruner pruner(welded.positions, welded.indices);
  pruner.prune(1);
  const auto kept = std::ranges::count_if(welded.indices, [&](uint32_t vertex) { return pruner.keeps(vertex); });
  EXPECT_NEAR(kept, 75 * 36, 36);
}

TEST(Beam, FindsItsNearestRayAsASearchDoes) {
  Dice dice(7);
  for (int round = 0; round < 200; ++round) {
    const Beam beam{.lean = dice.within(1), .half_width = dice.between(0, 1)};
    const vec3 direction = glm::normalize(dice.within(1));
    float best = -1;
    for (int index = 0; index < 41 * 41; ++index) {
      const vec2 ray = beam.lean + beam.half_width * (vec2(index % 41, index / 41) / 20.0F - 1.0F);
      best = std::max(best, glm::dot(direction, glm::normalize(vec3(ray, 1))));
      ASSERT_GE(glm::normalize(vec3(ray, 1)).z, beam.least_depth() - 1e-6F);
    }
    EXPECT_GE(beam.cosine_to(direction), best - 1e-6F);
    EXPECT_LE(beam.cosine_to(direction), best + 1e-3F);
  }
}

TEST(Mipmaps, AverageLightAndIgnoreTheColourInHoles) {
  const auto stripes = texture({6, 3}, [](int x, int) { return glm::ivec4(x % 2 * 255); });
  const auto levels = make_mipmaps(*stripes.image, TextureContent::kColor);
  ASSERT_EQ(levels.size(), 3U);
  EXPECT_EQ(levels[1].size, ivec2(3, 1));
  EXPECT_NEAR(levels[2].rgba[0], 255 * std::sqrt(0.5), 1);
  EXPECT_NEAR(make_mipmaps(*stripes.image, TextureContent::kData)[2].rgba[0], 127.5, 1);
  EXPECT_NEAR(make_mipmaps(*stripes.image, TextureContent::kMaskedColor)[2].rgba[0], 255, 1);
}

class Planning : public testing::Test {
 protected:
  Planning() { scene.add_object({mesh, material, compose({0, -1, 0}, kNoRotation, {200, 1, 200})}); }

  ShadowWork plan() {
    ShadowWork work = planner.plan(scene, view, find_visible(scene, view));
    scene.end_frame();
    return work;
  }

  Scene scene;
  MeshId mesh = scene.add_mesh(std::make_shared<assets::Mesh>(crate()));
  MaterialId material = scene.add_material({});
  View view{.camera = {{0, 26, 17}, look_along({0, -26, -17})}};
  ShadowPlanner planner{16384};
};

TEST_F(Planning, LightsPastTheLimitOfAPictureAreLeftOut) {
  scene.add_object({mesh, material});
  const LightId first = scene.add_light({.position = {0, 3, 0}, .range = 5});
  for (size_t more = 0; more < kMostLightsInView; ++more) scene.add_light({.position = {1, 3, 0}, .range = 5});
  const Visibility visible = find_visible(scene, view);
  ASSERT_EQ(visible.lights.size(), kMostLightsInView);
  EXPECT_EQ(visible.lights.front().id, first);
}

TEST_F(Planning, RefusesBadInputAndKeepsWhatItHad) {
  const ObjectId object = scene.add_object({mesh, material});
  EXPECT_THROW(scene.set_transform(object, mat4(kInfinity)), Error);
  EXPECT_EQ(scene.objects()[object].transform, mat4(1));
  EXPECT_THROW(scene.add_light({.intensity = std::nanf("")}), Error);
  EXPECT_THROW(scene.add_mesh(std::make_shared<assets::Mesh>()), Error);
  EXPECT_THROW(scene.add_material({.roughness = kInfinity}), Error);
  EXPECT_THROW(scene.remove(mesh), Error);
  scene.remove(object);
  EXPECT_THROW(scene.set_visible(object, false), Error);
}

TEST_F(Planning, EveryLitPointInViewIsInExactlyOneFace) {
  Dice dice(2);
  scene.add_object({mesh, material, compose(vec3(0), kNoRotation, vec3(8))});
  const LightId id = scene.add_light({});
  int checked = 0;
  for (int round = 0; round < 150; ++round) {
    Light light{static_cast<LightKind>(round % 3), dice.within(9), dice.rotation(), vec3(1), 100, dice.between(5, 40)};
    light.outer_angle = dice.between(0.05F, 3);
    scene.set_light(id, light);
    const vec3 eye = dice.inside({-15, 1, -15}, {15, 20, 15});
    view.camera = {eye, look_along(dice.within(4) - eye), static_cast<Projection>(round % 2), 0.8F, 6, 0, 0.1F, 90};
    plan();
    for (int sample = 0; sample < 200; ++sample) {
      const Ray ray = view.camera.ray_through({dice.between(0, 1), dice.between(0, 1)}, view.aspect());
      const float distance = -ray.origin.y / ray.direction.y;
      const vec3 point = ray.origin + ray.direction * distance;
      if (distance < 1 || distance > 60 || light.illuminance_at(point).r == 0) continue;
      ASSERT_EQ(planner.shadows().size(), 1U);
      const auto holds = [&](const FaceLayout& face) {
        return may_overlap(face.beam.sides(), {point, point}) && face.lit.distance_to(point) < 1e-3F;
      };
      ASSERT_EQ(std::ranges::count_if(planner.shadows()[0].faces, holds), 1) << "round " << round;
      ++checked;
    }
  }
  EXPECT_GT(checked, 5000);
}

TEST_F(Planning, AMapFollowsItsSizeOnScreenAndHoldsAtAThreshold) {
  scene.add_light(point_light({0, 2, 0}, 10, 5));
  size_t last_texels = SIZE_MAX;
  int steps = 0;
  for (float distance = 12; distance < 400; distance *= 1.05F) {
    view.camera.position = -view.camera.forward() * distance;
    plan();
    const size_t texels = planner.texels_in_use();
    EXPECT_LE(texels, last_texels);
    steps += std::exchange(last_texels, texels) != texels ? 1 : 0;
    view.camera.position *= 0.96F;
    EXPECT_EQ(plan().faces_redrawn, 0U) << distance;
  }
  EXPECT_GE(steps, 4);
}

TEST_F(Planning, LampsAddedOneByOnePastTheAtlasAllKeepTheirMaps) {
  Dice dice(3);
  view.size = {640, 360};
  size_t texels_of_first = 0;
  int large_redraws = 0;
  for (size_t count = 1; count <= 2000; ++count) {
    scene.add_light(point_light(dice.inside({-12, 1, -7}, {12, 2, 7}), 5, 4));
    const ShadowWork work = plan();
    if (count == 1) texels_of_first = planner.texels_in_use();
    ASSERT_EQ(planner.shadows().size(), count);
    large_redraws += count > 50 && work.faces_redrawn > count * 2 ? 1 : 0;
  }
  EXPECT_LT(large_redraws, 5) << "maps shrink a few at a time";
  const ivec2 atlas = planner.atlas_size();
  EXPECT_GT(texels_of_first * 2000, size_t{10} * atlas.x * atlas.y);
  Claims claims(atlas);
  for (const LightShadow& shadow : planner.shadows()) {
    ASSERT_GE(shadow.faces.size(), 5U);
    for (size_t face = 0; face < shadow.faces.size(); ++face) {
      ASSERT_TRUE(shadow.maps[face].drawn);
      claims.set(shadow.maps[face].corner.value_or(ivec2(-kLargestTile)), shadow.faces[face].size, true);
    }
  }
}

TEST_F(Planning, TheAtlasGrowsOnceMapsCanShrinkNoFurther) {
  Dice dice(4);
  view.size = {320, 180};
  view.settings.quality = Quality::kLow;
  scene.add_light(point_light({0, 2, 0}, 5, 4));
  plan();
  const int by_budget = planner.atlas_size().x;
  for (int count = 1; count < 6000; ++count) scene.add_light(point_light(dice.inside({-12, 1, -7}, {12, 2, 7}), 5, 4));
  plan();
  EXPECT_GT(planner.atlas_size().x, by_budget);
  EXPECT_EQ(planner.shadows().size(), 6000U);
  EXPECT_LE(planner.texels_in_use(), static_cast<size_t>(planner.atlas_size().x) * planner.atlas_size().y);
  EXPECT_EQ(plan().faces_redrawn, 0U);
}

TEST_F(Planning, WhatHappensOutOfSightCostsNoDrawing) {
  const LightId lamp = scene.add_light(point_light({0, 2, 0}, 10, 5));
  scene.add_light(point_light({90, 2, 0}, 10, 5));
  const ObjectId far = scene.add_object({mesh, material, compose({91, 0, 0})});
  plan();
  scene.set_transform(far, compose({92, 0, 0}));
  Light flickered = scene.light(lamp);
  flickered.intensity = 7;
  flickered.color = {1, 0.5F, 0};
  scene.set_light(lamp, flickered);
  EXPECT_EQ(plan().faces_redrawn, 0U);
  EXPECT_EQ(planner.shadows().size(), 1U);
}

}  // namespace
}  // namespace scraplight::test
