#pragma once

#include <map>
#include <set>

#include "robots/damage.h"
#include "robots/targets.h"
#include "world/system.h"

namespace scraplight::robots {

/// The health of fixtures and explosives, and the circuits. Every circuit starts live.
class Fixtures : public world::System {
 public:
  using System::System;

  [[nodiscard]] bool is_live(const std::string& circuit) const { return !cut_.contains(circuit); }
  void set_live(const std::string& circuit, bool live);

  /// Of a fixture or an explosive: what it has, and what it has when it is whole. None for anything else.
  [[nodiscard]] std::optional<vec2> health(ObjectId id) const;

  /// Whether it is a fixture that is whole, has power and has not been put out.
  [[nodiscard]] bool working(ObjectId id) const;

  /// These leave anything else alone. A broken fixture works again once it is wholly mended.
  void strike(ObjectId id, const Hit& hit);
  void repair(ObjectId id, float health);

  void add_targets(const std::string* team, std::vector<Target>& targets) const;

  void spawned(ObjectId id) override { enter(id); }
  void removing(ObjectId id) override;
  void enter(ObjectId id) override;
  void advance() override;
  void settle() override { advance(); }
  void save(ByteWriter& writer) override;
  void restore(ByteReader& reader) override;

 private:
  struct Condition {
    float wear = 0;  ///< Damage taken.
    bool broken = false;
    float blackout_left = 0;
    float fuse_left = 0;
    Cause cause;  ///< Of an explosive's last hit.
  };

  void transfer(class Archive& archive);
  bool update(ObjectId id, Condition& condition);

  std::map<uint32_t, Condition> conditions_;
  std::set<uint32_t> busy_;  ///< Those that advance() must look at.
  std::set<std::string> cut_;
};

}  // namespace scraplight::robots
