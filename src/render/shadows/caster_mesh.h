#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "assets/mesh.h"
#include "render/meshes/level.h"

namespace scraplight::render {

/// A mesh as shadow maps need it: positions alone, welded, with coarser versions for coarse maps.
struct CasterMesh {
  std::vector<vec3> positions;
  std::vector<uint32_t> indices;
  std::vector<MeshLevel> levels;  ///< The whole mesh first.
  /// Every piece is closed and faces outwards, so from outside the front faces alone cast the whole shadow.
  bool solid = false;
  bool is_slab = false;           ///< Its faces fill the top of its box.
  std::vector<uint32_t> sources;  ///< For a mesh that changes shape, the vertex that each position follows.
};

CasterMesh make_caster_mesh(const assets::Mesh& mesh);

/// For a mesh that changes shape. `welds` gives for each vertex the one that stands for all that always coincide with
/// it. There are no coarser levels, since what is flat now may bend later.
CasterMesh make_pliable_caster(const assets::Mesh& mesh, std::span<const uint32_t> welds);

}  // namespace scraplight::render
