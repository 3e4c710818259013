#include <random>

#include "app/play/frames.h"

namespace scraplight::app {
namespace {

/// A folder that stands in for the user's, and starts with a copy of their settings.
class ScratchFolders {
 public:
  explicit ScratchFolders(const std::string& game) {
    const platform::UserFolders own = platform::user_folders(game);
    folder_ = own.cache / fmt::format("playtest-{:08x}", std::random_device()());
    std::error_code ignored;  // There may be no settings, and a save that fails says why.
    std::filesystem::create_directories(folder_, ignored);
    std::filesystem::copy_file(own.config / kSettingsFile, folder_ / kSettingsFile, ignored);
  }
  ~ScratchFolders() {
    std::error_code ignored;
    std::filesystem::remove_all(folder_, ignored);
  }
  ScratchFolders(const ScratchFolders&) = delete;
  ScratchFolders& operator=(const ScratchFolders&) = delete;

  [[nodiscard]] platform::UserFolders folders() const { return {folder_, folder_, folder_}; }

 private:
  std::filesystem::path folder_;
};

class HostedPlaytest : public editor::Playtest {
 public:
  HostedPlaytest(world::Session& session, const editor::Theatre& theatre, const WindowOptions& options)
      : scratch_(session.game()->desc().id),
        host_(session, {.folders = scratch_.folders()}, theatre.window.size(), nullptr),
        frames_(host_, theatre, options) {
    host_.desk().preferences.settings.fullscreen = false;
  }

  bool frame(std::span<const platform::Event> events, float seconds, const editor::ToolLayer& tools) override {
    frames_.advance(events, seconds, tools);
    frames_.draw();
    host_.carry_out_requests();
    frames_.listen(seconds);
    return !host_.quitting();
  }

 private:
  ScratchFolders scratch_;
  Host host_;
  Frames frames_;
};

}  // namespace

std::unique_ptr<editor::Playtest> begin_playtest(world::Session& session, const editor::Theatre& theatre,
                                                 const WindowOptions& window) {
  return std::make_unique<HostedPlaytest>(session, theatre, window);
}

}  // namespace scraplight::app
