// The parts of Lua that the sandbox replaces, against plain Lua; and the order that it adds.
#include <lauxlib.h>
#include <lualib.h>

#include <sstream>

#include "script/playpen.h"

namespace scraplight::script {
namespace {

using testing::HasSubstr;

/// `pick` draws from a generator that is the same in both Luas, and `note` records values.
constexpr std::string_view kPrelude = R"(
  local seed, notes = 1, {}
  local function pick(list)
    seed = seed * 6364136223846793005 + 1442695040888963407
    return list[(seed >> 33) % #list + 1]
  end
  local function note(...)
    local values = table.pack(...)
    for index = 1, values.n do values[index] = tostring(values[index]) end
    notes[#notes + 1] = table.concat(values, ",")
  end
)";

std::string run_plain(const std::string& program) {
  const std::unique_ptr<lua_State, decltype(&lua_close)> lua(luaL_newstate(), lua_close);
  luaL_openlibs(lua.get());
  EXPECT_EQ(luaL_dostring(lua.get(), program.c_str()), LUA_OK) << lua_tostring(lua.get(), -1);
  return lua_tostring(lua.get(), -1);
}

void expect_as_in_plain_lua(std::string_view body) {
  const std::string program = fmt::format("{}{} return table.concat(notes, '\\n')", kPrelude, body);
  std::istringstream wanted(run_plain(program));
  std::istringstream got(Playpen({.max_instructions = 1'000'000'000, .max_seconds = 600}).run(program));
  for (std::string wanted_line; std::getline(wanted, wanted_line);) {
    std::string got_line;
    std::getline(got, got_line);
    ASSERT_EQ(got_line, wanted_line);
  }
}

TEST(AsInPlainLua, Patterns) {
  expect_as_in_plain_lua(R"lua(
    local atoms = {"a", "b", ".", "%a", "%d", "%S", "%p", "[ab]", "[^a]", "[]a-]", "[%d(]", "[a-c1]", "%(", "%%", "^",
                   "$", "()", "%b()", "%baa", "%f[%w]", "%f[^a]", "]", " "}
    local function piece()
      local atom = pick(atoms)
      return atom .. pick{"", "", "*", "+", "-", "?"}
    end
    for _ = 1, 4000 do
      local subject, pattern = "", pick{"", "", "^"}
      for _ = 1, pick{0, 2, 5, 9} do subject = subject .. pick{"a", "a", "b", "1", " ", "(", ")", "]", "-", "^", "*"} end
      for _ = 1, pick{0, 1, 1, 2, 3} do
        pattern = pattern .. pick{piece(), piece(), "(" .. piece() .. ")", "((a?)" .. piece() .. ")%1"}
      end
      local start = pick{1, 1, 1, 0, 2, -2, -20, 6, 10}
      note(subject, pattern, subject:find(pattern, start))
      note(subject:find(pattern, start, true))
      note(subject:match(pattern, start))
      note(subject:gsub(pattern, pick{"<%0%%>", "%1", {a = 1, b = false}, function(first) return first end},
                        pick{100, 100, 2, 0}))
      for first, second in subject:gmatch(pattern, start) do note(first, second) end
    end)lua");
}

TEST(AsInPlainLua, CharacterClassesAndBadPatterns) {
  expect_as_in_plain_lua(R"lua(
    for class in ("acdglpsuwxACDGLPSUWXqQ"):gmatch(".") do
      local members = {}
      for code = 0, 255 do members[#members + 1] = string.char(code):find("%" .. class) and code or nil end
      note(class, table.concat(members, " "))
    end
    for _, pattern in ipairs{"%", "[a", "[", "[^", "[a%", "(a", "a)", "%1", "%0", "(a%1)", "%b", "%ba", "%fa", ("()"):rep(33)} do
      note(pattern, (pcall(string.match, "a", pattern)))
    end
    for _, replacement in ipairs{"%", "%2", "%x", {a = {}}, true} do note((pcall(string.gsub, "a", "a", replacement))) end
    note(("a\0b"):find("%f[\0]"), ("\200\255"):match("[\128-\255]+"), string.gsub(123, 2, 4.5)))lua");
}

TEST(AsInPlainLua, Tables) {
  expect_as_in_plain_lua(R"(
    local places = {-1, 0, 1, 2, 3, 4, 5, 6}
    for _ = 1, 1500 do
      local list = {}
      for index = 1, pick{0, 1, 3, 4, 21} do list[index] = pick(places) end
      local function try(...)
        local results = table.pack(pcall(...))
        if results[1] then note(table.unpack(results, 2, results.n)) else note("failed") end
      end
      try(table.insert, list, pick(places), 9)
      try(table.insert, list, 8)
      try(table.remove, list, pick(places))
      try(table.remove, list)
      try(table.concat, list, "-", pick(places), pick(places))
      try(table.unpack, list, pick(places))
      try(table.sort, list, pick{false, function(a, b) return a > b end} or nil)
      note(#list, rawlen(list), table.unpack(list))
      note(table.unpack(table.move(list, pick(places), pick(places), pick(places), pick{list, {}}), -1, 12))
    end)");
}

TEST(AsInPlainLua, TheLengthOperator) {
  expect_as_in_plain_lua(R"lua(
    local list, odd = {1, 2, {3}}, setmetatable({}, {__len = function() return "long" end})
    note(#list + 1, -#list, 2 ^ #list, #list * 2 ^ 2, #list[3], #"ab" .. #list, #odd, ##odd, not#list, 1 and#list)
    note("#", '\'#', "\\", #'#', [[#]], [==[]]#]==], list[#list][#"x"]) -- it's #1
    note(#list) --[=[ " ]] # ]=] note(#list) --[ '
    note(#list, (pcall(function() return 2 ^ false end)), (pcall(function() return true ^ list end))))lua");
}

TEST(AsInPlainLua, ClassesAndCoroutines) {
  expect_as_in_plain_lua(R"(
    local Base = {size = 1, __add = function(a, b) return a.size + b.size end}
    function Base:new(object) setmetatable(object, self) self.__index = self return object end
    local Derived = Base:new{size = 2}
    local one = Derived:new{}
    note(one.size, one.other, getmetatable(one) == Derived, Derived + Derived, setmetatable(one, nil).size)
    local locked = setmetatable({}, {__metatable = "mine"})
    note(getmetatable(locked), (pcall(setmetatable, locked, {})))

    local worker = coroutine.create(function(first)
      note(pcall(function() note(coroutine.yield(first, 2)) error("late", 0) end))
      note(xpcall(coroutine.yield, print, "again"))
      note(coroutine.resume(coroutine.running(), 1))
      return "end"
    end)
    for step = 1, 4 do note(coroutine.resume(worker, step, "more")) note(coroutine.status(worker)) end
    note(coroutine.close(worker), pcall(coroutine.wrap(error), 5))
    note(xpcall(error, function(value) return value + 1 end, 1))
    note(xpcall(math.max, error, 1, 2))
    for count = 0, 9 do note(("abc"):rep(count), ("a"):rep(count, ", "), (""):rep(count, "-")) end
    note(("%5.1f %q %s %x"):format(1.25, "a", nil, 255), ("ab"):rep(3, "-"), ("x"):rep(-1), "10" + 1))");
}

constexpr std::string_view kMixedKeys = R"(
  local keys = {-math.huge, math.mininteger, -1, 0, 0.5, 1, 2, 3, 10, math.maxinteger - 1, math.maxinteger, 2.0 ^ 63,
                "", "A", "a", "a\0", "ab", ("long"):rep(20), "\255", false, true, world.object(1, 2), world.object(2, 1)}
  local mixed = {}
  for _ = 1, 500 do mixed[keys[math.random(#keys)]] = 0 end
)";

TEST(Traversal, FollowsTheKeysAlone) {
  Playpen pen;
  for (const std::string loop : {"pairs(mixed)", "next, mixed"}) {
    EXPECT_EQ(pen.run(std::string(kMixedKeys) + "local count = 0 for key in " + loop +
                      " do count = count + 1 assert(key == keys[count], count) end return count"),
              "23");
    EXPECT_EQ(pen.run("local mixed, seen = {a = 1, b = 2, c = 3, d = 4}, '' for key, value in " + loop +
                      " do seen = seen .. value mixed[key], mixed.b, mixed.d = nil, nil, mixed.d and 5 end "
                      "return seen .. tostring(next(mixed))"),
              "135nil");
    EXPECT_THAT(pen.run("local mixed = {1, [{}] = 2} for _ in " + loop + " do end"),
                HasSubstr("have an order as keys"));
  }
}

TEST(Traversal, CanBeNestedAndStartedAgain) {
  EXPECT_EQ(Playpen().run(R"(
    local set, seen = {a = 1, c = 1}, ""
    for outer in next, set do for inner in next, set do seen = seen .. outer .. inner .. " " end end
    next(set, "a")
    set.b = 1
    for key in next, set do seen = seen .. key end
    return seen)"),
            "aa ac ca cc abc");
}

TEST(Traversal, OfALargeTableFitsInOneAllowance) {
  Playpen pen;
  for (const std::string loop : {"pairs(big)", "next, big"}) {
    EXPECT_EQ(pen.run("local big, count = {}, 0 for i = 1, 30000 do big['k' .. i] = i end for key in " + loop +
                      " do big[key] = nil count = count + 1 end return count"),
              "30000");
  }
}

TEST(Length, WithHolesIsABorderThatIgnoresHistory) {
  EXPECT_EQ(Playpen().run(R"(
    for mask = 0, 1023 do
      local cleared, sparse = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10}, {}
      for index = 10, 1, -1 do
        if mask >> (index - 1) & 1 == 1 then sparse[index] = index else cleared[index] = nil end
      end
      local length = #sparse
      assert(#cleared == length and rawlen(cleared) == length and select("#", table.unpack(cleared)) == length, mask)
      assert((length == 0 or sparse[length]) and not sparse[length + 1], mask)
    end)"),
            "nil");
}

TEST(Sort, IsStableAndSurvivesAnyComparison) {
  EXPECT_EQ(Playpen().run(R"(
    local list = {}
    for index = 1, 1000 do list[index] = index end
    table.sort(list, function(a, b) return a % 7 < b % 7 end)
    for index = 2, #list do assert(list[index - 1] % 7 < list[index] % 7 or list[index - 1] < list[index]) end
    table.sort(list, function() return math.random() < 0.5 end)
    table.sort(list)
    for index = 1, 1000 do assert(list[index] == index) end)"),
            "nil");
}

TEST(Random, FollowsTheSeedAndIsEven) {
  const std::string draw = "return math.random() .. math.random(0) .. math.random(math.mininteger, math.maxinteger)";
  EXPECT_EQ(Playpen({.seed = 5}).run(draw), Playpen({.seed = 5}).run(draw));
  EXPECT_NE(Playpen({.seed = 5}).run(draw), Playpen({.seed = 6}).run(draw));
  EXPECT_EQ(Playpen().run(R"(
    local counts, sum = {[-2] = 0, [-1] = 0, [0] = 0, 0, 0}, 0
    for _ = 1, 50000 do
      local roll = math.random(-2, 2)
      counts[roll], sum = counts[roll] + 1, sum + math.random()
    end
    for _, count in pairs(counts) do assert(math.abs(count - 10000) < 400) end
    return math.abs(sum - 25000) < 300 and not pcall(math.random, 2, 1))"),
            "true");
}

}  // namespace
}  // namespace scraplight::script
