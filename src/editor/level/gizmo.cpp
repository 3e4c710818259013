#include "editor/level/gizmo.h"

#include <algorithm>
#include <array>
#include <vector>

#include "editor/markers.h"
#include "ui/widgets.h"

namespace scraplight::editor {
namespace {

using Part = Gizmo::Part;

// In lengths of an arm.
constexpr float kMiddleRadius = 0.16F;
constexpr float kGripRadius = 0.11F;
constexpr float kInnerRing = 0.72F;    // So that the rings about X and Z never cross the one about Y.
constexpr float kShortestArm = 0.25F;  // One that points at the eye is left out.

constexpr int kRingSides = 48;
constexpr float kEdgeOn = 0.25F;  // The cosine from which a ring is too flat to follow round.
constexpr std::array kAxisParts{Part::kY, Part::kX, Part::kZ};  // Turning on the spot is wanted most, and wins a tie.
constexpr std::array kAxisColors{IM_COL32(240, 84, 84, 255), IM_COL32(120, 220, 90, 255), IM_COL32(80, 150, 255, 255)};

vec3 axis_of(const Gizmo& gizmo, Part part) { return gizmo.frame.rotation * mat3(1)[static_cast<int>(part)]; }

/// An arm or a ring, in pixels. Empty if it cannot be seen.
std::vector<vec2> path_of(const Gizmo& gizmo, const Viewport& viewport, Part part) {
  const vec3 middle = gizmo.frame.position;
  const float length = gizmo.pixels * viewport.metres_per_pixel(middle);
  std::vector<vec3> points{middle, middle + axis_of(gizmo, part) * length};
  if (gizmo.tool == Tool::kTurn) {
    points.clear();
    const float radius = part == Part::kY ? length : kInnerRing * length;
    const quat facing = look_along(axis_of(gizmo, part));
    for (int side = 0; side <= kRingSides; ++side) {
      points.push_back(middle + facing * vec3(on_circle(static_cast<float>(side) / kRingSides) * radius, 0));
    }
  }
  std::vector<vec2> path;
  for (const vec3 point : points) {
    const std::optional<vec2> pixel = viewport.pixel_of(point);
    if (!pixel) return {};
    path.push_back(*pixel);
  }
  if (gizmo.tool != Tool::kTurn && glm::distance(path[0], path[1]) < kShortestArm * gizmo.pixels) return {};
  return path;
}

float distance_to_path(const std::vector<vec2>& path, vec2 pixel) {
  float nearest = kInfinity;
  for (size_t end = 1; end < path.size(); ++end) {
    const vec2 along = path[end] - path[end - 1];
    const float share = glm::dot(pixel - path[end - 1], along) / std::max(glm::dot(along, along), 1e-6F);
    nearest = std::min(nearest, glm::distance(pixel, path[end - 1] + along * std::clamp(share, 0.0F, 1.0F)));
  }
  return nearest;
}

/// Between where two rays meet a plane.
std::optional<std::array<vec3, 2>> trace_on(const Viewport& viewport, vec2 from, vec2 to, vec3 point, vec3 normal) {
  const std::optional<vec3> first = intersect(viewport.ray_through(from), point, normal);
  const std::optional<vec3> last = intersect(viewport.ray_through(to), point, normal);
  if (!first || !last) return std::nullopt;
  return std::array{*first, *last};
}

std::optional<Transformation> slide(const Gizmo& gizmo, const Viewport& viewport, vec2 from, vec2 to,
                                    const Snapping& snapping, float height) {
  const auto ends = trace_on(viewport, from, to, kUp * height, kUp);
  if (!ends) return std::nullopt;
  const vec3 start = gizmo.frame.position;
  const vec3 goal = start + (*ends)[1] - (*ends)[0];
  return Transformation{.shift = vec3(snapping.length(goal.x), start.y, snapping.length(goal.z)) - start};
}

std::optional<Transformation> move_along(const Gizmo& gizmo, const Viewport& viewport, vec3 axis, vec2 from, vec2 to,
                                         const Snapping& snapping) {
  const vec3 sight = viewport.ray_through(from).direction;
  const auto ends = trace_on(viewport, from, to, gizmo.frame.position, sight - axis * glm::dot(sight, axis));
  if (!ends) return std::nullopt;
  // Along the world's axes it lands on the grid. Along any other, it goes by whole steps.
  constexpr float kAligned = 0.9999F;
  const float start = max_component(glm::abs(axis)) > kAligned ? glm::dot(gizmo.frame.position, axis) : 0;
  return Transformation{.shift = axis * (snapping.length(start + glm::dot((*ends)[1] - (*ends)[0], axis)) - start)};
}

std::optional<Transformation> turn_about(const Gizmo& gizmo, const Viewport& viewport, vec3 axis, vec2 from, vec2 to,
                                         const Snapping& snapping) {
  const vec3 middle = gizmo.frame.position;
  const vec3 sight = viewport.ray_through(from).direction;
  if (std::abs(glm::dot(sight, axis)) < kEdgeOn) {
    const vec3 near_side = glm::conjugate(viewport.camera.rotation) * glm::cross(sight, axis);
    const float travel = glm::dot(to - from, vec2(near_side.x, -near_side.y));
    return Transformation{.angle = snapping.angle(travel / gizmo.pixels), .axis = axis};
  }
  const auto ends = trace_on(viewport, from, to, middle, axis);
  if (!ends) return std::nullopt;
  const vec3 first = (*ends)[0] - middle;
  const vec3 last = (*ends)[1] - middle;
  const float angle = std::atan2(glm::dot(glm::cross(first, last), axis), glm::dot(first, last));
  return Transformation{.angle = snapping.angle(angle), .axis = axis};
}

std::optional<Transformation> stretch_by(const Gizmo& gizmo, const Viewport& viewport, Part part, vec2 travel,
                                         const Snapping& snapping) {
  if (part == Part::kMiddle) {
    constexpr float kMostDoublings = 8;
    const float doublings = std::min((travel.x - travel.y) / (2 * gizmo.pixels), kMostDoublings);
    return Transformation{.stretch = vec3(snapping.factor(std::exp2(doublings)))};
  }
  const std::vector<vec2> arm = path_of(gizmo, viewport, part);
  if (arm.empty()) return std::nullopt;
  const vec2 along = arm[1] - arm[0];
  Transformation change{.stretch_axes = gizmo.frame.rotation};
  change.stretch[static_cast<int>(part)] = snapping.factor(1 + glm::dot(travel, along) / glm::dot(along, along));
  return change;
}

void draw_tip(ImDrawList& list, const Gizmo& gizmo, const std::vector<vec2>& arm, ImU32 color) {
  const vec2 ahead = glm::normalize(arm[1] - arm[0]) * (kGripRadius * gizmo.pixels);
  const vec2 side = vec2(-ahead.y, ahead.x) * 0.7F;
  if (gizmo.tool == Tool::kMove) {
    list.AddTriangleFilled(ui::to_imgui(arm[1] + ahead), ui::to_imgui(arm[1] - ahead + side),
                           ui::to_imgui(arm[1] - ahead - side), color);
  } else {
    list.AddRectFilled(ui::to_imgui(arm[1] - glm::length(side)), ui::to_imgui(arm[1] + glm::length(side)), color);
  }
}

}  // namespace

float Snapping::angle(float radians) const {
  return on ? glm::radians(std::round(glm::degrees(radians) / degrees) * degrees) : radians;
}

float Snapping::factor(float ratio) const {
  const float step = on ? 0.1F : 0.01F;
  return std::max(std::round(ratio / step), 1.0F) * step;
}

std::optional<Part> Gizmo::part_at(const Viewport& viewport, vec2 pixel) const {
  const std::optional<vec2> middle = viewport.pixel_of(frame.position);
  if (!middle) return std::nullopt;
  if (tool != Tool::kTurn && glm::distance(*middle, pixel) <= kMiddleRadius * pixels) return Part::kMiddle;
  std::optional<Part> found;
  float nearest = kGripRadius * pixels;
  for (const Part part : kAxisParts) {
    const float distance = distance_to_path(path_of(*this, viewport, part), pixel);
    if (distance >= nearest) continue;
    nearest = distance / 2;  // A later one must be clearly nearer.
    found = part;
  }
  return found;
}

std::optional<Transformation> Gizmo::drag(const Viewport& viewport, Part part, vec2 from, vec2 to,
                                          const Snapping& snapping, float height) const {
  if (tool == Tool::kScale) return stretch_by(*this, viewport, part, to - from, snapping);
  if (part == Part::kMiddle) return slide(*this, viewport, from, to, snapping, height);
  return (tool == Tool::kMove ? move_along : turn_about)(*this, viewport, axis_of(*this, part), from, to, snapping);
}

void Gizmo::draw(const Viewport& viewport, std::optional<Part> lit) const {
  const std::optional<vec2> middle = viewport.pixel_of(frame.position);
  if (!middle) return;
  ImDrawList& list = *ImGui::GetBackgroundDrawList();
  for (const Part part : kAxisParts) {
    std::vector<vec2> path = path_of(*this, viewport, part);
    if (path.empty()) continue;
    if (tool != Tool::kTurn) path[0] += glm::normalize(path[1] - path[0]) * (kMiddleRadius * pixels);
    const ImU32 color = part == lit ? IM_COL32_WHITE : kAxisColors[static_cast<size_t>(part)];
    for (const auto& [shade, width] : {std::pair(kMarkerBacking, 5.0F), std::pair(color, 3.0F)}) {
      for (const vec2 point : path) list.PathLineTo(ui::to_imgui(point));
      list.PathStroke(shade, 0, ui::scaled(width));
    }
    if (tool != Tool::kTurn) draw_tip(list, *this, path, color);
  }
  if (tool == Tool::kTurn) return;
  list.AddCircle(ui::to_imgui(*middle), kMiddleRadius * pixels, lit == Part::kMiddle ? IM_COL32_WHITE : ui::kAccent, 0,
                 ui::scaled(2));
}

}  // namespace scraplight::editor
