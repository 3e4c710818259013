#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "render/light_batches.h"
#include "render/shader_types.h"
#include "render/shadows/face_map.h"
#include "render/visibility.h"

namespace scraplight::render {

/// Every beam of a batch, and for each cell of the picture a list of those that may reach it. No list has a cap.
struct LightGrid {
  std::vector<BeamData> beams;
  std::vector<std::shared_ptr<const Image>> cookies;  ///< Each once. A beam's cookie has an index into them.
  uint32_t features = 0;                              ///< What lighting these takes: see kLightingConstant.
  ivec2 cell_count{0};
  /// For each cell, row by row: where its list starts, in words of kBeamsInWord entries, and its length in entries.
  std::vector<uvec2> cells;
  /// Indices into `beams`, first those that have kListedWithCookie. Each list is padded to whole words, at least one.
  std::vector<uint32_t> entries;
  std::vector<uint32_t> flags;  ///< For each entry, its light's MaskSlot::flag or zero. Empty if no light has one.
  bool has_maps = false;
};

inline ivec2 cells_across(const View& view) { return divide_up(view.size, kTileSide * kCellSide); }

LightGrid build_light_grid(const View& view, const LightBatch& batch, std::span<const LightShadow> shadows,
                           ivec2 atlas_size);

}  // namespace scraplight::render
