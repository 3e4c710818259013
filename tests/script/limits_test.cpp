// What a stranger's script cannot do.
#include "script/playpen.h"

namespace scraplight::script {
namespace {

using testing::AllOf, testing::EndsWith, testing::HasSubstr, testing::StartsWith;

constexpr std::string_view kSpin = "local function spin() while true do end end ";

/// Each must end in a fault with this message and a line, and leave the sandbox fit for use.
void expect_stopped(const SandboxDesc& limits, std::string_view message, std::initializer_list<const char*> bodies) {
  for (const char* body : bodies) {
    SCOPED_TRACE(body);
    Playpen pen(limits);
    EXPECT_THAT(pen.run(fmt::format("{}{} state.outlasted = true", kSpin, body)),
                AllOf(StartsWith("game/run1.lua:1: "), HasSubstr(message)));
    EXPECT_EQ(pen.run("return state.outlasted or #string.rep('x', 2000)"), "2000");
  }
}

TEST(Instructions, CannotBeCaughtOrOutlasted) {
  expect_stopped(
      {.max_instructions = 200'000}, "used up their 200000 instructions",
      {
          "spin()",
          "::again:: goto again",
          "local function tail() return tail() end tail()",
          "pcall(spin)",
          "pcall(pcall, pcall, spin)",
          "xpcall(spin, spin)",
          "xpcall(error, spin)",
          "while true do pcall(error) end",
          "coroutine.resume(coroutine.create(spin))",
          "pcall(coroutine.wrap(function() xpcall(spin, spin) end))",
          "coroutine.wrap(function() coroutine.resume(coroutine.create(spin)) spin() end)()",
          ("local function fork(n) if n > 0 then coroutine.wrap(fork)(n - 1) coroutine.wrap(fork)(n - 1) end "
           "end fork(60)"),
          "table.sort({1, 2}, function() pcall(spin) end)",
          "pcall(tostring, setmetatable({}, {__tostring = spin}))",
          "pcall(function() for _ = 1, 3 do world.toil() end end)",
      });
}

TEST(Instructions, AreChargedForWorkInLibraries) {
  expect_stopped({.max_instructions = 500'000}, "instructions",
                 {
                     "pcall(string.find, ('a'):rep(40), ('a?'):rep(40) .. ('a'):rep(40))",
                     "string.match(('a'):rep(5000), '.-.-.-.-b')",
                     "string.gsub((' '):rep(50000), '%s+x', '')",
                     "for _ in ('('):rep(50000):gmatch('%b()') do end",
                     "string.find(('a'):rep(100000), ('a'):rep(50000) .. 'b', 1, true)",
                     "local text = ('x'):rep(100000) for _ = 1, 1000 do local _ = text .. 'y' end",
                     "local text = ('x'):rep(100000) for _ = 1, 1000 do utf8.len(text) end",
                     "local text = ('x'):rep(100000) for _ = 1, 100 do text:byte(1, -1) end",
                     "table.move({}, 1, math.maxinteger - 1, 2)",
                     "table.concat(setmetatable({}, {__index = rawlen}), '', 1, math.maxinteger)",
                     "table.insert(setmetatable({}, {__len = function() return 1 << 39 end}), 1, 0)",
                     "table.remove(setmetatable({}, {__len = function() return 1 << 39 end}), 1)",
                     "table.sort(setmetatable({}, {__len = function() return 1 << 39 end}))",
                     "local sparse = {} for bit = 0, 39 do sparse[1 << bit] = 1 end table.insert(sparse, 1, 0)",
                     "for _ = 1, 100 do table.unpack({}, 1, 100000) end",
                     "local big = {} for i = 1, 5000 do big[i] = i end for _ = 1, 1000 do next(big) end",
                     "for _ = 1, 10000 do print('flood') end",
                 });
}

TEST(Instructions, RunOutAtTheSamePlaceWhateverCameBefore) {
  const std::string count = "state.count = 0 while true do state.count = state.count + 1 local _ = {} end";
  Playpen fresh({.max_instructions = 100'000});
  Playpen used({.max_instructions = 100'000});
  used.run("for index = 1, 777 do state[index] = {} end");
  fresh.run(count);
  used.run(count);
  EXPECT_EQ(fresh.run("return state.count"), used.run("return state.count"));
}

TEST(Instructions, AreSharedByHandlersButNotByLoading) {
  Playpen pen({.max_instructions = 100'000});
  pen.files["a.lua"] = "return {go = function() return true end}";
  pen.files["endless.lua"] = "while true do end";
  pen.run("while true do end");
  EXPECT_TRUE(pen.sandbox->load("a.lua"));
  EXPECT_TRUE(pen.sandbox->call("a.lua", "go").is_nil());
  pen.sandbox->refill();
  EXPECT_FALSE(pen.sandbox->load("endless.lua"));
  EXPECT_FALSE(pen.sandbox->call("a.lua", "go").is_nil());
}

TEST(Time, StopsSingleInstructionsThatAreSlow) {
  const SandboxDesc limits{.max_instructions = int64_t{1} << 50U, .max_seconds = 0.1};
  for (const char* body :
       {"local a, b = ('x'):rep(1e6), ('x'):rep(1e6) pcall(function() while a == b do end end)",
        "local a = ('0'):rep(1e6) pcall(function() while a + 0 == 0 do end end)", "require('chain')"}) {
    Playpen pen(limits);
    std::string& chain = pen.files["chain.lua"] = "local a return a";
    for (int link = 0; link < 400'000; ++link) chain += " or a";
    EXPECT_THAT(pen.run(body), EndsWith("ran for more than 0.1 s without a break")) << body;
  }
}

TEST(Memory, CannotBeCaughtOrOutlasted) {
  expect_stopped({.max_bytes = 2U << 20U}, "used up their 2 MiB of memory",
                 {
                     "local list = {} for index = 1, 1e9 do list[index] = index end",
                     "pcall(function() local chain while true do chain = {chain} end end)",
                     "xpcall(function() local chain while true do chain = {chain} end end, spin)",
                     "coroutine.resume(coroutine.create(function() local chain while true do chain = {chain} end end))",
                     "pcall(string.pack, 'c2000000000', '')",
                     "local function deep() return 1 + deep() end pcall(deep)",
                 });
}

TEST(Memory, DoesNotCountGarbageAndCanBeFreed) {
  Playpen pen({.max_bytes = 2U << 20U});
  EXPECT_EQ(pen.run("state.kept = {} for i = 1, 14 do state.kept[i] = ('k'):rep(1e5) end "
                    "for _ = 1, 300 do local _ = state.kept[1]:upper() end return 'done'"),
            "done");
  pen.files["a.lua"] = "return {clear = function() state.kept = nil return true end}";
  ASSERT_TRUE(pen.sandbox->load("a.lua"));
  EXPECT_THAT(pen.run("while true do state.kept = {state.kept} end"), HasSubstr("memory"));
  EXPECT_FALSE(pen.save().empty());
  pen.sandbox->refill();
  EXPECT_FALSE(pen.sandbox->call("a.lua", "clear").is_nil());
  EXPECT_EQ(pen.run("return #('x'):rep(5e5)"), "500000");
}

TEST(Strings, HaveALargestSize) {
  expect_stopped({}, "a string may hold 1048576 bytes at most",
                 {
                     "pcall(function() local text = 'x' while true do text = text .. text end end)",
                     "string.rep('ab', math.maxinteger)",
                     "local text = ('x'):rep(1e5) text:gsub('.', function() return text end)",
                     "local text = ('x'):rep(1e6) text:gsub('.+', ('%0'):rep(1e5))",
                     "table.concat({1, 2, 3}, ('x'):rep(1e6))",
                 });
  EXPECT_EQ(Playpen().run("return #string.rep('', math.maxinteger) + #string.rep('x', 1 << 20)"), "1048576");
}

TEST(Depth, GivesErrors) {
  expect_stopped({}, "stack overflow",
                 {
                     "local function deep() return 1 + deep() end deep()",
                     "local function deep() ('x'):gsub('.', deep) end deep()",
                     "local function deep() coroutine.wrap(deep)() end deep()",
                     "local function deep() table.sort({1, 2}, deep) end deep()",
                     "local looped = {} looped.__tostring = tostring tostring(setmetatable({}, looped))",
                     "local meta = {} local looped = setmetatable({}, meta) meta.__index = looped local _ = looped.x",
                 });
  expect_stopped({}, "nested more than 64 deep",
                 {"local ring = {} ring.next = ring world.echo(ring)",
                  "local chain for _ = 1, 1e5 do chain = {chain} end world.echo(chain)"});
  expect_stopped({}, "250000 values at most",
                 {"local tree = {} for _ = 1, 60 do tree = {tree, tree} end world.echo(tree)",
                  "local text, list = ('x'):rep(1e6), {} for i = 1, 1e4 do list[i] = text end world.echo(list)"});
  Playpen pen;
  pen.files["nested.lua"] = "return " + std::string(100'000, '{');
  EXPECT_THAT(pen.run("require('nested')"), HasSubstr("overflow"));
}

TEST(Globals, AreOnlyThese) {
  EXPECT_EQ(Playpen().run("local names = {} for name in pairs(_G) do names[#names + 1] = name end "
                          "return table.concat(names, ' ')"),
            "_G _VERSION assert coroutine error getmetatable ipairs math next pairs pcall print rawequal rawget rawlen "
            "rawset require select setmetatable string table tonumber tostring type utf8 vec3 world xpcall");
  expect_stopped({}, "is not available to scripts",
                 {"load('')", "io.open('x')", "debug.sethook()", "string.dump(spin)", "collectgarbage()",
                  "math.randomseed(1)", "setmetatable({}, {__gc = spin})", "setmetatable({}, {__mode = 'k'})",
                  "local _ <close> = setmetatable({}, {__close = spin})", "string.format('%-8p', spin)"});
}

TEST(Libraries, CannotBeChanged) {
  expect_stopped({}, "cannot",
                 {"math.pi = 3", "world.echo = spin", "rawset(string, 'upper', spin)", "rawset(_ENV, 'x', 1)",
                  "_G.print = nil", "table.insert(math, 1)", "table.move({1}, 1, 1, 1, utf8)",
                  "setmetatable(table, nil)", "setmetatable(_G, {})", "coroutine.yield = nil"});
  EXPECT_EQ(Playpen().run("return select(2, pairs(math)) or getmetatable(math) .. getmetatable('')"), "librarystring");
}

TEST(Metatables, DoNotTurnWeakLater) {
  EXPECT_EQ(Playpen().run(R"(
    local meta = {}
    local list = setmetatable({{}}, meta)
    meta.__mode = "v"
    for _ = 1, 100000 do local _ = {} end
    return list[1])"),
            "table");
}

TEST(Print, ShowsNoAddressAndHasALimit) {
  Playpen pen;
  pen.run(R"(print({}, print, coroutine.running(), 1.5, nil, ("%s|%5.2s|%%|%d"):format({}, print, 7)))");
  EXPECT_EQ(pen.printed.at(0), "table\tfunction\tthread\t1.5\tnil\ttable|   fu|%|7");
  pen.run("for _ = 1, 1000 do print(('x'):rep(5000)) end");
  EXPECT_EQ(pen.printed.size(), 202U);
  EXPECT_EQ(pen.printed.at(1).size(), 4096U);
  EXPECT_EQ(pen.printed.back(), "(further lines are left out)");
}

TEST(Print, AndErrorsSendATerminalNoCommands) {
  Playpen pen;
  EXPECT_THAT(pen.run(R"(print("\27[2J\a\tя") error("\27[2J"))"), EndsWith(": ?[2J"));
  EXPECT_EQ(pen.printed.at(0), "?[2J?\tя");
}

}  // namespace
}  // namespace scraplight::script
