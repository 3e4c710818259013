#include "editor/level/shortcuts.h"

#include <imgui.h>

#include <algorithm>
#include <array>
#include <cctype>

#include "editor/level/arranging.h"
#include "editor/level/transforming.h"

namespace scraplight::editor {
namespace {

using platform::Key;

template <Wish kWish>
void wish_for(const Editing& editing) {
  editing.modes.wish = kWish;
  if (kWish == Wish::kSearch || kWish == Wish::kRename) editing.modes.show_panels = true;
}

template <Tool kTool>
void take_tool(const Editing& editing) {
  editing.modes.tool = kTool;
  editing.modes.stamp.reset();
}

template <bool kForwards>
void travel_history(const Editing& editing) {
  Workspace& work = editing.work;
  const std::string name(kForwards ? work.document().redo_name() : work.document().undo_name());
  if (name.empty()) return work.tell(kForwards ? "Nothing to redo" : "Nothing to undo");
  work.attempt([&] {
    work.selection.set(kForwards ? work.document().redo() : work.document().undo());
    work.tell((kForwards ? "Redid: " : "Undid: ") + name);
  });
}

/// The world's axis that is nearest to a level direction on the screen, with X to the right and Y up.
vec3 axis_on_screen(const Camera& camera, vec2 direction) {
  const vec3 right = camera.rotation * vec3(1, 0, 0);
  const vec3 across =
      std::abs(right.x) >= std::abs(right.z) ? vec3(glm::sign(right.x), 0, 0) : vec3(0, 0, glm::sign(right.z));
  return across * direction.x + glm::cross(kUp, across) * direction.y;
}

template <int kRight, int kAway, int kRise = 0>
void nudge(const Editing& editing) {
  constexpr float kFineNudge = 0.05F;  // Metres.
  const Snapping& snapping = editing.modes.snapping;
  const vec3 way = axis_on_screen(editing.viewport.camera, {kRight, kAway}) + vec3(0, kRise, 0);
  transform_selection(editing.work, Tool::kMove, {.shift = way * (snapping.on ? snapping.grid : kFineNudge)});
}

template <int kLeftwards>
void turn_by_step(const Editing& editing) {
  const float angle = kLeftwards * glm::radians(editing.modes.snapping.degrees);
  if (editing.modes.stamp) {
    editing.modes.heading += angle;
  } else {
    transform_selection(editing.work, Tool::kTurn, {.angle = angle});
  }
}

void duplicate_selection(const Editing& editing) {
  Workspace& work = editing.work;
  if (work.selection.empty()) return;
  // Clear of the originals, so that a wall is carried on and a copy is never hidden.
  Box bounds;
  for (const ElementId id : work.selection.ids()) bounds.add(work.bounds(id));
  const vec3 way = axis_on_screen(editing.viewport.camera, {1, 0});
  const float width = editing.modes.snapping.length(2 * std::abs(glm::dot(bounds.half_size(), way)));
  work.attempt(
      [&] { work.selection.set(work.document().duplicate(work.selection.ids(), way * std::max(width, 1.0F))); });
}

void copy_selection(const Editing& editing) {
  Workspace& work = editing.work;
  if (work.selection.empty()) return;
  work.attempt([&] {
    ImGui::SetClipboardText(work.document().copy(work.selection.ids()).c_str());
    work.tell(fmt::format("Copied {}", work.selection.ids().size()));
  });
}

void paste_at_cursor(const Editing& editing) {
  const std::optional<Surface> surface = editing.work.ground(editing.cursor());
  if (!surface) return editing.work.tell("Point at the ground to paste");
  paste_over(editing.work, ImGui::GetClipboardText(), surface->point, editing.modes.snapping);
}

void delete_selection(const Editing& editing) {
  Workspace& work = editing.work;
  if (!work.selection.empty()) work.attempt([&] { work.document().remove(work.selection.ids()); });
}

void cut_selection(const Editing& editing) {
  copy_selection(editing);
  delete_selection(editing);
}

void make_group(const Editing& editing) { group_selection(editing.work, editing.modes.snapping); }

void select_family(const Editing& editing) { select_alike(editing.work); }

void select_all(const Editing& editing) { editing.work.selection.set(editing.document().members(ElementId::kLevel)); }

void let_go(const Editing& editing) {
  if (!std::exchange(editing.modes.stamp, std::nullopt)) editing.work.selection.set({});
}

void go_home(const Editing& editing) {
  editing.work.home = editing.work.first_view();
  editing.work.camera.reset();
}

constexpr Shortcut switch_for(const char* name, Chord chord, bool Modes::* mode) {
  return {.name = name, .chord = chord, .flips = mode};
}

constexpr std::array kShortcuts{
    Shortcut{"Open or new level…", {.control = 'o'}, wish_for<Wish::kLevels>},
    Shortcut{"New level", {.control = 'n'}, wish_for<Wish::kLevels>},
    Shortcut{"Save", {.control = 's'}, wish_for<Wish::kSave>},
    Shortcut{"Revert to the file", {}, wish_for<Wish::kRevert>},
    Shortcut{"Import a model…", {.control = 'i'}, wish_for<Wish::kImport>},
    Shortcut{"Play from here", {Key::kF5}, wish_for<Wish::kPlayHere>},
    Shortcut{"Play from the start", {.key = Key::kF5, .shift = true}, wish_for<Wish::kPlayFromStart>},
    Shortcut{"Quit", {.control = 'q'}, wish_for<Wish::kQuit>},

    Shortcut{"Undo", {.control = 'z'}, travel_history<false>, Need::kUndo},
    Shortcut{"Redo", {.control = 'y'}, travel_history<true>, Need::kRedo},
    Shortcut{"Redo", {.control = 'z', .shift = true}, travel_history<true>, Need::kRedo},
    Shortcut{"Duplicate", {.control = 'd'}, duplicate_selection, Need::kSelection},
    Shortcut{"Cut", {.control = 'x'}, cut_selection, Need::kSelection},
    Shortcut{"Copy", {.control = 'c'}, copy_selection, Need::kSelection},
    Shortcut{"Paste", {.control = 'v'}, paste_at_cursor},
    Shortcut{"Delete", {Key::kDelete}, delete_selection, Need::kSelection},
    Shortcut{"Delete", {Key::kBackspace}, delete_selection, Need::kSelection},
    Shortcut{"Rename", {Key::kF2}, wish_for<Wish::kRename>, Need::kSelection},
    Shortcut{"Select all", {.control = 'a'}, select_all},
    Shortcut{"Select alike", {.control = 'a', .shift = true}, select_family, Need::kSelection},
    Shortcut{"Group", {.control = 'g'}, make_group, Need::kSelection},
    Shortcut{"Select none", {Key::kEscape}, let_go},
    Shortcut{"Search types", {.control = 'f'}, wish_for<Wish::kSearch>},
    Shortcut{"Move", {Key::kW}, take_tool<Tool::kMove>},
    Shortcut{"Turn", {Key::kE}, take_tool<Tool::kTurn>},
    Shortcut{"Scale", {Key::kR}, take_tool<Tool::kScale>},
    switch_for("Own axes", {Key::kT}, &Modes::own_axes),
    Shortcut{"Snap", {Key::kG}, [](const Editing& editing) { editing.modes.snapping.on ^= true; }},
    Shortcut{"Turn left", {Key::kLeftBracket}, turn_by_step<1>, Need::kSelection},
    Shortcut{"Turn right", {Key::kRightBracket}, turn_by_step<-1>, Need::kSelection},
    Shortcut{"Raise", {Key::kPageUp}, nudge<0, 0, 1>, Need::kSelection},
    Shortcut{"Lower", {Key::kPageDown}, nudge<0, 0, -1>, Need::kSelection},
    Shortcut{"Drop to the ground",
             {Key::kEnd},
             [](const Editing& editing) { drop_selection(editing.work); },
             Need::kSelection},
    Shortcut{"Nudge", {Key::kLeft}, nudge<-1, 0>},
    Shortcut{"Nudge", {Key::kRight}, nudge<1, 0>},
    Shortcut{"Nudge", {Key::kUp}, nudge<0, 1>},
    Shortcut{"Nudge", {Key::kDown}, nudge<0, -1>},

    Shortcut{"Frame", {Key::kF}, frame_selection},
    Shortcut{"Back to the start", {Key::kHome}, go_home},
    switch_for("Work light", {Key::kL}, &Modes::work_light),
    switch_for("Handles", {Key::kH}, &Modes::show_handles),
    switch_for("Collision", {Key::k1}, &Modes::show_collision),
    switch_for("Paths", {Key::k2}, &Modes::show_navigation),
    switch_for("Light map", {Key::k3}, &Modes::show_light_map),
    switch_for("Grid", {Key::k4}, &Modes::show_grid),
    switch_for("Console", {Key::kF1}, &Modes::show_console),
    switch_for("Panels", {Key::kF11}, &Modes::show_panels),
    switch_for("Hints", {}, &Modes::show_hints),
};

}  // namespace

const Shortcut& shortcut_named(std::string_view name) {
  return *std::ranges::find_if(kShortcuts, [&](const Shortcut& each) { return each.name == name; });
}

void run_shortcut(const Shortcut& shortcut, const Editing& editing) {
  if (shortcut.flips != nullptr) {
    editing.modes.*shortcut.flips = !(editing.modes.*shortcut.flips);
  } else {
    shortcut.run(editing);
  }
  editing.work.selection.prune(editing.document());
}

void run_pressed_shortcut(const Editing& editing, const platform::Window& window) {
  const platform::Input& input = editing.input;
  if (input.alt()) return;
  for (const Shortcut& shortcut : kShortcuts) {
    const Chord& chord = shortcut.chord;
    if (input.control() != (chord.control != 0) || input.shift() != chord.shift) continue;
    const Key key = chord.control != 0 ? window.key_for_letter(chord.control) : chord.key;
    if (key != Key::kCount && input.pressed(key)) run_shortcut(shortcut, editing);
  }
}

std::string label_of(const Chord& chord, const platform::Window& window) {
  const std::string shift = chord.shift ? "Shift+" : "";
  if (chord.control != 0) return "Ctrl+" + shift + static_cast<char>(std::toupper(chord.control));
  return chord.key == Key::kCount ? "" : shift + window.key_label(chord.key);
}

void frame_selection(const Editing& editing) {
  constexpr float kLeastHalfSize = 2;  // Metres, so that a small thing is seen among its neighbours.
  Workspace& work = editing.work;
  Box bounds;
  for (const ElementId id :
       work.selection.empty() ? work.document().members(ElementId::kLevel) : work.selection.ids()) {
    bounds.add(work.bounds(id));
  }
  if (!bounds.empty()) work.camera.frame(Box::around(bounds.center(), glm::max(bounds.half_size(), kLeastHalfSize)));
}

}  // namespace scraplight::editor
