#pragma once

#include <algorithm>
#include <array>
#include <span>

#include "core/math.h"

namespace scraplight::render {

struct Interval {
  float from = -kInfinity;
  float to = kInfinity;

  [[nodiscard]] bool empty() const { return from > to; }
  [[nodiscard]] bool contains(Interval other) const { return from <= other.from && other.to <= to; }
};

/// The square bundle of a light's rays that one shadow map covers: a pyramid from a lamp, or a prism from the sun.
/// Depth is the distance along `forward` from the origin.
struct Beam {
  dvec3 origin{0};  ///< In doubles, because the sun's beams are tied to the world's origin, which may be far away.
  vec3 right{1, 0, 0};
  vec3 down{0, 1, 0};
  vec3 forward{0, 0, 1};  ///< cross(right, down).
  bool parallel = false;
  vec2 lean{0};          ///< Of a pyramid's middle ray from `forward`, as tangents along `right` and `down`.
  float half_width = 1;  ///< A tangent for a pyramid, metres for a prism.

  /// A point `offset` from the origin is in the beam if |dot(row_x, offset)| and |dot(row_y, offset)| are at most
  /// dot(row_w, (offset, 1)). These are the rows of its projection.
  [[nodiscard]] vec3 row_x() const { return (right - lean.x * forward) / half_width; }
  [[nodiscard]] vec3 row_y() const { return (down - lean.y * forward) / half_width; }
  [[nodiscard]] vec4 row_w() const { return parallel ? vec4(0, 0, 0, 1) : vec4(forward, 0); }

  [[nodiscard]] float width_at(float depth) const { return 2 * half_width * (parallel ? 1 : depth); }

  /// Its four sides, with normals of unit length.
  [[nodiscard]] std::array<Plane, 4> sides() const;

  /// The cosine of the angle from a unit direction to a pyramid's nearest ray.
  [[nodiscard]] float cosine_to(vec3 direction) const;

  /// The least depth that a point of a pyramid can have at a distance of one metre.
  [[nodiscard]] float least_depth() const { return 1 / glm::length(vec3(glm::abs(lean) + half_width, 1)); }

  /// Narrows `depths` to where some of the beam is inside each plane, or inside the box.
  [[nodiscard]] Interval within(std::span<const Plane> planes, Interval depths) const;
  [[nodiscard]] Interval within(const Box& box, Interval depths) const;

  /// The box around the beam between two finite depths.
  [[nodiscard]] Box bounds(Interval depths) const;

  /// The lowest height over the plane that the beam has between two finite depths.
  [[nodiscard]] float lowest_over(const Plane& plane, Interval depths) const;
};

}  // namespace scraplight::render
