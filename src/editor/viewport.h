#pragma once

#include <cmath>
#include <optional>

#include "core/camera.h"

namespace scraplight::editor {

/// Converts between the world and a picture's pixels, counted from the top left.
struct Viewport {
  Camera camera;
  vec2 size{1};

  [[nodiscard]] float aspect() const { return size.x / size.y; }
  [[nodiscard]] Ray ray_through(vec2 pixel) const { return camera.ray_through(pixel / size, aspect()); }

  /// Nothing for a point behind the camera.
  [[nodiscard]] std::optional<vec2> pixel_of(vec3 point) const {
    const vec3 local = glm::conjugate(camera.rotation) * (point - camera.position);
    if (local.z >= 0) return std::nullopt;
    return size / 2.0F + vec2(local.x, -local.y) / metres_per_pixel(point);
  }

  /// Nothing for a point that is not in the picture.
  [[nodiscard]] std::optional<vec2> pixel_in_picture(vec3 point) const {
    const std::optional<vec2> pixel = pixel_of(point);
    return pixel && *pixel == glm::clamp(*pixel, vec2(0), size) ? pixel : std::nullopt;
  }

  /// At the depth of this point.
  [[nodiscard]] float metres_per_pixel(vec3 point) const {
    return 2 * camera.half_extent(aspect(), glm::dot(point - camera.position, camera.forward())).y / size.y;
  }

  /// How tall the view is at the depth of this point, which is what sizes things to be seen there.
  [[nodiscard]] float span_at(vec3 point) const { return metres_per_pixel(point) * size.y; }
};

/// Where the ray meets the plane through `point`, if it does so ahead.
inline std::optional<vec3> intersect(const Ray& ray, vec3 point, vec3 normal) {
  const float distance = glm::dot(point - ray.origin, normal) / glm::dot(ray.direction, normal);
  if (!std::isfinite(distance) || distance <= 0) return std::nullopt;
  return ray.origin + ray.direction * distance;
}

}  // namespace scraplight::editor
