#include "editor/level/scene_tool.h"

#include "editor/level/handles.h"
#include "ui/widgets.h"

namespace scraplight::editor {
namespace {

std::optional<Gizmo> gizmo_of(const Editing& editing) {
  if (editing.work.selection.empty() || editing.modes.stamp) return std::nullopt;
  Gizmo gizmo{editing.modes.tool, frame_of(editing.work)};
  gizmo.pixels = ui::scaled(gizmo.pixels);
  const bool scales_one = gizmo.tool == Tool::kScale && editing.work.selection.ids().size() == 1;
  if (!editing.modes.own_axes && !scales_one) gizmo.frame.rotation = kNoRotation;
  return gizmo;
}

std::string amount_of(Tool tool, const Transformation& change) {
  const auto three = [](vec3 values) {
    constexpr float kHundredths = 100;
    const vec3 shown = glm::round(values * kHundredths) / kHundredths + 0.0F;  // The sum leaves no -0.
    return fmt::format("{:g}  {:g}  {:g}", shown.x, shown.y, shown.z);
  };
  if (tool == Tool::kTurn) return fmt::format("{:.1f}°", glm::degrees(change.angle));
  return tool == Tool::kMove ? three(change.shift) + " m" : "× " + three(change.stretch);
}

}  // namespace

std::optional<Pick> pick_at(const Editing& editing, vec2 pixel) {
  const Viewport& viewport = editing.viewport;
  if (!editing.modes.show_handles) return pick_surface(editing.document(), viewport.ray_through(pixel));
  return pick(editing.document(), viewport.camera, viewport.aspect(), pixel / viewport.size);
}

bool is_backdrop(const Editing& editing, ElementId id) {
  const Box box = editing.work.bounds(id);
  const Camera& camera = editing.viewport.camera;
  const float span = 2 * camera.half_extent(editing.viewport.aspect(), glm::distance(camera.position, box.center())).y;
  const bool surrounds_view = camera.position.x > box.min.x && camera.position.x < box.max.x &&
                              camera.position.z > box.min.z && camera.position.z < box.max.z;
  return 2 * std::min(box.half_size().x, box.half_size().z) > (surrounds_view ? span / 2 : span);
}

void SceneTool::update(const Editing& editing) {
  const platform::Input& input = editing.input;
  hovered_part_.reset();
  hovered_ = ElementId::kNone;
  if (!gesture_) return hover(editing);
  if (input.pressed(platform::Key::kEscape)) {
    editing.document().cancel_step();
    return gesture_.reset();
  }
  carry_on(editing, *gesture_);
  if (input.held(platform::Button::kLeft)) return;
  if (!gesture_->grasp) select(editing, *gesture_);
  finish(editing.work);
}

void SceneTool::finish(Workspace& work) {
  if (std::exchange(gesture_, std::nullopt)) work.document().end_step();
}

void SceneTool::hover(const Editing& editing) {
  const platform::Input& input = editing.input;
  if (!editing.pointer_in_scene || editing.modes.stamp || editing.work.camera.dragging() || input.alt()) return;
  const std::optional<Gizmo> gizmo = gizmo_of(editing);
  const std::optional<Pick> under = pick_at(editing, input.pointer());
  if (gizmo) hovered_part_ = gizmo->part_at(editing.viewport, input.pointer());
  if (under && !hovered_part_) hovered_ = under->id;
  if (!input.pressed(platform::Button::kLeft)) return;

  Gesture& gesture = gesture_.emplace(Gesture{input.pointer(), under ? under->id : ElementId::kNone});
  if (!gizmo) return;
  gesture.gizmo = *gizmo;
  gesture.part = hovered_part_;
  gesture.height = gizmo->frame.position.y;
  if (hovered_part_ || !under || !editing.work.selection.contains(under->id) || is_backdrop(editing, under->id)) return;
  gesture.gizmo.tool = Tool::kMove;
  gesture.part = Gizmo::Part::kMiddle;
  gesture.height = under->point.y;
}

void SceneTool::carry_on(const Editing& editing, Gesture& gesture) {
  const vec2 pointer = editing.input.pointer();
  if (!gesture.to && glm::distance(pointer, gesture.from) < ui::scaled(kClickSlack)) return;
  if (std::exchange(gesture.to, pointer) == pointer || !gesture.part) return;
  if (!gesture.grasp) {
    editing.document().begin_step(name_of(gesture.gizmo.tool));
    gesture.grasp.emplace(editing.work);
  }
  Snapping snapping = editing.modes.snapping;
  snapping.on = snapping.on != editing.input.control();
  const std::optional<Transformation> change =
      gesture.gizmo.drag(editing.viewport, *gesture.part, gesture.from, pointer, snapping, gesture.height);
  if (!change) return;
  gesture.change = *change;
  const Grasp& grasp = *gesture.grasp;
  editing.work.attempt([&] { grasp.apply(editing.document(), gesture.gizmo.tool, gesture.change); });
}

void SceneTool::select(const Editing& editing, const Gesture& gesture) {
  Selection& selection = editing.work.selection;
  const bool extends = editing.input.shift() || editing.input.control();
  if (!gesture.to) return extends ? selection.toggle(gesture.clicked) : selection.set({gesture.clicked});
  const Viewport& viewport = editing.viewport;
  std::vector<ElementId> within = pick_within(editing.document(), viewport.camera, viewport.aspect(),
                                              gesture.from / viewport.size, *gesture.to / viewport.size);
  const std::set<ElementId>& handles = editing.document().preview().handles();
  std::erase_if(within, [&](ElementId id) {
    return is_backdrop(editing, id) || (!editing.modes.show_handles && handles.contains(id));
  });
  extends ? selection.add(within) : selection.set(within);
}

void SceneTool::draw(const Editing& editing) const {
  const vec2 pointer = editing.input.pointer();
  const vec2 beside = pointer + vec2(ui::scaled(16));
  if (const std::optional<Gizmo> gizmo = gizmo_of(editing)) {
    gizmo->draw(editing.viewport, gesture_ ? gesture_->part : hovered_part_);
  }
  if (gesture_ && gesture_->grasp) {
    draw_tag(beside, amount_of(gesture_->gizmo.tool, gesture_->change), ui::kAccent);
  } else if (gesture_ && gesture_->to) {
    ImDrawList& list = *ImGui::GetBackgroundDrawList();
    const ImVec2 low = ui::to_imgui(glm::min(gesture_->from, pointer));
    const ImVec2 high = ui::to_imgui(glm::max(gesture_->from, pointer));
    list.AddRectFilled(low, high, ui::with_alpha(ui::kAccent, 0.1F));
    list.AddRect(low, high, ui::kAccent);
  } else if (editing.document().exists(hovered_) && !is_backdrop(editing, hovered_)) {
    draw_tag(beside, editing.work.label(hovered_), ui::kText);
  }
}

}  // namespace scraplight::editor
