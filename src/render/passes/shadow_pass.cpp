#include "render/passes/shadow_pass.h"

#include "spirv/caster.vert.h"
#include "spirv/masked_caster.frag.h"
#include "spirv/masked_caster.vert.h"

namespace scraplight::render {
namespace {

using enum gpu::Access;

gpu::GraphicsDesc caster_desc(gpu::Spirv vertex, gpu::Spirv fragment, std::vector<gpu::Slot> slots,
                              const gpu::VertexStream& vertices) {
  return {.vertex = vertex,
          .fragment = fragment,
          .program = {std::move(slots)},
          .streams = {vertices, instance_rows(sizeof(CasterInstance) / sizeof(vec4))},
          .depth = gpu::Depth::kWriteNearer,
          .clamp_depth = true,
          .slope_bias = fragment.empty() ? kSlopeBiasInTexels : kSheetSlopeBiasInTexels};
}

void set_sides(gpu::Commands& commands, Sides sides) {
  commands.set_faces(sides == Sides::kBoth ? gpu::Faces::kBoth : gpu::Faces::kFront, sides == Sides::kMirroredFront);
}

/// A CPU driver's memory is paged in as it is first written, which would hold up the frames in play that take new
/// tiles.
void touch(gpu::Commands& commands, const gpu::Image& atlas) {
  commands.use({{atlas, kDepthTarget}});
  commands.begin_pass({}, {&atlas, gpu::Load::kClear});
  commands.end_pass();
}

}  // namespace

void draw_casters(const Frame& frame, const CasterBatch& batch, const gpu::Buffer& instances, size_t count) {
  gpu::Commands& commands = frame.commands;
  const DeviceMesh& mesh = frame.assets.mesh(batch.mesh);
  const bool masked = batch.masked_material != 0;
  const MeshLevel level = indices_of(frame.scene, batch);
  set_sides(commands, batch.sides);
  commands.set_vertices(0, masked ? mesh.vertices : mesh.caster_positions);
  commands.set_indices(masked ? mesh.indices : mesh.caster_indices);
  commands.set_vertices(1, instances);
  commands.draw_indexed(level.first_index, level.index_count, 0, static_cast<uint32_t>(count));
}

ShadowPass::ShadowPass(gpu::Device& device)
    : device_(device),
      opaque_pipeline_(device.create_pipeline(caster_desc(
          spirv::caster_vert, {}, {}, {.stride = sizeof(vec3), .attributes = {{gpu::Format::kRgb32Float}}}))),
      masked_pipelines_(device, caster_desc(spirv::masked_caster_vert, spirv::masked_caster_frag, material_slots(),
                                            surface_vertices())),
      paraboloids_(device) {}

void ShadowPass::record_cache(const Frame& frame, const ShadowWork& work, ivec2 atlas_size) {
  if (live_.size != atlas_size) {
    cache_ = {};
    live_ = device_.create_image({atlas_size, gpu::Format::kDepth32, {kDepthTarget, kCopyTarget, kShaderRead}});
    touch(frame.commands, live_);
  }
  if (work.drops_cache) cache_ = {};
  if (!work.cache.empty()) {
    if (!cache_.state) {
      cache_ = device_.create_image({atlas_size, gpu::Format::kDepth32, {kDepthTarget, kCopySource}});
      touch(frame.commands, cache_);
    }
    frame.commands.use({{cache_, kDepthTarget}});
    frame.commands.begin_pass({}, {&cache_});
    frame.commands.clear_depth(work.cache.clears);
    draw(frame, work.cache);
    frame.commands.end_pass();
  }
  if (!work.restores.empty()) {
    frame.commands.use({{cache_, kCopySource}, {live_, kCopyTarget}});
    frame.commands.copy(cache_, live_, work.restores);
  }
  record_clears(frame, work);
}

void ShadowPass::record_clears(const Frame& frame, const ShadowWork& work) {
  if (work.live.clears.empty()) return;
  frame.commands.use({{live_, kDepthTarget}});
  frame.commands.begin_pass({}, {&live_});
  frame.commands.clear_depth(work.live.clears);
  frame.commands.end_pass();
}

void ShadowPass::record_live(const Frame& frame, const ShadowWork& work) {
  if (work.live.casters.empty()) return;
  frame.commands.begin_pass({}, {&live_});
  draw(frame, work.live);
  frame.commands.end_pass();
}

void ShadowPass::draw(const Frame& frame, const AtlasDrawing& drawing) {
  gpu::Commands& commands = frame.commands;
  for (const auto& [batch, instances] : drawing.casters) {
    const DeviceMesh& mesh = frame.assets.mesh(batch.mesh);
    const bool masked = batch.masked_material != 0;
    const DeviceMaterial* material = masked ? &frame.assets.material(batch.masked_material - 1) : nullptr;
    if (batch.paraboloid) {
      set_sides(commands, batch.sides);
      paraboloids_.draw(frame, mesh, indices_of(frame.scene, batch), material, instances);
      continue;
    }
    commands.set_pipeline(masked ? masked_pipelines_[hole_features(*material, mesh)] : opaque_pipeline_);
    if (masked) bind_material(frame, *material);
    draw_casters(frame, batch, commands.upload(instances), instances.size());
  }
}

}  // namespace scraplight::render
