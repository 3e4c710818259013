#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string>

#include "assets/image.h"
#include "core/math.h"

namespace scraplight::assets {

enum class Wrap : uint8_t { kRepeat, kClamp, kMirror };

struct Sampler {
  Wrap wrap_u = Wrap::kRepeat;
  Wrap wrap_v = Wrap::kRepeat;
  bool smooth_magnify = true;  ///< Linear, not nearest.
  bool smooth_minify = true;
  bool mipmaps = true;

  auto operator<=>(const Sampler&) const = default;
};

/// One of a material's maps. It is unused while it has no image.
struct Texture {
  std::shared_ptr<const Image> image;
  Sampler sampler;
  int uv_set = 0;               ///< 0 or 1.
  glm::mat3x2 uv_transform{1};  ///< Applied to (u, v, 1).
};

/// glTF's metallic-roughness material. Factors are linear, and multiply their maps.
struct Material {
  std::string name;
  vec4 color{1};
  float metalness = 0;
  float roughness = 1;
  vec3 emission{0};  ///< With KHR_materials_emissive_strength multiplied in.
  float normal_scale = 1;
  float occlusion_strength = 1;
  float alpha_cutoff = 0;  ///< The surface has a hole where its alpha is under this. Zero is opaque.
  bool double_sided = false;
  bool unlit = false;
  bool blended = false;  ///< Alpha is how much it hides of what is behind it, and only its shadow has the holes.

  Texture color_map;        ///< sRGB, and alpha.
  Texture normal_map;       ///< Tangent space.
  Texture metal_rough_map;  ///< Roughness in green, metalness in blue.
  Texture occlusion_map;    ///< In red.
  Texture emission_map;     ///< sRGB.
  Texture damage_map;       ///< A second normal map, which an object's damage lays over the first.

  [[nodiscard]] std::array<const Texture*, 6> maps() const {
    return {&color_map, &normal_map, &metal_rough_map, &occlusion_map, &emission_map, &damage_map};
  }
};

}  // namespace scraplight::assets
