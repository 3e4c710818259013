#pragma once

#include <optional>
#include <set>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "core/bytes.h"
#include "world/objects/census.h"
#include "world/objects/object.h"
#include "world/objects/slots.h"

namespace scraplight::world {

class Game;

inline constexpr size_t kMaxObjects = 500'000;
inline constexpr int kMaxOwners = 32;  ///< Above any one object.

/// The objects of one world, behind generational handles. One that has no owner is, with all its members, a game
/// object. A call that throws an Error, as for a stale handle or a bad value, leaves things as they were.
class Objects {
 public:
  /// Both must outlive it.
  Objects(Game& game, const int64_t& tick) : game_(game), tick_(tick) {}

  /// It must outlive the last change to the objects.
  void observe(Observer& observer) { observers_.push_back(&observer); }

  /// The reference lasts until an object is added.
  const Object& operator[](ObjectId id) const;
  [[nodiscard]] bool exists(ObjectId id) const { return pool_.contains(id); }
  [[nodiscard]] size_t count() const { return pool_.size(); }

  /// The object whose handle has this index, if there is one.
  [[nodiscard]] ObjectId at(uint32_t index) const { return pool_.find(index); }

  /// In the order of their indices.
  [[nodiscard]] std::vector<ObjectId> all() const { return pool_.ids(); }

  /// The first game object of this name, or the first member of this name at any depth. They may name nothing.
  [[nodiscard]] ObjectId find(std::string_view name) const;
  [[nodiscard]] ObjectId find_member(ObjectId owner, std::string_view name) const;

  /// The game object that it is part of.
  [[nodiscard]] ObjectId root_of(ObjectId id) const;

  /// Appends it and its members at any depth, owners first.
  void gather(ObjectId id, std::vector<ObjectId>& into) const;

  /// What a member's `local` is relative to.
  [[nodiscard]] Placement base_of(const Object& member) const;

  /// Where it is when the picture is this far from the last tick but one to the last.
  [[nodiscard]] Placement blended(const Object& object, float blend) const;

  /// Makes it, with its members, those of its type, and the lights of its model and its emitters.
  ObjectId spawn(const assets::Placed& placed, ObjectId owner = {}) { return spawn(placed, owner, 0); }
  void spawn_level(const assets::Level& level);

  /// As one that XML places, whose origin is not 0. A failure is a Refusal that names the line.
  ObjectId spawn_declared(const assets::Placed& placed, ObjectId owner, uint64_t origin);

  /// With its members. It does nothing to a stale handle.
  void remove(ObjectId id);

  /// The placement is in the world.
  void place(ObjectId id, const Placement& placement, Travel travel = Travel::kGlide);

  /// Makes it a member of another, or with no owner frees it. It stays where it is.
  void attach(ObjectId id, ObjectId owner);

  [[nodiscard]] assets::FieldValue get(ObjectId id, std::string_view field) const;
  void set(ObjectId id, std::string_view field, const assets::FieldValue& value);

  /// Shows its model's animations at this time, which wraps round, and takes along what is mounted on them.
  void seek(ObjectId id, float seconds, Travel travel);

  /// Has it die after this long, unless it would sooner.
  void shorten_life(ObjectId id, float seconds);

  /// Those whose time has come.
  [[nodiscard]] std::vector<ObjectId> due_to_die() const;

  void save(ByteWriter& writer) const;

  /// When there are no objects yet. They take their fields from the XML as it is now, and keep those set in play.
  void load(ByteReader& reader, const assets::Level& level);

  /// After load(), once the systems are restored: removes the objects whose XML has gone, spawns what is new, and moves
  /// what the XML now places elsewhere. One that play has moved stays where it is, unless this is `live_edit`.
  void catch_up(bool live_edit);

 private:
  /// A list in the XML that differs from its roster. With no owner, it is the level's.
  struct Revision {
    ObjectId owner;
    Roster Object::* roster = nullptr;
    std::vector<assets::Placed> list;
  };
  using Declarations = std::unordered_map<uint64_t, const assets::Placed*>;  ///< By origin. Null if it has gone.

  static Roster roster_of(std::span<const assets::Placed> list);
  ObjectId spawn(const assets::Placed& placed, ObjectId owner, uint64_t origin);
  Roster spawn_members(ObjectId owner, std::span<const assets::Placed> members);
  [[nodiscard]] bool goes_free(ObjectId owner, const ObjectDesc& member) const;
  Roster& roster_in(const Revision& revision);
  void revise(const Revision& revision);
  void compare(ObjectId owner, Roster Object::* roster, std::span<const assets::Placed> list, Declarations& into);
  [[nodiscard]] std::vector<assets::Placed> built_in_members(const Object& object) const;

  void resettle(ObjectId id, std::vector<assets::Setting> settings, std::string_view field);
  void change_owner(ObjectId id, ObjectId owner, std::span<const ObjectId> tree);
  void derive(Object& object) const;
  void set_life(ObjectId id, int64_t dies);
  void renew_life(ObjectId id);
  void link(ObjectId id);
  void unlink(ObjectId id);
  void update_play(ObjectId id);
  [[nodiscard]] int depth_of(ObjectId id) const;
  void move(ObjectId id, const Placement& placement, Travel travel);
  void load_tree(ObjectId id, const Declarations& declarations, bool gone, int depth);

  template <class... Arguments>
  void tell(void (Observer::*news)(Arguments...), Arguments... arguments) {
    for (Observer* observer : observers_) (observer->*news)(arguments...);
  }

  Game& game_;
  const int64_t& tick_;
  Pool<Object> pool_;
  Census census_;
  int spawns_under_way_ = 0;                             ///< Each for a member of the one before.
  std::pair<const assets::Type*, uint64_t> first_root_;  ///< The type and the origin at the top of those.
  std::vector<Observer*> observers_;
  std::set<std::pair<std::string, uint32_t>> names_;  ///< Of game objects, with their indices.
  std::set<std::pair<int64_t, uint32_t>> deaths_;
  Roster level_roster_;
  std::vector<Revision> revisions_;  ///< From load() to catch_up(), as are these:
  std::vector<std::pair<ObjectId, Placement>> new_homes_;
};

/// Throws an Error unless the point is within the reach of the physics.
void require_in_world(vec3 point);

/// The `local` for which `owner * local` is `placement`.
Placement relative_to(const Placement& owner, const Placement& placement);

/// A Setting for a field of a kind. Throws an Error that gives the nearest name.
inline assets::Setting setting(const assets::Table& kind, std::string_view field, assets::FieldValue value) {
  return {&kind[field], std::move(value)};
}

inline assets::FieldValue field_value(vec3 value) { return std::vector<float>{value.x, value.y, value.z}; }

/// The settings that give an object of the kind "light" all but the place of this one.
std::vector<assets::Setting> light_settings(const Light& light);

}  // namespace scraplight::world
