#pragma once

#include <map>
#include <memory>
#include <vector>

#include "stage/placed_model.h"
#include "world/world.h"

namespace scraplight::stage {

/// The number by which decals on this object tell it from the scenery, and from other things that move.
uint32_t receiver_of(const world::Objects& objects, world::ObjectId id);

/// The models of a world's objects, in a render scene. All of them are there, since what is out of view still casts
/// shadows into it, but only those that change cost anything in a frame.
class Models {
 public:
  /// The scene must outlive it.
  explicit Models(render::Scene& scene) : scene_(scene) {}

  void update(const world::World& world, const world::Changes::List& changes, float blend);

  /// It stays loaded, also from world to world, for as long as the caller holds it.
  std::shared_ptr<const LoadedModel> load(const std::shared_ptr<const assets::Model>& model);

  /// Takes every object out of the scene.
  void clear() { shown_.clear(); }

  /// Those that are loaded now stay so, also when a new world has no use for them.
  void keep();

  /// Shows this share of the object's own opacity, until it next changes.
  void fade(const world::Objects& objects, world::ObjectId id, float share);

  /// Null if the object has no model in the scene.
  [[nodiscard]] const PlacedModel* of(world::ObjectId id) const;

 private:
  struct Shown {
    std::unique_ptr<PlacedModel> copy;
    world::ObjectId id;
    uint32_t receiver = 0;
  };

  void renew(const world::Objects& objects, uint32_t index);

  render::Scene& scene_;
  std::map<const assets::Model*, std::shared_ptr<const LoadedModel>> loaded_;
  std::vector<std::shared_ptr<const LoadedModel>> kept_;
  std::vector<Shown> shown_;  ///< By the object's index.
  world::Marks moving_;
};

}  // namespace scraplight::stage
