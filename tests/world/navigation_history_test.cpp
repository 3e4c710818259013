// Nothing that navigation does may depend on what it did before, or on what it was asked.
#include <gtest/gtest.h>

#include <algorithm>
#include <cstring>
#include <thread>

#include "support/dice.h"
#include "world/navigation_level.h"

namespace scraplight::world::walking {
namespace {

using test::Dice;

constexpr float kHalf = 22;

vec3 somewhere(Dice& dice) { return dice.inside({-kHalf, 0, -kHalf}, {kHalf, 0, kHalf}); }
quat any_heading(Dice& dice) { return glm::angleAxis(dice.between(0, 2 * kPi), vec3(0, 1, 0)); }

/// A wall, a prop, a low slab, a ramp or a platform. They overlap each other freely.
mat4 any_block(Dice& dice) {
  const vec3 place = somewhere(dice);
  const quat heading = any_heading(dice);
  switch (dice.below(8)) {
    case 0:
      return compose(place, heading, {dice.between(5, 20), 3, 0.3F});
    case 1:
      return compose(place, heading, {5, 0.25F, 4});
    case 2:
      return compose(place - vec3(0, 0.3F, 0), heading * glm::angleAxis(0.3F, vec3(0, 0, 1)), {9, 0.3F, 3});
    case 3:
      return compose(place + vec3(0, 2.3F, 0), heading, {6, 0.2F, 6});
    default:
      return compose(place, heading, dice.inside(vec3(0.3F), vec3(2)));
  }
}

struct Actor {
  AgentDesc desc;
  enum class Order : uint8_t { kStop, kGoTo, kSteer } order = Order::kStop;
  vec3 argument{0};
  AgentId id;
};

/// What a world holds, and saves.
struct Scenario {
  std::vector<mat4> blocks;
  std::vector<Placement> crates;
  std::vector<Actor> actors;

  Navigation navigation{};
  std::vector<GroundId> block_ids;
  std::vector<ObstacleId> crate_ids;

  void add_blocks(unsigned shuffle) {
    std::vector<size_t> order(blocks.size());
    for (size_t index = 0; index < order.size(); ++index) order[index] = index;
    std::ranges::shuffle(order, std::mt19937(shuffle));
    block_ids.resize(blocks.size());
    const auto shared = unit_cube();
    for (const size_t index : order) {
      block_ids[index] = navigation.add_ground(shuffle % 2 == 0 ? shared : unit_cube(), blocks[index]);
    }
  }

  void give_order(const Actor& actor) {
    if (actor.order == Actor::Order::kGoTo) navigation.go_to(actor.id, actor.argument);
    if (actor.order == Actor::Order::kSteer) navigation.steer(actor.id, actor.argument);
    if (actor.order == Actor::Order::kStop) navigation.stop(actor.id);
  }

  void add_movers() {
    crate_ids.clear();
    for (const Placement& crate : crates) crate_ids.push_back(navigation.add_obstacle(kDoor, crate));
    for (Actor& actor : actors) {
      actor.id = navigation.add_agent(actor.desc);
      give_order(actor);
    }
  }

  void save() {
    for (Actor& actor : actors) {
      actor.desc.position = navigation.position(actor.id);
      actor.desc.velocity = navigation.velocity(actor.id);
    }
    navigation.forget_history();
    add_movers();
  }

  [[nodiscard]] Scenario loaded(unsigned shuffle) const {
    Scenario game{blocks, crates, actors};
    game.add_blocks(shuffle);
    game.add_movers();
    return game;
  }

  void play_tick(Dice& dice) {
    for (size_t index = 0; index < crates.size() / 2; ++index) {
      crates[index].position += crates[index].rotation * vec3(0.03F, 0, 0);
      if (dice.below(60) == 0) crates[index].rotation = any_heading(dice);
      navigation.move(crate_ids[index], crates[index]);
    }
    // This one flips between two places, so that its tiles are at times as they were.
    if (dice.below(5) == 0) crates.back().position.y = 3 - crates.back().position.y;
    navigation.move(crate_ids.back(), crates.back());
    if (dice.below(25) == 0) {
      const size_t index = 1 + dice.below(blocks.size() - 1);
      navigation.remove(block_ids[index]);
      blocks[index] = any_block(dice);
      block_ids[index] = navigation.add_ground(unit_cube(), blocks[index]);
    }

    Actor& actor = actors[dice.below(actors.size())];
    const int choice = dice.below(12);
    if (choice == 0) actor.order = Actor::Order::kStop;
    if (choice == 1) actor = {actor.desc, Actor::Order::kSteer, dice.within(4), actor.id};
    if (choice >= 2 && choice < 7) actor = {actor.desc, Actor::Order::kGoTo, somewhere(dice), actor.id};
    if (choice == 7) navigation.teleport(actor.id, somewhere(dice) * 1.2F);
    if (choice == 8) {
      navigation.remove(actor.id);
      actor.desc.position = somewhere(dice);
      actor.id = navigation.add_agent(actor.desc);
    }
    give_order(actor);
    for (size_t index = 1; index < actors.size() / 3; ++index) {
      actors[index].order = Actor::Order::kGoTo;
      actors[index].argument = navigation.position(actors[0].id);
      give_order(actors[index]);
    }
    navigation.step();
  }

  void ask_questions(Dice& dice) const {
    Random random;
    (void)navigation.find_path(somewhere(dice), somewhere(dice));
    (void)navigation.random_point(somewhere(dice), 8, random);
    (void)navigation.wireframe(Box::around(somewhere(dice), vec3(8)));
  }

  /// The bits of everything that can be seen of the agents, and of the answers to some questions.
  [[nodiscard]] std::vector<uint32_t> bits(std::optional<unsigned> questions = {}) const {
    std::vector<vec3> values;
    for (const Actor& actor : actors) {
      values.insert(values.end(), {navigation.position(actor.id), navigation.velocity(actor.id),
                                   vec3(static_cast<float>(navigation.status(actor.id)))});
    }
    Dice dice(questions.value_or(0));
    for (int count = 0; questions && count < 20; ++count) {
      Random random;
      const Path path = navigation.find_path(somewhere(dice), somewhere(dice));
      values.insert(values.end(), path.corners.begin(), path.corners.end());
      values.push_back(navigation.nearest(dice.within(kHalf), 30).value_or(vec3(0)));
      values.push_back(navigation.random_point(somewhere(dice), 9, random).value_or(vec3(0)));
    }
    std::vector<uint32_t> words(3 * values.size());
    std::memcpy(words.data(), values.data(), words.size() * sizeof(uint32_t));
    return words;
  }
};

Scenario any_scenario(Dice& dice) {
  Scenario game;
  game.blocks.push_back(compose({-kHalf, -1, -kHalf}, kNoRotation, {2 * kHalf, 1, 2 * kHalf}));
  for (int count = 0; count < 70; ++count) game.blocks.push_back(any_block(dice));
  for (int count = 0; count < 12; ++count) game.crates.push_back({somewhere(dice), any_heading(dice)});
  for (int count = 0; count < 45; ++count) {
    const AgentDesc desc{.position = somewhere(dice), .radius = dice.between(0.2F, 0.8F), .speed = dice.between(2, 8)};
    game.actors.push_back({desc, Actor::Order::kGoTo, somewhere(dice)});
  }
  return game.loaded(0);
}

class NavigationHistory : public testing::TestWithParam<unsigned> {};

TEST_P(NavigationHistory, ALoadedGameGoesOnExactlyAsTheOneThatWasSaved) {
  Dice dice(GetParam());
  Scenario played = any_scenario(dice);
  for (int tick = dice.below(150); tick > 0; --tick) played.play_tick(dice);
  for (unsigned save = 1; save <= 2; ++save) {
    played.save();
    Scenario loaded = played.loaded(GetParam() + save);
    Dice same_dice = dice;
    Dice questions(save);
    for (int tick = 0; tick < 200; ++tick) {
      played.play_tick(dice);
      loaded.play_tick(same_dice);
      // Only one of them is asked anything, so their caches differ throughout.
      (save == 1 ? played : loaded).ask_questions(questions);
      ASSERT_EQ(played.bits(), loaded.bits()) << "tick " << tick << " after save " << save;
    }
    ASSERT_EQ(played.bits(save), loaded.bits(save));
  }
}

TEST_P(NavigationHistory, TilesThatAreBuiltAheadChangeNothing) {
  Dice dice(GetParam());
  Scenario plain = any_scenario(dice);
  Scenario scouted = plain.loaded(0);
  Dice same_dice = dice;
  for (int tick = 0; tick < 100; ++tick) {
    if (tick % 40 == 0) scouted.navigation.build_ahead();
    plain.play_tick(dice);
    scouted.play_tick(same_dice);
    ASSERT_EQ(plain.bits(), scouted.bits()) << "tick " << tick;
  }
  EXPECT_EQ(plain.bits(1), scouted.bits(1));
}

TEST(NavigationAhead, WhatChangesMeanwhileIsHeeded) {
  const vec3 west(-15, 0, 15);
  const vec3 east(15, 0, 15);
  for (const bool is_obstacle : {false, true}) {
    Navigation navigation = divided_yard(2, 15);
    navigation.add_agent({.position = {-15, 0, -15}});
    navigation.build_ahead();
    if (is_obstacle) {
      navigation.add_obstacle(kDoor, {{0, 0, 15}});
    } else {
      add_block(navigation, {kDoor.min + vec3(0, 0, 15), kDoor.max + vec3(0, 0, 15)});
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(100));  // So that there is something to be misled by.
    EXPECT_FALSE(navigation.find_path(west, east).complete);
    EXPECT_TRUE(navigation.find_path(west, {-2, 0, -15}).complete);
  }
}

INSTANTIATE_TEST_SUITE_P(Seeds, NavigationHistory, testing::Range(0U, 6U));

TEST(NavigationSave, AgentsKeepTheirPlacesAndTheirPace) {
  Navigation navigation = divided_yard(2, 15);
  const vec3 goal(10, 0, -15);
  AgentId agent = navigation.add_agent({.position = {-10, 0, -15}});
  navigation.go_to(agent, goal);
  for (int save = 0; save < 20; ++save) {
    run(navigation, 30);
    const AgentDesc saved{.position = navigation.position(agent), .velocity = navigation.velocity(agent)};
    EXPECT_GT(glm::length(saved.velocity), 2.5F);
    navigation.forget_history();
    agent = navigation.add_agent(saved);
    navigation.go_to(agent, goal);
    EXPECT_EQ(navigation.position(agent), saved.position);
    EXPECT_EQ(navigation.velocity(agent), saved.velocity);
  }
  EXPECT_GT(navigation.position(agent).x, 0);
}

}  // namespace
}  // namespace scraplight::world::walking
