#pragma once

#include <algorithm>

#include "core/math.h"

namespace scraplight::editor {

/// Adds a picker for a linear colour to the present window. True if it has changed the colour. One that is brighter
/// than white stays that much brighter.
bool draw_color_picker(vec3& color);

/// Its hue, as bright as a screen can show it at most.
inline vec3 within_white(vec3 color) { return color / std::max(max_component(color), 1.0F); }

}  // namespace scraplight::editor
