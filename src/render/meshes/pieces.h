#pragma once

#include <cstdint>
#include <numeric>
#include <span>
#include <vector>

namespace scraplight::render {

/// For each vertex, the one that stands for its piece: all that is joined to it through triangles.
inline std::vector<uint32_t> find_pieces(std::span<const uint32_t> indices, size_t vertex_count) {
  std::vector<uint32_t> parents(vertex_count);
  std::iota(parents.begin(), parents.end(), 0);
  const auto piece_of = [&](uint32_t vertex) {
    while (parents[vertex] != vertex) vertex = parents[vertex] = parents[parents[vertex]];
    return vertex;
  };
  for (size_t corner = 0; corner < indices.size(); ++corner) {
    const uint32_t piece = piece_of(indices[corner - corner % 3]);
    parents[piece_of(indices[corner])] = piece;
  }
  for (uint32_t vertex = 0; vertex < vertex_count; ++vertex) parents[vertex] = piece_of(vertex);
  return parents;
}

}  // namespace scraplight::render
