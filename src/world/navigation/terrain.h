#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "world/navigation/tile.h"

namespace scraplight::world::nav {

/// A tile, and what makes it quicker to build again.
struct BuiltTile {
  std::shared_ptr<Tile> tile;
  std::vector<Footprint> obstacles;  ///< What `tile` was built with.
  std::unique_ptr<FloorGrid> grid;   ///< Kept where there are obstacles, which are likely to move.

  [[nodiscard]] size_t bytes() const;
};

/// All that tiles follow from. Any number of threads may read one, and a copy shares nothing that changes.
struct Terrain {
  /// Gives it a tile for the obstacles as they are now. Whatever it holds must be of the ground as it is now.
  void refresh(ivec2 key, BuiltTile& built) const;

  Lattice lattice;
  Ground ground;
  std::vector<std::optional<Footprint>> footprints;
  Octree footprint_index;
};

}  // namespace scraplight::world::nav
