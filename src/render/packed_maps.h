// A CPU driver filters each map by itself, and waits for one read before it starts the next. So for such a device a
// material's maps are also packed into one buffer, which packed_maps.glsl filters together.
#pragma once

#include <vector>

#include "assets/material.h"

namespace scraplight::render {

/// The material's features for it: kHasPackedMaps, with kPacksMetalRough if that map can join the colour and normal
/// maps. They must be squares of one size, a power of two, that repeat and are filtered smoothly. Otherwise none.
uint32_t packing_features(const assets::Material& material);

/// Every level, as packed_row() lays them out. An entry holds a texel and the one below it. A texel is two words: the
/// colour's square root and the normal's z, then its x, the roughness, its y and the metalness.
std::vector<glm::uvec4> pack_maps(const assets::Material& material);

}  // namespace scraplight::render
