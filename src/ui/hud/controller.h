#pragma once

#include <map>
#include <optional>
#include <string>

#include "ui/hud/focus.h"
#include "ui/hud/hud.h"

namespace scraplight::ui::hud {

/// Applies the player's input to each frame's tree. It knows widgets by id, so the tree may change under it.
/// Keys and the pad act only inside a modal widget, so a HUD never takes them from the game.
class Controller {
 public:
  /// For a tree that has been laid out. Fills in all of the frame but its overlay.
  void update(const Widget& root, const Style& style, const MenuInput& input, float seconds, HudFrame& frame);

  /// The id of the widget with the focus, or while no menu is open, of the one under the pointer. Empty if none.
  [[nodiscard]] const std::string& focused() const { return focused_; }

  /// For the next update(). Nothing happens unless the open menu then has this control.
  void ask_focus(std::string id) { asked_ = std::move(id); }

 private:
  struct Turn;

  void enter_menu(Turn& turn);
  void restore_focus(Turn& turn);
  void move_focus(Turn& turn, const Target* target);
  void follow_pointer(Turn& turn);
  void hold_pointer(Turn& turn);
  void turn_wheel(const Turn& turn) const;
  void follow_keys(Turn& turn);
  void step(Turn& turn, int axis, int side, bool repeated);

  std::string menu_;
  std::string focused_;
  std::string asked_;
  std::map<std::string, std::string> focus_by_menu_;  ///< Kept until no menu is open.
  vec2 focus_point_{0};

  std::string grabbed_;  ///< What the pointer's button went down on.
  bool grabbed_scroll_bar_ = false;
  std::optional<vec2> pointer_;

  ivec2 direction_{0};
  float until_repeat_ = 0;
  bool had_keys_ = false;
  bool had_pointer_ = false;
};

}  // namespace scraplight::ui::hud
