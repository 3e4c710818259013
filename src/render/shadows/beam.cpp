#include "render/shadows/beam.h"

#include <cmath>

#include "render/shadows/light_reach.h"

namespace scraplight::render {
namespace {

/// A quantity that is linear in depth.
struct Ramp {
  float start = 0;
  float slope = 0;

  [[nodiscard]] float at(float depth) const { return start + slope * depth; }
};

vec3 middle_ray(const Beam& beam) { return beam.forward + beam.lean.x * beam.right + beam.lean.y * beam.down; }

/// The greatest height over a plane of any point of the beam's cross-section.
Ramp highest_over(const Beam& beam, const Plane& plane) {
  const float spread =
      beam.half_width * (std::abs(glm::dot(plane.normal, beam.right)) + std::abs(glm::dot(plane.normal, beam.down)));
  Ramp height{plane.height_of(beam.origin), glm::dot(plane.normal, middle_ray(beam))};
  (beam.parallel ? height.start : height.slope) += spread;
  return height;
}

}  // namespace

std::array<Plane, 4> Beam::sides() const {
  const vec4 w = row_w();
  const auto side = [&](vec3 row) {
    const vec3 normal = vec3(w) + row;
    const float scale = 1 / glm::length(normal);
    return Plane{normal * scale, static_cast<float>(w.w - glm::dot(dvec3(normal), origin)) * scale};
  };
  return {side(row_x()), side(-row_x()), side(row_y()), side(-row_y())};
}

float Beam::cosine_to(vec3 direction) const {
  const vec3 local(glm::dot(direction, right), glm::dot(direction, down), glm::dot(direction, forward));
  const vec2 low = lean - half_width;
  const vec2 high = lean + half_width;
  float cosine = -1;
  const auto try_ray = [&](vec2 ray) {
    cosine = std::max(cosine, glm::dot(local, glm::normalize(vec3(glm::clamp(ray, low, high), 1))));
  };
  // It is the direction itself, or where that falls on one of the sides, or else an edge.
  if (local.z > 0) try_ray(vec2(local) / local.z);
  for (const vec2 corner : {low, high, vec2(low.x, high.y), vec2(high.x, low.y)}) {
    try_ray(corner);
    const vec2 along = (vec2(local) * corner + local.z) / (corner * corner + 1.0F);
    if (along.x > 0) try_ray({corner.x, local.y / along.x});
    if (along.y > 0) try_ray({local.x / along.y, corner.y});
  }
  return cosine;
}

Interval Beam::within(std::span<const Plane> planes, Interval depths) const {
  for (const Plane& plane : planes) {
    const Ramp height = highest_over(*this, plane);
    if (height.slope > 0) {
      depths.from = std::max(depths.from, -height.start / height.slope);
    } else if (height.slope < 0) {
      depths.to = std::min(depths.to, -height.start / height.slope);
    } else if (height.start < 0) {
      return {kInfinity, -kInfinity};
    }
  }
  return depths;
}

Interval Beam::within(const Box& box, Interval depths) const {
  const float middle = glm::dot(forward, box.center() - vec3(origin));
  const float half_depth = glm::dot(glm::abs(forward), box.half_size());
  return within(walls_of(box), {std::max(depths.from, middle - half_depth), std::min(depths.to, middle + half_depth)});
}

Box Beam::bounds(Interval depths) const {
  const vec3 spread = (glm::abs(right) + glm::abs(down)) / 2.0F;
  Box box;
  for (const float depth : {depths.from, depths.to}) {
    box.add(Box::around(vec3(origin) + middle_ray(*this) * depth, spread * width_at(depth)));
  }
  return box;
}

float Beam::lowest_over(const Plane& plane, Interval depths) const {
  const Ramp below = highest_over(*this, {-plane.normal, -plane.offset});
  return -std::max(below.at(depths.from), below.at(depths.to));
}

}  // namespace scraplight::render
