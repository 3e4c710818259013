// The expert bot's play of the bundled game, with all that a frame of `scraplight play` does but a window and sound.
#pragma once

#include <fmt/core.h>

#include <algorithm>
#include <ctime>
#include <random>

#include "app/play/host.h"
#include "platform/process.h"
#include "render/renderer.h"
#include "robots/module.h"
#include "stage/rehearsal.h"
#include "world/systems/actors.h"

namespace scraplight::app {

/// The calling thread's processor time, which a busy machine does not lengthen.
template <class Work>
double thread_milliseconds_of(const Work& work) {
  const auto now = [] {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
  };
  const double start = now();
  work();
  return now() - start;
}

/// For the level `arena`, under the mod in bench/fight. One times is the usual fight.
inline script::Table fight_options(int times) {
  constexpr int kEnemies = 30;
  constexpr int kLights = 38;
  constexpr double kReach = 15;  // Metres.
  const auto text = [](auto number) { return script::Value(fmt::format("{}", number)); };
  script::Table options;
  options.entries = {{"enemies", text(kEnemies * times)},
                     {"lights", text(kLights * times)},
                     {"reach", text(kReach * std::sqrt(times))}};
  if (times == 1) options.entries.emplace(options.entries.begin() + 1, "in_view", text(1));
  return options;
}

class Playing {
 public:
  /// `staged` lays the mod in bench/fight over the game.
  Playing(ivec2 size, bool staged) : size_(size), session_(source(staged), modules()) {
    std::filesystem::create_directories(folder_);
  }
  ~Playing() {
    renderer_.finish();
    std::error_code ignored;
    std::filesystem::remove_all(folder_, ignored);
  }
  Playing(const Playing&) = delete;
  Playing& operator=(const Playing&) = delete;

  void start(std::string_view level, script::Table options = {}) {
    session_.start(level, kSeed, std::move(options));
    world().system<world::Actors>().navigation().build_ahead();  // As Host::tick() does.
    if (host_) return;
    bot_.emplace(session_, bot::Style{bot::Skill::kExpert}, kSeed);
    host_.emplace(session_, RunOptions{.folders = platform::UserFolders{folder_, folder_, folder_}}, size_, nullptr);
    host().view().settings = kSettings;
    host().watch_for_edits();
  }

  /// What `play` does behind its loading screen.
  void rehearse() {
    rehearsal_.run(session_.game(), world(), size_, std::array{kSettings}, [](float /*share*/) { return true; });
  }

  [[nodiscard]] world::World& world() const { return session_.world(); }
  [[nodiscard]] std::filesystem::path save_file() const { return folder_ / "checkpoint"; }
  world::Session& session() { return session_; }
  render::Renderer& renderer() { return renderer_; }
  Host& host() { return *host_; }  // NOLINT(bugprone-unchecked-optional-access): start() comes first.

  world::InputRecord decide() { return bot_->act(); }  // NOLINT(bugprone-unchecked-optional-access): likewise.

  /// False unless a script has asked for one.
  bool take_checkpoint() {
    if (!std::exchange(world().wants_checkpoint, false)) return false;
    session_.save(save_file());
    return true;
  }

  /// What the interface asks for is dropped, so that the play is that of `scraplight simulate`.
  void update_interface(float seconds) {
    host().update_interface(seconds, 1);
    host().desk().commands.clear();
    host().desk().requests.clear();
  }

  void dress() { host().dress(stage_, 1); }
  void draw() { renderer_.draw(host().view()); }

  /// Throws an Error if a script has failed, since the figures would then be of less than the game.
  void require_no_faults() const {
    if (!session_.faults().empty()) throw Error("the game has faults");
  }

 private:
  static constexpr uint64_t kSeed = 1;
  static constexpr render::Settings kSettings{.quality = render::Quality::kLow};

  static world::GameSource source(bool staged) {
    world::GameSource where{SOURCE_FOLDER "/games/scraplight"};
    if (staged) where.mods.emplace_back(SOURCE_FOLDER "/bench/fight");
    return where;
  }
  static std::vector<world::Module> modules() { return {robots::module(), desktop_module()}; }

  const ivec2 size_;
  const std::filesystem::path folder_ =
      std::filesystem::temp_directory_path() / fmt::format("scraplight-bench-{:08x}", std::random_device()());
  world::Session session_;
  gpu::Device device_{{.tend_memory = platform::prefer_large_pages}};
  render::Renderer renderer_{device_};
  stage::Stage stage_{renderer_.scene()};
  stage::Rehearsal rehearsal_{stage_, renderer_};
  std::optional<bot::Bot> bot_;
  std::optional<Host> host_;
};

}  // namespace scraplight::app
