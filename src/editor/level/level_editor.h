#pragma once

#include "editor/document/open_level.h"
#include "editor/level/playtest.h"

namespace scraplight::editor {

struct EditorOptions {
  LevelOptions level;
  ivec2 size{1280, 720};
  render::Settings settings;
  bool auto_quality = true;  ///< Instead of the settings' own.
  BeginPlaytest begin_playtest;
};

/// Opens a level for editing in a window, and returns when that is closed.
/// Throws an Error if the game or the level is bad, or there is no display or Vulkan driver.
void run_level_editor(const EditorOptions& options);

}  // namespace scraplight::editor
