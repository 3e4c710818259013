#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "platform/controls.h"
#include "platform/events.h"
#include "platform/gamepads.h"

struct SDL_Window;
union SDL_Event;

namespace scraplight::platform {

struct WindowDesc {
  std::string title;
  ivec2 size{1280, 720};  ///< In the desktop's units, which on a scaled display may be several pixels each.
};

/// How the system's cursor behaves while the window has the focus. Without it, the cursor is visible and free.
struct CursorDesc {
  bool hidden = false;
  bool confined = false;  ///< It cannot leave the window.

  bool operator==(const CursorDesc&) const = default;
};

/// A resizable window for Vulkan to draw in. A program has one at a time, on its main thread.
class Window {
 public:
  /// Throws an Error that names the cause and the cure if there is no display or no Vulkan driver.
  explicit Window(const WindowDesc& desc);

  /// What has happened since the last call. It does not wait.
  std::vector<Event> poll();

  /// Sleeps until there is something to poll, or for this long. True if anything happened, such as that the window was
  /// resized or uncovered, for which poll() may have no event.
  bool wait(float seconds);

  /// The drawable size in pixels, which is 0x0 while the window is minimised.
  [[nodiscard]] ivec2 size() const;

  /// How much larger than on a 96 dpi screen text should be, in pixels.
  [[nodiscard]] float content_scale() const;

  void set_title(const std::string& title);

  /// Hides the pointer and holds it in place, while its travel is still reported. Losing the focus ends this.
  void capture_pointer(bool capture);

  /// These may be called every frame.
  void set_cursor(const CursorDesc& cursor);
  void set_fullscreen(bool fullscreen);

  /// It fills the screen, at the desktop's resolution.
  [[nodiscard]] bool fullscreen() const;

  /// What the user's layout prints on the key.
  [[nodiscard]] std::string key_label(Key key) const;

  /// What to call a control in prompts and menus.
  [[nodiscard]] std::string label(const Control& control) const;

  /// Where the user's layout has this lower-case Latin letter, or where a US layout has it if it has none.
  [[nodiscard]] Key key_for_letter(char letter) const;

  [[nodiscard]] std::string clipboard() const;
  void set_clipboard(const std::string& text);

  /// The extensions that a Vulkan instance needs for create_surface().
  [[nodiscard]] std::vector<const char*> instance_extensions() const;

  /// Takes a VkInstance and returns a VkSurfaceKHR, which the caller must destroy before this window.
  [[nodiscard]] uint64_t create_surface(void* instance) const;

 private:
  /// Holds the connection to the display open.
  struct Display {
    Display();
    ~Display();
    Display(const Display&) = delete;
    Display& operator=(const Display&) = delete;
  };

  [[nodiscard]] vec2 pixels_per_unit() const;
  [[nodiscard]] vec2 pointer_at(int x, int y) const;
  std::optional<Event> translate(const SDL_Event& event);
  void apply_cursor();

  Display display_;
  std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window_;
  Gamepads gamepads_;
  CursorDesc cursor_;
  std::optional<ivec2> captured_at_;  ///< In the desktop's units.
};

}  // namespace scraplight::platform
