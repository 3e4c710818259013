#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "assets/mesh.h"

namespace scraplight::render {

/// A mesh's shape alone, with one vertex for each position.
struct WeldedMesh {
  std::vector<vec3> positions;
  std::vector<uint32_t> indices;
  std::vector<uint32_t> remap;  ///< The position of each of the mesh's vertices that a triangle uses.
};

WeldedMesh weld(const assets::Mesh& mesh);

/// The triangles that still have three corners once each index is looked up in `remap`.
std::vector<uint32_t> remap_triangles(std::span<const uint32_t> indices, std::span<const uint32_t> remap);

/// The edges that are run along more often in one direction than in the other. A closed mesh has none.
std::vector<uvec2> open_edges(std::span<const uint32_t> indices);

/// Marks the ends of those.
std::vector<bool> find_borders(std::span<const uint32_t> indices, size_t vertex_count);

}  // namespace scraplight::render
