#pragma once

#include "robots/robot.h"

namespace scraplight::robots {

struct Hit {
  Cause cause;
  float power = 0;
  Harm harm = Harm::kShot;
  vec3 point{0};             ///< On the target's edge. It decides which part is hit.
  vec3 direction{0, 0, -1};  ///< Level, and of length 1.
  bool pierces = false;
  float shove = 0;
  float stun = 0;
  float blackout = 0;
  bool quiet = false;  ///< It has no effects, as when it is one of many.
};

/// A weapon's hit, but for its place and direction.
Hit hit_of(const WeaponDesc& weapon, const Cause& cause);

Cause cause_of(const World& world, const Robot& robot);

/// The part that faces a point. Of two that do, it is the one that does so more squarely. The hull if none does.
Part& part_facing(Robot& robot, vec3 offset);

/// Harms a robot, a fixture or an explosive, and leaves anything else alone. It removes nothing but parts.
void strike(World& world, ObjectId target, const Hit& hit);

}  // namespace scraplight::robots
