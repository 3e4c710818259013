#include "platform/process.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <vector>

#include "support/temp_game.h"

namespace scraplight::platform {
namespace {

TEST(Process, PeakMemoryRemembersWhatWasFreed) {
  const size_t size = peak_memory_bytes() + (size_t{32} << 20U);
  {
    std::vector<char> block(size);
    std::fill_n(static_cast<volatile char*>(block.data()), size, 1);
  }
  EXPECT_GE(peak_memory_bytes(), size);
  EXPECT_LT(peak_memory_bytes(), 16 * size);  // ThreadSanitizer keeps several bytes for each.
}

TEST(Process, DataIsBesideTheProgram) {
  EXPECT_EQ(data_folder().filename(), "data");
  EXPECT_TRUE(is_regular_file(data_folder().parent_path() / "platform_tests"));
}

TEST(Process, DataIsFoundFromAReadOnlyInstallThroughALinkInAnyWorkingFolder) {
  namespace fs = std::filesystem;
  const test::TempGame install;
  const test::TempGame elsewhere;
  fs::copy_file(data_folder().parent_path() / "platform_tests", install.path() / "platform_tests");
  fs::create_symlink(install.path() / "platform_tests", elsewhere.path() / "link");
  fs::permissions(install.path(), fs::perms::owner_read | fs::perms::owner_exec);
  const std::string command =
      fmt::format("cd '{}' && ./link --gtest_filter=Process.DataIsBesideTheProgram | grep -q 'PASSED.* 1 test'",
                  elsewhere.path().string());
  EXPECT_EQ(std::system(command.c_str()), 0);
  fs::permissions(install.path(), fs::perms::owner_all);
}

}  // namespace
}  // namespace scraplight::platform
