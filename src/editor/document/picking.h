// What lies under the pointer. Points of the picture run from (0, 0) at the top left to (1, 1).
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/camera.h"
#include "editor/document/document.h"

namespace scraplight::editor {

/// The radius of a handle, as a share of the picture's height.
inline constexpr float kHandleRadius = 0.012F;

struct Pick {
  ElementId id = ElementId::kNone;  ///< The innermost element.
  vec3 point{0};
  vec3 normal{0, 1, 0};  ///< Towards the ray's origin.
};

/// The nearest triangle of any model, leaving out these elements and their members: where a thing would be put down.
std::optional<Pick> pick_surface(const Document& document, const Ray& ray, std::span<const ElementId> ignored = {});

/// The handle at this point, since handles are drawn over all else, or failing that the nearest triangle.
std::optional<Pick> pick(const Document& document, const Camera& camera, float aspect, vec2 point);

/// The outermost elements whose middles are in the rectangle, in the order of the file.
std::vector<ElementId> pick_within(const Document& document, const Camera& camera, float aspect, vec2 corner,
                                   vec2 opposite);

}  // namespace scraplight::editor
