#pragma once

#include "robots/robot.h"

namespace scraplight::robots {

/// Makes one attack of a weapon that has been paid for, in the direction that the hull faces. Its shots converge, or
/// land, at this many metres.
void discharge(World& world, Robot& robot, const Part& weapon, float distance);

}  // namespace scraplight::robots
