#include "assets/rig.h"

#include <algorithm>
#include <bit>
#include <tuple>

#include "assets/leaders.h"

namespace scraplight::assets {
namespace {

void apply_morphs(const Rig& rig, std::span<const float> weights, Mesh& mesh) {
  for (size_t target = 0; target < std::min(rig.targets.size(), weights.size()); ++target) {
    const float weight = weights[target];
    if (weight == 0) continue;
    for (const MorphOffset& offset : rig.targets[target]) {
      mesh.positions[offset.vertex] += offset.position * weight;
      if (!mesh.normals.empty()) mesh.normals[offset.vertex] += offset.normal * weight;
      if (!mesh.tangents.empty()) mesh.tangents[offset.vertex] += vec4(offset.tangent * weight, 0);
    }
  }
}

void apply_skin(const Rig& rig, std::span<const mat4> joints, Mesh& mesh) {
  for (size_t vertex = 0; vertex < mesh.positions.size(); ++vertex) {
    const mat4 blend = rig.skin_matrix(vertex, joints);
    const mat3 axes(blend);
    // The cofactors turn normals as the inverse transpose does, and survive a scale of zero.
    const mat3 cofactors(glm::cross(axes[1], axes[2]), glm::cross(axes[2], axes[0]), glm::cross(axes[0], axes[1]));
    const float handedness = glm::dot(axes[0], cofactors[0]) < 0 ? -1 : 1;
    mesh.positions[vertex] = blend * vec4(mesh.positions[vertex], 1);
    if (!mesh.normals.empty()) mesh.normals[vertex] = cofactors * mesh.normals[vertex] * handedness;
    if (!mesh.tangents.empty()) {
      vec4& tangent = mesh.tangents[vertex];
      tangent = vec4(axes * vec3(tangent), tangent.w * handedness);
    }
  }
}

void restore_directions(Mesh& mesh) {
  if (mesh.normals.empty()) {
    mesh.normals.resize(mesh.positions.size());
    for (size_t first = 0; first < mesh.indices.size(); first += 3) {
      const vec3 normal = face_normal(mesh, first);
      for (const uint32_t vertex : std::span(mesh.indices).subspan(first, 3)) mesh.normals[vertex] = normal;
    }
  }
  for (vec3& normal : mesh.normals) normal = unit_or(normal, kUp);
  for (size_t vertex = 0; vertex < mesh.tangents.size(); ++vertex) {
    const vec3 normal = mesh.normals[vertex];
    const vec3 tangent = mesh.tangents[vertex];
    const vec3 flattened = unit_or(tangent - normal * glm::dot(normal, tangent), vec3(0));
    mesh.tangents[vertex] = vec4(flattened == vec3(0) ? any_tangent(normal) : flattened, mesh.tangents[vertex].w);
  }
}

/// A hash of one thing that moves a vertex. They are added up, since their order does not matter.
uint64_t motion_hash(size_t source, vec3 amount) {
  constexpr uint64_t kOddMixer = 0x9E3779B97F4A7C15;
  uint64_t hash = source;
  for (const float number : {amount.x, amount.y, amount.z}) {
    hash = (std::rotl(hash * kOddMixer, 29) ^ std::bit_cast<uint32_t>(number + 0.0F)) * kOddMixer;  // No -0.
  }
  return hash ^ hash >> 32U;
}

}  // namespace

std::span<const Influence> Rig::influences_on(size_t vertex) const {
  if (influence_starts.empty()) return {};
  return {influences.data() + influence_starts[vertex], influences.data() + influence_starts[vertex + 1]};
}

mat4 Rig::skin_matrix(size_t vertex, std::span<const mat4> joints) const {
  mat4 blend(0);
  for (const auto& [joint, weight] : influences_on(vertex)) blend += joints[joint] * weight;
  return blend;
}

std::vector<uint32_t> find_welds(const Rig& rig) {
  std::vector<uint64_t> motions(rig.positions.size(), 0);
  for (size_t target = 0; target < rig.targets.size(); ++target) {
    for (const MorphOffset& offset : rig.targets[target]) {
      if (offset.position != vec3(0)) motions[offset.vertex] += motion_hash(target, offset.position);
    }
  }
  for (size_t vertex = 0; vertex < motions.size(); ++vertex) {
    for (const auto& [joint, weight] : rig.influences_on(vertex)) {
      motions[vertex] += motion_hash(rig.targets.size() + joint, vec3(weight));
    }
  }
  const auto key = [&](uint32_t vertex) {
    const vec3& position = rig.positions[vertex];
    return std::tie(position.x, position.y, position.z, motions[vertex]);
  };
  return find_leaders(motions.size(), key);
}

bool deform(const Rig& rig, const Deformation& deformation, Mesh& mesh) {
  mesh.positions = rig.positions;
  mesh.normals = rig.normals;
  mesh.tangents = rig.tangents;
  apply_morphs(rig, deformation.weights, mesh);
  if (!rig.influences.empty()) apply_skin(rig, deformation.joints, mesh);
  restore_directions(mesh);
  return std::ranges::all_of(mesh.positions, [](vec3 point) { return glm::length(point) <= kLargestNumber; });
}

std::shared_ptr<const Mesh> deformed(const Part& part, const Deformation& deformation) {
  if (!part.rig) return part.mesh;
  Mesh mesh = *part.mesh;
  return deform(*part.rig, deformation, mesh) ? std::make_shared<const Mesh>(std::move(mesh)) : part.mesh;
}

}  // namespace scraplight::assets
