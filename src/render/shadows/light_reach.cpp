#include "render/shadows/light_reach.h"

#include <algorithm>
#include <cmath>

namespace scraplight::render {
namespace {

/// The sides of a pyramid around a spot's cone, or none if the light is wider than that.
std::vector<Plane> cone_sides(const Light& light) {
  constexpr int kSides = 8;
  if (light.kind != LightKind::kSpot || light.outer_angle >= kPi / 2) return {};
  const quat rotation = glm::normalize(light.rotation);
  std::vector<Plane> sides;
  for (int side = 0; side < kSides; ++side) {
    const float turn = 2 * kPi * static_cast<float>(side) / kSides;
    const vec2 inwards = vec2(std::cos(turn), std::sin(turn)) * std::cos(light.outer_angle);
    const vec3 normal = rotation * vec3(inwards, -std::sin(light.outer_angle));
    sides.push_back({normal, -glm::dot(normal, light.position)});
  }
  return sides;
}

}  // namespace

vec4 source_of(const Light& light) {
  return light.kind == LightKind::kDirectional ? vec4(-light.direction(), 0) : vec4(light.position, 1);
}

vec4 eye_of(const Camera& camera) {
  return camera.projection == Projection::kPerspective ? vec4(0, 0, 0, 1) : vec4(-camera.forward(), 0);
}

float highest_in(const Box& box, vec4 plane) {
  return glm::dot(plane, vec4(box.center(), 1)) + glm::dot(glm::abs(vec3(plane)), box.half_size());
}

std::array<Plane, 6> walls_of(const Box& box) {
  return {{{{1, 0, 0}, -box.min.x},
           {{0, 1, 0}, -box.min.y},
           {{0, 0, 1}, -box.min.z},
           {{-1, 0, 0}, box.max.x},
           {{0, -1, 0}, box.max.y},
           {{0, 0, -1}, box.max.z}}};
}

std::vector<Plane> hull_of(vec4 source, const Box& box) {
  const auto height = [&](const Plane& wall) { return glm::dot(vec4(wall.normal, wall.offset), source); };
  const std::array<Plane, 6> walls = walls_of(box);
  std::vector<Plane> planes;
  for (const Plane& kept : walls) {
    if (height(kept) < 0) continue;
    planes.push_back(kept);
    // A wall that has the source outside it is swung about its edge with this one, until it meets the source.
    for (const Plane& swung : walls) {
      if (height(swung) >= 0) continue;
      const float share = height(kept) / (height(kept) - height(swung));
      planes.push_back({glm::mix(kept.normal, swung.normal, share), glm::mix(kept.offset, swung.offset, share)});
    }
  }
  return planes;
}

gpu::Rect pixels_under(const Box& box, const mat4& clip_from_relative, const View& view) {
  vec2 low(1);
  vec2 high(-1);
  for (unsigned index = 0; index < 8; ++index) {
    const vec4 clip = clip_from_relative * vec4(box.corner(index) - view.camera.position, 1);
    if (clip.w <= 0) return {ivec2(0), view.size};
    low = glm::min(low, vec2(clip) / clip.w);
    high = glm::max(high, vec2(clip) / clip.w);
  }
  const auto pixel_at = [&](vec2 point) {
    return glm::min(ivec2((glm::clamp(point, -1.0F, 1.0F) + 1.0F) / 2.0F * vec2(view.size)), view.size - 1);
  };
  return {pixel_at(low), pixel_at(high) - pixel_at(low) + 1};
}

float finest_pixel_in(const Box& box, const View& view) {
  const bool perspective = view.camera.projection == Projection::kPerspective;
  return view.pixel_size() * (perspective ? box.distance_to(view.camera.position) : 1);
}

LightReach::LightReach(const VisibleLight& light, const Visibility& visible)
    : position_(light.light.position), range_(light.light.range), planes_(cone_sides(light.light)) {
  std::vector<Plane> bounds = planes_;
  bounds.insert(bounds.end(), visible.frustum.begin(), visible.frustum.end());
  lit_ = clip(light.lit, bounds);
  if (lit_.empty()) return;
  lit_ = padded(lit_);
  std::ranges::copy(hull_of(source_of(light.light), lit_), std::back_inserter(planes_));
}

}  // namespace scraplight::render
