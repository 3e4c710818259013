#pragma once

#include <map>
#include <set>

#include "robots/assembly.h"
#include "world/system.h"
#include "world/world.h"

namespace scraplight::robots {

/// Keeps a Robot for each object of that kind, and runs the stages of their tick in order.
class Robots : public world::System {
 public:
  using System::System;

  /// Null unless the object is a robot. The pointer lasts until that is removed.
  [[nodiscard]] Robot* find(ObjectId id);

  /// Gives it its parts first if it is new. Throws an Error unless it is a robot.
  Robot& operator[](ObjectId id);

  /// Those that are in play and have their parts, wrecks included, in the order of their indices.
  [[nodiscard]] std::vector<Robot*> all();

  /// Throws an Error with the reason, and changes nothing, if the build is refused.
  void refit(ObjectId id, const Build& build);

  /// Follows the builds of those that are new, or whose fields have changed.
  void assemble_waiting();

  void spawned(ObjectId id) override;
  void removing(ObjectId id) override;
  void enter(ObjectId id) override;
  void leave(ObjectId id) override { rubble_.erase(id.index); }
  void hear(const world::Event& /*event*/) override { assemble_waiting(); }
  void think() override;
  void advance() override;
  void settle() override;
  void save(ByteWriter& writer) override;
  void restore(ByteReader& reader) override;

 private:
  void adopt(ObjectId id);
  void lose(ObjectId part_object);

  std::map<uint32_t, Robot> robots_;
  world::BySlot<ObjectId> wearers_;  ///< For each part, the game object that it was made in.
  std::map<uint32_t, std::optional<Blueprint>> waiting_;
  std::set<uint32_t> rubble_;  ///< Triggers.
};

/// Sends an event to an object's scripts, if it has any.
void notify(World& world, ObjectId id, std::string event, std::vector<script::Value> arguments = {});

inline vec3 position_of(const World& world, ObjectId id) { return world.objects()[id].placement.position; }

}  // namespace scraplight::robots
