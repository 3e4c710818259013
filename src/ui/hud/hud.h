// A game's HUD and menus. In each frame:
//
//   const script::Value root = sandbox.call(file, "draw");
//   HudFrame frame = hud.update(root, menu_input(input), view.size, seconds);
//   for (const Activation& each : frame.activations) sandbox.call(file, "on_widget", {{each.id, each.value}});
//
// In Lua, `draw` returns a widget, a list of them, or nothing:
//
//   return {
//     ui.column { anchor = "bottom_left", offset = { 24, -24 }, ui.text { "Hull" }, ui.bar { value = 0.7 } },
//     state.paused and ui.panel { id = "pause", modal = true, title = "Paused", ui.button { "Resume", id = "back" } },
//   }
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/fault.h"
#include "render/view.h"
#include "script/value.h"
#include "ui/hud/menu_input.h"
#include "ui/hud/survey.h"

namespace scraplight::assets {
class Library;
}
namespace scraplight::script {
struct Api;
}

namespace scraplight::ui {

/// What the player did to a widget. A button gives true, a toggle or a slider its new value, and a choice or a list a
/// number from 1. Two ids need no widget, and give true: "back" (Escape, or the pad's B or Start) while a modal widget
/// is open, and "menu" (Escape or Start) while none is.
struct Activation {
  std::string id;
  script::Value value;
};

/// A moment that deserves a sound.
enum class Cue : uint8_t { kMove, kPress, kAdjust, kBack };

struct HudFrame {
  render::Overlay overlay;
  std::vector<Activation> activations;
  std::vector<Cue> cues;
  bool wants_pointer = false;  ///< The mouse belongs to a widget, and the game should not act on it.
  bool has_focus = false;      ///< So do the keys and the pad: a modal widget is open, or what closed it is still held.
  std::string error;           ///< Why the root was refused, if it was. The Hud shows this itself.
};

class Hud {
 public:
  /// The library supplies images, and must outlive it. Throws an Error if the fonts are missing from the data folder.
  explicit Hud(assets::Library& library);
  ~Hud();
  Hud(const Hud&) = delete;
  Hud& operator=(const Hud&) = delete;

  /// Adds the library `ui`, whose functions make widgets for the next update(). This must outlive the Api's use.
  void bind(script::Api& api);

  /// Lays out what the script's `draw` returned, applies the input to it, and paints it. `seconds` is the real time
  /// since the last call. With nil for a root, only the engine's own messages show.
  HudFrame update(const script::Value& root, const MenuInput& input, ivec2 pixels, float seconds);

  /// Of the last update().
  [[nodiscard]] Survey survey() const;

  /// Shows these over everything else, until it is given none.
  void show_faults(std::span<const Fault> faults);

  /// Shows a line for a few seconds.
  void notify(std::string_view text, bool is_error = false);

 private:
  struct State;

  std::unique_ptr<State> state_;
};

/// Declares what Hud::bind() does, for documents to be written from. The functions must not be called.
void bind_widgets(script::Api& api);

}  // namespace scraplight::ui
