#include "world/physics/model_shape.h"

#include <algorithm>
#include <unordered_map>

#include "assets/pose.h"
#include "world/physics/convert.h"
#include "world/physics/decomposition.h"
#include "world/physics/fitting.h"

namespace scraplight::world {
namespace {

using assets::ColliderKind;

/// A model whose hull has less than this share of air is wrapped as if it were convex.
constexpr float kNearlyConvex = 0.15F;

/// Up to this many triangles, the copies of a mesh within a model are merged: one tree is quicker to search and scale.
constexpr size_t kMostRepeatedTriangles = 100'000;

struct PlacedMesh {
  const assets::Mesh* mesh = nullptr;
  mat4 transform{1};
};

/// Leaves out what is scaled to nothing, which is how animations hide things.
std::vector<PlacedMesh> meshes_at_rest(const assets::Model& model) {
  const assets::Pose pose(model);
  std::vector<PlacedMesh> placed;
  for (uint32_t index = 0; index < model.nodes.size(); ++index) {
    model.nodes[index].for_each_copy(pose.transform(index), [&](const mat4& transform) {
      for (const uint32_t part : model.nodes[index].parts) {
        const assets::Mesh& mesh = *model.parts[part].mesh;
        if (!mesh.indices.empty() && mat3(transform) != mat3(0)) placed.push_back({&mesh, transform});
      }
    });
  }
  return placed;
}

/// Without the positions that no triangle uses, which meshes that share a buffer have.
Triangles merged(std::span<const PlacedMesh> meshes) {
  Triangles all;
  for (const auto& [mesh, transform] : meshes) all.add(mesh->positions, mesh->indices, transform);
  constexpr uint32_t kUnused = ~0U;
  std::vector<uint32_t> renumbered(all.positions.size(), kUnused);
  std::vector<vec3> used;
  for (uint32_t& index : all.indices) {
    if (renumbered[index] == kUnused) {
      renumbered[index] = static_cast<uint32_t>(used.size());
      used.push_back(all.positions[index]);
    }
    index = renumbered[index];
  }
  if (!std::ranges::all_of(used, [](vec3 point) { return is_finite(point); }))
    throw Error("the model is too large to have a collision shape");
  return {std::move(used), std::move(all.indices)};
}

Shape mesh_shape(std::span<const PlacedMesh> meshes) {
  std::unordered_map<const assets::Mesh*, std::optional<Shape>> shapes;
  size_t repeated = 0;
  for (const PlacedMesh& placed : meshes) {
    if (!shapes.try_emplace(placed.mesh).second) repeated += placed.mesh->indices.size() / 3;
  }
  if (repeated <= kMostRepeatedTriangles) {
    const Triangles all = merged(meshes);
    return Shape::mesh(all.positions, all.indices);
  }
  std::vector<Shape> copies;
  for (const auto& [mesh, transform] : meshes) {
    std::optional<Shape>& shape = shapes[mesh];
    if (!shape) shape = Shape::mesh(mesh->positions, mesh->indices);
    copies.push_back(shape->transformed(transform));
  }
  return Shape::compound(copies);
}

Shape simplest_close_fit(const Triangles& triangles) {
  const Voxels voxels(triangles);
  if (hollowness(voxels) > kNearlyConvex) return decompose(voxels);
  const std::vector<vec3> outline = outermost(triangles.positions);
  if (const std::optional<Shape> primitive = fit_any_primitive(outline)) return *primitive;
  return Shape::hull(outline);
}

std::optional<Shape> drawn_shape(const assets::Model& model, bool dynamic) {
  const assets::Pose pose(model);
  std::vector<Shape> pieces;
  for (const assets::Collider& collider : model.colliders) {
    model.nodes[collider.node].for_each_copy(pose.transform(collider.node), [&](const mat4& transform) {
      const mat3 axes(transform);
      if (axes == mat3(0)) return;
      // A flattened node has no frame of its own, so it is fitted as it is and then flattened.
      const std::optional<SplitTransform> split = split_transform(transform);
      const vec3 scale = split ? split->scale : vec3(1);
      const Shape piece =
          shape_of(model, collider, scale).transformed(transform * compose({}, kNoRotation, 1.0F / scale));
      pieces.push_back(dynamic && !piece.solid() ? simplest_close_fit(piece.triangles()) : piece);
    });
  }
  return pieces.empty() ? std::nullopt : std::optional(Shape::compound(pieces));
}

std::optional<Shape> unscaled_shape(const assets::Model& model, Fit fit, bool dynamic) {
  if (fit == Fit::kNone) return std::nullopt;
  if (fit == Fit::kAuto && !model.colliders.empty()) return drawn_shape(model, dynamic);
  const std::vector<PlacedMesh> meshes = meshes_at_rest(model);
  if (meshes.empty()) return std::nullopt;
  if (!dynamic && (fit == Fit::kAuto || fit == Fit::kMesh)) return mesh_shape(meshes);

  const Triangles triangles = merged(meshes);
  switch (fit) {
    case Fit::kBox:
      return fit_primitive(ColliderKind::kBox, triangles.positions);
    case Fit::kSphere:
      return fit_primitive(ColliderKind::kSphere, triangles.positions);
    case Fit::kCapsule:
      return fit_primitive(ColliderKind::kCapsule, triangles.positions);
    case Fit::kCylinder:
      return fit_primitive(ColliderKind::kCylinder, triangles.positions);
    case Fit::kHull:
      return Shape::hull(outermost(triangles.positions));
    case Fit::kAuto:
      return simplest_close_fit(triangles);
    default:
      return decompose(Voxels(triangles));
  }
}

}  // namespace

std::optional<Shape> shape_of(const assets::Model& model, Fit fit, vec3 scale, bool dynamic) {
  const std::optional<Shape> shape = unscaled_shape(model, fit, dynamic);
  return shape ? std::optional(shape->scaled(scale)) : std::nullopt;
}

Shape shape_of(const assets::Model& model, const assets::Collider& collider, vec3 scale) {
  std::vector<PlacedMesh> meshes;
  meshes.reserve(collider.parts.size());
  for (const uint32_t part : collider.parts) {
    meshes.push_back({model.parts[part].mesh.get(), compose(vec3(0), kNoRotation, scale)});
  }
  const Triangles triangles = meshes.empty() ? Shape::box(glm::abs(scale)).triangles() : merged(meshes);
  if (collider.kind == ColliderKind::kMesh) return Shape::mesh(triangles.positions, triangles.indices);
  if (collider.kind == ColliderKind::kHull) return Shape::hull(triangles.positions);
  return fit_primitive(collider.kind, triangles.positions);
}

}  // namespace scraplight::world
