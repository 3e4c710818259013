#include "render/shadows/caster_mesh.h"

#include <meshoptimizer.h>

#include <algorithm>

#include "render/meshes/pruner.h"
#include "render/meshes/welding.h"

namespace scraplight::render {
namespace {

// Errors that are allowed to the levels, as shares of the mesh's size.
constexpr float kFinestError = 1.0F / 512;
constexpr float kCoarsestError = 1.0F / 4;
constexpr float kErrorStep = 1.4F;
constexpr float kWorthwhileShare = 0.8F;  // A level must have at most this share of the last one's triangles.
constexpr size_t kMostIndicesToStartFrom = 3 * 2048;
constexpr size_t kFewestIndicesToSimplify = 3 * 14;

/// Gives it a run of positions of its own, in the order of their use: lavapipe's vertex cache misses on scattered ones.
void add_coarse_level(std::span<const vec3> positions, std::vector<uint32_t> indices, float error, CasterMesh& caster) {
  meshopt_optimizeVertexCache(indices.data(), indices.data(), indices.size(), positions.size());
  std::vector<vec3> used(positions.size());
  used.resize(meshopt_optimizeVertexFetch(used.data(), indices.data(), indices.size(), positions.data(),
                                          positions.size(), sizeof(vec3)));
  caster.levels.push_back({static_cast<uint32_t>(caster.indices.size()), static_cast<uint32_t>(indices.size()), error});
  for (const uint32_t index : indices) caster.indices.push_back(static_cast<uint32_t>(caster.positions.size()) + index);
  caster.positions.insert(caster.positions.end(), used.begin(), used.end());
}

void add_coarser_levels(const WeldedMesh& mesh, Pruner& pruner, CasterMesh& caster) {
  const float* positions = &mesh.positions.front().x;
  const size_t count = mesh.positions.size();
  const float size = meshopt_simplifyScale(positions, count, sizeof(vec3));
  // Errors add up along a chain of levels, so each starts from the finest that is quick to simplify.
  std::vector<uint32_t> start = mesh.indices;
  float start_error = 0;
  for (float allowed = kFinestError; allowed <= kCoarsestError; allowed *= kErrorStep) {
    const MeshLevel last = caster.levels.back();
    if (last.index_count < kFewestIndicesToSimplify) return;
    const float pruned_error = pruner.prune(allowed * size);
    std::vector<uint32_t> coarse;
    std::ranges::copy_if(start, std::back_inserter(coarse), [&](uint32_t vertex) { return pruner.keeps(vertex); });
    float error = 0;
    coarse.resize(meshopt_simplify(coarse.data(), coarse.data(), coarse.size(), positions, count, sizeof(vec3), 0,
                                   allowed - start_error / size, meshopt_SimplifyLockBorder, &error));
    if (coarse.empty()) return;
    if (static_cast<float>(coarse.size()) > kWorthwhileShare * static_cast<float>(last.index_count)) continue;
    error = std::max({start_error + error * size, pruned_error, last.error});
    if (start.size() > kMostIndicesToStartFrom) {
      start = coarse;
      start_error = error;
    }
    add_coarse_level(mesh.positions, std::move(coarse), error, caster);
  }
}

/// The triangles that face up at the top cover it if their outline runs only along its sides.
bool fills_top_of(const Box& box, const WeldedMesh& mesh) {
  std::vector<uint32_t> top;
  for (size_t first = 0; first < mesh.indices.size(); first += 3) {
    const auto corners = std::span(mesh.indices).subspan(first, 3);
    const mat3 points(mesh.positions[corners[0]], mesh.positions[corners[1]], mesh.positions[corners[2]]);
    const bool faces_up = glm::cross(points[1] - points[0], points[2] - points[0]).y > 0;
    if (faces_up && glm::transpose(points)[1] == vec3(box.max.y)) top.insert(top.end(), corners.begin(), corners.end());
  }
  return !top.empty() && std::ranges::all_of(open_edges(top), [&](uvec2 edge) {
    const vec3 from = mesh.positions[edge.x];
    const vec3 to = mesh.positions[edge.y];
    const auto keeps_to_side = [&](int axis) {
      return from[axis] == to[axis] && (to[axis] == box.min[axis] || to[axis] == box.max[axis]);
    };
    return keeps_to_side(0) || keeps_to_side(2);
  });
}

void add_whole_level(CasterMesh& caster) {
  meshopt_optimizeVertexCache(caster.indices.data(), caster.indices.data(), caster.indices.size(),
                              caster.positions.size());
  caster.levels.push_back({0, static_cast<uint32_t>(caster.indices.size()), 0});
}

}  // namespace

CasterMesh make_caster_mesh(const assets::Mesh& mesh) {
  const WeldedMesh welded = weld(mesh);
  Pruner pruner(welded.positions, welded.indices);
  CasterMesh caster{.positions = welded.positions, .indices = welded.indices, .solid = pruner.is_solid()};
  caster.is_slab = fills_top_of(mesh.bounds(), welded);
  add_whole_level(caster);
  add_coarser_levels(welded, pruner, caster);
  return caster;
}

CasterMesh make_pliable_caster(const assets::Mesh& mesh, std::span<const uint32_t> welds) {
  CasterMesh caster;
  std::vector<uint32_t> remap(welds.size());
  for (uint32_t vertex = 0; vertex < welds.size(); ++vertex) {
    if (welds[vertex] != vertex) continue;
    remap[vertex] = static_cast<uint32_t>(caster.sources.size());
    caster.sources.push_back(vertex);
    caster.positions.push_back(mesh.positions[vertex]);
  }
  for (size_t vertex = 0; vertex < welds.size(); ++vertex) remap[vertex] = remap[welds[vertex]];
  caster.indices = remap_triangles(mesh.indices, remap);
  caster.solid = Pruner(caster.positions, caster.indices).is_solid();
  add_whole_level(caster);
  return caster;
}

}  // namespace scraplight::render
