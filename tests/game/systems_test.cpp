#include "support/game.h"
#include "world/systems/cameras.h"
#include "world/systems/decals.h"
#include "world/systems/looks.h"
#include "world/systems/sounds.h"

namespace scraplight::test {
namespace {

using testing::ElementsAre, testing::HasSubstr;
using Words = std::vector<std::string>;

class Systems : public GameTest {
 protected:
  Words log() { return state<Words>("log").value_or(Words{}); }

  const std::string logging = "local function log(text) state.log = state.log or {} table.insert(state.log, text) end ";
};

TEST_F(Systems, TimersAndMessagesArriveInOrderAndOnTime) {
  level(R"(<group name="ear" script="ear.lua"/>)");
  script("ear.lua", logging + R"(
    function s.on_spawn(self) self:after(0.1, "ring", {word = "late"}) self:after(1, "ring", {word = "later"}) end
    function s.on_ring(self, value) log(value.word .. "@" .. world.tick()) self:after(0.1, "ring", value) self:remove() end)");
  script("level.lua", logging + R"(
    function s.on_start() timer.every(0.5, "beat") timer.after(0.2, "beat2") timer.cancel("beat2") end
    function s.on_beat2() log("cancelled") end
    function s.on_beat() world.send("echo", timer.left("beat")) log("beat@" .. world.tick()) end
    function s.on_echo(left) log("echo " .. left) end
    function s.on_command(name, value) log(name .. value) end)");
  start();
  run(1, {.commands = {{"buy", int64_t{3}}}});
  run(79);
  EXPECT_EQ(faults(), "");
  EXPECT_THAT(log(), ElementsAre("buy3", "beat@30", "echo 0.5", "beat@60", "later@60", "echo 0.5"));
}

TEST_F(Systems, ATimerWithAMisspeltHandlerIsAFault) {
  script("level.lua", R"(function s.on_start() timer.after(100, "explod") end function s.on_explode() end)");
  start();
  run(1);
  EXPECT_THAT(faults(), HasSubstr(R"(no handler "on_explod"; did you mean "on_explode"?)"));
}

TEST_F(Systems, ErrorsAndRunawayScriptsDoNotStopTheWorld) {
  script("level.lua", R"(function s.on_tick()
    if world.tick() == 1 then local nothing; return nothing.at_all end
    if world.tick() == 2 then while true do pcall(world.send, "again", ("x"):rep(1000)) end end
    state.last = world.tick()
  end)");
  start();
  run(5);
  EXPECT_THAT(faults(), HasSubstr("level.lua:2:"));
  EXPECT_THAT(faults(), HasSubstr("level.lua:3:"));
  EXPECT_EQ(state<int>("last"), 5);
}

TEST_F(Systems, ActionsHaveEdgesAndDirectionsFollowTheScreen) {
  level(R"(<camera rotation="-60 90 0"/>)");
  script("level.lua", logging + R"(function s.on_tick()
    if input.pressed("fire") then log("down@" .. world.tick()) end
    if input.released("fire") then log("up@" .. world.tick()) end
    if input.held("fire") then
      near(input.direction("left", "right", "up", "down"), vec3(-1, 0, -1):normalized())
      near(input.aim(), vec3(1, 2, 3))
    end
  end)");
  start();
  run(1);
  run(3, {{0, 1, 1, 0, 1}, {1, 2, 3}});
  run(2);
  EXPECT_EQ(faults(), "");
  EXPECT_THAT(log(), ElementsAre("down@2", "up@5"));
}

TEST_F(Systems, AFallingCrateCrossesATriggerHitsTheFloorAndSleeps) {
  level(std::string(kFloor) + R"(<trigger position="0 3 0" size="3 0.5 3" script="sense.lua"/>
                                 <dynamic name="crate" model="crate.glb" position="0 5 0" bounce="0" script="sense.lua"/>)");
  script("sense.lua", logging + R"(
    function s.on_enter(self, other) assert(self:inside()[1] == other) log("enter " .. other.name) end
    function s.on_leave(self, other) assert(#self:inside() == 0) log("leave " .. other.name) end
    function s.on_hit(self, other, speed, point, normal)
      if self.state.landed then return end
      self.state.landed = true
      near(speed, math.sqrt(2 * 9.81 * 5), 0.5) near(point.y, 0, 0.2) near(normal, vec3(0, 1, 0), 0.05)
      log("hit " .. other.name)
    end)");
  script("level.lua", logging + R"(function s.on_tick()
    local crate = world.find("crate")
    if world.tick() ~= 300 then return end
    assert(crate.asleep and physics.sphere(vec3(0, 1.2, 0), 0.3)[1] == crate and #physics.box(vec3(0, 3, 0), vec3(1, 1, 1)) == 0)
    assert(physics.scenery_ray(vec3(0, 9, 0), vec3(0, -1, 0)).object.name == "floor")
    crate:push(vec3(0, 20, 0))
    near(crate.velocity, vec3(0, 2, 0))
    log("pushed")
  end)");
  start();
  run(300);
  EXPECT_EQ(faults(), "");
  EXPECT_THAT(log(), ElementsAre("enter crate", "leave crate", "hit floor", "pushed"));
}

TEST_F(Systems, AnActorWaitsAtADoorAndGoesThroughOnceItOpens) {
  level(std::string(kFloor) + R"(<static position="0 1 16" size="1 2 29"/><static position="0 1 -16" size="1 2 29"/>
    <kinematic name="door" position="0 1 0" size="0.5 2 3.2" obstacle="true"/>
    <actor name="walker" position="-5 0 6" script="walker.lua"/>)");
  script("walker.lua", logging + R"(
    function s.on_spawn(self) self:go_to(vec3(5, 0, 6)) end
    function s.on_blocked(self)
      assert(navigation.path(self.position, vec3(5, 0, 6)) == nil and self.status == "blocked")
      log("blocked")
      world.find("door").position = vec3(0, 5, 0)
    end
    function s.on_arrive(self)
      assert(#navigation.path(self.position, vec3(-5, 0, 6)) > 2 and not navigation.clear(self.position, vec3(-5, 0, 6)))
      self:face(vec3(0, 0, -1))
      log("arrived")
    end)");
  start();
  run(600);
  EXPECT_EQ(faults(), "");
  EXPECT_THAT(log(), ElementsAre("blocked", "arrived"));
  EXPECT_LT(glm::distance(named("walker").placement.position, vec3(5, 0, 6)), 0.5);
  EXPECT_NEAR((named("walker").placement.rotation * vec3(0, 0, -1)).z, -1, 1e-3);
}

TEST_F(Systems, LightIsBlockedByOthersButNotByOnesOwnBody) {
  level(R"(<light name="lamp" position="0 0.5 -4" intensity="32" range="0"/>
           <static name="self" model="crate.glb"/><kinematic name="shield" model="crate.glb" position="9 0 -2"/>)");
  start_with(R"(
    local self = world.find("self")
    near(self:light_level(), 2)
    assert(self:light_sources()[1].light == world.find("lamp") and light.level(vec3(0, 0.5, 2)) == 0)
    near(light.level(vec3(0, 0.5, -2), vec3(0, 1, -1)), 8 / math.sqrt(2))
    world.find("shield").position = vec3(0, 0, -2)
    assert(self:light_level() == 0)
    world.find("lamp").position = vec3(0, 2.5, 0)
    near(light.sources(vec3(0, 1.5, 0))[1].lux, 32))");
}

TEST_F(Systems, FlickerStaysInItsRangeAndAFadeFollowsItsCurve) {
  level(R"(<light intensity="1" range="0" flicker="0.4" color="1 0 0"/>
           <light intensity="1" range="0" lifetime="2" fade="1 0" color="0 1 0"/>)");
  script("level.lua", R"(function s.on_tick()
    local lux = vec3(0, 0, 0)
    for _, source in ipairs(light.sources(vec3(1, 0, 0))) do lux = lux + source.color end
    near(lux.y, 1 - world.time() / 2)
    state.low, state.high = math.min(state.low or 1, lux.x), math.max(state.high or 0, lux.x)
  end)");
  start();
  run(119);
  EXPECT_EQ(faults(), "");
  EXPECT_NEAR(state<float>("low").value_or(0), 0.65, 0.05);
  EXPECT_NEAR(state<float>("high").value_or(0), 0.95, 0.05);
}

TEST_F(Systems, TheLightQuerySeesACookieSpinAndScroll) {
  const Image right_half_open{{4, 1}, {0, 0, 0, 255, 0, 0, 0, 255, 255, 255, 255, 255, 255, 255, 255, 255}};
  assets::write_png(folder.path() / "half.png", right_half_open);
  level(R"(<light shape="directional" intensity="1" color="1 0 0" cookie="half.png" cookie_size="4" cookie_spin="180"/>
           <light shape="directional" intensity="1" color="0 1 0" cookie="half.png" cookie_size="4"
                  cookie_scroll="0.25" cookie_heading="180"/>)");
  script("level.lua", R"(function s.on_tick()
    if world.tick() % 60 ~= 1 then return end
    local lux = vec3(0, 0, 0)
    for _, source in ipairs(light.sources(vec3(0.7, 0, -5))) do lux = lux + source.color end
    state.log = state.log or {}
    table.insert(state.log, (lux.x > 0.5 and "red" or "") .. (lux.y > 0.5 and "green" or ""))
  end)");
  start();
  run(130);
  EXPECT_EQ(faults(), "");
  EXPECT_THAT(log(), ElementsAre("redgreen", "green", "red"));
}

TEST_F(Systems, DecalsStickToWhatMovesAndTheOldestFadeAtTheCap) {
  types(R"(<decal id="mark" fade="1"/>)");
  level(std::string(kFloor) + R"(<decal type="mark" name="painted"/><kinematic name="cart" model="crate.glb"/>)",
        R"(max_decals="3")");
  script("level.lua", R"(function s.on_tick()
    if world.tick() > 4 then return end
    local on = world.find(world.tick() == 4 and "cart" or "floor")
    local decal = effects.decal("mark", vec3(0, 1, 0), vec3(0, 1, 0), on)
    assert(decal.owner == (on.name == "cart" and on or nil))
    state["decal" .. world.tick()] = decal
  end)");
  start();
  run(34);
  const auto decal = [&](int number) {
    return state<world::ObjectId>(fmt::format("decal{}", number)).value_or(world::ObjectId{});
  };
  const double now = world::seconds_in(world().tick());
  EXPECT_NEAR(world::decal_opacity(objects()[decal(1)], now), 0.5, 1e-3);
  EXPECT_EQ(world::decal_opacity(objects()[decal(2)], now), 1);
  run(30);
  EXPECT_EQ(faults(), "");
  EXPECT_FALSE(objects().exists(decal(1)));
  EXPECT_TRUE(objects().exists(decal(2)) && objects().find("painted"));
  objects().place(objects().find("cart"), {{3, 0, 0}});
  EXPECT_EQ(objects()[decal(4)].placement.position, vec3(3, 1, 0));
}

TEST_F(Systems, TheCameraTrailsItsSubjectAndAimsAtItsHeight) {
  level(R"(<camera follow="hero" offset="0 10 10" lag="0.5"/><group name="hero" position="4 1 0"/>)");
  start();
  const auto& cameras = world().system<world::Cameras>();
  EXPECT_EQ(cameras.view().position, vec3(4, 11, 10));
  EXPECT_LT(glm::distance(cameras.aim(cameras.view().ray_through({0.5, 0.5}, 1)), vec3(4, 1, 0)), 1e-4);
  objects().place(objects().find("hero"), {{5, 1, 0}});
  run(30);
  EXPECT_NEAR(cameras.view().position.x, 5 - std::exp(-1), 1e-4);
}

TEST_F(Systems, TheCameraLeadsOnTheLevelUpToItsMostAndASaveKeepsThat) {
  level(R"(<camera follow="hero" offset="0 10 10" lag="0" lead="0.25" max_lead="5" lead_lag="0.5" aim_height="1"/>
           <group name="hero"/>)");
  script("level.lua", "function s.on_command(_, point) camera.look_ahead(point) end");
  start();
  const auto& cameras = world().system<world::Cameras>();
  EXPECT_LT(glm::distance(cameras.aim(cameras.view().ray_through({0.5, 0.5}, 1)), vec3(0, 1, 1)), 1e-4);
  const auto shift_after = [&](int ticks, const script::Value& point) {
    run(ticks, {.commands = {{"look", point}}});
    return cameras.view().position - vec3(0, 10, 10);
  };
  EXPECT_LT(glm::distance(shift_after(30, vec3(8, 3, 0)), vec3(2 - 2 * std::exp(-1), 0, 0)), 1e-4);

  world::World loaded(session->game(), world().save());
  loaded.step();
  run(1);
  EXPECT_EQ(loaded.hash(), world().hash());

  EXPECT_LT(glm::distance(shift_after(400, vec3(300, 0, 400)), vec3(3, 0, 4)), 1e-3);
  EXPECT_LT(glm::length(shift_after(400, {})), 1e-3);
  EXPECT_EQ(faults(), "");
}

TEST_F(Systems, ScriptsChangeTheLookAndASaveKeepsIt) {
  level("", R"(haze="0.1" vignette="0.25" contrast="2")");
  start_with(R"(near(world.look("haze"), 0.1)
    world.set_look("haze", 0.5) world.set_look("tint", "#ff0000")
    world.set_look("vignette", 1) world.set_look("vignette", nil)
    assert(not pcall(world.set_look, "contrast", -1) and not pcall(world.set_look, "bottom", 1)))");
  const Look loaded = world::World(session->game(), world().save()).system<world::Looks>().now();
  EXPECT_EQ(loaded, (Look{.haze = 0.5F, .tint = loaded.tint, .contrast = 2, .vignette = 0.25F}));
  EXPECT_LT(glm::distance(loaded.tint, vec3(1, 0, 0)), 1e-4);
}

TEST_F(Systems, SoundsAreCuedOnceAndMusicIsState) {
  folder.write("ping.ogg", "bytes");
  types(R"(<sound id="ping" files="ping.ogg"/><sound id="drone" files="ping.ogg" loop="true"/>)");
  level(R"(<sound type="ping" position="1 0 0"/><sound type="drone"/>)");
  start_with(R"(sound.play("ping", nil, 0.5) sound.music("ping.ogg", 3) assert(not pcall(sound.play, "drone")))");
  auto& sounds = world().system<world::Sounds>();
  const std::vector<world::SoundCue> cues = sounds.take_cues();
  ASSERT_EQ(cues.size(), 2);
  EXPECT_EQ(cues[0].position, vec3(1, 0, 0));
  EXPECT_EQ(cues[1].volume, 0.5);
  run(2);
  EXPECT_TRUE(sounds.take_cues().empty());
  EXPECT_EQ(objects().count(), 1);
  EXPECT_EQ(world::World(session->game(), world().save()).system<world::Sounds>().music().file, "ping.ogg");
}

}  // namespace
}  // namespace scraplight::test
