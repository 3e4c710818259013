#include "world/systems/actors.h"

#include <cmath>

#include "world/physics/physics.h"
#include "world/storage.h"
#include "world/systems/solids.h"
#include "world/world.h"

namespace scraplight::world {
namespace {

constexpr float kSlowestHeading = 0.2F;  // Metres a second. A nudge from the crowd does not turn an actor.

AgentDesc build_of(const ActorDesc& actor) {
  return {.radius = actor.radius, .height = actor.height, .speed = actor.speed, .acceleration = actor.acceleration};
}

}  // namespace

Actors::Actors(World& world) : System(world), desc_(world.level_desc()) {}

Actors::Walker& Actors::walker(ObjectId id) {
  const Object& object = objects_[id];
  const auto found = walkers_.find(id.index);
  if (found != walkers_.end()) return found->second;
  if (object.as<ActorDesc>() == nullptr) throw Error("only an actor walks, and this is a {}", object.type->kind->name);
  throw Error("this actor cannot walk while it is {}", object.in_play ? "a member" : "disabled");
}

void Actors::command(ObjectId id, const Order& order) {
  Walker& own = walker(id);
  if (own.order == order) return;
  if (order.verb == Order::kGoTo) require_in_world(order.vector);
  own.order = order;
  own.reported = AgentStatus::kIdle;
  give_order(own);
}

void Actors::carry(ObjectId id, vec3 point, vec3 landing) {
  Walker& own = walker(id);
  own.carried = point;
  if (navigation_.position(own.agent) != landing) navigation_.teleport(own.agent, landing);
}

void Actors::give_order(const Walker& walker) {
  const auto& [verb, vector] = walker.order;
  if (verb == Order::kGoTo) {
    navigation_.go_to(walker.agent, vector);
  } else if (verb == Order::kSteer) {
    const vec3 level(vector.x, 0, vector.z);
    const float speed = glm::length(level);
    navigation_.steer(walker.agent, speed > walker.build.speed ? level * (walker.build.speed / speed) : level);
  } else {
    navigation_.stop(walker.agent);
  }
}

void Actors::enter(ObjectId id) {
  const std::optional<Motion> motion = motion_of(objects_, id);
  if (!motion) return;
  const Object& object = objects_[id];
  if (object.as<ActorDesc>() != nullptr && !object.owner) {
    // An agent has the mesh built around it, which would hold up a drag in the editor.
    if (!world_.only_shown()) add_walker(id, {}, vec3(0));
  } else if (motion == Motion::kStatic) {
    add_ground(id);
  } else if (object.as<SolidDesc>()->obstacle) {
    add_obstacle(id, *motion);
  }
}

void Actors::add_ground(ObjectId id) {
  const Object& object = objects_[id];
  const SolidDesc& desc = *object.as<SolidDesc>();
  if (object.model) {
    const std::shared_ptr<const Triangles>& triangles = object.model->ground(desc.shape);
    if (triangles) grounds_[id.index] = navigation_.add_ground(triangles, object.transform(object.placement));
  } else if (const std::optional<Shape> shape = shape_of(object, Motion::kStatic)) {
    auto& [form, triangles] = last_primitive_;
    const std::tuple wanted(desc.shape, desc.size, desc.scale);
    if (!triangles || form != wanted) last_primitive_ = {wanted, std::make_shared<const Triangles>(shape->triangles())};
    grounds_[id.index] =
        navigation_.add_ground(triangles, compose(object.placement.position, object.placement.rotation));
  }
}

void Actors::add_obstacle(ObjectId id, Motion motion) {
  const Object& object = objects_[id];
  if (const std::optional<Shape> shape = shape_of(object, motion)) {
    obstacles_[id.index] = navigation_.add_obstacle(shape->bounds(), object.placement);
  }
}

void Actors::add_walker(ObjectId id, Walker walker, vec3 velocity) {
  const Object& object = objects_[id];
  const ActorDesc& actor = *object.as<ActorDesc>();
  walker.build = build_of(actor);
  walker.build.position = object.placement.position;
  walker.build.velocity = velocity;
  walker.turn_speed = actor.turn_speed;
  walker.agent = navigation_.add_agent(walker.build);
  give_order(walkers_[id.index] = walker);
}

void Actors::leave(ObjectId id) {
  if (const GroundId ground = std::exchange(grounds_[id.index], {})) navigation_.remove(ground);
  if (const auto obstacle = obstacles_.extract(id.index)) navigation_.remove(obstacle.mapped());
  if (const auto gone = walkers_.extract(id.index)) navigation_.remove(gone.mapped().agent);
}

void Actors::changed(ObjectId id) {
  if (!walks(id) || objects_[id].owner) {
    System::changed(id);
    return;
  }
  Walker& own = walker(id);
  const ActorDesc& actor = *objects_[id].as<ActorDesc>();
  if (actor.radius != own.build.radius || actor.height != own.build.height ||
      actor.acceleration != own.build.acceleration) {
    const vec3 velocity = navigation_.velocity(own.agent);
    navigation_.remove(own.agent);
    add_walker(id, own, velocity);
    return;
  }
  own.turn_speed = actor.turn_speed;
  if (std::exchange(own.build.speed, actor.speed) == actor.speed) return;
  navigation_.set_speed(own.agent, actor.speed);
  if (own.order.verb == Order::kSteer) give_order(own);
}

void Actors::moved(ObjectId id, Travel travel) {
  const Placement& placement = objects_[id].placement;
  if (grounds_[id.index]) {
    changed(id);
  } else if (const auto obstacle = obstacles_.find(id.index); obstacle != obstacles_.end()) {
    navigation_.move(obstacle->second, placement);
  } else if (travel != Travel::kOwn && walks(id)) {
    const AgentId agent = walker(id).agent;
    if (navigation_.position(agent) != placement.position) navigation_.teleport(agent, placement.position);
  }
}

quat Actors::turned(const Walker& walker, quat rotation) const {
  const vec3 wanted = walker.facing.value_or(navigation_.velocity(walker.agent));
  if (std::hypot(wanted.x, wanted.z) <= (walker.facing ? 0 : kSlowestHeading)) return rotation;
  constexpr float kNoTurn = 1e-4F;
  const vec3 ahead = rotation * vec3(0, 0, -1);
  const float angle = std::atan2(glm::cross(ahead, wanted).y, ahead.x * wanted.x + ahead.z * wanted.z);
  if (std::abs(angle) < kNoTurn) return rotation;
  const float most = walker.turn_speed * kTickSeconds;
  return glm::normalize(glm::angleAxis(std::clamp(angle, -most, most), vec3(0, 1, 0)) * rotation);
}

void Actors::advance() {
  navigation_.step();
  for (auto& [index, own] : walkers_) {
    const ObjectId id = objects_.at(index);
    const vec3 wanted = std::exchange(own.carried, std::nullopt).value_or(navigation_.position(own.agent));
    const vec3 position = glm::clamp(wanted, -kFarthest, kFarthest);
    objects_.place(id, {position, turned(own, objects_[id].placement.rotation)}, Travel::kOwn);
    const AgentStatus status = navigation_.status(own.agent);
    const bool ended = status == AgentStatus::kArrived || status == AgentStatus::kBlocked;
    if (ended && std::exchange(own.reported, status) != status) {
      world_.post({status == AgentStatus::kArrived ? "arrive" : "blocked", id});
    }
  }
}

void Actors::settle() {
  const NavigationDesc& wanted = world_.level_desc();
  if (wanted == desc_) return;
  navigation_ = Navigation(wanted);
  desc_ = wanted;
  grounds_ = {};
  obstacles_.clear();
  walkers_.clear();
  for (const ObjectId id : objects_.all()) {
    if (objects_[id].in_play) enter(id);
  }
}

void Actors::save(ByteWriter& writer) {
  writer.write_count(walkers_.size());
  for (const auto& [index, own] : walkers_) {
    writer.write(index, navigation_.velocity(own.agent), own.order.verb, own.order.vector, own.reported,
                 own.facing.has_value(), own.facing.value_or(vec3(0)));
  }
}

void Actors::restore(ByteReader& reader) {
  navigation_.forget_history();
  for (const auto& [index, obstacle] : std::exchange(obstacles_, {})) enter(objects_.at(index));
  std::map<uint32_t, std::pair<Walker, vec3>> saved;
  for (size_t left = reader.read_count(); left > 0; --left) {
    auto& [own, velocity] = saved[reader.read<uint32_t>()];
    velocity = read_vector(reader);
    own.order = {reader.read<Order::Verb>(), read_vector(reader)};
    own.reported = reader.read<AgentStatus>();
    const bool faces = reader.read<bool>();
    if (const vec3 facing = read_vector(reader); faces) own.facing = facing;
  }
  for (const auto& [index, old] : std::exchange(walkers_, {})) {
    const auto& [own, velocity] = saved.try_emplace(index, Walker{}, vec3(0)).first->second;
    add_walker(objects_.at(index), own, velocity);
  }
}

}  // namespace scraplight::world
