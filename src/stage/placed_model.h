#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "assets/model.h"
#include "assets/pose.h"
#include "render/scene.h"

namespace scraplight::stage {

/// A model's meshes and materials in a render scene, for as long as this lives. Any number of copies can be placed.
class LoadedModel {
 public:
  LoadedModel(render::Scene& scene, std::shared_ptr<const assets::Model> model);
  LoadedModel(render::Scene& scene, assets::Model model)
      : LoadedModel(scene, std::make_shared<const assets::Model>(std::move(model))) {}
  ~LoadedModel();
  LoadedModel(const LoadedModel&) = delete;
  LoadedModel& operator=(const LoadedModel&) = delete;

  [[nodiscard]] const assets::Model& model() const { return *model_; }

  /// With the mesh and the material of one of the model's parts.
  [[nodiscard]] render::Object object_for(uint32_t part) const {
    return {meshes_[part], materials_[model_->parts[part].material]};
  }

 private:
  friend class PlacedModel;

  void remove_all();

  render::Scene& scene_;
  std::shared_ptr<const assets::Model> model_;
  std::vector<render::MeshId> meshes_;  ///< By part.
  std::vector<render::MaterialId> materials_;
};

/// As in render::Object.
struct Styling {
  float opacity = 1;
  float damage = 0;
  bool casts_shadow = true;
  vec3 tint{1};
  vec3 glow{0};

  bool operator==(const Styling&) const = default;
};

struct CopyDesc {
  bool lights = true;     ///< Whether the model's lights come with it.
  uint32_t receiver = 0;  ///< For decals: see render::Object.
  Styling styling;
};

/// One copy of a model's objects and lights in the scene, for as long as this lives.
class PlacedModel {
 public:
  explicit PlacedModel(std::shared_ptr<const LoadedModel> source, const mat4& placement = mat4(1), CopyDesc desc = {});
  ~PlacedModel();
  PlacedModel(const PlacedModel&) = delete;
  PlacedModel& operator=(const PlacedModel&) = delete;

  /// Moves the whole copy.
  void place(const mat4& placement);

  void restyle(const Styling& styling);

  /// Shows the animations at this time, which wraps around at their end. Parts that keep their shape cost nothing.
  void seek(float seconds);

  [[nodiscard]] const assets::Model& model() const { return source_->model(); }
  [[nodiscard]] const Styling& styling() const { return styling_; }
  [[nodiscard]] const render::Scene& scene() const { return source_->scene_; }

  /// From a node's space to the world.
  [[nodiscard]] mat4 transform(uint32_t node) const { return placement_ * pose_.transform(node); }

  /// Calls visit(part, transform) for each part in each place where it stands, with the transform to the world.
  /// The part has the shape that it has now.
  void for_each_part(const std::function<void(const assets::Part&, const mat4&)>& visit) const;

  /// The model's first camera, where it is now.
  [[nodiscard]] std::optional<Camera> camera() const;

  /// The model's lights. They may be changed through the scene, but not removed. An animation keeps moving its own.
  [[nodiscard]] std::vector<render::LightId> lights() const;

 private:
  struct PlacedNode {
    std::vector<render::ObjectId> objects;  ///< By instance, then by part.
    render::LightId light;
    std::vector<render::MeshId> own_meshes;  ///< By part, if the node deforms. None for a part without a rig.
    assets::Deformation deformation;         ///< That they show.
  };

  void add(uint32_t node, const CopyDesc& desc);
  void update(uint32_t node);
  void add_own_meshes(uint32_t node);
  void deform(uint32_t node);
  [[nodiscard]] render::MeshId mesh_of(uint32_t node, size_t slot) const;
  void remove_all();

  std::shared_ptr<const LoadedModel> source_;
  assets::Pose pose_;
  mat4 placement_;
  Styling styling_;
  std::vector<PlacedNode> nodes_;
  std::optional<uint32_t> camera_node_;
};

}  // namespace scraplight::stage
