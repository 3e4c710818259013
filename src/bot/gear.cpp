#include "bot/gear.h"

namespace scraplight::bot {
namespace {

constexpr float kStalkerAlarm = 13;
constexpr float kSwarmAlarm = 10;
constexpr int kSwarmSize = 5;
constexpr float kLureThrow = 9;
constexpr float kGuardThrow = 3;
constexpr float kUsefulRange = 10;
constexpr float kWorthSwapping = 1.25F;

// What a utility's figures are worth beside one another.
constexpr float kRepairWorth = 1.5F;
constexpr float kVeilWorth = 4;
constexpr float kArmourWorth = 0.7F;
constexpr float kCoolingWorth = 0.3F;
constexpr float kPullWorth = 0.2F;
constexpr float kGadgetWorth = 2;

template <class Test>
int count_near(const View& view, float reach, const Test& test) {
  return static_cast<int>(std::ranges::count_if(
      view.foes, [&](const Foe& foe) { return test(foe) && apart(foe.position, view.self.position) < reach; }));
}

bool is_stalked(const View& view) {
  return count_near(view, kStalkerAlarm, [](const Foe& foe) { return foe.stalks; }) > 0;
}

/// 0 for what cannot be swapped in the field. Weapons and utilities have scales of their own.
float worth_of(const robots::PartDesc& part) {
  if (const auto* weapon = dynamic_cast<const robots::WeaponDesc*>(&part)) {
    return weapon->power * weapon->rate * static_cast<float>(weapon->count) * std::min(weapon->range.y, kUsefulRange);
  }
  const auto* utility = dynamic_cast<const robots::UtilityDesc*>(&part);
  if (utility == nullptr) return 0;
  return utility->repair * kRepairWorth + utility->veil * kVeilWorth + utility->armour * kArmourWorth +
         utility->cooling * kCoolingWorth + utility->pull * kPullWorth + (utility->throws.empty() ? 0 : kGadgetWorth);
}

}  // namespace

bool wants_lamp(const View& view, const Habits& habits, const std::optional<Quarry>& quarry, bool firing) {
  if (habits.stance != Stance::kFree) return habits.stance == Stance::kLit;
  if (!habits.tactics) return false;
  if (is_stalked(view)) return true;
  if (!quarry || !quarry->clear) return false;
  if (!quarry->charges && apart(quarry->position, view.self.position) < view.self.dazzle) return true;
  // Its muzzle gives it away as it is, and what is lit takes more damage.
  return firing && view.self.exposure == Exposure::kLit &&
         std::ranges::all_of(view.self.guns, [](const Gun& gun) { return !gun.figures->flash.empty(); });
}

bool wants_dark_ground(const View& view, const Habits& habits) {
  if (habits.stance != Stance::kFree) return habits.stance == Stance::kDark;
  return habits.tactics && !is_stalked(view) && std::ranges::any_of(view.foes, &Foe::shoots);
}

std::optional<vec3> flare_point(const View& view, const Habits& habits) {
  if (!habits.tactics || !view.self.can_throw) return std::nullopt;
  const auto swarms = [](const Foe& foe) { return foe.swarms; };
  const auto prowls = [](const Foe& foe) { return foe.stalks && foe.exposure != Exposure::kLit; };
  const bool lures = count_near(view, kSwarmAlarm, swarms) >= kSwarmSize;
  if (!lures && (habits.stance == Stance::kDark || count_near(view, kSwarmAlarm, prowls) < 2)) return std::nullopt;
  vec3 towards(0);
  for (const Foe& foe : view.foes) {
    if (lures ? swarms(foe) : prowls(foe)) towards += heading_of(foe.position - view.self.position);
  }
  return view.self.position + heading_of(towards) * (lures ? kLureThrow : kGuardThrow);
}

bool is_tempting(const Self& self, const robots::PartDesc& part) {
  return worth_of(part) > 0 && std::ranges::count(self.parts, &part) == 0;
}

bool is_upgrade(const Bargain& bargain) {
  return bargain.fits &&
         (bargain.replaces == nullptr || worth_of(*bargain.part) > worth_of(*bargain.replaces) * kWorthSwapping);
}

}  // namespace scraplight::bot
