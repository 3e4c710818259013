#pragma once

#include <span>

#include "assets/mesh.h"

namespace scraplight::render {

/// Gives a coarser shape the normals, tangents, UVs and colours of the mesh that it was made from. Its positions must
/// be among those of weld(mesh).
///
/// A simplifier that keeps a mesh's seams can remove little from a bevelled, unwrapped model, since nearly every edge
/// is one. So the shape is simplified without them, and each of its triangles then takes the mapping of the original
/// one that it most resembles, extended to its own corners.
assets::Mesh dress(const assets::Mesh& mesh, std::span<const vec3> positions, std::span<const uint32_t> indices);

}  // namespace scraplight::render
