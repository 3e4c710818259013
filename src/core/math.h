// Vectors and the few shapes that everything else is culled with. Metres, Y up, right-handed, as in glTF.
#pragma once

#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>
#include <limits>
#include <numbers>
#include <span>

namespace scraplight {

using glm::dvec2, glm::dvec3, glm::ivec2, glm::mat3, glm::mat4, glm::quat, glm::uvec2, glm::uvec4;
using glm::vec2, glm::vec3, glm::vec4;

inline constexpr float kPi = std::numbers::pi_v<float>;
inline constexpr float kInfinity = std::numeric_limits<float>::infinity();
inline constexpr quat kNoRotation{1, 0, 0, 0};
inline constexpr vec3 kUp{0, 1, 0};

/// No number from XML or a script is further from zero than this, so that products of a few still fit a float.
inline constexpr double kLargestNumber = 1e9;

inline bool is_finite(vec4 v) { return !glm::any(glm::isnan(v)) && !glm::any(glm::isinf(v)); }
inline bool is_finite(vec3 v) { return is_finite(vec4(v, 0)); }
inline float max_component(vec3 v) { return glm::max(v.x, glm::max(v.y, v.z)); }
inline float min_component(vec3 v) { return glm::min(v.x, glm::min(v.y, v.z)); }

/// For whole numbers that are not negative, and vectors of them.
template <class Whole, class Step>
constexpr Whole divide_up(Whole value, Step step) {
  return (value + step - Step(1)) / step;
}
template <class Whole, class Step>
constexpr Whole round_up(Whole value, Step step) {
  return divide_up(value, step) * step;
}

/// How bright a linear Rec. 709 colour looks.
inline float luminance(vec3 color) { return glm::dot(color, vec3(0.2126F, 0.7152F, 0.0722F)); }

/// Scales, then rotates, then translates.
mat4 compose(vec3 translation, quat rotation = kNoRotation, vec3 scale = vec3(1));

/// Turns -Z, along which cameras and lights look, towards `direction`, and keeps X level.
quat look_along(vec3 direction);

/// The turn that gives a transform's -Z, and as nearly as can be its Y, whatever its scale.
quat rotation_of(const mat4& transform);

/// An axis-aligned box. It starts empty.
struct Box {
  vec3 min{kInfinity};
  vec3 max{-kInfinity};

  static Box around(vec3 center, vec3 half_size) { return {center - half_size, center + half_size}; }

  [[nodiscard]] bool empty() const { return min.x > max.x || min.y > max.y || min.z > max.z; }
  [[nodiscard]] vec3 center() const { return (min + max) * 0.5F; }
  [[nodiscard]] vec3 half_size() const { return (max - min) * 0.5F; }

  /// Bits 0, 1 and 2 of `index` choose the high side of X, Y and Z.
  [[nodiscard]] vec3 corner(unsigned index) const {
    return {(index & 1U) != 0 ? max.x : min.x, (index & 2U) != 0 ? max.y : min.y, (index & 4U) != 0 ? max.z : min.z};
  }

  void add(vec3 point) { *this = {glm::min(min, point), glm::max(max, point)}; }
  void add(const Box& other) { *this = {glm::min(min, other.min), glm::max(max, other.max)}; }

  [[nodiscard]] Box intersection(const Box& other) const {
    return {glm::max(min, other.min), glm::min(max, other.max)};
  }
  [[nodiscard]] bool overlaps(const Box& other) const { return !intersection(other).empty(); }
  [[nodiscard]] bool contains(const Box& other) const { return intersection(other) == other; }

  /// Zero inside the box.
  [[nodiscard]] float distance_to(vec3 point) const { return glm::distance(point, glm::clamp(point, min, max)); }

  /// The box around this one after an affine transform.
  [[nodiscard]] Box transformed(const mat4& transform) const;

  bool operator==(const Box&) const = default;
};

/// The half of space in which dot(normal, point) + offset >= 0.
struct Plane {
  vec3 normal{0};
  float offset = 0;

  [[nodiscard]] float height_of(vec3 point) const { return glm::dot(normal, point) + offset; }
};

/// False only if the box is wholly outside one of the planes.
inline bool may_overlap(std::span<const Plane> planes, const Box& box) {
  const vec3 center = box.center();
  const vec3 half_size = box.half_size();
  bool inside = true;
  for (const Plane& plane : planes)
    inside &= plane.height_of(center) + glm::dot(glm::abs(plane.normal), half_size) >= 0;
  return inside;
}

/// The box around the part of `box` that is inside all of the planes, whose normals are of unit length.
/// Empty if there is none.
Box clip(const Box& box, std::span<const Plane> planes);

}  // namespace scraplight
