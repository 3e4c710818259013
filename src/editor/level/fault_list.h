#pragma once

#include <optional>
#include <vector>

#include "editor/level/editing.h"

namespace scraplight::editor {

/// The open level's own faults. A click on one selects its object and brings it into view.
class FaultList {
 public:
  /// Adds a section to the present window, unless there are none.
  void draw(const Editing& editing);

 private:
  std::vector<LevelFault> faults_;
  std::optional<uint64_t> version_;  ///< Of the document that they are of.
};

}  // namespace scraplight::editor
