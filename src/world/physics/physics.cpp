// Adding, removing, pushing and reading bodies.
#include "world/physics/physics.h"

#include <algorithm>
#include <cmath>

#include "core/error.h"
#include "world/physics/convert.h"
#include "world/physics/shape_data.h"
#include "world/physics/state.h"

namespace scraplight::world {
namespace {

constexpr float kSpinDamping = 0.1F;  // The share lost in a second, in the air too.

// Masses in kilograms and inertias are held within what the solver's floats can take.
constexpr float kLightest = 1e-3F;
constexpr float kHeaviest = 1e9F;
constexpr float kLeastInertia = 1e-6F;  // For each kilogram.

/// A rod spins so easily about its length that it would never settle, so no axis has less than this share of another's.
constexpr float kLeastInertiaShare = 0.05F;
/// Bullet cubes the inertia to find how a spinning body precesses. Past this, that would overflow.
constexpr float kMostPrecessingInertia = 1e11F;

void require_finite(vec3 velocity, vec3 spin) {
  if (!is_finite(velocity) || !is_finite(spin)) throw Error("a body's velocity and spin must be finite");
}

void check(const Shape& shape, const BodyDesc& desc) {
  require_finite(desc.placement);
  require_finite(desc.velocity, desc.spin);
  for (const float value : {desc.friction, desc.bounce, desc.rolling_resistance, desc.drag}) {
    if (!std::isfinite(value) || value < 0) {
      throw Error("a body's friction, bounce, rolling resistance and drag must be finite and not negative");
    }
  }
  if (desc.motion != Motion::kDynamic) return;
  if (!shape.solid()) throw Error("a dynamic body cannot be a mesh: give it a primitive or a hull");
  if (!std::isfinite(desc.mass) || desc.mass <= 0) throw Error("a dynamic body cannot have a mass of {}", desc.mass);
}

std::unique_ptr<btRigidBody> make_rigid_body(const Shape& shape, const BodyDesc& desc) {
  const float mass = desc.motion == Motion::kDynamic ? std::clamp(desc.mass, kLightest, kHeaviest) : 0;
  const vec3 inertia = shape.data().inertia;
  const float least_inertia = std::max(kLeastInertia, kLeastInertiaShare * max_component(inertia));
  btRigidBody::btRigidBodyConstructionInfo info(mass, nullptr, shape.data().bullet.get(),
                                                to_bullet(glm::max(inertia, least_inertia) * mass));
  info.m_startWorldTransform = transform_of(shape, desc.placement);
  info.m_friction = desc.friction;
  info.m_restitution = std::min(desc.bounce, 1.0F);
  info.m_angularDamping = kSpinDamping;
  auto rigid = std::make_unique<btRigidBody>(info);
  if (max_component(inertia) * mass > kMostPrecessingInertia) rigid->setFlags(0);
  rigid->setGravity({0, -kGravity, 0});
  if (desc.motion == Motion::kKinematic) rigid->setCollisionFlags(btCollisionObject::CF_KINEMATIC_OBJECT);
  return rigid;
}

void set_speeds(Body& body, dvec3 velocity, dvec3 spin) {
  body.rigid->setLinearVelocity(limited(velocity, kTopSpeed));
  body.rigid->setAngularVelocity(limited(spin, kTopSpin));
}

}  // namespace

btVector3 limited(dvec3 vector, float longest) {
  const double length = glm::length(vector);
  if (!std::isfinite(length)) return {0, 0, 0};
  return to_bullet(vec3(length > longest ? vector * (longest / length) : vector));
}

void require_finite(const Placement& placement) {
  if (!is_finite(placement.position) || !std::isnormal(glm::length(placement.rotation))) {
    throw Error("a body's position and rotation must be finite");
  }
}

btTransform transform_of(const Shape& shape, const Placement& placement) {
  return to_bullet(placement) * to_bullet(shape.frame());
}

Physics::Physics() : state_(std::make_unique<State>()) {}

Physics::~Physics() = default;

BodyId Physics::add(const Shape& shape, const BodyDesc& desc) {
  check(shape, desc);
  const Shape own_shape = desc.motion == Motion::kTrigger ? made_solid(shape) : shape;
  const BodyId id = state_->bodies.add({.shape = own_shape,
                                        .rigid = make_rigid_body(own_shape, desc),
                                        .motion = desc.motion,
                                        .owner = desc.owner,
                                        .previous = desc.placement,
                                        .current = desc.placement,
                                        .target = desc.placement,
                                        .drag = desc.drag,
                                        .rolling_resistance = desc.rolling_resistance,
                                        .resting_place = desc.placement});
  Body& body = state_->bodies[id];
  body.rigid->setUserIndex(static_cast<int>(id.index));
  body.rigid->setWorldArrayIndex(static_cast<int>(id.index));  // The solver tells kinematic bodies apart by it.
  if (desc.motion == Motion::kDynamic && !desc.asleep) set_velocity(id, desc.velocity, desc.spin);
  state_->refit(body);
  if (desc.motion != Motion::kDynamic && state_->tick > 0) state_->wake_around(body);
  if (desc.motion != Motion::kStatic) state_->unsensed.push_back(id);
  return id;
}

void Physics::remove(BodyId id) {
  Body& body = state_->bodies[id];
  state_->wake_around(body);
  state_->leave_pairs(body);
  if (body.awake) state_->awake[body.awake_slot] = kRemovedBody;
  state_->surplus.erase(id.index);
  state_->bodies.remove(id);
}

void Physics::move(BodyId id, const Placement& placement) {
  require_finite(placement);
  Body& body = state_->bodies[id];
  if (body.motion != Motion::kKinematic) throw Error("only a kinematic body can be moved: others can be teleported");
  body.target = placement;
  if (!std::exchange(body.steered, true)) state_->steered.push_back(id);
}

void Physics::teleport(BodyId id, const Placement& placement) {
  require_finite(placement);
  Body& body = state_->bodies[id];
  body.previous = body.target = placement;
  if (std::exchange(body.current, placement) == placement) return;
  state_->wake_around(body);
  // Contact points from the old place would otherwise be stretched to the new.
  if (body.motion != Motion::kTrigger) state_->leave_pairs(body);
  body.rigid->setCenterOfMassTransform(transform_of(body.shape, placement));
  state_->refit(body);
  state_->wake(body);
  state_->wake_around(body);
  state_->unsensed.push_back(id);
}

void Physics::push(BodyId id, vec3 impulse, std::optional<vec3> point) {
  if (!is_finite(impulse) || !is_finite(point.value_or(vec3(0))))
    throw Error("an impulse and its point must be finite");
  Body& body = state_->bodies[id];
  if (body.motion != Motion::kDynamic) return;
  btRigidBody& rigid = *body.rigid;
  const btVector3 bearable = limited(impulse, 2 * kTopSpeed * rigid.getMass());
  const vec3 center = from_bullet(rigid.getCenterOfMassPosition());
  rigid.applyImpulse(bearable, limited(point.value_or(center) - center, kFarthest));
  set_velocity(id, velocity(id), spin(id));
}

void Physics::set_velocity(BodyId id, vec3 velocity, vec3 spin) {
  require_finite(velocity, spin);
  Body& body = state_->bodies[id];
  if (body.motion != Motion::kDynamic) return;
  set_speeds(body, velocity, spin);
  state_->wake(body);
}

std::span<const Moved> Physics::moved() const { return state_->moved; }

std::span<const Contact> Physics::contacts() const { return state_->contacts; }

std::span<const Overlap> Physics::overlaps() const { return state_->overlaps; }

Placement Physics::placement(BodyId id) const { return state_->bodies[id].current; }

vec3 Physics::velocity(BodyId id) const { return from_bullet(state_->bodies[id].rigid->getLinearVelocity()); }

vec3 Physics::spin(BodyId id) const { return from_bullet(state_->bodies[id].rigid->getAngularVelocity()); }

Motion Physics::motion(BodyId id) const { return state_->bodies[id].motion; }

bool Physics::asleep(BodyId id) const { return !state_->bodies[id].awake; }

size_t Physics::pair_count() const { return state_->pairs.size(); }

}  // namespace scraplight::world
