// What the camera can see: the first step of a frame, and the only one whose input is the whole scene.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "render/scene.h"
#include "render/view.h"

namespace scraplight::render {

/// Those with higher indices are left out, so that a runaway script cannot ask for a frame that takes minutes.
inline constexpr size_t kMostLightsInView = 8192;

/// A lamp ends where it would add this much to a white surface, which is under one level of sRGB.
inline constexpr float kFaintestLight = 1.0F / 4096;

struct VisibleLight {
  LightId id;
  Light light;  ///< With the exposure in its intensity, a technique, and a range, which is infinite for the sun.
  Box lit;      ///< Around all in view that it can reach.
};

/// Whether a visible light's shadows come through the screen-space mask. Its maps then show only casters with holes.
inline bool uses_mask(const Light& light) { return light.casts_shadow && light.technique != ShadowTechnique::kMaps; }

struct Visibility {
  std::array<Plane, 6> frustum;
  std::vector<uint32_t> objects;  ///< Indices into Scene::objects().
  Box receivers;                  ///< Around what is seen of them, and of the lit air.
  Box air;                        ///< Around the lit air alone. Empty if there is none.
  float nearest = kInfinity;      ///< Metres from the camera to the nearest of their boxes.
  float floor = -kInfinity;       ///< Nothing under this height can be seen: see floor.h.
  std::vector<VisibleLight> lights;
  std::vector<uint32_t> blended;  ///< The objects that are not in the G-buffer. They count as lit air.
};

/// Covers the rounding of positions that are rebuilt from depth, and of coordinates far from the origin.
Box padded(const Box& box);

/// `lit_air` is around whatever takes light and shadow besides the objects, which is lit particles.
Visibility find_visible(const Scene& scene, const View& view, const Box& lit_air = {});

}  // namespace scraplight::render
