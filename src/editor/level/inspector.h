#pragma once

#include <array>
#include <string>
#include <vector>

#include "editor/level/editing.h"
#include "editor/level/field_widgets.h"

namespace scraplight::editor {

/// The panel that edits the fields which all of the selection has, or with none the level's own.
class Inspector {
 public:
  /// Fills the present window.
  void draw(const Editing& editing);

  /// For when the game has changed.
  void forget() { rows_.clear(); }

 private:
  struct Row {
    assets::Field field;
    assets::FieldValue value;  ///< The last object's.
    bool mixed = false;
    bool overridden = false;  ///< Some of them have it in the level's file.
  };

  void survey(const Workspace& work);
  void add_row(const Document& document, assets::Field field);
  void draw_heading(const Workspace& work);
  void draw_flaws(Workspace& work);
  void draw_row(const Editing& editing, const Row& row);
  void apply(Document& document, const Row& row, const FieldEdit& edit);

  std::vector<ElementId> subjects_;
  std::vector<Row> rows_;
  std::array<uint64_t, 2> surveyed_{};  ///< The document's version and the selection's revision.
  std::string search_;
  bool only_overridden_ = false;
  std::string stepping_;  ///< The field that is being dragged or typed in, as one step.
};

}  // namespace scraplight::editor
