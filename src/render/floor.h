// Level ground that fills the view hides all that is under it.
#pragma once

#include "render/visibility.h"

namespace scraplight::render {

/// The height of such ground, or minus infinity. It needs the objects, the frustum and the receivers of `visible`.
float floor_of(const Scene& scene, const View& view, const Visibility& visible);

}  // namespace scraplight::render
