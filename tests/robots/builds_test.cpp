#include "range.h"

namespace scraplight::test {
namespace {

using robots::Build;
using testing::HasSubstr;

using Builds = RangeTest;

TEST_F(Builds, EachRuleRefusesWithItsReason) {
  more_types(R"(<utility id="anvil" mass="80"/><utility id="heater" mass="1" drain="11"/>)");
  begin("");
  const auto reason = [&](const Build& build) {
    const auto objection = robots::appraise(world().game(), build).objection;
    return objection ? objection->rule + ": " + objection->text : "";
  };
  EXPECT_EQ(reason({"box", "legs", {"cell"}, {"cannon", "gun"}, {"plate", "plate"}}), "");
  EXPECT_EQ(reason({"post", "", {"cell"}}), "");
  EXPECT_EQ(reason({}), "hull: a robot needs a hull");
  EXPECT_EQ(reason({"box", "", {"cell"}}), "chassis: box needs a chassis");
  EXPECT_EQ(reason({"post", "legs", {"cell"}}), "chassis: post takes no chassis");
  EXPECT_EQ(reason({"box", "legs"}), "engine: box needs an engine");
  EXPECT_EQ(reason({"box", "legs", {"cell", "cell"}}), "slots: box has 1 engine slot, and the build needs 2");
  EXPECT_EQ(reason({"box", "legs", {"cell"}, {"cannon", "cannon"}}),
            "size: cannon needs a slot of size M, and box has none free");
  EXPECT_EQ(reason({"box", "legs", {"cell"}, {}, {"anvil"}}), "mass: it has a mass of 110, and legs carries 100");
  EXPECT_EQ(reason({"box", "legs", {"cell"}, {}, {"heater"}}),
            "energy: it takes 11 energy a second before it fires, and is given 10");
  EXPECT_EQ(failure_of([&] { reason({"box", "cell"}); }), "\"cell\" is of the kind engine, not chassis");
}

TEST_F(Builds, AnIllegalOneInALevelNamesItsLine) {
  level("\n<robot type=\"foe\" engines=\"\"/>");
  EXPECT_THAT(failure_of([&] { start(); }), HasSubstr("main.xml:3: this build is refused: box needs an engine"));
  session.reset();
}

TEST_F(Builds, ARefusedRefitChangesNothingAndAGoodOneKeepsWounds) {
  begin(R"(<robot type="hero" name="hero"/>)", R"(function s.on_start()
    local hero = find("hero")
    local build = hero:build()
    hero:hurt(50)
    build.weapons = {"cannon", "cannon"}
    state.error = select(2, pcall(hero.refit, hero, build))
    assert(hero:build().weapons[1] == "gun" and hero:get("weapons")[1] == "gun")
    build.weapons, build.upgrades = {"cannon"}, {"box"}
    hero:refit(build) end)");
  run(2);
  EXPECT_THAT(state<std::string>("error").value_or(""), HasSubstr("needs a slot of size M"));
  EXPECT_FLOAT_EQ(health("hero"), 60);
  EXPECT_EQ(objects().count(), 6);
}

TEST_F(Builds, ScriptsMayRemoveOrDisableAnyPieceAtAnyTime) {
  for (uint64_t seed = 1; seed <= 6; ++seed) {
    begin("", R"(function s.on_tick()
      local team = math.random(2) == 1 and "foe" or "hero"
      local robot = world.spawn(team, vec3(math.random(-6, 6), 0, math.random(-6, 6)), {weapons = {"gun", "cannon"}, sight = vec3(9, 9, 9)})
      robot:trigger(1, true)
      local all = robots.all()
      local victim = all[math.random(#all)]
      local parts = victim:parts()
      local piece = math.random(4) == 1 and victim or parts[math.random(#parts)].object
      local choice = math.random(4)
      if choice == 1 then piece:remove() elseif choice == 2 then piece.enabled = false
      elseif choice == 3 then piece:attach(nil) else victim:maneuver(vec3(1, 0, 0)) end end)");
    session->start("main", seed);
    run(80);
    session->save();
    run(5);
    EXPECT_EQ(faults(), "");
  }
}

class BundledParts : public testing::Test {
 protected:
  BundledParts() {
    range.write("levels/range.xml",
                R"(<level version="1" walk_radius="0.6"><static size="60 1 60" position="0 -0.5 0"/></level>)");
    session = std::make_unique<world::Session>(
        world::GameSource{SCRAPLIGHT_SOURCE_DIR "/games/scraplight", {range.path()}}, std::array{robots::module()});
    session->start("range", 1);
  }

  std::vector<std::string> stock(const std::string& kind) {
    std::vector<std::string> ids;
    for (const assets::Type* type : game().catalog().types()) {
      if (type->kind->name == kind && std::ranges::count(game().describe(*type)->tags, "stock") > 0)
        ids.push_back(type->id);
    }
    return ids;
  }

  robots::Robot& spawn(const char* type, vec3 position) {
    const assets::Type& own = game().type(type);
    const assets::Setting mindless = world::setting(*own.kind, "script", std::vector<std::string>{});
    return robots()[session->world().objects().spawn({&own, {mindless}, "", position})];
  }

  /// Drives at a dummy, and fires on it.
  void expect_to_move_and_fire(const Build& build) {
    session->start("range", 1);
    const bool lobs = build.weapons[0] == "mortar";
    robots::Robot& own = spawn("starter", {0, 0, lobs ? 14 : 4.5});
    const world::ObjectId dummy = spawn("dummy", {0, 0, 0}).id;
    robots().refit(own.id, build);
    own.aim = vec3(0);
    const auto harmed = [&] {
      const robots::Robot* target = robots().find(dummy);
      return target == nullptr ||
             std::ranges::any_of(target->parts, [](const auto& part) { return part.health < part.most_health(); });
    };
    const vec3 from = robots::position_of(session->world(), own.id);
    for (int tick = 0; tick < 25; ++tick, session->step()) own.drive = vec3(0, 0, -1);
    EXPECT_LT(robots::position_of(session->world(), own.id).z, from.z - 1);
    own.triggers[0] = true;
    for (int tick = 0; tick < 100 && !harmed(); ++tick, session->step()) own.drive = vec3(0, 0, -1);
    EXPECT_TRUE(harmed());
  }

  world::Game& game() { return *session->game(); }
  robots::Robots& robots() { return session->world().system<robots::Robots>(); }

  TempGame range;
  std::unique_ptr<world::Session> session;
};

TEST_F(BundledParts, EveryLegalHullChassisAndEngineMovesAndFiresAndTheRestAreRefused) {
  const auto field = [&](const std::string& id, const char* name) {
    const assets::Type& type = game().type(id);
    return std::get<double>((*type.kind)[name].get(type.data.get()));
  };
  int legal = 0;
  int refused = 0;
  for (const std::string& hull : stock("hull")) {
    for (const std::string& chassis : stock("chassis")) {
      for (const std::string& engine : stock("engine")) {
        SCOPED_TRACE(fmt::format("{} {} {}", hull, chassis, engine));
        const Build build{hull, chassis, {engine}, {"rivet"}};
        if (field(hull, "engine_slots") == 0) {
          EXPECT_THAT(failure_of([&] { robots().refit(spawn("starter", {9, 0, 9}).id, build); }),
                      HasSubstr("0 engine slots"));
          expect_to_move_and_fire({hull, chassis, {}, {"rivet"}});
        } else if (field(hull, "mass") + field(engine, "mass") + field("rivet", "mass") <= field(chassis, "load")) {
          expect_to_move_and_fire(build);
          ++legal;
        } else {
          EXPECT_THAT(failure_of([&] { robots().refit(spawn("starter", {9, 0, 9}).id, build); }),
                      HasSubstr(chassis + " carries"));
          ++refused;
        }
      }
    }
  }
  EXPECT_GE(legal, 40);
  EXPECT_GE(refused, 4);
}

TEST_F(BundledParts, EveryWeaponFiresAndEveryPartFitsEveryHullThatHasItsSlot) {
  for (const std::string& weapon : stock("weapon")) {
    SCOPED_TRACE(weapon);
    expect_to_move_and_fire({"hull-siege", "chassis-tracks", {"engine-reactor"}, {weapon}});
  }
  const world::ObjectId own = spawn("starter", {9, 0, 9}).id;
  for (const std::string& hull : stock("hull")) {
    const auto& slots = *robots::desc_of<robots::HullDesc>(game(), game().type(hull));
    for (const std::string& utility : stock("utility")) {
      const Build build{hull,
                        "chassis-tracks",
                        std::vector<std::string>(slots.engine_slots, "engine-reactor"),
                        std::vector<std::string>(slots.weapon_slots.size(), "rivet"),
                        std::vector(slots.utility_slots, utility),
                        std::vector<std::string>(slots.lamp_slots, "lamp-spot")};
      EXPECT_EQ(failure_of([&] { robots().refit(own, build); }), "no error") << hull << " " << utility;
    }
  }
}

TEST_F(BundledParts, ASavedBattleCarriesOnToTheBit) {
  range.write("levels/battle.xml",
              R"(<level version="1" script="battle.lua"><static size="60 1 60" position="0 -0.5 0"/></level>)");
  range.write("battle.lua",
              R"(local types = {"starter", "gunner", "ghost", "lobber", "lamplighter", "bulwark", "bulldozer", "bomber"}
    return {on_tick = function()
      if world.tick() % 8 == 1 then
        world.spawn(types[world.tick() // 8 % #types + 1], vec3(math.random(-9, 9), 0, math.random(-9, 9)), {script = {}})
      end
      for _, robot in ipairs(robots.all()) do
        if robot.foe then robot:attack(1) robot:gadget() robot:maneuver(robot.facing) robot:salvage() end
      end
    end})");
  world::Session first(session->content().source, std::array{robots::module()});
  first.start("battle", 3);
  for (int round = 0; round < 5; ++round) {
    for (int tick = 0; tick < 37; ++tick) first.step();
    world::World loaded(first.game(), first.save());
    for (int tick = 0; tick < 40; ++tick) {
      first.step();
      loaded.step();
    }
    ASSERT_EQ(loaded.hash(), first.world().hash()) << round;
  }
  EXPECT_THAT(first.faults(), testing::IsEmpty());
}

}  // namespace
}  // namespace scraplight::test
