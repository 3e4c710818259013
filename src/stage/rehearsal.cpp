#include "stage/rehearsal.h"

#include <bit>
#include <ranges>

#include "assets/memory_use.h"
#include "stage/tableaux.h"

namespace scraplight::stage {
namespace {

constexpr float kShareOfModels = 0.35F;     // Of the progress.
constexpr size_t kBytesInUpload = 6 << 20;  // With their mipmaps, they fit the memory that each frame uses again.

/// The picture keeps its size, since that decides the shadow atlas's, but the scene in it is small. lavapipe compiles
/// a shader anew for images with a side that is a power of two, and `auto` quality may scale to one or from one.
std::vector<float> resolutions_for(ivec2 size) {
  constexpr float kOddResolution = 0.3F;
  if (!std::has_single_bit<unsigned>(size.x) && !std::has_single_bit<unsigned>(size.y))
    return {render::kLeastResolution};
  return {render::kLeastResolution, kOddResolution};
}

}  // namespace

std::set<std::string> Rehearsal::load_models(world::Game& game, const Progress& progress) {
  const assets::AssetNames names = assets_of(game);
  game.content().library.read_ahead(names, kMostBytesAhead);
  std::vector<std::shared_ptr<const LoadedModel>> models;
  std::set<std::string> loaded;
  size_t bytes = 0;
  size_t uploaded = 0;
  // The other cores read from the front.
  for (const std::string& name : std::views::reverse(names.models)) {
    const float share = static_cast<float>(loaded.size()) / static_cast<float>(names.models.size());
    if (bytes > kMostBytesAhead || !progress(kShareOfModels * share)) break;
    try {
      const std::shared_ptr<const assets::Model> model = game.content().model(name)->model;
      models.push_back(stage_.load(model));
      bytes += assets::bytes_in(assets::blocks_of(model));
    } catch (const Error&) {
      continue;
    }
    loaded.insert(name);
    if (bytes - uploaded < kBytesInUpload) continue;
    renderer_.upload();
    uploaded = bytes;
  }
  models_ = std::move(models);
  return loaded;
}

void Rehearsal::run(const std::shared_ptr<world::Game>& game, const world::World& world, ivec2 size,
                    std::span<const render::Settings> settings, const Progress& progress) {
  Cast cast;
  cast.add_types(game, load_models(*game, progress));
  cast.add(world);
  // Scripts and levels from Blender have models that no XML names.
  std::set<const world::PreparedModel*> seen;
  for (const world::ObjectId id : world.objects().all()) {
    const std::shared_ptr<world::PreparedModel>& model = world.objects()[id].model;
    if (model && seen.insert(model.get()).second) models_.push_back(stage_.load(model->model));
  }
  stage_.clear();
  renderer_.upload();

  const std::vector<Tableau> tableaux = tableaux_for(cast, models_, renderer_, game->content().library);
  const std::vector<float> resolutions = resolutions_for(size);
  const float step = (1 - kShareOfModels) / static_cast<float>(settings.size() * resolutions.size() * tableaux.size());
  float share = kShareOfModels;
  for (render::Settings each : settings) {
    for (const float resolution : resolutions) {
      each.resolution = resolution;
      for (const Tableau& tableau : tableaux) {
        if (!progress(share)) return;
        draw_unseen(tableau, renderer_, size, each);
        share += step;
      }
    }
  }
  game->content().library.finish_reading_ahead();
}

}  // namespace scraplight::stage
