#include "ui/hud/controller.h"

#include <algorithm>
#include <utility>

#include "ui/hud/actions.h"

namespace scraplight::ui::hud {
namespace {

constexpr float kFirstRepeat = 0.4F;  // Seconds.
constexpr float kLaterRepeat = 0.08F;
constexpr double kRowsPerNotch = 2;
constexpr size_t kMaxMenusRemembered = 64;

const Target* find_id(const std::vector<Target>& targets, const std::string& id) {
  const auto found = std::ranges::find_if(targets, [&](const Target& each) { return each.widget->id == id; });
  return found != targets.end() ? &*found : nullptr;
}

/// The last to be painted.
const Target* find_under(const std::vector<Target>& targets, vec2 pointer) {
  const auto found = std::find_if(targets.rbegin(), targets.rend(),
                                  [&](const Target& each) { return each.visible.contains(pointer); });
  return found != targets.rend() ? &*found : nullptr;
}

/// In rows from the top of what a widget scrolls.
double rows_at(const Widget& scroller, float screen_y) {
  const Placement& placed = scroller.placed;
  return (screen_y - placed.inner.min.y + std::round(placed.scroll * placed.row_height)) / placed.row_height;
}

/// -1 if the pointer is on none.
int row_under(const Widget& list, vec2 pointer) {
  const auto row = static_cast<int>(rows_at(list, pointer.y));
  return list.placed.inner.contains(pointer) && row < list.count.value_or(0) ? row : -1;
}

void reveal_in_column(const Target& target) {
  if (target.scroller == nullptr) return;
  const Rect& box = target.widget->placed.box;
  reveal(*target.scroller, rows_at(*target.scroller, box.min.y), rows_at(*target.scroller, box.max.y));
}

/// Keeps each list's selection among its rows, and follows the script's when that changes.
void follow_script(const Widget& widget) {
  for (const Widget& child : widget.children) follow_script(child);
  if (widget.kind != Kind::kList) return;
  Memory& memory = *widget.memory;
  const bool changed = widget.selected > 0 && widget.selected != memory.given_row && widget.selected != memory.row + 1;
  memory.given_row = widget.selected;
  if (changed) select_row(widget, widget.selected - 1);
  if (memory.row >= widget.count.value_or(0)) select_row(widget, memory.row);
}

}  // namespace

/// What one update works with.
struct Controller::Turn {
  Reach reach;
  const Style& style;
  const MenuInput& input;
  float seconds;
  HudFrame& frame;
  const Target* focus = nullptr;
};

void Controller::update(const Widget& root, const Style& style, const MenuInput& input, float seconds,
                        HudFrame& frame) {
  Turn turn{find_reach(root), style, input, seconds, frame};
  const bool in_menu = turn.reach.modal != nullptr;
  follow_script(root);
  const bool is_new_menu = (in_menu ? turn.reach.modal->id : "") != menu_;
  if (is_new_menu) enter_menu(turn);
  if (in_menu) restore_focus(turn);
  if (const Target* asked = find_id(turn.reach.controls, std::exchange(asked_, {})); in_menu && asked != nullptr) {
    turn.focus = asked;
    reveal_in_column(*asked);
  }
  follow_pointer(turn);
  hold_pointer(turn);
  turn_wheel(turn);

  // The game may have opened this menu for the very press that this frame holds.
  if (in_menu && !is_new_menu) follow_keys(turn);
  if (!in_menu && !is_new_menu && input.menu) frame.activations.push_back({"menu", true});

  focused_ = turn.focus != nullptr ? turn.focus->widget->id : "";
  if (turn.focus != nullptr) focus_point_ = turn.focus->place.center();
  frame.has_focus = had_keys_ = in_menu || (had_keys_ && input.accept_or_back_held);
  const bool is_over = turn.focus != nullptr || find_under(turn.reach.scrollers, input.pointer) != nullptr;
  const bool is_dragging = input.pointer_held && !input.pointer_pressed;
  frame.wants_pointer = had_pointer_ = in_menu || (is_dragging ? had_pointer_ : is_over);
}

void Controller::enter_menu(Turn& turn) {
  if (turn.reach.modal == nullptr || focus_by_menu_.size() >= kMaxMenusRemembered) focus_by_menu_.clear();
  if (turn.reach.modal != nullptr && !menu_.empty()) focus_by_menu_[menu_] = focused_;
  menu_ = turn.reach.modal != nullptr ? turn.reach.modal->id : "";
  const auto remembered = focus_by_menu_.find(menu_);
  focused_ = remembered != focus_by_menu_.end() ? remembered->second : "";
  turn.focus = find_id(turn.reach.controls, focused_);
  if (turn.focus == nullptr) {
    focused_.clear();
  } else {
    reveal_in_column(*turn.focus);
  }
  grabbed_.clear();
  direction_ = turn.input.direction_held;  // A key that was moving the player must be pressed again.
  until_repeat_ = kInfinity;
}

void Controller::restore_focus(Turn& turn) {
  const std::vector<Target>& controls = turn.reach.controls;
  turn.focus = find_id(controls, focused_);
  if (turn.focus != nullptr || controls.empty()) return;
  turn.focus = &*std::ranges::min_element(controls, {}, [&](const Target& each) {
    if (focused_.empty()) return each.widget->focus ? 0.0F : 1.0F;
    return glm::distance(each.place.center(), focus_point_);
  });
  reveal_in_column(*turn.focus);
}

void Controller::move_focus(Turn& turn, const Target* target) {
  if (target == nullptr || target == turn.focus) return;
  turn.focus = target;
  if (target->widget->id != focused_) turn.frame.cues.push_back(Cue::kMove);
}

void Controller::follow_pointer(Turn& turn) {
  const MenuInput& input = turn.input;
  const bool moved = input.pointer != pointer_.value_or(input.pointer);
  pointer_ = input.pointer;
  if (input.pointer_held && !input.pointer_pressed) return;
  const Target* target = find_under(turn.reach.controls, input.pointer);
  if (moved || input.pointer_pressed || turn.reach.modal == nullptr) {
    move_focus(turn, target);
    const bool on_list = target != nullptr && target->widget->kind == Kind::kList;
    if (const int row = on_list ? row_under(*target->widget, input.pointer) : -1; row >= 0) {
      if (row != target->widget->memory->row && turn.frame.cues.empty()) turn.frame.cues.push_back(Cue::kMove);
      target->widget->memory->row = row;
    }
  }
  if (!input.pointer_pressed) return;

  const Target* scroller = find_under(turn.reach.scrollers, input.pointer);
  grabbed_scroll_bar_ = scroller != nullptr && scroller->widget->placed.scroll_bar().contains(input.pointer);
  if (grabbed_scroll_bar_) target = scroller;
  const bool on_label =
      target != nullptr && target->widget->kind == Kind::kSlider && input.pointer.x < target->widget->dial().min.x;
  grabbed_ = target != nullptr && !on_label ? target->widget->id : "";
}

void Controller::hold_pointer(Turn& turn) {
  const vec2 pointer = turn.input.pointer;
  const Target* target = find_id(grabbed_scroll_bar_ ? turn.reach.scrollers : turn.reach.controls, grabbed_);
  if (!turn.input.pointer_held) grabbed_.clear();
  if (target == nullptr) return;
  const Widget& widget = *target->widget;
  if (turn.input.pointer_held) {
    const Placement& placed = widget.placed;
    if (grabbed_scroll_bar_) {
      const float share = (pointer.y - placed.inner.min.y) / std::max(placed.inner.size().y, 1.0F);
      return scroll_to(widget, share * placed.rows - placed.rows_in_view() / 2);
    }
    turn.focus = target;
    if (widget.kind == Kind::kSlider) drag(widget, turn.style, pointer, turn.frame);
    return;
  }

  // A click counts when it ends on what it began on.
  if (grabbed_scroll_bar_ || !target->visible.contains(pointer)) return;
  if (widget.kind == Kind::kChoice && pointer.x >= widget.dial().min.x && pointer.x < widget.dial().center().x) {
    nudge(widget, kAcross, -1, turn.frame);
  } else if (widget.kind != Kind::kList || row_under(widget, pointer) == widget.memory->row) {
    press(widget, turn.frame);
  }
}

void Controller::turn_wheel(const Turn& turn) const {
  const Target* scroller = find_under(turn.reach.scrollers, turn.input.pointer);
  if (scroller == nullptr || turn.input.wheel == 0) return;
  scroll_to(*scroller->widget, scroller->widget->memory->scroll_goal - turn.input.wheel * kRowsPerNotch);
}

void Controller::follow_keys(Turn& turn) {
  const MenuInput& input = turn.input;
  const ivec2 fresh = glm::mix(ivec2(0), input.direction_held, glm::notEqual(input.direction_held, direction_));
  direction_ = input.direction_held;
  until_repeat_ -= turn.seconds;
  if (input.back) {
    turn.frame.activations.push_back({"back", true});
    turn.frame.cues.push_back(Cue::kBack);
    return;
  }
  if (turn.focus == nullptr) return;

  const Target* before = turn.focus;
  const Widget& widget = *before->widget;
  const bool repeated = fresh == ivec2(0);
  if (input.accept) {
    press(widget, turn.frame);
  } else if (input.next || input.previous) {
    const std::vector<Target>& controls = turn.reach.controls;
    const auto index = static_cast<size_t>(before - controls.data());
    move_focus(turn, &controls[(index + (input.next ? 1 : controls.size() - 1)) % controls.size()]);
  } else if (input.page != 0 && widget.scrolls()) {
    const int rows = input.page * std::max(static_cast<int>(widget.placed.rows_in_view()) - 1, 1);
    scroll_to(widget, widget.memory->scroll_goal + rows);
    if (widget.kind == Kind::kList) select_row(widget, widget.memory->row + rows);
  } else if (!repeated || (direction_ != ivec2(0) && until_repeat_ <= 0)) {
    const ivec2 direction = repeated ? direction_ : fresh;
    const int axis = direction.y != 0 ? kDown : kAcross;
    until_repeat_ = repeated ? kLaterRepeat : kFirstRepeat;
    step(turn, axis, direction[axis], repeated);
  }
  if (turn.focus != before) reveal_in_column(*turn.focus);
}

void Controller::step(Turn& turn, int axis, int side, bool repeated) {
  const Widget& widget = *turn.focus->widget;
  if (nudge(widget, axis, side, turn.frame)) return;
  // A held key stops at the end of a list or a menu, and only a new press goes on from there.
  if (repeated && widget.scrolls() && axis == kDown) return;
  const Target* target = find_neighbour(turn.reach.controls, *turn.focus, axis, side, false);
  if (target == nullptr && !repeated) target = find_neighbour(turn.reach.controls, *turn.focus, axis, side, true);
  move_focus(turn, target);
  if (target == nullptr && axis == kDown && widget.kind == Kind::kList) {
    select_row(widget, side > 0 ? 0 : widget.count.value_or(0));
    turn.frame.cues.push_back(Cue::kMove);
  }
}

}  // namespace scraplight::ui::hud
