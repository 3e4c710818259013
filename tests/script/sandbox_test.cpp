// Scripts as their authors meet them: files, bindings and errors.
#include "script/playpen.h"
#include "support/text.h"

namespace scraplight::script {
namespace {

using testing::AllOf, testing::ElementsAre, testing::EndsWith, testing::HasSubstr, testing::Not, testing::StartsWith;

int64_t whole(const Value& value) { return from_value<int>(value, "result"); }

TEST(Handlers, TakeArgumentsAndGiveResults) {
  Playpen pen;
  pen.files["base.lua"] = "return {inherited = function() return 7 end, add = function() return 0 end}";
  pen.files["a.lua"] = R"(
    return setmetatable({speed = 3, add = function(object, list) return object.index + list[1] + list.more end},
                        {__index = require("base")}))";
  const std::vector<Value> arguments{Object{4, 1}, Table{{int64_t{20}}, {{"more", int64_t{100}}}}};
  EXPECT_EQ(whole(pen.sandbox->call("a.lua", "add", arguments)), 124);
  EXPECT_THAT(pen.sandbox->handlers("a.lua"), ElementsAre("add", "inherited"));
  EXPECT_FALSE(pen.sandbox->has("a.lua", "speed"));
  EXPECT_TRUE(pen.sandbox->call("a.lua", "absent").is_nil());
  EXPECT_EQ(pen.faults(), "");
}

TEST(Bindings, ReadAndWriteObjects) {
  Playpen pen;
  EXPECT_EQ(pen.run(R"(
    local object = world.object(3)
    object.position = vec3(1, 2, 3)
    object:push(vec3(1, 0, 0))
    local names = {[object] = "crate"}
    assert(object == world.object(3) and object ~= world.object(3, 2))
    return names[world.object(3)] .. tostring(object) .. tostring(object.position))"),
            "crateObject(3.1)vec3(2, 2, 3)");
  EXPECT_EQ(pen.run("return world.explode{radius = 2.5}"), "2.5");
  EXPECT_EQ(pen.run("local copy = world.echo{1, {2}, [5] = 'x', on = true} return copy[2][1] .. copy[5]"), "2x");
}

TEST(Bindings, MayUseTheSandboxFromACoroutine) {
  Playpen pen;
  pen.files["other.lua"] = "return {greet = function() end}";
  EXPECT_EQ(pen.run(R"(return coroutine.wrap(function()
    world.object(1):remove()
    return world.has("other.lua", "greet") and world.echo("done")
  end)())"),
            "done");
}

TEST(Mistakes, AreNamedAtTheirLines) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"return wrold.object(1)", R"(no global "wrold"; did you mean "world"?)"},
      {"return stat.score", R"(no global "stat"; did you mean "state"?)"},
      {"score = 1", R"(cannot set the global "score"; declare it local, or keep it in state)"},
      {"state = {}", "set its fields"},
      {"world.ehco(1)", R"(world has no function "ehco"; did you mean "echo"?)"},
      {"return ('x'):uper()", R"(string has no function "uper"; did you mean "upper"?)"},
      {"return os.time()", "os is not available to scripts"},
      {"return world.object(1).positon", R"(no property or method "positon"; did you mean "position"?)"},
      {"world.object(1).helth = 1", "index, position, push, remove, state (keep data of your own in object.state)"},
      {"world.object(1).index = 2", "an object's index cannot be set"},
      {"world.object(1).push = 2", "an object's push cannot be set"},
      {"world.object(1).position = 2", R"("position" must be a vec3, not 2)"},
      {"world.object(1).push(vec3(0, 0, 0))", R"(Object:push: "self" must be an Object, not vec3(0, 0, 0))"},
      {"world.object(1):push(vec3(0, 0, 0), 2)", "too many arguments: it takes 1, and was given 2"},
      {"world.object(1):push(vec3(0 / 0, 0, 0))", "not vec3(nan, 0, 0)"},
      {"world.object(1):push(vec3(1e300, 0, 0))", "not vec3(inf, 0, 0)"},
      {"world.object(1.5)", R"(world.object: "index" must be a whole number, not 1.5)"},
      {"world.object(math.huge)", "must be a number from -1e+09 to 1e+09, not inf"},
      {"world.object('1')", "must be a number, not a string"},
      {"world.object()", "must be a number, not nil"},
      {"world.explode{raduis = 1}", R"("blast" has no member "raduis"; did you mean "radius"?)"},
      {"world.echo{print}", "a function cannot be passed to the engine, which takes only plain data"},
      {"return world.fail()", "world.fail: it went wrong"},
      {"return #state.missing", "attempt to get length of a nil value"},
      {"return vec3(1, 2)", "vec3 takes 3 numbers, not 2"},
      {"return vec3(1, 2, 3) + 1", "the right side of + must be a vec3, not number"},
      {"return vec3(1, 2, 3):lenght()", R"(a vec3 has no member "lenght"; did you mean "length"?)"},
      {"return vec3(1, 2, 3).length()", "self (call methods with a colon) must be a vec3, not nil"},
      {"vec3(1, 2, 3).x = 0", "a vec3 cannot be changed; make a new one"},
      {"error({})", "the error is a table value, not a message"},
      {"error('no place', 0)", "no place"},
      {"coroutine.wrap(function() error('inside') end)()", ":2: inside"},
      {"# a comment", "unexpected symbol near '#'"},
  };
  Playpen pen;
  for (const auto& [body, message] : cases) {
    EXPECT_THAT(pen.run("\n" + body), AllOf(StartsWith("game/run"), HasSubstr(".lua:2: "), EndsWith(message)));
  }
}

TEST(Faults, HaveATracebackAndNoRepeats) {
  Playpen pen;
  const std::string deep = std::string(80, 'd') + "/util.lua";
  pen.files[deep] = "local util = {}\nfunction util.divide()\n  error('two\\nlines')\nend\nreturn util";
  pen.files["a.lua"] = "local util = require('" + deep + "')\nreturn {go = function()\n  util.divide()\nend}";
  pen.sandbox->call("a.lua", "go");
  pen.sandbox->call("a.lua", "go");
  const std::string trace =
      "lines\ngame/" + deep + ":3: in divide\ngame/a.lua:3: in the function at line 2\ncalled as go of a.lua";
  EXPECT_THAT(pen.sandbox->take_faults(), ElementsAre(Fault{"game/" + deep, 3, "two", trace}));
}

TEST(Faults, NameTheFileOrHandlerWhenNoLineRuns) {
  Playpen pen;
  pen.files["empty.lua"] = "";
  pen.files["a.lua"] = "return {\n  go = function() return print end}";
  EXPECT_FALSE(pen.sandbox->load("empty.lua"));
  EXPECT_FALSE(pen.sandbox->load("gone.lua"));
  pen.sandbox->call("a.lua", "go");
  EXPECT_THAT(pen.faults(), StartsWith("game/empty.lua: a script must end by returning a table of its handlers\n"
                                       "gone.lua: no file \"gone.lua\"\ngame/a.lua:2: a function cannot be passed"));
}

TEST(Require, RunsAFileOnceUnderAnySpelling) {
  Playpen pen;
  pen.files["scripts/util.lua"] = "print('ran') return {}";
  EXPECT_EQ(pen.run(R"(
    for _, name in ipairs{"scripts.util", "scripts/util.lua", "scripts\\util", "Scripts.Util.lua"} do
      assert(require(name) == require("scripts/util"), name)
    end)"),
            "nil");
  EXPECT_THAT(pen.printed, ElementsAre("ran"));
  EXPECT_THAT(pen.run("require('scripts.utl')"), EndsWith(":1: no file \"scripts/utl.lua\""));
}

TEST(Require, ReportsACircle) {
  Playpen pen;
  pen.files = {{"a.lua", "return require('b')"}, {"b.lua", "\nrequire('A')"}};
  EXPECT_FALSE(pen.sandbox->load("a.lua"));
  EXPECT_EQ(pen.faults(), "game/b.lua:2: files require each other in a circle: a.lua -> b.lua -> a.lua");
  EXPECT_EQ(pen.run("return math.random(1)"), "1");
}

TEST(TopLevel, CannotReachTheWorldOrTheState) {
  for (const std::string line : {"world.object(1)", "math.random()", "local kept = state"}) {
    Playpen pen;
    pen.files["a.lua"] = "local echo = world.echo\n" + line;
    EXPECT_THAT(pen.run("require('a')"), AllOf(StartsWith("game/a.lua:2: "), HasSubstr("while a file loads")));
  }
}

TEST(Sources, ReadAlikeHoweverTheyWereSaved) {
  const std::u16string wide = u"\uFEFF#!/usr/bin/lua\r\n--[[\r\n]]\r\nerror('Ёж €\U0001F526')";
  for (const std::string& source :
       {std::string("\xEF\xBB\xBF#!/usr/bin/lua\r\n--[[\r\n]]\r\nerror('Ёж €\U0001F526')"),
        std::string("#!lua\r\r\rerror('Ёж €\U0001F526')"), test::as_utf16(wide, true), test::as_utf16(wide, false),
        test::as_utf16(wide.substr(1), true), test::as_utf16(wide.substr(1), false)}) {
    Playpen pen;
    pen.files["a.lua"] = source;
    pen.sandbox->load("a.lua");
    EXPECT_EQ(pen.faults(), "game/a.lua:4: Ёж €\U0001F526");
  }
}

TEST(Sources, ThatAreNotTextAreRefused) {
  Playpen pen;
  pen.files = {{"compiled.lua", "\x1BLuaT"}, {"cut.lua", "\xFF\xFEr"}, {"huge.lua", std::string(5 << 20, ' ')}};
  EXPECT_EQ(pen.run("require('compiled')"), "game/compiled.lua: the file is compiled Lua; scripts must be source text");
  EXPECT_THAT(pen.run("require('cut')"), AllOf(StartsWith("game/cut.lua: "), HasSubstr("UTF-16")));
  EXPECT_THAT(pen.run("require('huge')"), StartsWith("game/huge.lua: a script may hold"));
}

TEST(Vectors, MatchClosedForms) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"a + b", "vec3(4, 2, 6)"},
      {"a - b", "vec3(-2, 2, -2)"},
      {"2 * a * 3", "vec3(6, 12, 12)"},
      {"a * b", "vec3(3, 0, 8)"},
      {"-b / 2", "vec3(-1.5, 0, -2)"},
      {"a == vec3(1, 2, 2) and a ~= b and a ~= 1", "true"},
      {"vec3(0.1, 0, 0).x == 0.1", "true"},
      {"a:length() + b.z", "7.0"},
      {"b:normalized()", "vec3(0.6, 0, 0.8)"},
      {"(a - a):normalized()", "vec3(0, 0, 0)"},
      {"a:dot(b)", "11.0"},
      {"a:cross(b)", "vec3(8, 2, -6)"},
      {"a:distance(a + b)", "5.0"},
      {"a:lerp(b, 0.25)", "vec3(1.5, 1.5, 2.5)"},
      {"a:flat()", "vec3(1, 0, 2)"},
      {"vec3(1, 5, 2):rotated(90)", "vec3(2, 5, -1)"},
      {"getmetatable(a)", "vec3"},
  };
  Playpen pen;
  for (const auto& [expression, result] : cases) {
    EXPECT_EQ(pen.run("local a, b = vec3(1, 2, 2), vec3(3, 0, 4) return " + expression), result) << expression;
  }
}

TEST(Documents, ListWhatApisShareOnce) {
  Playpen pen;
  Api hud;
  hud.function("world.echo", "Gives it back.", {"value"}, [](const Value& value) { return value; });
  hud.function("ui.beep", "High|low.", {"pitches"}, [](const std::vector<float>& /*pitches*/) {});
  const std::vector<NamedApi> apis{{"simulation", &pen.api}, {"hud", &hud}};

  const std::string reference = write_reference(apis);
  EXPECT_EQ(reference.find("world.echo"), reference.rfind("world.echo"));
  for (const char* line :
       {"| `world.echo(value: any): any` | simulation, hud | Gives it back. |\n",
        "| `ui.beep(pitches: number[])` | hud | High\\|low. |\n",
        "| `Object:push(offset: vec3)` | simulation | Moves it. |\n",
        "| `index: integer, read-only` | simulation | Its slot. |\n",
        "| `on_tick(self: Object, seconds: number)` | simulation | Each tick. `seconds`: Its length.",
        "| `radius: number` | In metres. |\n", "`vec3:dot(other: vec3): number`"}) {
    EXPECT_THAT(reference, HasSubstr(line));
  }

  const std::string annotations = write_annotations(apis);
  EXPECT_THAT(annotations, AllOf(StartsWith("---@meta\n"), Not(HasSubstr("---@param self"))));
  for (const char* line :
       {"---@param generation integer?\n---@return Object\nfunction world.object(index, generation) end\n",
        "---@param blast Blast\n", "---@class Blast\n---@field radius number # In metres.\n", "\nui = {}\n",
        "---@field on_tick? fun(self: Object, seconds: number)", "function Object:push(offset) end\n",
        "---@field position vec3", "function Vector:flat() end\n", "function vec3(x, y, z) end\n"}) {
    EXPECT_THAT(annotations, HasSubstr(line));
  }
  // It gets as far as its first global, so it is valid Lua.
  pen.files["meta.lua"] = annotations;
  EXPECT_THAT(pen.run("require('meta')"), HasSubstr("state is shared by all scripts"));
}

}  // namespace
}  // namespace scraplight::script
