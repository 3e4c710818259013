// Where a light matters in one view: what it can light, and where something must be to shadow that.
#pragma once

#include <vector>

#include "gpu/commands.h"
#include "render/visibility.h"

namespace scraplight::render {

/// A lamp's position with a w of 1, or the way to the sun with a w of 0.
vec4 source_of(const Light& light);

/// The same for a camera, relative to it.
vec4 eye_of(const Camera& camera);

/// The greatest height over a plane of any point of a box.
float highest_in(const Box& box, vec4 plane);

/// A box's six sides, facing inwards.
std::array<Plane, 6> walls_of(const Box& box);

/// The planes around every straight line from a source to a box. Their normals are of any length.
std::vector<Plane> hull_of(vec4 source, const Box& box);

/// The pixels that a box may cover.
gpu::Rect pixels_under(const Box& box, const mat4& clip_from_relative, const View& view);

/// The metres that a pixel spans on the nearest part of a box.
float finest_pixel_in(const Box& box, const View& view);

class LightReach {
 public:
  LightReach(const VisibleLight& light, const Visibility& visible);

  /// Around all in view that it can light. It may be empty.
  [[nodiscard]] const Box& lit() const { return lit_; }

  /// Whether something in a box may stand between the light and that one.
  [[nodiscard]] bool is_between(const Box& box) const {
    return box.distance_to(position_) <= range_ && may_overlap(planes_, box);
  }

  /// Calls visit(index, object) for each caster that may.
  template <class Visit>
  void for_each_caster(const Scene& scene, const Visit& visit) const {
    if (lit_.empty()) return;
    const auto accepts = [this](const Box& box) { return is_between(box); };
    for (const Octree* tree : {&scene.statics(), &scene.movers()}) {
      tree->query(accepts, [&](uint32_t index, const Box& /*box*/) {
        const ObjectRecord& object = scene.objects().at_index(index);
        if (object.casts_shadow) visit(index, object);
      });
    }
  }

 private:
  vec3 position_;
  float range_;
  Box lit_;
  std::vector<Plane> planes_;
};

}  // namespace scraplight::render
