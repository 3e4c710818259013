#pragma once

#include <algorithm>
#include <limits>
#include <memory>
#include <string>
#include <vector>

#include "assets/catalog.h"
#include "core/pool.h"
#include "world/objects/kinds.h"
#include "world/objects/prepared_model.h"
#include "world/physics/body.h"
#include "world/tick_clock.h"

namespace scraplight::world {

using ObjectId = Handle<struct Object>;

inline constexpr int64_t kNever = std::numeric_limits<int64_t>::max();

/// The origins of a list of objects in the XML, as it was when they were last made to follow it.
using Roster = std::vector<uint64_t>;

/// Anything in a world: its type, the fields in which it differs from that, a place, and members that go where it goes.
/// What it is to the physics, the lights or the crowd is kept by those systems.
struct Object {
  /// Null unless its kind is, or derives from, this one.
  template <class Desc>
  [[nodiscard]] const Desc* as() const {
    return dynamic_cast<const Desc*>(desc.get());
  }

  [[nodiscard]] bool has_tag(std::string_view tag) const {
    return std::ranges::find(desc->tags, tag) != desc->tags.end();
  }

  /// From its model's space to the world, if it were there.
  [[nodiscard]] mat4 transform(const Placement& at) const { return compose(at.position, at.rotation, scale); }

  // These are saved.

  const assets::Type* type = nullptr;
  std::vector<assets::Setting> settings;
  uint32_t declared = 0;  ///< How many of the first settings are the XML's. The rest were made in play.
  std::string name;
  /// Tells which XML placed it, or is 0 if none did. One that went free from a group has its first root's. Where a load
  /// could take it for that root, since they are of one type, it has the complement.
  uint64_t origin = 0;
  Placement home;   ///< Where that placed it.
  Roster built_in;  ///< Of the members that its type, its model and its emitters give it.
  Roster added;     ///< Of those that the XML which placed it gives it.
  ObjectId owner;
  std::vector<ObjectId> members;
  Placement placement;    ///< In the world.
  Placement local;        ///< Relative to its owner, or to its mount. Unused without an owner.
  int64_t started = 0;    ///< The tick in which it last came into play.
  int64_t dies = kNever;  ///< The tick in which it is removed.
  float played = 0;       ///< Seconds into its model's animations.

  // These follow from the rest.

  std::shared_ptr<const ObjectDesc> desc;
  std::shared_ptr<PreparedModel> model;  ///< Null if it has none.
  std::shared_ptr<assets::Pose> pose;    ///< Null unless its model is animated.
  std::shared_ptr<const Image> cookie;   ///< Null unless it is a light with one.
  vec3 scale{1};
  int mount = -1;        ///< A node of its owner's model.
  bool in_play = false;  ///< It is enabled, and so are its owners.
  Placement previous;    ///< Before the tick `moved_in`.
  int64_t moved_in = -1;
};

/// How an object got to a new place.
enum class Travel : uint8_t {
  kGlide,  ///< In the course of a tick, pushing what was in its way.
  kJump,   ///< At once.
  kOwn,    ///< A glide that its own body or agent made, which therefore is there already.
};

/// Is told what happens to objects. It may not add or remove any while it is being told.
class Observer {
 public:
  Observer() = default;
  Observer(const Observer&) = delete;
  Observer& operator=(const Observer&) = delete;
  virtual ~Observer() = default;

  /// It is new, and not merely loaded. Its members do not exist yet.
  virtual void spawned(ObjectId /*id*/) {}
  virtual void removing(ObjectId /*id*/) {}

  /// It has come into play: it was spawned, loaded or enabled.
  virtual void enter(ObjectId /*id*/) {}

  /// It is being removed or disabled. This also comes after an enter() that threw, or that was never called.
  virtual void leave(ObjectId /*id*/) {}

  /// Its fields or its owners have changed while it was in play.
  virtual void changed(ObjectId id) {
    leave(id);
    enter(id);
  }

  /// Only how its model looks has changed: one of the fields that is_styling() names.
  virtual void restyled(ObjectId /*id*/) {}

  /// Only while it is in play.
  virtual void moved(ObjectId /*id*/, Travel /*travel*/) {}

  /// Its model's animations have gone to another time. Only while it is in play.
  virtual void posed(ObjectId /*id*/, Travel /*travel*/) {}
};

}  // namespace scraplight::world
