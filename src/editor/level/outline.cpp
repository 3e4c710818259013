#include "editor/level/outline.h"

#include <algorithm>

#include "editor/level/handles.h"
#include "editor/level/search.h"
#include "editor/level/shortcuts.h"
#include "ui/widgets.h"

namespace scraplight::editor {
namespace {

constexpr const char* kRowsPayload = "selection";

/// Rows that are dropped on the last widget become members of this.
void accept_rows(Workspace& work, ElementId owner) {
  if (!ImGui::BeginDragDropTarget()) return;
  if (ImGui::AcceptDragDropPayload(kRowsPayload) != nullptr) {
    work.attempt([&] { work.document().nest(work.selection.ids(), owner); });
  }
  ImGui::EndDragDropTarget();
}

}  // namespace

void Outline::list(const Workspace& work) {
  const Document& document = work.document();
  const Search search(search_);
  rows_.clear();
  const auto add_members = [&](const auto& self, ElementId owner, int depth) -> void {
    for (const ElementId id : document.members(owner)) {
      if (search.empty()) {
        rows_.push_back({id, depth});
      } else if (search.finds(fmt::format("{} {} {}", document.name(id), document.type(id), document.kind(id).name))) {
        rows_.push_back({id});
      }
      self(self, id, depth + 1);
    }
  };
  add_members(add_members, ElementId::kLevel, 0);
  version_ = document.version();
}

void Outline::click(const Editing& editing, size_t index) {
  Selection& selection = editing.work.selection;
  const ElementId id = rows_[index].id;
  const auto anchor = static_cast<size_t>(std::ranges::find(rows_, anchor_, &Row::id) - rows_.begin());
  if (editing.input.shift() && anchor < rows_.size()) {
    std::vector<ElementId> run;
    for (size_t row = std::min(anchor, index); row <= std::max(anchor, index); ++row) run.push_back(rows_[row].id);
    selection.set(run);
  } else {
    editing.input.control() ? selection.toggle(id) : selection.set({id});
    anchor_ = id;
  }
  selection_ = selection.revision();
}

void Outline::draw_row(const Editing& editing, size_t index) {
  Workspace& work = editing.work;
  const auto [id, depth] = rows_[index];
  const float height = ImGui::GetTextLineHeight();
  if (!work.document().exists(id)) return ImGui::Dummy({1, height});
  const bool selected = work.selection.contains(id);
  vec2 pen = ui::from_imgui(ImGui::GetCursorScreenPos()) + vec2(height * static_cast<float>(depth), 0);
  ImGui::PushID(static_cast<int>(id));
  if (ImGui::Selectable("", selected)) click(editing, index);
  if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) frame_selection(editing);
  if (ImGui::IsItemHovered() && ImGui::IsMouseReleased(ImGuiMouseButton_Right)) {
    if (!selected) click(editing, index);
    editing.modes.wish = Wish::kMenu;
  }
  if (ImGui::BeginDragDropSource()) {
    if (!selected) click(editing, index);
    ImGui::SetDragDropPayload(kRowsPayload, nullptr, 0);
    ui::text("Drop on an object to become its member, or on the level to go free");
    ImGui::EndDragDropSource();
  }
  accept_rows(work, id);
  ImGui::PopID();

  ImDrawList& list = *ImGui::GetWindowDrawList();
  if (work.document().preview().flaws().contains(id)) {
    draw_warning(list, pen + height / 2, height / 2);
  } else {
    draw_icon(list, work.object(id), {}, pen + height / 2, height / 2);
  }
  pen.x += height + ui::scaled(4);
  const std::string label(work.label(id));
  list.AddText(ui::to_imgui(pen), selected ? ui::kAccent : ui::kText, label.c_str());
  pen.x += ImGui::CalcTextSize(label.c_str()).x + ui::scaled(8);
  const std::string_view type = work.document().type(id);
  const std::string what(type.empty() || type == label ? work.document().kind(id).name : type);
  if (what != label) list.AddText(ui::to_imgui(pen), ui::with_alpha(ui::kDimText, 0.7F), what.c_str());
}

void Outline::reveal(ElementId id) {
  const auto row = std::ranges::find(rows_, id, &Row::id);
  if (row == rows_.end()) return;
  const float pitch = ImGui::GetTextLineHeightWithSpacing();
  const float top = static_cast<float>(row - rows_.begin()) * pitch;
  if (top < ImGui::GetScrollY() || top + pitch > ImGui::GetScrollY() + ImGui::GetWindowHeight()) {
    ImGui::SetScrollY(top - ImGui::GetWindowHeight() / 2);
  }
  anchor_ = id;
}

void Outline::draw(const Editing& editing, bool dragging) {
  Workspace& work = editing.work;
  if (ui::button("Level", ui::scaled(56), work.selection.empty())) work.selection.set({});
  ui::tooltip("The level's own fields: its sky, haze, scripts and music");
  accept_rows(work, ElementId::kLevel);
  ImGui::SameLine();
  ImGui::SetNextItemWidth(ui::share_of_row(1));
  const std::string hint = fmt::format("Search {} objects", rows_.size());
  if (ImGui::InputTextWithHint("##search", hint.c_str(), &search_)) version_.reset();
  const bool entered = ImGui::IsItemDeactivated() && ImGui::IsKeyPressed(ImGuiKey_Enter);
  if (!version_ || (version_ != work.document().version() && !dragging)) list(work);
  if (entered) {
    std::vector<ElementId> found(rows_.size());
    std::ranges::transform(rows_, found.begin(), &Row::id);
    work.selection.set(found);
  }

  ImGui::BeginChild("rows");
  if (std::exchange(selection_, work.selection.revision()) != work.selection.revision() && !work.selection.empty()) {
    reveal(work.selection.ids().back());
  }
  ImGuiListClipper rows;
  rows.Begin(static_cast<int>(rows_.size()), ImGui::GetTextLineHeightWithSpacing());
  while (rows.Step()) {
    for (int row = rows.DisplayStart; row < rows.DisplayEnd; ++row) draw_row(editing, row);
  }
  ImGui::EndChild();
}

}  // namespace scraplight::editor
