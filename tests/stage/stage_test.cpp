#include "stage/stage.h"

#include "stage/rehearsal.h"
#include "support/game.h"
#include "world/systems/bodies.h"
#include "world/systems/cameras.h"
#include "world/systems/lights.h"

namespace scraplight::test {
namespace {

class Staging : public GameTest {
 protected:
  void show(float blend = 1) {
    view.camera = stage::camera_of(world(), blend);
    staged->update(world(), blend, view);
  }

  /// The scene's one object.
  const render::ObjectRecord& drawn() { return scene.objects()[scene.objects().ids().at(0)]; }

  render::Scene scene;
  std::unique_ptr<stage::Stage> staged = std::make_unique<stage::Stage>(scene);
  render::View view;
};

TEST_F(Staging, AModelIsShownBetweenTheLastTwoTicksAndThenRests) {
  level(R"(<kinematic name="cart" model="crate.glb" scale="2"/>)");
  script("level.lua", R"(function s.on_tick()
    if world.tick() == 1 then world.find("cart").position = vec3(4, 0, 0) end
    if world.tick() == 3 then world.find("cart"):teleport(vec3(9, 0, 0)) end
  end)");
  start();
  run(1);
  show(0.25F);
  EXPECT_EQ(drawn().transform, compose({1, 0, 0}, kNoRotation, vec3(2)));
  show(0.5F);
  EXPECT_EQ(drawn().transform[3].x, 2);
  run(1);
  show(0.25F);
  EXPECT_EQ(drawn().transform[3].x, 4);
  run(1);
  show(0.25F);
  EXPECT_EQ(drawn().transform[3].x, 9);
  const uint64_t stamp = drawn().stamp;
  run(5);
  show(0.7F);
  EXPECT_EQ(drawn().stamp, stamp);
}

TEST_F(Staging, WhatHidesTheCamerasSubjectFadesWithItsMembersAndComesBack) {
  level(R"(<camera follow="hero" offset="0 10 10" lag="0"/><actor name="hero"/>
    <group tags="fades" position="0 4 4">
      <static model="crate.glb" scale="3" opacity="0.8"/><static model="crate.glb" position="-5 0 0"/>
    </group>
    <static model="crate.glb" position="0 7 7" scale="2"/>
    <static tags="fades" model="crate.glb" position="0 -3 -3" scale="3"/>
    <static tags="fades" model="floor.glb" position="0.9 2 5" rotation="-40 0 0" scale="0.1"/>)");
  start();  // The lines of sight cross the last one's box, and pass over its triangles.
  const auto opacities_after = [&](int ticks) {
    for (; ticks > 0; --ticks) {
      run(1);
      show();
    }
    std::vector<float> opacities;
    for (const render::ObjectId id : scene.objects().ids()) opacities.push_back(scene.objects()[id].opacity);
    return opacities;
  };
  EXPECT_THAT(opacities_after(1), testing::ElementsAre(0.2F, 0.25F, 1, 1, 1));
  EXPECT_TRUE(std::ranges::all_of(scene.objects().ids(), [&](auto id) { return scene.objects()[id].casts_shadow; }));

  objects().place(objects().find("hero"), {{4, 0, 0}});
  EXPECT_EQ(opacities_after(15)[1], 0.25F);
  for (float last = 0.25F; last < 1;) {
    const float now = opacities_after(1)[1];
    ASSERT_THAT(now - last, testing::AllOf(testing::Ge(0), testing::Lt(0.08F)));
    ASSERT_LT(world().tick(), 40);
    last = now;
  }
  EXPECT_THAT(opacities_after(1), testing::ElementsAre(0.8F, 1, 1, 1, 1));
}

TEST_F(Staging, APlayerCanLessenTheShake) {
  start_with("camera.shake(1)");
  run(1);
  const vec3 steady = world().system<world::Cameras>().view().position;
  const auto swing = [&](float share) { return glm::distance(stage::camera_of(world(), 1, share).position, steady); };
  EXPECT_GT(swing(1), 0.5);
  EXPECT_NEAR(swing(0.25F), swing(1) / 4, 1e-4);
  EXPECT_EQ(swing(0), 0);
}

TEST_F(Staging, ARehearsalLoadsWhatPlayWillSpawnAndLeavesNoOtherTrace) {
  folder.write("broken.glb", "no model");
  types(R"(<static id="bad" model="broken.glb"/><decal id="mark"/>
    <group id="late"><kinematic name="off" model="crane.glb" enabled="false"/></group>
    <particles id="sparks"><emitter burst="50" lifetime="9" size="30"/></particles>)");
  level(std::string(kFloor) + R"(<light position="0 2 0"/>)");
  view.size = {64, 36};
  view.settings.quality = render::Quality::kLow;
  gpu::Device device{{.validate = true}};
  const auto play = [&](bool rehearses) {
    start();
    render::Renderer renderer(device);
    stage::Stage own(renderer.scene());
    stage::Rehearsal rehearsal(own, renderer);
    std::vector<float> shares;
    const auto note = [&](float share) {
      shares.push_back(share);
      return true;
    };
    if (rehearses) rehearsal.run(session->game(), world(), view.size, std::array{view.settings}, note);
    EXPECT_TRUE(std::ranges::is_sorted(shares));
    EXPECT_EQ(!shares.empty() && shares.back() > 0.8F && shares.back() <= 1, rehearses);
    view.camera = stage::camera_of(world(), 1);
    own.update(world(), 1, view);
    renderer.draw(view);
    const std::vector<uint8_t> picture = renderer.read_picture().rgba;

    EXPECT_EQ(renderer.scene().bounds().max, vec3(30, 0, 30));

    const uint64_t revision = renderer.scene().asset_revision();
    objects().set(objects().find_member(objects().spawn({&session->game()->type("late")}), "off"), "enabled", true);
    own.update(world(), 1, view);
    EXPECT_EQ(renderer.scene().asset_revision() == revision, rehearses);
    return std::pair(picture, world().hash());
  };
  EXPECT_EQ(play(true), play(false));
}

TEST_F(Staging, ALightsTechniqueReachesTheSceneAndCanGoBackToTheFrames) {
  level(R"(<light name="lamp" position="0 3 0" technique="volumes"/>)");
  start();
  const auto technique = [&] {
    show();
    return scene.light(scene.lights().ids().at(0)).technique;
  };
  EXPECT_EQ(technique(), ShadowTechnique::kVolumes);
  objects().set(objects().find("lamp"), "technique", std::string("default"));
  EXPECT_EQ(technique(), std::nullopt);
}

TEST_F(Staging, StylingChangesNothingButLooksAndLight) {
  level(R"(<static name="wall" model="crate.glb" opacity="0"/><light position="0 5 0"/>)");
  start();
  show();
  scene.end_frame();
  EXPECT_EQ(drawn().opacity, 0);
  const world::ObjectId wall = objects().find("wall");
  const auto is_lit_below = [&] { return !world().system<world::Lights>().sample(vec3(0, -1, 0)).lights.empty(); };
  const auto body = [&] { return world().system<world::Bodies>().body_of(wall); };
  const std::pair before(body(), drawn().stamp);
  objects().set(wall, "opacity", 0.5);
  objects().set(wall, "damage", 0.25);
  objects().set(wall, "tint", std::vector{1.0F, 0.5F, 0.0F});
  objects().set(wall, "glow", std::vector{0.0F, 0.0F, 3.0F});
  show();
  EXPECT_EQ(drawn().tint, vec3(1, 0.5F, 0));
  EXPECT_EQ(drawn().glow, vec3(0, 0, 3));
  EXPECT_EQ(vec2(drawn().opacity, drawn().damage), vec2(0.5F, 0.25F));
  EXPECT_TRUE(std::pair(body(), drawn().stamp) == before);
  EXPECT_FALSE(is_lit_below());
  for (const bool shadow : {false, true}) {
    objects().set(wall, "shadow", shadow);
    show();
    EXPECT_EQ(drawn().casts_shadow, shadow);
    EXPECT_NE(is_lit_below(), shadow);
    EXPECT_TRUE(body() == before.first);
  }
}

TEST_F(Staging, AGameObjectsEffectsComeAndGoTogetherWhileItsModelStays) {
  types(R"(<particles id="smoke"><emitter rate="10" lifetime="1"/></particles>
           <static id="stove" model="crate.glb"><light range="3"/><particles type="smoke"/><decal/></static>)");
  level(R"(<static type="stove" position="200 0 0"/><camera follow="eye" lag="0"/><group name="eye"/>)");
  start();
  const auto look_at = [&](float x) {
    objects().place(objects().find("eye"), {{x, 0, 0}});
    run(120);
    show();
    return std::tuple(scene.objects().size(), scene.lights().size(), scene.decals().records().size());
  };
  EXPECT_EQ(look_at(0), std::tuple(1, 0, 0));
  EXPECT_EQ(scene.particles().alive(), 0);
  EXPECT_EQ(look_at(200), std::tuple(1, 1, 1));
  EXPECT_NEAR(scene.particles().alive(), 10, 1);  // It has been smoking all along.
  EXPECT_EQ(look_at(0), std::tuple(1, 0, 0));
  look_at(0);
  EXPECT_EQ(scene.particles().alive(), 0);
}

TEST_F(Staging, OnlySteadyParticlesAreAlreadyRunningWhenTheLevelBegins) {
  types(R"(<particles id="smoke"><emitter rate="10" lifetime="2"/></particles>
           <particles id="puff"><emitter rate="100" duration="5" lifetime="1"/></particles>
           <particles id="bang"><emitter burst="300" rate="100" lifetime="1"/></particles>)");
  level(R"(<particles type="smoke"/><particles type="puff"/><particles type="bang"/>
           <particles type="smoke" name="later" enabled="false"/><camera follow="eye" lag="0"/><group name="eye"/>)");
  start();
  show();
  EXPECT_NEAR(scene.particles().alive(), 20 + 300, 1);
  run(6);
  objects().set(objects().find("later"), "enabled", true);
  show();
  EXPECT_NEAR(scene.particles().alive(), 20 + 10 + 310, 4);
}

TEST_F(Staging, ADecalPaintsOnlyWhatItIsStuckTo) {
  level(R"(<kinematic name="cart" model="crate.glb"><decal name="dent"/></kinematic>)");
  start();
  const auto receiver = [&] { return scene.decals().records()[scene.decals().records().ids().at(0)].receiver; };
  show();
  EXPECT_NE(drawn().receiver, 0);
  EXPECT_EQ(receiver(), drawn().receiver);
  objects().attach(objects().find_member(objects().find("cart"), "dent"), {});
  show();
  EXPECT_EQ(receiver(), 0);
}

TEST_F(Staging, ExposureSuitsTheLightsUnlessTheLevelSetsIt) {
  const auto exposure = [&](const char* candela, const char* fields) {
    level(fmt::format(R"({}<light position="0 3 0" intensity="{}"/>)", kFloor, candela), fields);
    start();
    staged = std::make_unique<stage::Stage>(scene);
    show();
    return view.environment.exposure;
  };
  EXPECT_NEAR(exposure("5", "") / exposure("5000", ""), 1000, 1);
  EXPECT_EQ(exposure("5", R"(exposure="3")"), 3);
}

TEST_F(Staging, TheSceneFollowsWhateverIsDoneToTheWorldAndIsLeftEmpty) {
  types(R"(<kinematic id="lamp" model="crate.glb"><light range="0"/></kinematic>)");
  start();
  Random random{2};
  for (int round = 0; round < 400; ++round) {
    const std::vector<world::ObjectId> all = objects().all();
    const world::ObjectId any = all.empty() ? world::ObjectId{} : objects().root_of(all[random.next() % all.size()]);
    const uint64_t deed = any ? random.next() % 8 : 0;
    if (deed <= 2) objects().spawn({.type = &session->game()->type("lamp"), .position = {random.fraction(), 0, 0}});
    if (deed == 3) objects().remove(any);
    if (deed == 4) objects().set(any, "enabled", !objects()[any].in_play);
    if (deed == 5) objects().place(any, {{0, 0, random.fraction()}});
    if (deed == 6) session->save(folder.path() / "save");
    if (deed == 7 && std::filesystem::exists(folder.path() / "save")) session->load(folder.path() / "save");
    if (round % 3 != 0) continue;

    show();
    std::vector<vec3> expected;
    for (const world::ObjectId id : objects().all()) {
      if (objects()[id].model && objects()[id].in_play) expected.push_back(objects()[id].placement.position);
    }
    std::vector<vec3> shown;
    for (const render::ObjectId id : scene.objects().ids()) shown.emplace_back(scene.objects()[id].transform[3]);
    ASSERT_TRUE(std::ranges::is_permutation(shown, expected)) << "in round " << round;
    ASSERT_EQ(scene.lights().size(), expected.size());
  }
  staged.reset();
  EXPECT_EQ(scene.objects().size() + scene.lights().size() + scene.meshes().size(), 0);
}

}  // namespace
}  // namespace scraplight::test
