#include "support/game.h"
#include "world/objects/object_bindings.h"
#include "world/systems/bodies.h"

namespace scraplight::test {
namespace {

using testing::HasSubstr;
using world::ObjectId;

class GameObjects : public GameTest {};

TEST_F(GameObjects, MembersGoWhereTheirOwnerGoesAndEndWithIt) {
  types(R"(<kinematic id="cart" model="crate.glb"><group name="mast" position="0 2 0">
             <light name="lamp" position="1 0 0"/></group></kinematic>)");
  start_with(R"(
    local cart = world.spawn("cart", vec3(10, 0, 0), {name = "first", rotation = vec3(0, 90, 0)})
    local lamp = cart:member("lamp")
    assert(world.find("first") == cart and lamp.owner.owner == cart and world.find("lamp") == nil)
    assert(cart.type == "cart" and cart.kind == "kinematic" and lamp.type == "" and #cart.members == 1)
    near(lamp.position, vec3(10, 2, -1))
    near(cart.direction, vec3(-1, 0, 0))
    cart.position = vec3(0, 0, 5)
    cart.rotation = vec3(10, 20, 30)
    near(cart.rotation, vec3(10, 20, 30), 0.01)
    cart.direction = vec3(0, 0, 7)
    near(lamp.position, vec3(-1, 2, 5))
    cart:remove()
    assert(not cart.exists and not lamp.exists and world.find("first") == nil)
    local next_one = world.spawn("cart", vec3(0, 0, 0))
    assert(next_one ~= cart and not cart.exists)
    assert(select(2, pcall(function() return lamp.position end)):find("removed")))");
}

TEST_F(GameObjects, FieldsAreSetForOneObjectAndCheckedLikeXml) {
  types(R"(<light id="lamp" range="5" outer_angle="30" tags="warm, small"/>)");
  start_with(R"(
    local one, two = world.spawn("lamp", vec3(0, 1, 0), {color = "#ff0000"}), world.spawn("lamp", vec3(0, 1, 0))
    one:set("range", 8)
    one:set("fade", {1, 0})
    one:set("shape", "spot")
    assert(one:get("range") == 8 and two:get("range") == 5 and one:get("outer_angle") == 30)
    assert(one:get("color") == vec3(1, 0, 0) and #one:get("fade") == 2 and one:get("shape") == "spot")
    assert(one:has_tag("small") and #world.tagged("warm") == 2)
    local function refused(wanted, ...)
      local _, message = pcall(...)
      assert(tostring(message):find(wanted, 1, true), message)
    end
    refused('did you mean "range"', one.set, one, "rnage", 1)
    refused("under the least", one.set, one, "range", -1)
    refused("nan", one.set, one, "range", 0 / 0)
    refused('did you mean "lamp"', world.spawn, "lamb", vec3(0, 0, 0))
    refused("crate.glb", world.spawn, "static", vec3(0, 0, 0), {model = "crat.glb"})
    refused("outside the world", one.teleport, one, vec3(1e6, 0, 0))
    refused("itself", one.attach, one, one)
    assert(one:get("range") == 8))");
  EXPECT_EQ(objects().count(), 2);
}

TEST_F(GameObjects, ADisabledGameObjectIsNotThereAtAll) {
  level(R"(<static name="wall" model="crate.glb"><light position="0 3 0" intensity="4"/></static>)");
  start_with(R"(
    local wall = world.find("wall")
    for _, on in ipairs({true, false, true}) do
      wall.enabled = on
      assert((physics.ray(vec3(-3, 0.5, 0), vec3(3, 0.5, 0)) ~= nil) == on)
      assert((light.level(vec3(0, 2, 0)) > 0) == on and (#world.near(vec3(0, 0, 0), 1) == 1) == on)
    end)");
}

TEST_F(GameObjects, AModelsLightsAndMountedMembersRideItsAnimation) {
  level(R"(<static name="crane" model="crane.glb" position="0 0 5" scale="2">
             <group name="hook" mount="arm" position="0 -1 0"/></static>)");
  script("level.lua", R"(function s.on_tick()
    if world.tick() ~= 61 then return end
    local crane = world.find("crane")
    near(crane:member("hook").position, vec3(4, -1, 5))
    near(crane:member("bulb").position, vec3(4, 6, 5))
    near(light.level(vec3(4, 3, 5)), 1)
    state.done = true
  end)");
  start();
  run(61);
  EXPECT_EQ(faults(), "");
  EXPECT_EQ(state<bool>("done"), true);
}

TEST_F(GameObjects, AMissingMountNamesItsLine) {
  level("<static model=\"crane.glb\">\n<group mount=\"arn\"/></static>");
  EXPECT_THAT(failure_of([&] { start(); }), HasSubstr(R"(main.xml:3: mount: no node "arn"; did you mean "arm"?)"));
}

TEST_F(GameObjects, ACarriedPartFallsOnceItIsFreed) {
  level(std::string(kFloor) + R"(<kinematic name="tower" position="0 5 0" shape="none">
                                   <dynamic name="part" model="crate.glb"/></kinematic>
                                 <group position="5 5 0"><dynamic name="loose" model="crate.glb"/></group>)");
  start();
  run(120);
  const ObjectId part = objects().find_member(objects().find("tower"), "part");
  EXPECT_EQ(objects()[part].placement.position.y, 5);
  EXPECT_NEAR(named("loose").placement.position.y, 0, 0.06);
  objects().attach(part, {});
  run(120);
  EXPECT_NEAR(named("part").placement.position.y, 0, 0.06);
}

TEST_F(GameObjects, ALoadDoesNotTakeAFreedMemberForARootOfItsType) {
  level(R"(<dynamic name="root" mass="9"><group><dynamic name="twin" position="0 4 0" mass="2"/></group></dynamic>)");
  start();
  world::World loaded(session->game(), world().save());
  const auto mass_of = [&](const char* name) {
    return loaded.objects()[loaded.objects().find(name)].as<world::DynamicDesc>()->mass;
  };
  EXPECT_EQ(mass_of("root"), 9);
  EXPECT_EQ(mass_of("twin"), 2);
  EXPECT_EQ(loaded.hash(), world().hash());
}

TEST_F(GameObjects, LivesEndOnTimeAndWithAWord) {
  types(R"(<particles id="puff"><emitter burst="3" lifetime="0.5" light="flash"/></particles><light id="flash"/>)");
  level(R"(<group name="brief" lifetime="0.25" script="brief.lua"/><particles type="puff"/>
           <particles type="puff" name="kept"/><dynamic name="lost"/>)",
        R"(bottom="-2")");
  script("brief.lua", "function s.on_expire(self) state.expired = world.tick() end");
  start();
  EXPECT_EQ(objects().count(), 6);
  run(30);
  EXPECT_EQ(state<int>("expired"), 15);
  EXPECT_EQ(objects().count(), 3);
  run(30);
  EXPECT_EQ(objects().count(), 2);
  EXPECT_TRUE(objects().find("kept"));
}

TEST_F(GameObjects, TheOctreeFindsAGameObjectByAnyOfItsMembers) {
  types(R"(<group id="post"><light position="0 0 0" range="2"/><decal position="6 0 0"/></group>)");
  start();
  Random random{5};
  const auto anywhere = [&] { return vec3(random.between(-50, 50), 0, random.between(-50, 50)); };
  std::vector<ObjectId> posts;
  for (int round = 0; round < 300; ++round) {
    posts.push_back(objects().spawn({.type = &session->game()->type("post"), .position = anywhere()}));
    objects().place(posts[random.next() % posts.size()], {anywhere()});
    if (round % 3 == 1) {
      const auto gone = posts.begin() + static_cast<ptrdiff_t>(random.next() % posts.size());
      objects().remove(*gone);
      posts.erase(gone);
    }
    const Box region = Box::around(anywhere(), vec3(15));
    std::vector<ObjectId> expected;
    for (const ObjectId id : posts) {
      const vec3 at = objects()[id].placement.position;
      if (region.overlaps({at - vec3(2), at + vec3(6.75F, 2, 2)})) expected.push_back(id);
    }
    ASSERT_THAT(world().culling().query([&](const Box& box) { return box.overlaps(region); }),
                testing::UnorderedElementsAreArray(expected));
  }
}

struct HeaterDesc : world::StaticDesc {
  float watts = 0;
};

class Heat : public world::System {
 public:
  using System::System;

  void advance() override {
    for (const ObjectId id : objects_.all()) {
      if (const auto* heater = objects_[id].as<HeaterDesc>()) joules += heater->watts * world::kTickSeconds;
    }
  }
  void hear(const world::Event& event) override {
    if (event.name == "vent") world_.post({"vented", {}, {double{std::exchange(joules, 0.0F)}}});
  }
  void save(ByteWriter& writer) override { writer.write(joules); }
  void restore(ByteReader& reader) override { reader.read_into(joules); }

  float joules = 0;
};

TEST_F(GameObjects, AModuleAddsAKindASystemAndABinding) {
  const assets::Table table = world::extend<HeaterDesc, world::StaticDesc>("heater", "Warm.", world::static_table())
                                  .field("watts", &HeaterDesc::watts, "Its power.");
  modules.push_back({{world::kind_of<HeaterDesc>(table)},
                     [](world::World& world) { world.add_system<Heat>("heat"); },
                     [](const world::Binder& binder) {
                       binder.api.function("heat.joules", "So far.", {},
                                           [world = binder.world] { return world().system<Heat>().joules; });
                     }});
  level(R"(<heater name="stove" model="crate.glb" watts="60"/>)");
  script("level.lua", R"(
    function s.on_tick()
      if world.tick() < 21 then return end
      near(heat.joules(), 20)
      assert(physics.ray(vec3(0, 5, 0), vec3(0, 0, 0)).object:get("watts") == 60)
      world.send("vent")
    end
    function s.on_vented(joules) state.vented = joules end)");
  start();
  run(10);
  session->save(folder.path() / "save");
  session->load(folder.path() / "save");
  run(11);
  EXPECT_EQ(faults(), "");
  EXPECT_NEAR(state<float>("vented").value_or(0), 20, 1e-3);
  session.reset();  // Before its table.
}

}  // namespace
}  // namespace scraplight::test
