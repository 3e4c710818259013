#include "assets/mesh.h"

#include <numeric>

namespace scraplight::assets {

Box Mesh::bounds() const {
  Box box;
  for (const vec3 position : positions) box.add(position);
  return box;
}

uint32_t copy_vertex(Mesh& mesh, uint32_t vertex) {
  const auto append = [vertex](auto&... attributes) {
    ((attributes.empty() ? void() : attributes.push_back(attributes[vertex])), ...);
  };
  append(mesh.positions, mesh.normals, mesh.tangents, mesh.uv0, mesh.uv1, mesh.colors);
  return static_cast<uint32_t>(mesh.positions.size() - 1);
}

vec3 any_tangent(vec3 normal) {
  const vec3 across = std::abs(normal.x) < std::abs(normal.z) ? vec3(1, 0, 0) : vec3(0, 0, 1);
  return unit_or(across - normal * glm::dot(normal, across), across);
}

vec3 face_normal(const Mesh& mesh, size_t first) {
  const auto corner = [&](size_t offset) { return dvec3(mesh.positions[mesh.indices[first + offset]]); };
  const dvec3 area = glm::cross(corner(1) - corner(0), corner(2) - corner(0));
  return area == dvec3(0) ? vec3(0) : vec3(glm::normalize(area));
}

void add_flat_normals(Mesh& mesh) {
  constexpr float kCoplanarDistance = 1e-4F;  // Between unit normals, so about radians.
  constexpr vec3 kUnset(0);
  mesh.tangents.clear();
  mesh.normals.assign(mesh.positions.size(), kUnset);

  // Only a vertex's latest copy is tried for reuse. That joins the halves of a quad, and stays linear on any fan.
  std::vector<uint32_t> latest_copy(mesh.positions.size());
  std::iota(latest_copy.begin(), latest_copy.end(), 0);
  for (size_t first = 0; first + 2 < mesh.indices.size(); first += 3) {
    const vec3 normal = face_normal(mesh, first);
    if (normal == kUnset) continue;
    for (uint32_t& index : std::span(mesh.indices).subspan(first, 3)) {
      uint32_t& copy = latest_copy[index];
      const vec3 taken = mesh.normals[copy];
      if (glm::distance(taken, normal) > kCoplanarDistance) {
        if (taken != kUnset) copy = copy_vertex(mesh, copy);
        mesh.normals[copy] = normal;
      }
      index = copy;
    }
  }
  for (vec3& normal : mesh.normals) {
    if (normal == kUnset) normal = kUp;
  }
}

}  // namespace scraplight::assets
