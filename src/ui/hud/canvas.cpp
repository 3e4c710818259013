#include "ui/hud/canvas.h"

#include <algorithm>

namespace scraplight::ui::hud {
namespace {

constexpr float kHalfPixel = 0.5F;
constexpr size_t kUsualVertices = 4096;

/// For each corner, the step that moves both of its edges one pixel inwards.
std::array<vec2, Shape::kMaxPoints> inward_steps(const Shape& shape) {
  constexpr float kSharpestCorner = 0.1F;
  const auto normal = [&](size_t from) {
    const vec2 along = shape.points[(from + 1) % shape.count] - shape.points[from];
    const float length = glm::length(along);
    return length > 0 ? vec2(-along.y, along.x) / length : vec2(0);
  };
  std::array<vec2, Shape::kMaxPoints> steps{};
  vec2 before = normal(shape.count - 1);
  for (size_t corner = 0; corner < shape.count; ++corner) {
    const vec2 after = normal(corner);
    steps[corner] = (before + after) / std::max(1 + glm::dot(before, after), kSharpestCorner);
    before = after;
  }
  return steps;
}

}  // namespace

Shape::Shape(std::initializer_list<vec2> corners) : bounds{vec2(kInfinity), vec2(-kInfinity)} {
  for (const vec2 corner : corners) {
    points.at(count++) = corner;
    bounds = {glm::min(bounds.min, corner), glm::max(bounds.max, corner)};
  }
}

Shape Shape::chamfered(const Rect& box, float cut) {
  const vec2 top_right(box.max.x, box.min.y);
  const vec2 bottom_left(box.min.x, box.max.y);
  cut = std::min(cut, std::floor(std::min(box.size().x, box.size().y) / 2));
  if (cut < 1) return {box.min, top_right, box.max, bottom_left};
  const vec2 across(cut, 0);
  const vec2 down(0, cut);
  return {box.min + down, box.min + across, top_right, box.max - down, box.max - across, bottom_left};
}

Shape Shape::slanted(const Rect& box, float lean) {
  return {{box.min.x + lean, box.min.y}, {box.max.x, box.min.y}, {box.max.x - lean, box.max.y}, {box.min.x, box.max.y}};
}

Canvas::Canvas(GlyphAtlas& atlas, vec2 size) : clip{vec2(0), size}, atlas_(atlas) {
  atlas_.begin_frame();
  overlay_.vertices.reserve(kUsualVertices);
  overlay_.indices.reserve(3 * kUsualVertices);
}

uint32_t Canvas::pack(Color color) const {
  const uvec4 levels(glm::clamp(faded(color, opacity), 0.0F, 1.0F) * 255.0F + 0.5F);
  return levels.r | levels.g << 8U | levels.b << 16U | levels.a << 24U;
}

void Canvas::use(size_t page, const std::shared_ptr<const assets::Image>& image) {
  if (!pages_.empty() && pages_.back() == page && overlay_.batches.back().image == image && batch_clip_ == clip) return;
  overlay_.batches.push_back({image, clip.min, clip.max, static_cast<uint32_t>(overlay_.indices.size())});
  pages_.push_back(page);
  batch_clip_ = clip;
}

/// Copies of the outline, each joined to the next by a strip. If `solid`, the last is filled.
void Canvas::add_rings(const Shape& shape, std::span<const Ring> rings, const Shade& shade, bool solid) {
  const Rect reach = shape.bounds.inset(vec2(std::min(rings.front().inset, 0.0F)));
  if (shape.bounds.empty() || reach.intersection(clip).empty() || std::max(shade.first.a, shade.last.a) <= 0) return;
  use(pages_.empty() ? 0 : pages_.back());

  const auto steps = inward_steps(shape);
  const auto count = static_cast<uint32_t>(shape.count);
  const auto first = static_cast<uint32_t>(overlay_.vertices.size());
  for (uint32_t corner = 0; corner < count; ++corner) {
    const vec2 point = shape.points[corner];
    const Color color =
        glm::mix(shade.first, shade.last, ((point - shape.bounds.min) / shape.bounds.size())[shade.axis]);
    for (const Ring& ring : rings) {
      overlay_.vertices.push_back(
          {point + steps[corner] * ring.inset, GlyphAtlas::kSolid, pack(faded(color, ring.opacity))});
    }
  }

  const auto depth = static_cast<uint32_t>(rings.size());
  const auto at = [&](uint32_t corner, uint32_t ring) { return first + (corner < count ? corner : 0) * depth + ring; };
  std::vector<uint32_t>& indices = overlay_.indices;
  for (uint32_t corner = 0; corner < count; ++corner) {
    for (uint32_t ring = 0; ring + 1 < depth; ++ring) {
      indices.insert(indices.end(), {at(corner, ring), at(corner + 1, ring), at(corner + 1, ring + 1), at(corner, ring),
                                     at(corner + 1, ring + 1), at(corner, ring + 1)});
    }
  }
  for (uint32_t corner = 2; solid && corner < count; ++corner) {
    indices.insert(indices.end(), {at(0, depth - 1), at(corner - 1, depth - 1), at(corner, depth - 1)});
  }
}

void Canvas::fill(const Shape& shape, const Shade& shade) {
  add_rings(shape, {{{-kHalfPixel, 0}, {kHalfPixel, 1}}}, shade, true);
}

void Canvas::stroke(const Shape& shape, float width, const Shade& shade) {
  add_rings(shape, {{{-kHalfPixel, 0}, {kHalfPixel, 1}, {width - kHalfPixel, 1}, {width + kHalfPixel, 0}}}, shade,
            false);
}

void Canvas::glow(const Shape& shape, float reach, Color color) {
  // Three straight pieces of a cubic falloff.
  add_rings(shape, {{{-reach, 0}, {-reach / 2, 0.125F}, {-reach / 5, 0.5F}, {0, 1}}}, color, false);
}

void Canvas::cloud(const Rect& box, float reach, Color color) {
  constexpr float kSliver = 1;  // An octagon with sides this short spreads out with round-looking corners.
  const Rect core = Rect::around(box.center(), glm::max(box.size() - reach, 3 * kSliver));
  const Rect flat = core.inset(vec2(kSliver));
  const Shape octagon{{core.min.x, flat.min.y}, {flat.min.x, core.min.y}, {flat.max.x, core.min.y},
                      {core.max.x, flat.min.y}, {core.max.x, flat.max.y}, {flat.max.x, core.max.y},
                      {flat.min.x, core.max.y}, {core.min.x, flat.max.y}};
  const float step = reach / 2;
  add_rings(octagon,
            {{{-5 * step, 0}, {-4 * step, 0.1F}, {-3 * step, 0.35F}, {-2 * step, 0.65F}, {-step, 0.9F}, {0, 1}}}, color,
            true);
}

/// Spokes of four vertices, each joined to the next. The outer two are clear, and so is a spoke beyond each open end.
void Canvas::arc(const Arc& arc, Color color) {
  constexpr float kSag = 0.1F;  // Pixels by which a straight piece may leave the circle.
  constexpr float kMostPieces = 256;
  constexpr float kWholeTurn = 2 * kPi - 1e-3F;
  const float span = std::abs(arc.to - arc.from);
  const float thickness = std::min(arc.thickness, arc.radius);
  const Rect reach = Rect::around(arc.center, vec2(2 * (arc.radius + 1)));
  if (span <= 0 || thickness < 1 || color.a <= 0 || reach.intersection(clip).empty()) return;
  use(pages_.empty() ? 0 : pages_.back());

  const float inner = arc.radius - thickness;
  const std::array<Ring, 4> across{{{-kHalfPixel, 0},
                                    {kHalfPixel, 1},
                                    {inner > 0 ? thickness - kHalfPixel : thickness, 1},
                                    {std::min(thickness + kHalfPixel, arc.radius), 0}}};
  const auto depth = static_cast<uint32_t>(across.size());
  const size_t begin = overlay_.vertices.size();
  const auto add_spoke = [&](float angle, float onward, float strength) {
    const auto first = static_cast<uint32_t>(overlay_.vertices.size());
    const vec2 out(std::sin(angle), -std::cos(angle));
    for (const Ring& ring : across) {
      overlay_.vertices.push_back({arc.center + out * (arc.radius - ring.inset) + vec2(-out.y, out.x) * onward,
                                   GlyphAtlas::kSolid, pack(faded(color, ring.opacity * strength))});
    }
    for (uint32_t here = first; first > begin && here + 1 < first + depth; ++here) {
      overlay_.indices.insert(overlay_.indices.end(),
                              {here - depth, here, here + 1, here - depth, here + 1, here + 1 - depth});
    }
  };

  const float from = std::min(arc.from, arc.to);
  const int pieces =
      static_cast<int>(std::clamp(std::ceil(span * std::sqrt(arc.radius / (8 * kSag))), 1.0F, kMostPieces));
  const float fade = span < kWholeTurn ? std::min(kHalfPixel, span * arc.radius / 2) : 0;
  if (fade > 0) add_spoke(from, -kHalfPixel, 0);
  add_spoke(from, fade, 1);
  for (int piece = 1; piece < pieces; ++piece) {
    add_spoke(from + span * static_cast<float>(piece) / static_cast<float>(pieces), 0, 1);
  }
  add_spoke(from + span, -fade, 1);
  if (fade > 0) add_spoke(from + span, kHalfPixel, 0);
}

void Canvas::add_quad(const Rect& box, const Rect& uv, uint32_t color) {
  const auto first = static_cast<uint32_t>(overlay_.vertices.size());
  overlay_.vertices.insert(overlay_.vertices.end(), {{box.min, uv.min, color},
                                                     {{box.max.x, box.min.y}, {uv.max.x, uv.min.y}, color},
                                                     {box.max, uv.max, color},
                                                     {{box.min.x, box.max.y}, {uv.min.x, uv.max.y}, color}});
  overlay_.indices.insert(overlay_.indices.end(), {first, first + 1, first + 2, first, first + 2, first + 3});
}

void Canvas::image(const std::shared_ptr<const assets::Image>& image, const Rect& box, Color tint, float radians) {
  const Rect reach = radians == 0 ? box : Rect::around(box.center(), vec2(glm::length(box.size())));
  if (reach.intersection(clip).empty()) return;
  use(0, image);
  const size_t first = overlay_.vertices.size();
  add_quad(box, {vec2(0), vec2(1)}, pack(tint));
  const vec2 right(std::cos(radians), std::sin(radians));
  for (render::Overlay::Vertex& corner : std::span(overlay_.vertices).subspan(first)) {
    const vec2 arm = corner.position - box.center();
    corner.position = box.center() + right * arm.x + vec2(-right.y, right.x) * arm.y;
  }
}

void Canvas::text(const TextBlock& block, const Rect& box, float align, Color color, bool halo) {
  if (block.letters().empty() || box.intersection(clip).empty()) return;
  GlyphAtlas::Strike& strike = atlas_.strike(block.font(), block.capital());
  const auto capital = static_cast<float>(block.capital());
  const auto phases = static_cast<float>(strike.phases);

  const auto put = [&](uint16_t glyph, vec2 pen) {
    if (pen.x > clip.max.x + capital || pen.x < clip.min.x - 2 * block.line_height()) return;
    int phase = 0;
    if (strike.capital == block.capital()) {
      const float place = std::round(pen.x * phases);
      pen.x = std::floor(place / phases);
      phase = static_cast<int>(place - pen.x * phases);
    }
    const GlyphAtlas::Sprite& sprite = atlas_.sprite(strike, glyph, phase, halo);
    if (sprite.size.x > 0) stamps_.push_back({&sprite, pen});
  };

  float baseline = std::floor(box.center().y + (block.line_height() + capital - block.height()) / 2);
  for (const TextBlock::Line& line : block.lines()) {
    vec2 pen(box.min.x + std::round((box.size().x - line.width) * align), baseline);
    baseline += block.line_height();
    if (baseline < clip.min.y || pen.y - block.line_height() > clip.max.y) continue;
    for (size_t index = line.first; index < line.end; ++index) {
      const TextBlock::Letter& letter = block.letters()[index];
      if (index > line.first) pen.x += letter.lead;
      put(letter.glyph, pen);
      pen.x += letter.advance;
    }
    if (line.cut) put(block.ellipsis().glyph, pen);
  }
  add_stamps(capital / static_cast<float>(strike.capital), pack(color));
}

/// Page by page, since each change of page costs a batch.
void Canvas::add_stamps(float zoom, uint32_t color) {
  constexpr float kTexel = 1.0F / GlyphAtlas::kPageSide;
  while (!stamps_.empty()) {
    const size_t page = stamps_.front().sprite->page;
    use(page);
    for (const auto& [sprite, pen] : stamps_) {
      if (sprite->page != page) continue;
      add_quad({pen + vec2(sprite->offset) * zoom, pen + vec2(sprite->offset + sprite->size) * zoom},
               {vec2(sprite->corner) * kTexel, vec2(sprite->corner + sprite->size) * kTexel}, color);
    }
    std::erase_if(stamps_, [&](const Stamp& each) { return each.sprite->page == page; });
  }
}

render::Overlay Canvas::finish() {
  auto end = static_cast<uint32_t>(overlay_.indices.size());
  for (size_t index = overlay_.batches.size(); index-- > 0;) {
    render::Overlay::Batch& batch = overlay_.batches[index];
    if (!batch.image) batch.image = atlas_.page(pages_[index]);
    batch.index_count = end - batch.first_index;
    end = batch.first_index;
  }
  return std::move(overlay_);
}

}  // namespace scraplight::ui::hud
