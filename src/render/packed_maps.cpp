#include "render/packed_maps.h"

#include <algorithm>
#include <bit>

#include "render/mipmaps.h"
#include "render/shader_types.h"

namespace scraplight::render {
namespace {

uvec2 words_of(const uint8_t* color, const uint8_t* normal, const uint8_t* metal_rough) {
  return {std::bit_cast<uint32_t>(glm::u8vec4(color[0], color[1], color[2], normal[2])),
          std::bit_cast<uint32_t>(glm::u8vec4(normal[0], metal_rough[1], normal[1], metal_rough[2]))};
}

}  // namespace

uint32_t packing_features(const assets::Material& material) {
  constexpr int kLargestSide = 1024;  // Which takes 22 MB.
  if (!material.color_map.image || material.blended || material.unlit) return 0;
  const int side = material.color_map.image->size.x;
  const auto fits = [side](const assets::Texture& map) {
    return map.image && map.image->size == ivec2(side) && map.sampler == assets::Sampler{} && map.uv_set == 0 &&
           map.uv_transform == glm::mat3x2(1);
  };
  if (side > kLargestSide || !std::has_single_bit(static_cast<unsigned>(side))) return 0;
  if (!fits(material.color_map) || !fits(material.normal_map)) return 0;
  return kHasPackedMaps | (fits(material.metal_rough_map) ? kPacksMetalRough : 0);
}

std::vector<glm::uvec4> pack_maps(const assets::Material& material) {
  const auto colors = make_mipmaps(*material.color_map.image,
                                   material.alpha_cutoff > 0 ? TextureContent::kMaskedColor : TextureContent::kColor);
  const auto normals = make_mipmaps(*material.normal_map.image, TextureContent::kData);
  const bool has_metals = (packing_features(material) & kPacksMetalRough) != 0;
  const auto metals = has_metals ? make_mipmaps(*material.metal_rough_map.image, TextureContent::kData) : normals;

  const auto finest = static_cast<int>(colors.size()) - 1;
  std::vector<glm::uvec4> entries(packed_row(finest + 1, 0));
  for (int doublings = 0; doublings <= finest; ++doublings) {
    const int level = finest - doublings;
    const int side = 1 << doublings;
    const auto texel = [&](int x, int y) {
      const size_t byte = size_t{4} * (y % side * side + x);
      return words_of(&colors[level].rgba[byte], &normals[level].rgba[byte], &metals[level].rgba[byte]);
    };
    for (int y = 0; y < side; ++y) {
      for (int x = 0; x < side; ++x)
        entries[packed_row(doublings, y) + x * kPackedRows] = {texel(x, y), texel(x, y + 1)};
    }
  }
  return entries;
}

}  // namespace scraplight::render
