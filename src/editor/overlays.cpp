#include "editor/overlays.h"

#include <fmt/core.h>

#include <algorithm>

#include "editor/sandbox.h"
#include "ui/widgets.h"
#include "world/systems/actors.h"
#include "world/systems/bodies.h"
#include "world/systems/lights.h"

namespace scraplight::editor {
namespace {

constexpr size_t kMaxWires = 100'000;
constexpr vec4 kSceneryWire{0.35F, 0.65F, 1, 0.22F};
constexpr vec4 kAwakeWire{1, 0.67F, 0.25F, 1};
constexpr vec4 kAsleepWire{0.4F, 1, 0.55F, 1};
constexpr vec4 kNavigationWire{0.2F, 0.95F, 1, 0.8F};

// Metres.
constexpr float kNavigationReach = 25;
constexpr float kNavigationLift = 0.05F;  // So that the ground does not hide it.
constexpr float kProbeLift = 0.03F;       // A collision shape only comes near to the surface that casts the shadow.

constexpr size_t kListedLights = 6;
constexpr float kReadoutWidth = 190;  // Pixels at 96 dpi.

std::string lux_text(vec3 lux) { return ui::short_number(luminance(lux)) + " lx"; }

ImU32 hue_of(vec3 lux) { return ui::packed_color(lux / std::max(max_component(lux), 1e-20F)); }

void list_lights(const Sandbox& sandbox, const world::LightSample& sample) {
  ImGui::SetNextWindowSize({ui::scaled(kReadoutWidth), 0});
  ImGui::BeginTooltip();
  ui::bold_text(sample.lights.empty() ? "Unlit" : lux_text(sample.lux), ui::kAccent);
  const size_t listed = std::min(sample.lights.size(), kListedLights);
  for (const world::LightShare& share : std::span(sample.lights).first(listed)) {
    const float line = ImGui::GetTextLineHeight();
    const vec2 dot = ui::from_imgui(ImGui::GetCursorScreenPos()) + vec2(line / 4, line / 2);
    ImGui::GetWindowDrawList()->AddCircleFilled(ui::to_imgui(dot), line / 4, hue_of(share.lux));
    ImGui::Indent(line);
    ui::readout(sandbox.lights.label(sandbox.simulation.objects().at(share.key)), lux_text(share.lux),
                luminance(share.lux) / luminance(sample.lux));
    ImGui::Unindent(line);
  }
  if (sample.lights.size() > listed) ui::text(fmt::format("and {} more", sample.lights.size() - listed), ui::kDimText);
  ImGui::EndTooltip();
}

}  // namespace

void add_collision_outlines(const Survey& survey, const Viewport& viewport, std::vector<render::Line>& lines) {
  const world::Physics& physics = survey.world().system<world::Bodies>().physics();
  for (const world::Wire& wire : physics.wireframe(viewport.camera.frustum(viewport.aspect()), kMaxWires)) {
    vec4 color = kSceneryWire;
    if (physics.motion(wire.body) == world::Motion::kDynamic) {
      color = physics.asleep(wire.body) ? kAsleepWire : kAwakeWire;
    }
    lines.push_back({wire.from, wire.to, color});
  }
}

void add_navigation_mesh(const Survey& survey, const Viewport& viewport, std::vector<render::Line>& lines) {
  const vec3 middle = survey.pick(viewport.ray_through(viewport.size / 2.0F)).point;
  const Box region{within_world(middle - kNavigationReach), within_world(middle + kNavigationReach)};
  const world::Navigation& navigation = survey.world().system<world::Actors>().navigation();
  for (const auto& [from, to] : navigation.wireframe(region)) {
    lines.push_back({from + kUp * kNavigationLift, to + kUp * kNavigationLift, kNavigationWire});
  }
}

void draw_light_query(const Sandbox& sandbox, const Viewport& viewport, vec2 pointer,
                      std::vector<render::Line>& lines) {
  const std::optional<Surface> surface = sandbox.survey.cast(viewport.ray_through(pointer), world::RayTargets::kAll);
  if (!surface) return;
  world::World& world = sandbox.simulation.world();
  const vec3 point = surface->point + surface->normal * kProbeLift;
  const world::LightSample sample = world.system<world::Lights>().sample(point, surface->normal);
  for (const world::LightShare& share : sample.lights) {
    const Light light = sandbox.lights.get(world.objects().at(share.key));
    const bool is_sun = light.kind == LightKind::kDirectional;
    const ImVec4 hue = ImGui::ColorConvertU32ToFloat4(hue_of(share.lux));
    constexpr float kFaintestRay = 0.3F;
    const float alpha = glm::mix(kFaintestRay, 1.0F, luminance(share.lux) / luminance(sample.lights.front().lux));
    lines.push_back({point, is_sun ? point - light.direction() * (sandbox.survey.span() / 3) : light.position,
                     vec4(hue.x, hue.y, hue.z, alpha)});
  }
  list_lights(sandbox, sample);
}

}  // namespace scraplight::editor
