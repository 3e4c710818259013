#include "assets/gltf_builder.h"
#include "assets/pose.h"

namespace scraplight::assets {
namespace {

using testing::ElementsAre, testing::HasSubstr;
using GltfScene = GltfTest;

std::string names_of(const Model& model) {
  std::string names;
  for (const Node& node : model.nodes) names += node.name;
  return names;
}

TEST_F(GltfScene, ParentsComeFirstAndTransformsCompose) {
  json_["nodes"] = R"([{"name": "c", "translation": [1, 0, 0]},
    {"name": "b", "children": [0], "rotation": [0, 0, 2, 2], "scale": [3, 3, 3]},
    {"name": "a", "children": [1], "matrix": [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 5, 1]}])"_json;
  json_["scenes"][0]["nodes"] = {2};
  const Model model = load();
  EXPECT_EQ(names_of(model), "abc");
  EXPECT_THAT(Pose(model).transform(2)[3], IsNear(vec4(0, 3, 5, 1)));
}

TEST_F(GltfScene, NodesNamedAsCollisionShapesAreNotDrawn) {
  json_["nodes"] = R"([{"name": "COL_Cylinder.001", "mesh": 0, "children": [1]}, {"name": "column", "mesh": 0},
    {"name": "col_box"}, {"name": "col_hull"}])"_json;
  json_["scenes"][0]["nodes"] = {0, 2, 3};
  const Model model = load();
  ASSERT_EQ(model.colliders.size(), 2);
  EXPECT_EQ(model.colliders[0].kind, ColliderKind::kCylinder);
  EXPECT_THAT(model.colliders[0].parts, ElementsAre(0));
  EXPECT_EQ(model.nodes[model.colliders[1].node].name, "col_box");
  for (const Node& node : model.nodes) EXPECT_EQ(node.parts.empty(), node.name != "column") << node.name;
  EXPECT_THAT(model.warnings, ElementsAre(HasSubstr("col_hull")));
}

TEST_F(GltfScene, ACollisionShapeKeepsAMeshThatWasMovedToANamelessChild) {
  json_["nodes"] = R"([{"name": "col_hull", "children": [1]}, {"mesh": 0, "scale": [2, 2, 2]}])"_json;
  const Model model = load();
  ASSERT_EQ(model.colliders.size(), 1);
  EXPECT_EQ(model.colliders[0].kind, ColliderKind::kHull);
  EXPECT_EQ(model.colliders[0].node, 1);
  EXPECT_THAT(model.colliders[0].parts, ElementsAre(0));
  for (const Node& node : model.nodes) EXPECT_TRUE(node.parts.empty());
  EXPECT_TRUE(model.warnings.empty());
}

TEST_F(GltfScene, TheSceneIsTheChosenOneOrTheFirstOrEverything) {
  json_["nodes"] = R"([{"name": "a"}, {"name": "b"}, {"name": "c"}])"_json;
  json_["scenes"] = R"([{"nodes": [0]}, {"nodes": [1]}])"_json;
  json_["scene"] = 1;
  EXPECT_EQ(names_of(load()), "b");
  json_.erase("scene");
  EXPECT_EQ(names_of(load()), "a");
  json_.erase("scenes");
  EXPECT_EQ(names_of(load()), "abc");
  EXPECT_EQ(names_of(load(R"({"asset": {"version": "2.0"}})")), "");
}

TEST_F(GltfScene, ThousandsOfNodesKeepTheirOrder) {
  json_.erase("scene");
  json_.erase("scenes");
  for (const int count : {2047, 2048, 2049}) {
    std::string names;
    for (int index = 0; index < count; ++index) {
      json_["nodes"][index] = {{"name", std::to_string(index)}};
      names += std::to_string(index);
    }
    EXPECT_EQ(names_of(load()), names);
  }
}

TEST_F(GltfScene, HarmlessSloppinessIsAccepted) {
  json_["nodes"] = R"([{"name": "a", "mesh": 0.0, "camera": -1, "skin": null, "rotation": [0, 0, 0, 0],
    "children": [1, 1], "extras": {"mesh": "x", "deep": [[{}]]}, "custom": 3}, {"name": "b", "children": []}])"_json;
  json_["scenes"][0]["nodes"] = {1, 0, 0};
  primitive()["indices"] = add_indices({0, 1, 2, 0});
  json_["bufferViews"][1]["byteStride"] = 2;
  const Model model = load();
  EXPECT_EQ(names_of(model), "ab");
  EXPECT_EQ(model.nodes[0].rest_matrix(), mat4(1));
  EXPECT_THAT(model.parts.at(0).mesh->indices, ElementsAre(0, 1, 2));
}

TEST_F(GltfScene, Cameras) {
  node()["camera"] = 0;
  const auto load_camera = [this] { return load().nodes.at(0).camera.value_or(Camera()); };
  json_["cameras"] = R"([{"type": "perspective", "perspective": {"yfov": 0.5, "znear": 0.25, "aspectRatio": 2}}])"_json;
  Camera camera = load_camera();
  EXPECT_EQ(vec4(camera.vertical_fov, camera.near_plane, camera.far_plane, camera.min_aspect),
            vec4(0.5, 0.25, kInfinity, 2));
  json_["cameras"] =
      R"([{"type": "orthographic", "orthographic": {"xmag": 6, "ymag": 2, "znear": 0, "zfar": 9}}])"_json;
  camera = load_camera();
  EXPECT_EQ(camera.projection, Projection::kOrthographic);
  EXPECT_EQ(vec4(camera.half_height, camera.near_plane, camera.far_plane, camera.min_aspect), vec4(2, 0, 9, 3));
}

TEST_F(GltfScene, Lights) {
  json_["extensions"]["KHR_lights_punctual"]["lights"] = R"([{"type": "directional", "intensity": 3},
    {"type": "point", "color": [1, 0.5, 0], "range": 7},
    {"type": "spot", "spot": {"innerConeAngle": 0.25, "outerConeAngle": 0.5}}, {"type": "spot", "spot": {}}])"_json;
  const std::vector<Light> expected{{.kind = LightKind::kDirectional, .intensity = 3},
                                    {.color = {1, 0.5, 0}, .range = 7},
                                    {.kind = LightKind::kSpot, .inner_angle = 0.25, .outer_angle = 0.5},
                                    {.kind = LightKind::kSpot}};
  for (size_t light = 0; light < expected.size(); ++light) {
    node()["extensions"]["KHR_lights_punctual"]["light"] = light;
    EXPECT_EQ(load().nodes.at(0).light, expected[light]) << light;
  }
}

TEST_F(GltfScene, Instances) {
  Json& instancing = node()["extensions"]["EXT_mesh_gpu_instancing"]["attributes"];
  instancing = {{"TRANSLATION", add_floats({1, 2, 3, 4, 5, 6}, "VEC3")},
                {"ROTATION", add_accessor(bytes_of<int8_t>({0, 0, 0, 127, 0, 0, 90, 90}), kByte, "VEC4", 2)}};
  json_["accessors"][2]["normalized"] = true;
  EXPECT_EQ(load().nodes[0].instances.at(0), compose({1, 2, 3}));
  instancing["SCALE"] = add_floats({1, 1, 1, 2, 1, 1}, "VEC3");
  EXPECT_THAT(load().nodes[0].instances.at(1) * vec4(1, 0, 0, 1), IsNear(vec4(4, 7, 6, 1)));
  instancing["SCALE"] = 0;
  EXPECT_THAT(fault(), HasSubstr("nodes[0]: instance attribute"));
}

TEST_F(GltfScene, AnimationsBecomeTracks) {
  animate(0, "translation", "STEP", {0, 1}, {0, 0, 0, 1, 2, 3});
  animate(0, "rotation", "LINEAR", {2}, {0, 2, 0, 0});
  animate(0, "scale", "CUBICSPLINE", {3}, {0, 0, 0, 4, 4, 4, 0, 0, 0});
  const Model model = load();
  using testing::Field;
  ASSERT_THAT(model.animations, ElementsAre(Field(&Animation::duration, 1), Field(&Animation::duration, 2),
                                            Field(&Animation::duration, 3)));
  EXPECT_EQ(model.animations[0].tracks.at(0).interpolation, Interpolation::kStep);
  EXPECT_EQ(model.animations[1].tracks.at(0).interpolation, Interpolation::kLinear);
  Pose pose(model);
  pose.seek(1);
  EXPECT_THAT(pose.transform(0) * vec4(1, 0, 0, 1), IsNear(vec4(-3, 2, 3, 1)));
}

TEST_F(GltfScene, ChannelsThatMoveNothingShownAreSkipped) {
  json_["nodes"][1] = Json::object();
  animate(1, "scale", "LINEAR", {0}, {1, 1, 1});
  animate(0, "weights", "LINEAR", {0}, {1, 1, 1});
  animate(0, "pointer", "LINEAR", {0}, {1, 1, 1});
  json_["animations"][2]["channels"][0]["target"].erase("node");
  json_["extensionsUsed"] = {"KHR_animation_pointer"};
  const Model model = load();
  EXPECT_TRUE(model.animations.empty());
  EXPECT_THAT(model.warnings, ElementsAre(HasSubstr("KHR_animation_pointer"), HasSubstr("weights")));
}

TEST_F(GltfScene, AnAnimatedMatrixKeepsItsOtherParts) {
  node()["matrix"] = {0, -2, 0, 0, -3, 0, 0, 0, 0, 0, 4, 0, 9, 9, 9, 1};
  animate(0, "translation", "LINEAR", {0}, {1, 1, 1});
  const Model model = load();
  Pose pose(model);
  pose.seek(0);
  EXPECT_THAT(pose.transform(0) * vec4(1), IsNear(vec4(-2, -1, 5, 1)));
}

}  // namespace
}  // namespace scraplight::assets
