#include "fuzz/targets/sampler_model.h"

#include <draco/compression/encode.h>
#include <draco/mesh/triangle_soup_mesh_builder.h>
#include <meshoptimizer.h>

#include <cmath>

#include "assets/gltf_builder.h"
#include "assets/rig.h"
#include "fuzz/targets/target.h"

namespace scraplight::fuzz {
namespace {

using namespace assets;

/// For floats, and glm's vectors and matrices.
template <class Item>
bool all_finite(const std::vector<Item>& items) {
  constexpr size_t kFloats = sizeof(Item) / sizeof(vec2::value_type);
  const std::span numbers(reinterpret_cast<const float*>(items.data()), items.size() * kFloats);
  return std::ranges::all_of(numbers, [](float number) { return std::isfinite(number); });
}

void check_part(const Mesh& mesh, const Material& material) {
  const size_t count = mesh.positions.size();
  const auto fits = [&](const auto& values) {
    return (values.empty() || values.size() == count) && all_finite(values);
  };
  const auto is_unit = [](vec3 direction) { return std::abs(glm::length(direction) - 1) < 1e-3F; };
  require(!mesh.indices.empty() && mesh.indices.size() % 3 == 0, "whole triangles");
  require(std::ranges::max(mesh.indices) < count, "indices in range");
  require(fits(mesh.positions) && fits(mesh.tangents) && fits(mesh.uv0) && fits(mesh.uv1) && fits(mesh.colors),
          "attributes");
  require(mesh.normals.size() == count && std::ranges::all_of(mesh.normals, is_unit), "unit normals");
  require(std::ranges::all_of(mesh.tangents, is_unit), "unit tangents");
  require(!material.normal_map.image || !mesh.tangents.empty(), "tangents under a normal map");
  for (const Texture* map : {&material.color_map, &material.normal_map, &material.emission_map}) {
    if (!map->image) continue;
    require(std::ssize(map->image->rgba) == 4 * map->image->size.x * map->image->size.y, "pixels");
    require(!(map->uv_set == 0 ? mesh.uv0 : mesh.uv1).empty(), "UVs under a map");
  }
}

class ModelMaker : public GltfTest {
 public:
  using GltfTest::glb;

 private:
  void TestBody() override {}  // Only the builder is wanted.
};

class Sampler : public ModelMaker {
 public:
  Sampler() {
    json_.update(R"({
      "scenes": [{"nodes": [0, 3]}],
      "nodes": [{"mesh": 0, "children": [1, 2], "rotation": [0, 0, 0, 1], "scale": [1, 2, 3], "weights": [0.5]},
                {"camera": 0, "translation": [1, 2, 3], "extensions": {"KHR_lights_punctual": {"light": 0}}},
                {"mesh": 0, "skin": 0, "camera": 1},
                {"mesh": 0, "matrix": [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1],
                 "extensions": {"EXT_mesh_gpu_instancing": {"attributes": {"TRANSLATION": 0, "SCALE": 0}}}}],
      "skins": [{"joints": [0, 1]}],
      "cameras": [{"type": "perspective", "perspective": {"yfov": 1, "znear": 0.1, "zfar": 9}},
                  {"type": "orthographic", "orthographic": {"xmag": 1, "ymag": 1, "znear": 0, "zfar": 9}}],
      "extensions": {"KHR_lights_punctual": {"lights": [{"type": "spot", "range": 4, "spot": {"outerConeAngle": 1}}]}},
      "materials": [{"alphaMode": "BLEND", "emissiveFactor": [1, 1, 1],
        "pbrMetallicRoughness": {"baseColorTexture": {"index": 0, "texCoord": 0}},
        "normalTexture": {"index": 1, "extensions": {"KHR_texture_transform": {"scale": [2, 2], "rotation": 1}}}}]
    })"_json);
    add_texture(png());
    add_texture(png({128, 128, 255, 255, 0, 0, 0, 0}));
    json_["skins"][0]["inverseBindMatrices"] = add_accessor(bytes_of<mat4>({mat4(1), mat4(1)}), kFloat, "MAT4", 2);
    attributes()["TEXCOORD_0"] = add_floats({0, 1, 1, 1, 0, 0}, "VEC2");
    attributes()["JOINTS_0"] = add_accessor(std::string(12, '\1'), kUnsignedByte, "VEC4", 3);
    const int quarters = add_floats(std::vector<float>(12, 0.25), "VEC4");
    attributes().update({{"WEIGHTS_0", quarters}, {"COLOR_0", quarters}});
    primitive().update({{"indices", add_indices({0, 1, 2})}, {"material", 0}, {"mode", 4}});
    primitive()["targets"][0] = {{"POSITION", 0}};
    Json second = primitive();
    second["attributes"].update({{"NORMAL", 0}, {"TANGENT", quarters}});
    json_["meshes"][0]["primitives"].push_back(second);
    json_["bufferViews"][0]["byteStride"] = 12;
    json_["accessors"][0]["sparse"] = {{"count", 1},
                                       {"indices", {{"bufferView", add_view("\1")}, {"componentType", kUnsignedByte}}},
                                       {"values", {{"bufferView", 0}, {"byteOffset", 4}}}};
    animate(3, "rotation", "LINEAR", {0, 1}, {0, 0, 0, 1, 0, 1, 0, 0});
    animate(1, "translation", "CUBICSPLINE", {0, 1}, std::vector<float>(18, 1));
    animate(2, "weights", "LINEAR", {0, 1}, {0, 0, 0});
    json_["animations"][2]["samplers"][0]["output"] = add_floats({0, 1}, "SCALAR");
  }
};

class PackedTriangles : public ModelMaker {
 public:
  PackedTriangles() {
    add_draco_triangle();
    std::vector<uint8_t> packed(meshopt_encodeVertexBufferBound(kCorners.size(), sizeof(vec3)));
    packed.resize(meshopt_encodeVertexBuffer(packed.data(), packed.size(), kCorners.data(), 3, sizeof(vec3)));
    pack_view(0, packed, {{"mode", "ATTRIBUTES"}, {"byteStride", sizeof(vec3)}, {"filter", "NONE"}});

    constexpr std::array<uint32_t, 3> kIndices{0, 1, 2};
    packed.resize(meshopt_encodeIndexBufferBound(3, 3));
    packed.resize(meshopt_encodeIndexBuffer(packed.data(), packed.size(), kIndices.data(), 3));
    primitive()["indices"] = add_indices({0, 1, 2});
    pack_view(json_["bufferViews"].size() - 1, packed, {{"mode", "TRIANGLES"}, {"byteStride", sizeof(uint16_t)}});
    json_["extensionsUsed"] = {"EXT_meshopt_compression", "KHR_draco_mesh_compression"};
    json_["extensionsRequired"] = json_["extensionsUsed"];
  }

 private:
  static constexpr std::array kCorners{vec3(0), vec3(1, 0, 0), vec3(0, 1, 0)};

  void pack_view(size_t view, const std::vector<uint8_t>& packed, Json extension) {
    const int holder = add_view(bytes_of(packed));
    extension.update(json_["bufferViews"][holder]);
    extension["count"] = 3;
    json_["bufferViews"][view]["extensions"]["EXT_meshopt_compression"] = extension;
  }

  void add_draco_triangle() {
    draco::TriangleSoupMeshBuilder soup;
    soup.Start(1);
    const int id = soup.AddAttribute(draco::GeometryAttribute::POSITION, 3, draco::DT_FLOAT32);
    soup.SetAttributeValuesForFace(id, draco::FaceIndex(0), kCorners.data(), &kCorners[1], &kCorners[2]);
    draco::EncoderBuffer packed;
    require(draco::Encoder().EncodeMeshToBuffer(*soup.Finalize(), &packed).ok(), "Draco packs a triangle");
    Json triangle{{"attributes", {{"POSITION", json_["accessors"].size()}}},
                  {"indices", json_["accessors"].size() + 1}};
    json_["accessors"].push_back({{"componentType", kFloat}, {"type", "VEC3"}, {"count", 3}});
    json_["accessors"].push_back({{"componentType", kUnsignedShort}, {"type", "SCALAR"}, {"count", 3}});
    triangle["extensions"]["KHR_draco_mesh_compression"] = {{"bufferView", add_view({packed.data(), packed.size()})},
                                                            {"attributes", {{"POSITION", id}}}};
    json_["meshes"][0]["primitives"].push_back(triangle);
  }
};

}  // namespace

std::string sampler_model() { return Sampler().glb(); }
std::string packed_model() { return PackedTriangles().glb(); }

void check_model(const Model& model) {
  for (const Part& part : model.parts) check_part(*part.mesh, model.materials.at(part.material));
  for (const Animation& animation : model.animations) {
    for (const Track& track : animation.tracks) {
      const size_t per_key = track.interpolation == Interpolation::kCubicSpline ? 3 : 1;
      require(!model.nodes.at(track.node).matrix, "no animated matrix");
      require(!track.times.empty() && std::ranges::is_sorted(track.times), "rising times");
      require(track.values.size() == track.times.size() * per_key && all_finite(track.values), "key values");
    }
  }
  for (int index = 0; index < std::ssize(model.nodes); ++index) {
    const Node& node = model.nodes[index];
    require(node.parent < index, "parents first");
    require(all_finite(node.instances) && all_finite<mat4>({node.rest_matrix()}), "finite transforms");
    require(node.parts.empty() || std::ranges::max(node.parts) < model.parts.size(), "parts in range");
  }
  Pose pose(model);
  pose.seek(0.5F);
  for (const uint32_t node : pose.deforming_nodes()) {
    for (const uint32_t index : model.nodes[node].parts) {
      const Part& part = model.parts[index];
      check_part(*deformed(part, pose.deformation(node)), model.materials[part.material]);
    }
  }
}

}  // namespace scraplight::fuzz
