#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "gpu/commands.h"
#include "render/shader_types.h"
#include "render/shadows/face_layout.h"

namespace scraplight::render {

/// Where a face's map is in the atlas, and what it shows.
struct FaceMap {
  /// A mover as it was drawn.
  struct Mark {
    uint64_t stamp = 0;
    gpu::Rect rect;
  };

  std::optional<ivec2> corner;
  bool drawn = false;        ///< The live tile shows the static casters as they are now, and the marks.
  bool cached = false;       ///< The cache's tile shows those static casters.
  Interval depths;           ///< Casters were drawn to the end of this. The sun's depth runs from 1 to 0 over it.
  float range = 0;           ///< And to this distance from the light.
  float floor = -kInfinity;  ///< Those that are no higher than this were left out.
  std::vector<Mark> marks;   ///< By rising stamp.
};

/// One light's shadow. `maps` runs parallel to `faces`.
struct LightShadow {
  LightId id;
  Light light;
  bool moved = false;  ///< Its rays are not those of the last frame.
  uint32_t frames_still = 0;
  std::vector<FaceLayout> faces;
  std::vector<FaceMap> maps;
};

/// In shadows that are in the order of their lights' indices. Null if that light has none.
template <class Shadows>
auto* find_shadow(Shadows& shadows, LightId id) {
  const auto found =
      std::ranges::lower_bound(shadows, id.index, {}, [](const LightShadow& shadow) { return shadow.id.index; });
  return found != shadows.end() && found->id == id ? &*found : nullptr;
}

/// How a face's map stores depth: (constant + slope * depth from `origin`) / w, with the beam's w.
struct DepthMapping {
  dvec3 origin{0};
  float constant = 0;
  float slope = 0;
};

inline DepthMapping depth_mapping(const Beam& beam, const FaceMap& map) {
  if (!beam.parallel) return {beam.origin, kLampNearPlane, 0};
  return {beam.origin + dvec3(beam.forward) * double{map.depths.from}, 1, -1 / (map.depths.to - map.depths.from)};
}

}  // namespace scraplight::render
