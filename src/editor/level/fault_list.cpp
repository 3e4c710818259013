#include "editor/level/fault_list.h"

#include "editor/level/shortcuts.h"
#include "ui/widgets.h"

namespace scraplight::editor {

void FaultList::draw(const Editing& editing) {
  constexpr size_t kMostShown = 100;
  const Document& document = editing.document();
  if (std::exchange(version_, document.version()) != document.version()) faults_ = document.faults();
  if (faults_.empty() || !ui::section("Faults in this level", std::to_string(faults_.size()))) return;
  for (const auto& [id, fault] : std::span(faults_).first(std::min(faults_.size(), kMostShown))) {
    const bool selected = editing.work.selection.contains(id);
    ui::wrapped_text(fmt::format("Line {}: {}", fault.line, fault.message), selected ? ui::kAccent : ui::kErrorText);
    if (!ImGui::IsItemClicked()) continue;
    editing.work.selection.set({id});
    if (id != ElementId::kLevel) frame_selection(editing);
  }
  ui::wrapped_text("Click one to go to it. Saving keeps them as they are written.", ui::kDimText);
}

}  // namespace scraplight::editor
