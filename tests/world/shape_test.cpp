// Shapes, and wrapping models in them.
#include <gtest/gtest.h>

#include "support/dice.h"
#include "support/shapes.h"
#include "world/models.h"
#include "world/physics/model_shape.h"
#include "world/yard.h"

namespace scraplight::world {
namespace {

using assets::ColliderKind;
using test::model_of;

/// Throws if there is none.
Shape wrapped(const assets::Model& model, Fit fit = Fit::kAuto, bool dynamic = true) {
  const std::optional<Shape> shape = shape_of(model, fit, vec3(1), dynamic);
  if (!shape) throw Error("the model has no shape");
  return *shape;
}

/// Asks a Physics which points are in a shape.
struct Prober {
  explicit Prober(const Shape& shape) { physics.add(shape, {}); }
  [[nodiscard]] bool holds(vec3 point) const { return !physics.overlap(Shape::sphere(1e-3F), {point}).empty(); }

  Physics physics;
};

assets::Mesh mesh_of(const Shape& shape) {
  Triangles triangles = shape.triangles();
  return {.positions = std::move(triangles.positions), .indices = std::move(triangles.indices)};
}

double enclosed_volume(const Triangles& triangles) {
  double volume = 0;
  for (size_t first = 0; first < triangles.indices.size(); first += 3) {
    const auto corner = [&](size_t index) { return triangles.positions[triangles.indices[first + index]]; };
    volume += glm::dot(corner(0), glm::cross(corner(1), corner(2))) / 6;
  }
  return volume;
}

void expect_bounds(const Shape& shape, const Box& expected, float tolerance = 1e-3F) {
  const Box bounds = shape.bounds();
  EXPECT_LT(glm::distance(bounds.min, expected.min) + glm::distance(bounds.max, expected.max), tolerance);
}

assets::Model table() {
  std::vector<assets::Mesh> meshes{test::box_mesh({{-1, 0.9F, -0.6F}, {1, 1, 0.6F}})};
  for (const vec2 foot : {vec2(-1, -1), vec2(-1, 1), vec2(1, -1), vec2(1, 1)}) {
    meshes.push_back(test::box_mesh(Box::around({0.9F * foot.x, 0.45F, 0.5F * foot.y}, {0.06F, 0.45F, 0.06F})));
  }
  return model_of(std::move(meshes));
}

TEST(Shape, AnyTransformOfAnyShapeKeepsItsVolumeAndItsOutsideOut) {
  test::Dice dice(1);
  const Shape box = Shape::box({0.5F, 1, 0.25F});
  const Triangles surface = box.triangles();
  const std::array shapes{Shape::sphere(1),
                          box,
                          Shape::cylinder(0.5F, 2),
                          Shape::capsule(0.5F, 3),
                          Shape::hull(surface.positions),
                          Shape::mesh(surface.positions, surface.indices),
                          Shape::compound(std::array{box, box.transformed(compose({3, 0, 0}, dice.rotation()))})};
  const std::array<double, 7> volumes{4 * kPi / 3, 1, kPi / 2, kPi / 2 + kPi / 6, 1, 1, 2};
  for (int round = 0; round < 70; ++round) {
    const vec3 scale = round % 2 == 0 ? dice.inside(vec3(0.5F), vec3(2)) * glm::sign(dice.within(1)) : vec3(-1.5F);
    const Shape shape = shapes[round % 7]
                            .transformed(compose(dice.within(3), round % 3 == 0 ? kNoRotation : dice.rotation()))
                            .scaled(scale);
    const double expected = volumes[round % 7] * std::abs(scale.x * scale.y * scale.z);
    const double facets = volumes[round % 7] == std::floor(volumes[round % 7]) ? 1e-3 : 0.12;
    EXPECT_NEAR(enclosed_volume(shape.triangles()) / expected, 1, facets) << round;
    const bool is_mesh = round % 7 == 5;
    EXPECT_NEAR(shape.volume() / expected, is_mesh ? 0 : 1, facets) << round;
  }
}

TEST(Shape, ABoxSpinsAlikeAsAPrimitiveAHullOrACompound) {
  test::Dice dice(2);
  const mat4 aside = compose({1, 2, 3}, dice.rotation());
  const Shape box = Shape::box({1, 0.4F, 0.6F}).transformed(aside);
  const Shape half = Shape::box({0.5F, 0.4F, 0.6F});
  const Shape halves =
      Shape::compound(std::array{half.transformed(compose({-0.5F, 0, 0})), half.transformed(compose({0.5F, 0, 0}))});
  std::vector<vec3> spins;
  for (const Shape& shape : {box, Shape::hull(box.triangles().positions), halves.transformed(aside)}) {
    EXPECT_LT(glm::distance(shape.frame().position, vec3(1, 2, 3)), 1e-4);
    Physics physics;
    const BodyId body = physics.add(shape, {Motion::kDynamic});
    physics.push(body, {1, 0, 2}, vec3(2, 3, 3));
    spins.push_back(physics.spin(body));
    EXPECT_LT(glm::distance(spins.back(), spins.front()), 0.01F * glm::length(spins.front()));
  }
}

TEST(ModelShape, AModelThatIsAPrimitiveGetsThatPrimitive) {
  const mat4 lying = compose({1, 2, 3}, glm::angleAxis(kPi / 2, vec3(0, 0, 1)));
  for (const Shape& upright : {Shape::box({1, 2, 3}), Shape::sphere(2), Shape::cylinder(0.3F, 0.9F),
                               Shape::cylinder(1, 0.2F), Shape::capsule(0.3F, 2)}) {
    const Shape original = upright.transformed(lying);
    const Shape shape = wrapped(model_of({mesh_of(original)}));
    EXPECT_NEAR(shape.volume() / original.volume(), 1, 1e-3);
    expect_bounds(shape, original.bounds());
  }
}

TEST(ModelShape, AConvexModelGetsItsHull) {
  const std::vector<vec3> corners{{-1, 0, -1}, {1, 0, -1}, {1, 0, 1}, {-1, 0, 1}, {0, 3, 0}};
  const Shape shape = wrapped(model_of({mesh_of(Shape::hull(corners))}));
  EXPECT_NEAR(shape.volume(), 4, 1e-3);
  EXPECT_NEAR(shape.frame().position.y, 0.75, 1e-3);
}

TEST(ModelShape, ATableIsCoveredAndHasRoomUnderItAndStandsOnItsLegs) {
  const assets::Model model = table();
  const Shape shape = wrapped(model);
  const Prober prober(shape);
  for (const assets::Part& part : model.parts) {
    for (const vec3 position : part.mesh->positions) EXPECT_TRUE(prober.holds(position));
  }
  for (const vec3 under : {vec3(0, 0.5F, 0), vec3(0.9F, 0.3F, 0), vec3(0, 0.3F, 0.5F)})
    EXPECT_FALSE(prober.holds(under));
  EXPECT_EQ(wrapped(model).triangles().positions, shape.triangles().positions);

  Yard yard;
  const BodyId body = yard.drop(shape, {0, 0.2F, 9});
  yard.run(3);
  EXPECT_TRUE(yard.all_asleep());
  EXPECT_NEAR(yard.position(body).y, 0, 0.015);
}

TEST(ModelShape, ARingKeepsItsHole) {
  std::vector<assets::Mesh> beads;
  beads.reserve(40);
  const auto on_ring = [](int step) { return vec3(std::cos(step * kPi / 20), 0, std::sin(step * kPi / 20)); };
  for (int step = 0; step < 40; ++step)
    beads.push_back(mesh_of(Shape::sphere(0.2F).transformed(compose(on_ring(step)))));
  const Prober prober(wrapped(model_of(std::move(beads))));
  for (int step = 0; step < 40; ++step) {
    EXPECT_TRUE(prober.holds(on_ring(step)));
    EXPECT_FALSE(prober.holds(on_ring(step) * 0.5F));
  }
}

TEST(ModelShape, FlatAndDegenerateModelsWorkUnderEveryFit) {
  const auto triangle = [](vec3 a, vec3 b, vec3 c) {
    return assets::Mesh{.positions = {a, b, c}, .indices = {0, 1, 2}};
  };
  for (const assets::Mesh& mesh :
       {test::floor_quad(1), triangle({0, 0, 0}, {1, 1, 0}, {0, 1, 1}),
        triangle({0, 0, 0}, {1, 1, 1}, {0.5F, 0.5F, 0.5F}), triangle(vec3(1), vec3(1), vec3(1))}) {
    const assets::Model model = model_of({mesh});
    for (const Fit fit :
         {Fit::kAuto, Fit::kBox, Fit::kSphere, Fit::kCapsule, Fit::kCylinder, Fit::kHull, Fit::kPieces, Fit::kMesh}) {
      const Shape shape = wrapped(model, fit);
      Yard yard;
      const BodyId body = yard.drop(shape, {0, 1.5F, 9});
      yard.run(8);
      EXPECT_TRUE(yard.all_asleep()) << static_cast<int>(fit) << ' ' << mesh.positions[2].z;
      EXPECT_GT((yard.physics.placement(body) * shape.frame()).position.y, 0);
    }
    EXPECT_FALSE(shape_of(model, Fit::kNone, vec3(1), true));
  }
  EXPECT_FALSE(shape_of({}, Fit::kAuto, vec3(1), false));
}

TEST(ModelShape, SceneryGetsItsTrianglesHoweverManyCopiesItHas) {
  for (const int copies : {3, 200}) {
    assets::Model model = model_of({test::ball(0.4F)});
    for (int index = 0; index < copies; ++index) model.nodes[0].instances.push_back(compose({index, 0, 0}));
    const Shape shape = wrapped(model, Fit::kAuto, false).scaled({2, 3, -1});
    EXPECT_FALSE(shape.solid());
    const Prober prober(shape);
    EXPECT_NEAR(prober.physics.cast_ray({{2 * (copies - 1), 5, 0.01F}, kDown}, 9).value_or(RayHit{}).point.y, 1.2F,
                0.01);
    EXPECT_FALSE(prober.physics.cast_ray({{1, 5, 0}, kDown}, 9));
  }
}

TEST(ModelShape, DrawnShapesAreSizedByTheirMeshAndNode) {
  const auto drawn = [](ColliderKind kind, std::vector<assets::Mesh> meshes, vec3 scale) {
    assets::Model model = model_of(std::move(meshes));
    model.nodes.resize(1);
    model.nodes[0].rest = {{0, 5, 0}, glm::angleAxis(kPi / 2, vec3(0, 1, 0)), scale};
    model.colliders.push_back({kind, 0, std::exchange(model.nodes[0].parts, {})});
    return wrapped(model);
  };
  const Shape capsule = drawn(ColliderKind::kCapsule, {test::ball(1)}, {2, 0.5F, 0.5F});
  expect_bounds(capsule, Box::around({0, 5, 0}, {0.5F, 0.5F, 2}));
  EXPECT_NEAR(capsule.volume(), Shape::capsule(0.5F, 4).volume(), 1e-3);

  const Shape wheel = drawn(ColliderKind::kCylinder, {}, {1, 1, -0.2F});
  expect_bounds(wheel, Box::around({0, 5, 0}, {0.2F, 1, 1}));
  EXPECT_NEAR(wheel.volume(), kPi * 0.4F, 1e-3);

  expect_bounds(drawn(ColliderKind::kBox, {test::crate()}, {1, 2, 3}), Box::around({0, 6, 0}, {1.5F, 1, 0.5F}));
  EXPECT_NEAR(drawn(ColliderKind::kHull, {test::crate()}, {1, 2, 3}).volume(), 6, 1e-3);
  EXPECT_NEAR(drawn(ColliderKind::kMesh, {test::crate()}, {1, 2, 3}).volume(), 6, 1e-3);
}

TEST(ModelShape, SeveralDrawnShapesMakeACompoundUnlessAFitIsAskedFor) {
  assets::Model model = model_of({test::crate()});
  for (const float side : {-3.0F, 3.0F}) {
    model.colliders.push_back({ColliderKind::kSphere, static_cast<uint32_t>(model.nodes.size())});
    model.nodes.push_back({.rest = {{side, 0, 0}}});
  }
  const Prober prober(wrapped(model, Fit::kAuto, false));
  EXPECT_TRUE(prober.holds({-3.9F, 0, 0}) && prober.holds({3, 0.9F, 0}));
  EXPECT_FALSE(prober.holds({0, 0.5F, 0}) || prober.holds({3.8F, 0.8F, 0}));
  EXPECT_NEAR(wrapped(model, Fit::kBox).volume(), 1, 1e-4);
}

}  // namespace
}  // namespace scraplight::world
