#include <clocale>
#include <locale>

#include "assets/toy_tables.h"
#include "assets/xml/limits.h"
#include "support/dice.h"
#include "support/environment.h"
#include "support/faults.h"
#include "support/temp_game.h"
#include "support/text.h"

namespace scraplight::assets::toy {
namespace {

using testing::AllOf, testing::ElementsAre, testing::HasSubstr, testing::IsEmpty, testing::StartsWith;
using Numbers = std::vector<float>;
using Texts = std::vector<std::string>;

const Field& field(std::string_view name) { return emitter_table()[name]; }

Texts read(std::string_view document, Particles& particles) {
  Faults faults;
  const Element root = parse_xml(bytes_of(document), "a.xml", "particles", 2, faults);
  read_fields(root, particles_table(), &particles, "a.xml", faults);
  return test::texts_of(faults);
}

Texts faults_in(std::string_view document) {
  Particles ignored;
  return read(document, ignored);
}

std::string wrap(std::string_view content) { return fmt::format("<particles version='1'>\n{}</particles>", content); }

Particles random_particles(test::Dice& dice) {
  const Texts scraps{"a", " ", "\n", "\r", "\t", "<", ">", "&", "&amp;", "\"", "'", "{}", "ж", "😀", "]]>", "%s"};
  Particles particles;
  for (int index = dice.below(4); index > 0; --index) {
    Emitter& emitter = particles.emitters.emplace_back(Emitter{.id = std::to_string(index)});
    for (int count = dice.below(6); count > 0; --count) emitter.note += scraps[dice.below(scraps.size())];
    emitter.looping = dice.below(2) == 0;
    emitter.count = dice.below(101);
    emitter.rate = std::exp(dice.between(-2, 20));
    emitter.spread = dice.between(0, 3);
    emitter.life = {dice.between(0, 1), dice.between(1, 2)};
    field("spin").set(&emitter, Numbers{dice.between(-720, 0), dice.between(0, 720)});
    emitter.wind = dice.within(1e-4F);
    field("tint").set(&emitter, fmt::format("#{:06x}", dice.below(1U << 24U)));
    emitter.size.resize(1 + dice.below(3), dice.between(-9, 9));
    emitter.colors = {emitter.tint, dice.inside(vec3(0), vec3(8))};
    emitter.tags.resize(dice.below(3), "two words");
    emitter.blend = static_cast<Blend>(dice.below(3));
  }
  return particles;
}

TEST(Fields, EveryFormIsRead) {
  Particles particles;
  EXPECT_THAT(read(wrap(R"(<emitter note=" a&lt;&#1078;&#x1F600;" looping="true" count="+7" rate=" 1e2 " spread="90"
                             life="3" spin="-180
                             180" wind="1 -2 .5" tint="#FF8000" size="0 1 0.5" colors="#000000 2 3 4 #ffffff"
                             tags=" red,old  oil " blend="lit"/>)"),
                   particles),
              IsEmpty());
  Emitter emitter = particles.emitters.at(0);
  EXPECT_NEAR(emitter.tint.g, 0.21586, 1e-5);
  emitter.tint.g = 0;
  EXPECT_EQ(emitter, (Emitter{"",
                              " a<ж😀",
                              true,
                              7,
                              100,
                              kPi / 2,
                              vec2(3),
                              vec2(-kPi, kPi),
                              vec3(1, -2, 0.5),
                              vec3(1, 0, 0),
                              Numbers{0, 1, 0.5},
                              {vec3(0), vec3(2, 3, 4), vec3(1)},
                              Texts{"red", "old  oil"},
                              Blend::kLit}));
}

TEST(Fields, BadTextNamesTheFieldAndTheCause) {
  const std::vector<std::array<std::string, 3>> cases{{"rate", "12x", "\"12x\" is not a number"},
                                                      {"rate", "", "is not a number"},
                                                      {"rate", "0x10", "is not a number"},
                                                      {"rate", "+-1", "is not a number"},
                                                      {"rate", "1 2", "is not a number"},
                                                      {"rate", "1,5", "write decimals with a point"},
                                                      {"rate", "nan", "not a finite number"},
                                                      {"rate", "inf", "not a finite number"},
                                                      {"rate", "1e999", "not a finite number"},
                                                      {"rate", "0.05", "0.05 is under the least, 0.1"},
                                                      {"count", "101", "101 is over the most, 100"},
                                                      {"count", "1.5", "not a whole number"},
                                                      {"spread", "180", "over the most, 179"},
                                                      {"looping", "yes", R"("yes" is not "true" or "false")"},
                                                      {"life", "2 1", "must come before the high end"},
                                                      {"life", "1 2 3", "but has 3 numbers"},
                                                      {"wind", "1, 2, 3", "only spaces between numbers"},
                                                      {"wind", "1 2", "three numbers"},
                                                      {"wind", "#ffffff", "is not a number"},
                                                      {"tint", "#fff", "#rrggbb"},
                                                      {"tint", "#ffffgg", "#rrggbb"},
                                                      {"tint", "1", "but has 1 number"},
                                                      {"tint", "1 -1 1", "under the least, 0"},
                                                      {"size", " ", "one or more numbers"},
                                                      {"size", test::repeat("1 ", kMostKeys + 1), "over the limit"},
                                                      {"colors", "1 1 #ffffff 1", "needs three numbers"},
                                                      {"colors", "1 1 1 1", "but has 4 numbers"},
                                                      {"tags", "a,,b", "a name is missing"},
                                                      {"note", test::repeat("a", kMostTextBytes + 1), "over the limit"},
                                                      {"blend", "alfa", "did you mean \"alpha\"?"}};
  for (const auto& bad : cases) {
    EXPECT_THAT([&] { return field(bad[0]).parse(bad[1]); }, AllOf(throws(bad[0] + ": "), throws(bad[2]))) << bad[1];
  }
}

TEST(Fields, SettingABadValueChangesNothing) {
  const std::vector<std::pair<std::string, FieldValue>> cases{
      {"rate", std::nan("")}, {"rate", 1e300},        {"rate", true},        {"rate", std::string("1")},
      {"wind", 1e300},        {"size", Numbers{}},    {"looping", 1.0},      {"wind", Numbers{0, kInfinity, 0}},
      {"blend", 1.0},         {"tags", Texts{"a,b"}}, {"tags", Texts{" a"}}, {"note", std::string("\xFF")}};
  for (const auto& bad : cases) {
    Emitter emitter;
    EXPECT_THAT([&] { field(bad.first).set(&emitter, bad.second); }, throws(bad.first + ": "));
    EXPECT_EQ(emitter, Emitter());
  }
  EXPECT_THAT([] { return field("raet"); }, throws("did you mean \"rate\"?"));
}

TEST(Fields, ValuesComeBackAsTheyWereGivenAndCanBeSetAgain) {
  Emitter emitter;
  const auto again = [&emitter](const std::string& name, const std::string& text) {
    field(name).set(&emitter, field(name).parse(text));
    field(name).set(&emitter, field(name).get(&emitter));
    EXPECT_EQ(field(name).format(field(name).get(&emitter)), text);
  };
  again("rate", "0.1");
  for (int tenths = 0; tenths <= 1790; ++tenths) {
    again("spread", fmt::format("{}", tenths / 10.0));
    again("spin", fmt::format("-1 {}", tenths / 10.0));
  }
  for (int byte = 0; byte < 256; ++byte) again("tint", fmt::format("#{0:02x}00{0:02x}", byte));
}

TEST(Fields, RandomValuesSurviveXmlAndSaves) {
  test::Dice dice(1);
  for (int round = 0; round < 300; ++round) {
    const Particles original = random_particles(dice);
    const std::string document = write_xml(particles_table(), &original, 2);
    Particles copy;
    ASSERT_THAT(read(document, copy), IsEmpty()) << document;
    ASSERT_EQ(copy.emitters, original.emitters) << document;

    for (const Emitter& emitter : original.emitters) {
      ByteWriter writer;
      for (const Field& each : emitter_table().fields) write_value(writer, each.get(&emitter));
      ByteReader reader(writer.bytes);
      Emitter loaded;
      for (const Field& each : emitter_table().fields) each.set(&loaded, read_value(reader));
      ASSERT_EQ(loaded, emitter);
    }
  }
  ByteReader damaged(bytes_of("\x09"));
  EXPECT_THROW(read_value(damaged), Error);
}

TEST(Fields, ADecimalCommaLocaleChangesNothing) {
  const test::TempGame folder;
  // Its numbers alone, since compiling German collation takes seconds.
  const auto source = folder.write("comma.txt", "LC_NUMERIC\ncopy \"de_DE\"\nEND LC_NUMERIC\n");
  const std::string command =
      fmt::format("localedef --quiet -c -i '{}' '{}/comma'", source.string(), folder.path().string());
  ASSERT_NE(std::system(command.c_str()), -1);
  test::Environment environment;
  environment.set("LOCPATH", folder.path().string());
  ASSERT_NE(std::setlocale(LC_NUMERIC, "comma"), nullptr);
  std::locale::global(std::locale(std::locale::classic(), "comma", std::locale::numeric));
  const double as_c_reads = std::strtod("2,5", nullptr);

  Particles particles;
  const Texts faults = read(wrap("<emitter rate='1234.5' wind='0.25'/>"), particles);
  const std::string written = write_xml(particles_table(), &particles, 1);
  std::locale::global(std::locale::classic());

  EXPECT_EQ(as_c_reads, 2.5);
  EXPECT_THAT(faults, IsEmpty());
  EXPECT_EQ(particles.emitters.at(0).rate, 1234.5);
  EXPECT_THAT(written, HasSubstr(R"(<emitter rate="1234.5" wind="0.25 0.25 0.25"/>)"));
}

TEST(Xml, EveryEncodingAndLineEndGivesTheSameValuesAndLines) {
  const std::string plain = "<particles version='1'><!-- \n -->\n<emitter note='é😀'\n\n raet='1'/></particles>";
  const std::u16string wide =
      u"<particles version='1'><!-- \r\n -->\r\n<emitter note='é😀'\r\n\r\n raet='1'/></particles>";
  const Texts documents{plain,
                        "\xEF\xBB\xBF" + plain,
                        "<?xml version='1.0' encoding='utf-16'?>" + plain,
                        "<particles version='1'><!-- \r -->\r<emitter note='é😀'\r\r raet='1'/></particles>",
                        ("<?xml version='1.0' encoding='ISO-8859-1'?><particles version='1'>\n\n<emitter "
                         "note='\xE9&#x1F600;'\n\n raet='1'/></particles>"),
                        test::as_utf16(u"\uFEFF" + wide, false),
                        test::as_utf16(u"\uFEFF" + wide, true),
                        test::as_utf16(wide, false),
                        test::as_utf16(wide, true)};
  for (const std::string& document : documents) {
    Particles particles;
    EXPECT_THAT(read(document, particles),
                ElementsAre(R"(a.xml:5: no <emitter> attribute "raet"; did you mean "rate"?)"));
    EXPECT_EQ(particles.emitters.at(0).note, "é😀");
  }
}

TEST(Xml, EachMistakeIsOneFaultOnItsLine) {
  const std::vector<std::tuple<std::string, int, std::string>> cases{
      {wrap("\n<emitter note='\xCF\xF0\xE8'/>"), 3, "not UTF-8 text: save the file as UTF-8"},
      {wrap("<emitter note='\xC0\xAF'/>"), 2, "not UTF-8"},
      {wrap("<emitter note='\x01'/>"), 2, "U+0001"},
      {std::string("\xFF\xFE<\0a", 5), 1, "not UTF-16"},
      {wrap("<emitter rate='1'\nrate='2'/>"), 3, "\"rate\" is given twice"},
      {wrap("<emitter/>\n\n rate='1'/>"), 4, "the text \"rate='1'/>\" is in no attribute"},
      {wrap("<![CDATA[a]]>"), 2, "is in no attribute"},
      {wrap("") + "\n\nx", 4, "the text \"x\""},
      {wrap("") + "\n<emitter/>", 3, "<emitter> comes after the end of <particles>"},
      {wrap("<emitter>\n"), 3, "is not closed"},
      {"<particles version='1'>\n<emitter/>\n\n", 2, "is not closed"},
      {wrap("<emitter rate=“1”/>"), 2, "straight quotes"},
      {wrap("<emitter note='a & b'/>"), 2, "write \"&\" as \"&amp;\""},
      {wrap("<emitter note='&#0;'/>"), 2, "no entity"},
      {wrap("<emitter note='a<b'/>"), 2, "&lt;"},
      {"<!DOCTYPE particles [<!ENTITY a 'b'>]>" + wrap("<emitter note='&a;'/>"), 2, "no entity"},
      {wrap("<emiter rate='x'/>"), 2, "did you mean \"emitter\"?"},
      {wrap("<emitter id='a'/>\n<emitter id='a'/>"), 3, "on line 2 has the id \"a\" already"},
      {"\n<level version='1'/>", 2, "the root element must be <particles>, not <level>"},
      {"<particles/>", 1, "needs the attribute version=\"2\""},
      {"<particles version='one'/>", 1, "is no version"},
      {"<particles version='3' future='1'/>", 1, "needs a newer Scraplight"},
      {wrap(test::repeat("<a>", 100'000) + test::repeat("</a>", 100'000)), 2,
       "over the limit of 32 elements inside each other"},
      {wrap("<emitter " + test::repeat("a='' ", kMostAttributes + 1) + "/>"), 2, "over the limit of 256 attributes"},
      {wrap(test::repeat("<emitter/>", kMostItems + 5)), 2, "over the limit of 1024 <emitter>"}};
  for (const auto& [document, line, message] : cases) {
    EXPECT_THAT(faults_in(document),
                ElementsAre(AllOf(StartsWith(fmt::format("a.xml:{}: ", line)), HasSubstr(message))));
  }
  EXPECT_THAT(faults_in(""), ElementsAre("a.xml: the file holds no XML element"));
  EXPECT_THAT(faults_in(wrap(test::repeat("<a/>", kMostTags))),
              ElementsAre(HasSubstr("over the limit of 500000 tags")));
  EXPECT_THAT(faults_in(std::string(kMostXmlBytes + 1, ' ')), ElementsAre(HasSubstr("over the limit")));
  EXPECT_THAT(faults_in(wrap(test::repeat("<a/>", 5000))),
              AllOf(testing::SizeIs(kMostFaults + 1), testing::Contains(HasSubstr("the rest are left out"))));
}

TEST(Xml, WhatEditorsAddIsLetBe) {
  EXPECT_THAT(faults_in(R"(<?xml version="1.0"?><?xml-model href="a.xsd"?><!-- a -->
      <particles xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="a.xsd" version="1">
      <emitter> </emitter></particles><!-- b -->)"),
              IsEmpty());
}

TEST(Xml, ADamagedDocumentIsRefusedOrCanBeWrittenAgain) {
  test::Dice dice(2);
  int accepted = 0;
  for (int round = 0; round < 3000; ++round) {
    const Particles original = random_particles(dice);
    std::string document = write_xml(particles_table(), &original, 1);
    const auto place = static_cast<size_t>(dice.below(document.size()));
    document.replace(place, dice.below(3), dice.below(2), static_cast<char>(dice.below(256)));
    if (dice.below(10) == 0) document.resize(place);

    Particles first;
    if (!read(document, first).empty()) continue;
    ++accepted;
    Particles second;
    ASSERT_THAT(read(write_xml(particles_table(), &first, 1), second), IsEmpty()) << document;
    ASSERT_EQ(first.emitters, second.emitters) << document;
  }
  EXPECT_GT(accepted, 300);
  EXPECT_LT(accepted, 2000);
}

}  // namespace
}  // namespace scraplight::assets::toy
