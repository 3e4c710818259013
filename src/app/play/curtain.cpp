#include "app/play/curtain.h"

namespace scraplight::app {
namespace {

constexpr std::chrono::milliseconds kBetweenPolls(10);
constexpr std::chrono::seconds kLongestClosing(2);
constexpr double kMillisecondsBetweenScreens = 150;  // On a CPU driver, each takes its time from the work.

}  // namespace

void Curtain::lower(float patience) {
  watch_.lap();
  due_in_ = 1000.0 * patience;
  seen_ = false;
}

void Curtain::attend() {
  if (std::this_thread::get_id() != window_thread_) return;
  for (platform::Event& event : window_.poll()) {
    if (std::holds_alternative<platform::CloseEvent>(event)) begin_closing();
    events_.push_back(std::move(event));
  }
  width_ = window_.size().x;
  height_ = window_.size().y;
}

void Curtain::begin_closing() {
  if (!closing_) closed_at_ = std::chrono::steady_clock::now();
  closing_ = true;
}

bool Curtain::is_overdue() const { return closing_ && std::chrono::steady_clock::now() - closed_at_ > kLongestClosing; }

void Curtain::wait_for(std::future<void> work, const std::function<void(float)>& meanwhile) {
  Stopwatch watch;
  do {
    attend();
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
