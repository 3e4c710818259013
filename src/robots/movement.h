#pragma once

#include <span>

#include "robots/robot.h"

namespace scraplight::robots {

/// Before actors move: sets a robot's speed, and carries out its drive, its chassis's move and the shoves on it.
void steer(World& world, Robot& robot, bool on_rubble);

/// Starts its chassis's own move. False if that is not ready, or has no room.
bool begin_maneuver(World& world, Robot& robot, vec3 direction);

/// After they have moved: crushes and rams the foes that it touches.
void run_down(World& world, Robot& robot, std::span<Robot* const> robots);

}  // namespace scraplight::robots
