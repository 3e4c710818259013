#include <gmock/gmock.h>

#include "editor/overlays.h"
#include "workbench.h"

namespace scraplight::editor {
namespace {

using testing::HasSubstr;

constexpr const char* kRoomTypes = R"(<types version="1">
  <dynamic id="crate" size="1"/>
  <decal id="stain" color_map="stain.png"/>
  <actor id="walker"/>
  <light id="lamp"/>
  <camera id="eye"/>
  <group id="stack"><dynamic type="crate" position="0 1 0"/><dynamic type="crate" position="0 3 0"/></group>
  <static id="ruin" model="broken.glb"/>
</types>)";

/// A game of somebody else's, which has no barrel.
class LabLevel : public Workbench {
 protected:
  LabLevel() {
    folder.write("game.xml", R"(<game version="1" id="room" level="room"/>)");
    folder.write("types/all.xml", kRoomTypes);
    folder.write("stain.png", "");
    folder.write("broken.glb", "glTF");
    open(write_level(R"(<light name="own" position="-4 2 0" intensity="30" flicker="0.5"/>)"));
  }

  std::filesystem::path write_level(std::string_view more) {
    return folder.write("levels/room.xml", fmt::format(R"(<level version="1" exposure="1">
      <static size="30 1 30" position="0 -0.5 0"/><camera position="0 9 11" rotation="-39 0 0"/>
      {}</level>)",
                                                       more));
  }

  world::ObjectId place(const std::string& type, vec3 point) {
    sandbox->props.place(type, viewport().ray_through(pixel_of(point)));
    return sandbox->props.placed().back();
  }

  [[nodiscard]] vec3 position_of(world::ObjectId id) const { return objects()[id].placement.position; }
  [[nodiscard]] const Faults& faults() const { return sandbox->simulation.session.faults(); }
};

TEST_F(LabLevel, TheYardIsALevelOfTheLabsGameWhoseOwnBarrelIsDropped) {
  open({});
  EXPECT_EQ(sandbox->simulation.world().level().id, "yard");
  sandbox->props.drop_barrels(1);
  EXPECT_EQ(objects()[sandbox->props.placed().at(0)].type->id, "barrel");
}

TEST_F(LabLevel, AGameOpensOnItsFirstLevelAndModsGoOnlyOverTheirOwnGame) {
  const test::TempGame mod;
  mod.write("types/more.xml", R"(<types version="1"><light id="extra" type="lamp"/></types>)");
  games.modded = {folder.path(), {mod.path()}};
  open(folder.path());
  EXPECT_EQ(sandbox->simulation.name, "room");
  EXPECT_NE(sandbox->simulation.world().game().catalog().find("extra"), nullptr);
  open("yard");
  EXPECT_EQ(sandbox->simulation.world().game().catalog().find("extra"), nullptr);
}

TEST_F(LabLevel, ItBorrowsTheBarrelWhichOutlastsAnEditAsAddedLightsDo) {
  sandbox->props.drop_barrels(8);
  sandbox->tool.add(LightKind::kPoint, viewport(), pixel_of(vec3(0)));
  const Light lamp = selected();
  write_level("");
  run(8);
  EXPECT_EQ(sandbox->simulation.session.generation(), 2U);
  EXPECT_EQ(sandbox->lights.ids().size(), 1U);
  EXPECT_EQ(selected(), lamp);
  ASSERT_EQ(sandbox->props.placed().size(), 8U);
  for (const world::ObjectId barrel : sandbox->props.placed()) {
    EXPECT_EQ(objects()[barrel].as<world::DynamicDesc>()->mass, 25);
    EXPECT_NEAR(position_of(barrel).y, 0.9F, 0.65F);
  }
}

TEST_F(LabLevel, ABrokenEditIsListedAndTheMendedOneCanTakeAwayTheLightBeingDragged) {
  const vec2 marker = pixel_of({-4, 2, 0});
  send({platform::ButtonEvent{platform::Button::kLeft, true, marker}});
  write_level(R"(<dynamic type="crat"/>)");
  run(1);
  ASSERT_EQ(faults().size(), 1U);
  EXPECT_THAT(faults()[0].text(), HasSubstr("room.xml:3"));
  EXPECT_FALSE(sandbox->simulation.just_reloaded());
  EXPECT_EQ(selected().intensity, 30);

  write_level("");
  run(1);
  EXPECT_TRUE(faults().empty());
  EXPECT_TRUE(sandbox->simulation.just_reloaded());
  send({platform::MotionEvent{marker + 9.0F, vec2(9)}});
  EXPECT_FALSE(sandbox->tool.selected());
}

TEST_F(LabLevel, PausedItMovesOneTickAtATime) {
  sandbox->simulation.step();
  run(1);
  sandbox->simulation.step();
  EXPECT_EQ(sandbox->simulation.world().tick(), 2);
  sandbox->simulation.paused = false;
  run(1);
  EXPECT_EQ(sandbox->simulation.world().tick(), 62);
}

TEST_F(LabLevel, EachKindIsPlacedAsSuitsItAndAllAreClearedAway) {
  EXPECT_EQ(sandbox->props.types().size(), 6U);
  const size_t before = objects().count();
  const world::ObjectId crate = place("crate", {3, 0, 2});
  EXPECT_GT(position_of(crate).y, 2);
  run(4);
  EXPECT_EQ(objects()[place("stain", position_of(crate))].owner, crate);
  const world::ObjectId stain = place("stain", {-2, 0, 3});
  EXPECT_FALSE(objects()[stain].owner);
  EXPECT_LT(glm::distance(position_of(stain), vec3(-2, 0, 3)), 0.01F);
  EXPECT_LT(glm::distance(position_of(place("lamp", {1, 0, -3})), vec3(1, 2, -3)), 0.01F);

  const world::ObjectId walker = place("walker", {-5, 0, -5});
  sandbox->props.send_actors({0, 0, -5});
  run(4);
  EXPECT_LT(glm::distance(position_of(walker), vec3(0, 0, -5)), 0.5F);

  place("stack", {6, 0, -4});
  sandbox->props.clear();
  EXPECT_EQ(objects().count(), before);
}

TEST_F(LabLevel, ClicksPlaceTheChosenTypeAndOneThatCannotBeMadeIsAFault) {
  sandbox->placing = true;
  sandbox->prop_type = "crate";
  drag({400, 300}, {400, 300});
  drag({500, 300}, {500, 300});
  sandbox->prop_type = "ruin";
  drag({400, 300}, {400, 300});
  EXPECT_EQ(sandbox->props.placed().size(), 2U);
  ASSERT_EQ(faults().size(), 1U);
  EXPECT_THAT(faults()[0].text(), HasSubstr("broken.glb"));
}

TEST_F(LabLevel, WhatIsPlacedRunsItsScriptsOnlyIfAskedTo) {
  folder.write("angry.lua", R"(return {on_spawn = function() error("grr") end})");
  folder.write("types/more.xml", R"(<types version="1"><group id="den"><actor script="angry.lua"/></group></types>)");
  run(1);
  place("den", vec3(0));
  run(1);
  EXPECT_TRUE(faults().empty());
  sandbox->props.run_scripts = true;
  place("den", vec3(0));
  run(1);
  ASSERT_EQ(faults().size(), 1U);
  EXPECT_THAT(faults()[0].text(), HasSubstr("grr"));
}

TEST_F(LabLevel, EveryTypeOfTheLabsGameCanBePlacedInTheYard) {
  open({});
  for (const assets::Type* type : sandbox->props.types()) place(type->id, {0, 0, 4});
  sandbox->simulation.step();
  EXPECT_TRUE(faults().empty());
}

TEST_F(LabLevel, TheNavigationOverlayLiesOnTheFloor) {
  std::vector<render::Line> lines;
  add_navigation_mesh(sandbox->survey, viewport(), lines);
  Box covered;
  for (const render::Line& line : lines) covered.add(line.from);
  EXPECT_LT(glm::distance(covered.max, vec3(14.6F, 0, 14.6F)), 0.5F);
  EXPECT_LT(glm::distance(covered.min, vec3(-14.6F, 0, -14.6F)), 0.5F);
}

}  // namespace
}  // namespace scraplight::editor
