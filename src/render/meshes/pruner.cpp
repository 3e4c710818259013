#include "render/meshes/pruner.h"

#include <algorithm>

#include "render/meshes/pieces.h"
#include "render/meshes/welding.h"

namespace scraplight::render {
namespace {

// These two keep the search for hosts linear in the mesh's size.
constexpr size_t kMostHosts = 32;
constexpr size_t kMostTrianglesOfHost = 256;

constexpr float kMostAreaInSpecks = 0.25F;  // A mesh that is mostly specks, such as a tree's crown, keeps its bulk.

/// Along the normal of the triangle whose indices start at `first`, and as long as its area.
vec3 area_vector(std::span<const vec3> positions, std::span<const uint32_t> indices, size_t first) {
  const vec3 corner = positions[indices[first]];
  return glm::cross(positions[indices[first + 1]] - corner, positions[indices[first + 2]] - corner) / 2.0F;
}

}  // namespace

Pruner::Pruner(std::span<const vec3> positions, std::span<const uint32_t> indices)
    : piece_of_(find_pieces(indices, positions.size())) {
  std::vector<uint32_t> places(positions.size());
  for (uint32_t vertex = 0; vertex < positions.size(); ++vertex) {
    if (piece_of_[vertex] != vertex) continue;
    places[vertex] = static_cast<uint32_t>(pieces_.size());
    pieces_.emplace_back();
  }
  const std::vector<bool> borders = find_borders(indices, positions.size());
  for (uint32_t vertex = 0; vertex < positions.size(); ++vertex) {
    Piece& piece = pieces_[places[piece_of_[vertex]]];
    piece.vertices.push_back(vertex);
    piece.bounds.add(positions[vertex]);
    piece.closed &= !borders[vertex];
  }
  for (uint32_t first = 0; first < indices.size(); first += 3) {
    const uint32_t anchor = piece_of_[indices[first]];
    const auto arm = [&](size_t corner) { return dvec3(positions[indices[first + corner]] - positions[anchor]); };
    Piece& piece = pieces_[places[anchor]];
    piece.triangles.push_back(first);
    piece.area += glm::length(area_vector(positions, indices, first));
    piece.volume += glm::dot(arm(0), glm::cross(arm(1), arm(2)));
  }

  std::ranges::stable_sort(pieces_, std::greater(), &Piece::area);
  for (uint32_t index = 0; index < pieces_.size(); ++index) {
    for (const uint32_t vertex : pieces_[index].vertices) piece_of_[vertex] = index;
  }
  find_hosts(positions, indices);
}

/// What is behind all of a solid's faces is inside it. That is all of a convex solid, and a part of any other.
void Pruner::find_hosts(std::span<const vec3> positions, std::span<const uint32_t> indices) {
  for (uint32_t index = 0; index < std::min(pieces_.size() - 1, kMostHosts); ++index) {
    const Piece& host = pieces_[index];
    if (!host.is_solid() || host.triangles.empty() || host.triangles.size() > kMostTrianglesOfHost) continue;
    std::vector<Plane> faces;
    for (const uint32_t first : host.triangles) {
      const vec3 normal = assets::unit_or(area_vector(positions, indices, first), vec3(0));
      faces.push_back({normal, -glm::dot(normal, positions[indices[first]])});
    }
    for (Piece& piece : std::span(pieces_).subspan(index + 1)) {
      const float limit = std::min(piece.relief, host.radius() / 2);
      float relief = 0;
      for (const uint32_t vertex : piece.vertices) {
        relief = std::max(relief, host.bounds.distance_to(positions[vertex]));
        if (relief >= limit) break;
        for (const Plane& face : faces) relief = std::max(relief, face.height_of(positions[vertex]));
      }
      if (relief >= limit) continue;
      piece.host = index;
      piece.relief = relief;
    }
  }
}

float Pruner::prune(float allowed) {
  float error = 0;
  float spare_area = 0;
  std::vector<float> strays(pieces_.size());  // How far each dropped piece reaches from what is kept.
  for (size_t index = 0; index < pieces_.size(); ++index) {
    Piece& piece = pieces_[index];
    const float stray = piece.relief + strays[piece.host];
    piece.dropped = stray <= allowed;
    strays[index] = piece.dropped ? stray : 0;
    error = std::max(error, strays[index]);
    spare_area += kMostAreaInSpecks * piece.area;
  }
  for (auto piece = pieces_.rbegin(); piece != pieces_.rend(); ++piece) {
    if (piece->dropped || piece->radius() > allowed || piece->area > spare_area) continue;
    piece->dropped = true;
    spare_area -= piece->area;
    error = std::max(error, piece->radius());
  }
  return error;
}

bool Pruner::is_solid() const { return std::ranges::all_of(pieces_, &Piece::is_solid); }

}  // namespace scraplight::render
