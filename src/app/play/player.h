#pragma once

#include "app/run_options.h"
#include "editor/level/playtest.h"
#include "render/view.h"

namespace scraplight::app {

struct WindowOptions {
  ivec2 size{1280, 720};
  render::Settings settings;
  bool quality_is_set = false;    ///< On the command line, so the player's setting does not count.
  bool quality_is_fixed = false;  ///< Set there, and not to `auto`.
};

/// Plays a game in a window until the player quits. Given a recording, it shows that instead of taking their input.
void play(const RunOptions& options, const WindowOptions& window, const world::Recording* recording = nullptr);

/// Plays a session that has begun in the editor's window, with a copy of the player's settings and with saves and
/// profiles of its own, which go when it ends.
std::unique_ptr<editor::Playtest> begin_playtest(world::Session& session, const editor::Theatre& theatre,
                                                 const WindowOptions& window);

}  // namespace scraplight::app
