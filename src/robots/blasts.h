#pragma once

#include <map>

#include "robots/robot.h"
#include "world/system.h"

namespace scraplight::robots {

/// Sets off the objects of the kind "blast". They harm all teams alike.
class Blasts : public world::System {
 public:
  using System::System;

  /// It does nothing to an object that is no blast.
  void blame(ObjectId id, const Cause& cause);

  void enter(ObjectId id) override;
  void leave(ObjectId id) override { causes_.erase(id.index); }
  void changed(ObjectId /*id*/) override {}
  void advance() override;
  void save(ByteWriter& writer) override;
  void restore(ByteReader& reader) override;

 private:
  std::map<uint32_t, Cause> causes_;
};

}  // namespace scraplight::robots
