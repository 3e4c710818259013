#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/math.h"

namespace scraplight::ui {

/// What a frame of the HUD showed, for a program that stands in for a player.
struct Survey {
  std::string focus;
  std::map<std::string, vec2> controls;  ///< The middle of each that can be reached, in pixels, by its id.
  std::vector<std::string> texts;
  std::vector<std::string> clipped;  ///< Those that end in an ellipsis, or run off their panel, control or the screen.
};

namespace hud {

struct Widget;

/// For a tree that has been laid out.
Survey survey(const Widget& root, const std::string& focus);

}  // namespace hud
}  // namespace scraplight::ui
