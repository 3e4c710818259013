// Objects in a save. Types and fields go by name, so a save outlives changes to the game that keep those names.
#include <unordered_map>

#include "world/game.h"
#include "world/objects/objects.h"
#include "world/storage.h"

namespace scraplight::world {
namespace {

template <class Number>
void write_numbers(ByteWriter& writer, const std::vector<Number>& numbers) {
  writer.write_count(numbers.size());
  for (const Number number : numbers) writer.write(number);
}

template <class Number>
std::vector<Number> read_numbers(ByteReader& reader) {
  std::vector<Number> numbers(reader.read_count());
  for (Number& number : numbers) reader.read_into(number);
  return numbers;
}

const assets::Type& read_type(ByteReader& reader, const assets::Catalog& catalog) {
  const std::string kind = reader.read_text();
  const std::string id = reader.read_text();
  const assets::Type& type = id.empty() ? catalog.plain(kind) : catalog[id];
  if (type.kind->name != kind) throw Error("the type \"{}\" was a {}, and is now a {}", id, kind, type.kind->name);
  return type;
}

}  // namespace

void Objects::save(ByteWriter& writer) const {
  const Pool<Object>::Layout layout = pool_.layout();
  write_numbers(writer, layout.generations);
  write_numbers(writer, layout.free);
  write_numbers(writer, level_roster_);

  // A type is named where it first occurs, and after that goes by its number.
  std::unordered_map<const assets::Type*, uint32_t> types;
  for (const ObjectId id : all()) {
    const Object& object = pool_[id];
    const auto [type, is_new] = types.try_emplace(object.type, static_cast<uint32_t>(types.size()));
    writer.write(type->second);
    if (is_new) {
      writer.write_text(object.type->kind->name);
      writer.write_text(object.type->id);
    }
    writer.write_count(object.settings.size());
    for (const assets::Setting& setting : object.settings) {
      writer.write_text(setting.field->name);
      assets::write_value(writer, setting.value);
    }
    writer.write_text(object.name);
    writer.write(object.origin, object.started, object.dies, object.played, object.declared);
    if (object.origin != 0) write_placement(writer, object.home);
    write_numbers(writer, object.built_in);
    write_numbers(writer, object.added);
    write_placement(writer, object.placement);
    write_id(writer, object.owner);
    if (object.owner) write_placement(writer, object.local);
    writer.write_count(object.members.size());
    for (const ObjectId member : object.members) write_id(writer, member);
  }
}

void Objects::load(ByteReader& reader, const assets::Level& level) {
  Pool<Object>::Layout layout{read_numbers<uint32_t>(reader), read_numbers<uint32_t>(reader)};
  level_roster_ = read_numbers<uint64_t>(reader);
  require_sound(layout.generations.size() <= kMaxObjects);
  pool_ = Pool<Object>(std::move(layout));

  std::vector<const assets::Type*> types;
  for (const ObjectId id : all()) {
    Object& object = pool_[id];
    const auto type = reader.read<uint32_t>();
    if (type == types.size()) types.push_back(&read_type(reader, game_.catalog()));
    require_sound(type < types.size());
    object.type = types[type];
    for (size_t left = reader.read_count(); left > 0; --left) {
      const std::string field = reader.read_text();
      object.settings.push_back(setting(*object.type->kind, field, assets::read_value(reader)));
    }
    object.name = reader.read_text();
    reader.read_into(object.origin, object.started, object.dies, object.played, object.declared);
    if (object.origin != 0) object.home = read_placement(reader);
    object.built_in = read_numbers<uint64_t>(reader);
    object.added = read_numbers<uint64_t>(reader);
    require_sound(object.declared <= object.settings.size());
    require_sound(std::isfinite(object.played) && object.started >= 0 && object.started <= tick_);
    object.placement = read_placement(reader);
    object.owner = read_id(reader);
    if (object.owner) object.local = read_placement(reader);
    for (size_t left = reader.read_count(); left > 0; --left) object.members.push_back(read_id(reader));
  }

  Declarations declarations;
  compare({}, nullptr, level.objects, declarations);
  for (const ObjectId id : all()) {
    if (pool_[id].owner) continue;
    link(id);
    load_tree(id, declarations, false, 0);
  }
  for (const ObjectId id : all()) require_sound(pool_[id].desc != nullptr);
  for (const ObjectId id : all()) {
    if (pool_[id].in_play) tell(&Observer::enter, id);
  }
}

/// Derives what was not saved, and makes sure that owners and members agree. `declarations` are those of its owner.
void Objects::load_tree(ObjectId id, const Declarations& declarations, bool gone, int depth) {
  Object& object = pool_[id];
  require_sound(depth <= kMaxOwners && !object.desc);
  auto found = declarations.find(object.origin);
  const bool is_twin_of_root = found == declarations.end() && object.origin != 0;
  if (is_twin_of_root) found = declarations.find(~object.origin);
  const assets::Placed* placed = found != declarations.end() ? found->second : nullptr;
  gone = gone || (found != declarations.end() && placed == nullptr);
  // It went free from a group in what that places.
  if (placed != nullptr && (is_twin_of_root || placed->type != object.type)) placed = nullptr;
  if (gone) {
    // The systems' parts of the save still name it, so it stays until catch_up(), but needs no file.
    object.type = &game_.catalog().plain("group");
    object.settings.clear();
  } else if (placed != nullptr) {
    object.settings.erase(object.settings.begin(), object.settings.begin() + object.declared);
    object.settings.insert(object.settings.begin(), placed->settings.begin(), placed->settings.end());
    object.declared = static_cast<uint32_t>(placed->settings.size());
    if (const Placement home{placed->position, placed->rotation}; home != object.home)
      new_homes_.emplace_back(id, home);
  }
  derive(object);
  census_.admit(id.index, object);
  object.in_play = object.desc->enabled && (!object.owner || pool_[object.owner].in_play);
  set_life(id, object.dies);

  const std::vector<assets::Placed> built_in = built_in_members(object);
  Declarations of_members;
  compare(id, &Object::built_in, built_in, of_members);
  if (placed != nullptr) compare(id, &Object::added, placed->members, of_members);
  for (const ObjectId member : object.members) {
    require_sound(exists(member) && pool_[member].owner == id);
    load_tree(member, of_members, gone, depth + 1);
  }
}

}  // namespace scraplight::world
