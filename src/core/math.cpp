#include "core/math.h"

#include <array>
#include <cmath>
#include <vector>

namespace scraplight {
namespace {

/// Sutherland-Hodgman against one plane.
void clip_polygon(std::vector<vec3>& polygon, const Plane& plane, std::vector<vec3>& scratch) {
  scratch.clear();
  for (size_t index = 0; index < polygon.size(); ++index) {
    const vec3 from = polygon[index];
    const vec3 to = polygon[(index + 1) % polygon.size()];
    const float from_height = plane.height_of(from);
    const float to_height = plane.height_of(to);
    if (from_height >= 0) scratch.push_back(from);
    if ((from_height >= 0) != (to_height >= 0)) {
      scratch.push_back(from + (to - from) * (from_height / (from_height - to_height)));
    }
  }
  polygon.swap(scratch);
}

}  // namespace

mat4 compose(vec3 translation, quat rotation, vec3 scale) {
  const mat3 axes = glm::mat3_cast(rotation);
  return {vec4(axes[0] * scale.x, 0), vec4(axes[1] * scale.y, 0), vec4(axes[2] * scale.z, 0), vec4(translation, 1)};
}

quat look_along(vec3 direction) {
  const float level = std::hypot(direction.x, direction.z);
  const float yaw = level > 0 ? std::atan2(-direction.x, -direction.z) : 0;
  return glm::angleAxis(yaw, kUp) * glm::angleAxis(std::atan2(direction.y, level), vec3(1, 0, 0));
}

quat rotation_of(const mat4& transform) {
  const dvec3 back(transform[2]);
  const dvec3 right = glm::cross(dvec3(transform[1]), back);
  if (right == dvec3(0)) return look_along(-back);
  return glm::quat_cast(mat3(glm::normalize(right), glm::normalize(glm::cross(back, right)), glm::normalize(back)));
}

Box Box::transformed(const mat4& transform) const {
  if (empty()) return {};
  const mat3 spread(glm::abs(vec3(transform[0])), glm::abs(vec3(transform[1])), glm::abs(vec3(transform[2])));
  return around(transform * vec4(center(), 1), spread * half_size());
}

Box clip(const Box& box, std::span<const Plane> planes) {
  // Every corner of the clipped solid lies on a face of the box or on one of the planes, so those are clipped in turn.
  static constexpr std::array<std::array<unsigned, 4>, 6> kFaces{
      {{0, 2, 6, 4}, {1, 3, 7, 5}, {0, 1, 5, 4}, {2, 3, 7, 6}, {0, 1, 3, 2}, {4, 5, 7, 6}}};
  Box bounds;
  std::vector<vec3> polygon;
  std::vector<vec3> scratch;
  const auto add_clipped = [&](const Plane* own) {
    for (const Plane& plane : planes) {
      if (&plane != own) clip_polygon(polygon, plane, scratch);
    }
    for (const vec3 point : polygon) bounds.add(point);
  };
  for (const auto& face : kFaces) {
    polygon = {box.corner(face[0]), box.corner(face[1]), box.corner(face[2]), box.corner(face[3])};
    add_clipped(nullptr);
  }
  const float radius = glm::length(box.half_size());
  for (const Plane& plane : planes) {
    const float height = plane.height_of(box.center());
    if (std::abs(height) > radius) continue;
    const vec3 middle = box.center() - plane.normal * height;
    const mat3 axes = glm::mat3_cast(look_along(plane.normal)) * (2 * radius);
    polygon = {middle + axes[0], middle + axes[1], middle - axes[0], middle - axes[1]};
    for (int axis = 0; axis < 3; ++axis) {
      clip_polygon(polygon, {mat3(1)[axis], -box.min[axis]}, scratch);
      clip_polygon(polygon, {-mat3(1)[axis], box.max[axis]}, scratch);
    }
    add_clipped(&plane);
  }
  return bounds.intersection(box);
}

}  // namespace scraplight
