// How the lab and the level editor show a light.
#pragma once

#include <imgui.h>

#include <vector>

#include "editor/survey.h"
#include "render/view.h"

namespace scraplight::editor {

inline constexpr ImU32 kMarkerBacking = IM_COL32(10, 11, 14, 190);

vec2 on_circle(float turns);

/// A dot for a point light, a beam for a spot, and a dot with rays for a sun.
void draw_marker(ImDrawList& list, const Light& light, const Viewport& viewport, vec2 middle, float radius);

/// Outlines its height, and its range or cone. `aim` is where the axis of a spot or a sun ends.
void add_light_outline(const Light& light, vec3 aim, const Survey& survey, std::vector<render::Line>& lines);

}  // namespace scraplight::editor
