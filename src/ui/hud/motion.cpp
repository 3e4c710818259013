#include "ui/hud/motion.h"

#include <algorithm>

namespace scraplight::ui::hud {
namespace {

constexpr float kGhostWait = 0.45F;  // Seconds.
constexpr float kGhostSpeed = 0.7F;  // Bars a second.

/// Covers 95% of the way in `duration`, at any frame rate, and then arrives.
template <class Number>
void ease(Number& value, Number goal, float duration, float seconds) {
  constexpr float kRate = 3;
  constexpr float kCloseEnough = 0.002F;
  value = duration > 0 ? goal + (value - goal) * std::exp(-kRate * seconds / duration) : goal;
  if (std::abs(value - goal) < kCloseEnough) value = goal;
}

/// A loss shows at once, and the ghost marks it for a moment. A gain flows in.
void trail(Memory& memory, float level, float seconds) {
  if (level < memory.level) {
    if (memory.ghost <= memory.level) memory.ghost_wait = kGhostWait;
    memory.level = level;
  }
  memory.ghost_wait -= seconds;
  if (memory.ghost_wait <= 0) memory.ghost -= kGhostSpeed * seconds;
}

}  // namespace

void animate(const Widget& widget, const Theme& theme, const std::string& focused, float seconds) {
  for (const Widget& child : widget.children) animate(child, theme, focused, seconds);
  if (widget.memory == nullptr) return;
  Memory& memory = *widget.memory;
  const float transition = memory.is_new ? 0 : theme.transition;
  memory.is_new = false;

  ease(memory.opened, 1.0F, theme.transition, seconds);
  ease(memory.glow, widget.id == focused ? 1.0F : 0.0F, transition, seconds);
  ease(memory.flash, 0.0F, 2 * transition, seconds);
  if (widget.is_gauge()) trail(memory, widget.level(), seconds);
  ease(memory.level, widget.level(), transition, seconds);
  memory.ghost = std::max(memory.ghost, memory.level);
  if (widget.scrolls()) {
    memory.rows_in_view = widget.placed.rows_in_view();
    memory.overflows = widget.placed.most_scroll() > 0;
    memory.scroll_goal = std::min(memory.scroll_goal, widget.placed.most_scroll());
    memory.scroll = widget.placed.scroll;
    ease(memory.scroll, memory.scroll_goal, transition, seconds);
  }
}

float animate_veil(float veil, const Widget* modal, const Theme& theme, float seconds) {
  ease(veil, modal != nullptr ? modal->dim : 0, theme.transition, seconds);
  return veil;
}

}  // namespace scraplight::ui::hud
