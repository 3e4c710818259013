#include "editor/survey.h"

#include <algorithm>
#include <cmath>

#include "world/systems/bodies.h"
#include "world/systems/solids.h"

namespace scraplight::editor {
namespace {

constexpr float kLeastRay = 1000;  // Metres. Things may have been added beyond the first scenery.

float radius_of(const Box& box) { return glm::length(box.half_size()); }

/// Where the camera's axis meets the floor of the box, or else comes nearest to its centre.
vec3 point_of_interest(const Camera& camera, const Box& box) {
  const std::optional<vec3> on_floor = intersect({camera.position, camera.forward()}, box.min, kUp);
  if (on_floor && box.distance_to(*on_floor) <= radius_of(box) / 100) return *on_floor;
  const float depth = glm::dot(box.center() - camera.position, camera.forward());
  return camera.position + camera.forward() * std::max(depth, radius_of(box) / 4);
}

Box scenery_bounds(const world::Objects& objects) {
  Box bounds;
  for (const world::ObjectId id : objects.all()) {
    const world::Object& object = objects[id];
    if (object.in_play && world::motion_of(objects, id) == world::Motion::kStatic) bounds.add(solid_bounds(object));
  }
  return bounds.empty() ? Box::around(vec3(0), vec3(1)) : bounds;
}

}  // namespace

Box solid_bounds(const world::Object& object) {
  if (object.model) {
    const Box& bounds = object.model->bounds;
    return bounds.empty() ? bounds : bounds.transformed(object.transform(object.placement));
  }
  if (object.as<world::SolidDesc>() == nullptr) return {};
  const std::optional<world::Shape> shape = world::shape_of(object, world::Motion::kStatic);
  return shape ? shape->bounds().transformed(compose(object.placement.position, object.placement.rotation)) : Box();
}

Focus focus_of(const Camera& camera, const Box& scenery, float aspect) {
  const vec3 point = point_of_interest(camera, scenery);
  const float span = Viewport{camera, {aspect, 1}}.span_at(point);
  return {point, std::isnormal(span) ? span : 1};
}

Survey::Survey(std::function<world::World&()> world, const Camera& camera, float aspect)
    : world_(std::move(world)),
      bounds_(scenery_bounds(world_().objects())),
      focus_(focus_of(camera, bounds_, aspect)) {}

std::optional<Surface> Survey::cast(const Ray& ray, world::RayTargets targets) const {
  const float reach = glm::distance(ray.origin, bounds_.center()) + 2 * radius_of(bounds_);
  const auto hit = world().system<world::Bodies>().physics().cast_ray(ray, std::max(reach, kLeastRay), targets);
  if (!hit) return std::nullopt;
  return Surface{hit->point, hit->normal, world().objects().at(hit->owner)};
}

Surface Survey::pick(const Ray& ray, world::RayTargets targets) const {
  if (const std::optional<Surface> surface = cast(ray, targets)) return *surface;
  const std::optional<vec3> on_floor = intersect(ray, bounds_.min, kUp);
  if (on_floor && bounds_.distance_to(*on_floor) < span() / 2) return {*on_floor};
  return {ray.origin + ray.direction * std::max(glm::distance(ray.origin, focus()), span() / 4)};
}

vec3 Survey::stand_off(const Surface& surface, vec3 direction, float distance) const {
  constexpr float kHeadStart = 0.02F;  // Keeps the ray clear of the surface that it leaves.
  const std::optional<Surface> obstacle = cast({surface.point + surface.normal * (distance * kHeadStart), direction});
  if (obstacle) {
    const float room = glm::distance(obstacle->point, surface.point);
    if (room < distance) distance = room / 2;
  }
  return surface.point + direction * distance;
}

}  // namespace scraplight::editor
