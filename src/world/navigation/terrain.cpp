#include "world/navigation/terrain.h"

namespace scraplight::world::nav {

size_t BuiltTile::bytes() const {
  const size_t of_grid = grid ? sizeof(FloorGrid) + grid->floors.capacity() * sizeof(Floor) : 0;
  if (!tile) return of_grid;
  return of_grid + sizeof(Tile) + tile->edges.capacity() * sizeof(Edge) + tile->strips.capacity() * sizeof(Tile::Strip);
}

void Terrain::refresh(ivec2 key, BuiltTile& built) const {
  const Box column = lattice.column(key, key);
  std::vector<Footprint> obstacles;
  footprint_index.query([&](const Box& box) { return box.overlaps(column); },
                        [&](uint32_t number, const Box&) {
                          if (const std::optional<Footprint>& found = footprints[number]) obstacles.push_back(*found);
                        });
  if (built.tile && std::ranges::is_permutation(obstacles, built.obstacles)) {
    // A copy, since those who hold the old tile must find it stale whether or not it was rebuilt in between.
    built.tile = std::make_shared<Tile>(*built.tile);
    built.tile->stale = false;
    return;
  }

  if (!built.grid) {
    const bool in_range = glm::clamp(key, -kTileRange, kTileRange - 1) == key;
    const Box window = lattice.column(key, key, kMarginCells * lattice.cell());
    const std::vector<Face> faces = in_range ? ground.faces_in(window) : std::vector<Face>();
    built.grid = std::make_unique<FloorGrid>(find_floors(lattice, key, faces));
  }
  built.tile = std::make_shared<Tile>(build_tile(lattice, key, *built.grid, obstacles));
  if (obstacles.empty()) built.grid.reset();
  built.obstacles = std::move(obstacles);
}

}  // namespace scraplight::world::nav
