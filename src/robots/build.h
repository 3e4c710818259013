// Which parts make a robot, whether they may, and what comes of them. None of it needs a world.
#pragma once

#include <optional>

#include "robots/parts.h"
#include "world/game.h"

namespace scraplight::robots {

/// Ids of parts.
struct Build {
  std::string hull;
  std::string chassis;
  std::vector<std::string> engines;
  std::vector<std::string> weapons;  ///< The first is fire group 1, and the rest are group 2.
  std::vector<std::string> utilities;
  std::vector<std::string> lamps;
  std::vector<std::string> upgrades;  ///< A part is here once for each of its ranks.

  bool operator==(const Build&) const = default;
};

enum class Role : uint8_t { kHull, kChassis, kEngine, kWeapon, kUtility, kLamp };

/// The name of the kind of part that has the role.
const std::string& kind_name(Role role);

/// One part of a build, and where it goes.
struct Fitting {
  template <class Desc>
  [[nodiscard]] const Desc& as() const {
    return static_cast<const Desc&>(*desc);
  }

  Role role = Role::kHull;
  const assets::Type* type = nullptr;
  const PartDesc* desc = nullptr;  ///< The type's, so it lasts as long as the Game.
  int slot = 0;                    ///< Among the hull's slots for its role.
  int group = 0;                   ///< A weapon's fire group, from 0.
  float grade = 1;                 ///< What its ranks multiply its health, power, supply, cooling and load by.
};

struct Objection {
  std::string rule;  ///< "hull", "chassis", "engine", "slots", "size", "mass" or "energy".
  std::string text;
};

struct Appraisal {
  std::optional<Objection> objection;  ///< The first rule that it breaks. The figures hold even so.
  std::vector<Fitting> fittings;       ///< The hull is first.
  float mass = 0;                      ///< Without the chassis.
  float load = 0;
  float health = 0;
  float armour = 0;
  float speed = 0;
  float supply = 0;
  float steady_drain = 0;  ///< Of all but the weapons.
  float drain = 0;         ///< With all weapons firing, as are these:
  float heat = 0;
  float damage = 0;  ///< In a second.
  float cooling = 0;
  float range = 0;
};

/// Throws an Error if an id is not that of a part of the right kind.
Fitting fitting_of(const world::Game& game, Role role, const std::string& id);
Appraisal appraise(const world::Game& game, const Build& build);

/// Null unless the type is, or derives from, this kind. It lasts as long as the Game.
template <class Desc>
const Desc* desc_of(const world::Game& game, const assets::Type& type) {
  return dynamic_cast<const Desc*>(game.describe(type).get());
}

}  // namespace scraplight::robots
