#include "render/meshes/dressing.h"

#include <array>
#include <map>

#include "render/meshes/welding.h"

namespace scraplight::render {
namespace {

using Corners = std::array<vec3, 3>;

Corners corners_at(std::span<const vec3> positions, std::span<const uint32_t> indices, size_t first) {
  return {positions[indices[first]], positions[indices[first + 1]], positions[indices[first + 2]]};
}

/// At right angles to it, and twice as long as its area.
vec3 area_vector(const Corners& corners) { return glm::cross(corners[1] - corners[0], corners[2] - corners[0]); }

/// Of the point in the triangle's plane that is nearest to this one. Outside the triangle, some are under 0.
vec3 weights_of(const Corners& corners, vec3 point) {
  const dvec3 area(area_vector(corners));
  const auto share = [&](int from, int to) {
    return glm::dot(dvec3(area_vector({corners.at(from), corners.at(to), point})), area) / glm::dot(area, area);
  };
  return dvec3(share(1, 2), share(2, 0), share(0, 1));
}

/// Lower is better: it faces the same way, and its mapping need not be stretched far to reach the corners.
float misfit(const Corners& original, const Corners& coarse) {
  constexpr float kWorthOfFacing = 8;
  const vec3 facing = assets::unit_or(area_vector(original), vec3(0));
  if (facing == vec3(0)) return kInfinity;
  float reach = 0;
  for (const vec3 corner : coarse) reach -= std::min(min_component(weights_of(original, corner)), 0.0F);
  return kWorthOfFacing * (1 - glm::dot(facing, assets::unit_or(area_vector(coarse), facing))) + std::log1p(reach);
}

/// UVs are extended, so that the texture stays in its place. The rest is that of the nearest corner.
void add_corner(const assets::Mesh& mesh, size_t first, vec3 position, assets::Mesh& dressed) {
  const vec3 weights = weights_of(corners_at(mesh.positions, mesh.indices, first), position);
  const int nearest = weights.x == max_component(weights) ? 0 : (weights.y == max_component(weights) ? 1 : 2);
  const auto copy = [&](auto member) {
    if (!(mesh.*member).empty()) (dressed.*member).push_back((mesh.*member)[mesh.indices[first + nearest]]);
  };
  const auto extend = [&](auto member) {
    const std::vector<vec2>& uvs = mesh.*member;
    if (uvs.empty()) return;
    const glm::mat3x2 corners(uvs[mesh.indices[first]], uvs[mesh.indices[first + 1]], uvs[mesh.indices[first + 2]]);
    (dressed.*member).push_back(corners * weights);
  };
  dressed.positions.push_back(position);
  copy(&assets::Mesh::normals);
  copy(&assets::Mesh::tangents);
  copy(&assets::Mesh::colors);
  extend(&assets::Mesh::uv0);
  extend(&assets::Mesh::uv1);
}

/// The last vertex, or an earlier one at its place that it need not differ from. In that case it is dropped.
uint32_t share_last_vertex(assets::Mesh& mesh, std::vector<uint32_t>& at_its_place) {
  constexpr float kSameUv = 1.0F / 512;
  const auto last = static_cast<uint32_t>(mesh.positions.size() - 1);
  for (const uint32_t other : at_its_place) {
    if (mesh.normals[other] != mesh.normals[last]) continue;
    if (!mesh.uv0.empty() && glm::distance(mesh.uv0[other], mesh.uv0[last]) > kSameUv) continue;
    const auto drop = [&](auto&... attributes) { ((attributes.empty() ? void() : attributes.pop_back()), ...); };
    drop(mesh.positions, mesh.normals, mesh.tangents, mesh.colors, mesh.uv0, mesh.uv1);
    return other;
  }
  return at_its_place.emplace_back(last);
}

}  // namespace

assets::Mesh dress(const assets::Mesh& mesh, std::span<const vec3> positions, std::span<const uint32_t> indices) {
  constexpr size_t kMostTried = 32;  // Triangles at one place, so that the hub of a fan does not take long.
  struct Place {
    std::vector<size_t> triangles;   ///< The first index of each original one that has a corner here.
    std::vector<uint32_t> vertices;  ///< Those that have been made here.
  };
  const WeldedMesh welded = weld(mesh);
  std::map<std::array<float, 3>, Place> places;
  const auto place_at = [&](vec3 point) -> Place& { return places[{point.x, point.y, point.z}]; };
  for (size_t corner = 0; corner < mesh.indices.size(); ++corner) {
    std::vector<size_t>& triangles = place_at(welded.positions[welded.remap[mesh.indices[corner]]]).triangles;
    if (triangles.size() < kMostTried) triangles.push_back(corner - corner % 3);
  }

  assets::Mesh dressed;
  for (size_t first = 0; first < indices.size(); first += 3) {
    const Corners coarse = corners_at(positions, indices, first);
    std::pair<float, size_t> best(kInfinity, 0);
    for (const vec3 corner : coarse) {
      for (const size_t original : place_at(corner).triangles) {
        best = std::min(best, {misfit(corners_at(mesh.positions, mesh.indices, original), coarse), original});
      }
    }
    if (!(best.first < kInfinity)) continue;
    for (const vec3 corner : coarse) {
      add_corner(mesh, best.second, corner, dressed);
      std::vector<uint32_t>& made = place_at(corner).vertices;
      if (made.size() == kMostTried) made.clear();
      dressed.indices.push_back(share_last_vertex(dressed, made));
    }
  }
  return dressed;
}

}  // namespace scraplight::render
