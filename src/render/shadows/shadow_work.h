// What must be done to the two shadow atlases in one frame. The live atlas is what lights read. The cache holds, in
// the same places, the static casters alone.
#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "gpu/commands.h"
#include "render/scene.h"
#include "render/shader_types.h"

namespace scraplight::render {

enum class Sides : uint8_t { kFront, kMirroredFront, kBoth };

/// What the instances of one draw share. Each instance carries its own projection and tile, so one draw serves a
/// mesh in every face of every light.
struct CasterBatch {
  bool paraboloid = false;
  uint32_t masked_material = 0;  ///< Its index plus one, or zero if the caster has no holes.
  Sides sides = Sides::kBoth;
  uint32_t mesh = 0;
  uint32_t level = 0;

  auto operator<=>(const CasterBatch&) const = default;
};

/// For an object whose surface may stray by `tolerance` metres.
CasterBatch batch_of(const Scene& scene, const ObjectRecord& object, float tolerance, bool seen_from_outside);

/// Among the indices of its caster mesh, or of the full mesh if it has holes.
MeshLevel indices_of(const Scene& scene, const CasterBatch& batch);

struct AtlasDrawing {
  std::vector<gpu::Rect> clears;
  std::map<CasterBatch, std::vector<CasterInstance>> casters;

  [[nodiscard]] bool empty() const { return clears.empty() && casters.empty(); }
};

/// In the order in which it happens.
struct ShadowWork {
  AtlasDrawing cache;
  std::vector<gpu::Rect> restores;  ///< Copied from the cache to the live atlas. No two overlap.
  AtlasDrawing live;
  bool drops_cache = false;  ///< Nothing in it will be used again.
  size_t faces_redrawn = 0;
  size_t triangles = 0;
};

}  // namespace scraplight::render
