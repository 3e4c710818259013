#include "platform/window.h"

#include <SDL.h>
#include <SDL_vulkan.h>

#include <algorithm>
#include <cmath>
#include <string_view>
#include <utility>

#include "core/error.h"
#include "platform/desktop_scale.h"

namespace scraplight::platform {
namespace {

static_assert(static_cast<int>(Key::kCount) == SDL_NUM_SCANCODES && static_cast<int>(Key::kZ) == SDL_SCANCODE_Z &&
                  static_cast<int>(Key::kUp) == SDL_SCANCODE_UP &&
                  static_cast<int>(Key::kRightSystem) == SDL_SCANCODE_RGUI,
              "SDL's scancodes are USB usage IDs, as keys are");

/// Takes over a string that SDL allocated.
std::string adopt(char* text) {
  const std::unique_ptr<char, decltype(&SDL_free)> owner(text, SDL_free);
  return text != nullptr ? text : "";
}

std::string_view video_driver() {
  const char* name = SDL_GetCurrentVideoDriver();
  return name != nullptr ? name : "";
}

/// Keys are printed in capitals, but SDL knows only those of ASCII, and the C library only those of its locale.
SDL_Keycode capital_of(SDL_Keycode letter) {
  struct Alphabet {
    SDL_Keycode first;
    SDL_Keycode last;
    SDL_Keycode first_capital;
  };
  for (const auto& [first, last, first_capital] :
       {Alphabet{U'à', U'ö', U'À'}, Alphabet{U'ø', U'þ', U'Ø'}, Alphabet{U'α', U'ρ', U'Α'}, Alphabet{U'σ', U'ω', U'Σ'},
        Alphabet{U'а', U'я', U'А'}, Alphabet{U'ѐ', U'џ', U'Ѐ'}}) {
    if (letter >= first && letter <= last) return letter - first + first_capital;
  }
  return letter;
}

std::optional<Button> button_of(uint8_t sdl_button) {
  switch (sdl_button) {
    case SDL_BUTTON_LEFT:
      return Button::kLeft;
    case SDL_BUTTON_RIGHT:
      return Button::kRight;
    case SDL_BUTTON_MIDDLE:
      return Button::kMiddle;
    case SDL_BUTTON_X1:
      return Button::kBack;
    case SDL_BUTTON_X2:
      return Button::kForward;
    default:
      return std::nullopt;
  }
}

}  // namespace

Window::Display::Display() {
  SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
  SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
  SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
#ifdef __linux__
  // Without these there is no Wayland, and its library would say so on standard error if SDL tried it.
  const bool may_have_wayland = SDL_getenv("XDG_RUNTIME_DIR") != nullptr || SDL_getenv("WAYLAND_DISPLAY") != nullptr;
  if (!may_have_wayland) SDL_SetHint(SDL_HINT_VIDEODRIVER, "x11,kmsdrm");
#endif

  // With no display, SDL falls back on drivers that show nothing.
  const bool started = SDL_Init(SDL_INIT_VIDEO) == 0;
  if (!started || video_driver() == "offscreen" || video_driver() == "dummy" || video_driver() == "evdev") {
    SDL_Quit();
    throw Error(
        "no display to open a window on: run this on a desktop, or set DISPLAY or WAYLAND_DISPLAY to one that is "
        "running (`scraplight render` needs none)");
  }
  if (SDL_Vulkan_LoadLibrary(nullptr) != 0) {
    const std::string cause = SDL_GetError();
    SDL_Quit();
    throw Error("no Vulkan driver ({}): install your graphics card's, or the package mesa-vulkan-drivers", cause);
  }
}

Window::Display::~Display() {
  SDL_Vulkan_UnloadLibrary();
  SDL_Quit();
}

Window::Window(const WindowDesc& desc)
    : window_(SDL_CreateWindow(desc.title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, desc.size.x,
                               desc.size.y, SDL_WINDOW_VULKAN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI),
              SDL_DestroyWindow) {
  if (!window_) throw Error("cannot open a window of {}x{}: {}", desc.size.x, desc.size.y, SDL_GetError());
}

std::vector<Event> Window::poll() {
  std::vector<Event> events;
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
    gamepads_.translate(event, events);
    if (std::optional<Event> translated = translate(event)) events.push_back(std::move(*translated));
  }
  return events;
}

std::optional<Event> Window::translate(const SDL_Event& event) {
  switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
      if (event.key.repeat != 0) return std::nullopt;
      return KeyEvent{static_cast<Key>(event.key.keysym.scancode), event.type == SDL_KEYDOWN};
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
      if (const std::optional<Button> button = button_of(event.button.button)) {
        return ButtonEvent{*button, event.type == SDL_MOUSEBUTTONDOWN, pointer_at(event.button.x, event.button.y)};
      }
      return std::nullopt;
    case SDL_MOUSEMOTION:
      return MotionEvent{pointer_at(event.motion.x, event.motion.y),
                         vec2(event.motion.xrel, event.motion.yrel) * pixels_per_unit()};
    case SDL_MOUSEWHEEL:
      return WheelEvent{{event.wheel.preciseX, event.wheel.preciseY}};
    case SDL_TEXTINPUT:
      return TextEvent{event.text.text};
    case SDL_DROPFILE:
      return DropEvent{adopt(event.drop.file)};
    case SDL_DROPTEXT:
      SDL_free(event.drop.file);
      return std::nullopt;
    case SDL_WINDOWEVENT:
      if (event.window.event != SDL_WINDOWEVENT_FOCUS_GAINED && event.window.event != SDL_WINDOWEVENT_FOCUS_LOST) {
        return std::nullopt;
      }
      apply_cursor();
      if (event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED) return FocusEvent{true};
      capture_pointer(false);
      return FocusEvent{false};
    case SDL_QUIT:
      return CloseEvent{};
    default:
      return std::nullopt;
  }
}

bool Window::wait(float seconds) {
  constexpr float kMillisecondsPerSecond = 1000;
  return SDL_WaitEventTimeout(nullptr, static_cast<int>(seconds * kMillisecondsPerSecond)) != 0;
}

ivec2 Window::size() const {
  ivec2 pixels(0);
  if ((SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_MINIMIZED) == 0) {
    SDL_Vulkan_GetDrawableSize(window_.get(), &pixels.x, &pixels.y);
  }
  return pixels;
}

vec2 Window::pixels_per_unit() const {
  ivec2 units(0);
  SDL_GetWindowSize(window_.get(), &units.x, &units.y);
  const ivec2 pixels = size();
  return std::min({units.x, units.y, pixels.x, pixels.y}) > 0 ? vec2(pixels) / vec2(units) : vec2(1);
}

vec2 Window::pointer_at(int x, int y) const { return vec2(captured_at_.value_or(ivec2(x, y))) * pixels_per_unit(); }

float Window::content_scale() const {
  constexpr float kStep = 0.25F;  // Desktops scale in these steps, and rounding keeps a resize from changing it.
  constexpr float kLargest = 4;
  const float scale = x11_desktop_scale(*window_).value_or(pixels_per_unit().x);
  return std::clamp(std::round(scale / kStep) * kStep, 1.0F, kLargest);
}

void Window::set_title(const std::string& title) { SDL_SetWindowTitle(window_.get(), title.c_str()); }

void Window::capture_pointer(bool capture) {
  if (capture && !captured_at_ && SDL_GetKeyboardFocus() == window_.get()) {
    ivec2 position(0);
    SDL_GetMouseState(&position.x, &position.y);
    if (SDL_SetRelativeMouseMode(SDL_TRUE) == 0) captured_at_ = position;
  } else if (!capture && captured_at_) {
    // SDL shows the pointer again wherever its travel would have taken it, unless it is put back first.
    SDL_WarpMouseInWindow(window_.get(), captured_at_->x, captured_at_->y);
    SDL_SetRelativeMouseMode(SDL_FALSE);
    captured_at_.reset();
  }
}

void Window::set_cursor(const CursorDesc& cursor) {
  if (std::exchange(cursor_, cursor) != cursor) apply_cursor();
}

void Window::apply_cursor() {
  const bool focused = SDL_GetKeyboardFocus() == window_.get();
  SDL_ShowCursor(focused && cursor_.hidden ? SDL_DISABLE : SDL_ENABLE);
  SDL_SetWindowMouseGrab(window_.get(), focused && cursor_.confined ? SDL_TRUE : SDL_FALSE);
}

void Window::set_fullscreen(bool fullscreen) {
  SDL_SetWindowFullscreen(window_.get(), fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

bool Window::fullscreen() const { return (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_FULLSCREEN) != 0; }

std::string Window::key_label(Key key) const {
  const auto scancode = static_cast<SDL_Scancode>(key);
  const std::string label = SDL_GetKeyName(capital_of(SDL_GetKeyFromScancode(scancode)));
  return label.empty() ? plain_label(key) : label;  // SDL has no name for a dead key.
}

std::string Window::label(const Control& control) const {
  const Key* key = std::get_if<Key>(&control);
  return key != nullptr ? key_label(*key) : plain_label(control);
}

Key Window::key_for_letter(char letter) const {
  const SDL_Scancode scancode = SDL_GetScancodeFromKey(letter);
  return static_cast<Key>(scancode != SDL_SCANCODE_UNKNOWN ? scancode : SDL_SCANCODE_A + (letter - 'a'));
}

std::string Window::clipboard() const { return adopt(SDL_GetClipboardText()); }

void Window::set_clipboard(const std::string& text) { SDL_SetClipboardText(text.c_str()); }

std::vector<const char*> Window::instance_extensions() const {
  unsigned count = 0;
  SDL_Vulkan_GetInstanceExtensions(window_.get(), &count, nullptr);
  std::vector<const char*> names(count);
  if (SDL_Vulkan_GetInstanceExtensions(window_.get(), &count, names.data()) == SDL_FALSE) {
    throw Error("Vulkan cannot draw in a window here: {}", SDL_GetError());
  }
  return names;
}

uint64_t Window::create_surface(void* instance) const {
  VkSurfaceKHR surface{};
  if (SDL_Vulkan_CreateSurface(window_.get(), static_cast<VkInstance>(instance), &surface) == SDL_FALSE) {
    throw Error("Vulkan cannot draw in this window: {}", SDL_GetError());
  }
  return reinterpret_cast<uint64_t>(surface);
}

}  // namespace scraplight::platform
