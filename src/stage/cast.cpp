#include "stage/cast.h"

#include "world/systems/lights.h"

namespace scraplight::stage {

assets::AssetNames assets_of(world::Game& game) {
  assets::AssetNames names;
  for (const assets::FileUse& use : game.catalog().files_used()) {
    if (use.kind == assets::FileKind::kModel) names.models.push_back(use.name);
    if (use.kind == assets::FileKind::kImage) names.images.push_back(use.name);
  }
  // Music is a sound file too, but is decoded as it plays.
  for (const assets::Type* type : game.catalog().types()) {
    const auto sound = std::dynamic_pointer_cast<const assets::SoundDesc>(game.describe(*type));
    if (sound) names.sounds.insert(names.sounds.end(), sound->files.begin(), sound->files.end());
  }
  return names;
}

void Cast::add(const world::World& world) {
  for (const world::ObjectId id : world.objects().all()) {
    const world::Object& object = world.objects()[id];
    if (const auto* light = object.as<world::LightDesc>()) {
      lights.try_emplace({light->shape, light->cookie, light->radius > 0, light->technique},
                         world::light_of(id, object, {}, 0));
    } else if (const auto* system = object.as<world::ParticlesObjectDesc>()) {
      for (const assets::EmitterDesc& each : system->emitters)
        particles.emplace(each.image, each.columns, each.rows, each.blend);
    } else if (const auto* decal = object.as<world::DecalObjectDesc>()) {
      decals.emplace(decal->color_map, decal->normal_map);
    }
  }
}

void Cast::add_types(const std::shared_ptr<world::Game>& game, const std::set<std::string>& models) {
  constexpr float kPitch = 50;  // Metres from one type to the next, so that their bodies do not touch.
  constexpr size_t kColumns = 64;
  world::World world(game, game->level(""));
  size_t count = 0;
  for (const assets::Type* type : game->catalog().types()) {
    const auto solid = std::dynamic_pointer_cast<const world::SolidDesc>(game->describe(*type));
    if (solid && !solid->model.empty() && !models.contains(solid->model)) continue;
    const size_t row = count / kColumns;
    try {
      world.objects().spawn({.type = type, .position = vec3(count++ % kColumns, 0, row) * kPitch});
    } catch (const Error&) {  // NOLINT(bugprone-empty-catch): play reports it, if it ever needs this type.
    }
  }
  add(world);
}

}  // namespace scraplight::stage
