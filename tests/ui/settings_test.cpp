#include "ui/settings.h"

#include <gmock/gmock.h>

#include "core/error.h"
#include "core/files.h"
#include "support/full_disk.h"
#include "support/temp_game.h"
#include "support/text.h"

namespace scraplight::ui {
namespace {

namespace fs = std::filesystem;
using platform::ActionDesc;
using testing::ElementsAre, testing::Field, testing::HasSubstr, testing::IsEmpty, testing::ThrowsMessage;

class SettingsTest : public testing::Test {
 protected:
  Settings load() { return load_settings(file_, faults_); }
  void write(std::string_view text) { home_.write("new folder/settings.xml", text); }

  test::TempGame home_;
  fs::path file_ = home_.path() / "new folder/settings.xml";
  Faults faults_;
  Settings chosen_{0.5F,
                   0.1F,
                   0,
                   0.7F,
                   QualityChoice::kLow,
                   true,
                   1.5F,
                   0,
                   0.75F,
                   1.25F,
                   "<ру>",
                   {{"огонь <1>", {"Comma", "PadA"}}, {"use", {}}}};
};

TEST_F(SettingsTest, TheyStartAtTheirDefaultsAndComeBackAsSaved) {
  EXPECT_EQ(load(), Settings());
  EXPECT_TRUE(save_settings(file_, chosen_).empty());
  EXPECT_EQ(load(), chosen_);
  EXPECT_TRUE(save_settings(file_, {}).empty());
  EXPECT_EQ(load(), Settings());
  EXPECT_THAT(faults_, IsEmpty());
}

TEST_F(SettingsTest, WhatAFileLeavesOutHasItsDefaultAndTheWorldCannotBeStopped) {
  write(R"(<settings version="1" music_volume="0.4" quality="low" fullscreen="true"/>)");
  EXPECT_EQ(load(), (Settings{.music_volume = 0.4F, .quality = QualityChoice::kLow, .fullscreen = true}));
  EXPECT_THAT(faults_, IsEmpty());
  write(R"(<settings version="1" game_speed="0" brightness="nan" shake="0.5"/>)");
  EXPECT_EQ(load(), Settings{.shake = 0.5F});
  EXPECT_EQ(faults_.size(), 2);
}

TEST_F(SettingsTest, TheBindingsOfAModThatIsOffSurvive) {
  write("<settings version='1'><binding id='horn' controls='J'/></settings>");
  Settings settings = load();
  platform::Actions plain_game(std::vector<ActionDesc>{{"use", {"E"}}}, settings.bindings);
  plain_game.bind("use", platform::Key::kF);
  settings.bindings = plain_game.changes();
  save_settings(file_, settings);

  const platform::Actions modded(std::vector<ActionDesc>{{"use", {"E"}}, {"horn", {"H"}}}, load().bindings);
  EXPECT_THAT(modded.controls("horn"), ElementsAre(platform::Key::kJ));
  EXPECT_THAT(modded.controls("use"), ElementsAre(platform::Key::kF));
}

TEST_F(SettingsTest, WhatIsGoodInADamagedFileIsUsed) {
  write(R"(<settings version="1" master_volume="0,5" music_volume="0.25">
             <binding id="use" controls="Spcae"/><binding id="jump" contrls="J"/><binding id="fire" controls="F"/>
           </settings>)");
  EXPECT_EQ(load(), (Settings{.music_volume = 0.25F, .bindings = {{"fire", {"F"}}}}));
  ASSERT_EQ(faults_.size(), 3);
  EXPECT_THAT(faults_[1].text(), HasSubstr("settings.xml:2: no control \"Spcae\"; did you mean \"Space\"?"));
}

TEST_F(SettingsTest, EveryDamagedFileIsKept) {
  const std::vector<std::string> damaged{"", "<settings version='1' quality='ultra'/>", std::string(64, '\0'), "<sett"};
  std::vector<fs::path> copies;
  for (const std::string& text : damaged) {
    write(text);
    copies.push_back(save_settings(file_, chosen_));
    EXPECT_EQ(load(), chosen_);
  }
  for (size_t index = 0; index < damaged.size(); ++index) EXPECT_EQ(test::text_in(copies[index]), damaged[index]);
}

TEST_F(SettingsTest, ANewerFileIsReportedAndLeftAlone) {
  const std::string newer = "<settings version='2' master_volume='0'/>";
  write(newer);
  EXPECT_EQ(load(), Settings());
  EXPECT_THAT(faults_, ElementsAre(Field(&Fault::message, HasSubstr("needs a newer Scraplight"))));
  EXPECT_THAT([&] { save_settings(file_, chosen_); }, ThrowsMessage<Error>(HasSubstr("from a newer Scraplight")));
  EXPECT_EQ(test::text_in(file_), newer);
}

TEST_F(SettingsTest, AFullDiskLeavesTheOldFileWhole) {
  save_settings(file_, chosen_);
  {
    const test::FullDisk full(16);
    EXPECT_THAT([&] { save_settings(file_, {}); }, ThrowsMessage<Error>(HasSubstr("cannot write")));
  }
  EXPECT_EQ(load(), chosen_);
}

}  // namespace
}  // namespace scraplight::ui
