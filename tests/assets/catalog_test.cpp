#include "assets/toy_tables.h"
#include "assets/xml/limits.h"
#include "support/dice.h"
#include "support/faults.h"
#include "support/temp_game.h"

namespace scraplight::assets::toy {
namespace {

using testing::AllOf, testing::ElementsAre, testing::HasSubstr, testing::IsEmpty, testing::StartsWith;
using Texts = std::vector<std::string>;

constexpr std::string_view kGoodTypes = R"(
  <dynamic id="barrel" model="models/barrel.glb" mass="25" glow="bulb" debris="fire, bulb"/>
  <light id="bulb" range="3" inner="0.5"/>
  <dynamic id="beacon" type="barrel" mass="30">
    <light name="lamp" type="bulb" position="0 0.6 0" outer="2"><particles name="moths"/></light>
  </dynamic>
  <particles id="fire">
    <emitter id="flame" rate="5" count="3" tint="#ff8000" blend="lit" life="1 2" colors="#000000 1 1 1"/>
    <emitter id="smoke" looping="true" size="0 1" wind="2" tags="a, b"/>
  </particles>
  <patch id="fire"><emitter id="smoke" rate="2"/></patch>
  <game title="Patched"/>)";

constexpr std::string_view kGoodObjects = R"(
  <dynamic type="beacon" name="first" position="1 2 3" rotation="0 90 0" mass="35"><light name="spare"/></dynamic>
  <light range="9"/>)";

/// The content starts on line 1.
std::string document(std::string_view root, std::string_view content) {
  return fmt::format("<{0} version='1'>{1}</{0}>", root, content);
}

template <class Kind>
const Kind& data_of(const Type& type) {
  return *static_cast<const Kind*>(type.data.get());
}

class CatalogTest : public testing::Test {
 protected:
  CatalogTest() {
    game_.write("game.xml", "<game version='1' title='Toy' start='yard'><emitter id='rain' rate='4'/></game>");
    game_.write("models/barrel.glb", "");
    game_.write("levels/yard.xml", document("level", ""));
  }

  /// The faults of a game with these types besides those written before.
  Texts load(std::string_view types) {
    game_.write("types/t.xml", document("types", types));
    Faults faults;
    remarks_.clear();
    catalog_.reset();
    files_ = std::make_unique<GameFiles>(game_.path(), std::span(&mod_.path(), 1));
    catalog_ = std::make_unique<Catalog>(*files_, vocabulary(), faults, remarks_);
    return test::texts_of(faults);
  }

  Texts place(std::string_view objects) {
    game_.write("levels/yard.xml", document("level", objects));
    files_->rescan();
    Faults faults;
    level_ = catalog_->read_level("yard", faults, remarks_);
    return test::texts_of(faults);
  }

  const Type& type(std::string_view id) { return (*catalog_)[id]; }

  bool passes_schema(std::string_view text) {
    const auto schema = mod_.write("game.xsd", write_schema(vocabulary()));
    const auto file = mod_.write("file.xml", text);
    const int status = std::system(
        fmt::format("xmllint --noout --schema '{}' '{}' 2>/dev/null", schema.string(), file.string()).c_str());
    EXPECT_THAT(WEXITSTATUS(status), testing::AnyOf(0, 3)) << "xmllint found more wrong than the file's validity";
    return status == 0;
  }

  test::TempGame game_;
  test::TempGame mod_;
  Faults remarks_;
  std::unique_ptr<GameFiles> files_;
  std::unique_ptr<Catalog> catalog_;
  Level level_;
};

TEST_F(CatalogTest, TypesInheritFieldsAndMembersAcrossFilesInAnyOrder) {
  game_.write("types/a/first.xml", document("types", R"(
    <dynamic id="tower" type="beacon">
      <light name="lamp" range="8" outer="3" rotation="90 0 0"><particles name="moths" type="fire"/></light>
      <particles/>
    </dynamic>)"));
  ASSERT_THAT(load(kGoodTypes), IsEmpty());
  EXPECT_THAT(remarks_, IsEmpty());
  EXPECT_EQ(data_of<Dynamic>(type("tower")).mass, 30);
  EXPECT_EQ(data_of<Dynamic>(type("tower")).model, "models/barrel.glb");
  EXPECT_EQ(data_of<Dynamic>(type("barrel")).mass, 25);

  ASSERT_EQ(type("tower").members.size(), 2);
  const Placed& lamp = type("tower").members[0];
  EXPECT_EQ(lamp.type, &type("bulb"));
  EXPECT_EQ(lamp.position, vec3(0, 0.6, 0));
  EXPECT_NEAR((lamp.rotation * vec3(0, 1, 0)).z, 1, 1e-6);
  ASSERT_EQ(lamp.settings.size(), 2);
  EXPECT_EQ(lamp.settings[1].field->name, "outer");
  EXPECT_EQ(lamp.settings[1].value, FieldValue(3.0));
  ASSERT_EQ(lamp.members.size(), 1);
  EXPECT_EQ(lamp.members[0].type, &type("fire"));
  EXPECT_EQ(type("beacon").members.at(0).members.at(0).type, &catalog_->plain("particles"));

  EXPECT_EQ(catalog_->types().size(), 5);
  EXPECT_EQ(catalog_->find("barel"), nullptr);
  EXPECT_THAT([&] { return type("barel"); }, throws("did you mean \"barrel\"?"));
  EXPECT_THAT([&] { return catalog_->plain("lihgt"); }, throws("did you mean \"light\"?"));
}

TEST_F(CatalogTest, AModPatchesFieldsItemsMembersAndTheGame) {
  game_.write("types/old.xml", document("types", "<light id='old'/>"));
  mod_.write("Types/OLD.xml", document("types", "<light id='new'/>"));
  mod_.write("types/a.xml", document("types", R"(
    <patch id="barrel" mass="50" glow="new"/>
    <patch id="beacon"><light name="lamp" position="1 1 1"/></patch>
    <patch id="fire"><emitter id="smoke" rate="7"/><emitter id="ash"/></patch>
    <game title="Modded"><emitter id="rain" count="9"/></game>)"));
  ASSERT_THAT(load(kGoodTypes), IsEmpty());
  EXPECT_EQ(catalog_->find("old"), nullptr);
  EXPECT_EQ(data_of<Dynamic>(type("barrel")).mass, 50);
  EXPECT_EQ(data_of<Dynamic>(type("beacon")).mass, 30);
  EXPECT_EQ(data_of<Dynamic>(type("beacon")).glow, "new");
  EXPECT_EQ(type("beacon").members.at(0).position, vec3(1));

  const std::vector<Emitter>& emitters = data_of<Particles>(type("fire")).emitters;
  ASSERT_EQ(emitters.size(), 3);
  EXPECT_EQ(emitters[1].rate, 7);
  EXPECT_TRUE(emitters[1].looping);

  const auto& game = *static_cast<const Game*>(catalog_->game());
  EXPECT_EQ(game.title, "Modded");
  EXPECT_THAT(game.emitters, ElementsAre(Emitter{.id = "rain", .count = 9, .rate = 4}));
}

TEST_F(CatalogTest, ALevelPlacesObjects) {
  game_.write("levels/more/Deep.XML", "<level version='1' next='yard'/>");
  ASSERT_THAT(load(kGoodTypes), IsEmpty());
  ASSERT_THAT(place(kGoodObjects), IsEmpty());
  ASSERT_EQ(level_.objects.size(), 2);
  const Placed& first = level_.objects[0];
  EXPECT_EQ(first.type, &type("beacon"));
  EXPECT_EQ(first.name, "first");
  EXPECT_EQ(first.position, vec3(1, 2, 3));
  EXPECT_EQ(first.settings.at(0).value, FieldValue(35.0));
  EXPECT_EQ(first.members.at(0).name, "spare");
  EXPECT_EQ(level_.objects[1].type, &catalog_->plain("light"));

  Faults faults;
  EXPECT_THAT(catalog_->level_ids(), ElementsAre("more/Deep", "yard"));
  EXPECT_EQ(static_cast<const Place*>(catalog_->read_level("more/deep", faults, faults).data.get())->next, "yard");
  EXPECT_THAT([&] { catalog_->read_level("yrad", faults, faults); }, throws("did you mean \"yard\"?"));
  EXPECT_THAT([&] { catalog_->read_level("../game", faults, faults); }, throws("no level"));
  EXPECT_THAT(faults, IsEmpty());
}

TEST(Rotation, IsAboutZThenXThenY) {
  // Z takes X to Y, X takes that to Z, and Y takes that back to X. Y goes to -X, stays, and goes to Z.
  const quat turn = rotation_from_degrees(vec3(90));
  EXPECT_NEAR((turn * vec3(1, 0, 0)).x, 1, 1e-6);
  EXPECT_NEAR((turn * vec3(0, 1, 0)).z, 1, 1e-6);
}

TEST_F(CatalogTest, ANameAsWindowsAllowsItIsRespeltWithOneRemark) {
  ASSERT_THAT(load("\n<dynamic id='a' model='Models\\Barrel.GLB'/>\n<dynamic id='b' model='Models\\Barrel.GLB'/>"),
              IsEmpty());
  EXPECT_EQ(data_of<Dynamic>(type("b")).model, "models/barrel.glb");
  EXPECT_THAT(test::texts_of(remarks_),
              ElementsAre(R"(t.xml:2: "Models\Barrel.GLB" is really spelt "models/barrel.glb")"));
  const std::vector<FileUse> used = catalog_->files_used();
  ASSERT_EQ(used.size(), 1);
  EXPECT_EQ(used[0].name, "models/barrel.glb");
  EXPECT_EQ(used[0].kind, FileKind::kModel);
  EXPECT_EQ(used[0].line, 2);
}

TEST_F(CatalogTest, EachMistakeInATypeIsOneFaultHoweverMuchUsesIt) {
  game_.write("types/good.xml", document("types", kGoodTypes));
  const std::string users = R"(
    <dynamic id="heir" type="a"><light name="x" range="1"/></dynamic>
    <dynamic id="holder" type="barrel" debris="a"><dynamic type="heir" mass="2"/></dynamic>
    <patch id="a" mass="3"/>)";
  const std::vector<std::pair<std::string, std::string>> cases{
      {"<dynamc id='a' model='models/barrel.glb'/>", R"(no kind "dynamc"; did you mean "dynamic"?)"},
      {"<dynamic id='a' modle='models/barrel.glb'/>", "did you mean \"model\"?"},
      {"<dynamic id='a' tpye='barrel'/>", "did you mean \"type\"?"},
      {"<dynamic id='a' model='models/barel.glb'/>", "did you mean \"models/barrel.glb\"?"},
      {"<dynamic id='a' model='../barrel.glb'/>", "outside the game"},
      {"<dynamic id='a' model=''/>", "model: it may not be empty"},
      {"<dynamic id='a'/>", "<dynamic> needs the attribute \"model\""},
      {"<dynamic id='a' type='barel'/>", "did you mean \"barrel\"?"},
      {"<dynamic id='a' type='bulb'/>", "the type \"bulb\" is of the kind <light>, not <dynamic>"},
      {"<dynamic id='a' type='a'/>", "inherits from itself: a > a"},
      {"<dynamic id='a' type='barrel' glow='fire'/>", "is of the kind <particles>, not <light>"},
      {"<dynamic id='a' type='barrel' debris='fire, blub'/>", "did you mean \"bulb\"?"},
      {"<dynamic id='a' type='barrel'><ligth/></dynamic>", "did you mean \"light\"?"},
      {"<dynamic id='a' type='barrel'><light name='x' inner='2'/></dynamic>", "inner is over outer"},
      {"<dynamic id='a' type='barrel'><light name='x' inner='2' outr='3'/></dynamic>", "did you mean \"outer\"?"},
      {"<dynamic id='a' type='barrel'><light name='y'/><light name='y'/></dynamic>", "has the name \"y\" already"},
      {"<dynamic id='a' type='beacon'><particles name='lamp'/></dynamic>", "is of the kind <light>, not <particles>"},
      {"<dynamic id='a' type='barrel'><dynamic type='b'/></dynamic>"
       "<dynamic id='b' type='barrel'><light><dynamic type='a'/></light></dynamic>",
       "contains itself: a > b > a"},
      {"<dynamic id='a' type='barrel'/><dynamic id='a'/>", "t.xml:1 already; to change it, use <patch>"},
      {"<dynamic id='a' type='barrel'/><light/>", "<light> needs the attribute \"id\""},
      {"<dynamic id='a' type='barrel'/><light di='b'/>", "<light> needs the attribute \"id\""},
      {"<dynamic id='a' type='barrel'/><patch id='barel'/>", "did you mean \"barrel\"?"},
      {"<dynamic id='a' type='barrel'/><patch id='bulb' outer='0.1'/>", "inner is over outer"},
      {"<dynamic id='a' type='barrel'/><game start='yrad'/>", "did you mean \"yard\"?"},
      {"<dynamic id='a' type='barrel' <", "not well-formed"}};
  for (const auto& [mistake, message] : cases) {
    game_.write("types/users.xml", document("types", users));
    EXPECT_THAT(load(mistake), ElementsAre(AllOf(StartsWith("t.xml:1: "), HasSubstr(message)))) << mistake;
    EXPECT_THAT(place("<dynamic type='holder'/><dynamic type='a' mass='1'/>"), IsEmpty()) << mistake;
  }
}

TEST_F(CatalogTest, EveryFaultOfALevelIsListedInOrder) {
  ASSERT_THAT(load(kGoodTypes), IsEmpty());
  const std::vector<std::pair<std::string, std::string>> cases{
      {"<dynamic type='beacon'><light name='lamp'/></dynamic>", "has a member \"lamp\" already"},
      {"<dynamic type='beacn' name='a'/>", "did you mean \"beacon\"?"},
      {"<light name='a'/>", "the object on line 2 has the name \"a\" already"},
      {"<dynamic/>", "needs the attribute \"model\""},
      {"<light type='barrel'/>", "not <light>"},
      {"<light type='bulb' outer='0.25'/>", "inner is over outer"},
      {"<light positon='1 2 3'/>", "did you mean \"position\"?"},
      {"<light position='1,5 2 3'/>", "with a point"},
      {"<light position='1e7 2 3'/>", "over the most"},
      {"<light rotation='90'/>", "must be three numbers"},
      {"<lamp/>", "no element in <level> called \"lamp\""},
      {"<barrel/>", R"(write <dynamic type="barrel">)"},
      {"<light><fire/></light>", R"(write <particles type="fire">)"},
      {"<light id='b'/>", R"(give an object a "name")"},
      {"<light><partciles/></light>", "did you mean \"particles\"?"},
      {"<particles type='fire'><emitter/></particles>", "belongs in a type"}};
  std::string objects;
  for (const auto& [object, message] : cases) objects += object + "\n";
  const Texts faults = place(objects);
  ASSERT_EQ(faults.size(), cases.size()) << testing::PrintToString(faults);
  for (size_t index = 0; index < cases.size(); ++index) {
    EXPECT_THAT(faults[index],
                AllOf(StartsWith(fmt::format("yard.xml:{}: ", index + 1)), HasSubstr(cases[index].second)));
  }
}

TEST_F(CatalogTest, AnAdditionThatNearlyChangesSomethingGetsARemark) {
  ASSERT_THAT(load(R"(<dynamic id="car" model="models/barrel.glb"><light name="lamp"/><light name="side_l"/></dynamic>
    <dynamic id="van" type="car"><light name="lamp2"/><light name="side_r"/><light name="horn"/></dynamic>
    <particles id="fire"><emitter id="smoke"/><emitter id="spoke"/></particles>
    <patch id="car"><light name="lamb"/></patch>
    <particles id="blaze" type="fire"><emitter id="smoek"/></particles>)"),
              IsEmpty());
  EXPECT_THAT(test::texts_of(remarks_),
              testing::UnorderedElementsAre(StartsWith(R"(t.xml:4: this adds "lamb", and does not change "lamp")"),
                                            StartsWith(R"(t.xml:5: this adds "smoek", and does not change "smoke")")));
}

TEST_F(CatalogTest, AFolderWithoutGameXmlIsNoGame) {
  game_.remove("game.xml");
  EXPECT_THAT(load(""), ElementsAre(StartsWith("game.xml: ")));
}

TEST_F(CatalogTest, WhatWouldExpandWithoutEndIsRefused) {
  const auto chain = [](size_t length, std::string_view link) {
    std::string types = "<light id='t0'/>";
    for (size_t index = 1; index < length; ++index) types += fmt::format(fmt::runtime(link), index, index - 1);
    return types;
  };
  const std::string doubling = "<light id='t{0}'><light type='t{1}'/><light type='t{1}'/></light>";
  EXPECT_THAT(load(chain(30, doubling)), ElementsAre(HasSubstr("\"t13\": its members come to 16383 objects")));
  EXPECT_THAT(load(chain(5000, "<light id='t{0}'><light type='t{1}'/></light>")),
              ElementsAre(HasSubstr("over the limit of 32 objects inside each other")));
  EXPECT_THAT(load(chain(5000, "<light id='t{0}' type='t{1}'><light/></light>")),
              ElementsAre(HasSubstr("with all that they inherit")));
  EXPECT_THAT(load(chain(kMostTypes + 9, "<light id='t{0}'/>")), ElementsAre(HasSubstr("limit of 20000 types")));

  ASSERT_THAT(load(chain(13, doubling)), IsEmpty());
  std::string objects;
  for (int count = 0; count < 25; ++count) objects += "<light type='t12'/>";
  EXPECT_THAT(place(objects), ElementsAre(HasSubstr("there are 204775 objects, over the limit")));
  EXPECT_THAT(level_.objects, IsEmpty());
}

TEST_F(CatalogTest, TooMuchXmlInAllTheFilesOfTypesIsOneFault) {
  for (const char* name : {"types/a.xml", "types/b.xml", "types/c.xml"}) game_.write(name, std::string(400'000, '<'));
  EXPECT_THAT(load(""), ElementsAre(HasSubstr("c.xml: with this one, the files in types/ are over the limit")));
}

TEST_F(CatalogTest, RandomInheritanceAgreesWithFollowingEachChain) {
  constexpr int kTypes = 8;
  test::Dice dice(3);
  for (int round = 0; round < 100; ++round) {
    std::vector<int> bases;   // Past the last type for none.
    std::vector<int> ranges;  // Zero for none.
    std::string types;
    for (int index = 0; index < kTypes; ++index) {
      const int base = bases.emplace_back(dice.below(kTypes + 4));
      const int range = ranges.emplace_back(dice.below(2) * (index + 10));
      types += fmt::format("<light id='{}' {} {}/>", index, base < kTypes ? fmt::format("type='{}'", base) : "",
                           range > 0 ? fmt::format("range='{}'", range) : "");
    }
    const Texts faults = load(types);

    bool cyclic = false;
    for (int index = 0; index < kTypes; ++index) {
      int range = 0;
      int link = index;
      for (int steps = 0; steps <= kTypes && link < kTypes; ++steps, link = bases[link]) {
        if (range == 0) range = ranges[link];
      }
      cyclic |= link < kTypes;
      if (link < kTypes) continue;
      EXPECT_EQ(data_of<Light>(type(std::to_string(index))).range, range > 0 ? range : 5) << types;
    }
    EXPECT_EQ(faults.empty(), !cyclic) << types;
  }
}

TEST_F(CatalogTest, NoLetterOfANameCanBeMistypedUnnoticed) {
  const std::string types = R"(<light id="bulb"/><dynamic id="barrel" model="models/barrel.glb" glow="bulb"/>
    <dynamic type="barrel" id="drum"><light type="bulb" position="1 2 3"/></dynamic><patch id="drum" mass="2"/>)";
  ASSERT_THAT(load(types), IsEmpty());
  for (size_t index = 0; index < types.size(); ++index) {
    std::string mistyped = types;
    mistyped[index] = 'x';
    EXPECT_THAT(load(mistyped), testing::Not(IsEmpty())) << mistyped;
  }
}

TEST_F(CatalogTest, TheSchemaTellsGoodFilesFromBad) {
  EXPECT_TRUE(passes_schema(document("types", kGoodTypes)));
  EXPECT_TRUE(passes_schema(document("level", kGoodObjects)));
  EXPECT_TRUE(passes_schema("<game version='1' title='Toy'><emitter id='rain'/></game>"));
  EXPECT_FALSE(passes_schema("<game title='Toy'/>"));
  EXPECT_FALSE(passes_schema("<game version='2'/>"));
  for (const char* bad : {"<lamp id='a'/>", "<light/>", "<light id='a' mass='1'/>", "<patch id='a' mas='1'/>"}) {
    EXPECT_FALSE(passes_schema(document("types", bad))) << bad;
  }
  for (const char* bad : {"<light id='a'/>", "<light position='1 2'/>", "<particles><emitter/></particles>", "text"}) {
    EXPECT_FALSE(passes_schema(document("level", bad))) << bad;
  }
  for (const char* bad : {"looping='1'", "count='1.5'", "count='101'", "rate='1,5'", "life='1 2 3'", "tint='#fff'",
                          "tint='1'", "size=''", "colors='red'", "blend='alfa'"}) {
    EXPECT_FALSE(passes_schema(document("game", fmt::format("<emitter {}/>", bad)))) << bad;
  }
  EXPECT_THAT(write_schema(vocabulary()), HasSubstr("<xs:documentation>Gives off &lt;sparks&gt; &amp; smoke."));
}

TEST(Reference, ListsEachFieldOnce) {
  const std::string page = write_reference(vocabulary());
  for (const char* row : {"| `script` | script file |  | Its brain. |", "| `model` | model file | required |",
                          "| `spread` | number in degrees, 0 to 179 | `0` |", "| `tint` | colour | `#ffffff` |",
                          "| `blend` | `add`, `alpha`, `lit` | `add` |", "| `debris` | list: type id |",
                          "Any text \\| at all.", "## Shared by dynamic light particles", "| `position` |"}) {
    EXPECT_THAT(page, HasSubstr(row));
    EXPECT_EQ(page.find(row), page.rfind(row)) << row;
  }
}

}  // namespace
}  // namespace scraplight::assets::toy
