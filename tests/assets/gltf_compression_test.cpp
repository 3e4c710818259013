// Meshes are packed by Draco's and meshoptimizer's own encoders, and must come back as they went in.
#include <draco/compression/encode.h>
#include <draco/mesh/triangle_soup_mesh_builder.h>
#include <meshoptimizer.h>

#include <cstdlib>

#include "assets/gltf_builder.h"
#include "assets/pose.h"
#include "assets/rig.h"
#include "core/error.h"
#include "core/random.h"

namespace scraplight::assets {
namespace {

using testing::HasSubstr;

/// A sheet from (0, 0) to (1, 1) with waves in it. Every attribute follows from X and Y.
constexpr uint32_t kSheetCells = 12;
float sheet_height(vec2 at) { return 0.2F * std::sin(4 * at.x) * at.y; }
vec3 sheet_normal(vec2 at) {
  return glm::normalize(vec3(-0.8F * std::cos(4 * at.x) * at.y, -0.2F * std::sin(4 * at.x), 1));
}
vec2 sheet_uv(vec2 at) { return {at.y, 1 - at.x}; }

Mesh wavy_sheet() {
  Mesh mesh;
  for (uint32_t row = 0; row <= kSheetCells; ++row) {
    for (uint32_t column = 0; column <= kSheetCells; ++column) {
      const vec2 at = vec2(column, row) / float{kSheetCells};
      const auto here = static_cast<uint32_t>(mesh.positions.size());
      const uint32_t above = here + kSheetCells + 1;
      mesh.positions.emplace_back(at, sheet_height(at));
      mesh.normals.push_back(sheet_normal(at));
      mesh.uv0.push_back(sheet_uv(at));
      if (row == kSheetCells || column == kSheetCells) continue;
      mesh.indices.insert(mesh.indices.end(), {here, here + 1, above, here + 1, above + 1, above});
    }
  }
  return mesh;
}

void expect_wavy_sheet(const Model& model, float tolerance) {
  const auto holder = std::ranges::find_if(model.nodes, [](const Node& node) { return !node.parts.empty(); });
  ASSERT_NE(holder, model.nodes.end());
  const mat4 transform = Pose(model).transform(holder - model.nodes.begin());
  const Part& part = model.parts.at(0);
  const glm::mat3x2 uv_transform = model.materials.at(part.material).color_map.uv_transform;
  Mesh mesh = *part.mesh;
  ASSERT_EQ(mesh.indices.size(), 6 * kSheetCells * kSheetCells);
  for (size_t vertex = 0; vertex < mesh.positions.size(); ++vertex) {
    const vec3 at = mesh.positions[vertex] = transform * vec4(mesh.positions[vertex], 1);
    ASSERT_NEAR(at.z, sheet_height(at), tolerance);
    ASSERT_LT(glm::distance(mesh.normals.at(vertex), sheet_normal(at)), 10 * tolerance);
    ASSERT_LT(glm::distance(uv_transform * vec3(mesh.uv0.at(vertex), 1), sheet_uv(at)), tolerance);
  }
  // Seen from above, the triangles face up and cover the square.
  double area = 0;
  for (size_t first = 0; first < mesh.indices.size(); first += 3) {
    const auto corner = [&](size_t step) { return mesh.positions[mesh.indices[first + step]]; };
    const float own = glm::cross(corner(1) - corner(0), corner(2) - corner(0)).z / 2;
    ASSERT_GT(own, 0);
    area += own;
  }
  EXPECT_NEAR(area, 1, 2 * tolerance);
}

class PackedSheet : public GltfTest {
 protected:
  int add_bare_accessor(Component component, const std::string& type, size_t count) {
    json_["accessors"].push_back({{"componentType", component}, {"type", type}, {"count", count}});
    return static_cast<int>(json_["accessors"].size()) - 1;
  }

  /// Whatever a changed byte does, loading ends with a model or an Error.
  void expect_damage_survived(size_t first_byte) {
    const std::string whole = buffer_;
    Random random{7};
    int refused = 0;
    for (int round = 0; round < 200; ++round) {
      buffer_ = whole;
      buffer_[first_byte + random.next() % (whole.size() - first_byte)] = static_cast<char>(random.next());
      refused += fault().starts_with("no fault") ? 0 : 1;
    }
    EXPECT_GT(refused, 10);
  }

  const Mesh sheet_ = wavy_sheet();
};

class GltfDraco : public PackedSheet {
 protected:
  /// With a skin of two joints, which share each vertex by its X. Returns the extension's object.
  Json& pack(draco::MeshEncoderMethod method, int speed = 5) {
    draco::TriangleSoupMeshBuilder soup;
    soup.Start(static_cast<int>(sheet_.indices.size() / 3));
    Json ids;
    const auto add = [&](const char* name, auto kind, draco::DataType type, Component component, const auto& value_of) {
      const int width = decltype(value_of(0))::length();
      const int id = soup.AddAttribute(kind, width, type);
      for (uint32_t face = 0; face < sheet_.indices.size() / 3; ++face) {
        const std::array values{value_of(sheet_.indices[3 * face]), value_of(sheet_.indices[3 * face + 1]),
                                value_of(sheet_.indices[3 * face + 2])};
        soup.SetAttributeValuesForFace(id, draco::FaceIndex(face), &values[0], &values[1], &values[2]);
      }
      ids[name] = id;
      attributes()[name] = add_bare_accessor(component, fmt::format("VEC{}", width), sheet_.positions.size());
    };
    using enum draco::GeometryAttribute::Type;
    add("POSITION", POSITION, draco::DT_FLOAT32, kFloat, [&](uint32_t at) { return sheet_.positions[at]; });
    add("NORMAL", NORMAL, draco::DT_FLOAT32, kFloat, [&](uint32_t at) { return sheet_.normals[at]; });
    add("TEXCOORD_0", TEX_COORD, draco::DT_FLOAT32, kFloat, [&](uint32_t at) { return sheet_.uv0[at]; });
    add("COLOR_0", COLOR, draco::DT_UINT8, kUnsignedByte, [](uint32_t) { return glm::u8vec3(255, 51, 0); });
    json_["accessors"].back()["normalized"] = true;
    add("JOINTS_0", GENERIC, draco::DT_UINT16, kUnsignedShort, [](uint32_t) { return glm::u16vec4(1, 0, 0, 0); });
    add("WEIGHTS_0", GENERIC, draco::DT_FLOAT32, kFloat,
        [&](uint32_t at) { return vec4(sheet_.positions[at].x, 1 - sheet_.positions[at].x, 0, 0); });
    primitive()["indices"] = add_bare_accessor(kUnsignedShort, "SCALAR", sheet_.indices.size());

    draco::Encoder encoder;
    encoder.SetEncodingMethod(method);
    encoder.SetSpeedOptions(speed, speed);
    for (const auto kind : {POSITION, NORMAL, TEX_COORD}) encoder.SetAttributeQuantization(kind, 14);
    draco::EncoderBuffer packed;
    EXPECT_TRUE(encoder.EncodeMeshToBuffer(*soup.Finalize(), &packed).ok());
    start_ = buffer_.size();
    const int view = add_view({packed.data(), packed.size()});
    json_["extensionsUsed"] = json_["extensionsRequired"] = {"KHR_draco_mesh_compression"};
    return primitive()["extensions"]["KHR_draco_mesh_compression"] = {{"bufferView", view}, {"attributes", ids}};
  }

  size_t start_ = 0;  ///< Of the latest Draco data in the buffer.
};

TEST_F(GltfDraco, EachMethodAndSpeedGivesTheMeshBack) {
  for (const auto method : {draco::MESH_EDGEBREAKER_ENCODING, draco::MESH_SEQUENTIAL_ENCODING}) {
    for (const int speed : {0, 3, 10}) {
      pack(method, speed);
      const Model model = load();
      expect_wavy_sheet(model, 1e-3F);
      EXPECT_THAT(model.parts[0].mesh->colors, testing::Each(IsNear(vec4(1, 0.2, 0, 1))));
      EXPECT_THAT(model.warnings, testing::IsEmpty());
    }
  }
}

TEST_F(GltfDraco, ASkinAndAnUnpackedMorphTargetMoveIt) {
  pack(draco::MESH_SEQUENTIAL_ENCODING);
  const std::vector<vec3> lift(sheet_.positions.size(), vec3(0, 0, 5));
  const int target = add_accessor(bytes_of(lift), kFloat, "VEC3", lift.size());
  primitive()["targets"] = Json::array({{{"POSITION", target}}});
  json_["nodes"] = R"([{"mesh": 0, "skin": 0, "weights": [1]}, {}, {"translation": [0, 0, 2]}])"_json;
  json_["skins"] = R"([{"joints": [1, 2]}])"_json;
  for (const vec3 at : load_mesh().positions) ASSERT_NEAR(at.z, sheet_height(at) + 5 + 2 * at.x, 1e-3);
}

TEST_F(GltfDraco, PrimitivesThatShareOnlyTheirAccessorsStayApart) {
  pack(draco::MESH_EDGEBREAKER_ENCODING);
  const Json first = primitive();
  const Json packed_again = pack(draco::MESH_SEQUENTIAL_ENCODING);
  json_["meshes"][0]["primitives"] = {first, first, first};
  primitive()["extensions"]["KHR_draco_mesh_compression"] = packed_again;
  const Model model = load();
  EXPECT_NE(model.parts.at(0).mesh, model.parts.at(1).mesh);
  EXPECT_EQ(model.parts.at(1).mesh, model.parts.at(2).mesh);
}

TEST_F(GltfDraco, FaultsGiveTheViewAndTheCause) {
  Json& extension = pack(draco::MESH_EDGEBREAKER_ENCODING);
  extension["attributes"]["NORMAL"] = 9;
  EXPECT_THAT(fault(), HasSubstr("bufferViews[1]: the Draco data has no attribute 9 for \"NORMAL\""));
  extension["attributes"]["NORMAL"] = 2;
  EXPECT_THAT(fault(), HasSubstr("NORMAL: accessors[2]: its type must be VEC3"));
  json_["bufferViews"][1]["byteLength"] = 100;
  EXPECT_THAT(fault(), HasSubstr("bufferViews[1]: the Draco data is damaged"));
  buffer_[start_ + 6] = 1;
  EXPECT_THAT(fault(), HasSubstr("holds Draco 2.1"));
  extension["bufferView"] = 0;
  EXPECT_THAT(fault(), HasSubstr("bufferViews[0]: holds no Draco mesh"));
}

TEST_F(GltfDraco, CountsAreHeldToTheLimitBeforeDecoding) {
  constexpr size_t kHeaderBytes = 11;
  const std::string huge = "\xFF\xFF\xFF\x7F";  // 2^28 - 1, as a varint.
  pack(draco::MESH_SEQUENTIAL_ENCODING);
  buffer_.replace(start_ + kHeaderBytes, huge.size(), huge);
  EXPECT_THAT(fault(), HasSubstr("the model unpacks to over"));
  pack(draco::MESH_EDGEBREAKER_ENCODING);
  buffer_.replace(start_ + kHeaderBytes + 1, 1 + huge.size(), "\x03" + huge);
  EXPECT_THAT(fault(), HasSubstr("the model unpacks to over"));
}

TEST_F(GltfDraco, DamageGivesErrorsAndNothingWorse) {
  pack(draco::MESH_EDGEBREAKER_ENCODING);
  expect_damage_survived(start_);
}

class GltfMeshopt : public PackedSheet {
 protected:
  GltfMeshopt() {
    json_["extensionsUsed"] = json_["extensionsRequired"] = {"EXT_meshopt_compression"};
    json_["buffers"][1] =
        R"({"byteLength": 100000, "extensions": {"EXT_meshopt_compression": {"fallback": true}}})"_json;
    meshopt_encodeVertexVersion(0);
    meshopt_encodeIndexVersion(1);
  }

  int add_packed(const std::vector<uint8_t>& packed, const Json& extension, Component component, const char* type) {
    const int view = add_view(bytes_of(packed));
    Json& entry = json_["bufferViews"][view];
    entry = {{"buffer", 1},
             {"byteLength", extension["count"].get<int>() * extension["byteStride"].get<int>()},
             {"byteStride", extension["byteStride"]},
             {"extensions", {{"EXT_meshopt_compression", entry}}}};
    extension_of(view).update(extension);
    const int accessor = add_bare_accessor(component, type, extension["count"]);
    json_["accessors"][accessor].update(
        {{"bufferView", view}, {"normalized", component == kByte || component == kShort}});
    return accessor;
  }

  template <class Element>
  int add_attribute(const std::vector<Element>& elements, const char* filter, Component component, const char* type) {
    std::vector<uint8_t> packed(meshopt_encodeVertexBufferBound(elements.size(), sizeof(Element)));
    packed.resize(
        meshopt_encodeVertexBuffer(packed.data(), packed.size(), elements.data(), elements.size(), sizeof(Element)));
    return add_packed(
        packed,
        {{"mode", "ATTRIBUTES"}, {"filter", filter}, {"count", elements.size()}, {"byteStride", sizeof(Element)}},
        component, type);
  }

  /// `PackedNormal` has four components of 8 or 16 bits.
  template <class PackedNormal>
  void pack(const std::string& index_mode, Component index_type) {
    const size_t count = sheet_.positions.size();
    std::vector<vec4> wide_normals;
    wide_normals.reserve(count);
    for (const vec3 normal : sheet_.normals) wide_normals.emplace_back(normal, 0);
    std::vector<PackedNormal> normals(count);
    meshopt_encodeFilterOct(normals.data(), count, sizeof(PackedNormal), 2 * sizeof(PackedNormal), &wide_normals[0].x);
    // The exponential filter: a mantissa of 24 bits below an exponent of 8, here always -16.
    std::vector<glm::uvec3> scaled;
    scaled.reserve(count);
    for (const vec3 at : sheet_.positions)
      scaled.push_back((glm::uvec3(glm::ivec3(at * 65536.0F)) & 0xFFFFFFU) | 0xF0000000U);
    attributes()["POSITION"] = add_attribute(scaled, "EXPONENTIAL", kFloat, "VEC3");
    attributes()["NORMAL"] = add_attribute(normals, "OCTAHEDRAL", sizeof(PackedNormal) == 4 ? kByte : kShort, "VEC3");
    attributes()["TEXCOORD_0"] = add_attribute(sheet_.uv0, "NONE", kFloat, "VEC2");

    const std::vector<uint32_t>& indices = sheet_.indices;
    std::vector<uint8_t> packed(8 * indices.size());
    packed.resize(index_mode == "TRIANGLES"
                      ? meshopt_encodeIndexBuffer(packed.data(), packed.size(), indices.data(), indices.size())
                      : meshopt_encodeIndexSequence(packed.data(), packed.size(), indices.data(), indices.size()));
    primitive()["indices"] = add_packed(
        packed, {{"mode", index_mode}, {"count", indices.size()}, {"byteStride", index_type == kUnsignedInt ? 4 : 2}},
        index_type, "SCALAR");
  }

  Json& extension_of(int view) { return json_["bufferViews"][view]["extensions"]["EXT_meshopt_compression"]; }
};

TEST_F(GltfMeshopt, EachModeAndFilterGivesTheMeshBack) {
  for (const char* mode : {"TRIANGLES", "INDICES"}) {
    pack<glm::i8vec4>(mode, kUnsignedShort);
    expect_wavy_sheet(load(), 2e-3F);
    pack<glm::i16vec4>(mode, kUnsignedInt);
    expect_wavy_sheet(load(), 1e-4F);
  }
}

TEST_F(GltfMeshopt, RotationKeysComeThroughTheQuaternionFilter) {
  const std::vector<vec4> keys{{0, 0, 0, 1}, {0.8, 0, 0.6, 0}, {0.1, 0.7, -0.5, 0.5}};
  std::vector<glm::i16vec4> filtered(keys.size());
  meshopt_encodeFilterQuat(filtered.data(), keys.size(), sizeof filtered[0], 16, &keys[0].x);
  animate(0, "rotation", "LINEAR", {0, 1, 2}, std::vector<float>(12));
  json_["animations"][0]["samplers"][0]["output"] = add_attribute(filtered, "QUATERNION", kShort, "VEC4");
  EXPECT_THAT(load().animations.at(0).tracks.at(0).values,
              testing::ElementsAre(IsNear(keys[0]), IsNear(keys[1]), IsNear(keys[2])));
}

TEST_F(GltfMeshopt, WhatTheLibraryWouldAssertIsAFault) {
  pack<glm::i8vec4>("TRIANGLES", kUnsignedShort);
  const auto fault_with = [this](int view, const char* key, const Json& value) {
    const Json before = std::exchange(extension_of(view)[key], value);
    std::string message = fault();
    extension_of(view)[key] = before;
    return message;
  };
  for (const int stride : {0, 6, 260}) EXPECT_THAT(fault_with(1, "byteStride", stride), HasSubstr("ATTRIBUTES cannot"));
  EXPECT_THAT(fault_with(1, "filter", "OCTAHEDRAL"), HasSubstr("OCTAHEDRAL cannot have a byteStride of 12"));
  EXPECT_THAT(fault_with(2, "filter", "QUATERNION"), HasSubstr("QUATERNION cannot have a byteStride of 4"));
  EXPECT_THAT(fault_with(4, "byteStride", 1), HasSubstr("TRIANGLES cannot have a byteStride of 1"));
  EXPECT_THAT(fault_with(4, "count", 4), HasSubstr("bufferViews[4]: meshopt's TRIANGLES cannot have a count of 4"));
  EXPECT_THAT(fault_with(1, "mode", "POINTS"), HasSubstr("is not one of ATTRIBUTES TRIANGLES INDICES"));
  EXPECT_THAT(fault_with(1, "byteLength", 40), HasSubstr("bufferViews[1]: the meshopt data is damaged"));
  EXPECT_THAT(fault_with(1, "byteOffset", 99999), HasSubstr("ends at byte"));
  EXPECT_THAT(fault_with(1, "count", 2'000'000'000), HasSubstr("the model unpacks to over"));
}

TEST_F(GltfMeshopt, AnExponentThatOverflowsIsRefused) {
  attributes()["POSITION"] = add_attribute(std::vector(3, glm::uvec3(0x7F7FFFFFU)), "EXPONENTIAL", kFloat, "VEC3");
  EXPECT_THAT(fault(), HasSubstr("is not a finite number"));
}

TEST_F(GltfMeshopt, DamageGivesErrorsAndNothingWorse) {
  pack<glm::i8vec4>("TRIANGLES", kUnsignedShort);
  expect_damage_survived(0);
}

TEST_F(PackedSheet, GltfpackQuantisesAndCompressesIt) {
  const size_t count = sheet_.positions.size();
  attributes() = {{"POSITION", add_accessor(bytes_of(sheet_.positions), kFloat, "VEC3", count)},
                  {"NORMAL", add_accessor(bytes_of(sheet_.normals), kFloat, "VEC3", count)},
                  {"TEXCOORD_0", add_accessor(bytes_of(sheet_.uv0), kFloat, "VEC2", count)}};
  primitive()["indices"] = add_accessor(bytes_of(sheet_.indices), kUnsignedInt, "SCALAR", sheet_.indices.size());
  const int texture = add_texture(png());
  material()["pbrMetallicRoughness"]["baseColorTexture"]["index"] = texture;
  const std::string plain = save("plain.glb", glb()).string();
  for (const char* options : {"", "-vpn", "-c", "-cc", "-cf", "-cc -noq"}) {
    SCOPED_TRACE(options);
    const std::string packed = (folder_ / "packed.glb").string();
    ASSERT_EQ(std::system(fmt::format("gltfpack {} -i '{}' -o '{}'", options, plain, packed).c_str()), 0);
    expect_wavy_sheet(load_gltf(packed), 2e-3F);
  }
}

}  // namespace
}  // namespace scraplight::assets
