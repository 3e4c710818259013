#include "render/volumes/silhouette.h"

#include <algorithm>
#include <map>
#include <unordered_map>

#include "render/meshes/pieces.h"

namespace scraplight::render {
namespace {

constexpr uint32_t kUnplaced = ~0U;

bool is_out_of_range(vec3 a, vec3 b, vec3 c, const SilhouetteDesc& desc) {
  const vec3 lamp(desc.source);
  const vec3 gap = glm::max(glm::min(a, glm::min(b, c)) - lamp, lamp - glm::max(a, glm::max(b, c)));
  return max_component(gap) > desc.range;
}

}  // namespace

EdgeMesh make_edge_mesh(std::span<const uint32_t> indices, size_t position_count) {
  EdgeMesh mesh;
  std::unordered_map<uint32_t, uint32_t> vertex_places;
  std::unordered_map<uint64_t, uint32_t> edge_places;
  const auto vertex_at = [&](size_t corner) {
    const auto [place, is_new] = vertex_places.try_emplace(indices[corner], mesh.vertices.size());
    if (is_new) mesh.vertices.push_back(indices[corner]);
    return place->second;
  };
  const auto edge_between = [&](uint32_t from, uint32_t to) {
    const uvec2 ends(std::min(from, to), std::max(from, to));
    const auto [place, is_new] = edge_places.try_emplace(uint64_t{ends.x} << 32U | ends.y, mesh.edges.size());
    if (is_new) mesh.edges.push_back(ends);
    return place->second;
  };

  const std::vector<uint32_t> pieces = find_pieces(indices, position_count);
  std::map<uint32_t, std::vector<size_t>> triangles_by_piece;
  for (size_t first = 0; first < indices.size(); first += 3)
    triangles_by_piece[pieces[indices[first]]].push_back(first);
  for (const auto& [piece, triangles] : triangles_by_piece) {
    for (const size_t first : triangles) {
      const uvec3 corners{vertex_at(first), vertex_at(first + 1), vertex_at(first + 2)};
      mesh.triangles.push_back(corners);
      mesh.triangle_edges.push_back(
          {edge_between(corners.x, corners.y), edge_between(corners.y, corners.z), edge_between(corners.z, corners.x)});
    }
    mesh.pieces.push_back({mesh.vertices.size(), mesh.triangles.size(), mesh.edges.size()});
  }
  return mesh;
}

void SilhouetteFinder::find(const EdgeMesh& mesh, std::span<const vec3> positions, const SilhouetteDesc& desc,
                            Silhouette& found) {
  points_.resize(mesh.vertices.size());
  places_.assign(mesh.vertices.size(), kUnplaced);
  crossings_.assign(mesh.edges.size(), 0);
  found.pieces.clear();
  found.points.clear();
  found.edges.clear();
  found.faces.clear();

  const bool mirrored = glm::determinant(desc.axes) < 0;
  EdgeMesh::Piece before;
  for (const EdgeMesh::Piece& piece : mesh.pieces) {
    const size_t points_before = found.points.size();
    Box bounds;
    for (size_t index = before.vertices_end; index < piece.vertices_end; ++index) {
      points_[index] = desc.axes * positions[mesh.vertices[index]];
      bounds.add(points_[index]);
    }
    for (size_t index = before.triangles_end; index < piece.triangles_end; ++index) {
      add_triangle(mesh.triangles[index], mesh.triangle_edges[index], desc, mirrored, found);
    }
    for (size_t index = before.edges_end; index < piece.edges_end; ++index) {
      const int crossings = crossings_[index];
      if (crossings == 0) continue;
      const uvec2 ends{place_of(mesh.edges[index].x, found), place_of(mesh.edges[index].y, found)};
      found.edges.insert(found.edges.end(), std::abs(crossings), crossings > 0 ? ends : uvec2(ends.y, ends.x));
    }
    before = piece;
    if (found.points.size() == points_before) continue;
    found.pieces.push_back({bounds, static_cast<uint32_t>(found.points.size()),
                            static_cast<uint32_t>(found.edges.size()), static_cast<uint32_t>(found.faces.size())});
  }
}

void SilhouetteFinder::add_triangle(uvec3 corners, uvec3 edges, const SilhouetteDesc& desc, bool mirrored,
                                    Silhouette& found) {
  const vec3 a = points_[corners.x];
  const vec3 b = points_[corners.y];
  const vec3 c = points_[corners.z];
  const bool clockwise = glm::dot(glm::cross(b - a, c - a), vec3(desc.source) - a * desc.source.w) < 0;
  const bool turned = clockwise != mirrored;
  if ((turned && desc.front_only) || (desc.range < kInfinity && is_out_of_range(a, b, c, desc))) return;
  for (int corner = 0; corner < 3; ++corner) {
    const bool rises = corners[corner] < corners[(corner + 1) % 3];
    crossings_[edges[corner]] += rises != clockwise ? 1 : -1;
  }
  if (!desc.with_faces) return;
  if (clockwise) std::swap(corners.y, corners.z);
  found.faces.push_back({{place_of(corners.x, found), place_of(corners.y, found), place_of(corners.z, found)}, turned});
}

uint32_t SilhouetteFinder::place_of(uint32_t vertex, Silhouette& found) {
  if (places_[vertex] == kUnplaced) {
    places_[vertex] = static_cast<uint32_t>(found.points.size());
    found.points.push_back(points_[vertex]);
  }
  return places_[vertex];
}

}  // namespace scraplight::render
