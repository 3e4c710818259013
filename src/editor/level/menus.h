// The menus, which list shortcuts by their names.
#pragma once

#include <optional>

#include "editor/level/editing.h"
#include "platform/window.h"

namespace scraplight::editor {

/// The buttons that open them, along the present row.
void draw_menu_bar(const Editing& editing, const platform::Window& window);

/// What a click of the right button opens. A drag of that button is the camera's.
class ContextMenu {
 public:
  /// A click selects what is under it, or puts the palette's choice away.
  void take_input(const Editing& editing);

  /// It opens at Wish::kMenu.
  static void draw(const Editing& editing, const platform::Window& window);

 private:
  struct Press {
    vec2 pointer{0};
    vec3 eye{0};
    float travel = 0;  ///< Pixels.
  };

  std::optional<Press> press_;
};

}  // namespace scraplight::editor
