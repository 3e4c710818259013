#include "core/files.h"

#include <gmock/gmock.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <thread>

#include "core/error.h"
#include "core/random.h"
#include "support/full_disk.h"
#include "support/temp_game.h"

namespace scraplight::test {
namespace {

namespace fs = std::filesystem;
using Bytes = std::vector<uint8_t>;
using testing::HasSubstr, testing::ThrowsMessage, testing::UnorderedElementsAre;

class SafeWrite : public testing::Test {
 protected:
  static Bytes content(const fs::path& path) { return read_file(path, UINTMAX_MAX); }

  [[nodiscard]] std::vector<std::string> names() const {
    std::vector<std::string> found;
    for (const auto& entry : fs::directory_iterator(folder_.path())) found.push_back(entry.path().filename());
    return found;
  }

  /// The message of the Error from saving with room for `room` bytes a file.
  [[nodiscard]] std::string save_on_full_disk(const Bytes& bytes, rlim_t room) const {
    try {
      const FullDisk full(room);
      write_file_with_backup(save_, bytes);
    } catch (const Error& error) {
      return error.what();
    }
    return "";
  }

  TempGame folder_;
  fs::path save_ = folder_.path() / "save";
};

TEST_F(SafeWrite, TheBackupIsThePreviousVersion) {
  write_file_with_backup(save_, Bytes{1});
  EXPECT_THAT(names(), UnorderedElementsAre("save"));
  write_file_with_backup(save_, Bytes{2});
  write_file_with_backup(save_, Bytes{3});
  EXPECT_EQ(content(save_), Bytes{3});
  EXPECT_EQ(content(backup_of(save_)), Bytes{2});
  EXPECT_THAT(names(), UnorderedElementsAre("save", "save.bak"));
}

TEST_F(SafeWrite, AFullDiskChangesNothing) {
  const Bytes large(100'000, 2);
  write_file_with_backup(save_, Bytes{1});
  write_file_with_backup(save_, large);
  // First the new file does not fit, and then the copy of the old one.
  for (const Bytes& next : {Bytes(200'000, 3), Bytes{3}}) {
    EXPECT_THAT(save_on_full_disk(next, 50'000), HasSubstr("save: cannot write: File too large"));
    EXPECT_EQ(content(save_), large);
    EXPECT_EQ(content(backup_of(save_)), Bytes{1});
    EXPECT_THAT(names(), UnorderedElementsAre("save", "save.bak"));
  }
}

TEST_F(SafeWrite, AKillAtAnyMomentLeavesBothFilesWhole) {
  constexpr size_t kSize = 300'000;
  const auto version_of = [&](const fs::path& path) {
    const Bytes bytes = content(path);
    EXPECT_EQ(std::ranges::count(bytes, bytes.at(0)), kSize);
    return bytes[0];
  };
  write_file_with_backup(save_, Bytes(kSize, 0));
  write_file_with_backup(save_, Bytes(kSize, 1));

  Random random{1};
  for (int round = 0; round < 40; ++round) {
    const uint8_t last = version_of(save_);
    const pid_t child = fork();
    ASSERT_GE(child, 0);
    if (child == 0) {
      for (uint8_t version = last + 1;; ++version) write_file_with_backup(save_, Bytes(kSize, version));
    }
    std::this_thread::sleep_for(std::chrono::microseconds(random.next() % 15'000));
    kill(child, SIGKILL);
    waitpid(child, nullptr, 0);
    // Between the two renames, both hold the old version.
    EXPECT_LE(static_cast<uint8_t>(version_of(save_) - version_of(backup_of(save_))), 1);
  }
}

TEST_F(SafeWrite, DraftsThatAKillLeftAreSweptOnceTheyAreOld) {
  for (const char* name : {"save.0123abcd.part", "save.bak.0123abcd.part", "saves.123abcd.part", "save.part"}) {
    fs::last_write_time(folder_.write(name, "old"), fs::file_time_type::clock::now() - std::chrono::hours(1));
  }
  folder_.write("save.ffffffff.part", "being written");
  folder_.write("save", "old");
  write_file_with_backup(save_, Bytes{1});
  EXPECT_THAT(names(),
              UnorderedElementsAre("save", "save.bak", "saves.123abcd.part", "save.part", "save.ffffffff.part"));
}

TEST_F(SafeWrite, LinksAndPermissionsStay) {
  const fs::path target = folder_.path() / "target";
  fs::create_symlink("target", save_);
  write_file(save_, Bytes{1});
  const auto owner_only = fs::perms::owner_read | fs::perms::owner_write;
  fs::permissions(target, owner_only);
  write_file_with_backup(save_, Bytes{2});
  EXPECT_NE(save_on_full_disk(Bytes(100, 3), 50), "");

  EXPECT_TRUE(fs::is_symlink(save_));
  EXPECT_EQ(content(target), Bytes{2});
  EXPECT_EQ(fs::status(target).permissions(), owner_only);
  EXPECT_EQ(fs::status(backup_of(save_)).permissions(), owner_only);
}

TEST_F(SafeWrite, AFolderOrARingOfLinksIsRefused) {
  EXPECT_THAT([&] { write_file(folder_.path(), Bytes{1}); }, ThrowsMessage<Error>(HasSubstr("cannot write")));
  fs::create_symlink("save", save_);
  EXPECT_THAT([&] { write_file(save_, Bytes{1}); }, ThrowsMessage<Error>(HasSubstr("cannot write")));
}

}  // namespace
}  // namespace scraplight::test
