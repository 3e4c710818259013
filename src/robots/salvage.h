#pragma once

#include <set>

#include "robots/robot.h"
#include "world/system.h"

namespace scraplight::robots {

/// What a robot would get from a part that lies whole.
struct Offer {
  ObjectId object;
  const assets::Type* type = nullptr;
  std::optional<Build> build;          ///< With the part on. None if it can only be carried home.
  std::string replaces;                ///< What comes off for it, if anything.
  std::optional<Objection> objection;  ///< Why a weapon or a utility cannot go on.
};

/// What lies about: parts that are whole, junk, and pick-ups. A loose part is whole if it has a marker and its
/// `damage` is under 1.
class Salvage : public world::System {
 public:
  static constexpr size_t kMostJunk = 32;  ///< The oldest goes first.
  static constexpr float kReach = 2.2F;    ///< Metres from a robot's edge.

  using System::System;

  /// For the nearest whole part in reach. One that the robot can fit and does not have comes first.
  [[nodiscard]] std::optional<Offer> offer(const Robot& robot) const;

  /// Takes what is offered, and drops what that replaces.
  std::optional<Offer> take(Robot& robot);

  void enter(ObjectId id) override;
  void leave(ObjectId id) override;
  void advance() override;

 private:
  void mark(ObjectId loot);
  void draw_pickups(Robot& robot);

  std::set<uint32_t> loot_;
  std::set<std::pair<int64_t, uint32_t>> junk_;  ///< By age.
  world::BySlot<int64_t> started_;
  std::set<uint32_t> pickups_;
};

}  // namespace scraplight::robots
