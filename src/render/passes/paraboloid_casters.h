#pragma once

#include "render/passes/frame.h"
#include "render/shadows/shadow_work.h"

namespace scraplight::render {

/// Draws casters into paraboloid maps, exactly, however large their triangles are.
class ParaboloidCasters {
 public:
  explicit ParaboloidCasters(gpu::Device& device);

  /// Inside a pass on an atlas, with the faces set. `material` is null unless the caster has holes.
  void draw(const Frame& frame, const DeviceMesh& mesh, MeshLevel level, const DeviceMaterial* material,
            std::span<const CasterInstance> instances);

 private:
  PipelineVariants opaque_pipelines_;
  PipelineVariants masked_pipelines_;
};

/// The features of a material on a mesh that decide where its holes are.
inline uint32_t hole_features(const DeviceMaterial& material, const DeviceMesh& mesh) {
  return material.features & mesh.features & (1U << kColorMap | kHasMappedUvs | kHasVertexColors);
}

}  // namespace scraplight::render
