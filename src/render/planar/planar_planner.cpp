#include "render/planar/planar_planner.h"

#include <algorithm>

#include "render/passes/frame.h"

namespace scraplight::render {
namespace {

constexpr float kOutlineErrorInPixels = 0.5F;  // How far a simplified caster's shadow may stray.

/// The least that a point of the box must move for its shadow on the plane to move one metre.
float shrinkage(const Box& box, vec4 plane, vec4 source) {
  const float source_height = glm::dot(plane, source);
  if (source.w == 0) return source_height;
  const float clearance = std::max(source_height - highest_in(box, plane), 0.0F);
  const float farthest = glm::distance(vec3(source), box.center()) + glm::length(box.half_size());
  return (clearance / source_height) * (clearance / farthest);
}

}  // namespace

PlanarWork plan_planar(const Scene& scene, const View& view, const Light& light, const LightReach& reach,
                       ReceiverFinder& finder) {
  const vec3 camera = view.camera.position;
  const vec4 source = source_of(light) - vec4(camera, 0) * source_of(light).w;
  const vec4 eye = eye_of(view.camera);
  const float tolerance = kOutlineErrorInPixels * finest_pixel_in(reach.lit(), view);
  PlanarWork work;
  reach.for_each_caster(scene, [&](uint32_t index, const ObjectRecord& object) {
    const bool is_outside = source.w == 0 || object.bounds.distance_to(light.position) > 0;
    const Box box{object.bounds.min - camera, object.bounds.max - camera};
    for (const auto& [normal, depth] : finder.under(scene, index)) {
      const vec4 plane(normal, depth - glm::dot(normal, vec3(object.transform[3]) - camera));
      if (glm::dot(plane, source) <= 0 || glm::dot(plane, eye) <= 0) continue;
      const CasterBatch batch = batch_of(scene, object, tolerance * shrinkage(box, plane, source), is_outside);
      work.casters[batch].push_back({relative_rows(object, view), plane, source});
      work.triangles += indices_of(scene, batch).index_count / 3;
    }
  });
  return work;
}

}  // namespace scraplight::render
