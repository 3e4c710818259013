#include "document/desk.h"
#include "editor/document/merging.h"
#include "support/dice.h"
#include "world/physics/physics.h"

namespace scraplight::editor {
namespace {

class DocumentFaults : public Desk {
 protected:
  /// One fault of each sort, one a line from line 2 on.
  static constexpr const char* kBody = R"(  <dynamic type="box" mas="3" position="1 0 0"/>
  <static type="wal" position="2 0 0"><light name="sound" position="0 1 0"/></static>
  <statik type="box" position="3 0 0" lifetime="long"/>
  <light position="4,5 0 0" rotation="0 90 0" range="7"/>
  <static model="broken.glb" position="5 0 0"/>
  <group position="90000 0 0"/>
  <light name="twin"/><light name="twin"/>
  <static type="post"><light name="lamp-2"/></static>
)";

  DocumentFaults() { folder.write("broken.glb", "junk"); }

  std::vector<int> lines() {
    std::vector<int> found;
    for (const LevelFault& each : document->faults()) found.push_back(each.fault.line);
    return found;
  }
};

TEST_F(DocumentFaults, AreListedAsTheGameListsThemAndNothingIsLost) {
  const std::string start = fmt::format("<level version='1' haze='thick' exposure='2'>\n{}</level>\n", kBody);
  edit(start);
  EXPECT_EQ(text(), start);
  EXPECT_THAT(lines(), testing::ElementsAre(1, 2, 3, 4, 5, 6, 7, 8, 9));

  Faults wanted;
  Faults remarks;
  document->game().catalog().read_level("main", document->bytes(), wanted, remarks);
  Faults listed;
  for (const LevelFault& each : document->faults()) listed.push_back(each.fault);
  EXPECT_GT(wanted.size(), 5);
  EXPECT_THAT(listed, testing::IsSupersetOf(wanted));
}

TEST_F(DocumentFaults, WhatIsSoundStillShows) {
  edit_body(kBody);
  EXPECT_TRUE(shown(at(0)).model);
  EXPECT_EQ(shown(at(0, at(1))).placement.position, vec3(2, 1, 0));
  EXPECT_EQ(shown(at(2)).placement.position, vec3(3, 0, 0));
  EXPECT_EQ(shown(at(3)).as<world::LightDesc>()->range, 7);
  EXPECT_EQ(shown(at(4)).placement.position, vec3(5, 0, 0));
  for (const ElementId id : document->objects()) {
    for (const assets::Field& field : document->kind(id).fields) EXPECT_NO_THROW((void)document->value(id, field.name));
  }
}

TEST_F(DocumentFaults, CanBeMendedAndComeBackOnUndoing) {
  edit_body(kBody);
  move(at(2), {3, 1, 0});
  EXPECT_THAT(body(), testing::HasSubstr(R"(<statik type="box" position="3 1 0" lifetime="long"/>)"));
  EXPECT_THROW(document->set_text(only(at(6)), "cookie", "none.png"), Error);
  EXPECT_THROW(document->rename(at(0), "twin"), Error);

  document->reset(only(at(0)), "mas");
  document->set_text(only(at(1)), "type", "wall");
  move(at(3), {4.5F, 0, 0});
  document->set_text(only(at(4)), "model", "crate.glb");
  document->set(only(at(5)), "position", std::vector<float>{9, 0, 0});
  document->rename(at(7), "other");
  document->rename(at(0, at(8)), "lamp-3");
  EXPECT_THAT(lines(), testing::ElementsAre(4));
  document->remove(only(at(2)));
  EXPECT_FALSE(document->has_faults());
  EXPECT_NO_THROW(document->game().read_level("main", document->bytes()));

  while (!document->undo_name().empty()) document->undo();
  EXPECT_EQ(body(), kBody);
  EXPECT_THAT(lines(), testing::ElementsAre(2, 3, 4, 5, 6, 7, 8, 9));
}

TEST_F(DocumentFaults, AMemberIsNotCarriedOutOfTheWorld) {
  edit_body("<group><light position='30000 0 0'/></group>");
  move(at(0), {30000, 0, 0});
  EXPECT_FALSE(document->has_faults());
  EXPECT_EQ(shown(at(0, at(0))).placement.position, vec3(world::kFarthest, 0, 0));
}

TEST_F(DocumentFaults, TooManyObjectsAreRefused) {
  types("<group id='heap'>" + test::repeat("<group/>", 1000) + "</group>");
  EXPECT_THAT(test::failure_of([&] { edit_body(test::repeat("<group type='heap'/>", 300)); }),
              testing::HasSubstr("limit"));
}

TEST_F(DocumentFaults, WhatIsCopiedPastesIntoAnotherLevelInItsStyle) {
  edit_body(R"(  <static type="crane" position="10 0 0">
    <group name="a" position="1 0 0"> <!-- mine -->
      <light range="3"/>
    </group>
  </static>
)");
  const std::string xml = document->copy(only(at(0, at(0))));
  EXPECT_EQ(xml, "<group name=\"a\" position=\"11 0 0\"> <!-- mine -->\n  <light range=\"3\"/>\n</group>\n");

  const std::string start = "<level version='1'>\r\n\t<light name='a'/>\r\n";
  edit(start + "</level>");
  EXPECT_EQ(document->paste(xml).size(), 1);
  const std::string pasted = text();
  EXPECT_EQ(pasted, start +
                        "\t<group name=\"a-2\" position=\"11 0 0\"> <!-- mine -->\r\n\t  <light range=\"3\"/>\r\n"
                        "\t</group>\r\n</level>");
  for (const char* bad : {"", "hello", "<light", "<light rang='1'/>", "</level><level>", "<light/><![CDATA[x]]>"}) {
    EXPECT_THROW(document->paste(bad), Error) << bad;
    EXPECT_EQ(text(), pasted);
  }
}

TEST(MergingLines, TakesBothSidesOrNeither) {
  EXPECT_EQ(merge_lines("a\nb\nc", "A\nb\nc", "a\nB\nc\nd"), "A\nB\nc\nd");
  EXPECT_EQ(merge_lines("a\nz\n", "a\nmine\nz\n", "a\ntheirs\nz\n"), "a\ntheirs\nmine\nz\n");
  EXPECT_EQ(merge_lines("a\nb\n", "a\nB\n", "a\nB\n"), "a\nB\n");
  EXPECT_EQ(merge_lines("a\nb\n", "a\nmine\n", "a\ntheirs\n"), std::nullopt);
  EXPECT_EQ(merge_lines("a\nb\nc\n", "a\n", "a\nb\nnew\nc\n"), std::nullopt);
}

TEST(MergingLines, RandomChangesToDifferentLinesAllArrive) {
  test::Dice dice(3);
  for (int round = 0; round < 300; ++round) {
    std::string base;
    std::array<std::string, 2> sides;
    std::string both;
    for (size_t number = dice.below(20); number > 0; --number) {
      const std::string line = fmt::format("{}\n", number);
      const std::string changed =
          std::array<std::string, 4>{line, "", "new " + line, fmt::format("{0}more {0}", line)}[dice.below(4)];
      const size_t side = dice.below(2);
      const std::string fence = "fence " + line;
      base += line + fence;
      sides.at(side) += changed + fence;
      sides.at(1 - side) += line + fence;
      both += changed + fence;
    }
    ASSERT_EQ(merge_lines(base, sides[0], sides[1]), both);
  }
}

}  // namespace
}  // namespace scraplight::editor
