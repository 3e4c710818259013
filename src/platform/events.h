// What happens to a window, as plain values. Positions are in drawable pixels from the top left.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <variant>

#include "core/math.h"

namespace scraplight::platform {

/// A place on the keyboard, named for what a US layout prints there. Window::key_label() gives the user's own name
/// for it. The values are USB usage IDs, so they can be saved, and keys with no name here still arrive.
// clang-format off
enum class Key : uint16_t {
  kA = 4, kB, kC, kD, kE, kF, kG, kH, kI, kJ, kK, kL, kM, kN, kO, kP, kQ, kR, kS, kT, kU, kV, kW, kX, kY, kZ,
  k1 = 30, k2, k3, k4, k5, k6, k7, k8, k9, k0,
  kEnter = 40, kEscape, kBackspace, kTab, kSpace,
  kLeftBracket = 47, kRightBracket,
  kF1 = 58, kF2, kF3, kF4, kF5, kF6, kF7, kF8, kF9, kF10, kF11, kF12,
  kInsert = 73, kHome, kPageUp, kDelete, kEnd, kPageDown, kRight, kLeft, kDown, kUp,
  kKeypadEnter = 88,
  kLeftControl = 224, kLeftShift, kLeftAlt, kLeftSystem, kRightControl, kRightShift, kRightAlt, kRightSystem,
  kCount = 512,
};
// clang-format on

enum class Button : uint8_t { kLeft, kRight, kMiddle, kBack, kForward, kCount };

/// What a gamepad offers, by where it is on an Xbox pad. Each direction of a stick is one of its own.
// clang-format off
enum class Pad : uint8_t {
  kA, kB, kX, kY, kBack, kGuide, kStart, kLeftStick, kRightStick, kLeftShoulder, kRightShoulder,
  kUp, kDown, kLeft, kRight,
  kLeftTrigger, kRightTrigger,
  kLeftStickUp, kLeftStickDown, kLeftStickLeft, kLeftStickRight,
  kRightStickUp, kRightStickDown, kRightStickLeft, kRightStickRight,
  kCount,
};
// clang-format on

inline constexpr size_t kPadControls = static_cast<size_t>(Pad::kCount);

/// A key that is held down sends only one of these.
struct KeyEvent {
  Key key = Key::kA;
  bool down = false;
};

struct ButtonEvent {
  Button button = Button::kLeft;
  bool down = false;
  vec2 position{0};
};

struct MotionEvent {
  vec2 position{0};  ///< It stands still while the pointer is captured.
  vec2 travel{0};
};

struct WheelEvent {
  vec2 notches{0};  ///< To the right, and away from the user.
};

/// All gamepads act as one.
struct PadEvent {
  Pad control = Pad::kA;
  float amount = 0;  ///< From 0 at rest or in a dead zone, to 1.
};

/// A gamepad was unplugged. What it held has been released just before.
struct PadLostEvent {};

struct TextEvent {
  std::string text;  ///< UTF-8.
};

struct DropEvent {
  std::filesystem::path file;
};

struct FocusEvent {
  bool focused = false;
};

/// The user closed the window, or the process was asked to end.
struct CloseEvent {};

using Event = std::variant<KeyEvent, ButtonEvent, MotionEvent, WheelEvent, PadEvent, PadLostEvent, TextEvent, DropEvent,
                           FocusEvent, CloseEvent>;

}  // namespace scraplight::platform
