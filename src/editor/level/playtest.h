// Playing is the program's job, so the editor is handed a way to do it.
#pragma once

#include <functional>
#include <memory>
#include <span>

#include "platform/window.h"
#include "render/auto_quality.h"
#include "render/renderer.h"
#include "stage/stage.h"
#include "world/session.h"

namespace scraplight::editor {

/// Where a game is shown. All of it outlives the play.
struct Theatre {
  platform::Window& window;
  render::Renderer& renderer;
  stage::Stage& stage;
  render::AutoQuality& auto_quality;
};

/// What the editor shows over a game.
struct ToolLayer {
  render::Overlay overlay;
  bool wants_cursor = false;
};

class Playtest {
 public:
  Playtest() = default;
  Playtest(const Playtest&) = delete;
  Playtest& operator=(const Playtest&) = delete;
  virtual ~Playtest() = default;

  /// Plays, draws and sounds one frame. False once the player has quit.
  virtual bool frame(std::span<const platform::Event> events, float seconds, const ToolLayer& tools) = 0;
};

/// The session has begun, and outlives what is returned.
using BeginPlaytest = std::function<std::unique_ptr<Playtest>(world::Session&, const Theatre&)>;

}  // namespace scraplight::editor
