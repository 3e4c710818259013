#pragma once

#include <string>
#include <vector>

#include "editor/level/editing.h"
#include "editor/level/thumbnails.h"
#include "ui/gui.h"

namespace scraplight::editor {

/// The panel from which things are chosen for placing.
class Palette {
 public:
  /// Both must outlive it.
  Palette(gpu::Device& device, ui::Gui& gui) : gui_(gui), thumbnails_(device) {}

  /// Fills the present window.
  void draw(const Editing& editing);

  /// Makes a few of the pictures that are in sight. True if there were any to make.
  bool develop() { return thumbnails_.develop(game_); }

  /// Lists only what has these words in its name.
  void search_for(std::string words);

 private:
  void follow_game(const Document& document);
  void filter();
  void draw_search(Modes& modes);
  void draw_tile(Modes& modes, const Stamp& stamp, vec2 size);
  void draw_card(const Stamp& stamp, const Thumbnail& thumbnail);

  ui::Gui& gui_;
  Thumbnails thumbnails_;
  std::shared_ptr<world::Game> game_;
  std::vector<Stamp> stamps_;
  std::vector<std::string> shelves_;
  std::vector<const Stamp*> shown_;
  std::string search_;
  std::string shelf_;  ///< Empty for all.
};

}  // namespace scraplight::editor
