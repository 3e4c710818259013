#pragma once

#include <functional>
#include <optional>

#include "editor/viewport.h"
#include "world/physics/physics.h"
#include "world/world.h"

namespace scraplight::editor {

/// What a camera looks at, and how tall its view is there.
struct Focus {
  vec3 point{0};
  float span = 1;
};

Focus focus_of(const Camera& camera, const Box& scenery, float aspect);

/// The nearest point at which an object can be.
inline vec3 within_world(vec3 point) { return glm::clamp(point, -world::kFarthest, world::kFarthest); }

/// Around its own model or shape, in the world. Empty if it has neither.
Box solid_bounds(const world::Object& object);

struct Surface {
  vec3 point{0};
  vec3 normal = kUp;
  world::ObjectId object;  ///< It names nothing for a point in the air.
};

/// The size of a scene as it was opened, which the tools suit themselves to, and what a ray meets in it now.
class Survey {
 public:
  /// `world` gives the scene's world as it is now, and `camera` is the first view of it.
  Survey(std::function<world::World&()> world, const Camera& camera, float aspect);

  [[nodiscard]] world::World& world() const { return world_(); }

  /// Around the scenery. Never empty.
  [[nodiscard]] const Box& bounds() const { return bounds_; }

  /// Those of the first view.
  [[nodiscard]] vec3 focus() const { return focus_.point; }
  [[nodiscard]] float span() const { return focus_.span; }

  /// The first collision shape that the ray meets.
  [[nodiscard]] std::optional<Surface> cast(const Ray& ray,
                                            world::RayTargets targets = world::RayTargets::kScenery) const;

  /// The same, or failing that the floor under the scenery, or failing that a point in the air beside it.
  [[nodiscard]] Surface pick(const Ray& ray, world::RayTargets targets = world::RayTargets::kScenery) const;

  /// A point `distance` from the surface along `direction`, or halfway to whatever is in the way.
  [[nodiscard]] vec3 stand_off(const Surface& surface, vec3 direction, float distance) const;

 private:
  std::function<world::World&()> world_;
  Box bounds_;
  Focus focus_;
};

}  // namespace scraplight::editor
