#include "render/passes/cookie_array.h"

#include <algorithm>
#include <bit>

#include "core/cookie.h"
#include "render/mipmaps.h"

namespace scraplight::render {
namespace {

constexpr size_t kSpareLayers = 3;
constexpr size_t kMostLayersOutOfUse = 64;

int longer_side(const Image& image) { return std::max(image.size.x, image.size.y); }

std::vector<uint8_t> stretched_to_square(const Image& image, int side) {
  if (image.size == ivec2(side)) return image.rgba;
  std::vector<uint8_t> rgba(size_t{4} * side * side);
  for (int index = 0; index < side * side; ++index) {
    const vec3 color = sample_repeating(image, (vec2(index % side, index / side) + 0.5F) / static_cast<float>(side));
    for (int channel = 0; channel < 3; ++channel) {
      rgba[4 * index + channel] = static_cast<uint8_t>(std::lround(color[channel]));
    }
  }
  return rgba;
}

}  // namespace

CookieArray::CookieArray(gpu::Device& device)
    : device_(device),
      filter_(device.create_sampler({.wrap_u = gpu::Wrap::kRepeat,
                                     .wrap_v = gpu::Wrap::kRepeat,
                                     .smooth_magnify = true,
                                     .smooth_minify = true,
                                     .mipmaps = true,
                                     .blend_mipmaps = !device.is_cpu()})) {}

std::vector<uint32_t> CookieArray::hold(std::span<const std::shared_ptr<const Image>> images, gpu::Commands& commands) {
  unsigned side = 1;
  size_t missing = 0;
  for (const auto& image : images) {
    side = std::max(side, std::bit_ceil<unsigned>(std::min(longer_side(*image), kLargestSide)));
    missing += layers_.contains(image) ? 0 : 1;
  }
  if (static_cast<int>(side) > array_.size.x || layers_.size() + missing > capacity_) {
    // Images that are still held elsewhere may be back with the next batch of lights, so they keep room.
    std::erase_if(layers_, [](const auto& entry) { return entry.first.expired(); });
    const size_t wanted = std::min(layers_.size() + missing, images.size() + kMostLayersOutOfUse);
    const size_t capacity = wanted + wanted / 4 + kSpareLayers;
    if (!layers_.empty()) side = std::max<unsigned>(side, array_.size.x);
    array_ = device_.create_image({.size = ivec2(static_cast<int>(side)),
                                   .uses = {gpu::Access::kCopyTarget, gpu::Access::kShaderRead},
                                   .levels = static_cast<uint32_t>(std::bit_width(side)),
                                   .layers = static_cast<uint32_t>(capacity)});
    capacity_ = capacity;
    layers_.clear();
  }

  std::vector<uint32_t> layers;
  for (const auto& image : images) {
    const auto [entry, is_new] = layers_.try_emplace(image, static_cast<uint32_t>(layers_.size()));
    if (is_new) upload(*image, entry->second, commands);
    layers.push_back(entry->second);
  }
  commands.use({{array_, gpu::Access::kShaderRead}});
  return layers;
}

/// Each level comes from the smallest of the image's own that has as much detail.
void CookieArray::upload(const Image& image, uint32_t layer, gpu::Commands& commands) const {
  const std::vector<Image> sources = make_mipmaps(image, TextureContent::kColor);
  auto source = sources.begin();
  commands.use({{array_, gpu::Access::kCopyTarget}});
  for (uint32_t level = 0; array_.size.x >> level > 0; ++level) {
    const int side = array_.size.x >> level;
    while (source + 1 != sources.end() && longer_side(source[1]) >= side) ++source;
    commands.copy(commands.upload(stretched_to_square(*source, side)), array_, level, layer);
  }
}

}  // namespace scraplight::render
