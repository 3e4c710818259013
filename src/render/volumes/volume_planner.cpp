#include "render/volumes/volume_planner.h"

#include <algorithm>
#include <utility>

namespace scraplight::render {
namespace {

constexpr float kLevelErrorInPixels = 0.5F;  // How far a simplified caster's shadow may stray.

Caps caps_for(const Scene& scene, const ObjectRecord& object) {
  if (object.opacity < 1 || scene.is_blended(object)) return Caps::kNear;
  const bool hides_its_backs = scene.meshes().at_index(object.mesh.index).caster.solid ||
                               scene.materials().at_index(object.material.index).material.double_sided;
  return hides_its_backs ? Caps::kNone : Caps::kBacks;
}

SilhouetteDesc describe_silhouette(const ObjectRecord& object, const CasterMesh& mesh, const Light& light,
                                   bool capped) {
  const vec4 source = source_of(light);
  const bool is_outside = source.w == 0 || object.bounds.distance_to(light.position) > 0;
  // Leaving triangles out adds edges, which pays only for a mesh that is larger than the light.
  const bool outreaches = max_component(object.bounds.half_size()) > light.range;
  return {.axes = mat3(object.transform),
          .source = source - vec4(vec3(object.transform[3]) * source.w, 0),
          .range = outreaches ? light.range : kInfinity,
          .front_only = mesh.solid && is_outside,
          .with_faces = capped};
}

}  // namespace

void VolumePlanner::plan(const Scene& scene, const View& view, const VisibleLight& light, const MaskSlot& slot,
                         VolumeWork& work) {
  work.vertices.clear();
  work.depth_pass.clear();
  work.depth_fail.clear();
  Extruder extruder(view, light.light, slot);
  const float tolerance = kLevelErrorInPixels * finest_pixel_in(slot.reach.lit(), view);
  slot.reach.for_each_caster(scene, [&](uint32_t index, const ObjectRecord& object) {
    if (scene.has_holes(object)) return;
    const MeshRecord& record = scene.meshes().at_index(object.mesh.index);
    const CasterMesh& mesh = record.caster;
    const Caps caps = caps_for(scene, object);
    // A simplified cap would poke through the surface that it lies on.
    const bool exact = caps == Caps::kNear || extruder.needs_depth_fail(object.bounds);
    const Shape shape{
        object.mesh,
        exact ? 0 : level_within(mesh.levels, tolerance / (extruder.stretch_of(object.bounds) * object.scale))};
    const SilhouetteDesc desc = describe_silhouette(object, mesh, light.light, exact || caps != Caps::kNone);

    Entry& entry = entries_[uint64_t{light.id.index} << 32U | index];
    if (entry.shape != shape || entry.reshapings != record.shape || entry.desc != desc ||
        !view.settings.cache_shadows) {
      entry.shape = shape;
      entry.reshapings = record.shape;
      entry.desc = desc;
      finder_.find(edges_of(scene, shape), mesh.positions, desc, entry.silhouette);
      ++computed_;
    }
    entry.used = true;
    extruder.extrude(entry.silhouette, object.transform[3], caps, work);
  });
}

size_t VolumePlanner::end_frame(const Scene& scene) {
  for (auto entry = entries_.begin(); entry != entries_.end();) {
    entry = std::exchange(entry->second.used, false) ? std::next(entry) : entries_.erase(entry);
  }
  std::erase_if(edges_, [&](const auto& entry) { return !scene.meshes().contains(entry.second.mesh); });
  return std::exchange(computed_, 0);
}

const EdgeMesh& VolumePlanner::edges_of(const Scene& scene, const Shape& shape) {
  Edges& edges = edges_[shape.mesh.index];
  if (edges.mesh != shape.mesh) edges = {shape.mesh};
  const auto [place, is_new] = edges.by_level.try_emplace(shape.level);
  if (is_new) {
    const CasterMesh& mesh = scene.meshes()[shape.mesh].caster;
    const MeshLevel& level = mesh.levels[shape.level];
    place->second =
        make_edge_mesh(std::span(mesh.indices).subspan(level.first_index, level.index_count), mesh.positions.size());
  }
  return place->second;
}

}  // namespace scraplight::render
