#include "fuzz/targets/playground.h"

#include <set>

#include "core/files.h"
#include "fuzz/targets/sampler_model.h"
#include "fuzz/targets/target.h"
#include "robots/module.h"
#include "stage/stage.h"

namespace scraplight::fuzz {
namespace {

std::filesystem::path in_repository(std::string_view name) {
  return std::filesystem::path(SCRAPLIGHT_SOURCE_DIR) / name;
}

}  // namespace

Playground::Playground() : modules{robots::module()} {
  std::filesystem::copy(in_repository("tests/fuzz/game"), folder.path(), std::filesystem::copy_options::recursive);
  folder.write("gem.glb", test::text_in(in_repository("games/template/models/gem.glb")));
  folder.write("mark.png", test::text_in(in_repository("games/scraplight/textures/cross.png")));
  folder.write("clank.ogg", test::text_in(in_repository("games/scraplight/sounds/step-3.ogg")));
  folder.write("sampler.glb", sampler_model());
  folder.write("guest.glb", sampler_model());
  content = std::make_shared<world::Content>(world::GameSource{folder.path()});
}

std::shared_ptr<world::Game> Playground::open() const { return world::Game::open(content, modules); }

world::InputRecord fighting_input(int64_t tick) {
  constexpr int kTicksBetweenDashes = 12;
  return {{1, tick % kTicksBetweenDashes == 2 ? 1.0F : 0.0F}, {5, 0.6F, 4}};
}

void exercise(const std::shared_ptr<world::Game>& game, world::World& world) {
  constexpr int kTicks = 5;
  render::Scene scene;
  stage::Stage shown(scene);
  render::View view;
  for (int tick = 0; tick < kTicks; ++tick) {
    if (tick > 0) world.step(fighting_input(world.tick()));
    if (tick > 0 && tick < kTicks - 1) continue;
    view.camera = stage::camera_of(world, 0.5F);
    require(is_finite(view.camera.position), "the camera is somewhere");
    shown.update(world, 0.5F, view);  // The scene refuses what is not finite.
  }
  world::World loaded(game, world.save());
  world.step();
  loaded.step();
  require(loaded.hash() == world.hash(), "a loaded world carries on as the one that saved");
}

std::vector<std::string> our_files(std::string_view folder, std::string_view ending) {
  constexpr uintmax_t kLargestSeed = 16'384;
  std::set<std::filesystem::path> names;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(in_repository(folder))) {
    if (entry.path().extension() == ending && entry.file_size() <= kLargestSeed) names.insert(entry.path());
  }
  std::vector<std::string> files(names.size());
  std::ranges::transform(names, files.begin(), test::text_in);
  return files;
}

}  // namespace scraplight::fuzz
