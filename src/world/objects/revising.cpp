// How objects follow XML that has changed since they were made, in a live edit or between a save and its load.
#include <xxhash.h>

#include <unordered_set>

#include "world/game.h"
#include "world/objects/objects.h"

namespace scraplight::world {
namespace {

using assets::Placed;

/// What an object is known by: its type and its name, or if it has no name, all that the XML says of it.
void write_placed(ByteWriter& writer, const Placed& placed) {
  writer.write_text(placed.type->kind->name);
  writer.write_text(placed.type->id);
  writer.write_text(placed.name);
  if (!placed.name.empty()) return;
  writer.write(placed.position, placed.rotation);
  writer.write_count(placed.settings.size());
  for (const assets::Setting& setting : placed.settings) {
    writer.write_text(setting.field->name);
    assets::write_value(writer, setting.value);
  }
  writer.write_count(placed.members.size());
  for (const Placed& member : placed.members) write_placed(writer, member);
}

}  // namespace

/// No two origins are equal, and none depends on its place in the list. Saves hold them, so this must not change.
Roster Objects::roster_of(std::span<const Placed> list) {
  Roster origins;
  std::unordered_map<uint64_t, uint64_t> repeats;
  ByteWriter writer;
  for (const Placed& placed : list) {
    writer.bytes.clear();
    write_placed(writer, placed);
    const uint64_t hash = XXH3_64bits(writer.bytes.data(), writer.bytes.size());
    origins.push_back(hash + repeats[hash]++);
  }
  return origins;
}

Roster& Objects::roster_in(const Revision& revision) {
  return revision.owner ? pool_[revision.owner].*revision.roster : level_roster_;
}

/// Says what the list has for each origin in it and in the roster, and notes a revision if the two differ.
void Objects::compare(ObjectId owner, Roster Object::* roster, std::span<const Placed> list, Declarations& into) {
  const Roster& before = roster_in({owner, roster});
  const Roster now = roster_of(list);
  for (const uint64_t origin : before) into.emplace(origin, nullptr);
  for (size_t index = 0; index < list.size(); ++index) into[now[index]] = &list[index];
  if (now != before) revisions_.push_back({owner, roster, {list.begin(), list.end()}});
}

void Objects::revise(const Revision& revision) {
  const auto& [owner, roster, list] = revision;
  const Roster now = roster_of(list);
  const Roster before = std::exchange(roster_in(revision), now);
  std::unordered_set<uint64_t> gone(before.begin(), before.end());
  std::vector<size_t> fresh;
  for (size_t index = 0; index < list.size(); ++index) {
    if (gone.erase(now[index]) == 0) fresh.push_back(index);
  }
  for (const ObjectId id : owner ? pool_[owner].members : all()) {
    if (!exists(id) || pool_[id].owner != owner) continue;
    if (gone.contains(pool_[id].origin) || gone.contains(~pool_[id].origin)) remove(id);
  }
  for (const size_t index : fresh) {
    // A group has lost track of what went free, so another would stand beside the old one.
    if (!goes_free(owner, *game_.describe(*list[index].type))) spawn_declared(list[index], owner, now[index]);
  }
}

void Objects::catch_up(bool live_edit) {
  for (const Revision& revision : std::exchange(revisions_, {})) {
    if (!revision.owner || exists(revision.owner)) revise(revision);
  }
  for (const auto& [id, home] : std::exchange(new_homes_, {})) {
    if (!exists(id)) continue;
    Object& object = pool_[id];
    const Placement old_home = std::exchange(object.home, home);
    if (!live_edit && (object.owner ? object.local : object.placement) != old_home) continue;
    require_in_world(home.position);
    object.local = home;
    move(id, object.owner ? base_of(object) * home : home, Travel::kJump);
  }
  if (!live_edit) return;
  for (const ObjectId id : all()) {
    if (pool_[id].mount >= 0)
      move(id, base_of(pool_[id]) * pool_[id].local, Travel::kJump);  // Its node may have moved.
  }
}

}  // namespace scraplight::world
