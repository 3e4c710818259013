#pragma once

#include "render/scene.h"
#include "render/shadows/face_map.h"
#include "render/shadows/shadow_work.h"

namespace scraplight::render {

struct FaceRules {
  ivec2 atlas_size{0};
  bool use_cache = true;
  float caster_error = 0;  ///< How far a simplified caster may stray, in texels. One with a smaller radius is left out.
  float lasting_error = 0;  ///< The same for a static caster under a still light, which is seldom drawn again.
  /// Right beside a lamp, texels are far finer than the picture shows a caster, so any may stray by some pixels. This
  /// gives those in metres, from a position and a 1.
  vec4 unseen_error{0};
  float mover_reach = 1;  ///< A small mover casts within this share of a lamp's range. The light is faint beyond it.
  std::array<Plane, 6> frustum{};
  float floor = -kInfinity;  ///< See Visibility.
};

/// Adds to `work` the least that brings one light's maps up to date, and records that it was done.
///
/// A map cannot go stale. It is redrawn whole if its light moved, if it must reach further or lower, or if the scene
/// reports a static change inside it. Otherwise the movers now in it are compared with those that it shows: what one
/// that has changed or gone used to cover is copied back from the cache, and the movers there are drawn again. The map
/// of a light that moved serves one frame, so it leaves out the casters whose shadows fall out of view.
void update_faces(const Scene& scene, const FaceRules& rules, LightShadow& shadow, ShadowWork& work);

}  // namespace scraplight::render
