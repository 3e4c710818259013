#include "world/physics/physics.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <random>

#include "support/dice.h"
#include "world/yard.h"

namespace scraplight::world {
namespace {

TEST(Physics, ABodyFallsAsGravitySays) {
  Yard yard;
  const BodyId ball = yard.drop(Shape::sphere(0.5F), {0, 20, 0});
  yard.run(1);
  EXPECT_NEAR(yard.physics.velocity(ball).y, -kGravity, 1e-3);
  EXPECT_NEAR(yard.position(ball).y, 20 - kGravity / 2, kGravity * kTickSeconds);
}

TEST(Physics, EveryShapeComesToRestAtItsOwnHeight) {
  std::vector<vec3> points{{0, 0, 0}};
  for (unsigned corner = 0; corner < 8; ++corner) points.push_back(Box::around({}, {0.5F, 0.2F, 0.4F}).corner(corner));
  Yard yard;
  const quat lying = glm::angleAxis(kPi / 2, vec3(1, 0, 0));
  const std::vector<std::pair<BodyId, float>> expected{{yard.drop(Shape::sphere(0.5F), {0, 1, 9}), 0.5F},
                                                       {yard.drop(Shape::box({0.5F, 0.25F, 0.5F}), {3, 1, 9}), 0.25F},
                                                       {yard.drop(yard.barrel, {6, 1, 0}), kBarrelHeight / 2},
                                                       {yard.drop(yard.barrel, {9, 1, 0}, lying), kBarrelRadius},
                                                       {yard.drop(Shape::capsule(0.2F, 1), {12, 1, 0}, lying), 0.2F},
                                                       {yard.drop(Shape::hull(points), {15, 1, 0}), 0.2F}};
  yard.run(6);
  EXPECT_TRUE(yard.all_asleep());
  for (const auto& [body, height] : expected) EXPECT_NEAR(yard.position(body).y, height, 0.01) << body.index;
}

TEST(Physics, APileInAPitFallsAsleepAndThenKeepsEveryBit) {
  for (unsigned seed = 1; seed <= 4; ++seed) {
    Yard yard;
    yard.add_pit(1.6F);
    yard.drop_barrels(50, seed);
    yard.run(25);
    ASSERT_TRUE(yard.all_asleep()) << "seed " << seed;

    std::vector<Placement> before;
    before.reserve(yard.loose.size());
    for (const BodyId id : yard.loose) before.push_back(yard.physics.placement(id));
    yard.run(1);
    for (size_t index = 0; index < before.size(); ++index) {
      EXPECT_EQ(yard.physics.placement(yard.loose[index]), before[index]);
      EXPECT_GT(before[index].position.y, kBarrelRadius - 0.03F);
    }
  }
}

TEST(Physics, ABarrelRollsAsFarAsItsResistanceAllows) {
  Yard yard;
  constexpr float kSpeed = 2;
  const BodyDesc rolling{.motion = Motion::kDynamic,
                         .placement = {{0, kBarrelRadius, 9}, glm::angleAxis(kPi / 2, vec3(1, 0, 0))},
                         .velocity = {kSpeed, 0, 0},
                         .spin = {0, 0, -kSpeed / kBarrelRadius}};
  const BodyId barrel = yard.physics.add(yard.barrel, rolling);
  yard.run(12);
  // A solid cylinder has 3/4 m v^2 to spend against a force of resistance * m g. The air takes a little too.
  const float distance = 0.75F * kSpeed * kSpeed / (rolling.rolling_resistance * kGravity);
  EXPECT_TRUE(yard.physics.asleep(barrel));
  EXPECT_NEAR(yard.position(barrel).x, distance, 0.25F * distance);
}

TEST(Physics, AFastBodyDoesNotPassThroughAThinFloor) {
  Yard yard;
  for (int index = 0; index < 10; ++index) {
    yard.drop(yard.barrel, {3 * index - 15, 5 + 0.13F * index, 5}, kNoRotation, {0, -80, 0});
  }
  yard.run(1);
  for (const BodyId id : yard.loose) EXPECT_GT(yard.position(id).y, 0);
}

TEST(Physics, RemovingASupportWakesWhatSleptOnIt) {
  Yard yard;
  const BodyId table = yard.physics.add(Shape::box(vec3(1)), {.placement = {{0, 1, 0}}});
  const BodyId barrel = yard.drop(yard.barrel, {0, 2.5F, 0});
  yard.run(3);
  ASSERT_TRUE(yard.all_asleep());
  yard.physics.remove(table);
  yard.run(3);
  EXPECT_LT(yard.position(barrel).y, 0.5F);
  EXPECT_THROW(yard.physics.remove(table), Error);
}

TEST(Physics, AKinematicLiftCarriesASleeperAndLetsItSleepAgain) {
  Yard yard;
  const BodyId lift = yard.physics.add(Shape::box({1, 0.1F, 1}), {Motion::kKinematic, {{0, 0.1F, 0}}});
  const BodyId barrel = yard.drop(yard.barrel, {0, 0.7F, 0});
  yard.run(3);
  ASSERT_TRUE(yard.all_asleep());
  for (int tick = 1; tick <= 2 * kTicksPerSecond; ++tick) {
    yard.physics.move(lift, {{0, 0.1F + tick * kTickSeconds, 0}});
    yard.physics.step();
  }
  EXPECT_NEAR(yard.physics.velocity(barrel).y, 1, 0.05);
  yard.run(3);
  EXPECT_TRUE(yard.all_asleep());
  EXPECT_NEAR(yard.position(barrel).y, 2.2F + kBarrelHeight / 2, 0.02);
}

TEST(Physics, TheSameCallsGiveTheSameBits) {
  Yard first;
  Yard second;
  for (Yard* yard : {&first, &second}) {
    yard->drop_barrels(20, 7);
    yard->run(4);
  }
  for (const BodyId id : first.loose) EXPECT_EQ(first.physics.placement(id), second.physics.placement(id));
}

TEST(Physics, RaysAgreeWithTheClosedFormForASphereOverAPlane) {
  Yard yard;
  const vec3 center(1, 3, -2);
  const BodyId ball = yard.drop(Shape::sphere(1), center);
  std::mt19937 random(3);
  std::uniform_real_distribution<float> spread(-1.5F, 1.5F);
  for (int count = 0; count < 300; ++count) {
    const vec2 offset{spread(random), spread(random)};
    if (std::abs(glm::length(offset) - 1) < 0.05F) continue;
    const Ray ray{center + vec3(offset.x, 7, offset.y), kDown};
    const bool on_ball = glm::length(offset) < 1;
    const vec3 normal = on_ball ? vec3(offset.x, std::sqrt(1 - glm::dot(offset, offset)), offset.y) : -kDown;

    const RayHit hit = yard.physics.cast_ray(ray, 100).value_or(RayHit{});
    EXPECT_EQ(hit.body, on_ball ? ball : yard.floor);
    EXPECT_NEAR(hit.distance, on_ball ? 7 - normal.y : 10, 0.005);
    EXPECT_GT(glm::dot(hit.normal, normal), 0.999F);
    EXPECT_EQ(yard.physics.cast_ray(ray, 100, RayTargets::kScenery).value_or(RayHit{}).body, yard.floor);
    EXPECT_FALSE(yard.physics.cast_ray(ray, 5));
  }
}

TEST(Physics, AWireframeLiesOnItsShapeAndKeepsToItsRegionAndLimit) {
  Yard yard;
  const vec3 center(2, 5, 1);
  const BodyId barrel = yard.drop(yard.barrel, center);
  const std::array above_floor{Plane{-kDown, -1}};
  const std::vector<Wire> wires = yard.physics.wireframe(above_floor, 1000);
  ASSERT_GT(wires.size(), 20U);
  for (const Wire& wire : wires) {
    EXPECT_EQ(wire.body, barrel);
    EXPECT_NEAR(std::hypot(wire.to.x - center.x, wire.to.z - center.z), kBarrelRadius, 1e-4);
    EXPECT_NEAR(std::abs(wire.to.y - center.y), kBarrelHeight / 2, 1e-4);
  }
  EXPECT_EQ(yard.physics.wireframe({}, 1000).size(), wires.size() + 6);
  EXPECT_EQ(yard.physics.wireframe({}, 5).size(), 5U);
}

/// An L whose origin is at its foot, far from its centre of mass.
Shape bracket() {
  return Shape::compound(std::array{Shape::box({0.4F, 0.1F, 0.2F}).transformed(compose({0.4F, 0.1F, 0})),
                                    Shape::box({0.1F, 0.3F, 0.2F}).transformed(compose({0.1F, 0.5F, 0}))});
}

std::vector<Shape> one_of_each_shape() {
  test::Dice dice(2);
  std::vector<vec3> points(20);
  for (vec3& point : points) point = dice.within(0.35F);
  return {Shape::sphere(0.25F),
          Shape::box({0.3F, 0.2F, 0.4F}),
          Shape::cylinder(0.3F, 0.9F),
          Shape::capsule(0.15F, 0.9F),
          Shape::hull(points),
          Shape::box({0.4F, 0.02F, 0.3F}),
          bracket()};
}

TEST(Physics, APileOfEveryShapeSleepsAndStaysAsleepWhenRebuilt) {
  const std::vector<Shape> shapes = one_of_each_shape();
  for (unsigned seed = 1; seed <= 3; ++seed) {
    test::Dice dice(seed);
    Yard yard;
    yard.add_pit(1.9F);
    for (int index = 0; index < 35; ++index) {
      const quat rotation = dice.rotation();  // Compilers differ in the order in which they work out arguments.
      yard.drop(shapes[index % shapes.size()], dice.within(0.4F) + vec3(0, 1.5F + 0.9F * index, 0), rotation);
    }
    yard.run(20);
    ASSERT_TRUE(yard.all_asleep()) << "seed " << seed;

    Yard rebuilt;
    for (size_t index = 0; index < yard.loose.size(); ++index) {
      const Placement placement = yard.physics.placement(yard.loose[index]);
      EXPECT_GT((placement * shapes[index % shapes.size()].frame()).position.y, 0);
      rebuilt.loose.push_back(rebuilt.physics.add(
          shapes[index % shapes.size()], {.motion = Motion::kDynamic, .placement = placement, .asleep = true}));
    }
    rebuilt.add_pit(1.9F);
    rebuilt.run(0.1F);
    EXPECT_TRUE(rebuilt.all_asleep());
    for (size_t index = 0; index < yard.loose.size(); ++index)
      EXPECT_EQ(rebuilt.physics.placement(rebuilt.loose[index]), yard.physics.placement(yard.loose[index]));

    // Woken with none of its contact points, it neither clatters nor slumps.
    for (const BodyId id : rebuilt.loose) rebuilt.physics.push(id, vec3(0));
    rebuilt.run(0.25F);
    EXPECT_TRUE(rebuilt.hits.empty());
    for (size_t index = 0; index < yard.loose.size(); ++index)
      EXPECT_LT(glm::distance(rebuilt.position(rebuilt.loose[index]), yard.position(yard.loose[index])), 0.03F);
  }
}

TEST(Physics, ABodyThatIsRebuiltOnTheMoveCarriesOnAlike) {
  for (const Shape& shape : one_of_each_shape()) {
    Yard yard;
    const BodyId body = yard.drop(shape, {-9, 0.01F - shape.bounds().min.y, 5}, kNoRotation, {6, 0, 0});
    yard.run(0.4F);
    Yard rebuilt;
    rebuilt.physics.add(shape, {.motion = Motion::kDynamic,
                                .placement = yard.physics.placement(body),
                                .velocity = yard.physics.velocity(body),
                                .spin = yard.physics.spin(body)});
    yard.run(0.1F);
    rebuilt.run(0.1F);
    EXPECT_LT(glm::distance(rebuilt.position(body), yard.position(body)), 0.02F) << shape.volume();
  }
}

TEST(Physics, ACompoundTurnsAboutItsCentreOfMassButIsPlacedByItsOrigin) {
  const vec3 center = (vec3(0.4F, 0.1F, 0) * 4.0F + vec3(0.1F, 0.5F, 0) * 3.0F) / 7.0F;
  Yard yard;
  const BodyId flying = yard.drop(bracket(), {0, 30, 0});
  const BodyId standing = yard.drop(bracket(), {5, 0.05F, 9});
  yard.physics.set_velocity(flying, vec3(0), {0, 5, 0});
  yard.run(2);
  const vec3 now = (yard.physics.placement(flying) * Placement{center}).position;
  EXPECT_LT(glm::distance(vec2(now.x, now.z), vec2(center.x, center.z)), 1e-3);
  EXPECT_LT(glm::distance(yard.position(standing), vec3(5, 0, 9)), 0.02);
}

TEST(Physics, AnImpulseGivesTheMomentumAndSpinOfTheTextbook) {
  constexpr float kMass = 4;
  Yard yard;
  const BodyId ball = yard.physics.add(
      Shape::sphere(0.5F), {.motion = Motion::kDynamic, .placement = {{0, 9, 0}}, .mass = kMass, .asleep = true});
  yard.physics.push(ball, {2, 0, 0}, vec3(0, 9.5F, 0));
  EXPECT_FALSE(yard.physics.asleep(ball));
  EXPECT_EQ(yard.physics.velocity(ball), vec3(2 / kMass, 0, 0));
  EXPECT_NEAR(yard.physics.spin(ball).z, -2 * 0.5 / (0.4 * kMass * 0.25), 1e-4);
}

TEST(Physics, DragGivesATerminalSpeed) {
  Physics physics;
  const BodyId leaf = physics.add(Shape::sphere(1), {.motion = Motion::kDynamic, .drag = 2});
  for (int tick = 0; tick < 5 * kTicksPerSecond; ++tick) physics.step();
  EXPECT_NEAR(physics.velocity(leaf).y, -kGravity / 2, kGravity * kTickSeconds * 1.1F);
}

TEST(Physics, ABallRollsOverTheSeamsOfAMeshWithoutABump) {
  Physics physics;
  const std::vector<vec3> corners{{0, 0, -1}, {0.5F, 0, -1}, {0.5F, 0, 1}, {0, 0, 1}};
  const Shape tile = Shape::mesh(corners, std::vector<uint32_t>{0, 2, 1, 0, 3, 2});
  for (int index = -2; index < 40; ++index) physics.add(tile, {.placement = {{0.5F * index, 0, 0}}});
  const BodyId ball = physics.add(
      Shape::sphere(0.3F),
      {.motion = Motion::kDynamic, .placement = {{0, 0.3F, 0}}, .velocity = {6, 0, 0}, .spin = {0, 0, -20}});
  for (int tick = 0; tick < 2 * kTicksPerSecond; ++tick) {
    physics.step();
    ASSERT_NEAR(physics.placement(ball).position.y, 0.3F, 0.005F);
    ASSERT_TRUE(physics.contacts().empty());
  }
}

TEST(Physics, NoPartOfATumblingBodyEndsUpUnderTheFloor) {
  test::Dice dice(9);
  std::vector<Shape> shapes = one_of_each_shape();
  const Shape slat = Shape::box({0.3F, 0.01F, 0.05F});
  shapes.push_back(
      Shape::compound(std::array{slat.transformed(compose({-0.6F, 0, 0})), slat.transformed(compose({0.6F, 0, 0})),
                                 slat.transformed(compose({0, 0, 0.7F}))}));
  for (int round = 0; round < 160; ++round) {
    const Shape& shape = shapes[round % shapes.size()];
    Yard yard;
    const BodyId body = yard.drop(shape, {0, 2, 0}, dice.rotation());
    yard.physics.set_velocity(body, dice.inside({-2, -30, -2}, {2, 0, 2}), dice.within(8));
    yard.run(4);
    for (const vec3 point : shape.triangles().positions) {
      ASSERT_GT((yard.physics.placement(body) * Placement{point}).position.y, -0.01F) << round;
    }
  }
}

TEST(Physics, ATowerOfCratesOrBarrelsStandsAndSleeps) {
  Yard yard;
  const Shape crate = Shape::box(vec3(kBarrelHeight / 2));
  const std::array shapes{crate, yard.barrel, Shape::hull(crate.triangles().positions)};
  for (int index = 0; index < 15; ++index) {
    const int storey = index / 3;
    yard.drop(shapes[index % 3], {3 * (index % 3) + 0.01F * storey, 0.47F + 0.92F * storey, 0});
  }
  yard.run(4);
  EXPECT_TRUE(yard.all_asleep());
  for (int top = 12; top < 15; ++top) EXPECT_NEAR(yard.position(yard.loose[top]).y, 4.5F * kBarrelHeight, 0.06) << top;
}

TEST(Physics, ALoadedStackFallsWhenItsFootIsKnockedAway) {
  Yard yard;
  for (const float height : {0.5F, 1.501F, 2.502F}) {
    yard.loose.push_back(
        yard.physics.add(Shape::box(vec3(0.5F)),
                         {.motion = Motion::kDynamic, .placement = {{0, height, 9}}, .friction = 0, .asleep = true}));
  }
  yard.physics.push(yard.loose[0], {9, 0, 0});
  yard.run(1);
  EXPECT_LT(yard.position(yard.loose[2]).y, 1.6F);
}

TEST(Physics, APileSleepsFiveKilometresOutToo) {
  const vec3 origin(5000, 0, -5000);
  test::Dice dice(5);
  Yard yard;
  const Triangles slab = Shape::box({30, 1, 30}).triangles();
  yard.physics.add(Shape::mesh(slab.positions, slab.indices), {.placement = {origin + kDown}});
  const std::vector<Shape> shapes = one_of_each_shape();
  for (int index = 0; index < 21; ++index) {
    const quat rotation = dice.rotation();
    yard.drop(shapes[index % shapes.size()], origin + dice.within(0.3F) + vec3(0, 1 + 0.5F * index, 0), rotation);
  }
  yard.run(20);
  EXPECT_TRUE(yard.all_asleep());
  for (const BodyId id : yard.loose) EXPECT_GT(yard.position(id).y, -0.01F);
}

TEST(Physics, SillySpeedsAndEndlessFallsLeaveEverythingFinite) {
  test::Dice dice(4);
  Yard yard;
  for (const Shape& shape : one_of_each_shape()) {
    for (const float mass : {1e-30F, 1.0F, 1e30F}) {
      const BodyId body = yard.loose.emplace_back(
          yard.physics.add(shape, {.motion = Motion::kDynamic, .placement = {{0, 0.2F, 0}}, .mass = mass}));
      yard.physics.push(body, dice.within(1) * 3e38F, dice.within(1) * 3e38F);
    }
  }
  const BodyId lost = yard.drop(yard.barrel, {0, 100 - kFarthest, 0}, kNoRotation, {0, -1e38F, 0});
  const BodyId ram = yard.physics.add(Shape::box(vec3(2)), {Motion::kKinematic});
  yard.physics.move(ram, {vec3(3e38F)});
  yard.run(2);
  for (const BodyId id : yard.loose) {
    EXPECT_LE(max_component(glm::abs(yard.position(id))), kFarthest);
    EXPECT_LE(glm::length(yard.physics.velocity(id)), 1.001F * kTopSpeed);
    EXPECT_TRUE(std::isfinite(glm::length(yard.physics.spin(id)) + glm::length(yard.physics.placement(id).rotation)));
  }
  EXPECT_TRUE(yard.physics.asleep(lost));
  const BodyId barrel = yard.drop(yard.barrel, {30, 1, 35});
  yard.run(2);
  EXPECT_NEAR(yard.position(barrel).y, kBarrelHeight / 2, 0.01);
}

TEST(Physics, NonsenseIsRefused) {
  Yard yard;
  const std::vector<vec3> corners{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}};
  EXPECT_THROW(Shape::sphere(0), Error);
  EXPECT_THROW(Shape::box({1, kInfinity, 1}), Error);
  EXPECT_THROW(Shape::capsule(1, 1), Error);
  EXPECT_THROW(Shape::hull({}), Error);
  EXPECT_THROW(Shape::mesh(corners, std::vector<uint32_t>{0, 1, 3}), Error);
  EXPECT_THROW(yard.drop(Shape::mesh(corners, std::vector<uint32_t>{0, 1, 2}), {}), Error);
  EXPECT_THROW(yard.drop(yard.barrel, {0, kInfinity, 0}), Error);
  EXPECT_THROW(yard.physics.add(yard.barrel, {.motion = Motion::kDynamic, .mass = 0}), Error);
  EXPECT_THROW(yard.physics.move(yard.floor, {}), Error);
}

TEST(TickClock, GivesSixtyTicksASecondAtAnyFrameRate) {
  for (const int frames_per_second : {7, 30, 60, 144}) {
    TickClock clock;
    int ticks = 0;
    for (int frame = 0; frame < 10 * frames_per_second; ++frame) ticks += clock.advance(1.0 / frames_per_second);
    EXPECT_NEAR(ticks + clock.blend(), 600, 1e-3);
  }
}

TEST(TickClock, DoesNotCatchUpAfterAStall) {
  TickClock clock;
  EXPECT_EQ(clock.advance(3600), TickClock::kMaxTicksPerFrame);
  EXPECT_EQ(clock.advance(0), 0);
}

}  // namespace
}  // namespace scraplight::world
