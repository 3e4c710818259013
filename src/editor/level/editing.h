#pragma once

#include <cstdint>
#include <optional>

#include "editor/level/stamps.h"
#include "editor/level/workspace.h"

namespace scraplight::editor {

/// What a key or a menu asks of the window, or of one of its panels.
enum class Wish : uint8_t {
  kNone,
  kSave,
  kRevert,
  kLevels,
  kImport,
  kPlayHere,
  kPlayFromStart,
  kSearch,
  kRename,
  kMenu,
  kQuit,
};

/// The editor's state that outlives any one level.
struct Modes {
  Tool tool = Tool::kMove;
  bool own_axes = false;  ///< The gizmo goes by the object's axes, and not the world's.
  Snapping snapping;
  std::optional<Stamp> stamp;  ///< Each click in the scene places one.
  bool carrying = false;       ///< It is being dragged from the palette, and is placed where it is let go.
  float heading = 0;           ///< Of what is placed, in radians.

  bool work_light = false;
  bool show_handles = true;
  bool show_grid = false;
  bool show_collision = false;
  bool show_navigation = false;
  bool show_light_map = false;
  vec2 thresholds{1, 4};  ///< The lux from which a place is Dim, and Lit.
  bool show_panels = true;
  bool show_hints = true;
  bool show_console = false;
  std::optional<vec2> menu_spot;  ///< The pixel of the scene for which the context menu is open.
  Wish wish = Wish::kNone;
};

/// What a key or a widget can act on in one frame.
struct Editing {
  [[nodiscard]] Document& document() const { return work.document(); }

  /// Through the pointer or the context menu's spot, or through the middle of the picture while the pointer is on a
  /// panel.
  [[nodiscard]] Ray cursor() const {
    return viewport.ray_through(modes.menu_spot.value_or(pointer_in_scene ? input.pointer() : viewport.size / 2.0F));
  }

  Workspace& work;
  Modes& modes;
  Viewport viewport;
  const platform::Input& input;
  bool pointer_in_scene = true;
};

}  // namespace scraplight::editor
