#include "app/play/player.h"

#include <random>

#include "app/play/host.h"
#include "core/stopwatch.h"
#include "render/auto_quality.h"
#include "render/renderer.h"
#include "stage/rehearsal.h"
#include "stage/soundscape.h"
#include "stage/stage.h"
#include "ui/window_link.h"

namespace scraplight::app {
namespace {

constexpr float kSleepSeconds = 0.1F;     // While minimised.
constexpr float kMostLoadingSeconds = 3;  // For the models of types that no object has yet.
/// In one frame. However slow a mod makes the ticks, the player can still pause, save and quit.
constexpr double kMostTickingMilliseconds = 250;

void lay_over(render::Overlay& below, const render::Overlay& above) {
  for (render::Overlay::Batch batch : above.batches) {
    batch.first_index += static_cast<uint32_t>(below.indices.size());
    below.batches.push_back(std::move(batch));
  }
  for (const uint32_t index : above.indices)
    below.indices.push_back(index + static_cast<uint32_t>(below.vertices.size()));
  below.vertices.insert(below.vertices.end(), above.vertices.begin(), above.vertices.end());
}

class Player {
 public:
  Player(Host& host, const editor::Theatre& theatre, const WindowOptions& options)
      : host_(host),
        options_(options),
        window_(theatre.window),
        renderer_(theatre.renderer),
        stage_(theatre.stage),
        auto_quality_(theatre.auto_quality) {
    host_.desk().label = [this](const platform::Control& control) { return window_.label(control); };
  }

  void run() {
    stage::rehearse(session_.game(), stage_, renderer_, chosen_settings(), kMostLoadingSeconds);
    Stopwatch watch;
    while (!host_.quitting()) frame(window_.poll(), static_cast<float>(watch.lap() / 1000), {});
    host_.store();
    renderer_.finish();
  }

  void frame(std::span<const platform::Event> events, float seconds, const editor::ToolLayer& tools) {
    const ivec2 size = window_.size();
    host_.take_input(events, size);
    show_cursor(tools.wants_cursor);
    host_.do_chores(seconds);
    if (!host_.desk().paused) {
      const float speed = host_.preferences().settings.game_speed;
      double spent = 0;
      for (int ticks = clock_.advance(seconds * speed); ticks > 0 && spent < kMostTickingMilliseconds; --ticks) {
        spent += milliseconds_of([this] { host_.tick(); });
      }
    }
    if (size.x <= 0 || size.y <= 0) {
      window_.wait(kSleepSeconds);
    } else {
      draw(seconds, tools.overlay);
    }
    host_.carry_out_requests();
    listen(seconds);
  }

 private:
  void show_cursor(bool for_tools) {
    if (for_tools) return window_.set_cursor({});
    const Desk& desk = host_.desk();
    const bool game_draws_cursor = desk.hides_cursor && !(desk.paused && host_.game().menus);
    window_.set_cursor({.hidden = game_draws_cursor || host_.input().last_device() == platform::Device::kPad,
                        .confined = window_.fullscreen() && !desk.paused});
  }

  void draw(float seconds, const render::Overlay& tools) {
    const float blend = host_.replay_ended() ? 1 : clock_.blend();
    host_.update_interface(seconds, blend);
    lay_over(host_.view().overlay, tools);
    host_.dress(stage_, blend);
    if (!fixed_quality()) auto_quality_.observe(seconds, renderer_.stats().passes);
    host_.view().settings = chosen_settings();
    renderer_.draw(host_.view());
  }

  /// The command line's quality wins over the player's. If neither names one, the frame rate decides.
  [[nodiscard]] std::optional<render::Quality> fixed_quality() const {
    if (options_.quality_is_fixed) return options_.settings.quality;
    return options_.quality_is_set ? std::nullopt : host_.preferences().quality();
  }

  [[nodiscard]] render::Settings chosen_settings() const {
    const std::optional<render::Quality> fixed = fixed_quality();
    if (!fixed) return auto_quality_.applied_to(options_.settings);
    render::Settings settings = options_.settings;
    settings.quality = *fixed;
    return settings;
  }

  void listen(float seconds) {
    host_.preferences().apply(mixer_, window_);
    mixer_.set_paused(host_.desk().paused);
    soundscape_.update(session_.world(), host_.view().camera);
    session_.report(soundscape_.take_faults());
    mixer_.update(seconds);
  }

  Host& host_;
  world::Session& session_ = host_.desk().session;
  const WindowOptions options_;
  platform::Window& window_;
  render::Renderer& renderer_;
  stage::Stage& stage_;
  render::AutoQuality& auto_quality_;
  audio::Mixer mixer_;
  stage::Soundscape soundscape_{mixer_};
  world::TickClock clock_;
};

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
        player_(host_, theatre, options) {
    host_.desk().preferences.settings.fullscreen = false;
  }

  bool frame(std::span<const platform::Event> events, float seconds, const editor::ToolLayer& tools) override {
    player_.frame(events, seconds, tools);
    return !host_.quitting();
  }

 private:
  ScratchFolders scratch_;
  Host host_;
  Player player_;
};

}  // namespace

std::unique_ptr<editor::Playtest> begin_playtest(world::Session& session, const editor::Theatre& theatre,
                                                 const WindowOptions& window) {
  return std::make_unique<HostedPlaytest>(session, theatre, window);
}

void play(const RunOptions& options, const WindowOptions& window, const world::Recording* recording) {
  // Bad files are reported before any window opens.
  world::Session session(options.source, options.modules);
  if (recording != nullptr) {
    session.start(*recording);
  } else {
    begin(session, options);
  }
  Host host(session, options, window.size, recording);
  platform::Window frame({host.game().title.empty() ? host.game().id : host.game().title, window.size});
  gpu::Device device{ui::device_for(frame)};
  render::Renderer renderer(device);
  render::AutoQuality auto_quality(device.is_cpu());
  stage::Stage stage(renderer.scene());
  Player(host, {frame, renderer, stage, auto_quality}, window).run();
  if (!options.record.empty()) session.write_recording(options.record);
}

}  // namespace scraplight::app
