// Levels from Blender. The expected figures are those of art/template/courtyard.py, whose (x, y, z) is our (x, z, -y).
#include <gmock/gmock.h>

#include <cstring>
#include <nlohmann/json.hpp>

#include "core/files.h"
#include "editor/document/open_level.h"
#include "support/game.h"
#include "world/check.h"
#include "world/level_place.h"

namespace scraplight::test {
namespace {

using testing::HasSubstr;

class BlenderLevel : public GameTest {
 protected:
  static constexpr size_t kJsonLengthAt = 12;
  static constexpr size_t kJsonAt = 20;

  BlenderLevel() {
    const std::filesystem::path games = SCRAPLIGHT_SOURCE_DIR "/games";
    folder.remove("levels");
    folder.remove("game.xml");
    std::filesystem::copy(games / "template", folder.path(), std::filesystem::copy_options::recursive);
    folder.write("game.xml", R"(<game version="1" id="test" level="main">
      <action id="left"/><action id="right"/><action id="up"/><action id="down"/></game>)");
    folder.remove("scripts/hud.lua");
    const std::vector<uint8_t> file = read_file(games / "../tests/app/blender/courtyard.glb", 1U << 20U);
    exported.assign(file.begin(), file.end());
    std::memcpy(&json_length, &exported[kJsonLengthAt], sizeof json_length);
    gltf = nlohmann::json::parse(exported.substr(kJsonAt, json_length));
    folder.write("levels/main.glb", exported);
  }

  nlohmann::json& node(const std::string& name) {
    for (nlohmann::json& each : gltf["nodes"]) {
      if (each["name"] == name) return each;
    }
    throw Error("no node {}", name);
  }

  void export_again() {
    std::string text = gltf.dump();
    text.resize((text.size() + 3) / 4 * 4, ' ');
    std::string file = exported.substr(0, kJsonAt) + text + exported.substr(kJsonAt + json_length);
    const auto length = static_cast<uint32_t>(text.size());
    std::memcpy(&file[kJsonLengthAt], &length, sizeof length);
    folder.write("levels/main.glb", file);
  }

  /// Runs the Lua once the level has run for some ticks. `top(x, z)` is the height of what lies there.
  void expect_after(int ticks, const std::string& lua) {
    script("level.lua", fmt::format(R"(local function top(x, z)
      return physics.ray(vec3(x, 20, z), vec3(x, -5, z)).point.y end
      function s.on_tick() if world.tick() == {} then local find = world.find {} state.done = true end end)",
                                    ticks, lua));
    gltf["scenes"][0]["extras"]["script"] = "level.lua";
    export_again();
    start();
    run(ticks + 2);
    EXPECT_EQ(faults(), "");
    EXPECT_EQ(state<bool>("done"), true);
  }

  std::string checked() {
    const world::CheckReport report = world::check_game({folder.path()});
    std::string text;
    for (const Fault& fault : report.faults) text += fault.text() + "\n";
    for (const Fault& remark : report.remarks) text += remark.text() + "\n";
    return text;
  }

  std::string exported;
  uint32_t json_length = 0;
  nlohmann::json gltf;
};

TEST_F(BlenderLevel, PassesTheCheckAsExported) {
  EXPECT_EQ(checked(), "");
  EXPECT_EQ(world::level_at(folder.path() / "levels/main.glb").value_or(world::LevelPlace{}).level, "main");
  EXPECT_FALSE(world::level_at(folder.path() / "models/gem.glb"));
}

TEST_F(BlenderLevel, AnExportWithNothingTickedGetsAWarning) {
  gltf["scenes"][0].erase("extras");
  for (nlohmann::json& each : gltf["nodes"]) {
    for (const char* key : {"extras", "camera", "extensions"}) each.erase(key);
  }
  export_again();
  EXPECT_THAT(checked(), HasSubstr("tick Custom Properties"));
}

TEST_F(BlenderLevel, CollidesWhereItWasDrawn) {
  expect_after(60, R"(
    near(top(0, 0), 0, 0.05) near(top(-6, 0), 2, 0.05) near(top(-6, -3), 2, 0.05)
    near(top(6, 0), 4, 0.05) -- the statue's col_box, and not its mesh
    near(top(5, 9), 2, 0.05) -- the unseen fence
    near(top(-3.4, 6), 2, 0.05) near(top(-6, 7.3), 2, 0.05) near(top(-4.3, 6.8), 0, 0.05) -- the sheared diamond
    near(top(6, -6), 2.5, 0.1) -- the lift, halfway through its animation
    near(find("Ball").position.y, 0.45, 0.5))");
  EXPECT_EQ(named("Column").model, named("Column.001").model);
  EXPECT_TRUE(named("col_box_fence").model->bounds.empty());
}

TEST_F(BlenderLevel, ObjectsTakeTheirProperties) {
  expect_after(1, R"(
    assert(find("thief"):get("model") == "models/thief.glb" and not find("Player"))
    local sentry, ball = find("sentry"), find("Ball")
    assert(sentry.type == "guard" and sentry:get("speed") == 2.5 and sentry:member("beam"))
    near(sentry.position, vec3(3, 0, -2), 0.2) near(sentry.direction, vec3(1, 0, 0), 0.2)
    near(world.tagged("sentry")[1].position, vec3(3, 0, -5))
    assert(ball.kind == "dynamic" and ball:get("mass") == 3 and ball:get("shadow") == false)
    near(ball:get("tint"), vec3(1, 0.5, 0.25))
    near(ball:member("Spark"):get("flicker"), 0.5) near(ball:member("Spark").position - ball.position, vec3(0, 1, 0))
    near(find("Zone"):get("size") * find("Zone"):get("scale"), vec3(4, 2, 4))
    assert(find("Pool"):get("opacity") == 0)
    near(find("Cone").position, vec3(4, 0.5, 6)) near(find([[Cone (2)]]).position, vec3(5, 0.5, 6))
    assert(camera.current() == find("Camera") and find("Camera"):get("follow") == "thief")
    near(world.look("vignette"), 0.25))");
}

TEST_F(BlenderLevel, LightsShineAsInBlender) {
  expect_after(1, R"(
    local flood, candela = find("Flood"), 2 * 683 / (4 * math.pi)
    near(flood.direction, vec3(0, -1, 0)) near(flood:get("outer_angle"), 40) near(flood:get("range"), 9)
    near(flood:get("intensity"), candela, 0.01) near(flood:get("color"), vec3(1, 0.5, 0.25))
    assert(light.sources(vec3(-3, 1, 2))[1].light == flood)
    near(find("Moon").direction, vec3(0, -math.sqrt(0.75), -0.5)) near(find("Moon"):get("intensity"), 0.683)
    near(find("Statue"):member("Halo").position, vec3(6, 3, 0)))");
}

TEST_F(BlenderLevel, CanBeWon) {
  node("Player")["translation"] = {0, 0, -8.5};
  expect_after(5, R"(assert(game.outcome() == "won"))");
}

TEST_F(BlenderLevel, FaultsNameTheObject) {
  node("sentry")["extras"]["sped"] = 1;
  node("gate")["extras"]["type"] = "gait";
  node("Ball")["extras"]["mass"] = "heavy";
  node("Zone")["extras"]["name"] = "thief";
  node("Pool")["extras"]["kind"] = "triger";
  node("Flood")["extras"]["position"] = {1, 2, 3};
  gltf["scenes"][0]["extras"]["vignette"] = 3;
  export_again();
  const std::string text = checked();
  for (const char* part :
       {R"(object "sentry": no <actor> attribute "sped"; did you mean "speed"?)",
        R"(object "gate": no type "gait"; did you mean "gate"?)", R"(object "Ball": mass: )",
        R"(object "Zone": the object "Player" has the name "thief" already)", R"(object "Pool": no kind "triger")",
        R"(object "Flood": position: )", "the scene: vignette: "}) {
    EXPECT_THAT(text, HasSubstr(std::string("levels/main.glb: ") + part));
  }
  node("Lift")["scale"] = {1, 0, 1};
  export_again();
  EXPECT_THAT(checked(), HasSubstr(R"(the object "Lift" is scaled to nothing)"));
}

TEST_F(BlenderLevel, FollowsANewExportInPlayAndInOldSaves) {
  start();
  run(90);
  const vec3 walked_to = named("sentry").placement.position;
  session->save(folder.path() / ".save");

  folder.write("levels/main.glb", exported.substr(0, exported.size() / 2));
  ASSERT_TRUE(session->follow_edits());
  EXPECT_THAT(faults(), HasSubstr("cut short"));
  run(1);

  // The column whose model the other shares goes, and the statue turns into a cone.
  node("Column")["name"] = "Pillar";
  node("Pillar")["translation"] = {-8, 1, 0};
  node("Column.001")["translation"] = {-8, 1, -3};
  node("Statue")["mesh"] = node("Cone")["mesh"];
  export_again();
  const auto expect_new_level = [&] {
    run(1);
    EXPECT_EQ(faults(), "");
    EXPECT_FALSE(objects().find("Column"));
    EXPECT_EQ(named("Pillar").placement.position, vec3(-8, 1, 0));
    EXPECT_EQ(named("Column.001").placement.position, vec3(-8, 1, -3));
    EXPECT_NEAR(named("Statue").model->bounds.max.y, 0.5, 1e-4);
    EXPECT_LT(glm::distance(named("sentry").placement.position, walked_to), 0.2);
  };
  ASSERT_TRUE(session->follow_edits());
  expect_new_level();
  session = open();
  session->load(folder.path() / ".save");
  expect_new_level();
}

TEST_F(BlenderLevel, TheEditorNeitherOpensNorHidesIt) {
  for (const bool create : {false, true}) {
    const editor::LevelOptions options{.source = {folder.path()}, .level = "main", .create = create};
    EXPECT_THAT(failure_of([&] { const editor::OpenLevel opened(options); }), HasSubstr("change it in Blender"));
  }
  EXPECT_FALSE(std::filesystem::exists(folder.path() / "levels/main.xml"));
}

TEST_F(BlenderLevel, GivesWayToXmlOfTheSameName) {
  level(R"(<static name="all" model="levels/main.glb"/>)");
  start();
  EXPECT_EQ(session->game()->catalog().level_ids(), (std::vector<std::string>{"garden", "main"}));
  EXPECT_TRUE(objects().find("all"));
  EXPECT_FALSE(objects().find("Floor"));
}

}  // namespace
}  // namespace scraplight::test
