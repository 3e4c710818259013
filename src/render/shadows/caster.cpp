#include "render/shadows/caster.h"

#include <algorithm>
#include <cmath>

namespace scraplight::render {
namespace {

constexpr uint32_t kMostIndicesToSearch = 3 * 4096;
constexpr float kNearShareOfRadius = 0.25F;  // Further off, the box is a good enough measure.

/// To the nearest of the boxes around its triangles.
float distance_to_triangles(const CasterMesh& mesh, vec3 point) {
  float least = kInfinity;
  for (uint32_t first = 0; first < mesh.levels.front().index_count; first += 3) {
    const vec3 a = mesh.positions[mesh.indices[first]];
    const vec3 b = mesh.positions[mesh.indices[first + 1]];
    const vec3 c = mesh.positions[mesh.indices[first + 2]];
    const vec3 gap = point - glm::clamp(point, glm::min(a, glm::min(b, c)), glm::max(a, glm::max(b, c)));
    least = std::min(least, glm::dot(gap, gap));
  }
  return std::sqrt(least);
}

}  // namespace

Caster caster_for(const Scene& scene, const ObjectRecord& object, const Light& light) {
  if (light.kind == LightKind::kDirectional) return {&object};
  const float distance = object.bounds.distance_to(light.position);
  const Caster by_box{&object, distance, distance > 0};
  if (distance > kNearShareOfRadius * glm::length(object.bounds.half_size())) return by_box;

  const MeshRecord& mesh = scene.meshes().at_index(object.mesh.index);
  const mat3 axes(object.transform);
  const vec3 lamp = glm::inverse(axes) * (light.position - vec3(object.transform[3]));
  if (!std::isfinite(lamp.x + lamp.y + lamp.z)) return by_box;  // It is scaled flat.
  const std::vector<MeshLevel>& levels = mesh.caster.levels;
  const float to_box = mesh.bounds.distance_to(lamp);
  const bool searches = levels.size() > 1 && levels.front().index_count <= kMostIndicesToSearch;
  const float least_scale = min_component({glm::length(axes[0]), glm::length(axes[1]), glm::length(axes[2])});
  const float clearance = least_scale * (searches ? distance_to_triangles(mesh.caster, lamp) : to_box);
  return {&object, std::max(distance, clearance), to_box > 0};
}

}  // namespace scraplight::render
