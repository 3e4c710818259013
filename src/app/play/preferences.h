#pragma once

#include <filesystem>
#include <string>

#include "audio/mixer.h"
#include "platform/window.h"
#include "render/view.h"
#include "ui/settings.h"
#include "world/game_desc.h"

namespace scraplight::app {

/// A player's settings for one game, and the actions as they have bound them.
class Preferences {
 public:
  /// Whatever in the file cannot be used adds a fault, and keeps its default.
  Preferences(std::filesystem::path file, const world::GameDesc& game, Faults& faults);

  /// After an edit to the game. The player's bindings stay.
  void take_actions_of(const world::GameDesc& game);

  void apply(audio::Mixer& mixer, platform::Window& window) const;

  /// The brightness. What glows stays as it is.
  void apply(render::Environment& environment) const;

  /// Nothing while it is left to the game.
  [[nodiscard]] std::optional<render::Quality> quality() const;

  /// Writes the file if anything has changed since the last try, and returns what the player should be told, if
  /// anything. Throws an Error if it cannot.
  std::string store();

  ui::Settings settings;
  platform::Actions actions{{}};

 private:
  std::filesystem::path file_;
  ui::Settings stored_;
};

}  // namespace scraplight::app
