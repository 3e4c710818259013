// What each command does to the bytes.
#include "assets/xml/encoding.h"
#include "document/desk.h"

namespace scraplight::editor {
namespace {

using test::failure_of;
using testing::HasSubstr;
using DocumentText = Desk;

TEST_F(DocumentText, KeepsEveryOddSpelling) {
  for (const std::string_view odd : {
           "<level version='1'/>",
           "\xEF\xBB\xBF<?xml version='1.0'?>\r\n<!-- <level> -->\r\n<level\tversion = \"1\" >\r\n</level "
           ">\r\n\r\n<!-- end -->",
           "<!DOCTYPE level [<!ELEMENT level ANY>]><level version='1'><?tool <a> "
           "?><group/><!-->--><group></group></level>",
           "<level version='1'>\r<group name='a &#x26; &quot;b\" > />' position='+1.50\n 1e0  -0'\r/> <!-- x\n "
           "-->\r</level>",
       }) {
    EXPECT_EQ(text_of(edit(odd).bytes()), odd);
  }
  EXPECT_EQ(document->name(at(0)), "a & \"b\" > />");
  EXPECT_EQ(document->placement(at(0)).position, vec3(1.5F, 1, 0));
}

TEST_F(DocumentText, EditsStayInTheFilesEncoding) {
  for (const bool big : {false, true}) {
    for (const std::u16string mark : {u"\uFEFF", u""}) {
      edit(test::as_utf16(mark + u"<level version='1'>\r\n<!-- é 🔦 --><group name='é'/></level>", big))
          .rename(at(0), "я🔦");
      EXPECT_EQ(text(), test::as_utf16(mark + u"<level version='1'>\r\n<!-- é 🔦 --><group name='я🔦'/></level>", big));
    }
  }
  const std::string head = "<?xml version='1.0' encoding='ISO-8859-1'?><!-- \xE9 --><level version='1'>";
  EXPECT_EQ(edit(head + "<group name='\xFC'/></level>").name(at(0)), "ü");
  document->rename(at(0), "éя");
  EXPECT_EQ(text(), head + "<group name='\xE9&#1103;'/></level>");
}

TEST_F(DocumentText, UsersTextStaysText) {
  const std::string name = "\"/><light a='{}' &amp; <!--\n\t%s";
  edit_body("  <group/>\n").rename(at(0), name);
  EXPECT_EQ(edit(text()).name(at(0)), name);
  EXPECT_EQ(document->members(kRoot).size(), 1);
}

TEST_F(DocumentText, AMoveChangesOnlyTheNumbersThatChange) {
  edit_body("  <static type='wall' position='1.50  0.12345 3' rotation='0 270 0' opacity='1.0'/>\n  <group/>\n");
  move(at(0), {1.5F, 0.12345F, 4.2000003F}, yawed(270));
  move(at(1), {-0.0001F, 0, 2.00049F}, yawed(135));
  EXPECT_EQ(body(),
            "  <static type='wall' position='1.50  0.12345 4.2' rotation='0 270 0' opacity='1.0'/>\n"
            "  <group position=\"0 0 2\" rotation=\"0 135 0\"/>\n");
  move(at(1), {0, 0, 2}, assets::rotation_from_degrees({-90, 30, 0}));
  EXPECT_EQ(document->written(at(1), "rotation"), "-90 30 0");
}

TEST_F(DocumentText, ValuesAreShortAndInTheStyleOfTheOld) {
  edit_body("  <light color='#ff8000' range='4.0'/>\n  <static type='wall'/>\n");
  document->set(only(at(0)), "color", std::vector<float>{1, 1, 0.2158F});
  document->set(only(at(0)), "range", 4.0);
  document->set(only(at(0)), "intensity", 12.3456789);
  document->set(only(at(0)), "radius", 0.000123456);
  document->set(only(at(0)), "outer_angle", 30.0);
  document->set(only(at(1)), "scale", std::vector<float>{2, 2, 2});
  document->set_text(only(at(1)), "opacity", "0.50");
  document->rename(at(1), "north");
  EXPECT_EQ(body(),
            "  <light color='#ffff80' range='4.0' intensity='12.346' radius='0.000123' outer_angle='30'/>\n"
            "  <static type='wall' name='north' scale='2' opacity='0.50'/>\n");
}

TEST_F(DocumentText, WrappedAttributesStayWrapped) {
  edit(
      "<level version='1'\r\n       haze='0.1' "
      "exposure='1'>\r\n\t<light\r\n\t\trange='1'\r\n\t\tsway='1'\r\n\t/>\r\n</level>");
  document->reset(only(kRoot), "haze");
  document->set(only(at(0)), "flicker", 0.5);
  document->reset(only(at(0)), "range");
  document->rename(at(0), "a");
  EXPECT_EQ(text(),
            "<level version='1'\r\n       exposure='1'>\r\n"
            "\t<light\r\n\t\tname='a'\r\n\t\tsway='1'\r\n\t\tflicker='0.5'\r\n\t/>\r\n</level>");
}

TEST_F(DocumentText, NewElementsFollowTheirNeighbours) {
  edit("<level version='1'>\r\n\t<static type='wall' /> <!-- west -->\r\n</level>\r\n");
  const ElementId box = document->place({"box", {{1, 2, 3}}});
  const ElementId lamp = document->place({"light", {{1, 4, 3}}, box, {{"range", "3"}, {"name", "glow"}}});
  const std::string start = "<level version='1'>\r\n\t<static type='wall' /> <!-- west -->\r\n";
  EXPECT_EQ(text(),
            start +
                "\t<dynamic type='box' position='1 2 3'>\r\n\t\t<light name='glow' position='0 2 0' range='3' />\r\n"
                "\t</dynamic>\r\n</level>\r\n");
  document->remove(only(lamp));
  EXPECT_EQ(text(), start + "\t<dynamic type='box' position='1 2 3' />\r\n</level>\r\n");

  edit("<level version=\"1\"/>\n").place({"group"});
  EXPECT_EQ(text(), "<level version=\"1\">\n  <group/>\n</level>\n");
}

TEST_F(DocumentText, DeletingKeepsTheComments) {
  edit_body("  <group/>\n\n  <!-- The yard. -->\n  <light/>\n  <camera/> <!-- Low. -->\n  <group name='z'/>\n");
  document->remove(std::vector{at(1), at(2)});
  EXPECT_EQ(body(), "  <group/>\n\n  <!-- The yard. -->\n  <!-- Low. -->\n  <group name='z'/>\n");
  document->remove(only(at(1)));
  EXPECT_EQ(body(), "  <group/>\n\n  <!-- The yard. -->\n  <!-- Low. -->\n");
}

TEST_F(DocumentText, CopiesGetNamesOfTheirOwn) {
  edit_body("  <!-- Hut. -->\n  <static type='post' name='hut09'>\n    <light name='lamp'/>\n  </static>\n");
  document->duplicate(std::vector{at(0), at(0, at(0))}, {2, 0, 0});
  document->duplicate(only(at(0, at(0))));  // Its type has a "lamp-2".
  EXPECT_EQ(
      body(),
      "  <!-- Hut. -->\n  <static type='post' name='hut09'>\n    <light name='lamp'/>\n    <light name='lamp-3'/>\n"
      "  </static>\n  <static type='post' name='hut10' position='2 0 0'>\n    <light name='lamp'/>\n  </static>\n");
}

TEST_F(DocumentText, NestingKeepsThePlaceAndIndents) {
  edit_body(
      "  <group position='5 0 0' rotation='0 90 0'/>\n  <group position='5 0 -2'>\n    <light/>\n  </group> <!-- L "
      "-->\n");
  const ElementId inner = at(1);
  document->nest(only(inner), at(0));
  EXPECT_EQ(body(),
            "  <group position='5 0 0' rotation='0 90 0'>\n    <group position='2 0 0' rotation='0 -90 0'>\n"
            "      <light/>\n    </group> <!-- L -->\n  </group>\n");
  EXPECT_EQ(document->owner(inner), at(0));
}

TEST_F(DocumentText, ARefusalSaysWhyAndChangesNothing) {
  folder.write("broken.glb", "junk");
  edit_body(
      "  <static type='crane' name='a'><light mount='arm'/></static>\n  <light name='b'/>\n  <static type='post'/>\n");
  const std::string before = text();
  const size_t objects = document->preview().world().objects().count();
  const auto refused = [&](const char* reason, const std::function<void()>& work) {
    EXPECT_THAT(failure_of(work), HasSubstr(reason));
    EXPECT_EQ(text(), before) << reason;
    EXPECT_EQ(document->preview().world().objects().count(), objects) << reason;
    EXPECT_EQ(document->undo_name(), "");
  };
  refused("has the name \"a\" already", [&] { document->rename(at(1), "a"); });
  refused("control characters", [&] { document->rename(at(1), "a\x01"); });
  refused("under the least", [&] { document->set(only(at(1)), "range", -1.0); });
  refused("finite", [&] { document->set(only(at(1)), "range", double{NAN}); });
  refused("finite", [&] { move(at(1), {NAN, 0, 0}); });
  refused("position", [&] { move(at(1), {1e8F, 0, 0}); });
  refused("three numbers", [&] { document->set_text(only(at(1)), "rotation", "90"); });
  refused("did you mean \"range\"", [&] { document->set_text(only(at(1)), "rang", "1"); });
  refused("no static field", [&] { document->set_text(std::vector{at(1), at(0)}, "range", "1"); });
  refused("no level field", [&] { document->reset(only(kRoot), "version"); });
  refused("no file", [&] { document->set_text(only(at(0)), "model", "crat.glb"); });
  refused("broken.glb", [&] { document->set_text(only(at(0)), "model", "broken.glb"); });
  refused("no node \"arm\"", [&] { document->set_text(only(at(0)), "type", "wall"); });
  refused("only a member can be mounted", [&] { document->set_text(only(at(1)), "mount", "arm"); });
  refused("has a member \"lamp-2\" already", [&] { document->place({"light", {}, at(2), {{"name", "lamp-2"}}}); });
  refused("no light field", [&] { document->place({"light", {}, kRoot, {{"a='1' b", ""}}}); });
  refused("did you mean \"box\"", [&] { document->place({"bix"}); });
  refused("member of itself", [&] { document->nest(only(at(0)), at(0, at(0))); });
  refused("not to the level", [&] { document->remove(only(kRoot)); });
  refused("not well-formed", [&] { document->replace(bytes_of("<level"), "Paste"); });
}

TEST_F(DocumentText, NestingStopsWhereTheReaderDoes) {
  ElementId owner = edit_body("").place({"group"});
  EXPECT_THAT(failure_of([&] {
                while (true) owner = document->place({"group", {}, owner});
              }),
              HasSubstr("limit of 32"));
  EXPECT_NO_THROW(edit(text()));
}

TEST_F(DocumentText, ADragIsOneStep) {
  const std::string start = "  <static type='wall' position='1.0 0 0'/>\n  <light/>\n";
  edit_body(start).rename(at(1), "lamp");
  EXPECT_EQ(document->undo_name(), "Rename light");
  document->undo();

  document->begin_step("Drag");
  move(at(0), {5, 0, 0}, yawed(10));
  move(at(0), {1, 0, 0});
  document->end_step();
  EXPECT_EQ(body(), start);
  document->begin_step("Drag");
  move(at(1), {5, 0, 0});
  document->cancel_step();
  EXPECT_EQ(shown(at(1)).placement.position, vec3(0));
  EXPECT_EQ(document->version(), 0);
  EXPECT_EQ(document->redo_name(), "Rename light");

  document->begin_step("Drag");
  for (const float x : {2.0F, 3.0F, 4.0F})
    document->move(std::vector<Move>{{at(0), {{x, 0, 0}}}, {at(1), {{0, x, 0}}}});
  EXPECT_THROW(move(at(0), vec3(NAN)), Error);
  EXPECT_EQ(document->undo_name(), "Drag");
  EXPECT_THAT(document->undo(), testing::ElementsAre(at(0), at(1)));
  EXPECT_EQ(body(), start);
  document->redo();
  EXPECT_EQ(body(), "  <static type='wall' position='4 0 0'/>\n  <light position=\"0 4 0\"/>\n");
  EXPECT_EQ(document->redo_name(), "");
}

}  // namespace
}  // namespace scraplight::editor
