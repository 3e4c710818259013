#include "editor/markers.h"

#include <algorithm>
#include <cmath>

#include "ui/widgets.h"

namespace scraplight::editor {
namespace {

using ui::scaled;
using ui::to_imgui;

constexpr vec4 kOutline{1, 0.67F, 0.25F, 0.9F};
constexpr vec4 kFaintOutline{1, 0.67F, 0.25F, 0.45F};

/// The way a light points on screen, or straight down if it points at the eye.
vec2 facing_of(const Light& light, const Viewport& viewport, vec2 middle) {
  const vec3 ahead = light.position + light.direction() * (viewport.span_at(light.position) / 20);
  const vec2 offset = viewport.pixel_of(ahead).value_or(middle) - middle;
  return glm::length(offset) > 1 ? glm::normalize(offset) : vec2(0, 1);
}

void add_circle(std::vector<render::Line>& lines, vec3 center, vec3 normal, float radius, vec4 color) {
  constexpr int kSegments = 64;
  const quat facing = look_along(normal);
  const auto rim = [&](int step) {
    return center + facing * vec3(on_circle(static_cast<float>(step) / kSegments) * radius, 0);
  };
  for (int step = 0; step < kSegments; ++step) lines.push_back({rim(step), rim(step + 1), color});
}

void add_cone(std::vector<render::Line>& lines, const Light& light, float length) {
  constexpr int kSides = 4;
  const vec3 mouth = light.position + light.direction() * (length * std::cos(light.outer_angle));
  const float radius = length * std::sin(light.outer_angle);
  add_circle(lines, mouth, light.direction(), radius, kFaintOutline);
  for (int side = 0; side < kSides; ++side) {
    const vec3 outwards = light.rotation * vec3(on_circle(static_cast<float>(side) / kSides), 0);
    lines.push_back({light.position, mouth + outwards * radius, kFaintOutline});
  }
}

}  // namespace

vec2 on_circle(float turns) { return {std::cos(2 * kPi * turns), std::sin(2 * kPi * turns)}; }

void draw_marker(ImDrawList& list, const Light& light, const Viewport& viewport, vec2 middle, float radius) {
  const ImU32 color = ui::packed_color(light.color / std::max(max_component(light.color), 1e-6F));
  const auto at = [&](vec2 offset) { return to_imgui(middle + offset * radius); };
  list.AddCircleFilled(at({0, 0}), radius, kMarkerBacking);
  if (light.kind == LightKind::kSpot) {
    const vec2 ahead = facing_of(light, viewport, middle);
    const vec2 side(-ahead.y, ahead.x);
    list.AddQuadFilled(at(-0.55F * ahead - 0.15F * side), at(0.5F * ahead - 0.55F * side),
                       at(0.5F * ahead + 0.55F * side), at(-0.55F * ahead + 0.15F * side), color);
  } else if (light.kind == LightKind::kPoint) {
    list.AddCircleFilled(at({0, 0}), 0.55F * radius, color);
  } else {
    constexpr int kRays = 8;
    list.AddCircleFilled(at({0, 0}), 0.33F * radius, color);
    for (int ray = 0; ray < kRays; ++ray) {
      const vec2 outwards = on_circle(static_cast<float>(ray) / kRays);
      const vec2 unskew(0.5F / radius);  // ImGui shifts lines by half a pixel.
      list.AddLine(at(0.52F * outwards - unskew), at(0.84F * outwards - unskew), color, scaled(1));
    }
  }
}

void add_light_outline(const Light& light, vec3 aim, const Survey& survey, std::vector<render::Line>& lines) {
  if (light.kind != LightKind::kPoint) {
    lines.push_back({light.position, aim, kOutline});
    if (light.kind == LightKind::kSpot) add_cone(lines, light, glm::distance(light.position, aim));
  }
  if (light.kind == LightKind::kDirectional) return;

  const std::optional<Surface> below = survey.cast({light.position, -kUp});
  if (!below) return;
  const float foot_radius = survey.span() / 80;
  const vec3 foot = below->point + kUp * (foot_radius / 10);  // Lifted, so that the ground does not hide it.
  lines.push_back({light.position, foot, kOutline});
  add_circle(lines, foot, kUp, foot_radius, kOutline);
  const float height = light.position.y - foot.y;
  if (light.kind == LightKind::kPoint && light.range > height) {
    add_circle(lines, foot, kUp, std::sqrt(light.range * light.range - height * height), kFaintOutline);
  }
}

}  // namespace scraplight::editor
