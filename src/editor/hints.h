#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/math.h"

namespace scraplight::editor {

struct Hint {
  std::string keys;
  const char* help = "";
  vec2 offset{0};  ///< From the top left of the strip's content.
};
using Paragraph = std::vector<Hint>;

/// Lists keys in a strip whose bottom left is at `corner`. The pointer passes through it. Returns its height.
float draw_hints(std::span<Paragraph> paragraphs, vec2 corner, float max_width);

}  // namespace scraplight::editor
