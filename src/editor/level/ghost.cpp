#include "editor/level/ghost.h"

#include "editor/document/picking.h"
#include "editor/level/handles.h"

namespace scraplight::editor {

void Ghost::clear() {
  stage_.reset();
  specimen_.reset();
  label_.clear();
}

void Ghost::update(const Editing& editing) {
  Modes& modes = editing.modes;
  Workspace& work = editing.work;
  if (!modes.stamp) return clear();
  const Stamp stamp = *modes.stamp;
  if (label_ != stamp.label) {
    clear();
    label_ = stamp.label;
    work.attempt([&] { specimen_.emplace(editing.document().shared_game(), stamp).haunt(); });
  }
  if (!specimen_) return modes.stamp.reset();

  const platform::Input& input = editing.input;
  const bool let_go = modes.carrying && !input.held(platform::Button::kLeft);
  if (let_go) modes.carrying = false;
  const bool aiming = editing.pointer_in_scene && !work.camera.looking();
  const std::optional<Surface> surface = aiming ? work.ground(editing.cursor()) : std::nullopt;
  if (!surface) return stage_.reset();

  Snapping snapping = modes.snapping;
  snapping.on = snapping.on != input.control();
  Surface target = *surface;
  if (const std::optional<vec3> clear = specimen_->clear_of(target, modes.heading); clear && snapping.on) {
    target = work.ground({*clear, -kUp}).value_or(target);
  }
  const world::Placement placement = specimen_->placement_on(target, modes.heading, snapping);
  specimen_->move_to(placement);
  if (!stage_) stage_.emplace(scene_).revisit();
  if (!let_go && (!input.pressed(platform::Button::kLeft) || input.alt())) return;
  work.step("Place " + stamp.label, [&] { work.selection.set({place_stamp(editing.document(), stamp, placement)}); });
  if (!let_go && input.shift()) return;
  modes.stamp.reset();
  clear();
}

void Ghost::show(const Editing& editing, render::View& view) {
  if (!stage_ || !specimen_) return;
  render::View own{.size = view.size, .camera = view.camera};  // A stage sets the environment.
  stage_->update(specimen_->world(), 1, own);
  const world::Object& object = specimen_->object();
  add_object_outline(object, editing.work.survey, kSelectedWire, view.lines);
  const std::optional<vec2> middle = editing.viewport.pixel_of(object.placement.position);
  if (!middle || !specimen_->bounds().empty()) return;
  draw_icon(*ImGui::GetBackgroundDrawList(), object, editing.viewport, *middle,
            kHandleRadius * editing.viewport.size.y);
}

}  // namespace scraplight::editor
