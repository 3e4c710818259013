#include "render/floor.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace scraplight::render {
namespace {

constexpr size_t kMostSlabs = 64;
constexpr float kSlabRounding = 1e-6F;  // Of a coordinate or a length.

float level_area(const Box& box) { return box.half_size().x * box.half_size().z; }

/// Whether the top of its box in the world is solid.
bool is_level_slab(const Scene& scene, const ObjectRecord& object) {
  if (!scene.meshes().at_index(object.mesh.index).caster.is_slab) return false;
  if (object.mover || object.opacity < 1 || scene.has_holes(object)) return false;
  const auto runs_along_x_or_z = [](vec3 axis) {
    const vec3 lengths = glm::abs(axis);
    return std::max(lengths.y, std::min(lengths.x, lengths.z)) < kSlabRounding * max_component(lengths);
  };
  const mat3 axes(object.transform);
  return runs_along_x_or_z(axes[0]) && runs_along_x_or_z(axes[2]) && runs_along_x_or_z(glm::cross(axes[0], axes[1])) &&
         axes[1].y > 0;
}

bool has_near_plane_above(const View& view, float height) {
  const Camera& camera = view.camera;
  const mat3 rises = glm::transpose(glm::mat3_cast(camera.rotation));
  const float drop = glm::dot(glm::abs(vec2(rises[1])), camera.half_extent(view.aspect(), camera.near_plane));
  return camera.position.y + camera.forward().y * camera.near_plane - drop > height;
}

/// Adds to `rest` the parts of a level rectangle that are beside a slab.
void cut_out(const Box& slab, Box piece, std::vector<Box>& rest) {
  const vec3 room = kSlabRounding * glm::max(glm::abs(slab.min), glm::abs(slab.max));
  const Box wider{slab.min - room, slab.max + room};
  if (!wider.overlaps(piece)) return rest.push_back(piece);
  for (const int axis : {0, 2}) {
    if (piece.min[axis] < wider.min[axis]) rest.emplace_back(piece).max[axis] = wider.min[axis];
    if (piece.max[axis] > wider.max[axis]) rest.emplace_back(piece).min[axis] = wider.max[axis];
    piece.min[axis] = std::max(piece.min[axis], wider.min[axis]);
    piece.max[axis] = std::min(piece.max[axis], wider.max[axis]);
  }
}

}  // namespace

float floor_of(const Scene& scene, const View& view, const Visibility& visible) {
  std::vector<Box> slabs;
  for (const uint32_t index : visible.objects) {
    const ObjectRecord& object = scene.objects().at_index(index);
    if (is_level_slab(scene, object)) slabs.push_back(object.bounds);
  }
  if (slabs.empty()) return -kInfinity;
  const float height = std::ranges::max(slabs, {}, level_area).max.y;
  if (!has_near_plane_above(view, height)) return -kInfinity;
  std::erase_if(slabs, [height](const Box& slab) { return slab.max.y != height; });
  std::ranges::sort(slabs, std::greater(), level_area);
  slabs.resize(std::min(slabs.size(), kMostSlabs));

  // A ray may pass the ground's height beside the scene, on its way to something under it.
  const vec3 eye = view.camera.position;
  Box level = Box::around(
      eye, vec3(glm::distance(eye, visible.receivers.center()) + glm::length(visible.receivers.half_size())));
  level.min.y = level.max.y = height;
  std::vector<Box> open{level};
  for (const Box& slab : slabs) {
    for (const Box& piece : std::exchange(open, {})) {
      if (may_overlap(visible.frustum, piece)) cut_out(slab, piece, open);
    }
  }
  const auto is_out_of_view = [&](const Box& piece) { return clip(piece, visible.frustum).empty(); };
  return std::ranges::all_of(open, is_out_of_view) ? height : -kInfinity;
}

}  // namespace scraplight::render
