#include "editor/simulation.h"

#include "stage/stage.h"
#include "world/level_place.h"
#include "world/systems/bodies.h"

namespace scraplight::editor {
namespace {

constexpr const char* kYard = "yard";
constexpr uint64_t kSeed = 1;
constexpr float kSecondsBetweenLooks = 0.5F;
constexpr float kNoticeSeconds = 2;

std::optional<world::LevelPlace> place_of(const std::filesystem::path& scene, const std::filesystem::path& lab,
                                          const std::string& level = "") {
  if (scene.empty()) return world::LevelPlace{lab, level.empty() ? kYard : level};
  return world::find_level(scene, lab, level);
}

world::GameSource source_of(const Games& games, const std::filesystem::path& scene) {
  const std::filesystem::path game = game_of(scene, games.lab);
  std::error_code ignored;
  return std::filesystem::equivalent(game, games.modded.game, ignored) ? games.modded : world::GameSource{game};
}

}  // namespace

std::filesystem::path game_of(const std::filesystem::path& scene, const std::filesystem::path& lab) {
  const std::optional<world::LevelPlace> place = place_of(scene, lab);
  return place ? place->game : lab;
}

Simulation::Simulation(const Games& games, const std::filesystem::path& scene, float aspect, const std::string& level)
    : session(source_of(games, scene), games.modules) {
  if (const std::optional<world::LevelPlace> place = place_of(scene, games.lab, level)) {
    name = place->level.empty() ? session.game()->desc().level : place->level;
    session.start(name, kSeed);
  } else {
    name = scene.filename().string();
    session.start("", kSeed);
    exhibit = editor::exhibit(world(), scene, aspect);
  }
}

void Simulation::advance(float seconds) {
  follow_edits(seconds);
  if (paused) return;
  for (int ticks = clock_.advance(seconds); ticks > 0; --ticks) session.step();
}

void Simulation::step() {
  paused = true;
  session.step();
}

void Simulation::follow_edits(float seconds) {
  notice_left_ -= seconds;
  since_look_ += seconds;
  if (since_look_ < kSecondsBetweenLooks) return;
  since_look_ = 0;
  if (session.follow_edits()) notice_left_ = session.faults().empty() ? kNoticeSeconds : 0;
}

Camera Simulation::camera() const {
  const Camera staged = stage::camera_of(world(), blend());
  if (!exhibit) return staged;
  Camera lens = exhibit->lens;
  lens.position = staged.position;
  lens.rotation = staged.rotation;
  return lens;
}

world::Physics& Simulation::physics() const { return world().system<world::Bodies>().physics(); }

}  // namespace scraplight::editor
