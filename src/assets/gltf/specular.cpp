#include "assets/gltf/specular.h"

#include <algorithm>
#include <cmath>
#include <glm/gtc/color_space.hpp>

#include "core/parallel.h"

namespace scraplight::assets::gltf {
namespace {

constexpr float kDielectricReflectance = 0.04F;
constexpr float kFullByte = 255;
constexpr size_t kTexelBytes = 4;

struct MetalSurface {
  vec3 color{0};
  float metalness = 0;
};

/// With r the dielectric's reflectance, equal looks need
///   diffuse * (1 - max(specular)) = color * (1 - r) * (1 - metalness)
///   specular = mix(r, color, metalness).
/// Taking the colour out leaves a quadratic in the metalness, which is solved for the luminances.
MetalSurface as_metal_surface(vec3 diffuse, vec3 specular) {
  constexpr float kLeastShare = 1e-6F;
  const vec3 scattered = diffuse * (1 - max_component(specular)) / (1 - kDielectricReflectance);
  const float excess = luminance(specular) - kDielectricReflectance;
  if (excess <= kLeastShare) return {glm::min(scattered, 1.0F), 0};
  const float linear_term = luminance(scattered) + excess - kDielectricReflectance;
  const float root = std::sqrt(linear_term * linear_term + 4 * kDielectricReflectance * excess);
  const float metalness = std::clamp((root - linear_term) / (2 * kDielectricReflectance), 0.0F, 1.0F);
  // The first equation gives color * (1 - metalness), and the second color * metalness.
  const vec3 reflected = specular - kDielectricReflectance * (1 - metalness);
  return {glm::clamp(scattered + reflected, 0.0F, 1.0F), metalness};
}

uint8_t as_byte(float share) { return static_cast<uint8_t>(std::lrint(share * kFullByte)); }

/// Between sRGB bytes and linear numbers, by table: powers would take most of the time.
class SrgbTables {
 public:
  SrgbTables() {
    for (size_t byte = 0; byte < linear_.size(); ++byte) {
      linear_[byte] = glm::convertSRGBToLinear(vec3(static_cast<float>(byte) / kFullByte)).x;
    }
    for (size_t step = 0; step < bytes_.size(); ++step) {
      bytes_[step] = as_byte(glm::convertLinearToSRGB(vec3(static_cast<float>(step) / kSteps)).x);
    }
  }

  [[nodiscard]] vec4 decode(const uint8_t* texel) const {
    return {linear_[texel[0]], linear_[texel[1]], linear_[texel[2]], static_cast<float>(texel[3]) / kFullByte};
  }
  [[nodiscard]] uint8_t encode(float linear) const { return bytes_[std::lrint(linear * kSteps)]; }

 private:
  static constexpr int kSteps = 4095;  // Finer than sRGB's darkest step.

  std::array<float, UINT8_MAX + 1> linear_{};
  std::array<uint8_t, kSteps + 1> bytes_{};
};

/// One of the two maps, at the size of a map that is baked.
class SourceMap {
 public:
  /// Unless it `lies_alike`, its texels do not belong with the baked ones, and it counts as its mean.
  SourceMap(const Image* image, bool lies_alike, const SrgbTables& srgb) : srgb_(&srgb), image_(image) {
    if (image == nullptr || lies_alike) return;
    glm::dvec4 sum(0);
    for (size_t at = 0; at < image->rgba.size(); at += kTexelBytes) sum += srgb.decode(&image->rgba[at]);
    everywhere_ = sum / (static_cast<double>(image->size.x) * image->size.y);
    image_ = nullptr;
  }

  [[nodiscard]] vec4 at(vec2 uv) const {
    if (image_ == nullptr) return everywhere_;
    const ivec2 texel(uv * vec2(image_->size));
    return srgb_->decode(&image_->rgba[(static_cast<size_t>(texel.y) * image_->size.x + texel.x) * kTexelBytes]);
  }

 private:
  const SrgbTables* srgb_;
  const Image* image_;
  vec4 everywhere_{1};
};

bool lie_alike(const Texture& first, const Texture& second) {
  return !first.image || !second.image || (first.uv_set == second.uv_set && first.uv_transform == second.uv_transform);
}

ivec2 baked_size(const SpecularGloss& source) {
  const auto size_of_map = [](const Texture& map) { return map.image ? map.image->size : ivec2(1); };
  return glm::max(size_of_map(source.diffuse_map), size_of_map(source.specular_map));
}

enum class BakedMap : uint8_t { kColor, kFinish };  // The finish is metalness and roughness.

/// The colour lies as the diffuse map does, and the metalness and roughness as the specular map.
Image bake_map(const SpecularGloss& source, BakedMap kind, const SrgbTables& srgb) {
  const bool alike = lie_alike(source.diffuse_map, source.specular_map);
  const SourceMap diffuse_map(source.diffuse_map.image.get(), alike || kind == BakedMap::kColor, srgb);
  const SourceMap specular_map(source.specular_map.image.get(), alike || kind == BakedMap::kFinish, srgb);
  Image image{.size = baked_size(source)};
  image.rgba.resize(kTexelBytes * image.size.x * image.size.y);
  auto next = image.rgba.begin();
  for (int row = 0; row < image.size.y; ++row) {
    for (int column = 0; column < image.size.x; ++column) {
      const vec2 uv = (vec2(column, row) + 0.5F) / vec2(image.size);
      const vec4 diffuse = diffuse_map.at(uv) * vec4(vec3(source.diffuse), 1);
      const vec4 specular = specular_map.at(uv) * vec4(source.specular, source.glossiness);
      const auto [color, metalness] = as_metal_surface(vec3(diffuse), vec3(specular));
      const std::array texel =
          kind == BakedMap::kColor
              ? std::array{srgb.encode(color.r), srgb.encode(color.g), srgb.encode(color.b), as_byte(diffuse.a)}
              : std::array{as_byte(1), as_byte(1 - specular.a), as_byte(metalness), as_byte(1)};
      next = std::ranges::copy(texel, next).out;
    }
  }
  return image;
}

}  // namespace

void SpecularConverter::convert(const SpecularGloss& source, Material& material) {
  const auto [color, metalness] = as_metal_surface(vec3(source.diffuse), source.specular);
  material.color = vec4(color, source.diffuse.a);
  material.metalness = metalness;
  material.roughness = 1 - source.glossiness;
  material.color_map = source.diffuse_map;
  material.metal_rough_map = {};
  // A dielectric's colour is in proportion to its diffuse map, which then serves as it is.
  if (!source.specular_map.image && (!source.diffuse_map.image || metalness == 0)) return;

  const Key key{source.diffuse_map.image.get(),
                source.specular_map.image.get(),
                lie_alike(source.diffuse_map, source.specular_map),
                {source.diffuse.r, source.diffuse.g, source.diffuse.b, source.specular.r, source.specular.g,
                 source.specular.b, source.glossiness}};
  const auto [known, is_new] = job_of_key_.try_emplace(key, jobs_.size());
  if (is_new) jobs_.push_back({source, std::make_shared<Image>(), std::make_shared<Image>()});

  material.color = vec4(vec3(1), source.diffuse.a);
  material.metalness = 1;
  material.roughness = 1;
  material.color_map = source.diffuse_map.image ? source.diffuse_map : source.specular_map;
  material.metal_rough_map = source.specular_map.image ? source.specular_map : source.diffuse_map;
  material.color_map.image = jobs_[known->second].color;
  material.metal_rough_map.image = jobs_[known->second].metal_rough;
}

uint64_t SpecularConverter::pixels() const {
  uint64_t total = 0;
  for (const Job& job : jobs_) {
    const ivec2 size = baked_size(job.source);
    total += uint64_t{2} * size.x * size.y;
  }
  return total;
}

void SpecularConverter::bake_all() const {
  if (jobs_.empty()) return;
  const SrgbTables srgb;
  run_on_all_cores(2 * jobs_.size(), [&](size_t task) {
    const Job& job = jobs_[task / 2];
    const BakedMap kind = task % 2 == 0 ? BakedMap::kColor : BakedMap::kFinish;
    *(kind == BakedMap::kColor ? job.color : job.metal_rough) = bake_map(job.source, kind, srgb);
  });
}

}  // namespace scraplight::assets::gltf
