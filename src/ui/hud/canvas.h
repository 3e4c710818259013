#pragma once

#include <array>
#include <initializer_list>
#include <memory>
#include <span>
#include <vector>

#include "render/view.h"
#include "ui/hud/glyph_atlas.h"
#include "ui/hud/rect.h"
#include "ui/hud/style.h"
#include "ui/hud/text.h"

namespace scraplight::ui::hud {

/// A convex polygon, clockwise on the screen.
struct Shape {
  static constexpr size_t kMaxPoints = 8;

  Shape(std::initializer_list<vec2> corners);

  /// With the top left and bottom right corners cut off.
  static Shape chamfered(const Rect& box, float cut = 0);

  /// A parallelogram whose top lies `lean` further right than its foot.
  static Shape slanted(const Rect& box, float lean);

  std::array<vec2, kMaxPoints> points{};
  size_t count = 0;
  Rect bounds;
};

/// A part of a ring. Angles are in radians, clockwise from the top.
struct Arc {
  vec2 center{0};
  float radius = 0;  ///< To its outer edge.
  float thickness = 0;
  float from = 0;
  float to = 0;
};

/// A colour that changes from one side of a shape to the other.
struct Shade {
  Shade(Color flat) : first(flat), last(flat) {}
  Shade(Color from, Color to, int along = kDown) : first(from), last(to), axis(along) {}

  Color first;
  Color last;
  int axis = kDown;
};

/// Turns shapes, text and images into one frame's triangles. Edges fade over one pixel, which is centred on them, so
/// those that lie between pixels stay sharp.
class Canvas {
 public:
  Canvas(GlyphAtlas& atlas, vec2 size);

  void fill(const Shape& shape, const Shade& shade);

  /// Inside the shape's edge.
  void stroke(const Shape& shape, float width, const Shade& shade);

  /// Outside the shape's edge, fading with the distance.
  void glow(const Shape& shape, float reach, Color color);

  /// A soft patch, which fades from `reach` / 2 inside the box to 2 * `reach` outside it.
  void cloud(const Rect& box, float reach, Color color);

  void arc(const Arc& arc, Color color);

  /// Turned clockwise about its middle.
  void image(const std::shared_ptr<const assets::Image>& image, const Rect& box, Color tint, float radians);

  /// In the middle of the box's height. `align` runs from 0 at its left to 1 at its right.
  /// A halo is the same text with thicker strokes, to lie behind it.
  void text(const TextBlock& block, const Rect& box, float align, Color color, bool halo = false);

  render::Overlay finish();

  /// These apply to what is drawn next.
  Rect clip;
  float opacity = 1;

 private:
  struct Ring {
    float inset = 0;
    float opacity = 0;
  };

  struct Stamp {
    const GlyphAtlas::Sprite* sprite = nullptr;
    vec2 pen{0};
  };

  void add_stamps(float zoom, uint32_t color);
  void use(size_t page, const std::shared_ptr<const assets::Image>& image = nullptr);
  void add_rings(const Shape& shape, std::span<const Ring> rings, const Shade& shade, bool solid);
  void add_quad(const Rect& box, const Rect& uv, uint32_t color);
  [[nodiscard]] uint32_t pack(Color color) const;

  GlyphAtlas& atlas_;
  render::Overlay overlay_;
  std::vector<size_t> pages_;  ///< By batch. Until the frame ends, a batch with no image stands for this page.
  Rect batch_clip_;
  std::vector<Stamp> stamps_;  ///< The glyphs of the text in hand.
};

}  // namespace scraplight::ui::hud
