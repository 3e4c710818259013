#include "range.h"
#include "robots/damage.h"
#include "robots/fixtures.h"
#include "robots/salvage.h"
#include "world/systems/bodies.h"

namespace scraplight::test {
namespace {

using testing::ElementsAre, testing::IsEmpty, testing::UnorderedElementsAre;

class Damage : public RangeTest {
 protected:
  void hit(std::string_view name, vec3 side, float power, robots::Harm harm = robots::Harm::kShot) {
    (void)robot(name);
    robots::strike(world(), objects().find(name),
                   {.power = power, .harm = harm, .point = place(name) + side, .direction = -side});
  }
};

constexpr vec3 kAhead(0, 0, -1);
constexpr vec3 kLeft(-1, 0, 0);

TEST_F(Damage, TheSideThatIsHitDecidesThePartHoweverTheRobotIsTurned) {
  for (int degrees = 0; degrees < 360; degrees += 45) {
    begin(fmt::format(R"(<robot type="foe" name="foe" weapons="gun, cannon" utilities="plate" rotation="0 {} 0"/>)",
                      degrees));
    const auto facing = [&](vec3 side) {
      return robots::part_facing(robot("foe"), named("foe").placement.rotation * side).type->id;
    };
    EXPECT_EQ(facing(kAhead), "plate");
    EXPECT_EQ(facing(kLeft), "gun");
    EXPECT_EQ(facing(-kLeft), "cannon");
    EXPECT_EQ(facing(-kAhead), "cell");
    EXPECT_EQ(facing({-1, 0, -0.8F}), "box");
  }
}

TEST_F(Damage, ArmourComesOffEachHitDownToAQuarter) {
  begin(R"(<robot type="foe" name="foe" hull="steel"/>)");
  hit("foe", kAhead, 10);
  EXPECT_FLOAT_EQ(health("foe"), 94);
  hit("foe", kAhead, 4);
  EXPECT_FLOAT_EQ(health("foe"), 93);
}

TEST_F(Damage, APlateSparesTheHullUntilItGives) {
  begin(R"(<robot type="foe" name="foe" utilities="plate"/>)");
  hit("foe", kAhead, 33);
  EXPECT_FLOAT_EQ(health("foe"), 100);
  hit("foe", kAhead, 33);
  EXPECT_FLOAT_EQ(health("foe"), 80);
  hit("foe", kAhead, 10);
  EXPECT_FLOAT_EQ(health("foe"), 70);
}

TEST_F(Damage, ALitRobotTakesHalfAsMuchAgain) {
  begin(R"(<robot type="foe" name="foe"/><light position="0 3 0" intensity="100"/>)");
  run(1);
  hit("foe", kAhead, 10);
  EXPECT_FLOAT_EQ(health("foe"), 85);
}

TEST_F(Damage, AGunThatIsShotOffFliesAsJunkAndFiresNoMore) {
  begin(R"(<robot type="hero" name="hero"/><robot type="foe" name="foe" position="0 0 -6" rotation="0 180 0"/>)");
  hit("hero", kLeft, 15);
  run(1);
  EXPECT_EQ(objects()[part("hero", "gun").object].as<robots::PartDesc>()->damage, 0.5F);
  hit("hero", kLeft, 15);
  EXPECT_THAT(lying(), ElementsAre("gun!"));
  shoot(place("foe"));
  EXPECT_EQ(health("foe"), 100);
}

TEST_F(Damage, PartsThatRebootAreNeverLost) {
  begin(
      R"(<robot type="hero" name="hero" reboot="8"/><robot type="foe" name="foe" position="0 0 -6" rotation="0 180 0"/>)");
  hit("hero", kLeft, 30);
  hit("hero", -kAhead, 30);
  run(8 * 60 - 5);
  shoot(place("foe"), 5);
  EXPECT_EQ(health("foe"), 100);
  EXPECT_THAT(lying(), IsEmpty());
  shoot(place("foe"));
  EXPECT_EQ(health("foe"), 90);
}

TEST_F(Damage, HowARobotDiesDecidesItsLoot) {
  const auto loot = [&](vec3 side, float power, robots::Harm harm) {
    begin(R"(<robot type="foe" name="foe" weapons="gun, cannon"/>)");
    hit("foe", kLeft, 5);
    hit("foe", side, power, harm);
    run(1);
    EXPECT_FALSE(objects().find("foe"));
    return lying();
  };
  EXPECT_THAT(loot(-kAhead, 30, robots::Harm::kShot), UnorderedElementsAre("gun", "cannon"));
  EXPECT_THAT(loot(kAhead, 200, robots::Harm::kCut), UnorderedElementsAre("gun", "cannon"));
  EXPECT_THAT(loot(kAhead, 200, robots::Harm::kShot), UnorderedElementsAre("gun!", "cannon"));
  EXPECT_THAT(loot(kAhead, 200, robots::Harm::kFire), UnorderedElementsAre("gun!", "cannon!"));
  EXPECT_THAT(loot(kAhead, 200, robots::Harm::kBlast), UnorderedElementsAre("gun!", "cannon!"));
}

TEST_F(Damage, JunkIsCapped) {
  begin("", R"(function s.on_tick()
    local foe = world.spawn("foe", vec3(world.tick() % 10 * 4 - 20, 0, world.tick() // 10 * 4 - 20), {weapons = {"gun", "gun"}})
    foe:hurt(30, foe.position + vec3(-1, 0, 0)) foe:remove() end)");
  run(70);
  EXPECT_EQ(lying().size(), robots::Salvage::kMostJunk);
}

using Weapons = RangeTest;

TEST_F(Weapons, FireAtTheirRate) {
  more_types(R"(<weapon id="odd" type="gun" rate="7" power="1"/>)");
  begin(
      R"(<robot type="hero" name="hero" weapons="odd"/><robot type="foe" name="foe" position="0 0 -6" rotation="0 180 0"/>)");
  robot("hero").aim = place("foe");
  robot("hero").triggers[0] = true;
  run(600);
  EXPECT_NEAR(health("foe"), 30, 1);
}

TEST_F(Weapons, LockAtAHeatOf100UntilItIs60) {
  more_types(R"(<weapon id="hot" type="gun" heat="60" power="0.1"/>)");
  begin(
      R"(<robot type="hero" name="hero" weapons="hot"/><robot type="foe" name="foe" position="0 0 -6" rotation="0 180 0"/>)");
  robot("hero").aim = place("foe");
  robot("hero").triggers[0] = true;
  while (!robot("hero").overheated && world().tick() < 600) run(1);
  EXPECT_NEAR(world::seconds_in(world().tick()), 100.0 / (60 - 10), 0.25);
  const float before = health("foe");
  while (robot("hero").heat > 61) run(1);
  EXPECT_EQ(robot("hero").exposure, robots::Exposure::kLit);
  EXPECT_EQ(health("foe"), before);
  run(10);
  EXPECT_LT(health("foe"), before);
}

TEST_F(Weapons, SlowToWhatTheEngineSupplies) {
  more_types(R"(<weapon id="hungry" type="gun" drain="50" power="1"/>)");
  begin(
      R"(<robot type="hero" name="hero" weapons="hungry"/><robot type="foe" name="foe" position="0 0 -6" rotation="0 180 0"/>)");
  robot("hero").aim = place("foe");
  robot("hero").triggers[0] = true;
  run(20 * 60);
  EXPECT_NEAR(100 - health("foe"), (4 + 20) * 10 / 10.0, 1);
}

TEST_F(Weapons, BulletsTakeTimeAndStopAtWallsButNotAtFencesOrFriends) {
  more_types(R"(<weapon id="slow" type="gun" speed="10"/>)");
  for (const std::string tags : {"", "see-through"}) {
    begin(R"(<robot type="hero" name="hero" weapons="slow"/><robot type="hero" name="friend" position="0 0 -3"/>
      <robot type="foe" name="foe" position="0 0 -10.5" rotation="0 180 0"/><static size="4 3 0.1" position="0 1.5 -6" tags=")" +
          tags + "\"/>");
    shoot(place("foe"), 55);
    EXPECT_EQ(health("foe"), 100);
    run(10);
    EXPECT_EQ(health("foe"), tags.empty() ? 100 : 90);
    EXPECT_EQ(health("friend"), 100);
  }
}

TEST_F(Weapons, ARailGoesThroughArmourAndQueues) {
  more_types(R"(<weapon id="rail" type="gun" pierces="true"/>)");
  begin(R"(<robot type="hero" name="hero" weapons="rail"/><robot type="foe" hull="steel" name="a" position="0 0 -9"/>
    <robot type="foe" name="b" position="0 0 -11"/><robot type="foe" name="c" position="3 0 -11"/>)");
  shoot(place("b"));
  EXPECT_THAT((std::array{health("a"), health("b"), health("c")}), ElementsAre(90, 90, 100));
}

TEST_F(Weapons, AnArcChainsStunsAndPutsLampsOut) {
  more_types(R"(<weapon id="arc" type="gun" attack="arc" count="3" range="0 8" spread="20" stun="1" blackout="4"/>)");
  begin(
      R"(<robot type="hero" name="hero" weapons="arc"/><robot type="foe" name="a" position="0 0 -6" rotation="0 180 0"/>
    <fixture name="lamp" tags="lamp" position="3 0.5 -7" size="0.2 1 0.2"><group name="on"/></fixture>
    <robot type="foe" name="b" position="6 0 -7" rotation="0 90 0"/><robot type="foe" name="c" position="9 0 -7"/>)");
  shoot(place("a"));
  EXPECT_THAT((std::array{health("a"), health("b"), health("c")}), ElementsAre(90, 90, 100));
  EXPECT_FALSE(robot("a").can_act());
  const auto shines = [&] { return objects()[objects().find_member(objects().find("lamp"), "on")].in_play; };
  run(230);
  EXPECT_FALSE(shines());
  run(15);
  EXPECT_TRUE(shines());
}

TEST_F(Weapons, AShellGoesOverCoverWhichShieldsFromItsBlast) {
  more_types(R"(<blast id="boom" power="40" radius="3" delay="1"/>
    <weapon id="mortar" type="gun" attack="shell" blast="boom" range="5 20"/>)");
  begin(R"(<robot type="hero" name="hero" weapons="mortar"/><static size="8 3 0.4" position="0 1.5 -9"/>
    <robot type="foe" name="under" position="0 0 -10"/><robot type="foe" name="near" position="2 0 -10"/>
    <robot type="foe" name="behind" position="0 0 -8"/>)");
  shoot(place("under"), 55);
  EXPECT_EQ(health("under"), 100);
  run(10);
  EXPECT_NEAR(health("under"), 60, 0.1);
  EXPECT_NEAR(health("near"), 70, 0.5);
  EXPECT_EQ(health("behind"), 100);
}

TEST_F(Weapons, BarrelsSetEachOtherOff) {
  more_types(R"(<blast id="boom" power="50" radius="3"/><explosive id="barrel" health="10" size="0.6" blast="boom"/>)");
  begin(R"(<robot type="hero" name="hero"/><explosive type="barrel" position="0 0.3 -8"/>
    <explosive type="barrel" position="2.5 0.3 -8"/><explosive type="barrel" position="5 0.3 -8"/>
    <robot type="foe" name="foe" position="7 0 -8" toughness="0.1"/>)",
        "function s.on_kill(victim, killer, harm) state.by = killer.name .. ' ' .. harm end");
  shoot({0, 0, -8}, 60);
  EXPECT_EQ(state<std::string>("by"), "hero blast");
}

TEST_F(Weapons, AnAttackWarnsFirstAndOnlyFourAreMadeAtOnce) {
  std::string ring;
  for (int x = -5; x <= 5; x += 2)
    ring += fmt::format(R"(<robot type="foe" weapons="gun" position="{} 0 -3" sight="9"/>)", x);
  begin(R"(<robot type="hero" name="hero" toughness="100"/>)" + ring, R"(function s.on_tick()
    local attacking = 0
    for _, foe in ipairs(robots.all("enemy")) do foe:attack(1) attacking = attacking + (foe.attacking and 1 or 0) end
    state.most = math.max(state.most or 0, attacking) end)");
  run(28);
  EXPECT_EQ(health("hero"), 100);
  run(200);
  EXPECT_LT(health("hero"), 100);
  EXPECT_EQ(state<int>("most"), 4);
}

using Salvaging = RangeTest;

TEST_F(Salvaging, FillsAFreeSlotAndThenSwaps) {
  more_types(R"(<weapon id="other" type="cannon"/><weapon id="huge" type="gun" slot="L"/>)");
  begin(R"(<robot type="hero" name="hero"/>)", R"(
    local function take(type)
      world.spawn(type, vec3(1, 0.5, 0))
      local loot = find("hero"):salvage()
      return table.concat(find("hero"):build().weapons, " ") .. "/" .. (loot.replaces or loot.rule or "")
    end
    function s.on_start() state.taken = {take("huge"), take("cannon"), take("other")} end)");
  EXPECT_THAT(state<std::vector<std::string>>("taken").value_or(std::vector<std::string>{}),
              ElementsAre("gun/size", "gun cannon/", "gun other/cannon"));
  EXPECT_THAT(lying(), ElementsAre("cannon"));
}

TEST_F(Salvaging, ScrapFliesToAMagnetAndHeals) {
  more_types(R"(<pickup id="scrap" shape="none" repair="5"/><utility id="magnet" pull="4"/>)");
  for (const std::string utilities : {"", "magnet"}) {
    begin(R"(<pickup type="scrap" position="5 0 0"/><robot type="hero" name="hero" pull="2" utilities=")" + utilities +
              "\"/>",
          R"(function s.on_start() find("hero"):hurt(20) end)");
    run(60);
    EXPECT_EQ(health("hero"), utilities.empty() ? 80 : 85);
  }
}

TEST_F(Damage, LampsBreakAreMendedAndFollowTheirCircuit) {
  begin(
      R"(<robot type="hero" name="hero"/><robot type="foe" name="tower" hull="post" chassis="" circuit="a" position="9 0 0"/>
    <fixture name="lamp" health="10" circuit="a" position="0 0.5 -5" size="0.1 1 0.1"><group name="on"/></fixture>)");
  auto& fixtures = world().system<robots::Fixtures>();
  const auto shines = [&] {
    run(1);
    return objects()[objects().find_member(objects().find("lamp"), "on")].in_play;
  };
  shoot({0, 0, -5});
  EXPECT_FALSE(shines());
  fixtures.repair(objects().find("lamp"), 5);
  EXPECT_FALSE(shines());
  EXPECT_EQ(objects()[objects().find("lamp")].as<world::SolidDesc>()->damage, 1);
  fixtures.repair(objects().find("lamp"), 5);
  EXPECT_TRUE(shines());
  EXPECT_EQ(objects()[objects().find("lamp")].as<world::SolidDesc>()->damage, 0);
  fixtures.set_live("a", false);
  EXPECT_FALSE(shines());
  EXPECT_FALSE(robot("tower").can_act());
}

TEST_F(Damage, ARobotThatRidesOnAPartGoesWithIt) {
  begin(R"(<robot type="hero" name="hero"/>)", R"(function s.on_tick()
    local hero = find("hero")
    local rider = world.spawn("foe", vec3(0, 1, 0), { owner = hero:parts()[1].object })
    hero:set("weapons", world.tick() == 1 and {} or { "gun" })
    if world.tick() == 2 then state.refusal = select(2, pcall(rider.parts, rider)) end
  end)");
  run(2);
  EXPECT_THAT(state<std::string>("refusal").value_or(""), testing::HasSubstr("has been removed"));
}

TEST_F(Weapons, BlastsThatBreedStopAtTheirLimitAndTheWorldGoesOn) {
  more_types(R"(<blast id="chain" effects="chain, chain, chain, chain, chain, chain, chain, chain"/>)");
  begin(R"(<blast type="chain"/>)");
  run(8);
  EXPECT_THAT(faults(), testing::ContainsRegex("at most 2000 blasts, and has no room for .* of .*xml:[0-9]+"));
  EXPECT_LE(objects().count(), 2001);
  session->save();
  session.reset();
}

}  // namespace
}  // namespace scraplight::test
