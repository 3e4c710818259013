// What the editor draws to show things that have no model, and what is selected.
#pragma once

#include <imgui.h>

#include <string_view>
#include <vector>

#include "editor/level/editing.h"
#include "render/view.h"

namespace scraplight::editor {

/// A sign for an object's kind.
void draw_icon(ImDrawList& list, const world::Object& object, const Viewport& viewport, vec2 middle, float radius);

/// The sign for an object with a fault.
void draw_warning(ImDrawList& list, vec2 middle, float radius);

/// Words on a dark plate, behind the panels.
void draw_tag(vec2 top_left, std::string_view words, ImU32 color);

/// Outlines its shape, its light or the way that it faces.
void add_object_outline(const world::Object& object, const Survey& survey, vec4 color,
                        std::vector<render::Line>& lines);

/// Rules the plane Y = 0 around the middle of the picture, in metres or in tens of them.
void add_grid(const Viewport& viewport, std::vector<render::Line>& lines);

/// Draws the handles behind the panels, and adds the outlines of triggers, of the selection and of what is hovered.
void draw_handles(const Editing& editing, ElementId hovered, std::vector<render::Line>& lines);

inline constexpr vec4 kSelectedWire{1, 0.67F, 0.25F, 1};

}  // namespace scraplight::editor
