#include "world/check.h"

#include "support/faults.h"
#include "support/game.h"

namespace scraplight::test {
namespace {

using testing::AllOf, testing::ElementsAre, testing::EndsWith, testing::HasSubstr, testing::IsEmpty,
    testing::StartsWith;

class Checking : public GameTest {
 protected:
  Checking() { types(R"(<group id="barrel"/><particles id="fire"/>)"); }

  void check() {
    const world::CheckReport report = world::check_game({folder.path()});
    errors = texts_of(report.faults);
    warnings = texts_of(report.remarks);
  }

  /// The code starts on line 1, and never runs.
  void check_code(const std::string& code) {
    script("level.lua", "function s.unused() " + code + "\nend");
    check();
  }

  std::vector<std::string> errors;
  std::vector<std::string> warnings;
};

TEST_F(Checking, ASoundThatIsFineAsMusicMayBeTooLongForAnEffect) {
  // A mono WAV of 8 bits at 48 kHz.
  const auto samples = static_cast<uint32_t>(assets::kMaxSoundSamples + 2);
  ByteWriter wav;
  wav.write('R', 'I', 'F', 'F', 36 + samples, 'W', 'A', 'V', 'E', 'f', 'm', 't', ' ', 16, 0x10001, 48000, 48000,
            0x80001);
  wav.write('d', 'a', 't', 'a');
  wav.write_bytes(std::vector<uint8_t>(samples));
  folder.write("long.wav", wav.bytes);
  folder.write("levels/concert.xml", R"(<level version="1" music="long.wav"/>)");
  check();
  EXPECT_THAT(errors, IsEmpty());
  types(R"(<sound id="drone" files="long.wav"/>)");
  check();
  EXPECT_THAT(errors, ElementsAre(HasSubstr("long.wav: at 350 seconds the sound is too long for an effect")));
}

TEST_F(Checking, WrongNamesInCodeThatNeverRanAreFaults) {
  folder.write("music/calm.ogg", "");
  script("lib/util.lua", "");
  const std::vector<std::pair<std::string, std::string>> cases{
      {"world.spawn('barel', vec3(0, 0, 0))", R"(world.spawn: no type "barel"; did you mean "barrel"?)"},
      {"effects.particles([[frie]])", R"(did you mean "fire"?)"},
      {"effects.decal('fire')", "is not of the kind decal"},
      {"sound.play 'barrel'", "is not of the kind sound"},
      {"input.held(\"frie\")", R"(no action "frie"; did you mean "fire"?)"},
      {"input.direction(s.pick(1, 'x'), 'right', 'up', 'dwon')", R"(did you mean "down"?)"},
      {"require('lib.utils')", R"(did you mean "lib/util.lua"?)"},
      {"sound.music('music/clam.ogg', 1)", R"(did you mean "music/calm.ogg"?)"},
      {"world.spwan()", R"(world has no function "spwan"; did you mean "spawn"?)"},
      {"s.x = 'a' .. math.pow(2, 3)", R"(math has no function "pow")"},
      {"pirnt(1)", R"(no global "pirnt"; did you mean "print"?)"},
      {"do local os = {} end os.time()", "os is not available to scripts"},
      {"world.read('a')", "world.read is only for the interface, and this file runs in the simulation"}};
  std::string code;
  for (const auto& [line, message] : cases) code += line + "\r\n";
  check_code(code);
  ASSERT_EQ(errors.size(), cases.size()) << testing::PrintToString(errors);
  for (size_t index = 0; index < cases.size(); ++index) {
    EXPECT_THAT(errors[index],
                AllOf(StartsWith(fmt::format("level.lua:{}: ", index + 1)), EndsWith(cases[index].second)));
  }
}

TEST_F(Checking, CommentsLocalsAndWorkedOutNamesAreLeftAlone) {
  check_code(R"lua(
    -- world.spwan()
    --[==[ ]] world.spawn("barel") ]==]
    s.text = "world.spwan() \" input.held('x')" .. [[ math.pow() ]]
    world.spawn("light", s.at, { name = "other", "x" })
    world.spawn("bar" .. s.rest)
    world.spawn("b\97rrel")
    input.direction(function() return 1, "x", 2 end)
    s.world.spwan() s:require("nothing")
    state.a.b = 1
    for _, light in ipairs(s) do light.colour = 1 end
    local function first(camera, ...) if camera then return camera.position, first() end return camera.name end
    function s:method() return self.name end
    local count <const>, sound = 1, {}
    repeat local timer = {} until timer.done
    sound.play("anything", count))lua");
  EXPECT_THAT(errors, IsEmpty());
  EXPECT_THAT(warnings, IsEmpty());
}

TEST_F(Checking, AFileMayUseTheFunctionsOfEachStateThatRequiresIt) {
  folder.write("game.xml", R"(<game version="1" id="test" level="main" interface="hud.lua"/>)");
  script("hud.lua", "require('shared') require('own')");
  script("level.lua", "require('shared')");
  script("shared.lua", "function s.both() world.read() world.send() end");
  script("own.lua", "function s.one() world.read()\nworld.send() end");
  check();
  EXPECT_THAT(errors, ElementsAre(StartsWith("own.lua:2: world.send is only for the simulation")));
}

TEST_F(Checking, IdsAreNotBlamedForBrokenXml) {
  types("<group id='barrel'");
  check_code("world.spawn('barrel')");
  EXPECT_THAT(errors, ElementsAre(StartsWith("all.xml:")));
}

TEST_F(Checking, WindowsNamesAndOldEncodingsGetWarnings) {
  folder.write("music/calm.ogg", "");
  script("lib/util.lua", "\n\n-- \xCF\xF0\xE8\xE2\xE5\xF2");
  check_code("sound.music('music\\\\calm.ogg')\nrequire('Lib.util')\nrequire([[lib\\util]]) -- Привет");
  EXPECT_THAT(errors, IsEmpty());
  EXPECT_THAT(warnings, ElementsAre(R"(level.lua:1: "music\calm.ogg" is really spelt "music/calm.ogg")",
                                    R"(level.lua:2: "Lib/util.lua" is really spelt "lib/util.lua")",
                                    StartsWith("level.lua:3: "), StartsWith("util.lua:3: this is not UTF-8")));
}

TEST_F(Checking, HandlersThatNothingCallsGetWarnings) {
  level(R"(<group script="pad.lua, both.lua"/>)");
  folder.write("game.xml", R"(<game version="1" id="test" level="main" script="both.lua"/>)");
  script("both.lua", "function s.on_start() end function s.on_spawn() end");
  script("level.lua", "\nfunction s.on_spawn() end function s.on_tick() world.send('open') end");
  script("pad.lua", R"(
    function s.on_entre() end
    s.on_start = function() end
    function s.on_update() end
    function s.on_open() return s.on_ground() end function s.on_ground() end function s.on_tick() end)");
  check();
  EXPECT_THAT(errors, IsEmpty());
  EXPECT_THAT(warnings,
              ElementsAre(StartsWith("level.lua:2: on_spawn is never called: it is for objects"),
                          R"(pad.lua:2: on_entre is never called: there is no event "entre"; did you mean "enter"?)",
                          StartsWith("pad.lua:3: on_start is never called: it is for the game and levels"),
                          AllOf(StartsWith("pad.lua:4: on_update"), HasSubstr("tick"))));
}

TEST_F(Checking, XmlThatIsNeverReadGetsAWarning) {
  for (const char* name : {"patch.xml", "type/more.xml", "Types/deep/more.XML"})
    folder.write(name, "<types version='1'/>");
  check();
  EXPECT_THAT(warnings,
              ElementsAre(StartsWith("patch.xml: this is never read"), StartsWith("more.xml: this is never")));
}

TEST_F(Checking, AFolderWithoutGameXmlIsOneError) {
  folder.remove("game.xml");
  EXPECT_THAT(failure_of([&] { check(); }), HasSubstr(": has no game.xml, so it is no game"));
}

}  // namespace
}  // namespace scraplight::test
