#include "app/play/player.h"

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

class Player {
 public:
  Player(Host& host, const WindowOptions& options)
      : host_(host),
        options_(options),
        window_({host.game().title.empty() ? host.game().id : host.game().title, options.size}) {
    host_.desk().label = [this](const platform::Control& control) { return window_.label(control); };
  }

  void run() {
    stage::rehearse(session_.game(), stage_, renderer_, chosen_settings(), kMostLoadingSeconds);
    Stopwatch watch;
    while (!host_.quitting()) frame(static_cast<float>(watch.lap() / 1000));
    host_.store();
    renderer_.finish();
  }

 private:
  void frame(float seconds) {
    const std::vector<platform::Event> events = window_.poll();
    const ivec2 size = window_.size();
    host_.take_input(events, size);
    show_cursor();
    host_.do_chores(seconds);
    if (!host_.desk().paused) {
      const float speed = host_.preferences().settings.game_speed;
      for (int ticks = clock_.advance(seconds * speed); ticks > 0; --ticks) host_.tick();
    }
    if (size.x <= 0 || size.y <= 0) {
      window_.wait(kSleepSeconds);
    } else {
      draw(seconds);
    }
    host_.carry_out_requests();
    listen(seconds);
  }

  void show_cursor() {
    const Desk& desk = host_.desk();
    const bool game_draws_cursor = desk.hides_cursor && !(desk.paused && host_.game().menus);
    window_.set_cursor({.hidden = game_draws_cursor || host_.input().last_device() == platform::Device::kPad,
                        .confined = window_.fullscreen() && !desk.paused});
  }

  void draw(float seconds) {
    const float blend = host_.replay_ended() ? 1 : clock_.blend();
    host_.update_interface(seconds, blend);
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
  platform::Window window_;
  gpu::Device device_{{.window = ui::link_to(window_)}};
  render::Renderer renderer_{device_};
  render::AutoQuality auto_quality_{device_.is_cpu()};
  stage::Stage stage_{renderer_.scene()};
  audio::Mixer mixer_;
  stage::Soundscape soundscape_{mixer_};
  world::TickClock clock_;
};

}  // namespace

void play(const RunOptions& options, const WindowOptions& window, const world::Recording* recording) {
  // Bad files are reported before any window opens.
  world::Session session(options.source, options.modules);
  if (recording != nullptr) {
    session.start(*recording);
  } else {
    begin(session, options);
  }
  Host host(session, options, window.size, recording);
  Player(host, window).run();
  if (!options.record.empty()) session.write_recording(options.record);
}

}  // namespace scraplight::app
