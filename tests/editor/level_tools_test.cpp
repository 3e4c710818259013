#include <gmock/gmock.h>

#include "core/random.h"
#include "editor/level/arranging.h"
#include "editor/level/level_library.h"
#include "editor/level/transforming.h"
#include "editor/level/trial.h"
#include "support/temp_game.h"

namespace scraplight::editor {
namespace {

using testing::HasSubstr;

constexpr Snapping kNoSnapping{.on = false};

Viewport view_from(vec3 eye) { return {{.position = eye, .rotation = look_along(-eye)}, {1280, 720}}; }

vec2 seen_at(const Viewport& viewport, vec3 point) { return viewport.pixel_of(point).value_or(vec2(-1)); }

TEST(Gizmo, WhatIsGrabbedStaysUnderThePointer) {
  Random random{7};
  for (int round = 0; round < 100; ++round) {
    const Viewport viewport = view_from({random.between(6, 12), random.between(8, 14), -random.between(6, 12)});
    const vec3 middle(random.between(-1, 1), random.between(-1, 1), random.between(-1, 1));
    const float amount = random.between(-3, 3);
    for (int index = 0; index < 3; ++index) {
      const auto part = static_cast<Gizmo::Part>(index);
      const vec3 axis = mat3(1)[index];
      const Transformation moved = Gizmo{Tool::kMove, {middle}}
                                       .drag(viewport, part, seen_at(viewport, middle + axis),
                                             seen_at(viewport, middle + axis * (1 + amount)), kNoSnapping, 0)
                                       .value_or(Transformation{});
      EXPECT_LT(glm::distance(moved.shift, axis * amount), 1e-3F);

      const vec3 rim = mat3(1)[(index + 1) % 3] / 2.0F;
      const Transformation turned =
          Gizmo{Tool::kTurn, {middle}}
              .drag(viewport, part, seen_at(viewport, middle + rim),
                    seen_at(viewport, middle + glm::angleAxis(amount, axis) * rim), kNoSnapping, 0)
              .value_or(Transformation{});
      EXPECT_NEAR(turned.angle, amount, 1e-3F);
    }
  }
}

TEST(Gizmo, SnappingLandsOnTheGridAndLeavesOtherAxesAlone) {
  const Viewport viewport = view_from({0, 14, 9});
  const vec3 middle(0.13F, 0.27F, 0.31F);
  const Transformation change = Gizmo{Tool::kMove, {middle}}
                                    .drag(viewport, Gizmo::Part::kX, seen_at(viewport, middle),
                                          seen_at(viewport, middle + vec3(2.3F, 0, 0)), {}, 0)
                                    .value_or(Transformation{});
  EXPECT_LT(glm::distance(middle + change.shift, vec3(2.5F, 0.27F, 0.31F)), 1e-5F);
}

class LevelTools : public testing::Test {
 protected:
  static constexpr const char* kLevel = R"(<level version="1">
  <camera follow="hero"/>
  <dynamic name="hero" size="1 2 1" position="0 1 0"/>
  <trigger name="gate" size="2 2 2" position="4 0 0"/>
  <light name="lamp" range="4" position="-4 0 0"/>
</level>
)";

  LevelOptions write_game() {
    folder.write("game.xml", R"(<game version="1" id="test" level="main"/>)");
    folder.write("levels/main.xml", kLevel);
    return {.source = {folder.path()}, .recovery_folder = recovery.path()};
  }

  std::string text() {
    const std::vector<uint8_t> bytes = work.document().bytes();
    return {bytes.begin(), bytes.end()};
  }

  std::string fault_of(std::string_view line) { return lua.evaluate(line).fault.value_or(Fault{}).message; }

  test::TempGame folder;
  test::TempGame recovery;
  Workspace work{write_game(), 1};
  LevelLibrary lua{work};
};

TEST_F(LevelTools, ALineOfLuaIsOneStepAndAnErrorTakesItBack) {
  EXPECT_EQ(fault_of("for x = 1, 3 do editor.place('light', vec3(x, 3, 0), {range = x}) end"), "");
  EXPECT_THAT(text(), HasSubstr(R"(range="3")"));
  work.document().undo();
  EXPECT_EQ(text(), kLevel);
  EXPECT_THAT(fault_of("editor.find('gate'):remove() editor.find('lamp'):set('rang', 1)"), HasSubstr(R"("range"?)"));
  EXPECT_EQ(text(), kLevel);
  EXPECT_NE(fault_of("while true do end"), "");
}

TEST_F(LevelTools, LinesGiveValuesPrintAndKeepGlobals) {
  EXPECT_THAT(lua.evaluate("lamp = editor.find('lamp') print(lamp.kind)").printed, testing::ElementsAre("light"));
  EXPECT_EQ(script::from_value<float>(lua.evaluate("lamp.position.x + #editor.all()").result, "sum"), 0);
  EXPECT_THAT(fault_of("lmap.name"), HasSubstr("lmap"));
}

TEST_F(LevelTools, SeveralTurnAndScaleAboutTheirMiddle) {
  ASSERT_EQ(fault_of("editor.select{editor.find('gate'), editor.find('lamp')}"), "");
  transform_selection(work, Tool::kTurn, {.angle = kPi / 2});
  transform_selection(work, Tool::kScale, {.stretch = {1, 1, 2}});  // Along what is now their own X.
  EXPECT_THAT(text(), HasSubstr(R"(size="4 2 2" position="0 0 -8")"));
  EXPECT_THAT(text(), HasSubstr(R"(rotation="0 90 0")"));
  EXPECT_THAT(text(), HasSubstr(R"(range="8" position="0 0 8")"));
}

TEST_F(LevelTools, AGroupIsMadeInTheMiddleAndScalesItsMembers) {
  ASSERT_EQ(
      fault_of("editor.find('lamp').position = vec3(-2, 0, 0) editor.select{editor.find('gate'), editor.find('lamp')}"),
      "");
  group_selection(work, {});
  transform_selection(work, Tool::kScale, {.stretch = vec3(2)});
  EXPECT_THAT(text(), testing::EndsWith(R"(  <group position="1 0 0">
    <trigger name="gate" size="4 4 4" position="6 0 0"/>
    <light name="lamp" range="8" position="-6 0 0"/>
  </group>
</level>
)"));
}

TEST_F(LevelTools, WhatIsCutIsPastedOverAPointInOneStep) {
  ASSERT_EQ(fault_of("editor.place('light', vec3(-2, 3, 0)) editor.select(editor.find('lamp'))"), "");
  select_alike(work);
  const std::string xml = work.document().copy(work.selection.ids());
  work.document().remove(work.selection.ids());
  const std::string cut = text();
  paste_over(work, xml, {10.1F, 7, 5}, {});
  EXPECT_THAT(text(), HasSubstr(R"(<light name="lamp" range="4" position="9 0 5"/>)"));
  EXPECT_THAT(text(), HasSubstr(R"(<light position="11 3 5"/>)"));
  work.document().undo();
  EXPECT_EQ(text(), cut);
}

TEST_F(LevelTools, PlayBeginsAtTheCursorAndLeavesTheLevelAndItsHistory) {
  ASSERT_EQ(fault_of("editor.find('gate'):remove()"), "");
  work.document().undo();
  const std::unique_ptr<world::Session> session = begin_session(work, vec3(5, 0, 6));
  const world::Objects& objects = session->world().objects();
  EXPECT_EQ(objects[objects.find("hero")].placement.position, vec3(5, 1, 6));
  EXPECT_EQ(text(), kLevel);
  EXPECT_FALSE(work.file.modified());
  EXPECT_EQ(work.document().redo_name(), "Lua");
}

TEST_F(LevelTools, EveryBasicCanBePlacedTwice) {
  for (const Stamp& stamp : stamps_of(work.document().game())) {
    const world::Placement placement = Specimen(work.document().shared_game(), stamp).placement_on({}, 0, {});
    for (int copy = 0; copy < 2; ++copy) EXPECT_NO_THROW(place_stamp(work.document(), stamp, placement)) << stamp.label;
  }
  EXPECT_THAT(text(), HasSubstr(R"(name="start-2")"));
}

}  // namespace
}  // namespace scraplight::editor
