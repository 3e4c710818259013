// Plays the lab's game with nothing but a player's inputs.
#include <gmock/gmock.h>

#include "support/temp_game.h"
#include "world/session.h"
#include "world/systems/actors.h"
#include "world/systems/scripts.h"

namespace scraplight::world {
namespace {

constexpr vec3 kInTheShade(-0.8F, 0, 9.2F);  // Of a container, beside the round of the sentry "lane".
constexpr vec3 kAtTheBreaker(-13.6F, 0, 4.6F);
constexpr vec3 kByTheDepotFence(10, 0, 8);
constexpr vec3 kOutside(-4, 0, -18);

class LabGame : public testing::Test {
 protected:
  void SetUp() override {
    session_.record();
    start(1);
  }

  void start(uint64_t seed) {
    session_.start(session_.game()->desc().level, seed);
    step({.commands = {{"start"}}});
  }

  void TearDown() override { EXPECT_THAT(session_.faults(), testing::IsEmpty()); }

  World& world() { return session_.world(); }
  Objects& objects() { return world().objects(); }
  vec3 place_of(std::string_view name) { return objects()[objects().find(name)].placement.position; }

  std::vector<vec3> places_tagged(const std::string& tag) {
    std::vector<vec3> places;
    for (const ObjectId id : objects().all()) {
      if (objects()[id].in_play && objects()[id].has_tag(tag)) places.push_back(objects()[id].placement.position);
    }
    return places;
  }

  template <class Type>
  Type state(const std::string& key) {
    const script::Value value = world().system<Scripts>().sandbox().read_state(std::array{script::Value(key)});
    return script::from_value<std::optional<Type>>(value, key).value_or(Type{});
  }

  InputRecord holding(const std::map<std::string, float>& amounts, vec3 aim = vec3(0)) {
    InputRecord input{std::vector<float>(session_.game()->desc().actions.size()), aim};
    for (const auto& [action, amount] : amounts)
      input.actions[session_.game()->action(action)] = std::max(amount, 0.0F);
    return input;
  }

  void step(const InputRecord& input = {}) {
    session_.step(input);
    if (std::exchange(world().wants_checkpoint, false)) session_.save();
  }

  void wait(float seconds) {
    for (int64_t left = ticks_in(seconds); left > 0; --left) step();
  }

  void tap(const std::string& action, vec3 aim = vec3(0)) {
    step(holding({{action, 1}}, aim));
    step();
  }

  /// Steers with the stick, by the map. Returns whether it got there.
  bool drive_to(vec3 goal, float seconds = 20) {
    constexpr float kThere = 0.6F;
    constexpr float kRoundedCorner = 0.05F;
    for (int64_t left = ticks_in(seconds); left > 0 && world().outcome == Outcome::kRunning; --left) {
      const vec3 here = place_of("rover");
      if (glm::distance(here, goal) < kThere) return true;
      const std::vector<vec3> corners = world().system<Actors>().navigation().find_path(here, goal).corners;
      const auto next =
          std::ranges::find_if(corners, [&](vec3 corner) { return glm::distance(corner, here) > kRoundedCorner; });
      const vec3 way = next == corners.end() ? vec3(0) : glm::normalize(*next - here);
      step(holding({{"right", way.x}, {"left", -way.x}, {"down", way.z}, {"up", -way.z}}));
    }
    return false;
  }

  void drive_the_route() {
    const std::vector<vec3> cells = places_tagged("cell");  // In the level's order.
    const vec3 lane = cells.at(0), depot = cells.at(1), middle = cells.at(2), east = cells.at(3), west = cells.at(4);
    tap("lamp");
    for (const vec3 goal : {lane, kAtTheBreaker}) drive_to(goal);
    tap("use");
    for (const vec3 goal : {west, east, kByTheDepotFence}) drive_to(goal);
    tap("drop", place_of("depot-floor"));  // The swarm has gone there.
    for (const vec3 goal : {depot, middle, kOutside}) drive_to(goal);
  }

  Session session_{{SCRAPLIGHT_SOURCE_DIR "/games/lab"}};
};

TEST_F(LabGame, TheGatesAreShutAtFirst) {
  const Navigation& map = world().system<Actors>().navigation();
  EXPECT_TRUE(map.find_path(place_of("rover"), kAtTheBreaker).complete);
  EXPECT_FALSE(map.find_path(place_of("rover"), place_of("depot-floor")).complete);
  EXPECT_FALSE(map.find_path(place_of("rover"), kOutside).complete);
}

TEST_F(LabGame, ARouteWinsItAndTheRecordingWinsAgain) {
  // The route dodges nothing, so it needs some luck, and luck differs between maths libraries.
  constexpr uint64_t kTries = 8;
  for (uint64_t seed = 1; seed <= kTries && world().outcome != Outcome::kWon; ++seed) {
    start(seed);
    drive_the_route();
  }
  ASSERT_EQ(world().outcome, Outcome::kWon);
  EXPECT_EQ(state<int>("cells"), 5);
  EXPECT_GT(state<int>("mites_burnt"), 0);

  const test::TempGame folder;
  session_.write_recording(folder.path() / "won");
  const uint64_t hash = world().hash();
  const Recording recording = Recording::read(folder.path() / "won");
  session_.start(recording);
  while (session_.replay(recording)) {
  }
  EXPECT_EQ(world().hash(), hash);
}

TEST_F(LabGame, TheCampIsSafeAndWaitingBesideAPatrolIsNot) {
  wait(20);
  EXPECT_EQ(state<int>("alarms"), 0);
  drive_to(kInTheShade);
  for (int second = 0; second < 60 && world().outcome == Outcome::kRunning; ++second) wait(1);
  EXPECT_GT(state<int>("alarms"), 0);
  EXPECT_EQ(world().outcome, Outcome::kLost);
}

TEST_F(LabGame, ABlastDentsTheRoverAndTheWaterBarrelsNearIt) {
  const auto damage_of = [&](ObjectId id) { return objects()[id].as<SolidDesc>()->damage; };
  const ObjectId rover = objects().find("rover");
  const ObjectId barrel = objects().spawn(
      {.type = objects()[objects().find("battered")].type, .position = place_of("rover") + vec3(1, 0.45F, -1)});
  wait(1);
  EXPECT_EQ(damage_of(rover) + damage_of(barrel), 0);
  tap("drop", place_of("rover") + vec3(2, 0, 0));
  wait(2);
  EXPECT_GT(damage_of(rover), 0.1F);
  EXPECT_GT(damage_of(barrel), 0.5F);
}

TEST_F(LabGame, ABarrelGroundsASentryForAWhile) {
  constexpr float kFuseSeconds = 1.5F;
  tap("lamp");
  ASSERT_TRUE(drive_to(kInTheShade));
  const size_t sentries = places_tagged("sentry").size();
  for (int64_t left = ticks_in(40); left > 0 && glm::distance(place_of("lane"), place_of("rover")) > 6; --left) step();
  tap("drop", place_of("lane") + world().system<Actors>().velocity(objects().find("lane")) * kFuseSeconds);
  wait(kFuseSeconds + 0.5F);
  EXPECT_EQ(places_tagged("sentry").size(), sentries - 1);
  wait(21);
  EXPECT_EQ(places_tagged("sentry").size(), sentries);
}

}  // namespace
}  // namespace scraplight::world
