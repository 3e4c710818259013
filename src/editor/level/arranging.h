// Commands that add objects to the level, or choose among them, and leave the result selected. Each is one step.
#pragma once

#include <string_view>

#include "editor/level/gizmo.h"
#include "editor/level/workspace.h"

namespace scraplight::editor {

/// Their middle goes over the point, by whole steps of the grid, and they keep their heights.
void paste_over(Workspace& work, std::string_view xml, vec3 point, const Snapping& snapping);

/// Makes them the members of a new group in their middle.
void group_selection(Workspace& work, const Snapping& snapping);

/// Selects every object that has the type of a selected one, or with no type, its kind.
void select_alike(Workspace& work);

}  // namespace scraplight::editor
