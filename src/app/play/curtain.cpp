#include "app/play/curtain.h"

namespace scraplight::app {
namespace {

constexpr std::chrono::milliseconds kBetweenPolls(10);
constexpr double kMillisecondsBetweenScreens = 150;  // On a CPU driver, each takes its time from the work.

bool are_of_one_control(const platform::Event& first, const platform::Event& second) {
  const auto share = [&]<class Kind, class Control>(Control Kind::* control) {
    const Kind* one = std::get_if<Kind>(&first);
    const Kind* other = std::get_if<Kind>(&second);
    return one != nullptr && other != nullptr && one->*control == other->*control;
  };
  return share(&platform::KeyEvent::key) || share(&platform::ButtonEvent::button) ||
         share(&platform::PadEvent::control);
}

}  // namespace

void Curtain::lower(float patience) {
  watch_.lap();
  due_in_ = 1000.0 * patience;
  seen_ = false;
}

void Curtain::wait_for(std::future<void> work, const std::function<void(float)>& meanwhile) {
  Stopwatch watch;
  do {
    for (platform::Event& event : window_.poll()) {
      if (std::holds_alternative<platform::CloseEvent>(event)) closing_ = true;
      // What was tapped or typed at the screen must not work the menu behind it. A key that is still held counts.
      if (std::holds_alternative<platform::TextEvent>(event) || std::holds_alternative<platform::WheelEvent>(event))
        continue;
      std::erase_if(events_, [&](const platform::Event& earlier) { return are_of_one_control(earlier, event); });
      events_.push_back(std::move(event));
    }
    width_ = window_.size().x;
    height_ = window_.size().y;
    meanwhile(static_cast<float>(watch.lap() / 1000));
  } while (work.wait_for(kBetweenPolls) != std::future_status::ready);
  work.get();
}

bool Curtain::show(float share) {
  const ivec2 size(width_.load(), height_.load());
  due_in_ -= watch_.lap();
  if (due_in_ <= 0 && size.x > 0 && size.y > 0) {
    renderer_.draw_overlay({.size = size, .overlay = screen_.paint(size, share)});
    if (!std::exchange(seen_, true)) renderer_.finish();  // A CPU driver would show it only at the next.
    due_in_ = kMillisecondsBetweenScreens;
  }
  return !closing_;
}

}  // namespace scraplight::app
