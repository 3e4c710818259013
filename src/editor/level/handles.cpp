#include "editor/level/handles.h"

#include <array>

#include "editor/document/picking.h"
#include "editor/level/scene_tool.h"
#include "editor/markers.h"
#include "ui/widgets.h"
#include "world/systems/lights.h"

namespace scraplight::editor {
namespace {

constexpr size_t kMostOutlines = 2000;
constexpr size_t kMostIcons = 1000;
constexpr size_t kMostReaches = 8;  // More selected lights than this show no range.
constexpr size_t kMostTags = 40;

constexpr ImU32 kTriggerInk = IM_COL32(110, 230, 150, 255);
constexpr ImU32 kPlaceInk = IM_COL32(110, 200, 255, 255);
constexpr ImU32 kEffectInk = IM_COL32(235, 150, 255, 255);
constexpr vec4 kTriggerWire{0.43F, 0.9F, 0.59F, 0.55F};
constexpr vec4 kUnseenWire{0.6F, 0.65F, 0.75F, 0.3F};
constexpr vec4 kPlaceWire{0.43F, 0.78F, 1, 0.8F};
constexpr vec4 kHoveredWire{1, 1, 1, 0.45F};

void add_box(const Box& box, const mat4& transform, vec4 color, std::vector<render::Line>& lines) {
  if (box.empty()) return;
  for (unsigned corner = 0; corner < 8; ++corner) {
    for (const unsigned side : {1U, 2U, 4U}) {
      if ((corner & side) != 0) continue;
      lines.push_back({transform * vec4(box.corner(corner), 1), transform * vec4(box.corner(corner | side), 1), color});
    }
  }
}

void add_arrow(const world::Placement& placement, vec4 color, std::vector<render::Line>& lines) {
  constexpr vec3 kTip(0, 0.05F, -1.2F);
  const auto at = [&](vec3 offset) { return placement.position + placement.rotation * offset; };
  for (const vec3 tail : {vec3(0, kTip.y, 0), kTip + vec3(0.25F, 0, 0.35F), kTip + vec3(-0.25F, 0, 0.35F)}) {
    lines.push_back({at(tail), at(kTip), color});
  }
}

void add_light_reach(const world::Object& object, const Survey& survey, std::vector<render::Line>& lines) {
  constexpr float kBeam = 8;  // Metres, for an axis that meets nothing.
  const Light light = world::steady_light(object, object.placement);
  const std::optional<Surface> lit = survey.cast({light.position, light.direction()});
  add_light_outline(light, lit ? lit->point : light.position + light.direction() * kBeam, survey, lines);
}

void add_element_outline(const Workspace& work, ElementId id, vec4 color, std::vector<render::Line>& lines) {
  const world::Object& object = work.object(id);
  if (object.model || work.document().preview().handles().contains(id)) {
    add_object_outline(object, work.survey, color, lines);
  } else {
    add_box(work.bounds(id), mat4(1), color, lines);
  }
}

vec4 idle_wire(const world::Object& object) {
  if (object.as<world::TriggerDesc>() != nullptr) return kTriggerWire;
  return object.as<world::SolidDesc>() != nullptr ? kUnseenWire : kPlaceWire;
}

void draw_handle_icons(const Editing& editing, ElementId hovered, std::vector<render::Line>& lines) {
  const Viewport& viewport = editing.viewport;
  std::vector<std::pair<ElementId, vec2>> seen;
  for (const ElementId id : editing.document().preview().handles()) {
    const std::optional<vec2> middle = viewport.pixel_in_picture(editing.work.object(id).placement.position);
    if (middle) seen.emplace_back(id, *middle);
  }
  ImDrawList& list = *ImGui::GetBackgroundDrawList();
  const float radius = kHandleRadius * viewport.size.y;
  for (const auto& [id, middle] : seen) {
    const world::Object& object = editing.work.object(id);
    const bool selected = editing.work.selection.contains(id);
    if (seen.size() > kMostIcons) {
      list.AddRectFilled(ui::to_imgui(middle - 1.0F), ui::to_imgui(middle + 2.0F), selected ? ui::kAccent : kPlaceInk);
      continue;
    }
    draw_icon(list, object, viewport, middle, radius);
    if (selected || id == hovered) {
      list.AddCircle(ui::to_imgui(middle), radius + 1, selected ? ui::kAccent : ui::kText, 0, ui::scaled(2));
    }
    const bool is_place = object.as<world::GroupDesc>() != nullptr || object.as<world::SolidDesc>() != nullptr;
    if (!is_place || selected) continue;
    add_object_outline(object, editing.work.survey, idle_wire(object), lines);
    if (!object.name.empty() && seen.size() <= kMostTags) {
      draw_tag(middle + vec2(1.5F * radius, -radius), object.name, ui::kDimText);
    }
  }
}

void mark_flaws(const Editing& editing) {
  const float radius = kHandleRadius * editing.viewport.size.y;
  size_t marked = 0;
  for (const auto& [id, flaws] : editing.document().preview().flaws()) {
    if (id == ElementId::kLevel) continue;
    const std::optional<vec2> middle = editing.viewport.pixel_in_picture(editing.work.object(id).placement.position);
    if (!middle) continue;
    draw_warning(*ImGui::GetBackgroundDrawList(), *middle, radius);
    if (++marked == kMostIcons) break;
  }
}

void draw_cube(ImDrawList& list, vec2 middle, float radius) {
  constexpr std::array kFaceShades{0.9F, 0.4F, 0.6F};
  constexpr float kSixth = 1.0F / 6;
  for (size_t face = 0; face < kFaceShades.size(); ++face) {
    const float turns = static_cast<float>(2 * face) * kSixth - 0.25F;  // The first points up.
    const auto corner = [&](float side) { return ui::to_imgui(middle + on_circle(turns + side) * radius); };
    list.AddQuadFilled(ui::to_imgui(middle), corner(-kSixth), corner(0), corner(kSixth),
                       ui::with_alpha(ui::kDimText, kFaceShades[face]));
  }
}

}  // namespace

void draw_warning(ImDrawList& list, vec2 middle, float radius) {
  const auto at = [&](float right, float down) { return ui::to_imgui(middle + vec2(right, down) * radius); };
  list.AddCircleFilled(at(0, 0), radius, ui::kErrorText);
  list.AddRectFilled(at(-0.14F, -0.6F), at(0.14F, 0.15F), IM_COL32_BLACK);
  list.AddRectFilled(at(-0.14F, 0.35F), at(0.14F, 0.62F), IM_COL32_BLACK);
}

void draw_icon(ImDrawList& list, const world::Object& object, const Viewport& viewport, vec2 middle, float radius) {
  if (object.as<world::LightDesc>() != nullptr) {
    return draw_marker(list, world::steady_light(object, object.placement), viewport, middle, radius);
  }
  const auto at = [&](float right, float down) { return ui::to_imgui(middle + vec2(right, down) * radius); };
  if (object.model && !object.model->bounds.empty()) return draw_cube(list, middle, radius * 0.8F);
  const float stroke = std::max(radius / 8, 1.0F);
  list.AddCircleFilled(at(0, 0), radius, kMarkerBacking);
  if (object.as<world::ParticlesObjectDesc>() != nullptr) {
    for (const vec3 spark : {vec3(-0.05F, 0.35F, 0.27F), vec3(0.33F, -0.15F, 0.2F), vec3(-0.25F, -0.4F, 0.15F)}) {
      list.AddCircleFilled(at(spark.x, spark.y), spark.z * radius, kEffectInk);
    }
  } else if (object.as<world::DecalObjectDesc>() != nullptr) {
    list.AddQuadFilled(at(-0.7F, 0), at(0, -0.4F), at(0.7F, 0), at(0, 0.4F), kEffectInk);
  } else if (object.as<world::SoundObjectDesc>() != nullptr) {
    list.AddRectFilled(at(-0.55F, -0.2F), at(0, 0.2F), ui::kText);
    list.AddTriangleFilled(at(-0.35F, 0), at(0.35F, -0.6F), at(0.35F, 0.6F), ui::kText);
  } else if (object.as<world::CameraDesc>() != nullptr) {
    list.AddRectFilled(at(-0.6F, -0.35F), at(0.2F, 0.35F), ui::kText);
    list.AddTriangleFilled(at(0.1F, 0), at(0.65F, -0.35F), at(0.65F, 0.35F), ui::kText);
  } else if (object.as<world::SolidDesc>() != nullptr) {
    const ImU32 ink = object.as<world::TriggerDesc>() != nullptr ? kTriggerInk : ui::kDimText;
    list.AddRect(at(-0.5F, -0.5F), at(0.5F, 0.5F), ink, 0, 0, stroke);
  } else {
    list.AddRectFilled(at(-0.4F, -0.55F), at(-0.25F, 0.6F), kPlaceInk);
    list.AddTriangleFilled(at(-0.3F, -0.6F), at(0.6F, -0.22F), at(-0.3F, 0.15F), kPlaceInk);
  }
}

void draw_tag(vec2 top_left, std::string_view words, ImU32 color) {
  ImDrawList& list = *ImGui::GetBackgroundDrawList();
  const std::string text(words);
  const vec2 corner = glm::round(top_left);
  const vec2 padding(ui::scaled(4), ui::scaled(1));
  const vec2 size = ui::from_imgui(ImGui::CalcTextSize(text.c_str())) + 2.0F * padding;
  list.AddRectFilled(ui::to_imgui(corner), ui::to_imgui(corner + size), kMarkerBacking, ui::scaled(3));
  list.AddText(ui::to_imgui(corner + padding), color, text.c_str());
}

void add_object_outline(const world::Object& object, const Survey& survey, vec4 color,
                        std::vector<render::Line>& lines) {
  const mat4 transform = object.transform(object.placement);
  if (object.model) {
    add_box(object.model->bounds, transform, color, lines);
  } else if (const auto* solid = object.as<world::SolidDesc>()) {
    add_box(Box::around(vec3(0), solid->size / 2.0F), transform, color, lines);
  } else if (const auto* decal = object.as<world::DecalObjectDesc>()) {
    add_box(Box::around(vec3(0), decal->size / 2.0F), transform, color, lines);
  } else if (object.as<world::LightDesc>() != nullptr) {
    add_light_reach(object, survey, lines);
  } else {
    add_arrow(object.placement, color, lines);
  }
}

void add_grid(const Viewport& viewport, std::vector<render::Line>& lines) {
  constexpr int kGridReach = 50;  // Lines from the middle.
  constexpr int kMajorEvery = 10;
  constexpr float kGridLift = 0.02F;  // Metres, so that a floor does not hide it.
  constexpr float kFinestSpan = 60;   // The tallest view that is ruled in metres.
  const Camera& camera = viewport.camera;
  const vec3 middle =
      within_world(intersect({camera.position, camera.forward()}, vec3(0), kUp).value_or(camera.position));
  const float pitch = viewport.span_at(middle) > kFinestSpan ? kMajorEvery : 1;
  const ivec2 centre(vec2(middle.x, middle.z) / pitch);
  for (int axis = 0; axis < 2; ++axis) {
    for (int line = centre[axis] - kGridReach; line <= centre[axis] + kGridReach; ++line) {
      ivec2 from = centre - kGridReach;
      ivec2 to = centre + kGridReach;
      from[axis] = to[axis] = line;
      const float alpha = line == 0 ? 0.5F : (line % kMajorEvery == 0 ? 0.25F : 0.1F);
      lines.push_back({vec3(from.x, 0, from.y) * pitch + kUp * kGridLift, vec3(to.x, 0, to.y) * pitch + kUp * kGridLift,
                       vec4(1, 1, 1, alpha)});
    }
  }
}

void draw_handles(const Editing& editing, ElementId hovered, std::vector<render::Line>& lines) {
  const Workspace& work = editing.work;
  if (editing.modes.show_handles) draw_handle_icons(editing, hovered, lines);
  mark_flaws(editing);
  const std::vector<ElementId>& ids = work.selection.ids();
  for (const ElementId id : std::span(ids).first(std::min(ids.size(), kMostOutlines))) {
    if (ids.size() > kMostReaches && work.object(id).as<world::LightDesc>() != nullptr) continue;
    add_element_outline(work, id, kSelectedWire, lines);
  }
  if (editing.document().exists(hovered) && !work.selection.contains(hovered) && !is_backdrop(editing, hovered)) {
    add_element_outline(work, hovered, kHoveredWire, lines);
  }
}

}  // namespace scraplight::editor
