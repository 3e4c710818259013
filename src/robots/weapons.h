// When weapons and gadgets go off. What an attack does is in attacks.h.
#pragma once

#include "robots/robot.h"

namespace scraplight::robots {

/// One tick of a living robot's triggers, warnings and bursts.
void run_weapons(World& world, Robot& robot);

/// Warns, and then fires all weapons for this long. False if it cannot now, or if too many of its team are attacking.
bool begin_attack(World& world, Robot& robot, float seconds);

/// The gadget that is online and soonest ready. Null if there is none.
Part* gadget_of(Robot& robot);

/// Throws towards its aim. Returns what it has thrown, or none if no gadget is ready.
ObjectId throw_gadget(World& world, Robot& robot);

/// What it has been told to aim at, or else its foe, or where one last was. None if it has none of those.
std::optional<vec3> aim_point(const World& world, const Robot& robot);

}  // namespace scraplight::robots
