// What a game may come to show or play, before it does.
#pragma once

#include <map>
#include <memory>
#include <set>
#include <string>
#include <tuple>

#include "world/world.h"

namespace scraplight::stage {

/// No more than this is loaded ahead of its first use.
inline constexpr size_t kMostBytesAhead = size_t{1} << 30U;

/// The models, images and sounds that the game's types name, and the levels that it has read.
assets::AssetNames assets_of(world::Game& game);

/// One of each kind of light, particle and decal that some worlds have. Two are of a kind if they differ only in
/// numbers.
struct Cast {
  /// With those that are switched off.
  void add(const world::World& world);

  /// Makes an object of each type in a world that is then dropped, which also fits their collision shapes. Types whose
  /// own model is not among `models` are left out, as are those that cannot be made.
  void add_types(const std::shared_ptr<world::Game>& game, const std::set<std::string>& models);

  /// By shape, cookie, whether it is soft, and technique.
  std::map<std::tuple<LightKind, std::string, bool, world::LightTechnique>, Light> lights;
  /// The image, its columns and rows, and the blend.
  std::set<std::tuple<std::string, int, int, assets::ParticleBlend>> particles;
  /// The colour map and the normal map.
  std::set<std::pair<std::string, std::string>> decals;
};

}  // namespace scraplight::stage
