// One square of the mesh. It follows from the ground and obstacles there alone, and holds no link to other tiles:
// the ways between two tiles are worked out from their borders when they are needed.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "world/navigation/floors.h"
#include "world/navigation/footprint.h"

namespace scraplight::world::nav {

/// Its polygon lies to the left.
struct Edge {
  static constexpr uint32_t kNoTwin = ~0U;
  static constexpr uint8_t kInner = kSides;

  vec2 from{0};
  vec2 to{0};
  vec2 outward{0};
  uint32_t polygon = 0;
  uint32_t twin = kNoTwin;  ///< The same edge of the next polygon in this tile.
  uint8_t side = kInner;    ///< The side of the tile that it lies on. An inner edge with no twin is a wall.
};

/// A way into a polygon. Left and right are as one who enters sees them.
struct Portal {
  vec2 left{0};
  vec2 right{0};
  uint32_t edge = 0;  ///< Of the polygon that it leads into.
};

struct Tile {
  /// Convex in plan.
  struct Polygon {
    uint32_t first_edge = 0;
    uint16_t edge_count = 0;
    uint16_t region = 0;  ///< No two floors of a region lie above each other.
  };
  /// Cells of a row whose floors share a region and a plane.
  struct Strip {
    uint8_t first = 0;
    uint8_t last = 0;
    uint16_t region = 0;
    Incline incline;
  };

  ivec2 key{0};
  Lattice lattice;
  std::vector<Polygon> polygons;
  std::vector<Edge> edges;
  std::array<std::vector<uint32_t>, kSides> borders;  ///< The edges on each side.
  std::vector<Strip> strips;
  std::array<uint32_t, kTileCells + 1> row_starts{};
  int face_count = 0;  ///< How many it was built from.
  bool stale = false;  ///< The ground or obstacles here have changed, and another tile takes its place.

  [[nodiscard]] std::span<const Edge> edges_of(uint32_t polygon) const {
    return {edges.data() + polygons[polygon].first_edge, polygons[polygon].edge_count};
  }

  /// The height of the ground itself, at a point in or near a polygon.
  [[nodiscard]] float height_at(uint32_t polygon, vec2 point) const;
  [[nodiscard]] vec3 on_ground(uint32_t polygon, vec2 point) const { return raised(point, height_at(polygon, point)); }
  [[nodiscard]] vec2 closest_point(uint32_t polygon, vec2 point) const;

  /// A quick test, which may be false for a polygon that is beyond the reach, but is never true for one within it.
  [[nodiscard]] bool is_beyond(uint32_t polygon, vec2 point, float reach) const {
    constexpr float kRounding = 0.02F;
    return std::ranges::any_of(edges_of(polygon), [&](const Edge& edge) {
      return glm::dot(point - edge.from, edge.outward) > reach * (1 + kRounding) + kRounding;
    });
  }

  /// Calls visit(portal) for each way over an edge. `beyond` is the tile on the edge's side: this one, if it is inner.
  template <class Visit>
  void for_each_portal(const Edge& edge, const Tile& beyond, const Visit& visit) const {
    if (edge.side == Edge::kInner) {
      if (edge.twin != Edge::kNoTwin) visit(Portal{edge.to, edge.from, edge.twin});
      return;
    }
    for (const uint32_t facing : beyond.borders[(edge.side + 2) % kSides]) {
      if (const std::optional<Portal> portal = portal_between(edge, beyond, facing)) visit(*portal);
    }
  }

 private:
  [[nodiscard]] std::optional<Portal> portal_between(const Edge& edge, const Tile& beyond, uint32_t facing) const;
};

/// The order of the obstacles does not change the result.
Tile build_tile(const Lattice& lattice, ivec2 key, const FloorGrid& grid, std::span<const Footprint> obstacles);

}  // namespace scraplight::world::nav
