#include <cstdlib>

#include "assets/gltf.h"
#include "core/files.h"
#include "render/renderer.h"
#include "stage/presentation.h"
#include "support/picture.h"
#include "ui/scripted.h"

namespace scraplight::test {
namespace {

const std::filesystem::path kSource = SCRAPLIGHT_SOURCE_DIR;

/// Over black, with Vulkan validation on.
class HudPicture : public ScriptedHud {
 protected:
  assets::Image picture() {
    view.size = pixels;
    view.overlay = frame.overlay;
    renderer.draw(view);
    return renderer.read_picture();
  }

  assets::Image picture_of(const std::string& body) {
    show(body);
    return picture();
  }

  gpu::Device device{{.validate = true}};
  render::Renderer renderer{device};
  render::View view;
};

bool within(ivec2 pixel, ivec2 low, ivec2 high) {
  return pixel.x >= low.x && pixel.y >= low.y && pixel.x < high.x && pixel.y < high.y;
}

TEST_F(HudPicture, StraightEdgesAreSharpAndCutCornersAreSmooth) {
  pixels = {640, 360};
  const assets::Image image = picture_of(R"(
    ui.theme { accent = "#ffffff", edge = "#ffffff", corner = 40 }
    return ui.button { id = "b", selected = true, anchor = "top_left", offset = 41, width = 200, height = 100 })");
  for (const ivec2 inside : {ivec2(60, 21), ivec2(21, 50), ivec2(120, 40), ivec2(60, 70)}) {
    EXPECT_GT(levels_at(image, inside).g, 180);
  }
  EXPECT_EQ(
      percent_where(pixels, [&](ivec2 at) { return !within(at, {21, 21}, {121, 71}) && levels_at(image, at).g > 8; }),
      0);
  EXPECT_EQ(levels_at(image, {25, 27}).g, 0);
  EXPECT_NEAR(levels_at(image, {26, 27}).g, 150, 50);  // The cut runs through the middle of this pixel.
  EXPECT_GT(levels_at(image, {27, 28}).g, 240);
}

TEST_F(HudPicture, ARingCoversItsShareOfItsSweepEitherWayRound) {
  for (const float sweep : {360.0F, 240.0F, -240.0F}) {
    const assets::Image image = picture_of(fmt::format(
        R"(return ui.ring {{ anchor = "top_left", width = 200, thickness = 30, start = 750, sweep = {}, value = 0.75,
                            color = "#00ff00", track = "#ff0000" }})",
        sweep));
    const auto is_wrong = [&](ivec2 at) {
      const vec2 arm = vec2(at) + 0.5F - 100.0F;
      const float outside = std::abs(glm::length(arm) - 85) - 15;
      const float turned = glm::mod((glm::degrees(std::atan2(arm.x, -arm.y)) - 30) * glm::sign(sweep), 360.0F);
      const float span = std::abs(sweep);
      const bool at_an_end = std::ranges::any_of(std::array{0.0F, 0.75F * span, span, 360.0F},
                                                 [&](float end) { return std::abs(turned - end) < 1; });
      if (std::abs(outside) < 1 || at_an_end) return false;
      const vec2 wanted = outside > 0 || turned > span ? vec2(0) : turned < 0.75F * span ? vec2(0, 255) : vec2(255, 0);
      return glm::distance(vec2(levels_at(image, at)), wanted) > 8;
    };
    EXPECT_EQ(percent_where({220, 220}, is_wrong), 0) << sweep;
  }
}

TEST_F(HudPicture, AnImageTurnsClockwiseAboutItsMiddle) {
  const assets::Image dot =
      picture_of(R"(return ui.ring { anchor = "top_left", width = 40, thickness = 20, value = 1, color = "#ffffff" })");
  assets::write_png(folder.path() / "dot.png", dot);
  files.rescan();
  const assets::Image image = picture_of(
      R"(return ui.image { file = "dot.png", anchor = "center", width = 640, rotation = 90, color = "#00ff00" })");
  // The dot was 310 left of the middle and 170 above it.
  EXPECT_LT(glm::distance(vec3(levels_at(image, {640 + 170, 360 - 310})), vec3(0, 255, 0)), 8);
  EXPECT_LT(levels_at(image, {640 - 310, 360 - 170}).g, 8);
}

TEST_F(HudPicture, CapitalsStandOnWholePixelsAtAnySize) {
  for (const ivec2 size : {ivec2(640, 360), ivec2(1280, 800), ivec2(1920, 1080)}) {
    pixels = size;
    show(R"(return ui.text { "T", size = 60, bold = true, color = "#ffffff", effect = "none" })");
    settle();
    const assets::Image image = picture();
    std::vector<float> rows;
    for (int y = 0; y < 200; ++y) {
      float brightest = 0;
      for (int x = 0; x < 100; ++x) brightest = std::max(brightest, levels_at(image, {x, y}).g);
      if (brightest > 3) rows.push_back(brightest);
    }
    EXPECT_EQ(rows.size(), std::lround(60 * 0.649 * size.y / 720));  // The font's own height of capitals.
    EXPECT_THAT(rows, testing::Each(testing::Gt(250)));
  }
}

TEST_F(HudPicture, AListPaintsNothingOutsideItsRowsAndAnImageKeepsItsProportions) {
  pixels = {640, 360};
  assets::write_png(folder.path() / "red.png", {{2, 1}, {255, 0, 0, 255, 255, 0, 0, 255}});
  files.rescan();
  const assets::Image image = picture_of(R"(
    local rows = {}
    for row = 1, 50 do rows[row] = "Row " .. row end
    return { ui.list { id = "l", anchor = "top_left", offset = 100, width = 200, height = 90, rows },
             ui.image { file = "red.png", anchor = "top_right", width = 200, height = 200 } })");
  const auto is_red = [&](ivec2 at) { return levels_at(image, at) == vec3(255, 0, 0); };
  EXPECT_EQ(percent_where(pixels, [&](ivec2 at) { return is_red(at) != within(at, {540, 25}, {640, 75}); }), 0);
  const auto is_lit = [&](ivec2 at) { return levels_at(image, at).g > 8; };
  EXPECT_EQ(percent_where(pixels, [&](ivec2 at) { return is_lit(at) && !within(at, {50, 50}, {150, 95}); }), 0);
  EXPECT_GT(percent_where(pixels, is_lit), 0.5);
}

TEST_F(HudPicture, ALossLeavesAGhostThatDrainsAway) {
  pixels = {640, 360};
  show(
      R"(return ui.bar { id = "b", value = state.b or 0.8, color = "#00c000", anchor = "top", width = 1280, height = 20 })");
  call("on_widget", {"b", 0.4});
  settle(10);
  assets::Image image = picture();
  EXPECT_LT(levels_at(image, {200, 5}).r, 60);
  EXPECT_GT(levels_at(image, {200, 5}).g, 150);
  EXPECT_GT(levels_at(image, {500, 5}).r, 180);
  EXPECT_LT(levels_at(image, {530, 5}).g, 80);
  settle(70);
  EXPECT_LT(levels_at(picture(), {270, 5}).g, 80);
}

TEST_F(HudPicture, TheVeilStaysAsOneMenuReplacesAnother) {
  pixels = {320, 180};
  view.environment.background = vec3(1);
  const float clear = levels_at(picture(), {5, 5}).g;
  show(R"(return ui.row { id = state.page or "first", modal = true, dim = 0.5 })");
  settle();
  call("on_widget", {"page", "second"});
  tick();
  EXPECT_NEAR(levels_at(picture(), {5, 5}).g, clear / 2, 6);
}

TEST_F(HudPicture, TheEnginesMessagesNeedNoScriptAndGoAway) {
  const auto lit_after = [&](int frames) {
    for (int count = 0; count < frames; ++count) frame = hud.update({}, {}, pixels, 0.1F);
    return percent_brighter_than(picture(), 100);
  };
  pixels = {640, 360};
  hud.show_faults(Faults(100, {"a.lua", 3, std::string(100000, 'x'), "one\ntwo {} %s \xff"}));
  EXPECT_GT(lit_after(200), 2);
  EXPECT_FALSE(frame.has_focus || frame.wants_pointer);
  EXPECT_EQ(levels_at(picture(), {320, 359}).g, 0);
  hud.show_faults({});
  EXPECT_EQ(lit_after(1), 0);
  hud.notify("Saved");
  EXPECT_GT(lit_after(20), 0);
  EXPECT_EQ(lit_after(20), 0);
  hud.notify("Could not save", true);
  EXPECT_GT(lit_after(60), 0);
  EXPECT_EQ(lit_after(40), 0);
}

/// If SCRAPLIGHT_TEST_PICTURES names a folder, the pictures are written there, at full size and over the yard.
TEST_F(HudPicture, EachPageOfTheShowcaseShowsInBothLanguages) {
  const char* folder_for_pictures = std::getenv("SCRAPLIGHT_TEST_PICTURES");
  std::optional<stage::PlacedModel> yard;
  pixels = {640, 360};
  if (folder_for_pictures != nullptr) {
    pixels = {1280, 720};
    yard.emplace(std::make_shared<stage::LoadedModel>(renderer.scene(),
                                                      assets::load_gltf(kSource / "games/lab/models/yard.glb")));
    const stage::Presentation presentation = stage::present(*yard, view.aspect());
    view.camera = {{0, 15, 9}, look_along({0, -15, -9})};
    view.environment = presentation.environment;
  }
  const std::vector<uint8_t> source = read_file(kSource / "tests/ui/showcase.lua", 1U << 20U);
  load(std::string(source.begin(), source.end()));

  assets::Image before = picture();
  const auto expect_a_change = [&](const std::string& name) {
    settle(25);
    const assets::Image image = picture();
    if (image.size == before.size) {
      EXPECT_GT(percent_different(image, before, 40), 0.3) << name;
    }
    EXPECT_LE(frame.overlay.batches.size(), 30U) << name;
    if (folder_for_pictures != nullptr)
      assets::write_png(fmt::format("{}/hud-{}.png", folder_for_pictures, name), image);
    before = image;
  };
  for (const char* page : {"play", "pause", "garage", "settings"}) {
    for (const int64_t language : {1, 2}) {
      call("on_widget", {"page", page});
      call("on_widget", {"language", language});
      call("on_widget", {"hull", 110 - 24 * language});
      expect_a_change(fmt::format("{}-{}", page, language));
    }
  }
  call("on_widget", {"text_scale", 1.6});
  expect_a_change("large-text");
  call("on_widget", {"text_scale", 1.0});
  for (const ivec2 size : {ivec2(640, 360), ivec2(1920, 1080)}) {
    if (folder_for_pictures == nullptr) break;  // These are only to be looked at.
    const ivec2 usual = std::exchange(pixels, size);
    expect_a_change(fmt::format("{}p", size.y));
    pixels = usual;
  }
  call("on_widget", {"page", "play"});
  hud.notify("Saved");
  hud.notify("Could not save: there is no room on the disk. The last save is as it was.", true);
  hud.show_faults(Faults{{"games/lab/scripts/barrel.lua", 12, "attempt to index a nil value (local 'target')",
                          "barrel.lua:12: in function 'explode'\nbarrel.lua:31: in function 'on_contact'"},
                         {"games/lab/types/props.xml", 40, R"(no field "mas"; did you mean "mass"?)"}});
  expect_a_change("messages");
}

}  // namespace
}  // namespace scraplight::test
