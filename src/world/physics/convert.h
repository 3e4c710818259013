// Between our maths and Bullet's. Only this folder's sources may include it.
#pragma once

#include <BulletCollision/CollisionShapes/btCollisionShape.h>
#include <LinearMath/btTransform.h>

#include "world/physics/body.h"

namespace scraplight::world {

inline btVector3 to_bullet(vec3 v) { return {v.x, v.y, v.z}; }
inline vec3 from_bullet(const btVector3& v) { return {v.x(), v.y(), v.z()}; }

inline btTransform to_bullet(const Placement& placement) {
  const quat& q = placement.rotation;
  return btTransform(btQuaternion(q.x, q.y, q.z, q.w), to_bullet(placement.position));
}

inline Placement from_bullet(const btTransform& transform) {
  const btQuaternion q = transform.getRotation();
  return {from_bullet(transform.getOrigin()), quat(q.w(), q.x(), q.y(), q.z())};
}

inline Box box_around(const btCollisionShape& shape, const btTransform& transform) {
  btVector3 min;
  btVector3 max;
  shape.getAabb(transform, min, max);
  return {from_bullet(min), from_bullet(max)};
}

}  // namespace scraplight::world
