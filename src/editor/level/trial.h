#pragma once

#include <memory>
#include <optional>
#include <span>

#include "editor/level/console.h"
#include "editor/level/playtest.h"
#include "editor/level/workspace.h"
#include "ui/gui.h"

namespace scraplight::editor {

/// Begins the level as it stands, with the player at a point of the ground if one is given. The document stays as it
/// is. Throws an Error if the level cannot begin.
std::unique_ptr<world::Session> begin_session(Workspace& work, std::optional<vec3> from);

/// One play of the level in the editor's window, with the console over it on request.
class Trial {
 public:
  /// All that the theatre names must outlive it.
  Trial(std::unique_ptr<world::Session> session, const BeginPlaytest& begin, const Theatre& theatre);

  /// `input` has taken these events already. False once the user wants the editor back.
  bool frame(std::vector<platform::Event> events, const platform::Input& input, float seconds, ui::Gui& gui,
             Console& console);

  [[nodiscard]] const Faults& faults() const { return session_->faults(); }

 private:
  std::unique_ptr<world::Session> session_;
  std::unique_ptr<Playtest> playtest_;
  std::vector<platform::Event> unplayed_;
  float seconds_ = 0;
  bool shows_console_ = false;
  bool has_begun_ = false;
};

}  // namespace scraplight::editor
