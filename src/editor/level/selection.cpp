#include "editor/level/selection.h"

#include <algorithm>

namespace scraplight::editor {

void Selection::set(const std::vector<ElementId>& ids) {
  ids_.clear();
  chosen_.clear();
  add(ids);
}

void Selection::add(const std::vector<ElementId>& ids) {
  for (const ElementId id : ids) {
    if (id > ElementId::kLevel && chosen_.insert(id).second) ids_.push_back(id);
  }
  ++revision_;
}

void Selection::toggle(ElementId id) {
  if (chosen_.erase(id) == 0) return add({id});
  std::erase(ids_, id);
  ++revision_;
}

void Selection::prune(const Document& document) {
  const auto is_gone = [&](ElementId id) { return !document.exists(id); };
  if (std::ranges::none_of(ids_, is_gone)) return;
  std::vector<ElementId> left = ids_;
  std::erase_if(left, is_gone);
  set(left);
}

}  // namespace scraplight::editor
