#include <cmath>

#include "assets/gltf_builder.h"

namespace scraplight::assets {
namespace {

using testing::HasSubstr;
using GltfFault = GltfTest;

struct Edit {
  const char* pointer;
  const char* value;
  const char* message;
};

TEST_F(GltfFault, EachBadValueGivesItsPlaceAndCause) {
  json_["cameras"] = R"([{"type": "perspective", "perspective": {"yfov": 1, "znear": 1}}])"_json;
  json_["extensions"]["KHR_lights_punctual"]["lights"] = R"([{"type": "spot", "spot": {}}])"_json;
  node().update(R"({"camera": 0, "extensions": {"KHR_lights_punctual": {"light": 0}}})"_json);
  animate(0, "scale", "LINEAR", {0, 1, 2}, std::vector<float>(9, 1));
  const std::vector<Edit> edits{
      {"/extensionsRequired", R"(["KHR_texture_basisu"])", "requires the extension \"KHR_texture_basisu\""},
      {"/asset/minVersion", R"("2.1")", "needs glTF \"2.1\""},
      {"/scene", "1", "scene: 1 is out of range: the file has 1 scenes"},
      {"/nodes", "{}", "nodes: must be a list, not an object"},
      {"/nodes/0", "null", "nodes[0]: must be an object, not null"},
      {"/nodes/0/mesh", "7", "nodes[0].mesh: 7 is out of range: the file has 1 meshes"},
      {"/nodes/0/mesh", R"("0")", "nodes[0].mesh: must be a whole number, not a string"},
      {"/nodes/0/mesh", "0.5", "nodes[0].mesh: must be a whole number"},
      {"/nodes/0/mesh", "4294967296", "nodes[0].mesh: must be a whole number"},
      {"/nodes/0/skin", "0", "the file has 0 skins"},
      {"/nodes/0/children", "[-1]", "nodes[0].children[0]: must be a whole number"},
      {"/nodes/0/children", "[0]", "nodes[0]: is its own ancestor"},
      {"/nodes", R"([{}, {"children": [2]}, {"children": [1, 0]}])", "is its own ancestor"},
      {"/nodes", R"([{"children": [2]}, {"children": [2]}, {}])", "nodes[2]: has two parents, nodes[0] and nodes[1]"},
      {"/nodes/1", R"({"children": [0]})", "scenes[0]: nodes[0] is not a root"},
      {"/nodes/0/scale", "[1, 1]", "nodes[0].scale: has 2 numbers instead of 3"},
      {"/nodes/0/scale", "[1, null, 1]", "nodes[0].scale[1]: must be a number, not null"},
      {"/nodes/0/scale", "[1, 1, 1e39]", "nodes[0].scale[2]: 1e+39 is too large"},
      {"/nodes", R"([{"scale": [1e30, 1, 1], "children": [1]}, {"scale": [1e30, 1, 1]}])",
       "nodes[1]: its place or size"},
      {"/nodes/0/matrix", "[1, 0, 0, 5, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1]", "by columns"},
      {"/nodes/0/extensions/KHR_lights_punctual/light", "1", "light: 1 is out of range: the file has 1 lights"},
      {"/meshes/0/primitives/0", "{}", "meshes[0].primitives[0].attributes: is missing"},
      {"/meshes/0/primitives/0/mode", "7", "mode: \"7\" is not one of 0 1 2 3 4 5 6"},
      {"/meshes/0/primitives/0/material", "0", "the file has 0 materials"},
      {"/meshes/0/primitives/0/indices", "1", "accessors[1]: indices cannot be floats"},
      {"/meshes/0/primitives/0/attributes/NORMAL", "9", "attributes.NORMAL: 9 is out of range"},
      {"/meshes/0/primitives/0/attributes/NORMAL", "1", "NORMAL: accessors[1]: its type must be VEC3"},
      {"/accessors/0/count", "4", "accessors[0]: needs 48 bytes of bufferViews[0], which has 36"},
      {"/accessors/0/byteOffset", "2147483647", "accessors[0]: needs 2147483683 bytes"},
      {"/accessors/0/componentType", "5130", "accessors[0].componentType: \"5130\" is not one of"},
      {"/accessors/0", R"({"count": 2000000000, "type": "VEC3", "componentType": 5126})", "the model unpacks to over"},
      {"/bufferViews/0/byteOffset", "1000", "bufferViews[0]: ends at byte 1036 of a buffer of 84"},
      {"/bufferViews/0/byteStride", "8", "elements of 12 bytes overlap at stride 8"},
      {"/buffers/0/byteLength", "2000000000", "buffers[0]: the data is cut short"},
      {"/materials", R"([{"alphaMode": "blend"}])", "\"blend\" is not one of OPAQUE MASK BLEND"},
      {"/cameras/0/type", R"("orthographic")", "cameras[0].orthographic: is missing"},
      {"/cameras/0/perspective/yfov", "60", "cameras[0]: yfov is 60, and must be radians"},
      {"/cameras/0/perspective/zfar", "0.5", "cameras[0]: zfar, 0.5, is not beyond znear, 1"},
      {"/extensions/KHR_lights_punctual/lights/0/intensity", "-2", "lights[0]: the intensity, -2, is negative"},
      {"/extensions/KHR_lights_punctual/lights/0/spot/outerConeAngle", "45", "outerConeAngle is 45"},
      {"/animations/0/channels/0/sampler", "1", "animations[0]: samplers[1]: is out of range"},
      {"/animations/0/samplers/0/interpolation", R"("CUBICSPLINE")", "has 3 values, and its 3 keys need 9"},
      {"/accessors/1/count", "0", "samplers[0]: has no keys"},
  };
  const Json sound = json_;
  for (const Edit& edit : edits) {
    json_ = sound;
    json_[Json::json_pointer(edit.pointer)] = Json::parse(edit.value);
    EXPECT_THAT(fault(), HasSubstr(edit.message)) << edit.pointer << " = " << edit.value;
  }
}

TEST_F(GltfFault, BadVertices) {
  attributes()["NORMAL"] = add_floats({0, 0, 1}, "VEC3");
  EXPECT_EQ(fault(), "nodes[0]: meshes[0].primitives[0]: NORMAL: has 1 elements for 3 vertices");
  for (const float bad : {NAN, INFINITY}) {
    attributes()["NORMAL"] = add_floats({0, 0, 1, 0, bad, 1, 0, 0, 1}, "VEC3");
    EXPECT_THAT(fault(), HasSubstr("element 1 is not a finite number"));
  }
  primitive()["indices"] = add_indices({0, 1, 3});
  EXPECT_THAT(fault(), HasSubstr("index 3 is out of range: there are 3 vertices"));
}

TEST_F(GltfFault, BadSparseIndices) {
  Json& sparse = json_["accessors"][0]["sparse"] = {{"count", 2}, {"values", {{"bufferView", 0}}}};
  sparse["indices"] = {{"bufferView", add_view("\1\3")}, {"componentType", kUnsignedByte}};
  EXPECT_THAT(fault(), HasSubstr("sparse index 3 is out of range"));
  sparse["indices"]["bufferView"] = add_view("\2\1");
  EXPECT_THAT(fault(), HasSubstr("sparse indices do not rise"));
  sparse["count"] = 3;
  EXPECT_THAT(fault(), HasSubstr("needs 3 bytes of bufferViews[2], which has 2"));
}

TEST_F(GltfFault, FallingKeyTimes) {
  animate(0, "scale", "LINEAR", {0, 2, 1}, std::vector<float>(9, 1));
  EXPECT_EQ(fault(), "animations[0]: samplers[0]: key times fall from 2 to 1 at key 2");
}

TEST_F(GltfFault, NodesNestUpToTheLimit) {
  constexpr int kLimit = 1000;
  for (int parent = 0; parent < kLimit; ++parent) json_["nodes"][parent]["children"] = {parent + 1};
  json_["nodes"][kLimit] = Json::object();
  EXPECT_EQ(fault(), "nodes[1000]: nodes nest over 1000 deep, the limit");
  json_["nodes"][kLimit - 1].erase("children");
  EXPECT_EQ(load().nodes.size(), kLimit);
}

TEST_F(GltfFault, InstanceExplosions) {
  json_["accessors"][1] = {{"count", 1'500'000}, {"type", "VEC3"}, {"componentType", kFloat}};
  node()["extensions"]["EXT_mesh_gpu_instancing"]["attributes"]["TRANSLATION"] = 1;
  json_["meshes"][0]["primitives"][1] = Json(primitive());
  EXPECT_EQ(fault(), "nodes[0]: the scene places over 2000000 meshes, the limit");

  json_["meshes"][0]["primitives"].erase(1);
  std::vector<uint16_t> corners(3000);
  for (size_t corner = 0; corner < corners.size(); ++corner) corners[corner] = corner % 3;
  primitive()["indices"] = add_indices(corners);
  EXPECT_EQ(fault(), "nodes[0]: the scene has over 1000000000 triangles, the limit");
}

}  // namespace
}  // namespace scraplight::assets
