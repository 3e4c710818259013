#include "range.h"
#include "robots/movement.h"

namespace scraplight::test {
namespace {

using robots::Exposure;

using Senses = RangeTest;

TEST_F(Senses, SightReachesAsFarAsTheFoeIsLit) {
  for (const auto& [lux, reach] : {std::pair{0.5, 4.0}, {2.0, 10.0}, {5.0, 22.0}}) {
    begin(fmt::format(R"(<light shape="directional" rotation="-90 0 0" intensity="{}"/><robot type="hero" name="hero"/>
      <robot type="foe" name="near" position="{} 0 0"/><robot type="foe" name="far" position="-{} 0 0"/>)",
                      lux, reach - 0.2, reach + 0.2));
    run(1);
    EXPECT_EQ(robot("near").foe, objects().find("hero")) << lux;
    EXPECT_FALSE(robot("far").foe) << lux;
  }
}

TEST_F(Senses, ShadowsAndShroudsDarkenAndOwnLampsDoNot) {
  more_types(R"(<utility id="shroud" veil="0.7"/>)");
  begin(
      R"(<light position="0 1 0" intensity="150" range="0"/><static model="crate.glb" scale="1 4 3" position="-2.5 0 0"/>
    <robot type="hero" name="open" position="5 0 0"/><robot type="hero" name="shaded" position="-5 0 0"/>
    <robot type="hero" name="veiled" utilities="shroud" position="0 0 5"/>
    <robot type="hero" name="shining" lamps="torch" position="-8 0 0"/>)");
  run(1);
  EXPECT_EQ(robot("open").exposure, Exposure::kLit);
  EXPECT_EQ(robot("shaded").exposure, Exposure::kDark);
  EXPECT_EQ(robot("veiled").exposure, Exposure::kDim);
  EXPECT_EQ(robot("shining").exposure, Exposure::kLit);
}

TEST_F(Senses, AMuzzleFlashShowsARobotButMakesItNoClearer) {
  more_types(R"(<group id="flash"><light position="0 3 0" intensity="200"/></group>
    <weapon id="bright" type="gun" flash="flash"/>)");
  begin(R"(<robot type="hero" name="hero" weapons="bright"/><robot type="foe" name="foe" position="0 0 -2"/>)");
  shoot({9, 0, 0}, 12);
  EXPECT_EQ(robot("hero").exposure, Exposure::kLit);
  EXPECT_EQ(robot("hero").clarity, Exposure::kDark);
  EXPECT_EQ(robot("foe").clarity, Exposure::kLit);
}

TEST_F(Senses, AFoeThatIsLostIsSoughtForSixSeconds) {
  begin(R"(<robot type="hero" name="hero" lamps="torch"/><robot type="foe" name="foe" position="0 0 -12"/>)");
  run(7);
  robot("hero").lamp_on = false;
  run(6);
  objects().place(objects().find("hero"), {{5, 0, 0}}, world::Travel::kJump);
  run(5 * 60 + 45);
  EXPECT_FALSE(robot("foe").foe);
  EXPECT_GT(robot("foe").search_left, 0);
  EXPECT_LT(glm::length(robot("foe").last_seen), 0.1F);
  run(15);
  EXPECT_EQ(robot("foe").search_left, 0);
}

TEST_F(Senses, WallsHideAndDazzlersBlindButTracksAreHeard) {
  more_types(R"(<lamp id="dazzler" type="torch" dazzle="12"/>)");
  begin(R"(<robot type="hero" name="hero" chassis="tracks" lamps="dazzler"/><static size="0.4 3 9" position="4 1.5 0"/>
    <robot type="foe" name="ahead" position="0 0 -9"/><robot type="foe" name="beside" position="-9 0 0"/>
    <robot type="foe" name="walled" position="9 0 0"/>)");
  robot("hero").aim = vec3(0, 0, -50);
  run(7);
  EXPECT_FALSE(robot("ahead").foe);
  EXPECT_TRUE(robot("beside").foe);
  EXPECT_EQ(robot("walled").search_left, 0);
  for (int tick = 0; tick < 12; ++tick, run(1)) robot("hero").drive = vec3(0, 0, 1);
  EXPECT_FALSE(robot("walled").foe);
  EXPECT_GT(robot("walled").search_left, 0);
}

class Handling : public RangeTest {
 protected:
  void drive(int ticks) {
    for (; ticks > 0; --ticks, run(1)) robot("hero").drive = vec3(1, 0, 0);
  }

  float maneuver() {
    robots::begin_maneuver(world(), robot("hero"), {1, 0, 0});
    run(45);
    return place("hero").x;
  }
};

TEST_F(Handling, RubbleSlowsWheels) {
  begin(R"(<robot type="hero" name="hero"/><trigger tags="rubble" size="20 2 4" position="16 0 0"/>)");
  drive(30);
  const float open = robot("hero").velocity.x;
  drive(120);
  EXPECT_NEAR(robot("hero").velocity.x, open / 2, 0.01);
}

TEST_F(Handling, LegsLeapLowCoverAndNothingElseDoes) {
  const auto across = [&](const char* chassis, float height, float width) {
    begin(fmt::format(R"(<robot type="hero" name="hero" chassis="{}"/><static size="0.5 {} {}" position="2.5 {} 0"/>)",
                      chassis, height, width, height / 2));
    return maneuver();
  };
  EXPECT_NEAR(across("legs", 1, 8), 5, 0.3);
  EXPECT_LT(across("legs", 2, 8), 2.3);
  EXPECT_LT(across("wheels", 1, 8), 2.3);
  EXPECT_LT(across("legs", 1, 100), 2.3) << "no way leads round, so the far side is out of bounds";
}

TEST_F(Handling, TracksRamAndCrush) {
  begin(
      R"(<robot type="hero" name="hero" chassis="tracks"/><robot type="foe" name="foe" position="4 0 0" rotation="0 90 0"/>
    <robot type="foe" name="flea" hull="flea" engines="" position="2 0 0"/>)");
  maneuver();
  EXPECT_FALSE(objects().find("flea"));
  EXPECT_EQ(health("foe"), 70);
  EXPECT_GT(place("foe").x, 4.5);
}

}  // namespace
}  // namespace scraplight::test
