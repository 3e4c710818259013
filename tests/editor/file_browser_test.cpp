#include "editor/file_browser.h"

#include <gtest/gtest.h>

#include "core/error.h"
#include "core/files.h"
#include "support/temp_game.h"

namespace scraplight::editor {
namespace {

namespace fs = std::filesystem;

TEST(FileBrowser, ListsFoldersAndThenScenesInAnyLetterCase) {
  const test::TempGame temp;
  const fs::path folder = temp.path() / "scenes";
  fs::create_directories(folder / "zoo");
  fs::create_directories(folder / ".git");
  for (const char* name : {"B.GLB", "a ##1.gltf", "бочка.glb", "notes.txt", "glb"}) write_file(folder / name, {});

  const std::vector<FolderEntry> expected{{"zoo", true}, {"a ##1.gltf"}, {"B.GLB"}, {"бочка.glb"}};
  EXPECT_EQ(list_scenes(folder), expected);
  fs::create_directories(folder / "Levels");
  for (const char* name : {"game.xml", "Levels/one.XML"}) write_file(folder / name, {});
  EXPECT_EQ(list_scenes(folder).size(), expected.size() + 1);
  EXPECT_EQ(list_scenes(folder / "Levels"), std::vector<FolderEntry>{{"one.XML"}});
  fs::remove_all(folder);
  EXPECT_THROW(list_scenes(folder), Error);
}

}  // namespace
}  // namespace scraplight::editor
