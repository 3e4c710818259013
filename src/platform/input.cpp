#include "platform/input.h"

namespace scraplight::platform {
namespace {

constexpr float kUpAmount = 0.4F;  // Under kDownAmount, so that a trembling finger makes one press.
constexpr float kNudgePixels = 8;

}  // namespace

void Input::stand_still(std::span<const Event> events) {
  waiting_.insert(waiting_.end(), events.begin(), events.end());
  frame_ = {};
}

void Input::advance(std::span<const Event> events) {
  stand_still(events);
  const auto take_any = [this](const auto& event) { return take(event); };
  while (!waiting_.empty() && std::visit(take_any, waiting_.front())) waiting_.pop_front();
}

void Input::catch_up(std::span<const Event> events) {
  advance(events);
  Frame news = frame_;
  while (behind()) {
    advance({});
    news.close_requested |= frame_.close_requested;
    news.pad_lost |= frame_.pad_lost;
  }
  frame_ = {.close_requested = news.close_requested, .pad_lost = news.pad_lost};
}

bool Input::flip(size_t index, bool down) {
  if (held_[index] == down) return true;
  if (frame_.sealed || frame_.changed[index]) return false;
  held_[index] = down;
  frame_.changed[index] = true;
  frame_.sealed = down;
  if (down) last_device_ = Device::kKeyboardAndMouse;
  return true;
}

bool Input::take(const KeyEvent& event) { return flip(slot(event.key), event.down); }

bool Input::take(const ButtonEvent& event) {
  if (frame_.sealed || !flip(slot(event.button), event.down)) return false;
  pointer_ = event.position;
  frame_.sealed = true;
  return true;
}

bool Input::take(const MotionEvent& event) {
  if (frame_.sealed && event.position != pointer_) return false;
  pointer_ = event.position;
  frame_.travel += event.travel;
  if (glm::distance(pointer_, pointer_at_pad_use_) > kNudgePixels) last_device_ = Device::kKeyboardAndMouse;
  return true;
}

bool Input::take(const WheelEvent& event) {
  frame_.wheel += event.notches;
  last_device_ = Device::kKeyboardAndMouse;
  return true;
}

// A pad has nothing to do with the pointer or the modifiers, so it neither seals a frame nor minds a seal.
bool Input::take(const PadEvent& event) {
  if (!focused_) return true;
  const size_t index = slot(event.control);
  if (frame_.changed[index] && held_[index] != (event.amount >= kDownAmount)) return false;
  const bool down = event.amount >= (held_[index] ? kUpAmount : kDownAmount);
  if (down != held_[index]) frame_.changed[index] = true;
  held_[index] = down;

  float& amount = amounts_[static_cast<size_t>(event.control)];
  if (event.amount > amount) {
    last_device_ = Device::kPad;
    pointer_at_pad_use_ = pointer_;
  }
  amount = event.amount;
  return true;
}

bool Input::take(const PadLostEvent& /*event*/) {
  frame_.pad_lost = true;
  return true;
}

bool Input::take(const TextEvent& event) {
  frame_.text += event.text;
  return true;
}

bool Input::take(const DropEvent& event) {
  frame_.dropped_files.push_back(event.file);
  return true;
}

bool Input::take(const FocusEvent& event) {
  if (frame_.sealed) return false;
  focused_ = event.focused;
  if (!focused_) {
    frame_.changed |= held_;
    held_.reset();
    amounts_ = {};
  }
  return true;
}

bool Input::take(const CloseEvent& /*event*/) {
  frame_.close_requested = true;
  return true;
}

}  // namespace scraplight::platform
