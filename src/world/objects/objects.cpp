// Looking objects up, moving them and changing them. They are made in spawning.cpp, and stored in storing.cpp.
#include "world/objects/objects.h"

#include <cmath>

#include "world/game.h"
#include "world/physics/physics.h"

namespace scraplight::world {
namespace {

/// Equal placements give that very one, so that what stands still does not tremble.
Placement mix(const Placement& from, const Placement& to, float blend) {
  if (from == to) return to;
  return {glm::mix(from.position, to.position, blend), glm::slerp(from.rotation, to.rotation, blend)};
}

int64_t tick_after(int64_t tick, float seconds) { return std::isinf(seconds) ? kNever : tick + ticks_in(seconds); }

}  // namespace

Placement relative_to(const Placement& owner, const Placement& placement) {
  const quat back = glm::conjugate(owner.rotation);
  return {back * (placement.position - owner.position), glm::normalize(back * placement.rotation)};
}

const Object& Objects::operator[](ObjectId id) const {
  if (!exists(id)) throw Error("this object has been removed");
  return pool_.at_index(id.index);
}

ObjectId Objects::find(std::string_view name) const {
  const auto found = names_.lower_bound({std::string(name), 0});
  return found != names_.end() && found->first == name ? at(found->second) : ObjectId{};
}

ObjectId Objects::find_member(ObjectId owner, std::string_view name) const {
  const std::vector<ObjectId>& members = (*this)[owner].members;
  for (const ObjectId member : members) {
    if (pool_[member].name == name) return member;
  }
  for (const ObjectId member : members) {
    if (const ObjectId found = find_member(member, name)) return found;
  }
  return {};
}

ObjectId Objects::root_of(ObjectId id) const {
  while (const ObjectId owner = (*this)[id].owner) id = owner;
  return id;
}

int Objects::depth_of(ObjectId id) const { return id ? 1 + depth_of(pool_[id].owner) : 0; }

void Objects::gather(ObjectId id, std::vector<ObjectId>& into) const {
  into.push_back(id);
  for (const ObjectId member : (*this)[id].members) gather(member, into);
}

Placement Objects::blended(const Object& object, float blend) const {
  return object.moved_in == tick_ ? mix(object.previous, object.placement, blend) : object.placement;
}

void Objects::remove(ObjectId id) {
  if (!exists(id)) return;
  while (!pool_[id].members.empty()) remove(pool_[id].members.back());
  if (pool_[id].in_play) tell(&Observer::leave, id);
  tell(&Observer::removing, id);
  set_life(id, kNever);
  unlink(id);
  census_.dismiss(id.index);
  pool_.remove(id);
}

/// Lists it among its owner's members, or under its name.
void Objects::link(ObjectId id) {
  const Object& object = pool_[id];
  if (object.owner) {
    pool_[object.owner].members.push_back(id);
  } else if (!object.name.empty()) {
    names_.emplace(object.name, id.index);
  }
}

void Objects::unlink(ObjectId id) {
  const Object& object = pool_[id];
  if (object.owner) {
    std::vector<ObjectId>& members = pool_[object.owner].members;
    members.erase(std::find(members.rbegin(), members.rend(), id).base() - 1);  // They mostly go from the back.
  } else {
    names_.erase({object.name, id.index});
  }
}

Placement Objects::base_of(const Object& member) const {
  const Object& owner = pool_[member.owner];
  if (member.mount < 0) return owner.placement;
  const assets::Pose& pose = owner.pose ? *owner.pose : owner.model->rest;
  const mat4 node = compose(vec3(0), kNoRotation, owner.scale) * pose.transform(member.mount);
  return owner.placement * Placement{glm::clamp(vec3(node[3]), -kFarthest, kFarthest), rotation_of(node)};
}

void Objects::place(ObjectId id, const Placement& placement, Travel travel) {
  const Object& object = (*this)[id];
  if (placement == object.placement) return;
  require_in_world(placement.position);
  if (!std::isnormal(glm::length(placement.rotation))) throw Error("a rotation must be finite");
  if (object.owner) pool_[id].local = relative_to(base_of(object), placement);
  move(id, placement, travel);
}

void Objects::move(ObjectId id, const Placement& placement, Travel travel) {
  Object& object = pool_[id];
  if (std::exchange(object.moved_in, tick_) != tick_) object.previous = object.placement;
  // An owner cannot carry its members out of the world.
  object.placement = {glm::clamp(placement.position, -kFarthest, kFarthest), placement.rotation};
  if (travel == Travel::kJump) object.previous = object.placement;
  if (object.in_play) tell(&Observer::moved, id, travel);
  for (const ObjectId member : object.members) {
    move(member, base_of(pool_[member]) * pool_[member].local, travel == Travel::kOwn ? Travel::kGlide : travel);
  }
}

void Objects::attach(ObjectId id, ObjectId owner) {
  if ((*this)[id].owner == owner) return;
  std::vector<ObjectId> tree;
  gather(id, tree);
  if (owner) {
    (void)(*this)[owner];
    if (std::ranges::find(tree, owner) != tree.end()) throw Error("an object cannot be a member of itself");
    for (const ObjectId each : tree) {
      if (depth_of(owner) + depth_of(each) - depth_of(id) > kMaxOwners) throw Error("objects are nested too deeply");
    }
  }
  if (!pool_[id].desc->mount.empty()) set(id, "mount", std::string());
  const ObjectId before = pool_[id].owner;
  try {
    change_owner(id, owner, tree);
  } catch (const Error&) {
    change_owner(id, before, tree);
    throw;
  }
}

void Objects::change_owner(ObjectId id, ObjectId owner, std::span<const ObjectId> tree) {
  unlink(id);
  Object& object = pool_[id];
  object.owner = owner;
  if (owner) object.local = relative_to(base_of(object), object.placement);
  link(id);
  update_play(id);
  for (const ObjectId each : tree) {
    if (pool_[each].in_play) tell(&Observer::changed, each);
  }
}

/// Brings it and its members into play, or out of it, as their `enabled` says.
void Objects::update_play(ObjectId id) {
  Object& object = pool_[id];
  const bool in_play = object.desc->enabled && (!object.owner || pool_[object.owner].in_play);
  if (std::exchange(object.in_play, in_play) == in_play) return;
  object.started = tick_;
  renew_life(id);
  tell(in_play ? &Observer::enter : &Observer::leave, id);
  for (const ObjectId member : object.members) update_play(member);
}

assets::FieldValue Objects::get(ObjectId id, std::string_view field) const {
  const Object& object = (*this)[id];
  return (*object.type->kind)[field].get(dynamic_cast<const void*>(object.desc.get()));
}

void Objects::set(ObjectId id, std::string_view field, const assets::FieldValue& value) {
  if (get(id, field) == value) return;
  const Object& object = pool_[id];
  const assets::Setting change = setting(*object.type->kind, field, value);
  std::vector<assets::Setting> before = object.settings;
  std::vector<assets::Setting> settings = before;
  const auto old =
      std::ranges::find(settings.begin() + object.declared, settings.end(), change.field, &assets::Setting::field);
  if (old != settings.end()) settings.erase(old);
  settings.push_back(change);
  const std::shared_ptr<const ObjectDesc> desc = object.desc;
  try {
    resettle(id, std::move(settings), field);
  } catch (const Error&) {
    // A system has refused it, as the physics does a shape that is too small. Left so, no save of it would load.
    if (pool_[id].desc != desc) resettle(id, std::move(before), field);
    throw;
  }
}

/// Gives it settings that differ in one field, and tells the systems.
void Objects::resettle(ObjectId id, std::vector<assets::Setting> settings, std::string_view field) {
  Object next = pool_[id];
  next.settings = std::move(settings);
  derive(next);
  census_.admit(id.index, next);
  const Object before = std::exchange(pool_[id], std::move(next));

  Object& object = pool_[id];
  if (object.desc->lifetime != before.desc->lifetime) renew_life(id);
  if (object.desc->enabled != before.desc->enabled) {
    update_play(id);
  } else if (object.in_play) {
    const bool only_looks = object.model && object.model == before.model && is_styling(field);
    tell(only_looks ? &Observer::restyled : &Observer::changed, id);
  }
  if (object.model != before.model) {
    // A member whose mount the new model lacks is placed on the object itself.
    for (const ObjectId member : object.members) pool_[member].mount = -1;
    revise(
        {id, &Object::built_in, object.type->members});  // The new model's lights may have the names of the old one's.
    revise({id, &Object::built_in, built_in_members(pool_[id])});
    for (const ObjectId member : pool_[id].members) derive(pool_[member]);
  }
  const Object& after = pool_[id];
  if (after.mount != before.mount) {
    move(id, base_of(after) * after.local, Travel::kJump);
  } else if (after.model != before.model || after.scale != before.scale) {
    move(id, after.placement, Travel::kJump);
  }
}

/// Works out what follows from its type, its settings and its owner.
void Objects::derive(Object& object) const {
  object.desc = game_.describe(*object.type, object.settings);
  const auto* solid = object.as<SolidDesc>();
  object.scale = solid != nullptr ? solid->scale : vec3(1);
  const std::shared_ptr<PreparedModel> model =
      solid != nullptr && !solid->model.empty() ? game_.content().model(solid->model) : nullptr;
  if (std::exchange(object.model, model) != model) {
    object.pose = model && model->animated() ? std::make_shared<assets::Pose>(model->rest) : nullptr;
    if (object.pose) object.pose->seek(object.played);
  }
  const auto* light = object.as<LightDesc>();
  object.cookie = light != nullptr && !light->cookie.empty() ? game_.content().library.image(light->cookie) : nullptr;
  object.mount = -1;
  if (const std::string& mount = object.desc->mount; !mount.empty() && object.owner) {
    const std::shared_ptr<PreparedModel>& carrier = pool_[object.owner].model;
    if (const std::optional<uint32_t> node = carrier ? carrier->find_node(mount) : std::nullopt) {
      object.mount = static_cast<int>(*node);
    }
  }
}

void Objects::seek(ObjectId id, float seconds, Travel travel) {
  if (!(*this)[id].pose) return;
  Object& object = pool_[id];
  const float duration = object.pose->duration();
  object.played = seconds - duration * std::floor(seconds / duration);
  if (!std::isfinite(object.played)) object.played = 0;  // The animations are next to no time long.
  object.pose->seek(object.played);
  if (object.played != seconds) travel = Travel::kJump;  // The end of a loop may be far from its start.
  if (object.in_play) tell(&Observer::posed, id, travel);
  for (const ObjectId member : object.members) {
    const Object& mounted = pool_[member];
    if (mounted.mount < 0) continue;
    if (const Placement place = base_of(mounted) * mounted.local; place != mounted.placement)
      move(member, place, travel);
  }
}

void Objects::set_life(ObjectId id, int64_t dies) {
  if (const int64_t before = std::exchange(pool_[id].dies, dies); before != kNever) deaths_.erase({before, id.index});
  if (dies != kNever) deaths_.emplace(dies, id.index);
}

/// A life runs while the object is in play. An effect with a name is kept when it ends, to be enabled again.
void Objects::renew_life(ObjectId id) {
  const Object& object = pool_[id];
  const float natural = object.name.empty() ? object.desc->natural_life() : kInfinity;
  const float life = object.desc->lifetime > 0 ? object.desc->lifetime : natural;
  set_life(id, object.in_play ? tick_after(tick_, life) : kNever);
}

void Objects::shorten_life(ObjectId id, float seconds) {
  set_life(id, std::min((*this)[id].dies, tick_after(tick_, seconds)));
}

std::vector<ObjectId> Objects::due_to_die() const {
  std::vector<ObjectId> due;
  for (const auto& [dies, index] : deaths_) {
    if (dies > tick_) break;
    due.push_back(at(index));
  }
  return due;
}

}  // namespace scraplight::world
