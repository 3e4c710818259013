#pragma once

#include <array>
#include <bitset>
#include <deque>
#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "core/down_amount.h"
#include "platform/events.h"

namespace scraplight::platform {

enum class Device : uint8_t { kKeyboardAndMouse, kPad };

/// The keyboard, mouse and gamepads as one frame sees them.
///
/// However slow the frames are, no tap or click is lost, reordered or moved: a frame takes at most one of them, and
/// sees the pointer and the modifiers as they were at that press. What came after it waits for the next frame.
class Input {
 public:
  /// Starts a frame, given the events since the last call.
  void advance(std::span<const Event> events);

  /// Starts a frame in which nothing happens. The events wait for a later one.
  void stand_still(std::span<const Event> events);

  /// Starts a frame after a time in which nothing listened. What the events leave down is held, but was never pressed.
  void catch_up(std::span<const Event> events);

  /// Whether events are waiting for the next frame.
  [[nodiscard]] bool behind() const { return !waiting_.empty(); }

  [[nodiscard]] bool held(Key key) const { return held_[slot(key)]; }
  [[nodiscard]] bool held(Button button) const { return held_[slot(button)]; }
  [[nodiscard]] bool held(Pad control) const { return held_[slot(control)]; }

  /// True in the one frame in which it went down.
  [[nodiscard]] bool pressed(Key key) const { return held(key) && frame_.changed[slot(key)]; }
  [[nodiscard]] bool pressed(Button button) const { return held(button) && frame_.changed[slot(button)]; }
  [[nodiscard]] bool pressed(Pad control) const { return held(control) && frame_.changed[slot(control)]; }

  /// From 0 to 1. A stick's two axes together are never longer than 1.
  [[nodiscard]] float amount(Pad control) const { return amounts_[static_cast<size_t>(control)]; }

  /// What the player used last, for prompts and for aiming. A nudge of the mouse does not count.
  [[nodiscard]] Device last_device() const { return last_device_; }

  [[nodiscard]] bool shift() const { return held(Key::kLeftShift) || held(Key::kRightShift); }
  [[nodiscard]] bool control() const { return held(Key::kLeftControl) || held(Key::kRightControl); }
  [[nodiscard]] bool alt() const { return held(Key::kLeftAlt) || held(Key::kRightAlt); }

  /// Drawable pixels from the top left.
  [[nodiscard]] vec2 pointer() const { return pointer_; }

  /// These hold what happened in this frame.
  [[nodiscard]] vec2 travel() const { return frame_.travel; }
  [[nodiscard]] vec2 wheel() const { return frame_.wheel; }
  [[nodiscard]] const std::string& text() const { return frame_.text; }
  [[nodiscard]] std::span<const std::filesystem::path> dropped_files() const { return frame_.dropped_files; }
  [[nodiscard]] bool close_requested() const { return frame_.close_requested; }
  [[nodiscard]] bool pad_lost() const { return frame_.pad_lost; }

  /// Losing the focus releases every key, button and stick.
  [[nodiscard]] bool focused() const { return focused_; }

 private:
  using Switches = std::bitset<static_cast<size_t>(Key::kCount) + static_cast<size_t>(Button::kCount) + kPadControls>;

  struct Frame {
    Switches changed;
    bool sealed = false;  ///< Something was pressed, or a drag ended, so the pointer and the keys stay as they are.
    vec2 travel{0};
    vec2 wheel{0};
    std::string text;
    std::vector<std::filesystem::path> dropped_files;
    bool close_requested = false;
    bool pad_lost = false;
  };

  static size_t slot(Key key) { return static_cast<size_t>(key); }
  static size_t slot(Button button) { return slot(Key::kCount) + static_cast<size_t>(button); }
  static size_t slot(Pad control) { return slot(Button::kCount) + static_cast<size_t>(control); }

  /// These return false, and change nothing, if the event belongs to the next frame.
  bool take(const KeyEvent& event);
  bool take(const ButtonEvent& event);
  bool take(const MotionEvent& event);
  bool take(const WheelEvent& event);
  bool take(const PadEvent& event);
  bool take(const PadLostEvent& event);
  bool take(const TextEvent& event);
  bool take(const DropEvent& event);
  bool take(const FocusEvent& event);
  bool take(const CloseEvent& event);
  bool flip(size_t index, bool down);

  std::deque<Event> waiting_;
  Frame frame_;
  Switches held_;
  std::array<float, kPadControls> amounts_{};
  vec2 pointer_{0};
  vec2 pointer_at_pad_use_{0};
  Device last_device_ = Device::kKeyboardAndMouse;
  bool focused_ = true;
};

}  // namespace scraplight::platform
