// One frame's tree of widgets, and the little that is remembered from one frame to the next.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "assets/image.h"
#include "ui/hud/rect.h"
#include "ui/hud/style.h"
#include "ui/hud/text.h"

namespace scraplight::ui::hud {

enum class Kind : uint8_t {
  kPanel,
  kRow,
  kColumn,
  kStack,
  kList,
  kButton,
  kSlider,
  kToggle,
  kChoice,
  kText,
  kBar,
  kRing,
  kImage,
  kSpacer,
};

/// In rows of three, from the top left.
enum class Anchor : uint8_t {
  kTopLeft,
  kTop,
  kTopRight,
  kLeft,
  kCenter,
  kRight,
  kBottomLeft,
  kBottom,
  kBottomRight,
};

/// The last stretches children across a flow, and spreads them out along it.
enum class Align : uint8_t { kStart, kCenter, kEnd, kFill };

/// How much of the spare room goes before what is aligned.
inline float share_before(Align align) { return align == Align::kFill ? 0 : static_cast<float>(align) / 2; }

enum class Effect : uint8_t { kNone, kShadow, kOutline };

inline constexpr size_t kMaxTextBytes = 8192;

/// Kept under a widget's id, for as long as each frame has a widget with that id.
struct Memory {
  uint64_t frame = 0;  ///< The last that had one.
  bool is_new = true;
  float opened = 0;  ///< From 0 to 1, like the next three.
  float glow = 0;
  float flash = 0;
  float level = 0;  ///< Of a bar, a slider or a toggle, as it is shown.
  float ghost = 0;  ///< The level that a bar has lately fallen from.
  float ghost_wait = 0;

  double scroll = 0;  ///< Rows above the view. A column's are as high as the theme's.
  double scroll_goal = 0;
  double rows_in_view = 0;
  bool overflows = false;  ///< It then keeps room for its scroll bar.
  int row = 0;             ///< A list's selection, from 0.
  int given_row = 0;       ///< What the script last gave for `selected`.
};

/// What layout finds, in whole pixels.
struct Placement {
  vec2 natural{0};  ///< The size that it would like.
  vec2 least{0};    ///< What it can shrink to without harm.
  Rect box;
  Rect inner;  ///< Less the padding and the scroll bar.
  TextBlock text;
  float row_height = 0;  ///< These three are for what scrolls.
  double rows = 0;
  double scroll = 0;

  [[nodiscard]] double rows_in_view() const { return inner.size().y / row_height; }
  [[nodiscard]] double most_scroll() const {
    const double hidden = rows - rows_in_view();
    return hidden * row_height < 1 ? 0 : hidden;  // Under a pixel is only rounding.
  }
  [[nodiscard]] Rect scroll_bar() const { return {{inner.max.x, inner.min.y}, {box.max.x, inner.max.y}}; }

  /// Of a list, from 0.
  [[nodiscard]] Rect row_box(int row) const {
    const float top = inner.min.y + static_cast<float>(row * double{row_height} - std::round(scroll * row_height));
    return {{inner.min.x, top}, {inner.max.x, top + row_height}};
  }
};

/// Lengths are in units. What scripts can set is described in properties.cpp.
struct Widget {
  Kind kind = Kind::kStack;
  std::string id;
  std::optional<float> width;
  std::optional<float> height;
  float min_width = 0;
  float min_height = 0;
  std::optional<float> max_width;
  float grow = 0;
  std::optional<Anchor> anchor;
  std::optional<vec2> at;
  vec2 offset{0};
  float opacity = 1;
  std::optional<Color> color;
  bool disabled = false;
  bool focus = false;

  vec2 padding{0};
  float gap = 0;
  Align align = Align::kFill;
  Align justify = Align::kStart;
  bool modal = false;
  float dim = 0.6F;
  float shade = 0;
  bool scroll = false;

  std::string text;  ///< Also a panel's title, and a slider's readout.
  std::optional<float> size;
  float spacing = 0;
  int lines = 0;
  bool bold = false;
  bool heading = false;  ///< A rule runs below it.
  std::optional<Effect> effect;

  double value = 0;
  double min = 0;
  double max = 1;
  std::optional<double> step;
  bool on = false;
  int segments = 1;
  float rotation = 0;  ///< Degrees clockwise: an image's turn, or from the top to where a ring starts.
  float sweep = 360;
  float thickness = 8;
  std::optional<Color> track;
  int selected = 0;  ///< From 1, for a list or a choice.
  std::vector<std::string> options;
  std::optional<int> count;
  int rows = 8;
  std::optional<float> row_height;
  int first_row = 0;  ///< Which of a list's rows its first child is. It has children only for those near the view.
  std::shared_ptr<const assets::Image> image;

  /// The last child of a slider, a toggle or a choice is a spacer, which keeps the room for its moving part.
  std::vector<Widget> children;
  int depth = 1;
  bool holds_control = false;
  Memory* memory = nullptr;  ///< Null without an id.
  Placement placed;

  [[nodiscard]] bool is_control() const { return kind >= Kind::kList && kind <= Kind::kChoice; }
  [[nodiscard]] bool is_gauge() const { return kind == Kind::kBar || kind == Kind::kRing; }
  [[nodiscard]] bool scrolls() const { return scroll || kind == Kind::kList; }
  [[nodiscard]] const Rect& dial() const { return children.back().placed.box; }

  /// Where the value lies between min and max, from 0 to 1.
  [[nodiscard]] float level() const {
    if (kind == Kind::kToggle) return on ? 1 : 0;
    return max > min ? static_cast<float>(glm::clamp((value - min) / (max - min), 0.0, 1.0)) : 0;
  }
};

/// One of this kind, with the theme's sizes.
Widget make_widget(Kind kind, const Theme& theme);

/// The text that starts a panel.
Widget make_heading(std::string title, const Theme& theme);

}  // namespace scraplight::ui::hud
