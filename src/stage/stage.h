#pragma once

#include <optional>
#include <string>
#include <vector>

#include "render/view.h"
#include "stage/fading.h"
#include "stage/models.h"
#include "stage/nearby.h"

namespace scraplight::stage {

/// Shows a world in a render scene. A game object's lights, particles and decals are there only while it is in view,
/// which the world's octree decides for all of it at once. It may be given another world at any time.
class Stage {
 public:
  /// The scene must outlive it.
  explicit Stage(render::Scene& scene) : scene_(scene), models_(scene) {}
  ~Stage();
  Stage(const Stage&) = delete;
  Stage& operator=(const Stage&) = delete;

  /// Shows the moment that is `blend` of the way from the last tick but one to the last, for this view's size and
  /// camera, and sets the view's environment.
  void update(world::World& world, float blend, render::View& view);

  /// Call it before going back to a world that it has shown before another.
  void revisit() { revisiting_ = true; }

  /// Takes all that it shows out of the scene, until the next update().
  void clear();

  /// As Models::load().
  std::shared_ptr<const LoadedModel> load(const std::shared_ptr<const assets::Model>& model) {
    return models_.load(model);
  }

  /// The models that it has now stay loaded from world to world.
  void keep_models() { models_.keep(); }

  /// Images that could not be read, since the last call.
  Faults take_faults() { return std::exchange(faults_, {}); }

 private:
  void show(world::World& world, world::ObjectId id, float blend);
  void show_light(world::ObjectId id, const Light& light);
  void show_particles(world::World& world, world::ObjectId id, const mat4& transform);
  void show_decal(world::World& world, world::ObjectId id, const mat4& transform);
  void sweep();
  std::shared_ptr<const assets::Image> image(world::World& world, const std::string& name);
  [[nodiscard]] float meter(const std::vector<world::ObjectId>& in_view, const render::View& view) const;

  render::Scene& scene_;
  Models models_;
  Fading fading_;
  Nearby<render::LightId> lights_{[this](render::LightId id) { scene_.remove(id); }};
  Nearby<render::ParticlesId> particles_{[this](render::ParticlesId id) { scene_.particles().remove(id); }};
  Nearby<render::DecalId> decals_{[this](render::DecalId id) { scene_.decals().remove(id); }};
  double seconds_ = 0;
  bool revisiting_ = false;
  std::optional<std::string> metered_level_;
  float metered_exposure_ = 1;
  Faults faults_;
};

/// The world's own camera, with this share of its shake.
Camera camera_of(const world::World& world, float blend, float shake = 1);

}  // namespace scraplight::stage
