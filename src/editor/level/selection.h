#pragma once

#include <unordered_set>
#include <vector>

#include "editor/document/document.h"

namespace scraplight::editor {

/// The objects that the tools act on, in the order in which they were chosen.
class Selection {
 public:
  [[nodiscard]] const std::vector<ElementId>& ids() const { return ids_; }
  [[nodiscard]] bool empty() const { return ids_.empty(); }
  [[nodiscard]] bool contains(ElementId id) const { return chosen_.contains(id); }

  /// Differs after each change.
  [[nodiscard]] uint64_t revision() const { return revision_; }

  /// These pass over the level itself.
  void set(const std::vector<ElementId>& ids);
  void add(const std::vector<ElementId>& ids);
  void toggle(ElementId id);

  /// Drops those that are no longer there.
  void prune(const Document& document);

 private:
  std::vector<ElementId> ids_;
  std::unordered_set<ElementId> chosen_;
  uint64_t revision_ = 0;
};

}  // namespace scraplight::editor
