#include "world/model_collider.h"

#include <algorithm>
#include <cmath>
#include <unordered_map>

#include "world/physics/model_shape.h"

namespace scraplight::world {
namespace {

bool same_scale(vec3 first, vec3 second) {
  constexpr float kTolerance = 1e-3F;
  return max_component(glm::abs(first / second - 1.0F)) < kTolerance;
}

/// Nothing for a part that is stretched or shrunk past what a shape can be.
template <class Make>
std::optional<Shape> if_possible(const Make& make) {
  try {
    return make();
  } catch (const Error&) {
    return std::nullopt;
  }
}

/// Whether something stays in sight under a transform, and within what floats can hold.
bool is_tangible(const Shape& shape, const mat4& transform) {
  const Box box = shape.bounds().transformed(transform);
  return mat3(transform) != mat3(0) && std::isfinite(glm::length(box.min) + glm::length(box.max));
}

}  // namespace

ModelCollider::ModelCollider(Physics& physics, const assets::Model& model, const mat4& placement, uint32_t owner,
                             float seconds)
    : physics_(physics), pose_(model), placement_(placement), owner_(owner) {
  for (const assets::Collider& collider : model.colliders) {
    model.nodes[collider.node].for_each_copy(mat4(1), [&](const mat4& instance) {
      // It is fitted at the size that it was drawn in, which decides the axis of a round shape.
      const vec3 scale = split_transform(pose_.transform(collider.node) * instance).value_or(SplitTransform{}).scale;
      const std::optional<Shape> shape = if_possible([&] { return shape_of(model, collider, scale); });
      if (shape) add(*shape, collider.node, instance * compose(vec3(0), kNoRotation, 1.0F / scale));
    });
  }
  std::unordered_map<const assets::Mesh*, std::optional<Shape>> shapes;
  for (uint32_t node = 0; node < model.nodes.size() && model.colliders.empty(); ++node) {
    for (const uint32_t part : model.nodes[node].parts) {
      const assets::Mesh& mesh = *model.parts[part].mesh;
      if (mesh.indices.empty()) continue;
      std::optional<Shape>& known = shapes[&mesh];
      const Shape& shape = known ? *known : known.emplace(Shape::mesh(mesh.positions, mesh.indices));
      model.nodes[node].for_each_copy(mat4(1), [&](const mat4& instance) { add(shape, node, instance); });
    }
  }
  jump_to(seconds);
}

ModelCollider::~ModelCollider() {
  for (const Mover& mover : movers_) {
    if (mover.body) physics_.remove(mover.body);
  }
  for (const BodyId body : statics_) physics_.remove(body);
}

void ModelCollider::add(const Shape& shape, uint32_t node, const mat4& within_node) {
  const mat4 transform = placement_ * pose_.transform(node) * within_node;
  if (std::ranges::binary_search(pose_.moving_nodes(), node)) {
    movers_.push_back({.shape = shape, .node = node, .within_node = within_node});
  } else if (is_tangible(shape, transform)) {
    const std::optional<Shape> placed = if_possible([&] { return shape.transformed(transform); });
    if (placed) statics_.push_back(physics_.add(*placed, {.owner = owner_}));
  }
}

void ModelCollider::follow(float seconds, void (Physics::*go)(BodyId, const Placement&)) {
  pose_.seek(seconds);
  for (Mover& mover : movers_) {
    const std::optional<SplitTransform> parts =
        split_transform(placement_ * pose_.transform(mover.node) * mover.within_node);
    if (mover.body && parts && same_scale(mover.scale, parts->scale)) {
      (physics_.*go)(mover.body, parts->placement);
      continue;
    }
    // A shape never changes, so a part that grows or shrinks gets a new body.
    if (mover.body) physics_.remove(std::exchange(mover.body, {}));
    if (!parts) continue;
    mover.scale = parts->scale;
    const std::optional<Shape> shape = if_possible([&] { return mover.shape.scaled(mover.scale); });
    if (!shape) continue;
    mover.body = physics_.add(*shape, {.motion = Motion::kKinematic, .placement = parts->placement, .owner = owner_});
  }
}

}  // namespace scraplight::world
