#pragma once

#include "editor/level/editing.h"
#include "platform/window.h"

namespace scraplight::editor {

/// The menus, tools and switches along the top of the window. Returns its height.
float draw_toolbar(const Editing& editing, const platform::Window& window);

/// Lists the keys that are of use now, in a strip whose bottom left is at `corner`. Returns its height.
float draw_editing_hints(const Editing& editing, const platform::Window& window, bool dragging, vec2 corner,
                         float max_width);

/// For the inside of a menu or another popup.
void close_on_escape();

/// Starts a window that is fixed in place. ImGui::End() ends it.
void begin_dock(const char* id, vec2 top_left, vec2 size);

}  // namespace scraplight::editor
