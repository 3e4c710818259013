// The scripts' state, and values, as they are saved and read.
#include "script/playpen.h"
#include "support/dice.h"

namespace scraplight::script {
namespace {

using testing::AllOf, testing::HasSubstr, testing::ThrowsMessage;

constexpr const char* kFill = R"(
  local shared = {1, 2.0, nil, 4, name = "shared"}
  state.first, state.second, state.itself = shared, shared, state
  state.odd = {[0.5] = -0.0, [true] = false, [world.object(2)] = vec3(0.1, 2, 3), ["a\0b"] = math.mininteger}
  world.object(7).state.friend = world.object(2)
  world.object(2).state = shared)";

TEST(State, ComesBackWithItsSharingAndTypes) {
  Playpen pen;
  pen.run(kFill);
  const std::vector<uint8_t> bytes = pen.save();
  pen.restore(bytes);
  EXPECT_EQ(pen.save(), bytes);
  EXPECT_EQ(pen.run(R"(
    assert(state.first == state.second and state.itself == state and world.object(7).state.friend.state == state.first)
    assert(state.odd[world.object(2)] == vec3(0.1, 2, 3) and state.odd[true] == false)
    return table.concat({state.first[1], state.first[2], state.first[4], state.odd[0.5], state.odd["a\0b"]}, " "))"),
            "1 2.0 4 -0.0 -9223372036854775808");
}

TEST(State, SavesToBytesThatIgnoreItsHistory) {
  Playpen forwards;
  Playpen backwards;
  forwards.run(
      "local long = ('x'):rep(99) for i = 1, 99 do state[i], state['k' .. i], state[long .. i] = long, {}, i end");
  backwards.run(R"(
    for i = 300, 1, -1 do state[i], state['k' .. i], state[('x'):rep(99) .. i] = ('x'):rep(99), {}, i end
    for i = 100, 300 do state[i], state['k' .. i], state[('x'):rep(99) .. i] = nil end)");
  EXPECT_EQ(forwards.save(), backwards.save());
}

TEST(State, CarriesOnAlikeAfterARestore) {
  const std::string churn = R"(
    state.bag = state.bag or {}
    local bag, trail = state.bag, ""
    for _ = 1, 200 do
      local slot = math.random(20)
      bag[math.random(2) == 1 and slot or "k" .. slot] = math.random(3) > 1 and #bag or nil
    end
    for key, value in pairs(bag) do trail = trail .. key .. "=" .. value .. " " end
    return trail)";
  Playpen steady({.seed = 9});
  Playpen restored({.seed = 9});
  for (int round = 0; round < 20; ++round) {
    ASSERT_THAT(steady.run(churn), AllOf(restored.run(churn), HasSubstr("=")));
    restored.restore(restored.save());
  }
}

TEST(State, MayBeDeepOrHeavilyShared) {
  Playpen pen;
  pen.run(R"(
    local text = ("x"):rep(1e6)
    for _ = 1, 50000 do state.chain = {state.chain, state.chain, text} end)");
  const std::vector<uint8_t> bytes = pen.save();
  EXPECT_LT(bytes.size(), 3'000'000U);
  pen.restore(bytes);
  EXPECT_EQ(
      pen.run("local link, count = state.chain, 0 while link do link, count = link[2], count + 1 end return count"),
      "50000");
}

TEST(State, NamesWhatCannotBeSaved) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"state.doors = {{}, {on_open = print}}", "cannot save state.doors[2].on_open: a function is not plain data"},
      {"world.object(3).state.job = coroutine.create(print)", "cannot save Object(3.1).state.job: a coroutine is not"},
      {"state[world.object(3)] = setmetatable({}, {})", "cannot save state[Object(3.1)]: a table with a metatable"},
      {"state.seen = {[vec3(0, 0, 0)] = true}", "cannot save state.seen: only numbers, strings"},
  };
  for (const auto& [body, message] : cases) {
    Playpen pen;
    pen.run(body);
    EXPECT_THAT([&] { pen.save(); }, ThrowsMessage<Error>(HasSubstr(message)));
  }
}

TEST(State, InAFilesLocalsIsReportedAtASave) {
  Playpen pen;
  pen.files["a.lua"] = R"(
    local kills, step, unknown = 0, 1, 0 / 0
    local function count() kills = kills + step return unknown end
    return {on_kill = function() count() end})";
  pen.sandbox->load("a.lua");
  pen.save();
  EXPECT_EQ(pen.faults(), "");
  pen.sandbox->call("a.lua", "on_kill");
  pen.save();
  EXPECT_EQ(
      pen.faults(),
      "game/a.lua: the local \"kills\" has changed since the file loaded, and a save cannot hold it; keep it in state");
}

TEST(State, InAFilesTablesIsReportedAtASave) {
  Playpen pen;
  pen.files["registry.lua"] = "local all = {} return {add = function(name) all[#all + 1] = name end}";
  pen.files["late.lua"] = "require('registry').add('late') return {}";
  pen.files["a.lua"] = R"(
    local script, seen, limits, square_cache = {}, {}, {inner = {1, 2}}, {}
    require('registry').add('a')
    function script.read() square_cache[3] = 9 return limits.inner[1], require('late') end
    function script.see() seen.door = true end
    function script.swap() limits.inner[1], limits.inner[2] = 2, 1 end
    function script.count() script.calls = 1 end
    return script)";
  for (const auto& [handler, fault] : {std::pair{"read", ""},
                                       {"see", "game/a.lua: the local \"seen\" has changed"},
                                       {"swap", "game/a.lua: the local \"limits\" has changed"},
                                       {"count", "game/a.lua: the table that it returns has changed"}}) {
    for (const bool loads_later : {false, true}) {
      pen.rebuild();
      pen.sandbox->call("a.lua", handler);
      if (loads_later) pen.sandbox->load("late.lua");
      pen.save();
      const std::string faults = pen.faults();
      EXPECT_EQ(faults.substr(0, faults.find(" since")), fault);
    }
  }
}

TEST(State, OfARemovedObjectStaysGone) {
  Playpen pen;
  const std::vector<uint8_t> empty = pen.save();
  EXPECT_THAT(pen.run("local crate = world.object(1) crate.state.hits = 1 crate:remove() return crate.state"),
              HasSubstr("the object no longer exists"));
  EXPECT_THAT(pen.run("world.object(1).state = {}"), HasSubstr("the object no longer exists"));
  EXPECT_EQ(pen.save(), empty);
  EXPECT_EQ(pen.run("return world.object(1, 2).state.hits"), "nil");
}

TEST(State, CanBeReadByPath) {
  Playpen pen;
  pen.run(kFill);
  EXPECT_EQ(from_value<std::string>(pen.sandbox->read_state(std::vector<Value>{"first", "name"}), ""), "shared");
  EXPECT_TRUE(pen.sandbox->read_state(std::vector<Value>{"first", "name", "deeper"}).is_nil());
  EXPECT_TRUE(pen.sandbox->read_state(Object{9, 1}, std::vector<Value>{"friend"}).is_nil());
  const auto table = from_value<Table>(pen.sandbox->read_state(Object{2, 1}, {}), "");
  EXPECT_EQ(table.list.size(), 2U);
  EXPECT_EQ(from_value<int>(table.entries.at(0).key, ""), 4);
  EXPECT_EQ(pen.faults(), "");
  EXPECT_TRUE(pen.sandbox->read_state({}).is_nil());
  EXPECT_THAT(pen.faults(), HasSubstr("holds itself"));
}

TEST(State, ThatIsDamagedIsRefusedOrStillSound) {
  Playpen pen;
  const std::vector<uint8_t> empty = pen.save();
  pen.run(kFill);
  const std::vector<uint8_t> bytes = pen.save();
  for (size_t size = 0; size < bytes.size(); ++size) {
    EXPECT_THROW(pen.restore(std::span(bytes).first(size)), Error);
    EXPECT_EQ(pen.save(), empty);
  }
  test::Dice dice(1);
  for (int trial = 0; trial < 500; ++trial) {
    std::vector<uint8_t> damaged = bytes;
    damaged[dice.below(damaged.size())] = static_cast<uint8_t>(dice.below(trial % 2 == 0 ? 12 : 256));
    try {
      pen.restore(damaged);
    } catch (const Error&) {
      continue;
    }
    EXPECT_NO_THROW(pen.save());
    EXPECT_EQ(pen.run("return type(world.object(7).state)"), "table");
  }
}

TEST(Values, SurviveWritingAndReading) {
  const Value value =
      Table{{true, int64_t{-3}, 0.5, Value()}, {{"at", vec3(1, 2, 3)}, {Object{4, 5}, Table{{"text"}}}}};
  ByteWriter writer;
  write_value(writer, value);
  ByteReader reader(writer.bytes);
  const auto table = from_value<Table>(read_value(reader), "");
  EXPECT_TRUE(reader.at_end());
  EXPECT_EQ(from_value<int>(table.list.at(1), ""), -3);
  EXPECT_EQ(from_value<vec3>(table["at"], ""), vec3(1, 2, 3));
  EXPECT_EQ(from_value<Object>(table.entries.at(1).key, ""), (Object{4, 5}));
  EXPECT_EQ(from_value<std::vector<std::string>>(table.entries.at(1).value, "").at(0), "text");
}

TEST(Values, NestedTooDeeplyAreRefused) {
  Value value;
  for (int depth = 0; depth <= kMaxValueDepth; ++depth) value = Table{{value}};
  ByteWriter writer;
  write_value(writer, value);
  ByteReader reader(writer.bytes);
  EXPECT_THROW(read_value(reader), Error);
}

}  // namespace
}  // namespace scraplight::script
