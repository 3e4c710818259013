// One deformation serves the scene and the light query.
#include <gtest/gtest.h>

#include "assets/rig.h"
#include "stage/placed_model.h"
#include "support/shapes.h"
#include "world/lighting/light_field.h"
#include "world/models.h"

namespace scraplight::stage {
namespace {

/// A square roof from x = -1 to 1. A joint pulls its right edge out to 5 in a second, and holds it there for another.
std::shared_ptr<const assets::Model> awning() {
  assets::Model model = test::model_of({test::floor_quad(1)});
  const assets::Mesh& mesh = *model.parts[0].mesh;
  assets::Rig rig{.positions = mesh.positions, .normals = mesh.normals, .influence_starts = {0, 1, 2, 3, 4}};
  for (const vec3 position : mesh.positions) rig.influences.push_back({position.x > 0 ? 1U : 0U});
  rig.welds = assets::find_welds(rig);
  model.parts[0].rig = std::make_shared<assets::Rig>(std::move(rig));
  model.nodes[0].skin = 0;
  model.nodes.emplace_back();
  model.skins = {{{.node = -1}, {.node = 1}}};
  model.animations = {{"unroll", {{.node = 1, .times = {0, 1}, .values = {vec4(0), vec4(4, 0, 0, 0)}}}, 2}};
  return test::shared(std::move(model));
}

TEST(Deformation, EachCopyHasItsOwnShapeAndAHeldOneCostsNothing) {
  render::Scene scene;
  const auto loaded = std::make_shared<LoadedModel>(scene, awning());
  {
    PlacedModel first(loaded);
    const PlacedModel second(loaded, compose({10, 0, 0}));
    const auto object = [&](size_t index) { return scene.objects()[scene.objects().ids().at(index)]; };
    first.seek(0.5F);
    EXPECT_EQ(object(0).bounds.max.x, 3);
    EXPECT_EQ(object(1).bounds.max.x, 11);
    first.for_each_part([](const assets::Part& part, const mat4&) { EXPECT_EQ(part.mesh->bounds().max.x, 3); });
    first.seek(1.2F);
    const std::pair held(object(0).stamp, scene.asset_revision());
    first.seek(1.7F);
    EXPECT_EQ(std::pair(object(0).stamp, scene.asset_revision()), held);
  }
  EXPECT_EQ(scene.meshes().size(), 1);
}

TEST(Deformation, TheLightQueryFollows) {
  world::LightField field;
  field.set_light(0, {.kind = LightKind::kDirectional, .rotation = look_along({0, -1, 0})});
  const auto model = awning();
  const world::CasterId first = field.add_caster(model, compose({0, 2, 0}));
  field.add_caster(model, compose({10, 2, 0}));
  const auto is_lit = [&](float x) { return !field.sample({{x, 0, 0}}).lights.empty(); };
  for (const auto& [seconds, edge] : {std::pair(0.0F, 1.0F), {0.5F, 3}, {1.5F, 5}, {0.25F, 2}}) {
    field.seek(first, seconds);
    EXPECT_FALSE(is_lit(edge - 0.05F)) << seconds;
    EXPECT_TRUE(is_lit(edge + 0.05F)) << seconds;
    EXPECT_FALSE(is_lit(10.95F));
    EXPECT_TRUE(is_lit(11.05F));
  }
  field.move(first, compose({1, 2, 0}));
  EXPECT_FALSE(is_lit(2.95F));
  field.remove(first);
  EXPECT_TRUE(is_lit(2.95F));
}

TEST(Deformation, PartsThatShrinkToAPointHideNothing) {
  assets::Model model = *awning();
  model.parts.push_back(model.parts[0]);
  model.nodes[0].parts = {0, 1};
  model.skins = {{{.node = 1}, {.node = 1}}};
  model.animations[0].tracks = {
      {.node = 1, .property = assets::Property::kScale, .times = {0, 1}, .values = {vec4(1), vec4(0)}}};
  world::LightField field;
  field.set_light(0, {.kind = LightKind::kDirectional, .rotation = look_along({0, -1, 0})});
  const world::CasterId caster = field.add_caster(test::shared(std::move(model)), compose({0, 2, 0}));
  EXPECT_TRUE(field.sample({vec3(0)}).lights.empty());
  field.seek(caster, 1.5F);
  EXPECT_FALSE(field.sample({vec3(0)}).lights.empty());
}

}  // namespace
}  // namespace scraplight::stage
