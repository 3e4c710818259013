#include "editor/level/dialogs.h"

#include <algorithm>

#include "editor/level/search.h"
#include "ui/widgets.h"

namespace scraplight::editor {
namespace {

constexpr float kDialogWidth = 420;  // Pixels at 96 dpi.

bool begin_dialog(const char* id) {
  const vec2 screen = ui::from_imgui(ImGui::GetIO().DisplaySize);
  ImGui::SetNextWindowPos(ui::to_imgui(screen / 2.0F), ImGuiCond_Always, {0.5F, 0.5F});
  ImGui::SetNextWindowSize({std::min(ui::scaled(kDialogWidth), screen.x), 0});
  return ImGui::BeginPopupModal(id, nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove);
}

}  // namespace

std::optional<Answer> draw_question(const Question& question) {
  if (!ImGui::IsPopupOpen("question")) ImGui::OpenPopup("question");
  if (!begin_dialog("question")) return std::nullopt;
  ui::bold_text(question.title, ui::kAccent);
  ui::wrapped_text(question.text);
  ImGui::Spacing();
  std::optional<Answer> given;
  const float width = ui::share_of_row(static_cast<int>(question.answers.size()));
  for (const Answer& answer : question.answers) {
    if (ui::button(answer.label, width, &answer == question.answers.data())) given = answer;
    ImGui::SameLine();
  }
  // The key that led here is no answer.
  if (!ImGui::IsWindowAppearing()) {
    if (ImGui::IsKeyPressed(ImGuiKey_Enter, false)) given = question.answers.front();
    if (ImGui::IsKeyPressed(ImGuiKey_Escape, false)) given = question.answers.back();
  }
  if (given) ImGui::CloseCurrentPopup();
  ImGui::EndPopup();
  return given;
}

void LevelChooser::open() {
  opening_ = true;
  typed_.clear();
}

std::optional<LevelChoice> LevelChooser::draw(world::Game& game, const std::string& present) {
  if (std::exchange(opening_, false)) ImGui::OpenPopup("levels");
  if (!begin_dialog("levels")) return std::nullopt;
  ui::bold_text("Open a level, or name a new one", ui::kAccent);
  if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
  ImGui::SetNextItemWidth(ui::share_of_row(1));
  const bool entered = ImGui::InputTextWithHint("##id", "Its id", &typed_, ImGuiInputTextFlags_EnterReturnsTrue);

  std::vector<std::string> ids = game.catalog().level_ids();
  const Search search(typed_);
  std::erase_if(ids, [&](const std::string& id) { return !search.finds(id); });
  const bool exists = std::ranges::find(ids, typed_) != ids.end();
  std::optional<LevelChoice> choice;
  ImGui::BeginChild("ids", {0, ui::scaled(240)}, true);
  for (const std::string& id : ids) {
    if (ImGui::Selectable(id.c_str(), id == present)) choice = {id};
  }
  ImGui::EndChild();
  if (entered && !typed_.empty()) choice = exists || ids.empty() ? LevelChoice{typed_, !exists} : LevelChoice{ids[0]};

  const float half = ui::share_of_row(2);
  ImGui::BeginDisabled(typed_.empty() || exists);
  if (ui::button("New level", half, ids.empty())) choice = {typed_, true};
  ImGui::EndDisabled();
  ImGui::SameLine();
  if (ui::button("Cancel", half) || ImGui::IsKeyPressed(ImGuiKey_Escape) || choice) ImGui::CloseCurrentPopup();
  ImGui::EndPopup();
  return choice;
}

}  // namespace scraplight::editor
