#pragma once

#include <memory>
#include <string>

#include "render/view.h"

namespace scraplight::ui {

/// A game's logo or title over a row of posts. A lamp moves along them as the work goes on, and they cast its shadows.
/// It has no words, so it needs no language.
class LoadingScreen {
 public:
  /// With no logo it shows the title. Throws an Error if the fonts are missing from the data folder.
  LoadingScreen(std::string title, std::shared_ptr<const assets::Image> logo);
  ~LoadingScreen();
  LoadingScreen(const LoadingScreen&) = delete;
  LoadingScreen& operator=(const LoadingScreen&) = delete;

  /// To lie over black. `share` is how much is done, from 0 to 1.
  render::Overlay paint(ivec2 pixels, float share);

 private:
  struct State;

  std::unique_ptr<State> state_;
};

}  // namespace scraplight::ui
