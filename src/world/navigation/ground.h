#pragma once

#include <array>
#include <map>
#include <memory>
#include <vector>

#include "core/octree.h"
#include "world/navigation/navigation.h"

namespace scraplight::world::nav {

/// No ground counts that is farther than this from the origin along an axis.
inline constexpr float kFarthestGround = 1e7F;
/// Of faces over one tile, and of the cells that they cover, each counted for each face. A tile with more has no floor.
inline constexpr size_t kMostOverTile = 4'000'000;

struct Face {
  std::array<vec3, 3> corners;
  uint32_t piece = 0;  ///< The same for faces that are joined to each other, as those of one solid are.
};

/// The static scenery, indexed by place. Adding to it costs little: a model is only sorted when it is first looked at.
class Ground {
 public:
  GroundId add(std::shared_ptr<const Triangles> triangles, const mat4& transform);
  void remove(GroundId id);
  [[nodiscard]] Box bounds(GroundId id) const { return instances_[id].bounds; }

  /// The faces whose bounds touch the region, in world space and in no particular order. It stops looking
  /// once it has more than kMostOverTile.
  [[nodiscard]] std::vector<Face> faces_in(const Box& region) const;

  /// No ground in the region is nearer to the point than this. Infinite if there is none.
  [[nodiscard]] float least_distance(vec3 point, const Box& region) const;

  /// Whether a face lies between two points.
  [[nodiscard]] bool separates(vec3 from, vec3 to) const;

 private:
  class Model;
  struct Instance {
    std::shared_ptr<Model> model;
    mat4 transform{1};
    Box bounds;
  };

  Pool<Instance, GroundTag> instances_;
  std::map<const Triangles*, std::weak_ptr<Model>> models_;  ///< Only ever looked up, so its order does not matter.
  Octree index_;
};

}  // namespace scraplight::world::nav
