// KHR_materials_pbrSpecularGlossiness, turned into metallic-roughness as it is read. A surface that metallic-roughness
// can describe comes out exactly. Any other gets the metalness that keeps its brightness.
#pragma once

#include <array>
#include <map>
#include <memory>

#include "assets/material.h"

namespace scraplight::assets::gltf {

/// Factors are linear and from 0 to 1, and multiply their maps.
struct SpecularGloss {
  vec4 diffuse{1};
  vec3 specular{1};
  float glossiness = 1;
  Texture diffuse_map;   ///< sRGB, and alpha.
  Texture specular_map;  ///< sRGB, and glossiness in alpha.
};

/// Colour and metalness each depend on both maps, so new maps are baked, texel by texel.
class SpecularConverter {
 public:
  /// Sets the material's colour, metalness and roughness, and their maps, which have no pixels until bake_all().
  void convert(const SpecularGloss& source, Material& material);

  /// Of all that bake_all() makes. The sources' images must have their sizes.
  [[nodiscard]] uint64_t pixels() const;

  /// The sources' images must have their pixels.
  void bake_all() const;

 private:
  struct Job {
    SpecularGloss source;
    std::shared_ptr<Image> color;
    std::shared_ptr<Image> metal_rough;
  };

  /// The two images, whether they lie alike, and the factors.
  using Key = std::tuple<const Image*, const Image*, bool, std::array<float, 7>>;

  std::vector<Job> jobs_;
  std::map<Key, size_t> job_of_key_;
};

}  // namespace scraplight::assets::gltf
