#include "editor/light_panel.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "editor/color_picker.h"
#include "ui/widgets.h"
#include "world/objects/kinds.h"

namespace scraplight::editor {
namespace {

// The sliders' ends. Intensity is in multiples of what suits the scene, and lengths are in its spans.
constexpr float kIntensitySpread = 100;
constexpr float kTypicalDistance = 0.2F;
constexpr float kShortestRange = 0.02F;
constexpr float kLongestRange = 8;
constexpr float kNarrowestCone = 0.02F;
constexpr float kLargestRadius = 0.08F;
constexpr float kWidestSun = 0.15F;  // The tangent of half its angle.

std::string degrees(float radians) { return fmt::format("{}°", std::lround(glm::degrees(radians))); }

void edit_color(vec3& color) {
  ui::label("Colour");
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {ui::scaled(2), ImGui::GetStyle().ItemSpacing.y});
  const float swatch_width = ui::share_of_row(kPalette.size() + 2);  // The button takes two.
  for (const vec3& swatch : kPalette) {
    ImGui::PushID(&swatch);
    if (ImGui::ColorButton("##swatch", ImGui::ColorConvertU32ToFloat4(ui::packed_color(swatch)),
                           ImGuiColorEditFlags_NoTooltip | ImGuiColorEditFlags_NoDragDrop, {swatch_width, 0})) {
      color = swatch;
    }
    ImGui::PopID();
    if (color == swatch) {
      const vec2 middle = (ui::from_imgui(ImGui::GetItemRectMin()) + ui::from_imgui(ImGui::GetItemRectMax())) / 2.0F;
      ImGui::GetWindowDrawList()->AddCircleFilled(ui::to_imgui(middle), ui::scaled(3), ui::kPanel);
    }
    ImGui::SameLine();
  }
  const bool mixed = std::ranges::find(kPalette, color) == kPalette.end();
  if (ui::button("Mix", ui::share_of_row(1), mixed)) ImGui::OpenPopup("mixer");
  ImGui::PopStyleVar();

  if (!ImGui::BeginPopup("mixer")) return;
  draw_color_picker(color);
  ImGui::EndPopup();
}

void edit_range(float& range, float span) {
  const float longest = kLongestRange * span;
  float value = range > 0 ? range : longest;
  if (ui::log_slider("Range", value, kShortestRange * span, longest,
                     range > 0 ? ui::short_number(range) + " m" : "no limit")) {
    range = value < longest ? value : 0;
  }
}

void edit_cone(Light& light) {
  float softness = light.outer_angle > 0 ? 1 - light.inner_angle / light.outer_angle : 0;
  bool changed = ui::slider("Cone", light.outer_angle, kNarrowestCone, kPi / 2, degrees(2 * light.outer_angle));
  changed |= ui::slider("Soft edge", softness, 0, 1, fmt::format("{:.0f}%", 100 * softness));
  if (changed) light.inner_angle = light.outer_angle * (1 - softness);
}

void edit_direction(Light& light, const LightTool& tool) {
  constexpr float kSteepestAim = kPi / 2 - 0.002F;  // Straight down has no heading.
  const vec3 direction = light.direction();
  float heading = std::atan2(direction.x, -direction.z);
  float tilt = std::asin(std::clamp(-direction.y, -1.0F, 1.0F));
  bool changed = ui::slider("Heading", heading, -kPi + 0.002F, kPi - 0.002F, degrees(heading));
  changed |= ui::slider("Tilt", tilt, -kSteepestAim, kSteepestAim, degrees(tilt));
  if (!changed) return;

  const vec3 target = tool.aim_point(light);
  const float level = std::cos(std::clamp(tilt, -kSteepestAim, kSteepestAim));
  light.rotation = look_along({level * std::sin(heading), -std::sin(tilt), -level * std::cos(heading)});
  if (light.kind == LightKind::kDirectional) {
    light.position = target - light.direction() * glm::distance(target, light.position);
  }
}

void edit_shadow(Light& light, float span) {
  const std::vector<std::string>& names = world::light_table()["technique"].rules.choices;
  const auto chosen =
      static_cast<size_t>(light.technique.value_or(ShadowTechnique::kOff));  // Whose place is "default".
  ui::label("Technique");
  if (ImGui::BeginCombo("##technique", names[chosen].c_str())) {
    for (size_t index = 0; index < names.size(); ++index) {
      if (!ImGui::Selectable(names[index].c_str(), index == chosen)) continue;
      light.technique = index > 0 ? std::optional(static_cast<ShadowTechnique>(index)) : std::nullopt;
    }
    ImGui::EndCombo();
  }
  const bool is_sun = light.kind == LightKind::kDirectional;
  const std::string size =
      is_sun ? ui::short_number(glm::degrees(std::atan(light.radius))) + "°" : ui::short_number(light.radius) + " m";
  ui::slider("Radius", light.radius, 0, is_sun ? kWidestSun : kLargestRadius * span,
             light.radius > 0 ? size : "default");
  ui::tooltip("Widens its shadows under the soft filter");
}

void draw_selected(Sandbox& sandbox) {
  Light light = sandbox.lights.get(sandbox.tool.selected());
  const bool is_sun = light.kind == LightKind::kDirectional;
  const float span = sandbox.survey.span();
  const float typical = sandbox.lights.fitting_intensity(light.kind, kTypicalDistance * span);

  edit_color(light.color);
  ui::log_slider("Intensity", light.intensity, typical / kIntensitySpread, typical * kIntensitySpread,
                 ui::short_number(light.intensity) + (is_sun ? " lx" : " cd"));
  if (!is_sun) edit_range(light.range, span);
  if (light.kind == LightKind::kSpot) edit_cone(light);
  if (light.kind != LightKind::kPoint) edit_direction(light, sandbox.tool);
  edit_shadow(light, span);
  const float half = ui::share_of_row(2);
  ui::toggle("Casts shadow", light.casts_shadow, half);
  sandbox.lights.set(sandbox.tool.selected(), light);
  ImGui::SameLine();
  if (ui::button("Remove", half)) sandbox.tool.remove();
}

}  // namespace

void draw_light_section(const Context& context) {
  Sandbox& sandbox = context.sandbox;
  LightTool& tool = sandbox.tool;
  if (ui::section("Lights", std::to_string(sandbox.lights.ids().size()))) {
    const float third = ui::share_of_row(3);
    for (const LightKind kind : {LightKind::kPoint, LightKind::kSpot, LightKind::kDirectional}) {
      if (kind != LightKind::kPoint) ImGui::SameLine();
      const bool armed = tool.to_place == kind;
      if (ui::button(fmt::format("+ {}", name_of(kind)).c_str(), third, armed)) {
        sandbox.placing = false;
        tool.to_place = armed ? std::nullopt : std::optional(kind);
      }
    }
    if (ui::button("+ 100 lamps", third)) sandbox.lights.scatter(context.viewport, kScatterCount);
    ImGui::SameLine();
    ui::toggle("Flashlight", sandbox.flashlight.on, third);
    ImGui::SameLine();
    ImGui::BeginDisabled(!sandbox.lights.has_added());
    if (ui::button("Clear##lights", third)) {
      tool.cancel();
      sandbox.lights.remove_added();
    }
    ImGui::EndDisabled();
    ui::tooltip("Remove the lights that you added");
  }
  if (tool.selected() && ui::section("Selected light", name_of(sandbox.lights.get(tool.selected()).kind))) {
    draw_selected(sandbox);
  }
}

}  // namespace scraplight::editor
