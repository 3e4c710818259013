#include "app/play/preferences.h"

#include <cmath>

namespace scraplight::app {
namespace {

std::vector<platform::ActionDesc> defaults_of(const world::GameDesc& game) {
  std::vector<platform::ActionDesc> defaults;
  defaults.reserve(game.actions.size());
  for (const world::ActionDesc& action : game.actions) defaults.push_back({action.id, action.controls});
  return defaults;
}

}  // namespace

Preferences::Preferences(std::filesystem::path file, const world::GameDesc& game, Faults& faults)
    : settings(ui::load_settings(file, faults)), actions(defaults_of(game), settings.bindings), file_(std::move(file)) {
  settings.bindings = actions.changes();
  stored_ = settings;
}

void Preferences::take_actions_of(const world::GameDesc& game) {
  actions = platform::Actions(defaults_of(game), actions.changes());
}

void Preferences::apply(audio::Mixer& mixer, platform::Window& window) const {
  using assets::SoundGroup;
  mixer.set_master_volume(settings.master_volume);
  mixer.set_volume(SoundGroup::kEffects, settings.effects_volume);
  mixer.set_volume(SoundGroup::kAmbience, settings.effects_volume);
  mixer.set_volume(SoundGroup::kMusic, settings.music_volume);
  mixer.set_volume(SoundGroup::kInterface, settings.interface_volume);
  window.set_fullscreen(settings.fullscreen);
}

void Preferences::apply(render::Environment& environment) const {
  constexpr float kScreenGamma = 2.2F;
  const float gain = std::pow(settings.brightness, kScreenGamma);
  environment.exposure *= gain;
  for (vec3* light : {&environment.sky, &environment.ground, &environment.background}) *light *= gain;
}

std::optional<render::Quality> Preferences::quality() const {
  switch (settings.quality) {
    case ui::QualityChoice::kLow:
      return render::Quality::kLow;
    case ui::QualityChoice::kMedium:
      return render::Quality::kMedium;
    case ui::QualityChoice::kHigh:
      return render::Quality::kHigh;
    default:
      return std::nullopt;
  }
}

std::string Preferences::store() {
  settings.bindings = actions.changes();
  if (std::exchange(stored_, settings) == settings) return {};
  const std::filesystem::path kept = ui::save_settings(file_, settings);
  return kept.empty() ? "" : fmt::format("The damaged settings are kept as {}", kept.string());
}

}  // namespace scraplight::app
