#include "ui/hud/survey.h"

#include <algorithm>

#include "ui/hud/focus.h"

namespace scraplight::ui::hud {
namespace {

void gather_texts(const Widget& widget, Rect room, Survey& found) {
  const Rect& box = widget.placed.box;
  if (widget.kind == Kind::kText) {
    found.texts.push_back(widget.text);
    const bool is_cut = std::ranges::any_of(widget.placed.text.lines(), &TextBlock::Line::cut);
    if (is_cut || box.intersection(room) != box) found.clipped.push_back(widget.text);
  }
  if (widget.kind == Kind::kPanel || widget.is_control()) room = room.intersection(box);
  for (const Widget& child : widget.children) {
    // What is scrolled out of view is not lost, and nor is what follows a point of the world off the screen.
    gather_texts(child, widget.scrolls() || child.at ? child.placed.box : room, found);
  }
}

}  // namespace

Survey survey(const Widget& root, const std::string& focus) {
  Survey found{.focus = focus};
  for (const Target& target : find_reach(root).controls) found.controls[target.widget->id] = target.visible.center();
  gather_texts(root, root.placed.box, found);
  return found;
}

}  // namespace scraplight::ui::hud
