// How a robot looks. Parts are rigid, and move by code.
#pragma once

#include "robots/robot.h"

namespace scraplight::robots {

/// One tick of a living robot's aim, stride, spring and recoil.
void pose(World& world, Robot& robot);

/// Has its parts show their state: their damage, their glow, and the lights, smoke and sounds that they carry.
void dress(World& world, Robot& robot);

}  // namespace scraplight::robots
