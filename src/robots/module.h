#pragma once

#include "world/module.h"

namespace scraplight::robots {

/// Robots that are built from parts, their weapons, and what those break. See docs/robots.md.
world::Module module();

}  // namespace scraplight::robots
