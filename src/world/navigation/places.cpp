#include "world/navigation/places.h"

#include <queue>
#include <set>
#include <tuple>

namespace scraplight::world::nav {
namespace {

/// How many tiles random_point() and wireframe() look in each direction.
constexpr float kFarthestTiles = 12;

/// Tiles from `first` to `last`, none of whose ground is nearer than `distance`.
struct Block {
  float distance = 0;
  ivec2 first{0};
  ivec2 last{0};

  bool operator<(const Block& other) const {
    return std::pair(distance, packed(first)) > std::pair(other.distance, packed(other.first));
  }
};

/// The polygons that can be reached from a spot without leaving a circle.
std::vector<PolygonRef> polygons_within(Mesh& mesh, const Spot& start, vec2 center, float radius) {
  std::vector<PolygonRef> found{start.polygon};
  std::set<std::pair<uint64_t, uint32_t>> seen{{packed(start.polygon.tile->key), start.polygon.index}};
  const auto in_circle = [&](vec2 from, vec2 to) {
    return glm::distance(center, closest_on_segment(center, from, to)) <= radius;
  };
  for (size_t next = 0; next < found.size(); ++next) {
    const PolygonRef polygon = found[next];
    for (const Edge& edge : polygon.tile->edges_of(polygon.index)) {
      if (!in_circle(edge.from, edge.to)) continue;
      mesh.for_each_portal(polygon.tile, edge, [&](const Portal& portal, PolygonRef beyond) {
        if (in_circle(portal.left, portal.right) && seen.emplace(packed(beyond.tile->key), beyond.index).second) {
          found.push_back(std::move(beyond));
        }
      });
    }
  }
  return found;
}

Box outline_bounds(const PolygonRef& polygon) {
  Box bounds;
  for (const Edge& edge : polygon.tile->edges_of(polygon.index)) bounds.add(raised(edge.from, 0));
  return bounds;
}

}  // namespace

std::optional<Spot> locate(Mesh& mesh, vec3 point, float radii) {
  constexpr float kReachInHeights = 1.25F;
  constexpr size_t kMostSightLines = 6;
  const Lattice& lattice = mesh.lattice();
  const NavigationDesc& agent = lattice.agent;
  const float reach = radii * agent.radius;
  const Box around = Box::around(point, {reach, kReachInHeights * agent.height, reach});
  if (mesh.ground().least_distance(point, around) == kInfinity) return std::nullopt;

  std::vector<std::pair<float, Spot>> candidates;
  const auto gather = [&](ivec2 key) {
    const std::shared_ptr<Tile>& tile = mesh.tile(key);
    for (uint32_t polygon = 0; polygon < tile->polygons.size(); ++polygon) {
      if (tile->is_beyond(polygon, flat(point), reach)) continue;
      const vec2 closest = tile->closest_point(polygon, flat(point));
      if (glm::distance(closest, flat(point)) > reach) continue;
      const vec3 position = tile->on_ground(polygon, closest);
      if (position.y < around.min.y || position.y > around.max.y) continue;
      candidates.emplace_back(glm::distance(position, point), Spot{{tile, polygon}, closest});
    }
  };
  const ivec2 home = lattice.tile_at(flat(point));
  gather(home);
  for (const auto& [distance, spot] : candidates) {
    if (spot.point == flat(point) && distance <= agent.height / 2) return spot;
  }
  // Only tiles that could hold something nearer are built, unless what is nearest turns out to be hidden.
  const auto gather_within = [&](float from, float to) {
    lattice.for_each_tile(around, [&](ivec2 key) {
      const float distance = lattice.column(key, key).distance_to(point);
      if (key != home && distance >= from && distance < to) gather(key);
    });
    std::ranges::stable_sort(candidates, {}, &std::pair<float, Spot>::first);
  };
  const auto in_sight = [&](const std::pair<float, Spot>& candidate) {
    const vec3 waist(0, agent.height / 2, 0);
    return candidate.first < lattice.cell() ||
           !mesh.ground().separates(point + waist, candidate.second.position() + waist);
  };
  float nearest = kInfinity;
  for (const auto& candidate : candidates) nearest = std::min(nearest, candidate.first);
  gather_within(0, nearest);
  if (candidates.empty()) return std::nullopt;
  if (in_sight(candidates.front())) return candidates.front().second;

  gather_within(nearest, kInfinity);
  candidates.resize(std::min(candidates.size(), kMostSightLines));
  const auto seen = std::find_if(candidates.begin() + 1, candidates.end(), in_sight);
  return (seen != candidates.end() ? *seen : candidates.front()).second;
}

vec2 away_from_walls(Mesh& mesh, const Spot& spot, float distance) {
  std::vector<vec2> pushes;
  for (const PolygonRef& polygon : polygons_within(mesh, spot, spot.point, distance)) {
    for (const Edge& edge : polygon.tile->edges_of(polygon.index)) {
      const vec2 away = spot.point - closest_on_segment(spot.point, edge.from, edge.to);
      const float depth = distance - glm::length(away);
      if (depth <= 0) continue;
      bool wall = true;
      mesh.for_each_portal(polygon.tile, edge, [&](const Portal&, const PolygonRef&) { wall = false; });
      // On the edge itself, `away` is only rounding.
      constexpr float kOnEdge = 0.01F;
      if (wall) pushes.push_back(unit(away - edge.outward * kOnEdge) * depth);
    }
  }
  if (pushes.empty()) return vec2(0);
  const vec2 strongest = std::ranges::max(pushes, {}, squared);
  const vec2 opposed = std::ranges::min(pushes, {}, [&](vec2 push) { return glm::dot(push, strongest); });
  return glm::dot(opposed, strongest) < 0 ? (strongest + opposed) / 2.0F : strongest;
}

std::optional<vec3> nearest_point(Mesh& mesh, vec3 point, float reach) {
  constexpr int kMostTilesLookedAt = 1024;
  const Lattice& lattice = mesh.lattice();
  std::optional<vec3> nearest;
  std::priority_queue<Block> blocks;
  const auto consider = [&](ivec2 first, ivec2 last) {
    const float distance = mesh.ground().least_distance(point, lattice.column(first, last));
    if (distance < kInfinity) blocks.push({distance, first, last});
  };
  consider(lattice.tile_at(flat(point) - reach), lattice.tile_at(flat(point) + reach));
  for (int tiles = 0; !blocks.empty() && blocks.top().distance <= reach && tiles < kMostTilesLookedAt;) {
    const auto [bound, first, last] = blocks.top();
    blocks.pop();
    if (first != last) {
      const int axis = last.x - first.x > last.y - first.y ? 0 : 1;
      ivec2 low_last = last;
      ivec2 high_first = first;
      low_last[axis] = first[axis] + (last[axis] - first[axis]) / 2;
      high_first[axis] = low_last[axis] + 1;
      consider(first, low_last);
      consider(high_first, last);
      continue;
    }
    ++tiles;
    const Tile& tile = *mesh.tile(first);
    for (uint32_t polygon = 0; polygon < tile.polygons.size(); ++polygon) {
      if (tile.is_beyond(polygon, flat(point), reach)) continue;
      const vec3 candidate = tile.on_ground(polygon, tile.closest_point(polygon, flat(point)));
      if (glm::distance(candidate, point) > reach) continue;
      reach = glm::distance(candidate, point);
      nearest = candidate;
    }
  }
  return nearest;
}

std::optional<vec3> random_point(Mesh& mesh, vec3 center, float radius, Random& random) {
  constexpr int kMostTries = 100;
  radius = std::min(radius, kFarthestTiles * mesh.lattice().tile_size());
  const std::optional<Spot> start = locate(mesh, center);
  if (!start || glm::distance(start->point, flat(center)) > radius) return std::nullopt;

  // Darts are thrown at the polygons' bounds in proportion to their areas, so those that hit are spread evenly.
  const std::vector<PolygonRef> polygons = polygons_within(mesh, *start, flat(center), radius);
  const Box square = Box::around(raised(flat(center), 0), vec3(radius));
  std::vector<float> running_areas;
  float area = 0;
  for (const PolygonRef& polygon : polygons) {
    const vec3 size = outline_bounds(polygon).intersection(square).half_size();
    running_areas.push_back(area += std::abs(size.x * size.z));
  }
  for (int tries = 0; tries < kMostTries; ++tries) {
    const auto chosen = std::ranges::lower_bound(running_areas, random.fraction() * area);
    const PolygonRef& polygon = polygons[chosen - running_areas.begin()];
    const Box bounds = outline_bounds(polygon).intersection(square);
    const vec2 dart{random.between(bounds.min.x, bounds.max.x), random.between(bounds.min.z, bounds.max.z)};
    if (glm::distance(dart, flat(center)) <= radius && polygon.tile->closest_point(polygon.index, dart) == dart) {
      return polygon.on_ground(dart);
    }
  }
  return start->position();
}

std::vector<LineSegment> wireframe(Mesh& mesh, const Box& region) {
  const float reach = kFarthestTiles * mesh.lattice().tile_size();
  const Box shown = region.intersection(Box::around(region.center(), {reach, kInfinity, reach}));
  std::vector<LineSegment> lines;
  mesh.lattice().for_each_tile(shown, [&](ivec2 key) {
    const Tile& tile = *mesh.tile(key);
    for (uint32_t index = 0; index < tile.edges.size(); ++index) {
      const Edge& edge = tile.edges[index];
      if (edge.twin < index) continue;
      const LineSegment line{tile.on_ground(edge.polygon, edge.from), tile.on_ground(edge.polygon, edge.to)};
      if (shown.overlaps({glm::min(line.from, line.to), glm::max(line.from, line.to)})) lines.push_back(line);
    }
  });
  return lines;
}

}  // namespace scraplight::world::nav
