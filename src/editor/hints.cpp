#include "editor/hints.h"

#include <cmath>

#include "ui/widgets.h"

namespace scraplight::editor {
namespace {

using ui::scaled;

float cap_width(const Hint& hint) { return ImGui::CalcTextSize(hint.keys.c_str()).x + scaled(10); }

/// Gives each hint its offset, wrapping at `max_width`, and returns the size of them all.
vec2 lay_out(std::span<Paragraph> paragraphs, float max_width) {
  const float line_height = ImGui::GetTextLineHeight() + scaled(7);
  vec2 size(0);
  for (Paragraph& hints : paragraphs) {
    vec2 pen(0, size.y);
    for (Hint& hint : hints) {
      const float width = cap_width(hint) + scaled(5) + ImGui::CalcTextSize(hint.help).x;
      if (pen.x > 0 && pen.x + width > max_width) pen = {0, pen.y + line_height};
      hint.offset = pen;
      size = glm::max(size, pen + vec2(width, line_height));
      pen.x += std::round(width + scaled(12));
    }
  }
  return size - vec2(0, scaled(7));
}

}  // namespace

float draw_hints(std::span<Paragraph> paragraphs, vec2 corner, float max_width) {
  const vec2 padding = ui::from_imgui(ImGui::GetStyle().WindowPadding);
  const vec2 size = lay_out(paragraphs, max_width - 2 * padding.x) + 2.0F * padding;
  const vec2 top_left = corner - vec2(0, size.y);
  ImDrawList& list = *ImGui::GetBackgroundDrawList();
  list.AddRectFilled(ui::to_imgui(top_left), ui::to_imgui(top_left + size), ui::with_alpha(ui::kPanel, 0.8F),
                     ImGui::GetStyle().WindowRounding);
  for (const Paragraph& hints : paragraphs) {
    for (const Hint& hint : hints) {
      const vec2 pen = top_left + padding + hint.offset;
      list.AddRectFilled({pen.x, pen.y - scaled(1)},
                         {pen.x + cap_width(hint), pen.y + ImGui::GetTextLineHeight() + scaled(2)}, ui::kRule,
                         scaled(3));
      list.AddText({pen.x + scaled(5), pen.y}, ui::kText, hint.keys.c_str());
      list.AddText({pen.x + cap_width(hint) + scaled(5), pen.y}, ui::kDimText, hint.help);
    }
  }
  return size.y;
}

}  // namespace scraplight::editor
