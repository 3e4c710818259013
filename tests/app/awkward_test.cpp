// Every declared binding and field, given awkward values.
#include "app/awkward.h"

#include "app/play/host.h"

namespace scraplight::test {
namespace {

using Awkward = AwkwardTest;

/// It is 0 unless the tests are run with --gtest_shuffle, which gives each repeat another.
unsigned awkward_seed() { return GTEST_FLAG_GET(shuffle) ? testing::UnitTest::GetInstance()->random_seed() : 0; }

/// A line of Lua for each call.
struct Walk {
  std::string name;
  std::function<std::string()> next;
};

std::vector<Walk> walks_of(const script::Api& api, AwkwardArguments& arguments) {
  std::vector<Walk> walks;
  walks.reserve(api.functions.size() + api.properties.size());
  for (const script::Function& function : api.functions) {
    walks.push_back({function.name, [&] { return arguments.call(function, api); }});
  }
  for (const script::Property& property : api.properties) {
    walks.push_back({property.name, [&] { return arguments.use(property); }});
  }
  return walks;
}

TEST_F(Awkward, ArgumentsOfEachBindingOfTheSimulation) {
  const script::Api api = world::declared_api(world::with_engine(modules), true);
  AwkwardArguments arguments(awkward_seed());
  for (const Walk& walk : walks_of(api, arguments)) {
    restart();
    int accepted = 0;
    for (int call = 0; call < 30 || (accepted == 0 && call < 900); ++call) {
      if (!attempt(walk.next())) continue;
      ++accepted;
      ASSERT_NO_FATAL_FAILURE(tick_and_check());
    }
    EXPECT_GT(accepted, 0) << walk.name << " was never given arguments that it takes";
    ASSERT_NO_FATAL_FAILURE(check_save());
  }
}

TEST_F(Awkward, CallsInAnyOrder) {
  const script::Api api = world::declared_api(world::with_engine(modules), true);
  AwkwardArguments arguments(awkward_seed());
  std::vector<Walk> walks = walks_of(api, arguments);
  const auto attach = [&] { return fmt::format("({}):attach({})", arguments.object(), arguments.object()); };
  const auto spawn = [&] {
    return fmt::format("state.last = world.spawn({}, vec3(1, 1, 1), {{owner = {}}})", arguments.type(),
                       arguments.dice.below(2) == 0 ? "nil" : arguments.object());
  };
  const auto change = [&] {
    return fmt::format("({}):set({})", arguments.object(),
                       arguments.pick({"'weapons', {}", "'weapons', 'a_weapon'", "'model', ''", "'model', 'crane.glb'",
                                       "'mount', 'arm'", "'enabled', false", "'enabled', true"}));
  };
  for (int weight = 0; weight < 5; ++weight)
    walks.insert(walks.end(), {{"attach", attach}, {"spawn", spawn}, {"set", change}});
  for (int round = 0; round < 10; ++round) {
    restart();
    for (int tick = 0; tick < 40; ++tick) {
      for (int call = 0; call < 20; ++call) attempt(walks[arguments.dice.below(walks.size())].next());
      ASSERT_NO_FATAL_FAILURE(tick_and_check());
    }
    ASSERT_NO_FATAL_FAILURE(check_save());
  }
}

TEST_F(Awkward, FieldsFromAScript) {
  const world::Tables tables(world::with_engine(modules));
  AwkwardArguments arguments(awkward_seed());
  const auto values_of = [&](const assets::Field& field) {
    return std::array{fmt::format("{}", field.rules.max),
                      fmt::format("{}", field.rules.min),
                      std::string("1e-30"),
                      arguments.number(),
                      arguments.vector(),
                      arguments.anything(),
                      arguments.pick({"'crane.glb'", "'arm'", "'a_blast'", "'sphere'", "'pieces'", "false"})};
  };
  for (const assets::Table* kind : tables.vocabulary.kinds) {
    restart();
    for (const assets::Field& field : kind->fields) {
      const std::string set = fmt::format("world.find('a_{}'):set('{}', ", kind->name, field.name);
      for (const char* refused : {"0/0", "math.huge", "vec3(0, 0/0, 0)", "{1, 1, -math.huge}"}) {
        EXPECT_FALSE(attempt(set + refused + ")")) << set << refused;
      }
      for (const std::string& value : values_of(field)) {
        // These two would take the object away from the fields after them.
        if (field.name == "lifetime" || field.name == "enabled" || !attempt(set + value + ")")) continue;
        ASSERT_NO_FATAL_FAILURE(tick_and_check());
      }
    }
    ASSERT_NO_FATAL_FAILURE(check_save());
  }
  for (const assets::Field& field : world::look_table().fields) {
    for (const std::string& value : values_of(field)) {
      if (!attempt(fmt::format("world.set_look('{}', {})", field.name, value))) continue;
      ASSERT_NO_FATAL_FAILURE(tick_and_check());
    }
  }
}

bool holds_numbers(const assets::Field& field) {
  return field.form >= assets::Form::kWhole && field.form <= assets::Form::kGradient;
}

/// Sets a third of the fields to the ends of their ranges, as far as the table allows.
std::string extreme_fields(const assets::Table& table, std::string_view given, Dice& dice) {
  std::string attributes;
  std::shared_ptr<void> data = table.make(nullptr);
  if (table.name == "weapon") table["blast"].set(data.get(), std::string("a_blast"));
  if (table.name == "emitter") table["burst"].set(data.get(), 9.0);
  const std::string taken = " " + std::string(given);
  for (const assets::Field& field : table.fields) {
    const bool is_given = taken.find(" " + field.name + "=") != std::string::npos;
    if (is_given || (!holds_numbers(field) && field.form != assets::Form::kChoice) || dice.below(3) > 0) continue;
    const std::array numbers{field.rules.min, field.rules.max, 1e-30, 1e-11, 0.0};
    std::string text = fmt::format("{}", numbers.at(dice.below(numbers.size())));
    if (field.form == assets::Form::kChoice) text = field.rules.choices.at(dice.below(field.rules.choices.size()));
    if (field.form == assets::Form::kColor || field.form == assets::Form::kGradient)
      text = fmt::format("{0} {0} {0}", text);
    const std::shared_ptr<void> changed = table.make(data.get());
    const std::string failure = failure_of([&] {
      field.set(changed.get(), field.parse(text));
      if (table.check) table.check(changed.get());
    });
    if (failure != "no error") continue;
    data = changed;
    attributes += fmt::format(R"( {}="{}")", field.name, text);
  }
  return attributes;
}

TEST_F(Awkward, FieldsInXml) {
  Dice dice(awkward_seed());
  int played = 0;
  for (int round = 0; round < 40; ++round) {
    history.clear();
    write_cast([&](const assets::Table& table, std::string_view given) {
      for (const assets::Field& field : table.fields) {
        for (const char* text : {"nan", "inf", "-1e39", "1 1 nan"}) {
          EXPECT_TRUE(!holds_numbers(field) || failure_of([&] { (void)field.parse(text); }) != "no error")
              << field.name;
        }
      }
      // Whether a robot can carry its parts is checked elsewhere.
      const std::string attributes = extreme_fields(
          table, std::string(given) + (table.find("drain") ? " mass= drain= engine_slots= slot=" : ""), dice);
      history += table.name + attributes + "\n";
      return attributes;
    });
    if (failure_of([&] { start(); }) != "no error") continue;
    ++played;
    for (int tick = 0; tick < 12; ++tick) {
      attempt("local robot = world.find('a_robot') robot:drive(vec3(1, 0, 1)) robot:gadget()");
      if (tick == 6) attempt("world.find('a_robot'):maneuver(vec3(1, 0, 0))");
      ASSERT_NO_FATAL_FAILURE(tick_and_check());
    }
    ASSERT_NO_FATAL_FAILURE(check_save());
  }
  EXPECT_GT(played, 10);
}

TEST_F(Awkward, ScalesThatMultiplyInAnAnimation) {
  for (const float key : {1e-10F, 1e4F, 1e9F, 3e38F}) {
    const std::shared_ptr<assets::Model> tower = game_model(crate());
    assets::Animation growth{"grow", {}, 0.1F};
    for (uint32_t node = 1; node < 6; ++node) {
      tower->nodes.push_back({.name = "arm", .parent = static_cast<int>(node) - 1, .rest = {{0, 1, 0}}, .parts = {0}});
      growth.tracks.push_back(
          {.node = node, .property = assets::Property::kScale, .times = {0, 0.05F}, .values = {vec4(1), vec4(key)}});
    }
    tower->nodes.back().light = Light{};
    tower->animations.push_back(growth);
    for (const bool drawn : {false, true}) {
      if (drawn) tower->colliders = {{.node = 1}, {.node = 5}};
      session = open();
      session->content().library.provide("crane.glb", tower);
      restart();
      EXPECT_TRUE(attempt("world.find('a_static'):set('scale', 1e5)"));
      for (int tick = 0; tick < 8; ++tick) {
        EXPECT_TRUE(attempt("return light.level(vec3(0, 1, 0))"));
        ASSERT_NO_FATAL_FAILURE(tick_and_check());
        ASSERT_NO_FATAL_FAILURE(check_save());
      }
      EXPECT_EQ(faults(), "");
    }
  }
}

TEST_F(Awkward, ArgumentsOfEachBindingOfTheInterface) {
  constexpr int kCalls = 60;
  std::vector<world::Module> with_desktop = world::with_engine(modules);
  with_desktop.push_back(app::desktop_module());
  const script::Api api = world::declared_api(with_desktop, false);
  AwkwardArguments arguments(awkward_seed());
  const std::vector<Walk> walks = walks_of(api, arguments);

  // A frame makes calls until one gives a widget, or the binding is done.
  std::string lua = "local walks = {";
  for (const Walk& walk : walks) {
    lua += "{name = '" + walk.name + "', ";
    for (int call = 0; call < kCalls; ++call) lua += "function() " + walk.next() + " end,\n";
    lua += "},";
  }
  script("hud.lua", lua + R"(}
    function s.draw()
      state.dead, state.walk, state.call = world.read("dead"), state.walk or 1, state.call or 0
      local walk = walks[state.walk]
      if not walk then return ui.text { "done" } end
      while state.call < #walk do
        state.call = state.call + 1
        local accepted, result = pcall(walk[state.call])
        state.accepted = (state.accepted or 0) + (accepted and 1 or 0)
        if accepted and math.type(result) == "integer" and result > 1 << 56 and walk.name:find("^ui") then return result end
      end
      state.walk, state.call = state.walk + 1, 0
      assert(state.walk <= #walks or state.accepted > #walks * #walk / 5, "few calls were accepted")
    end)");
  folder.write("game.xml", R"(<game version="1" id="test" level="main" interface="hud.lua" menus="false">
    <action id="fire" controls="Space"/></game>)");
  assets::write_png(folder.path() / "dot.png", {.size = {1, 1}, .rgba = {9, 9, 9, 9}});
  start();

  const TempGame home;
  app::Host host(*session, {.folders = platform::UserFolders{home.path(), home.path(), home.path()}}, {320, 180},
                 nullptr);
  for (size_t frame = 0; std::ranges::count(host.hud().survey().texts, "done") == 0; ++frame) {
    ASSERT_LT(frame, walks.size() * kCalls) << faults();
    host.tick();
    host.update_interface(world::kTickSeconds, 1);
    for (const render::Overlay::Vertex& vertex : host.view().overlay.vertices) {
      ASSERT_TRUE(is_finite(vec4(vertex.position, vertex.uv))) << "in frame " << frame;
    }
    host.desk().requests.resize(std::min<size_t>(host.desk().requests.size(), 2));
    host.carry_out_requests();
  }
  EXPECT_EQ(faults(), "");
  for (const auto& entry : std::filesystem::recursive_directory_iterator(home.path())) {
    EXPECT_THAT(entry.path().lexically_relative(home.path()).string(),
                testing::MatchesRegex("(saves|profiles|settings).*"));
  }
}

}  // namespace
}  // namespace scraplight::test
