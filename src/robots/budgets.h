#pragma once

#include "robots/robot.h"

namespace scraplight::robots {

/// One tick of a living robot's energy, heat, timers, reboots and repairs.
void run_budgets(World& world, Robot& robot);

/// Takes the energy for one attack and adds its heat. False, and nothing is taken, if there is too little energy.
bool pay_for_attack(World& world, Robot& robot, const WeaponDesc& weapon);

/// Gives this much health back to each part that is online, the hull among them.
void repair(Robot& robot, float health);

}  // namespace scraplight::robots
