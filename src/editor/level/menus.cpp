#include "editor/level/menus.h"

#include "editor/level/scene_tool.h"
#include "editor/level/shortcuts.h"
#include "editor/level/toolbar.h"
#include "ui/widgets.h"

namespace scraplight::editor {
namespace {

/// A rule is drawn between each two groups.
using MenuGroups = std::initializer_list<std::initializer_list<const char*>>;

void draw_menu_item(const Editing& editing, const platform::Window& window, const Shortcut& shortcut) {
  std::string label = shortcut.name;
  bool enabled = shortcut.needs != Need::kSelection || !editing.work.selection.empty();
  if (shortcut.needs == Need::kUndo || shortcut.needs == Need::kRedo) {
    const Document& document = editing.document();
    std::string step(shortcut.needs == Need::kUndo ? document.undo_name() : document.redo_name());
    enabled = !step.empty();
    if (enabled) label += ": " + step.substr(0, step.find("##"));  // ImGui would take the rest for an id.
  }
  const bool ticked = shortcut.flips != nullptr && editing.modes.*shortcut.flips;
  if (ImGui::MenuItem(label.c_str(), label_of(shortcut.chord, window).c_str(), ticked, enabled)) {
    run_shortcut(shortcut, editing);
  }
}

/// False if it is not open.
bool draw_popup(const Editing& editing, const platform::Window& window, const char* id, MenuGroups groups) {
  if (!ImGui::BeginPopup(id)) return false;
  for (const auto& group : groups) {
    if (&group != groups.begin()) ImGui::Separator();
    for (const char* name : group) draw_menu_item(editing, window, shortcut_named(name));
  }
  close_on_escape();
  ImGui::EndPopup();
  return true;
}

void draw_menu(const Editing& editing, const platform::Window& window, const char* title, MenuGroups groups) {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  ImGui::PushStyleColor(ImGuiCol_Button, IM_COL32_BLACK_TRANS);
  if (ImGui::Button(title)) ImGui::OpenPopup(title);
  ImGui::PopStyleColor();
  ImGui::SameLine(0, 0);
  ImGui::SetNextWindowPos({corner.x, corner.y + ImGui::GetFrameHeightWithSpacing()});
  draw_popup(editing, window, title, groups);
}

}  // namespace

void draw_menu_bar(const Editing& editing, const platform::Window& window) {
  draw_menu(editing, window, "File",
            {{"Open or new level…", "Save", "Revert to the file"},
             {"Import a model…"},
             {"Play from here", "Play from the start"},
             {"Quit"}});
  draw_menu(editing, window, "Edit",
            {{"Undo", "Redo"},
             {"Cut", "Copy", "Paste", "Duplicate", "Delete"},
             {"Select all", "Select alike", "Select none", "Search types"}});
  draw_menu(editing, window, "Object",
            {{"Move", "Turn", "Scale", "Own axes", "Snap"},
             {"Turn left", "Turn right", "Raise", "Lower", "Drop to the ground"},
             {"Rename", "Group"}});
  draw_menu(editing, window, "View",
            {{"Frame", "Back to the start"},
             {"Work light", "Handles", "Collision", "Paths", "Light map", "Grid"},
             {"Console", "Panels", "Hints"}});
}

void ContextMenu::take_input(const Editing& editing) {
  const platform::Input& input = editing.input;
  Workspace& work = editing.work;
  const vec3 eye = work.camera.camera().position;
  if (editing.pointer_in_scene && input.pressed(platform::Button::kRight)) {
    press_ = {input.pointer(), eye};
    return;
  }
  if (!press_) return;
  press_->travel += glm::length(input.travel());
  if (input.held(platform::Button::kRight)) return;
  const Press press = *press_;
  press_.reset();
  if (press.travel > ui::scaled(kClickSlack) || press.eye != eye) return;
  if (std::exchange(editing.modes.stamp, std::nullopt)) return;

  const std::optional<Pick> under = pick_at(editing, press.pointer);
  if (under && !work.selection.contains(under->id) && !is_backdrop(editing, under->id)) work.selection.set({under->id});
  editing.modes.menu_spot = press.pointer;
  editing.modes.wish = Wish::kMenu;
}

void ContextMenu::draw(const Editing& editing, const platform::Window& window) {
  if (editing.modes.wish == Wish::kMenu) {
    editing.modes.wish = Wish::kNone;
    ImGui::OpenPopup("context");
  }
  const bool open = draw_popup(editing, window, "context",
                               {{"Cut", "Copy", "Paste", "Duplicate", "Delete"},
                                {"Rename", "Group", "Drop to the ground", "Select alike", "Frame"},
                                {"Play from here"}});
  if (!open) editing.modes.menu_spot.reset();
}

}  // namespace scraplight::editor
