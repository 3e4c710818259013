#include "ui/hud/widget.h"

namespace scraplight::ui::hud {
namespace {

constexpr vec2 kControlPadding{16, 4};
constexpr vec2 kBarSize{160, 12};
constexpr float kLeastListWidth = 200;
constexpr float kListRowShare = 0.85F;  // Of a control's height.

}  // namespace

Widget make_widget(Kind kind, const Theme& theme) {
  Widget widget{.kind = kind, .gap = theme.gap};
  switch (kind) {
    case Kind::kPanel:
      widget.padding = vec2(theme.padding);
      break;
    case Kind::kRow:
      widget.align = Align::kCenter;
      break;
    case Kind::kList:
      widget.min_width = kLeastListWidth;
      widget.row_height = theme.row_height * kListRowShare;
      break;
    case Kind::kButton:
    case Kind::kSlider:
    case Kind::kToggle:
    case Kind::kChoice:
      widget.padding = kControlPadding;
      widget.min_height = theme.row_height * theme.text_scale;
      widget.align = Align::kCenter;
      widget.justify = kind == Kind::kButton ? Align::kCenter : Align::kFill;
      break;
    case Kind::kText:
      widget.align = Align::kStart;
      break;
    case Kind::kBar:
      widget.min_width = kBarSize.x;
      widget.height = kBarSize.y;
      break;
    case Kind::kSpacer:
      widget.grow = 1;
      break;
    case Kind::kColumn:
    case Kind::kStack:
    case Kind::kRing:
    case Kind::kImage:
      break;
  }
  return widget;
}

Widget make_heading(std::string title, const Theme& theme) {
  constexpr float kSize = 1.35F;  // Times the theme's.
  constexpr float kRoomForRule = 16;
  Widget heading = make_widget(Kind::kText, theme);
  heading.text = std::move(title);
  heading.size = theme.text_size * kSize;
  heading.spacing = theme.title_spacing;
  heading.padding.y = kRoomForRule;
  heading.lines = 1;
  heading.bold = true;
  heading.heading = true;
  return heading;
}

}  // namespace scraplight::ui::hud
