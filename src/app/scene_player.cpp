#include "app/scene_player.h"

#include <cmath>

#include "assets/gltf.h"
#include "platform/process.h"
#include "stage/presentation.h"
#include "world/level_place.h"

namespace scraplight::app {

namespace fs = std::filesystem;

fs::path bundled_game() { return platform::data_folder() / "games" / "scraplight"; }

fs::path lab_game() { return platform::data_folder() / "games" / "lab"; }

void find_bundled_level(Shot& shot) {
  if (shot.scene.empty() || shot.scene.has_extension() || !shot.level.empty()) return;
  const std::optional<world::LevelPlace> place = world::find_level(shot.scene, bundled_game());
  std::error_code ignored;
  if (!place || !fs::exists(place->game / "levels" / (place->level + ".xml"), ignored)) return;
  shot.scene = place->game;
  shot.level = place->level;
}

ScenePlayer::ScenePlayer(const Shot& shot, float seconds) : view_{.size = shot.size, .settings = shot.settings} {
  if (const std::optional<world::LevelPlace> place = world::find_level(shot.scene, lab_game(), shot.level)) {
    session_.emplace(world::GameSource{place->game, shot.mods}, shot.modules);
    session_->start(place->level.empty() ? session_->game()->desc().level : place->level, shot.seed,
                    shot.level_options);
    if (shot.bot) bot_.emplace(*session_, *shot.bot, shot.seed);
  } else {
    if (shot.bot) throw Error("{}: a bot plays a level, and not a model", shot.scene.string());
    open_model(shot.scene, seconds);
  }
}

void ScenePlayer::open_model(const fs::path& file, float seconds) {
  stage::PlacedModel& placed =
      placed_.emplace(std::make_shared<stage::LoadedModel>(renderer_.scene(), assets::load_gltf(file)));
  for (const std::string& warning : placed.model().warnings) {
    fmt::print(stderr, "scraplight: {}: warning: {}\n", file.string(), warning);
  }
  placed.seek(seconds);
  const stage::Presentation presentation = stage::present(placed, view_.aspect());
  view_.camera = presentation.camera;
  view_.environment = presentation.environment;
  for (const Light& light : presentation.extra_lights) renderer_.scene().add_light(light);
}

void ScenePlayer::draw(float seconds) {
  if (placed_) {
    placed_->seek(seconds);
    view_.camera = placed_->camera().value_or(view_.camera);
  } else if (session_) {
    while (session_->world().tick() < world::ticks_in(seconds)) {
      session_->step(bot_ ? bot_->act() : world::InputRecord{});
    }
    view_.camera = stage::camera_of(session_->world(), 1);
    stage_.update(session_->world(), 1, view_);
    session_->report(stage_.take_faults());
  }
  renderer_.draw(view_);
}

void write_pictures(const Shot& shot, float from, int frames, const fs::path& file) {
  ScenePlayer player(shot, from);
  for (int frame = 0; frame < frames; ++frame) {
    player.draw(from + static_cast<float>(frame) * kFrameSeconds);
    fs::path numbered = file;
    numbered.replace_filename(file.stem()).concat(fmt::format("-{:04}", frame + 1)).concat(file.extension().native());
    assets::write_png(frames == 1 ? file : numbered, player.renderer().read_picture());
  }
}

}  // namespace scraplight::app
