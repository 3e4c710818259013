#include "world/systems/bodies.h"

#include <algorithm>
#include <iterator>
#include <tuple>

#include "world/storage.h"
#include "world/systems/solids.h"
#include "world/world.h"

namespace scraplight::world {

void Bodies::add(ObjectId id, const Momentum& momentum) {
  const std::optional<Motion> motion = motion_of(objects_, id);
  if (!motion) return;
  const Object& object = objects_[id];
  const SolidDesc& solid = *object.as<SolidDesc>();
  Part& part = parts_[id.index];
  if (object.pose && motion == Motion::kStatic && (solid.shape == Fit::kAuto || solid.shape == Fit::kMesh)) {
    part.model = object.model;
    part.collider = std::make_unique<ModelCollider>(*physics_, *object.model->model, object.transform(object.placement),
                                                    id.index, object.played);
    return;
  }
  const std::optional<Shape> shape = shape_of(object, *motion);
  if (!shape) return;
  BodyDesc desc{.motion = *motion, .placement = object.placement, .friction = solid.friction, .bounce = solid.bounce};
  desc.owner = id.index;
  if (object.as<ActorDesc>() != nullptr) desc.friction = 0;  // What it walks into slides off.
  if (motion == Motion::kDynamic) {
    const DynamicDesc& dynamic = *object.as<DynamicDesc>();
    desc.mass = dynamic.mass;
    desc.rolling_resistance = dynamic.rolling_resistance;
    desc.drag = dynamic.drag;
    desc.velocity = momentum.velocity;
    desc.spin = momentum.spin;
    desc.asleep = momentum.asleep;
  }
  part.body = physics_->add(*shape, desc);
}

void Bodies::leave(ObjectId id) {
  Part& part = parts_[id.index];
  if (part.body) physics_->remove(part.body);
  part = {};
}

bool Bodies::is_dynamic(ObjectId id) const { return body_of(id) && physics_->motion(body_of(id)) == Motion::kDynamic; }

Bodies::Momentum Bodies::momentum_of(ObjectId id) const {
  const BodyId body = body_of(id);
  return {physics_->velocity(body), physics_->spin(body), physics_->asleep(body)};
}

void Bodies::changed(ObjectId id) {
  Momentum momentum = is_dynamic(id) ? momentum_of(id) : Momentum{};
  momentum.asleep = false;
  leave(id);
  add(id, momentum);
}

void Bodies::moved(ObjectId id, Travel travel) {
  if (parts_[id.index].collider) changed(id);
  const BodyId body = body_of(id);
  if (!body) return;
  const Motion motion = physics_->motion(body);
  if (motion == Motion::kKinematic && travel != Travel::kJump) {
    physics_->move(body, objects_[id].placement);
  } else if (motion != Motion::kDynamic || travel != Travel::kOwn) {
    physics_->teleport(body, objects_[id].placement);
  }
}

void Bodies::posed(ObjectId id, Travel travel) {
  ModelCollider* collider = parts_[id.index].collider.get();
  if (collider == nullptr) return;
  if (travel == Travel::kJump) {
    collider->jump_to(objects_[id].played);
  } else {
    collider->play_to(objects_[id].played);
  }
}

void Bodies::advance() {
  physics_->step();
  for (const Moved& moved : physics_->moved()) {
    const ObjectId id = objects_.at(moved.owner);
    const vec3 position = glm::clamp(moved.placement.position, -kFarthest, kFarthest);
    objects_.place(id, {position, moved.placement.rotation}, Travel::kOwn);
    if (position.y < world_.level_desc().bottom) objects_.shorten_life(id, 0);
  }
  report_hits();
  report_crossings();
  if (physics_->pair_count() == kMostPairs) {
    throw Error("more than {} pairs of bodies are close to each other, and the rest do not collide", kMostPairs);
  }
}

void Bodies::report_hits() {
  for (const Contact& contact : physics_->contacts()) {
    const ObjectId first = objects_.at(contact.first);
    const ObjectId second = objects_.at(contact.second);
    const double speed = contact.speed;
    world_.post({"hit", first, {script::to_value(second), speed, contact.point, contact.normal}});
    world_.post({"hit", second, {script::to_value(first), speed, contact.point, -contact.normal}});
  }
}

bool Bodies::before(const Presence& first, const Presence& second) {
  const auto key = [](const Presence& presence) {
    return std::tuple(presence.trigger.index, presence.other.index, presence.trigger.generation,
                      presence.other.generation);
  };
  return key(first) < key(second);
}

void Bodies::report_crossings() {
  std::vector<Presence> now;
  for (const Overlap& overlap : physics_->overlaps()) {
    const Presence presence{objects_.at(overlap.trigger), objects_.at(overlap.other)};
    if (objects_.root_of(presence.trigger) != objects_.root_of(presence.other)) now.push_back(presence);
  }
  const auto report = [&](const char* name, const std::vector<Presence>& in, const std::vector<Presence>& not_in) {
    std::vector<Presence> crossed;
    std::ranges::set_difference(in, not_in, std::back_inserter(crossed), before);
    for (const auto& [trigger, other] : crossed) world_.post({name, trigger, {script::to_value(other)}});
  };
  report("leave", presences_, now);
  report("enter", now, presences_);
  presences_ = std::move(now);
}

std::vector<ObjectId> Bodies::inside(ObjectId trigger) const {
  std::vector<ObjectId> found;
  const auto trigger_index = [](const Presence& presence) { return presence.trigger.index; };
  for (const Presence& presence : std::ranges::equal_range(presences_, trigger.index, {}, trigger_index)) {
    if (presence.trigger == trigger && objects_.exists(presence.other)) found.push_back(presence.other);
  }
  return found;
}

void Bodies::save(ByteWriter& writer) {
  std::vector<ObjectId> loose = objects_.all();
  std::erase_if(loose, [&](ObjectId id) { return !is_dynamic(id); });
  writer.write_count(loose.size());
  for (const ObjectId id : loose) {
    const Momentum momentum = momentum_of(id);
    write_id(writer, id);
    writer.write(momentum.velocity, momentum.spin, momentum.asleep);
  }
  writer.write_count(presences_.size());
  for (const auto& [trigger, other] : presences_) {
    write_id(writer, trigger);
    write_id(writer, other);
  }
}

void Bodies::restore(ByteReader& reader) {
  BySlot<Momentum> momenta;
  for (size_t left = reader.read_count(); left > 0; --left) {
    const ObjectId id = read_id(reader);
    require_sound(objects_.exists(id));
    momenta[id.index] = {read_vector(reader), read_vector(reader), reader.read<bool>()};
  }
  presences_.resize(reader.read_count());
  for (Presence& presence : presences_) presence = {read_id(reader), read_id(reader)};
  require_sound(std::ranges::is_sorted(presences_, before));

  parts_ = {};
  physics_ = std::make_unique<Physics>();
  for (const ObjectId id : objects_.all()) {
    if (objects_[id].in_play) add(id, momenta[id.index]);
  }
}

}  // namespace scraplight::world
