#pragma once

#include <optional>
#include <string>
#include <vector>

#include "editor/level/editing.h"

namespace scraplight::editor {

/// The panel that lists a level's objects, in the order of its file. Only the rows in sight cost anything.
class Outline {
 public:
  /// Fills the present window. While `dragging`, the list is taken to stay as it is.
  void draw(const Editing& editing, bool dragging);

 private:
  struct Row {
    ElementId id = ElementId::kNone;
    int depth = 0;
  };

  void list(const Workspace& work);
  void draw_row(const Editing& editing, size_t index);
  void click(const Editing& editing, size_t index);
  void reveal(ElementId id);

  std::vector<Row> rows_;
  std::string search_;
  std::optional<uint64_t> version_;      ///< Of the document that the rows are of.
  uint64_t selection_ = 0;               ///< The revision that has been scrolled to.
  ElementId anchor_ = ElementId::kNone;  ///< From which Shift selects.
};

}  // namespace scraplight::editor
