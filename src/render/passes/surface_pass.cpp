#include "render/passes/surface_pass.h"

#include <algorithm>
#include <tuple>

#include "render/shadows/light_reach.h"
#include "spirv/emitting.frag.h"
#include "spirv/simple_surface.frag.h"
#include "spirv/simple_surface.vert.h"
#include "spirv/surface.frag.h"
#include "spirv/surface.vert.h"

namespace scraplight::render {
namespace {

gpu::GraphicsDesc surface_desc(gpu::Spirv vertex, gpu::Spirv fragment, bool emits) {
  gpu::GraphicsDesc desc{.vertex = vertex,
                         .fragment = fragment,
                         .program = {material_slots()},
                         .streams = surface_streams(),
                         .targets = {Targets::kGbufferFormat},
                         .depth = gpu::Depth::kWriteNearer};
  if (emits) desc.targets.push_back(Targets::kLightFormat);
  return desc;
}

/// Whether its triangles are too small in the picture for bumps to show on them. Only low quality asks.
bool hides_its_bumps(const Frame& frame, const ObjectRecord& object) {
  constexpr float kLeastPixelsOfTriangle = 6;  // Of the disc around the mesh, so several times what one really covers.
  if (frame.view.settings.quality != Quality::kLow) return false;
  const MeshRecord& mesh = frame.scene.meshes().at_index(object.mesh.index);
  const float radius = glm::length(mesh.bounds.half_size()) * object.scale;
  const float pixel = finest_pixel_in(object.bounds, frame.view);
  const size_t triangles = mesh.mesh->indices.size() / 3;
  return kPi * radius * radius < kLeastPixelsOfTriangle * static_cast<float>(triangles) * pixel * pixel;
}

}  // namespace

SurfacePass::SurfacePass(gpu::Device& device)
    : simple_pipelines_(device, surface_desc(spirv::simple_surface_vert, spirv::simple_surface_frag, false)),
      dull_pipelines_(device, surface_desc(spirv::surface_vert, spirv::surface_frag, false)),
      emitting_pipelines_(device, surface_desc(spirv::surface_vert, spirv::emitting_frag, true)) {}

size_t SurfacePass::prepare(const Frame& frame, std::span<const uint32_t> objects) {
  std::vector<std::pair<Batch, uint32_t>> sorted;
  sorted.reserve(objects.size());
  for (const uint32_t index : objects) {
    const ObjectRecord& object = frame.scene.objects().at_index(index);
    const DeviceMaterial& material = frame.assets.material(object.material.index);
    const uint32_t styling = styling_features(object, material);
    const uint32_t left_out = hides_its_bumps(frame, object) ? kHasBumps | kIsDamaged : 0;
    uint32_t features = surface_features(frame.assets.mesh(object.mesh.index), material, styling) & ~left_out;
    if (frame.view.settings.quality == Quality::kLow && (features & kHasPackedMaps) != 0) features |= kReadsOneLevel;
    const bool emits = (styling & kEmits) != 0;
    has_emission_ |= emits;
    sorted.emplace_back(
        Batch{emits, object.material.index, features, object.mesh.index, shown_level(frame, object), object.mirrored},
        index);
  }
  std::ranges::sort(sorted);

  draws_.clear();
  std::vector<glm::mat3x4> rows;
  rows.reserve(objects.size());
  std::vector<glm::mat2x4> stylings;
  size_t triangles = 0;
  for (const auto& [batch, index] : sorted) {
    if (draws_.empty() || draws_.back().batch != batch) draws_.push_back({batch, static_cast<uint32_t>(rows.size())});
    const ObjectRecord& object = frame.scene.objects().at_index(index);
    Draw& draw = draws_.back();
    draw.top += (object.bounds.max.y - draw.top) / static_cast<float>(++draw.instances);
    if ((batch.features & kOnRequest) != 0) {
      stylings.resize(objects.size());
      stylings[rows.size()] = styling_rows(object);
    }
    rows.push_back(relative_rows(object, frame.view));
    triangles += frame.assets.mesh(frame.scene, batch.mesh, batch.level, frame.commands).index_count / 3;
  }
  sort_highest_first();
  prepare_pipelines(frame);
  instances_ = frame.commands.upload(rows);
  stylings_ =
      stylings.empty() ? instances_ : frame.commands.upload(stylings);  // An unread stream still needs a buffer.
  return triangles;
}

/// Seen from above, what is high hides what is low, whose pixels are then skipped. A material's draws stay together.
/// Those that emit are small and of many kinds, so they go by pipeline, which is dear to change.
void SurfacePass::sort_highest_first() {
  const auto group_of = [](const Draw& draw) { return std::pair(draw.batch.emits, draw.batch.material); };
  for (auto next = draws_.begin(); next != draws_.end();) {
    const auto group = std::ranges::equal_range(next, draws_.end(), group_of(*next), {}, group_of);
    const float lowest = std::ranges::min(group, {}, &Draw::top).top;
    for (Draw& draw : group) draw.material_top = lowest;
    next = group.end();
  }
  std::ranges::stable_sort(draws_, {}, [](const Draw& draw) {
    const Batch& batch = draw.batch;
    const float place = batch.emits ? static_cast<float>(batch.features) : -draw.material_top;
    return std::tuple(batch.emits, place, batch.material, batch.features, -draw.top);
  });
}

std::span<const SurfacePass::Draw> SurfacePass::draws_that(bool emit) const {
  return std::ranges::equal_range(draws_, emit, {}, [](const Draw& draw) { return draw.batch.emits; });
}

void SurfacePass::record_dull(const Frame& frame) {
  const Targets& targets = frame.targets;
  frame.commands.begin_pass({{&targets.gbuffer, gpu::Load::kDiscard}}, {&targets.depth, gpu::Load::kClear});
  // At a mark, lavapipe starts on the pixels so far, beside the vertices that follow.
  constexpr size_t kEarlyFraction = 4;  // A quarter.
  const std::span<const Draw> dull = draws_that(false);
  const size_t early = dull.size() / kEarlyFraction;
  for (const std::span<const Draw> part : {dull.first(early), dull.subspan(early)}) {
    draw(frame, part);
    frame.commands.mark("G-buffer");
  }
  frame.commands.end_pass();
}

void SurfacePass::record_emitting(const Frame& frame) {
  using enum gpu::Access;
  const Targets& targets = frame.targets;
  frame.commands.use({{targets.gbuffer, kColorTarget}, {targets.light, kColorTarget}, {targets.depth, kDepthTarget}});
  frame.commands.begin_pass({{&targets.gbuffer}, {&targets.light, gpu::Load::kClear}}, {&targets.depth});
  draw(frame, draws_that(true));
  frame.commands.end_pass();
}

/// lavapipe stores each varying that a shader declares with every triangle, so the commonest surfaces declare fewer.
PipelineVariants& SurfacePass::pipelines_for(const Frame& frame, const Batch& batch) {
  constexpr uint32_t kNeedMoreVaryings = kOnRequest | kHasMappedUvs | kHasVertexColors | kHasHoles | 1 << kOcclusionMap;
  if (batch.emits) return emitting_pipelines_;
  const DeviceMaterial& material = frame.assets.material(batch.material);
  const bool is_simple = (batch.features & kNeedMoreVaryings) == 0 && material.is_white && !material.double_sided;
  return is_simple ? simple_pipelines_ : dull_pipelines_;
}

void SurfacePass::prepare_pipelines(const Frame& frame) {
  std::map<PipelineVariants*, std::vector<uint32_t>> wanted;
  for (const Draw& draw : draws_) wanted[&pipelines_for(frame, draw.batch)].push_back(draw.batch.features);
  for (const auto& [pipelines, variants] : wanted) pipelines->prepare(variants);
}

void SurfacePass::draw(const Frame& frame, std::span<const Draw> draws) {
  frame.commands.set_vertices(1, instances_);
  frame.commands.set_vertices(2, stylings_);
  const DeviceMaterial* bound = nullptr;
  for (const Draw& draw : draws) {
    const DeviceMesh& mesh = frame.assets.mesh(frame.scene, draw.batch.mesh, draw.batch.level, frame.commands);
    const DeviceMaterial& material = frame.assets.material(draw.batch.material);
    frame.commands.set_pipeline(pipelines_for(frame, draw.batch)[draw.batch.features]);
    if (std::exchange(bound, &material) != &material) bind_material(frame, material);
    draw_mesh(frame, mesh, material.faces(), draw.batch.mirrored, draw.first_instance, draw.instances);
  }
}

}  // namespace scraplight::render
