#pragma once

#include <optional>

#include "editor/document/picking.h"
#include "editor/level/transforming.h"

namespace scraplight::editor {

/// What the left button does in the scene: selects by a click or a box, and drags the gizmo or the selection itself.
class SceneTool {
 public:
  /// Starts, carries on or ends a gesture. Escape takes back the one under way.
  void update(const Editing& editing);

  /// Ends a gesture and keeps what it has done.
  void finish(Workspace& work);

  /// Behind the panels.
  void draw(const Editing& editing) const;

  [[nodiscard]] bool busy() const { return gesture_.has_value(); }

  /// What a click would select. It may be kNone.
  [[nodiscard]] ElementId hovered() const { return hovered_; }

 private:
  struct Gesture {
    vec2 from{0};
    ElementId clicked = ElementId::kNone;
    Gizmo gizmo;
    std::optional<Gizmo::Part> part;  ///< With none, a drag draws a box.
    float height = 0;                 ///< Of the point that was grabbed.
    std::optional<vec2> to;           ///< Once the pointer has gone far enough for a drag.
    std::optional<Grasp> grasp;
    Transformation change;
  };

  void hover(const Editing& editing);
  static void carry_on(const Editing& editing, Gesture& gesture);
  static void select(const Editing& editing, const Gesture& gesture);

  std::optional<Gesture> gesture_;
  std::optional<Gizmo::Part> hovered_part_;
  ElementId hovered_ = ElementId::kNone;
};

/// How far the pointer may go in a click, in pixels at 96 dpi.
inline constexpr float kClickSlack = 4;

/// What a click at this pixel would select.
std::optional<Pick> pick_at(const Editing& editing, vec2 pixel);

/// Whether an object is as large as the view, as the ground is. Boxes and drags leave such things alone.
bool is_backdrop(const Editing& editing, ElementId id);

}  // namespace scraplight::editor
