#pragma once

#include <atomic>
#include <functional>
#include <future>
#include <thread>
#include <vector>

#include "core/stopwatch.h"
#include "platform/window.h"
#include "render/renderer.h"
#include "ui/loading_screen.h"

namespace scraplight::app {

/// The loading screen. Work behind it runs on another thread, so the window keeps answering however long a step takes.
class Curtain {
 public:
  /// All three must outlive it.
  Curtain(platform::Window& window, render::Renderer& renderer, ui::LoadingScreen& screen)
      : window_(window), renderer_(renderer), screen_(screen) {}

  /// Begins a wait. The last picture stays for `patience` seconds, so that a short wait does not flash.
  void lower(float patience);

  /// Takes the window's events and calls meanwhile(seconds) until the work is done. Throws what the work threw.
  void wait_for(std::future<void> work, const std::function<void(float)>& meanwhile);

  /// Draws the screen if that is due, for whichever thread is using the renderer. False once the player has asked to
  /// close the window.
  bool show(float share);

  /// Keeps the window's events for take_events(). On any other thread than the window's, it does nothing.
  void attend();

  /// As the window's close button does.
  void begin_closing();

  /// Whether the player has waited too long for the window to close. Any thread may ask.
  [[nodiscard]] bool is_overdue() const;

  std::vector<platform::Event> take_events() { return std::exchange(events_, {}); }

 private:
  platform::Window& window_;
  render::Renderer& renderer_;
  ui::LoadingScreen& screen_;
  std::vector<platform::Event> events_;
  std::atomic<int> width_ = 0;
  std::atomic<int> height_ = 0;
  std::atomic<bool> closing_ = false;
  std::chrono::steady_clock::time_point closed_at_;  ///< It is set before `closing_`, and then stays.
  const std::thread::id window_thread_ = std::this_thread::get_id();
  Stopwatch watch_;
  double due_in_ = 0;  ///< Milliseconds until the screen is next drawn.
  bool seen_ = false;  ///< In this wait.
};

}  // namespace scraplight::app
