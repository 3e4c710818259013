#pragma once

#include <span>

#include "robots/robot.h"

namespace scraplight::robots {

/// All robots look in the same tick, since each tick with a light query pays for bringing the casters up to date.
inline constexpr int kTicksBetweenLooks = 6;

/// One tick of how lit each robot is, and of what each sees, hears and remembers.
void perceive(World& world, std::span<Robot* const> robots);

}  // namespace scraplight::robots
