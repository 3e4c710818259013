#pragma once

#include <map>
#include <optional>
#include <vector>

#include "editor/level/editing.h"

namespace scraplight::editor {

/// Tints the ground by what the light query would give to something that stands there. It measures a little in each
/// frame, from the middle of the view outwards, and shows what it last knew meanwhile.
class LightMap {
 public:
  /// Draws it behind the panels. True while it is still measuring.
  bool draw(const Editing& editing);

  /// The key to its colours, with the thresholds and the lux under the pointer. It fills the present window.
  static void draw_key(const Editing& editing);

 private:
  struct Cell {
    std::optional<float> ground;  ///< Its height. Nothing where nobody could stand.
    float lux = 0;
    uint64_t version = 0;  ///< Of the document, when it was measured.
  };
  using Place = std::pair<int, int>;

  [[nodiscard]] Cell measure(const Workspace& work, Place place, float ceiling) const;
  void paint(const Editing& editing, Place place, const Cell& cell) const;

  std::map<Place, Cell> cells_;
  float side_ = 0;  ///< Of a cell, in metres.
};

}  // namespace scraplight::editor
