#include "ui/hud/painter.h"

#include <algorithm>

#include "ui/hud/actions.h"
#include "ui/hud/focus.h"

namespace scraplight::ui::hud {
namespace {

// Opacities, and shares of one colour in another.
constexpr float kDisabled = 0.38F;
constexpr float kFaint = 0.07F;
constexpr float kSoft = 0.3F;
constexpr float kHalf = 0.5F;
constexpr float kStrong = 0.8F;

// Units.
constexpr float kPanelShadow = 26;
constexpr float kShadeReach = 30;
constexpr float kFocusGlow = 10;
constexpr float kTrim = 3;
constexpr float kTrimLength = 56;
constexpr float kTrack = 4;
constexpr float kCellGap = 3;
constexpr vec2 kKnob{10, 20};
constexpr vec2 kArrow{7, 12};
constexpr vec2 kPip{14, 2};

constexpr float kControlCorner = 0.6F;  // Of a panel's.
constexpr float kLean = 0.45F;          // Of a bar's height.

/// Lit from above.
Shade convex(Color color, float strength) {
  return {tinted(color, kWhite, strength), tinted(color, kBlack, 1.5F * strength)};
}

/// Within a turn, so that what is added to it keeps its precision.
float radians_of(float degrees) { return glm::radians(std::fmod(degrees, 360.0F)); }

/// What a widget takes from those around it.
struct Surround {
  Color ink;
  Color trim;
  bool backed = false;  ///< A panel or a control lies between it and the scene.
};

class Painter {
 public:
  Painter(const Fonts& fonts, const Style& style, Canvas& canvas)
      : fonts_(fonts), style_(style), canvas_(canvas), hairline_(std::max(std::floor(style.scale), 1.0F)) {}

  void paint_tree(const Widget& root, float veil) {
    modal_ = top_modal(root);
    veil_ = veil;
    paint(root, {style_.text, style_.accent});
    if (modal_ == nullptr) paint_veil();
  }

 private:
  void paint_veil() { canvas_.fill(Shape::chamfered(canvas_.clip), Color(vec3(style_.panel) * kSoft, veil_)); }

  void paint(const Widget& widget, Surround surround) {
    const Rect outer_clip = canvas_.clip;
    const float outer_opacity = canvas_.opacity;
    if (widget.modal) {
      canvas_.clip = {vec2(0), style_.screen};
      if (&widget == modal_) paint_veil();
      canvas_.opacity *= widget.memory->opened;
    }
    canvas_.opacity *= widget.opacity * (widget.disabled ? kDisabled : 1);
    if (canvas_.opacity > 0) {
      paint_self(widget, surround);
      if (widget.scrolls()) begin_view(widget);
      for (const Widget& child : widget.children) paint(child, surround);
    }
    canvas_.clip = outer_clip;
    canvas_.opacity = outer_opacity;
  }

  [[nodiscard]] float pixels(float units) const { return style_.pixels(units); }
  [[nodiscard]] vec2 pixels(vec2 units) const { return {pixels(units.x), pixels(units.y)}; }
  [[nodiscard]] Color well() const { return faded(tinted(style_.panel, kBlack, kHalf), kStrong); }

  void paint_self(const Widget& widget, Surround& surround) {
    if (widget.shade > 0) canvas_.cloud(widget.placed.box, pixels(kShadeReach), faded(kBlack, widget.shade));
    if (widget.kind == Kind::kPanel || widget.is_control()) {
      surround.trim = widget.color.value_or(style_.accent);
      surround.backed = true;
    }
    switch (widget.kind) {
      case Kind::kPanel:
        return paint_panel(widget.placed.box, surround.trim);
      case Kind::kButton:
        return paint_button(widget, surround);
      case Kind::kSlider:
        return paint_slider(widget);
      case Kind::kToggle:
        return paint_toggle(widget);
      case Kind::kChoice:
        return paint_choice(widget);
      case Kind::kList:
        return canvas_.fill(Shape::chamfered(widget.placed.inner), faded(well(), kHalf));
      case Kind::kText:
        return paint_text(widget, surround);
      case Kind::kBar:
        return paint_bar(widget);
      case Kind::kRing:
        return paint_ring(widget);
      case Kind::kImage:
        return paint_image(widget);
      case Kind::kRow:
      case Kind::kColumn:
      case Kind::kStack:
      case Kind::kSpacer:
        return;
    }
  }

  void paint_panel(const Rect& box, Color trim) {
    const float cut = std::min(pixels(style_.corner), std::floor(std::min(box.size().x, box.size().y) / 4));
    const Shape plate = Shape::chamfered(box, cut);
    canvas_.glow(plate, pixels(kPanelShadow), faded(kBlack, kHalf * style_.panel.a));
    canvas_.fill(plate, {tinted(style_.panel, style_.control, kHalf), style_.panel});
    canvas_.stroke(plate, hairline_, {style_.edge, faded(style_.edge, kHalf)});

    // A bright bracket lies over the cut corner, and runs on along the top.
    const float thick = pixels(kTrim);
    const float length = std::min(pixels(kTrimLength), std::floor(box.size().x / 3));
    const vec2 corner = box.min + vec2(cut, 0);
    const float inside = thick * (std::numbers::sqrt2_v<float> - 1);
    if (cut > 0) {
      const vec2 foot = box.min + vec2(0, cut);
      canvas_.fill({foot, corner, corner + vec2(inside + 1, thick - 1), foot + vec2(0, thick + inside)}, trim);
    }
    const vec2 end = corner + vec2(length + thick, 0);
    canvas_.fill({corner, end, end + vec2(-thick, thick), corner + vec2(cut > 0 ? -thick : 0, thick)}, trim);
  }

  /// What shows the focus, over a control or the row of a list.
  void paint_focus(const Shape& plate, const Memory& memory, Color trim) {
    canvas_.glow(plate, pixels(kFocusGlow), faded(trim, kSoft * memory.glow));
    canvas_.fill(plate, {faded(trim, kSoft * memory.glow), faded(trim, kFaint * memory.glow), kAcross});
    canvas_.stroke(plate, hairline_, faded(trim, memory.glow));
    canvas_.fill(plate, faded(tinted(trim, kWhite, kHalf), kHalf * memory.flash));
  }

  [[nodiscard]] Shape plate_of(const Rect& box) const {
    return Shape::chamfered(box, pixels(style_.corner * kControlCorner));
  }

  void paint_button(const Widget& button, Surround& surround) {
    const Shape plate = plate_of(button.placed.box);
    const Color trim = surround.trim;
    canvas_.fill(plate, convex(button.on ? trim : style_.control, button.on ? 2 * kFaint : kFaint / 2));
    canvas_.stroke(plate, hairline_, {faded(button.on ? trim : style_.edge, kStrong), faded(style_.edge, kSoft)});
    paint_focus(plate, *button.memory, button.on ? tinted(trim, kWhite, kStrong) : trim);
    surround.ink = button.on ? Color(vec3(style_.panel), 1) : tinted(style_.text, kWhite, button.memory->glow);
  }

  /// Behind a slider, a toggle or a choice. Returns the colour of its moving part.
  Color paint_setting(const Widget& widget) {
    const Shape plate = plate_of(widget.placed.box);
    canvas_.fill(plate, faded(style_.control, kHalf));
    paint_focus(plate, *widget.memory, style_.accent);
    return glm::mix(style_.dim, style_.accent, widget.memory->glow);
  }

  void paint_value(const std::string& text, const Rect& box, Align align) {
    TextBlock block(fonts_.regular, text, style_.text_size * style_.text_scale * style_.scale);
    block.wrap(box.size().x, 1);
    canvas_.text(block, box, share_before(align), style_.text);
  }

  void paint_slider(const Widget& slider) {
    paint_setting(slider);
    const Rect run = track_of(slider, style_);
    const Rect track = Rect::around(run.center(), {run.size().x, pixels(kTrack)});
    const float reached = std::round(glm::mix(track.min.x, track.max.x, slider.memory->level));
    canvas_.fill(Shape::chamfered(track), style_.edge);
    canvas_.fill(Shape::chamfered({track.min, {reached, track.max.y}}),
                 {tinted(style_.accent, kBlack, kSoft), style_.accent, kAcross});
    const Shape knob = Shape::chamfered(Rect::around({reached, track.center().y}, pixels(kKnob)), pixels(kTrim));
    canvas_.glow(knob, pixels(kTrack), faded(kBlack, kHalf));
    canvas_.fill(knob, convex(style_.text, 2 * kFaint));
    paint_value(slider.text, {{run.max.x, run.min.y}, slider.dial().max}, Align::kEnd);
  }

  void paint_toggle(const Widget& toggle) {
    paint_setting(toggle);
    const float level = toggle.memory->level;
    const Shape slot = Shape::chamfered(toggle.dial(), pixels(2 * kTrim));
    canvas_.fill(slot, glm::mix(well(), tinted(style_.accent, style_.panel, kStrong), level));
    canvas_.stroke(slot, hairline_, glm::mix(style_.edge, style_.accent, level));
    Rect knob = toggle.dial().inset(vec2(pixels(kTrack)));
    const float half = std::round(knob.size().x / 2);
    knob.min.x += std::round((knob.size().x - half) * level);
    knob.max.x = knob.min.x + half;
    canvas_.fill(Shape::chamfered(knob, pixels(kTrack)), convex(glm::mix(style_.dim, style_.accent, level), kFaint));
  }

  void paint_choice(const Widget& choice) {
    const Color arrows = paint_setting(choice);
    const Rect& dial = choice.dial();
    const vec2 arrow = pixels(kArrow) * vec2(1, kHalf);
    const vec2 left(dial.min.x, dial.center().y);
    const vec2 right(dial.max.x, dial.center().y);
    canvas_.fill({left, left + arrow * vec2(1, -1), left + arrow}, arrows);
    canvas_.fill({right, right + arrow * vec2(-1, 1), right - arrow}, arrows);
    const Rect room = dial.inset({2 * arrow.x, 0});
    paint_value(choice.options[choice.selected - 1], room, Align::kCenter);

    const vec2 pip = pixels(kPip);
    const float pitch = pip.x + pixels(kCellGap);
    const auto count = static_cast<float>(choice.options.size());
    if (pitch * count > room.size().x) return;
    vec2 center(room.center().x - pitch * (count - 1) / 2, choice.placed.inner.max.y - pip.y);
    for (int option = 1; option <= static_cast<int>(choice.options.size()); ++option, center.x += pitch) {
      canvas_.fill(Shape::chamfered(Rect::around(center, pip)),
                   option == choice.selected ? style_.accent : style_.edge);
    }
  }

  /// Draws the scroll bar, and clips what follows.
  void begin_view(const Widget& widget) {
    const Placement& placed = widget.placed;
    if (placed.most_scroll() > 0) {
      Rect bar = placed.scroll_bar();
      bar.min.x = std::max(bar.min.x, bar.max.x - pixels(kTrack));
      canvas_.fill(Shape::chamfered(bar), faded(style_.edge, kSoft));
      const auto share = static_cast<float>(placed.rows_in_view() / placed.rows);
      const float length = std::min(std::max(std::round(bar.size().y * share), pixels(kKnob.y)), bar.size().y);
      bar.min.y += std::round((bar.size().y - length) * static_cast<float>(placed.scroll / placed.most_scroll()));
      bar.max.y = bar.min.y + length;
      canvas_.fill(Shape::chamfered(bar), glm::mix(style_.dim, style_.accent, widget.memory->glow));
    }
    const bool fits = placed.most_scroll() <= 0;
    canvas_.clip = canvas_.clip.intersection(placed.inner.inset(-pixels(kFocusGlow) * vec2(1, fits ? 1 : 0)));
    if (widget.kind != Kind::kList || widget.count == 0) return;

    const int end = widget.first_row + static_cast<int>(widget.children.size());
    for (int row = widget.first_row | 1; row < end; row += 2) {
      canvas_.fill(Shape::chamfered(placed.row_box(row)), faded(style_.control, kSoft));
    }
    const Shape selection = plate_of(placed.row_box(widget.memory->row));
    canvas_.fill(selection, style_.control);
    canvas_.stroke(selection, hairline_, style_.edge);
    paint_focus(selection, *widget.memory, style_.accent);
  }

  void paint_text(const Widget& widget, const Surround& surround) {
    const Placement& placed = widget.placed;
    const float align = share_before(widget.align);
    const Color ink = widget.color.value_or(surround.ink);
    const Effect effect = widget.effect.value_or(surround.backed ? Effect::kNone : Effect::kShadow);
    if (effect != Effect::kNone) {
      const vec2 drop(0, effect == Effect::kShadow ? hairline_ : 0);
      const Color halo = faded(kBlack, ink.a * (effect == Effect::kShadow ? kStrong : 1));
      canvas_.text(placed.text, {placed.inner.min + drop, placed.inner.max + drop}, align, halo, true);
    }
    canvas_.text(placed.text, placed.inner, align, ink);
    if (!widget.heading) return;
    const vec2 middle(placed.box.center().x, (placed.inner.max.y + placed.box.max.y) / 2);
    canvas_.fill(Shape::chamfered(Rect::around(middle, {placed.box.size().x, hairline_})),
                 {faded(surround.trim, kStrong), faded(surround.trim, 0), kAcross});
  }

  void paint_bar(const Widget& bar) {
    const Rect& box = bar.placed.box;
    const Color color = bar.color.value_or(style_.accent);
    const float lean = style_.corner > 0 ? std::min(std::round(box.size().y * kLean), box.size().x / 4) : 0;
    const auto cells = static_cast<float>(bar.segments);
    const float gap = std::min(pixels(kCellGap), (box.size().x - lean) / cells / 3);
    const float pitch = (box.size().x - lean + gap) / cells;

    const Shape whole = Shape::slanted(box, lean);
    canvas_.glow(whole, pixels(kTrack), faded(kBlack, kHalf));
    canvas_.fill(whole, well());
    paint_cells(bar, convex(color, 2 * kFaint), [&](float cell, float share, const Shade& shade) {
      const float left = box.min.x + pitch * cell;
      const float width = std::max((pitch - gap) * share, 1.0F);
      canvas_.fill(Shape::slanted({{left, box.min.y}, {left + width + lean, box.max.y}}, lean), shade);
    });
  }

  void paint_ring(const Widget& ring) {
    const Rect& box = ring.placed.box;
    const float radius = std::min(box.size().x, box.size().y) / 2;
    if (radius < 1) return;
    const float pitch = glm::radians(ring.sweep) / static_cast<float>(ring.segments);
    const float gap =
        ring.segments > 1 ? std::copysign(std::min(pixels(kCellGap) / radius, std::abs(pitch) / 3), pitch) : 0;
    paint_cells(ring, ring.color.value_or(style_.accent), [&](float cell, float share, const Shade& shade) {
      const float from = radians_of(ring.rotation) + pitch * cell + gap / 2;
      canvas_.arc({box.center(), radius, pixels(ring.thickness), from, from + (pitch - gap) * share}, shade.first);
    });
  }

  /// Calls fill(cell, share of it, shade) for each cell of a bar or a ring: for its track, its ghost and its level.
  template <class Fill>
  void paint_cells(const Widget& gauge, const Shade& full, const Fill& fill) const {
    constexpr float kRounding = 1e-3F;
    const Color color = gauge.color.value_or(style_.accent);
    const Color track = gauge.track.value_or(faded(tinted(color, style_.edge, kStrong), kHalf));
    const auto cells = static_cast<float>(gauge.segments);
    const float level = cells * (gauge.memory != nullptr ? gauge.memory->level : gauge.level());
    const float ghost = gauge.memory != nullptr ? cells * gauge.memory->ghost : level;
    for (int index = 0; index < gauge.segments; ++index) {
      const auto cell = static_cast<float>(index);
      if (level < cell + 1) fill(cell, 1.0F, track);
      if (ghost > level && ghost > cell + kRounding)
        fill(cell, std::min(ghost - cell, 1.0F), tinted(color, kWhite, kStrong));
      if (level > cell + kRounding) fill(cell, std::min(level - cell, 1.0F), full);
    }
  }

  void paint_image(const Widget& widget) {
    const Rect& box = widget.placed.box;
    const vec2 size = widget.image->size;
    const vec2 zooms = box.size() / size;
    const Rect fitted = Rect::around(box.center(), glm::round(size * std::min(zooms.x, zooms.y)));
    canvas_.image(widget.image, fitted, widget.color.value_or(kWhite), radians_of(widget.rotation));
  }

  const Fonts& fonts_;
  const Style& style_;
  Canvas& canvas_;
  float hairline_;
  const Widget* modal_ = nullptr;
  float veil_ = 0;
};

}  // namespace

void paint(const Widget& root, const Fonts& fonts, const Style& style, Canvas& canvas, float veil) {
  Painter(fonts, style, canvas).paint_tree(root, veil);
}

}  // namespace scraplight::ui::hud
