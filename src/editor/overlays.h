// What the world knows, drawn over the picture of it.
#pragma once

#include <vector>

#include "editor/survey.h"
#include "render/view.h"

namespace scraplight::editor {

struct Sandbox;

/// Outlines the collision shapes in view, coloured by whether they are scenery, awake or asleep.
void add_collision_outlines(const Survey& survey, const Viewport& viewport, std::vector<render::Line>& lines);

/// Outlines the navigation mesh around the middle of the picture, which builds it there.
void add_navigation_mesh(const Survey& survey, const Viewport& viewport, std::vector<render::Line>& lines);

/// Shows beside the pointer what the light query says of the surface under it, with a line to each light that counts.
void draw_light_query(const Sandbox& sandbox, const Viewport& viewport, vec2 pointer, std::vector<render::Line>& lines);

}  // namespace scraplight::editor
