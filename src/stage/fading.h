#pragma once

#include <map>
#include <span>

#include "core/camera.h"
#include "stage/models.h"

namespace scraplight::stage {

/// Fades the objects with the tag `fades`, and their members, while they hide what the camera follows. Only the
/// picture knows of it.
class Fading {
 public:
  /// After the models' own update. `seconds` have passed since the last call, or infinitely many in a new world.
  void update(const world::World& world, std::span<const world::ObjectId> in_view, const Camera& camera, float seconds,
              Models& models);

 private:
  struct Fade {
    world::ObjectId id;
    float progress = 0;   ///< From 0, whole, to 1, faintest.
    float clear_for = 0;  ///< Seconds since it last hid anything.
  };

  std::map<uint32_t, Fade> fades_;  ///< By the object's index.
};

}  // namespace scraplight::stage
