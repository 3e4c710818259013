#include "app/play/frames.h"

#include "core/stopwatch.h"

namespace scraplight::app {
namespace {

constexpr float kSleepSeconds = 0.1F;  // While minimised.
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

}  // namespace

Frames::Frames(Host& host, const editor::Theatre& theatre, const WindowOptions& options)
    : host_(host), theatre_(theatre), options_(options) {
  host_.desk().label = [this](const platform::Control& control) { return theatre_.window.label(control); };
}

void Frames::advance(std::span<const platform::Event> events, float seconds, const editor::ToolLayer& tools) {
  const ivec2 size = theatre_.window.size();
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
  minimised_ = size.x <= 0 || size.y <= 0;
  if (minimised_) {
    theatre_.window.wait(kSleepSeconds);
    return;
  }

  host_.update_interface(seconds, blend());
  lay_over(host_.view().overlay, tools.overlay);
  if (!fixed_quality()) theatre_.auto_quality.observe(seconds, theatre_.renderer.stats().passes);
}

void Frames::draw() {
  if (minimised_) return;
  host_.dress(theatre_.stage, blend());
  const std::optional<render::Quality> fixed = fixed_quality();
  host_.view().settings = fixed ? options_.settings : theatre_.auto_quality.applied_to(options_.settings);
  if (fixed) host_.view().settings.quality = *fixed;
  theatre_.renderer.draw(host_.view());
}

void Frames::listen(float seconds) {
  world::Session& session = host_.desk().session;
  host_.preferences().apply(mixer_, theatre_.window);
  mixer_.set_paused(host_.desk().paused);
  soundscape_.update(session.world(), host_.view().camera);
  session.report(soundscape_.take_faults());
  mixer_.update(seconds);
}

std::optional<render::Quality> Frames::fixed_quality() const {
  if (options_.quality_is_fixed) return options_.settings.quality;
  return options_.quality_is_set ? std::nullopt : host_.preferences().quality();
}

void Frames::show_cursor(bool for_tools) {
  platform::Window& window = theatre_.window;
  if (for_tools) return window.set_cursor({});
  const Desk& desk = host_.desk();
  const bool game_draws_cursor = desk.hides_cursor && !(desk.paused && host_.game().menus);
  window.set_cursor({.hidden = game_draws_cursor || host_.input().last_device() == platform::Device::kPad,
                     .confined = window.fullscreen() && !desk.paused});
}

}  // namespace scraplight::app
