#include "render/meshes/welding.h"

#include <meshoptimizer.h>

#include <algorithm>
#include <cmath>
#include <iterator>

namespace scraplight::render {

WeldedMesh weld(const assets::Mesh& mesh) {
  // Welding compares bytes, so it is done on a fine grid: the two ends of a lathed ring differ in their last bits.
  constexpr int kGridBits = 20;
  const int exponent = kGridBits - std::ilogb(std::max(max_component(mesh.bounds().half_size()), 1e-20F));
  const std::vector<vec3>& positions = mesh.positions;
  std::vector<vec3> snapped = positions;
  for (vec3& position : snapped) position = glm::round(position * std::ldexp(1.0F, exponent)) + 0.0F;  // No -0.
  WeldedMesh welded{.remap = std::vector<uint32_t>(positions.size())};
  welded.positions.resize(meshopt_generateVertexRemap(welded.remap.data(), mesh.indices.data(), mesh.indices.size(),
                                                      snapped.data(), snapped.size(), sizeof(vec3)));
  meshopt_remapVertexBuffer(welded.positions.data(), positions.data(), positions.size(), sizeof(vec3),
                            welded.remap.data());
  welded.indices = remap_triangles(mesh.indices, welded.remap);
  return welded;
}

std::vector<uint32_t> remap_triangles(std::span<const uint32_t> indices, std::span<const uint32_t> remap) {
  std::vector<uint32_t> kept;
  for (size_t first = 0; first < indices.size(); first += 3) {
    const uint32_t a = remap[indices[first]];
    const uint32_t b = remap[indices[first + 1]];
    const uint32_t c = remap[indices[first + 2]];
    if (a != b && b != c && c != a) kept.insert(kept.end(), {a, b, c});
  }
  return kept;
}

std::vector<uvec2> open_edges(std::span<const uint32_t> indices) {
  std::vector<uint64_t> rising;
  std::vector<uint64_t> falling;
  for (size_t corner = 0; corner < indices.size(); ++corner) {
    const uint64_t from = indices[corner];
    const uint64_t to = indices[corner % 3 == 2 ? corner - 2 : corner + 1];
    (from < to ? rising : falling).push_back(std::min(from, to) << 32U | std::max(from, to));
  }
  std::ranges::sort(rising);
  std::ranges::sort(falling);
  std::vector<uint64_t> unpaired;
  std::ranges::set_symmetric_difference(rising, falling, std::back_inserter(unpaired));
  std::vector<uvec2> edges;
  edges.reserve(unpaired.size());
  for (const uint64_t edge : unpaired) edges.emplace_back(edge >> 32U, static_cast<uint32_t>(edge));
  return edges;
}

std::vector<bool> find_borders(std::span<const uint32_t> indices, size_t vertex_count) {
  std::vector<bool> borders(vertex_count);
  for (const uvec2 edge : open_edges(indices)) borders[edge.x] = borders[edge.y] = true;
  return borders;
}

}  // namespace scraplight::render
