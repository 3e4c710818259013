#pragma once

#include <memory>
#include <string>
#include <vector>

#include "app/play/desk.h"
#include "ui/hud/hud.h"

namespace scraplight::app {

/// The second Lua state, which draws the HUD and the menus. It only reads the world, and acts through the desk.
class Interface {
 public:
  /// The desk must outlive it.
  explicit Interface(Desk& desk);
  Interface(const Interface&) = delete;
  Interface& operator=(const Interface&) = delete;

  /// Calls the scripts' `draw`, and their `on_widget` for what the player did. Errors go to the session.
  ui::HudFrame update(const ui::MenuInput& input, float seconds);

  /// Calls a handler of the scripts.
  void tell(std::string_view handler, std::span<const script::Value> arguments);

  [[nodiscard]] ui::Survey survey() const { return hud_.survey(); }

  /// As Sandbox::live_bytes().
  [[nodiscard]] size_t script_bytes() const { return sandbox_ ? sandbox_->live_bytes() : 0; }

  void notify(std::string_view text, bool is_error = false) { hud_.notify(text, is_error); }

 private:
  [[nodiscard]] std::unique_ptr<script::Sandbox> make_sandbox(world::Game& game);
  void follow_game();
  void follow_escape(float seconds, bool is_unanswered);
  script::Sandbox& in_charge() { return overruling_ ? *overruling_ : *sandbox_; }

  Desk& desk_;
  ui::Hud hud_;
  script::Api api_;
  script::Source menus_;
  std::shared_ptr<world::Game> game_;  ///< The version whose scripts are running.
  std::vector<std::string> files_;
  std::unique_ptr<script::Sandbox> sandbox_;
  /// While there is one, it runs the engine's menus, and the game's scripts draw nothing and cannot end the pause.
  std::unique_ptr<script::Sandbox> overruling_;
  float escape_held_for_ = 0;
};

/// What this program adds to any game's modules: the names of controls, and the interface's libraries.
world::Module desktop_module();

}  // namespace scraplight::app
