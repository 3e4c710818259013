#pragma once

#include <atomic>
#include <functional>
#include <future>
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

  /// Those that came during the waits, with only the last for each key or button.
  std::vector<platform::Event> take_events() { return std::exchange(events_, {}); }

 private:
  platform::Window& window_;
  render::Renderer& renderer_;
  ui::LoadingScreen& screen_;
  std::vector<platform::Event> events_;
  std::atomic<int> width_ = 0;
  std::atomic<int> height_ = 0;
  std::atomic<bool> closing_ = false;
  Stopwatch watch_;
  double due_in_ = 0;  ///< Milliseconds until the screen is next drawn.
  bool seen_ = false;  ///< In this wait.
};

}  // namespace scraplight::app
