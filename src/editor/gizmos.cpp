#include "editor/gizmos.h"

#include "editor/markers.h"
#include "ui/widgets.h"

namespace scraplight::editor {
namespace {

using ui::scaled;
using ui::to_imgui;

constexpr size_t kCrowd = 24;  // With more lights than this, markers shrink to keep out of the way.

}  // namespace

void draw_light_markers(const Sandbox& sandbox, const Viewport& viewport) {
  ImDrawList& list = *ImGui::GetBackgroundDrawList();
  const LightTool& tool = sandbox.tool;
  const float full_radius = scaled(9);
  const std::vector<world::ObjectId> ids = sandbox.lights.ids();
  const float idle_radius = ids.size() > kCrowd ? scaled(5) : full_radius;
  for (const world::ObjectId id : ids) {
    const Light light = sandbox.lights.get(id);
    const std::optional<vec2> middle = viewport.pixel_in_picture(light.position);
    if (!middle) continue;
    const bool ringed = id == tool.selected() || id == tool.hovered();
    draw_marker(list, light, viewport, *middle, ringed ? full_radius : idle_radius);
    if (!ringed) continue;
    list.AddCircle(to_imgui(*middle), full_radius + scaled(2), id == tool.selected() ? ui::kAccent : ui::kText, 0,
                   scaled(2));
  }

  if (!tool.selected() || sandbox.lights.get(tool.selected()).kind == LightKind::kPoint) return;
  if (const std::optional<vec2> aim = viewport.pixel_of(tool.aim_point(sandbox.lights.get(tool.selected())))) {
    list.AddNgonFilled(to_imgui(*aim), full_radius, kMarkerBacking, 4);
    list.AddNgonFilled(to_imgui(*aim), scaled(6), ui::kAccent, 4);
  }
}

void add_light_outline(const Sandbox& sandbox, std::vector<render::Line>& lines) {
  if (!sandbox.tool.selected()) return;
  const Light light = sandbox.lights.get(sandbox.tool.selected());
  add_light_outline(light, sandbox.tool.aim_point(light), sandbox.survey, lines);
}

}  // namespace scraplight::editor
