#include "render/shadows/shadow_work.h"

namespace scraplight::render {

CasterBatch batch_of(const Scene& scene, const ObjectRecord& object, float tolerance, bool seen_from_outside) {
  CasterBatch batch{.mesh = object.mesh.index};
  if (scene.has_holes(object)) {
    batch.masked_material = object.material.index + 1;
    return batch;
  }
  const CasterMesh& mesh = scene.meshes().at_index(object.mesh.index).caster;
  batch.level = level_within(mesh.levels, tolerance / object.scale);
  if (mesh.solid && seen_from_outside) batch.sides = object.mirrored ? Sides::kMirroredFront : Sides::kFront;
  return batch;
}

MeshLevel indices_of(const Scene& scene, const CasterBatch& batch) {
  const MeshRecord& mesh = scene.meshes().at_index(batch.mesh);
  if (batch.masked_material == 0) return mesh.caster.levels[batch.level];
  return {0, static_cast<uint32_t>(mesh.mesh->indices.size())};
}

}  // namespace scraplight::render
