#include "render/mipmaps.h"

#include <array>
#include <glm/gtc/color_space.hpp>
#include <glm/gtc/type_ptr.hpp>

namespace scraplight::render {
namespace {

constexpr float kFull = 255;

void srgb_to_square_roots(assets::Image& image) {
  std::array<uint8_t, 256> table{};
  for (size_t level = 0; level < table.size(); ++level) {
    const float linear = glm::convertSRGBToLinear(vec3(static_cast<float>(level) / kFull)).x;
    table[level] = static_cast<uint8_t>(std::lround(std::sqrt(linear) * kFull));
  }
  for (size_t index = 0; index < image.rgba.size(); index += 4) {
    for (size_t channel = index; channel < index + 3; ++channel) image.rgba[channel] = table[image.rgba[channel]];
  }
}

/// What halve() gives for even sides and no holes, several times as fast.
template <bool kAsLight>
assets::Image halve_evenly(const assets::Image& image) {
  assets::Image half{image.size / 2, std::vector<uint8_t>(image.rgba.size() / 4)};
  const size_t row_bytes = size_t{4} * image.size.x;
  for (size_t row = 0; row < static_cast<size_t>(half.size.y); ++row) {
    const uint8_t* upper = &image.rgba[2 * row * row_bytes];
    const uint8_t* lower = upper + row_bytes;
    uint8_t* out = &half.rgba[row * row_bytes / 2];
    for (size_t at = 0; at < row_bytes; at += 8) {
      for (size_t channel = 0; channel < 4; ++channel) {
        const glm::ivec4 four(upper[at + channel], upper[at + channel + 4], lower[at + channel],
                              lower[at + channel + 4]);
        const bool squared = kAsLight && channel < 3;
        const glm::ivec4 terms = squared ? four * four : four;
        const int sum = terms.x + terms.y + terms.z + terms.w;
        *out++ =
            static_cast<uint8_t>(((squared ? static_cast<int>(std::sqrt(static_cast<float>(sum))) * 2 : sum) + 2) / 4);
      }
    }
  }
  return half;
}

/// Each texel is the mean of those that it covers: two by two, or three along an odd side's last.
assets::Image halve(const assets::Image& image, TextureContent content) {
  if (image.size % 2 == ivec2(0) && content != TextureContent::kMaskedColor) {
    return content == TextureContent::kColor ? halve_evenly<true>(image) : halve_evenly<false>(image);
  }
  assets::Image half{glm::max(image.size / 2, 1)};
  half.rgba.resize(size_t{4} * half.size.x * half.size.y);
  uint8_t* out = half.rgba.data();
  for (ivec2 at(0); at.y < half.size.y; ++at.y) {
    for (at.x = 0; at.x < half.size.x; ++at.x) {
      const ivec2 end = glm::mix(at * 2 + 2, image.size, glm::equal(at + 1, half.size));
      vec3 sum(0);
      float weights = 0;
      float alpha = 0;
      for (int y = at.y * 2; y < end.y; ++y) {
        for (int x = at.x * 2; x < end.x; ++x) {
          const vec4 texel(glm::make_vec4(&image.rgba[4 * (static_cast<size_t>(y) * image.size.x + x)]));
          const float weight = content == TextureContent::kMaskedColor ? texel.a + 1 : 1;
          sum += vec3(content == TextureContent::kData ? texel : texel * texel) * weight;
          weights += weight;
          alpha += texel.a;
        }
      }
      const ivec2 covered = end - at * 2;
      const vec3 mean = content == TextureContent::kData ? sum / weights : glm::sqrt(sum / weights);
      const vec4 rounded = vec4(mean, alpha / static_cast<float>(covered.x * covered.y)) + 0.5F;
      for (int channel = 0; channel < 4; ++channel) *out++ = static_cast<uint8_t>(rounded[channel]);
    }
  }
  return half;
}

}  // namespace

std::vector<assets::Image> make_mipmaps(const assets::Image& image, TextureContent content) {
  std::vector<assets::Image> levels(1, image);
  if (content != TextureContent::kData) srgb_to_square_roots(levels.front());
  while (levels.back().size != ivec2(1)) levels.push_back(halve(levels.back(), content));
  return levels;
}

}  // namespace scraplight::render
