#include "robots/budgets.h"

#include "robots/fixtures.h"
#include "robots/robots.h"

namespace scraplight::robots {
namespace {

constexpr float kCoolEnough = 60;
constexpr float kIdleCooling = 2.5F;  // How much faster heat goes while no weapon fires.

void run_part(World& world, Robot& robot, Part& part) {
  count_down(part.firing_left);
  count_down(part.flash_left);
  // A weapon keeps the fraction of a tick by which it is overdue, so that its rate is exact.
  part.cooldown_left = part.cooldown_left > 0 ? part.cooldown_left - kTickSeconds : 0;
  if (count_down(part.reboot_left)) {
    part.health = part.most_health();
    notify(world, robot.id, "reboot", {part.type->id});
  }
  if (part.role == Role::kUtility && robot.works(part)) {
    repair(robot, part.as<UtilityDesc>().repair * part.grade * kTickSeconds);
  }
}

}  // namespace

void run_budgets(World& world, Robot& robot) {
  robot.asleep = !world.system<Fixtures>().is_live(robot.traits.circuit);
  count_down(robot.stun_left);
  count_down(robot.blackout_left);
  float income = 0;
  float cooling = 0;
  bool firing = false;
  for (Part& part : robot.parts) {
    run_part(world, robot, part);
    if (!robot.works(part)) continue;
    const bool is_weapon = part.role == Role::kWeapon;
    firing |= is_weapon;
    income += part.desc->supply * part.grade - (is_weapon ? 0 : part.desc->drain);
    cooling += part.desc->cooling * part.grade;
  }
  robot.energy = std::clamp(robot.energy + income * kTickSeconds, 0.0F, robot.capacity);
  robot.heat = std::max(robot.heat - cooling * (firing ? 1 : kIdleCooling) * kTickSeconds, 0.0F);
  if (robot.heat <= kCoolEnough) robot.overheated = false;
}

bool pay_for_attack(World& world, Robot& robot, const WeaponDesc& weapon) {
  // A full store always gives one attack, however small the engine is.
  const float cost = std::min(weapon.drain / weapon.rate, robot.capacity);
  if (robot.energy < cost) return false;
  robot.energy -= cost;
  robot.heat = std::min(robot.heat + weapon.heat / weapon.rate, kHottest);
  if (robot.heat == kHottest && !std::exchange(robot.overheated, true)) notify(world, robot.id, "overheat");
  return true;
}

void repair(Robot& robot, float health) {
  if (!robot.alive()) return;
  for (Part& part : robot.parts) {
    if (part.online()) part.health = std::min(part.health + health, part.most_health());
  }
}

}  // namespace scraplight::robots
