#include "core/files.h"
#include "support/game.h"
#include "world/check.h"
#include "world/stored_file.h"

namespace scraplight::test {
namespace {

using testing::AllOf, testing::HasSubstr, testing::Not;

class Editing : public GameTest {
 protected:
  template <class Type>
  Type field(world::ObjectId id, std::string_view name) {
    return std::get<Type>(objects().get(id, name));
  }

  /// The faults, or else the remarks, one a line. The models are empty files, so any that is used is a fault.
  std::string check(bool remarks = false) {
    const world::CheckReport report = world::check_game({folder.path()});
    std::string text;
    for (const Fault& fault : remarks ? report.remarks : report.faults) text += fault.text() + "\n";
    return text;
  }
};

TEST_F(Editing, ScriptsKeepTheirStateAndABrokenOneItsLastVersion) {
  const auto count_by = [&](const std::string& step) {
    script("level.lua",
           "function s.on_start() state.sum = 0 end\nfunction s.on_tick() state.sum = state.sum + " + step + " end");
  };
  count_by("1");
  start();
  EXPECT_FALSE(session->follow_edits());
  run(2);
  count_by("10");
  EXPECT_TRUE(session->follow_edits());
  run(2);
  count_by("+ oops");
  EXPECT_TRUE(session->follow_edits());
  EXPECT_THAT(faults(), HasSubstr("level.lua:2:"));
  (void)session->save();  // It runs the files again, and must not see the broken one.
  run(2);
  EXPECT_EQ(state<int>("sum"), 42);
  count_by("100");
  session->follow_edits();
  run(1);
  EXPECT_EQ(faults(), "");
  EXPECT_EQ(state<int>("sum"), 142);
}

TEST_F(Editing, TypesReachTheirObjectsAndOnlyEditedObjectsMove) {
  const auto write = [&](const char* mass, const char* range, const char* place) {
    types(fmt::format(R"(<dynamic id="box" mass="{}"><light name="lamp" range="{}"/></dynamic>)", mass, range));
    level(fmt::format(R"(<dynamic type="box" name="edited" position="{}"/><dynamic type="box" name="left" mass="7"/>
                         <dynamic type="box" name="destroyed" position="0 0 9"/>)",
                      place));
  };
  write("1", "2", "5 0 0");
  start();
  run(30);
  objects().remove(objects().find("destroyed"));
  const world::ObjectId left = objects().find("left");
  const vec3 fallen = named("left").placement.position;

  write("3", "4", "6 0 0");
  session->follow_edits();
  EXPECT_EQ(faults(), "");
  EXPECT_EQ(objects().count(), 4);
  EXPECT_EQ(named("edited").placement.position, vec3(6, 0, 0));
  EXPECT_EQ(objects()[left].placement.position, fallen);
  EXPECT_EQ(field<double>(objects().find("edited"), "mass"), 3);
  EXPECT_EQ(field<double>(left, "mass"), 7);
  EXPECT_EQ(field<double>(objects().find_member(left, "lamp"), "range"), 4);

  write("heavy", "5", "6 0 0");
  session->follow_edits();
  EXPECT_THAT(faults(), HasSubstr("all.xml:2:"));
  EXPECT_EQ(field<double>(objects().find_member(left, "lamp"), "range"), 4);
}

TEST_F(Editing, ASaveFollowsTheXmlOfALaterReleaseAndKeepsWhatPlayHasDone) {
  types(R"(<group id="post"><light name="lamp" range="2" intensity="3"/><static model="crane.glb"/></group>)");
  level(R"(<group type="post" name="post"/><group name="hero" script="old.lua"/><static model="crane.glb"/>)");
  script("old.lua", "function s.on_spawn(self) self.state.coins = 7 self.position = vec3(9, 0, 0) end");
  start();
  objects().set(objects().find_member(objects().find("post"), "lamp"), "intensity", 50.0);
  const std::vector<uint8_t> saved = world().save();

  types(R"(<group id="post"><light name="lamp" range="4" intensity="5"/><light name="spare"/></group>)");
  level(R"(<group type="post" name="post" position="1 0 0"/><group name="hero" script="new.lua" position="2 0 0"/>)");
  script("new.lua", "function s.on_tick(self) state.coins = self.state.coins end");
  folder.remove("old.lua");
  folder.remove("crane.glb");
  session = std::make_unique<world::Session>(world::GameSource{folder.path()});
  write_file(folder.path() / "save", world::pack(world::kSaveFormat, {"test", {}, saved}));
  session->load(folder.path() / "save");
  run(1);
  EXPECT_EQ(faults(), "");
  EXPECT_EQ(objects().count(), 4);
  const world::ObjectId lamp = objects().find_member(objects().find("post"), "lamp");
  EXPECT_EQ(field<double>(lamp, "range"), 4);
  EXPECT_EQ(field<double>(lamp, "intensity"), 50);
  EXPECT_EQ(objects()[lamp].placement.position, vec3(1, 0, 0));
  EXPECT_EQ(named("hero").placement.position, vec3(9, 0, 0));
  EXPECT_EQ(state<int>("coins"), 7);
}

TEST_F(Editing, AnEditThatPlayCannotTakeInComesWithTheNextStart) {
  script("level.lua", "function s.on_start() state.call = print end");
  start();
  script("level.lua", "function s.on_start() state.mended = true end");
  session->follow_edits();
  EXPECT_THAT(faults(), AllOf(HasSubstr("state.call"), HasSubstr("Start the level again")));
  session->start("main", 1);
  EXPECT_EQ(faults(), "");
  EXPECT_EQ(state<bool>("mended"), true);
}

TEST_F(Editing, CheckNamesWhatACameraCannotFollowAndLocalsThatASaveWouldLose) {
  level("<group name=\"player\"/>\n<camera follow=\"playr\"/>");
  script("level.lua", "local count = 0 function s.on_tick() count = count + 1 end");
  EXPECT_THAT(check(),
              AllOf(HasSubstr(R"(main.xml:3: follow: no object "playr"; did you mean "player"?)"), HasSubstr("count")));
}

TEST_F(Editing, AModelIsReplacedWithItsLightsUnlessItIsBroken) {
  const auto write = [&](int candela) {
    folder.write("lamp.gltf", fmt::format(R"({{"asset": {{"version": "2.0"}}, "scenes": [{{"nodes": [0]}}],
      "extensionsUsed": ["KHR_lights_punctual"],
      "extensions": {{"KHR_lights_punctual": {{"lights": [{{"type": "point", "intensity": {}}}]}}}},
      "nodes": [{{"name": "bulb", "extensions": {{"KHR_lights_punctual": {{"light": 0}}}}}}]}})",
                                          candela));
  };
  const auto candela = [&] {
    return field<double>(objects().find_member(objects().find("post"), "bulb"), "intensity");
  };
  write(5);
  level(R"(<static name="post" model="lamp.gltf"/>)");
  start();
  write(8);
  session->follow_edits();
  EXPECT_EQ(candela(), 8);
  EXPECT_EQ(objects().count(), 2);
  folder.write("lamp.gltf", "{");
  session->follow_edits();
  EXPECT_THAT(faults(), HasSubstr("lamp.gltf"));
  EXPECT_EQ(candela(), 8);
}

TEST_F(Editing, CheckListsFaultsOfEveryKindInOneRun) {
  EXPECT_EQ(check(), "");
  types(
      "<dynamic id=\"barrel\" mas=\"1\"/>\n<static id=\"broken\" model=\"crate.glb\"/>\n<sound id=\"s\" "
      "files=\"s.ogg\"/>");
  folder.write("s.ogg", "not a sound");
  level(R"(<dynamic type="barel"/>)");
  folder.write("unused/helper.lua", "\n\nreturn {,}");
  EXPECT_THAT(check(),
              AllOf(HasSubstr(R"(all.xml:2: no <dynamic> attribute "mas"; did you mean "mass"?)"),
                    HasSubstr("all.xml:3: "), HasSubstr("crate.glb"), HasSubstr("all.xml:4: "),
                    HasSubstr("main.xml:2: "), HasSubstr(R"(did you mean "barrel"?)"), HasSubstr("helper.lua:3: ")));
}

TEST_F(Editing, CheckPlaysTheLevelAndRemarksOnWindowsNames) {
  script("scripts/Door.lua", "function s.on_spawn(self)\nself:tleport(vec3(0, 0, 0)) end");
  level(R"(<group script="Scripts\door.lua"/>)");
  EXPECT_THAT(check(), AllOf(HasSubstr("Door.lua:2: "), HasSubstr("teleport"), Not(HasSubstr("main.xml"))));
  EXPECT_THAT(check(true), AllOf(HasSubstr("main.xml:2: "), HasSubstr("scripts/Door.lua")));
}

}  // namespace
}  // namespace scraplight::test
