// Births, motion and draw order, with no device.
#include <gmock/gmock.h>

#include <map>

#include "render/effects/batcher.h"
#include "render/effects/particle_planner.h"
#include "support/dice.h"

namespace scraplight::test {
namespace {

using assets::EmitterDesc;
using assets::ParticleBlend;
using render::Particle;
using render::Particles;
using testing::HasSubstr;
using testing::ThrowsMessage;

render::ParticleSystem system_of(std::vector<EmitterDesc> emitters, vec3 place = vec3(0), float age = 0) {
  return {.desc = std::make_shared<assets::ParticlesDesc>(assets::ParticlesDesc{std::move(emitters)}),
          .transform = compose(place),
          .age = age};
}

/// Those of the first emitter, by number.
std::map<uint32_t, Particle> particles_of(const Particles& particles) {
  const render::Emitter& emitter = particles.systems().front().emitters.front();
  std::map<uint32_t, Particle> all;
  for (size_t index = 0; index < emitter.size(); ++index) all[emitter[index].number] = emitter[index];
  return all;
}

void run(Particles& particles, float seconds, int steps, vec3 wind = vec3(0)) {
  for (int step = 0; step < steps; ++step) particles.advance(seconds / static_cast<float>(steps), wind);
}

std::vector<render::ParticleInstance> instances_of(const render::ParticlePlanner& planner) {
  std::vector<render::ParticleInstance> instances(planner.instance_count());
  planner.write_instances(instances.data());
  return instances;
}

const EmitterDesc kFountain{.shape_size = vec3(1),
                            .rate = 97,
                            .burst = 20,
                            .delay = 0.21F,
                            .lifetime = {0.5F, 2},
                            .speed = {2, 6},
                            .spread = 1,
                            .mass = 0.5F,
                            .drag = 1,
                            .gravity = 9.81F,
                            .turbulence = 0.5F};

TEST(ParticleMotion, WithoutDragItIsAParabola) {
  Particles particles;
  particles.add(
      system_of({{.burst = 1, .lifetime = vec2(9), .speed = vec2(5), .direction = {3, 4, 0}, .gravity = 10}}));
  run(particles, 2, 120, {9, 9, 9});
  EXPECT_LT(glm::distance(particles_of(particles)[0].position, vec3(6, 8 - 20, 0)), 1e-3F);
  EXPECT_LT(glm::distance(particles_of(particles)[0].velocity, vec3(3, 4 - 20, 0)), 1e-3F);
}

TEST(ParticleMotion, DragMatchesNewtonsLawIntegratedInTinySteps) {
  const vec3 wind(4, 0, -2);
  for (const float mass : {1e-3F, 0.1F, 3.0F, 1e5F}) {
    Particles particles;
    particles.add(system_of(
        {{.burst = 1, .lifetime = vec2(9), .speed = vec2(7), .mass = mass, .drag = 0.4F, .gravity = 9, .wind = 0.5F}}));
    run(particles, 1, 30, wind);

    constexpr int kSteps = 200'000;
    dvec3 position(0);
    dvec3 velocity(0, 7, 0);
    for (int step = 0; step < kSteps; ++step) {
      const dvec3 force = dvec3(0, -9 * mass, 0) + 0.4 * (dvec3(wind) * 0.5 - velocity);
      position += velocity / double{kSteps};
      velocity += force / double{mass} / double{kSteps};
    }
    EXPECT_LT(glm::distance(particles_of(particles)[0].position, vec3(position)), 1e-3F) << mass;
    EXPECT_LT(glm::distance(particles_of(particles)[0].velocity, vec3(velocity)), 1e-3F) << mass;
  }
}

TEST(ParticleMotion, ThoseThatAreDrawnCoverThePictureAtMost256Times) {
  const auto drawn_of_1000 = [](float size) {
    EmitterDesc emitter;
    emitter.rate = 0;
    emitter.burst = 1000;
    emitter.size = {size};
    Particles particles;
    particles.add(system_of({emitter}));
    particles.advance(0.01F, vec3(0));
    render::ParticlePlanner planner;
    planner.plan(particles, {.camera = {.position = {0, 0, 10}}});
    return planner.instance_count();
  };
  EXPECT_EQ(drawn_of_1000(1), 1000);
  EXPECT_EQ(drawn_of_1000(100), 256);
}

TEST(ParticleMotion, EveryFrameRateAndAHeadStartGiveTheSameParticles) {
  const vec3 wind(1, 0, 2);
  const render::View view{.camera = {.position = {0, 0, 60}}};
  const auto drawn = [&](const Particles& particles) {
    render::ParticlePlanner planner;
    planner.plan(particles, view);
    std::vector<render::ParticleInstance> instances = instances_of(planner);
    std::ranges::sort(instances, {}, [](const render::ParticleInstance& instance) { return instance.look.x; });
    return instances;
  };
  EmitterDesc emitter = kFountain;
  emitter.scale = {1, 2};
  Particles ahead;
  ahead.advance(0, wind);
  ahead.add(system_of({emitter}, vec3(0), 3));
  const auto expected = drawn(ahead);
  ASSERT_GT(expected.size(), 100);

  for (const int steps : {1, 21, 180, 720}) {
    Particles particles;
    particles.add(system_of({emitter}));
    run(particles, 3, steps, wind);
    const auto actual = drawn(particles);
    ASSERT_EQ(actual.size(), expected.size()) << steps;
    for (size_t index = 0; index < actual.size(); ++index) {
      EXPECT_LT(glm::distance(actual[index].center, expected[index].center), 2e-3F) << steps;
    }
  }
}

TEST(ParticleMotion, BirthsFollowDelayBurstRateAndDuration) {
  const auto system = system_of({{.rate = 10, .burst = 5, .delay = 1, .duration = 2, .lifetime = vec2(4)}});
  EXPECT_EQ(system.desc->duration(), 7);
  EXPECT_EQ(system_of({{.burst = 1, .delay = 1, .lifetime = {1, 2}}, {.delay = 9}}).desc->duration(), 3);
  EXPECT_EQ(system_of({{.rate = 1}}).desc->duration(), kInfinity);

  Particles particles;
  particles.add(system);
  float now = 0;
  for (const auto& [time, alive] :
       std::map<float, size_t>{{0.9F, 0}, {1.05F, 5}, {2.05F, 15}, {4, 25}, {6.05F, 10}, {7.01F, 0}}) {
    run(particles, time - std::exchange(now, time), 7);
    EXPECT_EQ(particles.alive(), alive) << time;
  }
}

TEST(ParticleMotion, BirthsFillTheirShapeAndConeInTheSystemsAxes) {
  Particles particles;
  auto system = system_of({{.position = {0, 5, 0},
                            .shape_size = {2, 4, 2},
                            .burst = 4000,
                            .speed = {1, 3},
                            .spread = 1,
                            .min_spread = 0.5F}});
  system.transform = compose(vec3(0), glm::angleAxis(-kPi / 2, vec3(0, 0, 1)), vec3(2));  // Its Y is the world's X.
  particles.add(system);
  vec3 sum(0);
  int inner = 0;
  for (const auto& [number, particle] : particles_of(particles)) {
    const float reach = glm::length((particle.position - vec3(10, 0, 0)) / vec3(4, 2, 2));
    ASSERT_LE(reach, 1.001F);
    inner += reach < 0.5F ? 1 : 0;
    ASSERT_NEAR(glm::length(particle.velocity), 4, 2.001F);
    ASSERT_NEAR(std::acos(glm::normalize(particle.velocity).x), 0.75F, 0.251F);
    sum += glm::normalize(particle.velocity);
  }
  EXPECT_NEAR(inner, 4000.0 / 8, 70);
  EXPECT_LT(glm::distance(sum / 4000.0F, vec3((std::cos(1.0F) + std::cos(0.5F)) / 2, 0, 0)), 0.03F);
}

TEST(ParticleMotion, AMovingSystemLeavesAnEvenTrailFarFromTheOrigin) {
  const vec3 start(5000, 0, 5000);
  Particles particles;
  const auto id = particles.add(system_of({{.rate = 100, .lifetime = vec2(9), .speed = vec2(0.01F)}}, start));
  for (int step = 1; step <= 8; ++step) {
    particles.set_transform(id, compose(start + vec3(step, 0, 0)));
    particles.advance(0.125F, vec3(0));
  }
  ASSERT_EQ(particles.alive(), 100);
  for (const auto& [number, particle] : particles_of(particles)) {
    const float age = 1 - static_cast<float>(number + 1) / 100;
    EXPECT_LT(glm::distance(particle.position, vec3(-8 * age, 0.01F * age, 0)), 1e-5F);
  }
}

TEST(ParticleSystems, StoppingAndRemovingLetParticlesFinish) {
  Particles particles;
  const auto first = particles.add(system_of({{.rate = 8}}, vec3(0), 5.01F));
  const auto second = particles.add(system_of({{.rate = 80}}, vec3(0), 5.01F));
  particles.remove(first);
  EXPECT_THROW(particles.set_emitting(first, true), Error);
  run(particles, 0.5F, 4);
  EXPECT_EQ(particles.alive(), 4 + 80);
  run(particles, 0.5F, 4);
  EXPECT_EQ(particles.systems().size(), 1);

  particles.set_emitting(second, false);
  run(particles, 2, 4);
  EXPECT_EQ(particles.alive(), 0);
  particles.set_emitting(second, true);
  run(particles, 0.25F, 4);
  EXPECT_EQ(particles.alive(), 20);
  particles.remove(second);
  particles.clear_removed();
  EXPECT_EQ(particles.alive(), 0);
}

TEST(ParticleSystems, AYearOfAgeCostsOneLifetimeAndTheCapHolds) {
  Particles particles;
  particles.add(system_of({{.rate = 1000}}, vec3(0), 3e7F));
  EXPECT_NEAR(particles.alive(), 1000, 1);
  for (int count = 0; count < 3; ++count) particles.add(system_of({{.burst = 100'000}}));
  EXPECT_EQ(particles.alive(), Particles::kMostAlive);
  run(particles, 2, 2);
  EXPECT_NEAR(particles.alive(), 1000, 1);
}

TEST(ParticleSystems, BadNumbersAreRefusedByName) {
  const float nan = std::numeric_limits<float>::quiet_NaN();
  Particles particles;
  const auto expect_refusal = [&](const EmitterDesc& emitter, const char* word) {
    EXPECT_THAT([&] { particles.add(system_of({emitter})); }, ThrowsMessage<Error>(HasSubstr(word)));
  };
  expect_refusal({.gravity = nan}, "gravity");
  expect_refusal({.mass = 0}, "mass");
  expect_refusal({.size = {}}, "size");
  expect_refusal({.direction = vec3(0)}, "direction");
  expect_refusal({.rate = 1000, .lifetime = vec2(200)}, "200000 particles");
  EXPECT_THROW(particles.add(system_of({{}}, vec3(nan))), Error);
  EXPECT_THROW(particles.add(system_of({{}}, vec3(0), -1)), Error);
  EXPECT_THROW(particles.advance(nan, vec3(0)), Error);
  EXPECT_THROW(particles.advance(1, vec3(kInfinity)), Error);
  EXPECT_TRUE(particles.systems().empty());
  EXPECT_NO_THROW(particles.add(system_of({{.spread = glm::radians(180.0F), .min_spread = glm::radians(180.0F)}})));
}

TEST(ParticleOrder, TurbulenceSwaysAParticleWithinItsBound) {
  Particles particles;
  particles.add(system_of({{.burst = 1, .lifetime = vec2(9), .turbulence = 0.5F}}, {0, 0, -50}));
  render::ParticlePlanner planner;
  Box reached;
  for (int step = 1; step <= 200; ++step) {
    particles.advance(0.02F, vec3(0));
    planner.plan(particles, {});
    reached.add((vec3(instances_of(planner).at(0).center) - vec3(0, 0, -50)) / (0.02F * static_cast<float>(step)));
  }
  EXPECT_TRUE(Box::around(vec3(0), vec3(0.501F)).contains(reached));
  EXPECT_TRUE(reached.contains(Box::around(vec3(0), vec3(0.49F))));
}

TEST(ParticleOrder, CullsWhatIsOutOfViewAndSharesDrawsAmongSystemsApart) {
  const EmitterDesc smoke{.shape_size = vec3(1), .burst = 30, .blend = ParticleBlend::kLit, .size = {0.5F}};
  const EmitterDesc fire{.shape_size = vec3(1), .burst = 30, .size = {0.5F}};
  Particles particles;
  particles.add(system_of({smoke}, {-6, 0, -20}));
  particles.add(system_of({fire}, {0, 0, -20}));
  particles.add(system_of({smoke}, {6, 0, -20}));
  for (const vec3 unseen : {vec3(0, 0, 9), vec3(40, 0, -20), vec3(0, -30, -20)})
    particles.add(system_of({smoke}, unseen));
  render::ParticlePlanner planner;
  planner.plan(particles, {});
  EXPECT_EQ(planner.instance_count(), 90);
  EXPECT_EQ(planner.draws().size(), 2);
  EXPECT_TRUE(Box::around({0, 0, -20}, {7, 1, 1}).contains(planner.lit_bounds()));
}

TEST(Batcher, KeepsTheOrderOfWhatOverlapsUnlessBothAreAdditive) {
  struct Thing {
    render::CellSpan span;
    bool additive;
    uint32_t batch;
  };
  Dice dice(1);
  render::Batcher batcher(ivec2(24));
  std::vector<Thing> things;
  for (int count = 0; count < 400; ++count) {
    const ivec2 first(dice.below(20), dice.below(20));
    const render::CellSpan span{first, first + ivec2(dice.below(4), dice.below(4))};
    const auto kind = static_cast<uint32_t>(dice.below(3));
    const bool additive = dice.below(2) == 0;
    const uint32_t batch = batcher.add(kind, span, additive);
    ASSERT_EQ(batcher.kinds()[batch], kind);
    for (const Thing& other : things) {
      const ivec2 shared = glm::min(span.last, other.span.last) - glm::max(span.first, other.span.first);
      ASSERT_TRUE(batch >= other.batch || shared.x < 0 || shared.y < 0 || (additive && other.additive));
    }
    things.push_back({span, additive, batch});
  }
  EXPECT_LT(batcher.kinds().size(), things.size() / 5);
}

}  // namespace
}  // namespace scraplight::test
