// What the editor's keys and menus do. One table runs them and lists them.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "editor/level/editing.h"
#include "platform/window.h"

namespace scraplight::editor {

/// What a menu greys it out for want of.
enum class Need : uint8_t { kNothing, kSelection, kUndo, kRedo };

struct Chord {
  platform::Key key = platform::Key::kCount;  ///< By its place on the keyboard.
  char control = 0;                           ///< Or else Ctrl and this letter, wherever the user's layout has it.
  bool shift = false;
};

struct Shortcut {
  const char* name = "";
  Chord chord;
  void (*run)(const Editing&) = nullptr;
  Need needs = Need::kNothing;
  bool Modes::* flips = nullptr;  ///< Instead of running anything.
};

/// The first that has this name. There must be one.
const Shortcut& shortcut_named(std::string_view name);

void run_shortcut(const Shortcut& shortcut, const Editing& editing);

/// Runs the one whose key was pressed in this frame.
void run_pressed_shortcut(const Editing& editing, const platform::Window& window);

/// Such as "Ctrl+S". Empty if it has no key.
std::string label_of(const Chord& chord, const platform::Window& window);

/// Brings the selection, or with none the whole level, into the middle of the picture.
void frame_selection(const Editing& editing);

}  // namespace scraplight::editor
