#pragma once

#include <cstdint>
#include <span>

namespace scraplight::render {

/// One version of a mesh, in a chain that starts with the whole and gets coarser.
struct MeshLevel {
  uint32_t first_index = 0;
  uint32_t index_count = 0;
  float error = 0;  ///< How far its surface strays from the mesh's, in the mesh's units.
};

/// The coarsest level whose error is under `tolerance`, or else the first.
inline uint32_t level_within(std::span<const MeshLevel> levels, float tolerance) {
  uint32_t level = 0;
  while (level + 1 < levels.size() && levels[level + 1].error < tolerance) ++level;
  return level;
}

}  // namespace scraplight::render
