// What a stranger's mod cannot do to a world, and the limits that say so.
#include "support/game.h"
#include "world/systems/bodies.h"

namespace scraplight::test {
namespace {

using testing::AllOf, testing::ContainsRegex, testing::HasSubstr;

class Limits : public GameTest {
 protected:
  /// Runs a mod's Lua in each tick, until there is a fault. After that, a save must still load.
  std::string first_fault(const std::string& lua, int most_ticks = 10) {
    mod.write("level.lua", "local s, here = {}, vec3(0, 0, 0)\nfunction s.on_tick() " + lua + " end return s");
    session = open({mod.path()});
    session->start("main", 1);
    for (int tick = 0; tick < most_ticks && faults().empty(); ++tick) run(1);
    EXPECT_EQ(world::World(session->game(), world().snapshot()).objects().count(), objects().count());
    return faults();
  }

  static auto at_its_line(const std::string& message) { return AllOf(HasSubstr("level.lua:2: "), HasSubstr(message)); }

  TempGame mod;
};

TEST_F(Limits, NoNameFromAScriptLeadsOutsideTheGame) {
  const TempGame outside;
  const std::filesystem::path secret = outside.write("secret.lua", "return {}");
  std::filesystem::create_symlink(secret, mod.path() / "link.lua");
  std::filesystem::create_directory_symlink(outside.path(), mod.path() / "linked");
  const std::string beside = outside.path().filename().string();
  for (const std::string& name : {secret.string(), "../" + beside + "/secret.lua", "..\\" + beside + "\\secret.lua",
                                  std::string("link.lua"), std::string("linked/secret.lua")}) {
    for (const char* use : {"require(name)", "sound.music(name)", "world.spawn('static', here, {model = name})",
                            "world.spawn('light', here, {cookie = name})"}) {
      EXPECT_THAT(first_fault(fmt::format("local name = [[{}]] {}", name, use)),
                  AllOf(HasSubstr("level.lua:2: "), ContainsRegex("is outside the game|is a link")))
          << use << " with " << name;
    }
  }
}

TEST_F(Limits, AFileIsLoadedOnceHoweverItIsSpelt) {
  folder.write("slow.lua", "print('loading') error('broken')");
  testing::internal::CaptureStderr();
  first_fault(R"(for count = 0, 40 do
    local path = ("./"):rep(count)
    world.spawn("static", here, {script = path .. "slow.lua", model = path .. "crate.glb", name = "n" .. count})
  end)");
  const std::string printed = testing::internal::GetCapturedStderr();
  ASSERT_THAT(printed, testing::HasSubstr("loading"));
  EXPECT_EQ(printed.find("loading"), printed.rfind("loading"));
  EXPECT_THAT(session->game()->scripts_read(), testing::ElementsAre("level.lua", "slow.lua"));
  EXPECT_EQ(named("n0").model, named("n40").model);
  EXPECT_EQ(session->game()->level("main"), session->game()->level("MAIN"));
}

TEST_F(Limits, KindsThatTakeTimeAreCountedAndTheirRoomComesBack) {
  EXPECT_THAT(first_fault("while true do state.last = world.spawn('actor', here, {enabled = false}) end"),
              at_its_line("a world holds at most 10000 actors"));
  EXPECT_EQ(objects().count(), 10'000);
  objects().remove(objects().all().front());
  objects().spawn({&session->game()->type("actor")});
  EXPECT_THAT(first_fault("for _ = 1, 30000 do world.spawn('light', here) end"), at_its_line("at most 50000 lights"));
}

TEST_F(Limits, CopiesOfAVastModelAreRefusedBeforeTheyTakeMemory) {
  const std::shared_ptr<assets::Model> forest = game_model(crate());
  forest->nodes[0].instances.assign(100'000, mat4(1));
  start();
  session->content().library.provide("crate.glb", forest);
  const world::ObjectId plain = objects().spawn({&session->game()->type("static")});
  const auto error_of = [&](const std::string& lua) {
    return world().system<world::Scripts>().sandbox().evaluate(lua).fault.value_or(Fault{}).message;
  };
  EXPECT_THAT(
      error_of("for _ = 1, 99 do world.spawn('static', vec3(0, 0, 0), {model = 'crate.glb', shape = 'none'}) end"),
      HasSubstr("a world's objects may take 1024 MiB at most"));
  EXPECT_THAT(failure_of([&] { objects().set(plain, "model", std::string("crate.glb")); }), HasSubstr("1024 MiB"));
  EXPECT_EQ(objects()[plain].model, nullptr);
}

TEST_F(Limits, AModelThatAScaleCouldOverflowIsRefused) {
  const std::shared_ptr<assets::Model> vast = game_model(crate());
  vast->nodes[0].rest.scale = vec3(1e35F);
  start();
  session->content().library.provide("crate.glb", vast);
  EXPECT_THAT(failure_of([&] { session->content().model("crate.glb"); }), HasSubstr("crate.glb: its places and sizes"));
}

TEST_F(Limits, ACallPaysForEachObjectThatItAffects) {
  level(R"(<group name="herd"/>)");
  const std::string herd =
      "local herd = world.find('herd') for _ = 1, 1000 do world.spawn('group', here, {owner = herd}) end ";
  for (const char* call : {"herd.position = vec3(turn % 2, 0, 0)", "herd.enabled = turn % 2 == 0"}) {
    EXPECT_THAT(first_fault(fmt::format("{} for turn = 1, 1000 do {} end", herd, call), 1),
                at_its_line("instructions"));
  }
}

TEST_F(Limits, EventsAndTimersCannotBreedWithoutEnd) {
  const std::string load = "local load = {} for index = 1, 1e4 do load[index] = true end ";
  EXPECT_THAT(first_fault(load + "while true do world.send('echo', load) end"), at_its_line("too many events"));
  EXPECT_THAT(first_fault(load + "for n = 1, 1e9 do timer.every(9, 't' .. n, load) end"),
              at_its_line("too many timers"));

  script("level.lua", R"(function s.on_start() world.send("echo") end
    function s.on_echo() state.count = (state.count or 0) + 1 world.send("echo") end)");
  start();
  run(3);
  EXPECT_EQ(state<int>("count"), 7 + 3 * 16) << "each delivery has eight rounds, and the start takes one";
}

TEST_F(Limits, OwnersFormNoCircleAndNoEndlessChain) {
  EXPECT_THAT(first_fault("local a = world.spawn('group', here) a:attach(world.spawn('group', here, {owner = a}))"),
              at_its_line("cannot be a member of itself"));
  EXPECT_THAT(first_fault("local last while true do last = world.spawn('group', here, {owner = last}) end"),
              at_its_line("nested too deeply"));
}

TEST_F(Limits, ATypeCannotHoldItselfThroughAnEmittersLight) {
  types(R"(<particles id="spark"><emitter light="glow" burst="1"/></particles>
           <light id="glow"><group><dynamic><particles type="spark"/></dynamic></group></light>)");
  EXPECT_THAT(first_fault("world.spawn('spark', here)"), at_its_line("nested too deeply"));
  EXPECT_EQ(objects().count(), 0);
}

TEST_F(Limits, NamesOfMissingFilesAreNotKeptWithoutEnd) {
  EXPECT_THAT(first_fault(R"(for n = 1, 20 do pcall(sound.music, ("x"):rep(1e5) .. n) end sound.music("late.ogg"))"),
              at_its_line("late.ogg"));
  folder.write("late.ogg", "");
  session->content().files.rescan();
  EXPECT_NO_THROW(session->content().library.bytes("late.ogg")) << "its failure was kept";
}

TEST_F(Limits, AChangeThatThePhysicsRefusesIsUndone) {
  level(R"(<dynamic name="speck" size="0.001"/><group name="shelf" enabled="false">
           <static name="dust" size="0.001" scale="0.000001"/></group>)");
  for (const char* change : {"world.find('speck'):set('scale', 1e-6)", "world.find('shelf').enabled = true",
                             "world.find('shelf'):member('dust'):attach(nil)"}) {
    EXPECT_THAT(first_fault(change), at_its_line("the size of a box"));
    EXPECT_EQ(named("speck").scale, vec3(1));
    EXPECT_TRUE(world().system<world::Bodies>().body_of(objects().find("speck")));
    EXPECT_FALSE(named("shelf").in_play);
    EXPECT_EQ(named("shelf").members.size(), 1);
  }
}

TEST_F(Limits, AMountainThatSpinsLeavesWhatItTouchesFinite) {
  level(R"(<kinematic name="post"/><dynamic name="mountain" size="9000 8000 7000" mass="1e7"/>)");
  EXPECT_EQ(first_fault(R"(assert(world.find("post").velocity == here)
    world.find("mountain").spin = vec3(1, 2, 3))"),
            "");
}

TEST_F(Limits, MembersAreNotCarriedOutOfTheWorld) {
  level(R"(<group name="cart"><camera position="40000 0 0" follow="cart"/></group>)");
  EXPECT_EQ(first_fault("world.find('cart').position = vec3(49000, 0, 0)", 3), "");
  EXPECT_LE(objects()[named("cart").members.at(0)].placement.position.x, world::kFarthest);
}

TEST_F(Limits, PairsOfBodiesStopAtTheirLimitAndTheWorldGoesOn) {
  EXPECT_THAT(first_fault(R"(if world.tick() > 1 then return end
    for _ = 1, 600 do world.spawn("static", here) end
    for index = 1, 500 do world.spawn("dynamic", vec3(index % 20 / 40 - 0.25, 0.58, index // 20 / 50 - 0.25), {size = 0.002}) end)"),
              HasSubstr("bodies: more than 250000 pairs"));
  EXPECT_EQ(world().system<world::Bodies>().physics().pair_count(), world::kMostPairs);
}

TEST_F(Limits, ATileUnderThousandsOfFloorsHasNoWay) {
  EXPECT_EQ(first_fault(R"(
    world.spawn("static", vec3(90, 0, 0), {size = vec3(30, 1, 30)})
    for _ = 1, 1500 do world.spawn("static", here, {size = vec3(30, 1, 30)}) end
    assert(navigation.nearest(vec3(93, 0.5, 3), 1) and not navigation.nearest(vec3(3, 0.5, 3), 1)))",
                        1),
            "");
}

TEST_F(Limits, AFullRecordingTakesNoLaterStepHoweverSmall) {
  world::Recording recording{.weight = world::kMostRecordedBytes - 1000};
  EXPECT_TRUE(recording.add({}));
  EXPECT_FALSE(recording.add({.commands = {{"flood", std::string(1000, 'x')}}}));
  EXPECT_FALSE(recording.add({}));
  EXPECT_EQ(recording.steps.size(), 1);
}

}  // namespace
}  // namespace scraplight::test
