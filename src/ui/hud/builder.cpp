#include "ui/hud/builder.h"

#include <algorithm>

#include "script/convert.h"
#include "ui/hud/properties.h"

namespace scraplight::ui::hud {
namespace {

using script::Table;
using script::Value;

/// A widget's number is a mark that no everyday number has, then its frame, then its index.
constexpr unsigned kMarkShift = 56;
constexpr uint64_t kMark = 0x57;
constexpr unsigned kIndexBits = 16;

/// Until a list has been laid out, its height is not known. The screen holds no more rows than this.
constexpr int kFirstRows = 64;

/// So many cells of a bar count as one widget against the limit.
constexpr int kCellsPerWidget = 10;

/// And a ring counts as so many more, for its triangles.
constexpr int kWidgetsPerRing = 8;

constexpr float kRingSize = 64;
constexpr float kDialWidth = 210;
constexpr vec2 kToggleSize{46, 22};

uint64_t number_for(uint64_t frame, size_t index) { return kMark << kMarkShift | frame << kIndexBits | index; }

/// 0 if it is no widget.
uint64_t number_of(const Value& value) {
  const auto* number = value.as<int64_t>();
  return number != nullptr && static_cast<uint64_t>(*number) >> kMarkShift == kMark ? *number : 0;
}

/// Gathers the list part, with the lists in it spliced in. A nil in it leaves later items among the entries.
void flatten(const Table& table, std::vector<const Value*>& items) {
  const auto add = [&](const Value& item) {
    const auto* flag = item.as<bool>();
    if (item.is_nil() || (flag != nullptr && !*flag)) return;
    const auto* inner = item.as<Table>();
    if (inner == nullptr) return items.push_back(&item);
    if (std::ranges::any_of(inner->entries, [](const auto& entry) { return !entry.key.template as<int64_t>(); })) {
      throw Error("a list of children cannot have properties; is a constructor such as ui.row missing before it?");
    }
    flatten(*inner, items);
  };
  std::ranges::for_each(table.list, add);
  for (const script::Entry& entry : table.entries) {
    if (entry.key.as<int64_t>() != nullptr) {
      add(entry.value);
    } else if (entry.key.as<std::string>() == nullptr) {
      script::refuse(entry.key, "a property's name", "a string");
    }
  }
}

/// The room for the moving part of a slider, a toggle or a choice.
Widget make_dial(const Widget& control, const Theme& theme) {
  Widget dial{.kind = Kind::kSpacer, .width = kDialWidth * theme.text_scale, .height = kToggleSize.y};
  if (control.kind == Kind::kToggle) {
    dial.width = kToggleSize.x;
  } else if (control.children.empty()) {
    dial.grow = 1;
  }
  return dial;
}

}  // namespace

void Builder::charge(const Widget& widget) {
  text_bytes_ += widget.text.size() + widget.id.size();
  for (const std::string& option : widget.options) text_bytes_ += option.size() + 1;
  widgets_ += divide_up(widget.segments, kCellsPerWidget) + (widget.kind == Kind::kRing ? kWidgetsPerRing : 0);
  if (widgets_ > kMaxWidgets) throw Error("a frame can have at most {} widgets", kMaxWidgets);
  if (text_bytes_ > kMaxFrameBytes) throw Error("a frame can have at most {} bytes of text", kMaxFrameBytes);
}

void Builder::adopt(Widget& parent, const Value& item) {
  if (item.as<std::string>() != nullptr) {
    Widget label = make_widget(Kind::kText, theme_);
    label.text = text_from(item, "text");
    label.lines = parent.is_control() ? 1 : 0;
    charge(label);
    parent.children.push_back(std::move(label));
    return;
  }
  const uint64_t number = number_of(item);
  if (number == 0) script::refuse(item, "child", "a widget, a string, a list of them, or false");
  const uint64_t index = number - number_for(frame_, 0);
  if (index >= unused_.size()) {
    throw Error("a widget lasts for one call of draw, and this one is from another");
  }
  std::optional<Widget>& child = unused_[index];
  if (!child) throw Error("a widget can be used once; make another for the second place");
  const bool acts = child->is_control() || child->holds_control;
  if (acts && parent.is_control()) throw Error("a list, a button or the like cannot hold another");
  parent.holds_control |= acts;
  parent.depth = std::max(parent.depth, child->depth + 1);
  if (parent.depth > kMaxDepth) throw Error("widgets can be nested at most {} deep", kMaxDepth);
  parent.children.push_back(std::move(*child));
  child.reset();
}

void Builder::adopt_rows(Widget& list, const Items& items) {
  const bool has_every_row = !list.count;
  const int count = list.count.value_or(static_cast<int>(items.size()));
  const Rows rows = rows_in_view(list.id, count);
  list.count = count;
  list.first_row = rows.first;
  if (has_every_row) {
    for (int row = rows.first; row < rows.end; ++row) adopt(list, *items[row]);
  } else if (static_cast<int>(items.size()) == rows.end - rows.first) {
    for (const Value* item : items) adopt(list, *item);
  } else {
    throw Error("a list with a count needs a child for each row of ui.rows_in_view: {}, not {}", rows.end - rows.first,
                items.size());
  }
}

void Builder::complete(Widget& widget, const Table& table) {
  Items items;
  flatten(table, items);
  if (widget.kind == Kind::kText) {
    for (const Value* item : items) {
      if (number_of(*item) != 0) throw Error("a text cannot hold widgets; put both in a ui.row");
      widget.text += text_from(*item, "text");
      if (widget.text.size() > kMaxTextBytes) throw Error("\"text\" is over {} bytes long", kMaxTextBytes);
    }
    return;
  }
  if (widget.kind > Kind::kText && !items.empty()) throw Error("this widget cannot have children");
  if (widget.kind == Kind::kImage && !widget.image) throw Error("an image needs a \"file\"");
  if (widget.kind == Kind::kSpacer && (widget.width || widget.height) && table["grow"].is_nil()) widget.grow = 0;
  if (widget.kind == Kind::kRing) {
    if (!widget.width) widget.width = widget.height.value_or(kRingSize);
    if (!widget.height) widget.height = widget.width;
  }
  if (widget.kind == Kind::kSlider && widget.min >= widget.max) throw Error("\"min\" must be less than \"max\"");
  if (widget.kind == Kind::kChoice) {
    if (widget.options.empty()) throw Error("a choice needs \"options\"");
    widget.selected = std::clamp(widget.selected, 1, static_cast<int>(widget.options.size()));
  }
  if (widget.kind == Kind::kList) return adopt_rows(widget, items);

  if (widget.kind >= Kind::kText) return;
  widget.children.reserve(std::min(items.size(), kMaxWidgets) + 1);
  if (widget.kind == Kind::kPanel && !widget.text.empty()) widget.children.push_back(make_heading(widget.text, theme_));
  for (const Value* item : items) adopt(widget, *item);
  if (widget.is_control() && widget.kind != Kind::kButton) widget.children.push_back(make_dial(widget, theme_));
}

void Builder::remember(Widget& widget) {
  Memory& memory = memories_[widget.id];
  if (memory.frame == frame_) throw Error("two widgets have the id \"{}\"", widget.id);
  memory.frame = frame_;
  widget.memory = &memory;
}

int64_t Builder::make(Kind kind, const Table& table) {
  Widget widget = make_widget(kind, theme_);
  set_properties(widget, properties_of(kind), table, {theme_, library_});
  if (widget.id.empty() && (widget.is_control() || widget.modal || widget.scroll)) {
    throw Error("a widget that acts, scrolls or is modal needs an \"id\"");
  }
  complete(widget, table);
  charge(widget);
  if (!widget.id.empty()) remember(widget);
  unused_.emplace_back(std::move(widget));
  return static_cast<int64_t>(number_for(frame_, unused_.size() - 1));
}

Widget Builder::take_root(const Value& root) {
  Widget screen;
  complete(screen, {.list = {root}});
  return screen;
}

void Builder::end_frame() {
  std::erase_if(memories_, [&](const auto& entry) { return entry.second.frame != frame_; });
  unused_.clear();
  widgets_ = 0;
  text_bytes_ = 0;
  ++frame_;
}

void Builder::set_theme(const Table& table) {
  if (!table.list.empty()) throw Error("a theme has only named members");
  const Theme defaults;
  Theme theme;
  set_properties(theme, theme_properties(), table, {defaults, library_});
  theme_ = theme;
}

const Memory* Builder::memory(const std::string& id) const {
  const auto found = memories_.find(id);
  return found != memories_.end() && !found->second.is_new ? &found->second : nullptr;
}

Builder::Rows Builder::rows_in_view(const std::string& id, int count) const {
  const Memory* known = memory(id);
  if (known == nullptr) return {0, std::clamp(count, 0, kFirstRows)};
  const int span = static_cast<int>(std::min<double>(known->rows_in_view, kMaxWidgets)) + 2;
  const int first = std::max(std::min(static_cast<int>(known->scroll), count - span), 0);
  return {first, std::clamp(count, first, first + span)};
}

}  // namespace scraplight::ui::hud
