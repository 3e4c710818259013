// Profiles and saves, as a game's interface sees them.
#include <fmt/format.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <thread>

#include "app/play/host.h"
#include "support/game.h"

namespace scraplight::test {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre, testing::HasSubstr, testing::IsEmpty;

constexpr size_t kVersionOfProfile = sizeof("Scraplight profile\n") - 1;  // Where it is in the file.

class Storage : public GameTest {
 protected:
  Storage() {
    folder.write("game.xml", R"(<game version="1" id="test" level="main" interface="hud.lua"/>)");
    level(R"(<group name="hero"/>)");
  }

  /// One run of the program, with one frame. Returns the faults and the failures to write.
  std::string run_with(const std::string& lua) {
    script("hud.lua", "function s.draw() " + lua + " end");
    start();
    Faults none;
    app::Preferences preferences({}, session->game()->desc(), none);
    app::Profiles profiles(home.path(), "test");
    const platform::Input input;
    const render::View view;
    app::Desk desk{*session, preferences, profiles, input, view};
    app::Interface(desk).update({}, 0);
    for (const app::Request& request : desk.requests) {
      fs::create_directories(request.file.parent_path());
      if (request.verb == app::Request::kLoad) session->load(request.file);
      if (request.verb == app::Request::kSave) session->save(request.file);
      session->step();
    }
    return faults() + fmt::format("{}", fmt::join(profiles.store(), "\n"));
  }

  static std::vector<uint8_t> bytes_of(const fs::path& file) { return read_file(file, UINTMAX_MAX); }

  static std::vector<uint8_t> spoil(const fs::path& file, size_t place) {
    std::vector<uint8_t> bytes = bytes_of(file);
    ++bytes.at(place);
    write_file(file, bytes);
    return bytes;
  }

  TempGame home;
  const fs::path usual = home.path() / "profiles/profile-default.profile";
};

TEST_F(Storage, ValuesComeBackInTheNextRunAndProfilesStayApart) {
  EXPECT_EQ(run_with(R"(assert(profile.name() == "default" and profile.status().state == "missing")
    profile.set("build", { hull = "scout", weapons = { "arc", "rail" }, at = vec3(1, 2, 3), [5] = false })
    profile.set("gone", 1) profile.set("gone", nil)
    profile.open("con") profile.set("ключ", 0.5) profile.set("best", 7, "three")
    assert(profile.status().state == "ok" and profile.get("build") == nil))"),
            "");
  EXPECT_EQ(run_with(R"(local build = profile.get("build")
    assert(build.weapons[2] == "rail" and build.at == vec3(1, 2, 3) and build[5] == false)
    assert(profile.get("gone") == nil and profile.get("ключ", "con") == 0.5 and profile.get("best", "three") == 7)
    profile.set("build", build))"),
            "");
  EXPECT_FALSE(fs::exists(backup_of(usual))) << "nothing changed, so nothing is written";
}

TEST_F(Storage, WhatCannotBeKeptIsRefused) {
  EXPECT_THAT(run_with("profile.open('../up')"), HasSubstr("a profile's name is"));
  EXPECT_THAT(run_with("game.save_status('quick', 'A')"), HasSubstr("a profile's name is"));
  EXPECT_THAT(run_with("profile.set('a', { { [world.find('hero')] = 1 } })"), HasSubstr("give plain data"));
  EXPECT_THAT(run_with("game.start('main', { hero = world.find('hero') })"), HasSubstr("give plain data"));
  EXPECT_THAT(run_with("for n = 1, 65 do profile.get('a', 'p' .. n) end"), HasSubstr("64 profiles"));
  EXPECT_EQ(run_with(R"(local long = ("x"):rep(600000)
    profile.set("a", long) profile.set("a", long .. "y")
    assert(not pcall(profile.set, "b", long))
    profile.set("a", nil) profile.set("b", long))"),
            "");
}

TEST_F(Storage, ADamagedOrNewerProfileIsNeverWrittenOverAndItsBackupComesBack) {
  int kept = 0;
  for (const auto& [place, status] : {std::pair(kVersionOfProfile, "newer"), {kVersionOfProfile + 20, "unusable"}}) {
    run_with("profile.set('best', 1)");
    run_with("profile.set('best', 2)");
    const std::vector<uint8_t> spoilt = spoil(usual, place);
    EXPECT_THAT(run_with(fmt::format(R"(local status = profile.status()
      assert(status.state == "{}" and status.backup and status.reason:find("profile%-default"))
      assert(profile.get("best") == nil) profile.set("best", 3) assert(profile.get("best") == 3))",
                                     status)),
                testing::StartsWith("Progress is not being kept"));
    EXPECT_EQ(bytes_of(usual), spoilt);

    EXPECT_EQ(run_with("assert(profile.restore() == nil and profile.get('best') == 1)"), "");
    EXPECT_EQ(run_with("assert(profile.status().state == 'ok' and profile.get('best') == 1)"), "");
    EXPECT_EQ(bytes_of(fs::path(usual) += fmt::format(".kept-{}", ++kept)), spoilt);
  }
  EXPECT_EQ(run_with("assert(profile.restore('other'):find('no backup'))"), "");
}

TEST_F(Storage, AFileThatALaterReleaseWritesMeanwhileStaysAndThePlayerIsToldOnce) {
  app::Profiles profiles(home.path(), "test");
  profiles.set("default", "best", true);
  EXPECT_THAT(profiles.store(), IsEmpty());
  const std::vector<uint8_t> newer = spoil(usual, kVersionOfProfile);
  profiles.set("default", "best", false);
  EXPECT_THAT(profiles.store(), ElementsAre(HasSubstr("use a newer one")));
  EXPECT_THAT(profiles.store(), IsEmpty());
  EXPECT_EQ(profiles.status("default").state, app::FileState::kNewer);
  EXPECT_EQ(bytes_of(usual), newer);
}

TEST_F(Storage, SavesBelongToTheProfileThatWasOpenAndGoWithIt) {
  const std::string save_both = "game.save('a') profile.open('two') profile.set('x', 1) game.save('a') game.save('b')";
  EXPECT_EQ(run_with(save_both), "");
  EXPECT_EQ(run_with(save_both), "");
  EXPECT_TRUE(fs::exists(home.path() / "saves/slot-a.save"));
  const std::vector<uint8_t> spoilt = spoil(home.path() / "saves/profile-two/slot-b.save", 40);
  EXPECT_EQ(run_with(R"(assert(game.save_status("b").state == "missing" and game.save_status("a", "two").state == "ok")
    local status = game.save_status("b", "two")
    assert(status.state == "unusable" and status.reason:find("damaged") and status.backup)
    assert(profile.erase("two") == nil and profile.status("two").state == "missing")
    for _, slot in ipairs { "a", "b" } do
      status = game.save_status(slot, "two")
      assert(status.state == "missing" and not status.backup)
    end
    assert(game.has_save("a") and game.erase_save("a") == nil and not game.has_save("a")))"),
            "");
  EXPECT_EQ(bytes_of(home.path() / "saves/profile-two/slot-b.save.kept-1"), spoilt);
  EXPECT_EQ(run_with("assert(profile.get('x', 'two') == nil)"), "");
}

TEST_F(Storage, AScriptCannotMakeSlotsWithoutEnd) {
  for (int slot = 1; slot < 1000; ++slot) home.write(fmt::format("saves/slot-{}.save", slot), "");
  script("hud.lua", "function s.draw() game.save('last') game.save('more') game.save('last') end");
  start();
  app::Host host(*session, {.folders = platform::UserFolders{home.path(), home.path(), home.path()}}, {320, 180},
                 nullptr);
  host.update_interface(0, 1);
  host.carry_out_requests();
  EXPECT_FALSE(fs::exists(home.path() / "saves/slot-more.save"));
  EXPECT_TRUE(fs::exists(backup_of(home.path() / "saves/slot-last.save")));
}

TEST_F(Storage, TheBackupOfADamagedSaveLoads) {
  EXPECT_EQ(run_with("game.save('other') game.save('a') game.save('a')"), "");
  spoil(home.path() / "saves/slot-a.save", 40);
  EXPECT_EQ(run_with("game.load_backup('a')"), "");
  EXPECT_EQ(world().tick(), 2);  // It was saved in tick 1, and a step follows each request.
}

TEST_F(Storage, AKillDuringAWriteNeverLosesWhatWasStored) {
  const auto count_in = [](app::Profiles& profiles) { return std::get<int64_t>(profiles.get("default", "count")); };
  run_with("profile.set('count', 0) profile.set('ballast', ('x'):rep(300000))");
  Random random{1};
  for (int round = 0; round < 20; ++round) {
    std::array<int, 2> pipe_ends{};
    ASSERT_EQ(pipe(pipe_ends.data()), 0);
    const pid_t child = fork();
    ASSERT_GE(child, 0);
    if (child == 0) {
      app::Profiles profiles(home.path(), "test");
      for (int64_t count = count_in(profiles) + 1;; ++count) {
        profiles.set("default", "count", count);
        if (!profiles.store().empty() || write(pipe_ends[1], &count, sizeof(count)) < 0) _exit(1);
      }
    }
    close(pipe_ends[1]);
    int64_t stored = 0;
    ASSERT_EQ(read(pipe_ends[0], &stored, sizeof(stored)), sizeof(stored));
    std::this_thread::sleep_for(std::chrono::microseconds(random.next() % 10'000));
    kill(child, SIGKILL);
    waitpid(child, nullptr, 0);
    while (read(pipe_ends[0], &stored, sizeof(stored)) > 0) {
    }
    close(pipe_ends[0]);

    app::Profiles profiles(home.path(), "test");
    ASSERT_EQ(profiles.status("default").state, app::FileState::kOk);
    EXPECT_TRUE(profiles.status("default").has_backup);
    EXPECT_THAT(count_in(profiles), testing::AnyOf(stored, stored + 1));
  }
}

TEST_F(Storage, APointOffTheScreenIsOnItsOwnSideEvenBehindTheCamera) {
  EXPECT_EQ(run_with(R"(for _, point in ipairs { vec3(50, 50, -1), vec3(1, 1, 5) } do
      local place = camera.project(point, true)
      assert(camera.project(point) == nil and place[1] > 1 and place[2] < 0)
    end)"),
            "");
}

}  // namespace
}  // namespace scraplight::test
