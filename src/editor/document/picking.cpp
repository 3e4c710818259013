#include "editor/document/picking.h"

#include <algorithm>
#include <unordered_set>

namespace scraplight::editor {
namespace {

/// A ray in some model's space. Its direction is not rescaled, so distances along it are still the world's.
Ray ray_within(const mat4& transform, const Ray& ray) {
  const mat4 back = glm::inverse(transform);
  return {back * vec4(ray.origin, 1), back * vec4(ray.direction, 0)};
}

/// How far along the ray it enters the box, or infinity.
float entry_into(const Box& box, const Ray& ray) {
  float enter = 0;
  float leave = kInfinity;
  for (int axis = 0; axis < 3; ++axis) {
    const float low = box.min[axis] - ray.origin[axis];
    const float high = box.max[axis] - ray.origin[axis];
    if (ray.direction[axis] == 0) {
      if (low > 0 || high < 0) return kInfinity;
      continue;
    }
    enter = std::max(enter, std::min(low / ray.direction[axis], high / ray.direction[axis]));
    leave = std::min(leave, std::max(low / ray.direction[axis], high / ray.direction[axis]));
  }
  constexpr float kSlack = 1.0001F;  // A flat box is entered and left at once.
  return enter <= leave * kSlack ? enter : kInfinity;
}

struct SurfaceHit {
  float distance = kInfinity;
  vec3 normal{0};
};

/// By Möller and Trumbore's method. As in the picture, a face is there only from its front, unless it has two sides.
void hit_mesh(const assets::Mesh& mesh, bool double_sided, const mat4& transform, const Ray& world_ray,
              SurfaceHit& nearest) {
  constexpr float kEdge = 1e-5F;  // So that no ray slips between two triangles.
  const Ray ray = ray_within(transform, world_ray);
  for (size_t first = 0; first + 2 < mesh.indices.size(); first += 3) {
    const vec3 corner = mesh.positions[mesh.indices[first]];
    const vec3 along_u = mesh.positions[mesh.indices[first + 1]] - corner;
    const vec3 along_v = mesh.positions[mesh.indices[first + 2]] - corner;
    const vec3 across = glm::cross(ray.direction, along_v);
    const float facing = glm::dot(along_u, across);
    if (facing == 0 || (facing < 0 && !double_sided)) continue;
    const vec3 from_corner = ray.origin - corner;
    const float u = glm::dot(from_corner, across) / facing;
    if (u < -kEdge || u > 1 + kEdge) continue;
    const vec3 upright = glm::cross(from_corner, along_u);
    const float v = glm::dot(ray.direction, upright) / facing;
    const float distance = glm::dot(along_v, upright) / facing;
    if (v >= -kEdge && u + v <= 1 + kEdge && distance >= 0 && distance < nearest.distance) {
      nearest = {distance, glm::cross(mat3(transform) * along_u, mat3(transform) * along_v)};
    }
  }
}

void hit_model(const world::Object& object, const Ray& ray, SurfaceHit& nearest) {
  const assets::Model& model = *object.model->model;
  const assets::Pose& pose = object.pose ? *object.pose : object.model->rest;
  const mat4 placed = object.transform(object.placement);
  for (uint32_t index = 0; index < model.nodes.size(); ++index) {
    const assets::Node& node = model.nodes[index];
    for (const uint32_t number : node.parts) {
      const assets::Part& part = model.parts[number];
      const bool double_sided = model.materials[part.material].double_sided;
      node.for_each_copy(placed * pose.transform(index),
                         [&](const mat4& transform) { hit_mesh(*part.mesh, double_sided, transform, ray, nearest); });
    }
  }
}

/// The objects with a model whose bounds the ray meets, nearest first.
std::vector<std::pair<float, world::ObjectId>> models_along(world::World& world, const Ray& ray) {
  std::vector<world::ObjectId> near;
  for (const world::ObjectId id :
       world.culling().query([&](const Box& box) { return entry_into(box, ray) < kInfinity; })) {
    world.objects().gather(id, near);
  }
  std::vector<std::pair<float, world::ObjectId>> met;
  for (const world::ObjectId id : near) {
    const world::Object& object = world.objects()[id];
    if (!object.in_play || !object.model || object.model->bounds.empty()) continue;
    // An animation may take a model beyond its bounds at rest.
    const float entry =
        object.pose ? 0 : entry_into(object.model->bounds.transformed(object.transform(object.placement)), ray);
    if (entry < kInfinity) met.emplace_back(entry, id);
  }
  std::ranges::stable_sort(met, {}, [](const auto& pair) { return pair.first; });
  return met;
}

/// Turns points of the world into points of the picture.
class Projector {
 public:
  Projector(const Camera& camera, float aspect) : eye_(camera.position), clip_(camera.clip_from_relative(aspect)) {}

  /// Nothing for what is nearer than the near plane, or behind.
  std::optional<vec2> operator()(vec3 point) const {
    const vec4 clip = clip_ * vec4(point - eye_, 1);
    if (clip.w <= 0 || clip.z > clip.w) return std::nullopt;
    return (vec2(clip) / clip.w + 1.0F) / 2.0F;
  }

 private:
  vec3 eye_;
  mat4 clip_;
};

void gather_within(const Document& document, ElementId owner, const Projector& project, vec2 low, vec2 high,
                   std::vector<ElementId>& found) {
  for (const ElementId id : document.members(owner)) {
    const std::optional<vec2> middle = project(document.preview().bounds(id).center());
    if (middle && glm::clamp(*middle, low, high) == *middle) {
      found.push_back(id);
    } else {
      gather_within(document, id, project, low, high, found);
    }
  }
}

}  // namespace

std::optional<Pick> pick_surface(const Document& document, const Ray& ray, std::span<const ElementId> ignored) {
  const Preview& preview = document.preview();
  const std::unordered_set<ElementId> left_out(ignored.begin(), ignored.end());
  const auto is_ignored = [&](ElementId id) {
    while (id != ElementId::kNone && !left_out.contains(id)) id = document.owner(id);
    return id != ElementId::kNone;
  };
  SurfaceHit nearest;
  ElementId picked = ElementId::kNone;
  for (const auto& [entry, object] : models_along(preview.world(), ray)) {
    if (entry > nearest.distance) break;
    const ElementId id = preview.element_of(object);
    if (is_ignored(id)) continue;
    const float before = nearest.distance;
    hit_model(preview.world().objects()[object], ray, nearest);
    if (nearest.distance < before) picked = id;
  }
  if (picked == ElementId::kNone) return std::nullopt;
  const vec3 normal = assets::unit_or(nearest.normal, -ray.direction);
  return Pick{picked, ray.origin + ray.direction * nearest.distance,
              glm::dot(normal, ray.direction) > 0 ? -normal : normal};
}

std::optional<Pick> pick(const Document& document, const Camera& camera, float aspect, vec2 point) {
  const Preview& preview = document.preview();
  const Projector project(camera, aspect);
  std::optional<Pick> picked;
  float nearest = kHandleRadius;
  for (const ElementId id : preview.handles()) {
    const vec3 position = preview.world().objects()[preview.object_of(id)].placement.position;
    const std::optional<vec2> seen = project(position);
    const float apart = seen ? glm::length((*seen - point) * vec2(aspect, 1)) : kInfinity;
    if (apart >= nearest) continue;
    nearest = apart;
    picked = Pick{id, position};
  }
  return picked ? picked : pick_surface(document, camera.ray_through(point, aspect));
}

std::vector<ElementId> pick_within(const Document& document, const Camera& camera, float aspect, vec2 corner,
                                   vec2 opposite) {
  std::vector<ElementId> found;
  gather_within(document, ElementId::kLevel, Projector(camera, aspect), glm::min(corner, opposite),
                glm::max(corner, opposite), found);
  return found;
}

}  // namespace scraplight::editor
