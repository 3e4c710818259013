#pragma once

#include <cstdint>
#include <optional>

#include "editor/viewport.h"
#include "world/physics/placement.h"

namespace scraplight::editor {

enum class Tool : uint8_t { kMove, kTurn, kScale };

struct Snapping {
  [[nodiscard]] float length(float metres) const { return on ? std::round(metres / grid) * grid : metres; }
  [[nodiscard]] float angle(float radians) const;
  [[nodiscard]] float factor(float ratio) const;

  bool on = true;
  float grid = 0.5F;  ///< Metres.
  float degrees = 15;
};

/// What a drag has come to since it began.
struct Transformation {
  vec3 shift{0};
  float angle = 0;  ///< Radians about `axis`, through the gizmo's middle.
  vec3 axis = kUp;
  vec3 stretch{1};  ///< From the gizmo's middle, along these axes.
  quat stretch_axes = kNoRotation;
};

/// The arrows, rings or levers by which the selection is dragged. It keeps its size on screen.
struct Gizmo {
  /// The middle slides on the level, or scales evenly.
  enum class Part : uint8_t { kX, kY, kZ, kMiddle };

  [[nodiscard]] std::optional<Part> part_at(const Viewport& viewport, vec2 pixel) const;

  /// For a part that is dragged from one pixel to another. Nothing where that has no meaning, as beyond the horizon.
  /// A slide is measured at `height`.
  [[nodiscard]] std::optional<Transformation> drag(const Viewport& viewport, Part part, vec2 from, vec2 to,
                                                   const Snapping& snapping, float height) const;

  /// Behind the panels.
  void draw(const Viewport& viewport, std::optional<Part> lit) const;

  Tool tool = Tool::kMove;
  world::Placement frame;
  float pixels = 80;  ///< The length of an arm.
};

}  // namespace scraplight::editor
