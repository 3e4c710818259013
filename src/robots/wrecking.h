// What is left of parts and robots that are destroyed.
#pragma once

#include "robots/robot.h"

namespace scraplight::robots {

/// Takes a part off its robot, and puts a loose one in its place, which flies off. One that is not whole is junk.
void throw_off(World& world, Robot& robot, Part& part, vec3 push, bool whole);

/// Deals with a robot's death: its effects, its events, its loot and its removal at the end of the tick.
void wreck(World& world, Robot& robot);

}  // namespace scraplight::robots
