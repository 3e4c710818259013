#pragma once

#include <array>
#include <map>
#include <vector>

#include "assets/gltf/images.h"
#include "assets/gltf/specular.h"
#include "assets/model.h"

namespace scraplight::assets::gltf {

/// What a material asks of the meshes that it is drawn on.
struct MeshNeeds {
  std::array<int, 2> tex_coords{0, 1};    ///< The n of the TEXCOORD_n that becomes uv0, and uv1.
  std::array<bool, 2> uses_uv{};          ///< Whether a map reads uv0, and uv1.
  int normal_uv_set = -1;                 ///< Negative with no normal map.
  std::array<float, 4> normal_uv_axes{};  ///< The normal map's transform, by columns, less its offset.

  auto operator<=>(const MeshNeeds&) const = default;
};

/// Converts materials as the scene's meshes ask for them.
class MaterialReader {
 public:
  MaterialReader(Document& document, SharedImages& images, Model& model)
      : document_(&document), model_(&model), images_(document, images) {}

  /// The index in the model of one of the file's materials, or for -1 of glTF's default one.
  uint32_t request(int material);

  [[nodiscard]] const MeshNeeds& needs(uint32_t material) const { return needs_[material]; }

  /// Decodes the images. Call it once the model has all its parts.
  void finish();

 private:
  Material convert(const tinygltf::Material& source, MeshNeeds& needs);

  /// Sets the colour, metalness and roughness, and their maps.
  void read_surface(const tinygltf::Material& source, Material& material);

  /// The result's `uv_set` is still the file's texCoord.
  template <class TextureInfo>
  Texture read_map(const TextureInfo& info);
  /// It lies as the material's normal map does, or else as its colour map.
  Texture read_damage_map(const tinygltf::Material& source, const Material& material);

  void assign_uv_sets(Material& material, MeshNeeds& needs);

  Document* document_;
  Model* model_;
  ImageReader images_;
  SpecularConverter specular_;
  std::map<int, uint32_t> converted_;
  std::vector<MeshNeeds> needs_;
};

}  // namespace scraplight::assets::gltf
