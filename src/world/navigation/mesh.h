#pragma once

#include <memory>
#include <unordered_map>
#include <vector>

#include "world/navigation/terrain.h"

namespace scraplight::world::nav {

/// It keeps its tile alive, so it can be read even after the mesh has changed there.
struct PolygonRef {
  std::shared_ptr<const Tile> tile;
  uint32_t index = 0;

  [[nodiscard]] vec3 on_ground(vec2 point) const { return tile->on_ground(index, point); }
  bool operator==(const PolygonRef&) const = default;
};

/// A point of the mesh.
struct Spot {
  PolygonRef polygon;
  vec2 point{0};

  [[nodiscard]] vec3 position() const { return polygon.on_ground(point); }
};

class Scout;

/// The terrain, and a cache of the tiles that follow from it. Nothing that it answers depends on what is in the cache.
class Mesh {
 public:
  explicit Mesh(const NavigationDesc& agent);
  ~Mesh();
  Mesh(const Mesh&) = delete;
  Mesh& operator=(const Mesh&) = delete;

  [[nodiscard]] const Lattice& lattice() const { return terrain_.lattice; }
  [[nodiscard]] const Ground& ground() const { return terrain_.ground; }
  /// Grows with each change. Only differences mean anything.
  [[nodiscard]] uint64_t revision() const { return revision_; }

  GroundId add_ground(std::shared_ptr<const Triangles> triangles, const mat4& transform);
  void remove_ground(GroundId id);

  /// Cuts a footprint out, in place of any that has this small number.
  void carve(uint32_t number, const Footprint& footprint);
  void restore(uint32_t number);

  /// Builds the tile if need be. The reference holds until the next change or trim().
  const std::shared_ptr<Tile>& tile(ivec2 key);

  /// Builds these on all cores, if enough of them are not ready for that to pay.
  void prepare(std::vector<ivec2> keys);

  /// Has another thread build the tiles round these. collect() takes in those that are ready, and never waits.
  void build_ahead(std::vector<ivec2> keys);
  void collect();

  /// Calls visit(portal, polygon) for each way over an edge of a tile.
  template <class Visit>
  void for_each_portal(const std::shared_ptr<const Tile>& from, const Edge& edge, const Visit& visit) {
    const std::shared_ptr<const Tile> beyond =
        edge.side == Edge::kInner ? from : tile(from->key + kSideSteps[edge.side]);
    from->for_each_portal(edge, *beyond, [&](const Portal& portal) {
      visit(portal, PolygonRef{beyond, beyond->edges[portal.edge].polygon});
    });
  }

  /// If the cache has outgrown its limit, drops the tiles that nothing refers to.
  void trim();

 private:
  template <class Visit>
  void for_each_entry(const Box& box, const Visit& visit);
  const std::shared_ptr<Tile>& keep(BuiltTile built);
  void ground_changed(const Box& bounds);
  void obstacle_changed(const Footprint& footprint);

  Terrain terrain_;
  std::unordered_map<uint64_t, BuiltTile> entries_;
  std::unique_ptr<Scout> scout_;
  size_t bytes_since_trim_ = 0;
  uint64_t revision_ = 0;
};

}  // namespace scraplight::world::nav
