#include "assets/gltf/meshes.h"

#include <algorithm>
#include <set>

#include "assets/gltf/draco.h"
#include "assets/gltf/faults.h"

namespace scraplight::assets::gltf {
namespace {

/// Why a primitive cannot be drawn, or nothing if it can.
std::string_view reason_to_leave_out(const tinygltf::Primitive& primitive) {
  if (primitive.mode < TINYGLTF_MODE_TRIANGLES) return "points or lines";
  return primitive.attributes.contains("POSITION") ? "" : "primitives without positions";
}

/// With more vertices than corners, it shares them with others, and only its indices tell how many are its own.
uint64_t least_unpacked_bytes(const tinygltf::Model& json, const tinygltf::Primitive& primitive) {
  const uint64_t vertices = json.accessors[primitive.attributes.at("POSITION")].count;
  const uint64_t corners = indices_of(primitive) < 0 ? vertices : json.accessors[indices_of(primitive)].count;
  constexpr size_t kPositionAndNormal = 2 * sizeof(vec3);
  return corners * sizeof(uint32_t) + (vertices <= corners ? vertices * kPositionAndNormal : 0);
}

}  // namespace

void require_room_for_meshes(const Document& document, std::span<const int> nodes) {
  const tinygltf::Model& json = document.json();
  std::vector<bool> counted_meshes(json.meshes.size());
  std::set<std::array<int, 3>> counted_sources;
  uint64_t bytes = 0;
  for (const int node : nodes) {
    const int mesh = json.nodes[node].mesh;
    if (mesh < 0 || counted_meshes[mesh]) continue;
    counted_meshes[mesh] = true;
    for (const tinygltf::Primitive& primitive : json.meshes[mesh].primitives) {
      if (!reason_to_leave_out(primitive).empty()) continue;
      const std::array source{primitive.attributes.at("POSITION"), indices_of(primitive), draco_view_of(primitive)};
      if (counted_sources.insert(source).second) bytes += least_unpacked_bytes(json, primitive);
    }
  }
  document.require_room(bytes);
}

std::span<const double> default_weights(const Document& document, const tinygltf::Node& node) {
  return node.weights.empty() ? document.json().meshes[node.mesh].weights : node.weights;
}

const std::vector<uint32_t>& MeshReader::request(const tinygltf::Node& node, std::span<const mat4> joints) {
  const int skin = joints.empty() ? -1 : node.skin;
  const auto [entry, is_new] = parts_.try_emplace({node.mesh, skin, node.weights});
  std::vector<uint32_t>& parts = entry->second;
  if (!is_new) return parts;

  const tinygltf::Mesh& mesh = document_->json().meshes[node.mesh];
  const std::span<const double> weights = default_weights(*document_, node);
  document_->spend(weights.size(), sizeof(float));
  document_->spend(joints.size(), sizeof(mat4));
  const Deformation deformation{{weights.begin(), weights.end()}, {joints.begin(), joints.end()}};
  document_->spend(mesh.primitives.size(), sizeof(Mesh) + sizeof(PrimitiveKey));
  for (size_t index = 0; index < mesh.primitives.size(); ++index) {
    const tinygltf::Primitive& primitive = mesh.primitives[index];
    if (const std::string_view reason = reason_to_leave_out(primitive); !reason.empty()) {
      document_->warn(fmt::format("meshes[{}]: {} are left out", node.mesh, reason));
      continue;
    }
    const uint32_t material = materials_->request(primitive.material);
    Part part = within(fmt::format("meshes[{}].primitives", node.mesh), index,
                       [&] { return share(primitive, materials_->needs(material), skin, deformation); });
    if (!part.mesh) continue;
    part.material = material;
    parts.push_back(static_cast<uint32_t>(model_->parts.size()));
    model_->parts.push_back(std::move(part));
  }
  return parts;
}

Part MeshReader::share(const tinygltf::Primitive& primitive, const MeshNeeds& needs, int skin,
                       const Deformation& deformation) {
  // The key copies the primitive, once for each skin and set of weights that it is used with.
  const auto spend_on = [this](const Attributes& attributes) {
    document_->spend(1, sizeof(Attributes::value_type));
    for (const auto& attribute : attributes) document_->spend(1, sizeof attribute + attribute.first.size());
  };
  spend_on(primitive.attributes);
  std::ranges::for_each(primitive.targets, spend_on);
  const auto weights =
      std::span(deformation.weights).first(std::min(deformation.weights.size(), primitive.targets.size()));
  const auto [entry, is_new] = meshes_.try_emplace({primitive.attributes,
                                                    primitive.targets,
                                                    indices_of(primitive),
                                                    draco_view_of(primitive),
                                                    primitive.mode,
                                                    needs,
                                                    skin,
                                                    {weights.begin(), weights.end()}});
  if (is_new) entry->second = read_primitive(*document_, primitive, needs, deformation);
  return entry->second;
}

}  // namespace scraplight::assets::gltf
