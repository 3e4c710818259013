#pragma once

#include "world/event.h"
#include "world/objects/objects.h"

namespace scraplight::world {

class World;

/// One concern of a world, such as its physics. Each tick, all systems think, the events are delivered, all advance,
/// and the events are delivered again. Systems take their turns in the order in which they were added.
class System : public Observer {
 public:
  explicit System(World& world);

  /// Decides, before anything moves.
  virtual void think() {}
  virtual void advance() {}

  // A world that is only shown, as in the editor, has these in place of ticks.

  /// Gives new objects whatever they need to look as they will in play.
  virtual void settle() {}

  /// A tick of what moves only for show.
  virtual void idle() {}

  /// Its target, if it has one, exists.
  virtual void hear(const Event& /*event*/) {}

  /// Writes what the objects alone do not tell.
  virtual void save(ByteWriter& /*writer*/) {}

  /// Called after a load, and after a save with the bytes just written. From then on, what the system does must depend
  /// only on the objects and these bytes, so this is where it drops any history that it cannot save.
  virtual void restore(ByteReader& /*reader*/) {}

 protected:
  World& world_;
  Objects& objects_;
};

}  // namespace scraplight::world
