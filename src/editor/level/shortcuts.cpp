#include "editor/level/shortcuts.h"

#include <array>
#include <cctype>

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
  editing.work.copied = editing.work.selection.ids();
  editing.work.tell(fmt::format("Copied {}", editing.work.copied.size()));
}

void paste_at_cursor(const Editing& editing) {
  Workspace& work = editing.work;
  std::erase_if(work.copied, [&](ElementId id) { return !work.document().exists(id); });
  const std::optional<Surface> surface = work.ground(editing.cursor());
  if (work.copied.empty() || !surface) return work.tell("Nothing to paste");
  work.selection.set(work.copied);
  const vec3 shift = surface->point - frame_of(work).position;
  const Snapping& snapping = editing.modes.snapping;
  work.step("Paste", [&] {
    work.selection.set(work.document().duplicate(work.copied, {snapping.length(shift.x), 0, snapping.length(shift.z)}));
  });
}

void delete_selection(const Editing& editing) {
  Workspace& work = editing.work;
  if (!work.selection.empty()) work.attempt([&] { work.document().remove(work.selection.ids()); });
}

void select_all(const Editing& editing) { editing.work.selection.set(editing.document().members(ElementId::kLevel)); }

void let_go(const Editing& editing) {
  if (!std::exchange(editing.modes.stamp, std::nullopt)) editing.work.selection.set({});
}

void go_home(const Editing& editing) {
  editing.work.home = editing.work.first_view();
  editing.work.camera.reset();
}

constexpr std::array kShortcuts{
    Shortcut{Menu::kFile, "Open or new level…", {.control = 'o'}, wish_for<Wish::kLevels>},
    Shortcut{Menu::kNone, "New level", {.control = 'n'}, wish_for<Wish::kLevels>},
    Shortcut{Menu::kFile, "Save", {.control = 's'}, wish_for<Wish::kSave>},
    Shortcut{Menu::kFile, "Revert to the file", {}, wish_for<Wish::kRevert>},
    Shortcut{Menu::kFile, "Import a model…", {.control = 'i'}, wish_for<Wish::kImport>},
    Shortcut{Menu::kFile, "Play from here", {Key::kF5}, wish_for<Wish::kPlayHere>},
    Shortcut{Menu::kFile, "Play from the start", {.key = Key::kF5, .shift = true}, wish_for<Wish::kPlayFromStart>},
    Shortcut{Menu::kFile, "Quit", {.control = 'q'}, wish_for<Wish::kQuit>},

    Shortcut{Menu::kEdit, "Undo", {.control = 'z'}, travel_history<false>},
    Shortcut{Menu::kEdit, "Redo", {.control = 'y'}, travel_history<true>},
    Shortcut{Menu::kNone, "Redo", {.control = 'z', .shift = true}, travel_history<true>},
    Shortcut{Menu::kEdit, "Duplicate", {.control = 'd'}, duplicate_selection},
    Shortcut{Menu::kEdit, "Copy", {.control = 'c'}, copy_selection},
    Shortcut{Menu::kEdit, "Paste at the pointer", {.control = 'v'}, paste_at_cursor},
    Shortcut{Menu::kEdit, "Delete", {Key::kDelete}, delete_selection},
    Shortcut{Menu::kNone, "Delete", {Key::kBackspace}, delete_selection},
    Shortcut{Menu::kEdit, "Rename", {Key::kF2}, wish_for<Wish::kRename>},
    Shortcut{Menu::kEdit, "Select all", {.control = 'a'}, select_all},
    Shortcut{Menu::kEdit, "Select none", {Key::kEscape}, let_go},
    Shortcut{Menu::kEdit, "Search types", {.control = 'f'}, wish_for<Wish::kSearch>},
    Shortcut{Menu::kEdit, "Move", {Key::kW}, take_tool<Tool::kMove>},
    Shortcut{Menu::kEdit, "Turn", {Key::kE}, take_tool<Tool::kTurn>},
    Shortcut{Menu::kEdit, "Scale", {Key::kR}, take_tool<Tool::kScale>},
    Shortcut{Menu::kEdit, "Own axes", {Key::kT}, nullptr, &Modes::own_axes},
    Shortcut{Menu::kEdit, "Snap", {Key::kG}, [](const Editing& editing) { editing.modes.snapping.on ^= true; }},
    Shortcut{Menu::kEdit, "Turn left", {Key::kLeftBracket}, turn_by_step<1>},
    Shortcut{Menu::kEdit, "Turn right", {Key::kRightBracket}, turn_by_step<-1>},
    Shortcut{Menu::kEdit, "Raise", {Key::kPageUp}, nudge<0, 0, 1>},
    Shortcut{Menu::kEdit, "Lower", {Key::kPageDown}, nudge<0, 0, -1>},
    Shortcut{
        Menu::kEdit, "Drop to the ground", {Key::kEnd}, [](const Editing& editing) { drop_selection(editing.work); }},
    Shortcut{Menu::kNone, "Nudge", {Key::kLeft}, nudge<-1, 0>},
    Shortcut{Menu::kNone, "Nudge", {Key::kRight}, nudge<1, 0>},
    Shortcut{Menu::kNone, "Nudge", {Key::kUp}, nudge<0, 1>},
    Shortcut{Menu::kNone, "Nudge", {Key::kDown}, nudge<0, -1>},

    Shortcut{Menu::kView, "Frame", {Key::kF}, frame_selection},
    Shortcut{Menu::kView, "Back to the start", {Key::kHome}, go_home},
    Shortcut{Menu::kView, "Work light", {Key::kL}, nullptr, &Modes::work_light},
    Shortcut{Menu::kView, "Handles", {Key::kH}, nullptr, &Modes::show_handles},
    Shortcut{Menu::kView, "Collision", {Key::k1}, nullptr, &Modes::show_collision},
    Shortcut{Menu::kView, "Paths", {Key::k2}, nullptr, &Modes::show_navigation},
    Shortcut{Menu::kView, "Light map", {Key::k3}, nullptr, &Modes::show_light_map},
    Shortcut{Menu::kView, "Grid", {Key::k4}, nullptr, &Modes::show_grid},
    Shortcut{Menu::kView, "Console", {Key::kF1}, nullptr, &Modes::show_console},
    Shortcut{Menu::kView, "Panels", {Key::kF11}, nullptr, &Modes::show_panels},
};

}  // namespace

std::span<const Shortcut> shortcuts() { return kShortcuts; }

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
