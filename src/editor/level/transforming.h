#pragma once

#include <vector>

#include "editor/level/editing.h"

namespace scraplight::editor {

/// Where the selection is turned and scaled about: the mean of its origins, with the last one's axes. It must not be
/// empty.
world::Placement frame_of(const Workspace& work);

/// The selection as it was at one moment, so that a drag can be applied afresh in each frame and gathers no error.
class Grasp {
 public:
  explicit Grasp(const Workspace& work);

  /// Scaling spreads them from their middle, and a group's members with them. It changes `scale` where there is a
  /// model, and otherwise `size` or a light's `range`. Throws an Error if there is nothing to scale, or the document
  /// refuses.
  void apply(Document& document, Tool tool, const Transformation& change) const;

 private:
  struct Held {
    ElementId id = ElementId::kNone;
    world::Placement placement;
    const char* field = nullptr;  ///< That scaling changes, if any.
    assets::FieldValue extent;
  };

  void hold(const Workspace& work, ElementId id, std::vector<Held>& into);
  void stretch(Document& document, const Transformation& change) const;

  vec3 pivot_;
  std::vector<Held> held_;
  std::vector<Held> grouped_;  ///< The members of the groups among those, which only scaling needs.
};

/// As one step. It does nothing with no selection.
void transform_selection(Workspace& work, Tool tool, const Transformation& change);

/// Stands each on whatever is under it.
void drop_selection(Workspace& work);

const char* name_of(Tool tool);

}  // namespace scraplight::editor
