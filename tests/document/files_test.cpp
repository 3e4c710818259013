#include <thread>

#include "document/desk.h"
#include "editor/document/importing.h"
#include "world/systems/bodies.h"

namespace scraplight::editor {
namespace {

namespace fs = std::filesystem;
using test::failure_of;
using testing::HasSubstr;

class OpenLevels : public testing::Test {
 protected:
  static constexpr const char* kStart = "<level version='1'>\n  <dynamic name='ball' position='0 5 0'/>\n</level>\n";
  static constexpr const char* kTheirs = "<level version='1'><!-- theirs --></level>";

  OpenLevels() {
    folder.write("game.xml", R"(<game version="1" id="test" level="main"/>)");
    folder.write("types/all.xml", "<types version='1'><light id='barrel' range='2'/></types>");
  }

  OpenLevel& reopen() {
    level.reset();
    level = std::make_unique<OpenLevel>(options);
    return *level;
  }
  void change() { level->document().place({"barrel"}); }
  std::string text() { return text_of(level->document().bytes()); }
  std::vector<fs::path> recovery_files() {
    std::vector<fs::path> files;
    for (const auto& entry : fs::directory_iterator(user.path())) {
      if (entry.path().extension() == ".recovery") files.push_back(entry.path());
    }
    return files;
  }

  test::TempGame folder;
  test::TempGame user;
  test::TempGame other;
  fs::path file = folder.write("levels/Main.xml", kStart);
  fs::path barrel = kBundledGames / "lab/models/barrel.glb";
  LevelOptions options{.source = {folder.path()}, .recovery_folder = user.path()};
  std::unique_ptr<OpenLevel> level;
};

TEST_F(OpenLevels, PlayTakesTheUnsavedAndSavingTakesNothingOfPlay) {
  fs::permissions(file, fs::perms::owner_all);
  reopen().document().place({"dynamic", {{3, 9, 0}}, kRoot, {{"name", "new"}}});
  const std::string edited = text();
  const std::unique_ptr<world::Session> session = level->play();
  session->start(level->document().level(), 1);
  for (int tick = 0; tick < 30; ++tick) session->step();
  folder.write("types/all.xml", "<types version='1'><light id='barrel' range='7'/></types>");
  EXPECT_TRUE(session->follow_edits());
  EXPECT_LT(session->world().objects()[session->world().objects().find("new")].placement.position.y, 8.5F);
  EXPECT_TRUE(level->follow_edits());  // Though the session saw it first.
  EXPECT_EQ(text_in(file), kStart);

  EXPECT_TRUE(level->modified());
  level->save();
  EXPECT_FALSE(level->modified());
  EXPECT_EQ(text_in(file), edited);
  EXPECT_EQ(fs::status(file).permissions(), fs::perms::owner_all);
  EXPECT_FALSE(level->follow_edits());
  level->document().undo();
  EXPECT_TRUE(level->modified());
}

TEST_F(OpenLevels, AnothersChangeIsNotLost) {
  reopen();
  change();
  folder.write("levels/Main.xml", kTheirs);
  EXPECT_THROW(level->save(), ChangedOnDisk);
  level->follow_edits();
  EXPECT_THAT(level->take_notices(), testing::ElementsAre(HasSubstr("changed by something else")));
  EXPECT_EQ(text_in(file), kTheirs);
  level->save(true);
  EXPECT_EQ(text_in(file), text());
  EXPECT_EQ(text_in(fs::path(file) += ".theirs-1"), kTheirs);
}

TEST_F(OpenLevels, FollowsItsFileAndKeepsTheLastGoodGame) {
  reopen();
  folder.write("levels/Main.xml", kTheirs);
  level->follow_edits();
  EXPECT_EQ(text(), kTheirs);
  EXPECT_FALSE(level->modified());

  change();
  folder.write("types/all.xml", "<types version='1'><light id='barrel' script='late.lua'/></types>");
  EXPECT_FALSE(level->follow_edits());
  EXPECT_THAT(level->take_notices(), testing::ElementsAre(HasSubstr("late.lua")));
  folder.write("late.lua", "return {}");
  EXPECT_TRUE(level->follow_edits());
  level->revert();
  EXPECT_EQ(text(), kTheirs);
  level->document().undo();
  EXPECT_THAT(text(), HasSubstr("barrel"));
}

TEST_F(OpenLevels, ALevelWithFaultsIsSavedWholeAndHealsWithTheGame) {
  folder.write("levels/Main.xml", "<level version='1'>\n  <light type='torch' script='torch.lua'/>\n</level>");
  EXPECT_EQ(reopen().document().faults().size(), 2);
  change();
  level->save();
  EXPECT_EQ(text_in(file),
            "<level version='1'>\n  <light type='torch' script='torch.lua'/>\n  <light type='barrel'/>\n</level>");
  folder.write("types/more.xml", "<types version='1'><light id='torch'/></types>");
  level->follow_edits();
  EXPECT_EQ(level->document().faults().size(), 1);
  folder.write("torch.lua", "return {}");
  level->follow_edits();
  EXPECT_FALSE(level->document().has_faults());
}

TEST_F(OpenLevels, AnothersLinesAreMergedWithUnsavedWork) {
  reopen();
  change();
  folder.write("levels/Main.xml", "<level version='1'>\n  <group name='typed'\n");
  level->follow_edits();
  EXPECT_THAT(level->take_notices(), testing::ElementsAre(HasSubstr("not well-formed")));

  const std::string theirs = "<level version='1'>\n  <dynamic name='ball' position='0 6 0'/>\n  <group/>\n";
  folder.write("levels/Main.xml", theirs + "</level>\n");
  level->follow_edits();
  EXPECT_THAT(level->take_notices(), testing::IsEmpty());
  while (!level->document().undo_name().empty()) level->document().undo();
  EXPECT_TRUE(level->modified());  // It is as it was opened, but the file is not.
  while (!level->document().redo_name().empty()) level->document().redo();
  level->save();
  EXPECT_EQ(text_in(file), theirs + "  <light type='barrel'/>\n</level>\n");
}

TEST_F(OpenLevels, SaysWhatCannotBeWritten) {
  fs::permissions(file, fs::perms::owner_read);
  EXPECT_THAT(reopen().why_read_only(), HasSubstr("read-only"));
  change();
  EXPECT_THAT(failure_of([&] { level->save(); }), HasSubstr("read-only"));
  EXPECT_EQ(text_in(file), kStart);

  // One empty file, "a": its header, its entry in the directory, and the directory's end.
  const auto zeros = [](size_t count) { return std::string(count, '\0'); };
  const std::string zip = "PK\3\4" + zeros(22) + "\1" + zeros(3) + "a" + "PK\1\2" + zeros(24) + "\1" + zeros(17) + "a" +
                          "PK\5\6" + zeros(4) + "\1" + zeros(1) + "\1" + zeros(1) + "\57" + zeros(3) + "\37" + zeros(5);
  options.source.mods = {other.write("mod.zip", zip)};
  EXPECT_THAT(reopen().why_read_only(), HasSubstr("is a zip"));
  EXPECT_THAT(failure_of([&] { level->import_model(barrel); }), HasSubstr("is a zip"));
}

TEST_F(OpenLevels, UnderAModTheGameIsLeftAlone) {
  options.source.mods = {other.path()};
  for (int saves = 0; saves < 2; ++saves) {
    if (!level) reopen();
    change();
    level->save();
    EXPECT_EQ(text_in(other.path() / "levels/Main.xml"), text());
  }
  level->import_model(barrel);
  EXPECT_TRUE(fs::exists(other.path() / "models/barrel.glb"));
  EXPECT_EQ(text_in(file), kStart);
}

TEST_F(OpenLevels, MakesNewLevels) {
  options.create = true;
  for (const char* bad : {"", "../out", "a//b", ".hidden", "/abs", "c:d", "MAIN"}) {
    options.level = bad;
    EXPECT_THROW(reopen(), Error) << bad;
  }
  EXPECT_EQ(text_in(file), kStart);
  options.level = "deep/cellar 2";
  reopen().play()->start(options.level, 1);
  EXPECT_EQ(text_in(folder.path() / "levels/deep/cellar 2.xml"), text());
}

TEST_F(OpenLevels, UnsavedWorkIsThereWhileTheEditorStillRuns) {
  reopen();
  change();
  level->update(0.01F);
  for (int waits = 0; waits < 3000 && recovery_files().empty(); ++waits)
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  OpenLevel next(options);
  EXPECT_FALSE(next.unsaved_work().value_or(UnsavedWork{.stale = true}).stale);
  next.recover();
  EXPECT_EQ(next.document().bytes(), level->document().bytes());
  EXPECT_TRUE(next.modified());
  next.document().undo();
  EXPECT_EQ(text_of(next.document().bytes()), kStart);
}

TEST_F(OpenLevels, UnsavedWorkIsOfferedUntilItIsDealtWith) {
  reopen();
  change();
  const std::string work = text();
  EXPECT_TRUE(reopen().unsaved_work());
  level->document().place({"group"});
  level->abandon();
  reopen().recover();
  EXPECT_EQ(text(), work);
  reopen().recover();
  level->save();
  EXPECT_FALSE(reopen().unsaved_work());
  change();
  reopen().discard_unsaved_work();
  EXPECT_TRUE(recovery_files().empty());
}

TEST_F(OpenLevels, StaleWorkOverwritesNothingUnasked) {
  reopen();
  change();
  const std::string work = text();
  folder.write("levels/Main.xml", kTheirs);
  folder.write("types/all.xml", "<types version='1'/>");
  EXPECT_TRUE(reopen().unsaved_work().value_or(UnsavedWork{}).stale);
  level->recover();
  level->follow_edits();
  EXPECT_TRUE(level->document().has_faults());
  EXPECT_EQ(text(), work);
  EXPECT_THROW(level->save(), ChangedOnDisk);
}

TEST_F(OpenLevels, DamagedWorkIsSetAside) {
  reopen();
  change();
  level.reset();
  const fs::path damaged = recovery_files().at(0);
  fs::resize_file(damaged, fs::file_size(damaged) - 5);
  EXPECT_FALSE(reopen().unsaved_work());
  EXPECT_THAT(level->take_notices(), testing::ElementsAre(HasSubstr("damaged")));
  EXPECT_THAT(text_in(fs::path(damaged) += ".kept-1"), HasSubstr("barrel"));
  EXPECT_EQ(text(), kStart);
}

TEST_F(OpenLevels, SaysWhenWorkCannotBeKept) {
  options.recovery_folder = file / "below a file";
  reopen();
  change();
  std::vector<std::string> notices;
  for (int waits = 0; waits < 3000 && notices.empty(); ++waits) {
    level->update(0.01F);
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
    notices = level->take_notices();
  }
  EXPECT_THAT(notices, testing::ElementsAre(HasSubstr("would not survive")));
}

TEST_F(OpenLevels, ImportsAModelAsATypeThatCollides) {
  folder.write("models/Old-Crate.glb", "another file");
  reopen();
  change();
  EXPECT_EQ(level->import_model(barrel), "barrel-2");  // A light has that id.
  EXPECT_EQ(level->import_model(barrel), "barrel-2");
  const std::string crate = text_in(kBundledGames / "lab/models/crate.glb");
  const ElementId id = level->document().place({level->import_model(other.write("Old, \"Crate\".GLB", crate))});
  EXPECT_EQ(text_in(folder.path() / "models/Old-Crate.glb"), "another file");
  EXPECT_EQ(text_in(folder.path() / "models/old-crate-2.glb"), crate);
  const std::string types = text_in(folder.path() / "types/imported.xml");
  EXPECT_THAT(types, testing::EndsWith(
                         "<types version=\"1\">\n"
                         "  <static id=\"barrel-2\" model=\"models/barrel.glb\" shape=\"auto\"/>\n"
                         "  <static id=\"old-crate\" model=\"models/old-crate-2.glb\" shape=\"auto\"/>\n</types>\n"));
  const Preview& preview = level->document().preview();
  EXPECT_TRUE(preview.world().system<world::Bodies>().body_of(preview.object_of(id)));

  EXPECT_THAT(failure_of([&] { level->import_model(other.write("cut.glb", crate.substr(0, 99))); }),
              HasSubstr("cut.glb"));
  const auto refuse = [](const std::string& /*id*/) { throw Error("it cannot be used"); };
  EXPECT_THROW(import_glb(level->document().game(), other.write("cut.glb", crate), refuse), Error);
  EXPECT_FALSE(fs::exists(folder.path() / "models/cut.glb"));
  EXPECT_EQ(text_in(folder.path() / "types/imported.xml"), types);
}

}  // namespace
}  // namespace scraplight::editor
