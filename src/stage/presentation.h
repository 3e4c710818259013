// Makes any model presentable: a camera, lights and an exposure for the files that bring none.
#pragma once

#include <vector>

#include "render/view.h"
#include "stage/placed_model.h"

namespace scraplight::stage {

struct Presentation {
  Box bounds;                       ///< Around the geometry. Never empty.
  Camera camera;                    ///< The model's own, or one that frames it.
  std::vector<Light> extra_lights;  ///< For the caller to add. None if the model has lights.
  render::Environment environment;  ///< Exposed for the lights, whatever their units.
};

/// Judges the model as it stands now, for a picture of this width over height.
Presentation present(const PlacedModel& placed, float aspect);

/// Frames and lights whatever is in a box that is not empty.
Presentation present(const Box& bounds, float aspect);

}  // namespace scraplight::stage
