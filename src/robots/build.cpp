#include "robots/build.h"

#include <algorithm>
#include <numeric>

#include "robots/kinds.h"

namespace scraplight::robots {
namespace {

constexpr float kGradePerRank = 0.2F;
constexpr float kFullLoadSlows = 0.15F;

Size size_of(const std::string& slot) {
  return static_cast<Size>(std::ranges::find(size_names(), slot) - size_names().begin());
}

class Appraiser {
 public:
  Appraiser(const world::Game& game, const Build& build) : game_(game), build_(build) {}

  Appraisal run() {
    if (build_.hull.empty()) {
      object("hull", "a robot needs a hull");
      return result_;
    }
    const auto& hull = add(Role::kHull, build_.hull, 0).as<HullDesc>();
    if (!build_.chassis.empty()) add(Role::kChassis, build_.chassis, 0);
    if (hull.chassis_slot == build_.chassis.empty()) {
      object("chassis", fmt::format("{} {} chassis", build_.hull, hull.chassis_slot ? "needs a" : "takes no"));
    }
    if (hull.engine_slots > 0 && build_.engines.empty()) object("engine", build_.hull + " needs an engine");
    add_all(Role::kEngine, build_.engines, hull.engine_slots);
    add_all(Role::kUtility, build_.utilities, hull.utility_slots);
    add_all(Role::kLamp, build_.lamps, hull.lamp_slots);
    add_all(Role::kWeapon, build_.weapons, static_cast<int>(hull.weapon_slots.size()));
    seat_weapons(hull, std::span(result_.fittings).last(build_.weapons.size()));
    for (const Fitting& fitting : result_.fittings) count(fitting);
    check_budgets();
    return result_;
  }

 private:
  void object(std::string rule, std::string text) {
    if (!result_.objection) result_.objection = {std::move(rule), std::move(text)};
  }

  Fitting& add(Role role, const std::string& id, int slot) {
    Fitting& fitting = result_.fittings.emplace_back(fitting_of(game_, role, id));
    fitting.slot = slot;
    fitting.group = role == Role::kWeapon && slot > 0 ? 1 : 0;
    fitting.grade += kGradePerRank * static_cast<float>(std::ranges::count(build_.upgrades, id));
    return fitting;
  }

  void add_all(Role role, const std::vector<std::string>& ids, int slots) {
    int slot = 0;
    for (const std::string& id : ids) add(role, id, slot++);
    if (slot <= slots) return;
    object("slots", fmt::format("{} has {} {} slot{}, and the build needs {}", build_.hull, slots, kind_name(role),
                                slots == 1 ? "" : "s", slot));
  }

  /// Each takes the smallest free slot that it fits, which finds a place for all if there is any way to.
  void seat_weapons(const HullDesc& hull, std::span<Fitting> weapons) {
    std::vector<int> free(hull.weapon_slots.size());
    std::iota(free.begin(), free.end(), 0);
    const auto size = [&](int slot) { return size_of(hull.weapon_slots[slot]); };
    std::ranges::stable_sort(free, {}, size);
    for (Fitting& weapon : weapons) {
      const Size needed = weapon.as<WeaponDesc>().slot;
      const auto slot = std::ranges::lower_bound(free, needed, {}, size);
      if (slot == free.end()) {
        object("size", fmt::format("{} needs a slot of size {}, and {} has none free", weapon.type->id,
                                   size_names()[static_cast<size_t>(needed)], build_.hull));
        return;
      }
      weapon.slot = *slot;
      free.erase(slot);
    }
  }

  void count(const Fitting& fitting) {
    const PartDesc& part = *fitting.desc;
    result_.supply += part.supply * fitting.grade;
    result_.cooling += part.cooling * fitting.grade;
    result_.drain += part.drain;
    if (fitting.role != Role::kChassis) result_.mass += part.mass;
    if (fitting.role != Role::kWeapon) result_.steady_drain += part.drain;
    if (fitting.role == Role::kHull) {
      result_.health = part.health * fitting.grade;
      result_.armour = part.armour;
    } else if (fitting.role == Role::kChassis) {
      result_.load = fitting.as<ChassisDesc>().load * fitting.grade;
      result_.speed = fitting.as<ChassisDesc>().speed;
    } else if (fitting.role == Role::kWeapon) {
      count_weapon(fitting.as<WeaponDesc>(), fitting.grade);
    }
  }

  void count_weapon(const WeaponDesc& weapon, float grade) {
    const float power =
        weapon.attack == Attack::kShell ? desc_of<BlastDesc>(game_, game_.type(weapon.blast))->power : weapon.power;
    const int hits = weapon.attack == Attack::kBullet ? weapon.count : 1;
    result_.damage += power * grade * static_cast<float>(hits) * weapon.rate;
    result_.heat += weapon.heat;
    result_.range = std::max(result_.range, weapon.range.y);
  }

  void check_budgets() {
    if (!build_.chassis.empty() && result_.mass > result_.load) {
      object("mass",
             fmt::format("it has a mass of {:g}, and {} carries {:g}", result_.mass, build_.chassis, result_.load));
    }
    const bool starves_weapons = result_.drain > result_.steady_drain && result_.steady_drain == result_.supply;
    if (result_.steady_drain > result_.supply || starves_weapons) {
      object("energy", fmt::format("it takes {:g} energy a second before it fires, and is given {:g}",
                                   result_.steady_drain, result_.supply));
    }
    if (result_.load > 0) result_.speed *= 1 - kFullLoadSlows * std::min(result_.mass / result_.load, 1.0F);
  }

  const world::Game& game_;
  const Build& build_;
  Appraisal result_;
};

}  // namespace

const std::string& kind_name(Role role) {
  static const std::array<std::string, 6> names{"hull", "chassis", "engine", "weapon", "utility", "lamp"};
  return names.at(static_cast<size_t>(role));
}

Fitting fitting_of(const world::Game& game, Role role, const std::string& id) {
  const assets::Type& type = game.type(id);
  if (type.kind->name != kind_name(role))
    throw Error("\"{}\" is of the kind {}, not {}", id, type.kind->name, kind_name(role));
  return {role, &type, desc_of<PartDesc>(game, type)};
}

Appraisal appraise(const world::Game& game, const Build& build) { return Appraiser(game, build).run(); }

}  // namespace scraplight::robots
