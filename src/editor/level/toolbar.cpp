#include "editor/level/toolbar.h"

#include <algorithm>

#include "editor/hints.h"
#include "editor/level/menus.h"
#include "editor/level/shortcuts.h"
#include "editor/level/transforming.h"
#include "ui/widgets.h"

namespace scraplight::editor {
namespace {

/// What a narrow window has no room for is left to the menus.
bool has_room_for(const char* name) {
  return ImGui::CalcTextSize(name).x + 2 * ImGui::GetStyle().FramePadding.x <= ImGui::GetContentRegionAvail().x;
}

void draw_switch(const Editing& editing, const platform::Window& window, const char* name, std::string_view help,
                 bool lit = false) {
  if (!has_room_for(name)) return;
  const Shortcut& shortcut = shortcut_named(name);
  if (ui::button(name, 0, shortcut.flips != nullptr ? editing.modes.*shortcut.flips : lit))
    run_shortcut(shortcut, editing);
  ui::tooltip(fmt::format("{} ({})", help, label_of(shortcut.chord, window)));
  ImGui::SameLine();
}

void draw_steps(const char* id, float& value, std::initializer_list<float> steps, const char* unit) {
  ImGui::SetNextItemWidth(ImGui::CalcTextSize(fmt::format("{}{}", *steps.begin(), unit).c_str()).x + ui::scaled(24));
  if (ImGui::BeginCombo(id, fmt::format("{}{}", value, unit).c_str(), ImGuiComboFlags_NoArrowButton)) {
    for (const float step : steps) {
      if (ImGui::Selectable(fmt::format("{}{}", step, unit).c_str(), step == value)) value = step;
    }
    close_on_escape();
    ImGui::EndCombo();
  }
  ImGui::SameLine();
}

void leave_gap() { ImGui::SetCursorPosX(ImGui::GetCursorPosX() + ui::scaled(10)); }

}  // namespace

void close_on_escape() {
  if (ImGui::IsKeyPressed(ImGuiKey_Escape)) ImGui::CloseCurrentPopup();
}

void begin_dock(const char* id, vec2 top_left, vec2 size) {
  ImGui::SetNextWindowPos(ui::to_imgui(top_left));
  ImGui::SetNextWindowSize(ui::to_imgui(size));
  ImGui::SetNextWindowBgAlpha(1);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {ui::scaled(8), ui::scaled(7)});
  ImGui::Begin(id, nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoFocusOnAppearing |
                   ImGuiWindowFlags_NoScrollWithMouse);
  ImGui::PopStyleVar(2);
}

float draw_toolbar(const Editing& editing, const platform::Window& window) {
  Modes& modes = editing.modes;
  const float height = ImGui::GetFrameHeight() + 2 * ui::scaled(7);
  begin_dock("toolbar", vec2(0), {editing.viewport.size.x, height});
  draw_menu_bar(editing, window);
  leave_gap();
  draw_switch(editing, window, "Save", "Writes the level's file", editing.work.file.modified());
  if (ImGui::Button("Play")) modes.wish = Wish::kPlayHere;
  ui::tooltip("Plays from the middle of the view. F5 plays from the pointer, and Shift+F5 from the start");
  ImGui::SameLine();
  leave_gap();
  for (const Tool tool : {Tool::kMove, Tool::kTurn, Tool::kScale}) {
    draw_switch(editing, window, name_of(tool), name_of(tool), modes.tool == tool);
  }
  draw_switch(editing, window, "Own axes", "Goes by the object's axes, and not the world's");
  leave_gap();
  draw_switch(editing, window, "Snap", "Keeps to the grid. Holding Ctrl does the opposite", modes.snapping.on);
  draw_steps("##grid", modes.snapping.grid, {0.05F, 0.1F, 0.25F, 0.5F, 1, 2, 4}, " m");
  draw_steps("##angle", modes.snapping.degrees, {1, 5, 15, 30, 45, 90}, "°");
  leave_gap();
  draw_switch(editing, window, "Work light", "Lights the whole level, here only");
  draw_switch(editing, window, "Collision", "Outlines the collision shapes");
  draw_switch(editing, window, "Paths", "Shows where actors can walk");
  draw_switch(editing, window, "Light map", "Shows where it is Dark, Dim and Lit");
  draw_switch(editing, window, "Grid", "Rules the plane Y = 0");
  draw_switch(editing, window, "Handles", "Marks what has no model");
  leave_gap();
  draw_switch(editing, window, "Console", "Runs Lua on the level");
  ImGui::End();
  return height;
}

float draw_editing_hints(const Editing& editing, const platform::Window& window, bool dragging, vec2 corner,
                         float max_width) {
  using platform::Key;
  const auto keys = [&](std::initializer_list<const char*> names) {
    std::string joined;
    for (const char* name : names) {
      if (!joined.empty()) joined += ' ';
      joined += label_of(shortcut_named(name).chord, window);
    }
    return joined;
  };
  const std::string flying = fmt::format("{} {} {} {}", window.key_label(Key::kW), window.key_label(Key::kA),
                                         window.key_label(Key::kS), window.key_label(Key::kD));
  Paragraph now{{"Click", "select"},      {"Drag", "box"},
                {"Shift", "add"},         {keys({"Search types"}), "find a type"},
                {keys({"Undo"}), "undo"}, {keys({"Save"}), "save"}};
  if (editing.work.camera.looking()) {
    now = {{flying, "fly"},
           {window.key_label(Key::kQ) + " " + window.key_label(Key::kE), "down, up"},
           {"Shift", "faster"},
           {"Wheel", "speed"}};
  } else if (dragging) {
    now = {{"Ctrl", editing.modes.snapping.on ? "no snapping" : "snap"}, {keys({"Select none"}), "cancel"}};
  } else if (editing.modes.stamp) {
    now = {{"Click", "place"},
           {"Shift-click", "place many"},
           {keys({"Turn left", "Turn right"}), "turn"},
           {keys({"Select none"}), "stop"}};
  } else if (!editing.work.selection.empty()) {
    now = {{keys({"Move", "Turn", "Scale"}), "move, turn, scale"},
           {"Arrows", "nudge"},
           {keys({"Drop to the ground"}), "drop"},
           {keys({"Duplicate"}), "duplicate"},
           {"Right-click", "more"}};
  }
  std::array paragraphs{now, Paragraph{{"Right-drag", "look, fly"},
                                       {"Middle-drag", "pan"},
                                       {"Alt-drag", "orbit"},
                                       {keys({"Frame"}), "frame"},
                                       {keys({"Play from here"}), "play from the pointer"}}};
  // The camera's keys are for getting about, and would only hide the scene while something is in hand.
  const bool at_work = dragging || editing.modes.stamp || !editing.work.selection.empty();
  return draw_hints(std::span(paragraphs).first(at_work ? 1 : 2), corner, max_width);
}

}  // namespace scraplight::editor
