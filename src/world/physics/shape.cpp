#include "world/physics/shape.h"

#include <btBulletCollisionCommon.h>

#include <algorithm>

#include "core/error.h"
#include "world/physics/convert.h"
#include "world/physics/polyhedron.h"
#include "world/physics/shape_data.h"

namespace scraplight::world {
namespace {

/// Metres by which Bullet rounds corners. Its default of 4 cm leaves hulls visibly afloat, and boxes blunt.
constexpr float kHullMargin = 0.005F;
constexpr float kBoxMargin = 0.01F;

/// Metres. The squares and cubes of sizes must still be floats.
constexpr float kLargestSolid = 1e9F;
constexpr float kSmallestSolid = 1e-9F;

/// Bullet's compact tree has this many bits for a triangle's number.
constexpr size_t kMaxCompactTriangles = size_t{1} << (31U - MAX_NUM_PARTS_IN_BITS);

/// Bullet only points at a mesh's arrays, so they are kept beside its shape.
struct MeshTree {
  explicit MeshTree(Triangles triangles)
      : surface(std::move(triangles)),
        arrays(static_cast<int>(surface.indices.size() / 3), reinterpret_cast<int*>(surface.indices.data()),
               3 * sizeof(int), static_cast<int>(surface.positions.size()), &surface.positions[0].x, sizeof(vec3)),
        shape(&arrays, surface.indices.size() / 3 < kMaxCompactTriangles) {}

  Triangles surface;
  btTriangleIndexVertexArray arrays;
  btBvhTriangleMeshShape shape;
};

void require_size(const char* kind, vec3 size) {
  if (!is_finite(size) || min_component(size) < kSmallestSolid || max_component(size) > kLargestSolid) {
    throw Error("the size of a {} must be positive and finite", kind);
  }
}

void require_points(const char* kind, std::span<const vec3> points) {
  if (points.empty()) throw Error("a {} has no points", kind);
  if (!std::ranges::all_of(points, [](vec3 point) { return is_finite(point); }))
    throw Error("a {} has a point that is not finite", kind);
}

std::shared_ptr<ShapeData> primitive(ShapeKind kind, std::shared_ptr<btCollisionShape> bullet, vec3 half_size,
                                     float volume) {
  btVector3 inertia;
  bullet->calculateLocalInertia(1, inertia);
  return std::make_shared<ShapeData>(ShapeData{.kind = kind,
                                               .bullet = std::move(bullet),
                                               .bounds = Box::around(vec3(0), half_size),
                                               .volume = volume,
                                               .inertia = from_bullet(inertia),
                                               .thickness = min_component(half_size)});
}

float ball_volume(float radius) { return 4 * kPi / 3 * radius * radius * radius; }

Placement inverse(const Placement& placement) {
  const quat back = glm::conjugate(placement.rotation);
  return {back * -placement.position, back};
}

}  // namespace

Shape Shape::sphere(float radius) {
  require_size("sphere", vec3(radius));
  return Shape(
      primitive(ShapeKind::kSphere, std::make_shared<btSphereShape>(radius), vec3(radius), ball_volume(radius)));
}

Shape Shape::box(vec3 half_size) {
  require_size("box", half_size);
  auto box = std::make_shared<btBoxShape>(to_bullet(half_size));
  box->setMargin(std::min(box->getMargin(), kBoxMargin));
  return Shape(primitive(ShapeKind::kBox, std::move(box), half_size, 8 * half_size.x * half_size.y * half_size.z));
}

Shape Shape::cylinder(float radius, float height) {
  const vec3 half_size(radius, height / 2, radius);
  require_size("cylinder", half_size);
  return Shape(primitive(ShapeKind::kCylinder, std::make_shared<btCylinderShape>(to_bullet(half_size)), half_size,
                         kPi * radius * radius * height));
}

Shape Shape::capsule(float radius, float height) {
  const vec3 half_size(radius, height / 2, radius);
  require_size("capsule", half_size);
  const float shaft = height - 2 * radius;
  if (shaft < 0) throw Error("a capsule of radius {} cannot be only {} tall", radius, height);
  return Shape(primitive(ShapeKind::kCapsule, std::make_shared<btCapsuleShape>(radius, shaft), half_size,
                         kPi * radius * radius * shaft + ball_volume(radius)));
}

Shape Shape::hull(std::span<const vec3> points) {
  require_points("hull", points);
  for (const vec3 point : points) require_size("hull", glm::abs(point) + 1.0F);
  Triangles surface = solid_hull(points);
  const Moments moments = Moments::of(surface);
  const auto [frame, inertia] = moments.principal();

  auto data = std::make_shared<ShapeData>(ShapeData{.kind = ShapeKind::kHull,
                                                    .volume = static_cast<float>(moments.volume),
                                                    .inertia = inertia,
                                                    .thickness = kInfinity});
  for (vec3& position : surface.positions) {
    position = glm::conjugate(frame.rotation) * (position - frame.position);
    data->bounds.add(position);
  }
  for (const Plane& plane : planes_of(surface)) data->thickness = std::min(data->thickness, plane.offset);
  data->thickness = std::clamp(data->thickness, 0.0F, min_component(data->bounds.half_size())) + kHullMargin;

  auto hull = std::make_shared<btConvexHullShape>(&surface.positions[0].x, static_cast<int>(surface.positions.size()),
                                                  sizeof(vec3));
  hull->setMargin(kHullMargin);
  hull->recalcLocalAabb();
  data->bullet = std::move(hull);
  data->surface = std::make_shared<Triangles>(std::move(surface));
  return Shape(std::move(data), frame);
}

Shape Shape::mesh(std::span<const vec3> positions, std::span<const uint32_t> indices) {
  require_points("collision mesh", positions);
  if (indices.empty() || indices.size() % 3 != 0 || std::ranges::max(indices) >= positions.size()) {
    throw Error("the {} indices of a collision mesh do not make triangles of its {} points", indices.size(),
                positions.size());
  }
  const auto tree =
      std::make_shared<MeshTree>(Triangles{{positions.begin(), positions.end()}, {indices.begin(), indices.end()}});
  return Shape(std::make_shared<ShapeData>(ShapeData{.kind = ShapeKind::kMesh,
                                                     .bullet = {tree, &tree->shape},
                                                     .bounds = box_around(tree->shape, btTransform::getIdentity()),
                                                     .surface = {tree, &tree->surface},
                                                     .unscaled = {tree, &tree->shape}}));
}

Shape Shape::compound(std::span<const Shape> pieces) {
  if (pieces.empty()) throw Error("a compound shape has no pieces");
  if (pieces.size() == 1) return pieces.front();

  auto data = std::make_shared<ShapeData>(ShapeData{.kind = ShapeKind::kCompound});
  for (const Shape& piece : pieces) {
    if (piece.data_->pieces.empty()) data->pieces.push_back(piece);
    for (const Shape& inner : piece.data_->pieces)
      data->pieces.push_back(Shape(inner.data_, piece.frame_ * inner.frame_));
  }

  Moments::Principal principal;
  if (std::ranges::all_of(data->pieces, &Shape::solid)) {
    Moments moments;
    for (const Shape& piece : data->pieces) moments.add(piece.volume(), piece.data_->inertia, piece.frame_);
    principal = moments.principal();
    data->volume = static_cast<float>(moments.volume);
    data->inertia = principal.inertia;
  }

  auto compound = std::make_shared<btCompoundShape>();
  for (Shape& piece : data->pieces) {
    piece.frame_ = inverse(principal.frame) * piece.frame_;
    compound->addChildShape(to_bullet(piece.frame_), piece.data_->bullet.get());
    data->bounds.add(piece.bounds());
  }
  data->bullet = std::move(compound);
  data->thickness = min_component(glm::min(-data->bounds.min, data->bounds.max));
  return Shape(std::move(data), principal.frame);
}

bool Shape::solid() const { return data_->volume > 0; }

float Shape::volume() const { return data_->volume; }

}  // namespace scraplight::world
