#include "render/passes/planar_pass.h"

#include <array>

#include "render/passes/shadow_mask.h"
#include "render/passes/shadow_pass.h"
#include "spirv/masked_planar.frag.h"
#include "spirv/masked_planar.vert.h"
#include "spirv/planar.frag.h"
#include "spirv/planar.vert.h"

namespace scraplight::render {
namespace {

/// The G-buffer's depth and normals follow the caster's own slots.
gpu::GraphicsDesc planar_desc(gpu::Spirv vertex, gpu::Spirv fragment, std::vector<gpu::Slot> slots,
                              const gpu::VertexStream& vertices) {
  slots.insert(slots.end(), 2, gpu::Slot::kTexture);
  return ShadowMask::for_writer({.vertex = vertex,
                                 .fragment = fragment,
                                 .program = {std::move(slots)},
                                 .streams = {vertices, instance_rows(sizeof(PlanarInstance) / sizeof(vec4))},
                                 .stencil = gpu::Stencil::kMark});
}

}  // namespace

PlanarPass::PlanarPass(gpu::Device& device)
    : opaque_(device, planar_desc(spirv::planar_vert, spirv::planar_frag, {gpu::Slot::kUniforms},
                                  {.stride = sizeof(vec3), .attributes = {{gpu::Format::kRgb32Float}}})),
      masked_(device,
              planar_desc(spirv::masked_planar_vert, spirv::masked_planar_frag, material_slots(), surface_vertices())) {
}

void PlanarPass::draw(const Frame& frame, const PlanarWork& work) {
  gpu::Commands& commands = frame.commands;
  const Targets& targets = frame.targets;
  const std::array<gpu::Binding, 2> gbuffer{{{targets.depth, targets.exact}, {targets.gbuffer, targets.exact}}};
  for (const auto& [batch, instances] : work.casters) {
    if (batch.masked_material == 0) {
      commands.set_pipeline(opaque_[0]);
      commands.set_bindings({frame.data, gbuffer[0], gbuffer[1]});
    } else {
      const DeviceMaterial& material = frame.assets.material(batch.masked_material - 1);
      commands.set_pipeline(masked_[hole_features(material, frame.assets.mesh(batch.mesh))]);
      bind_material(frame, material);
      commands.set_bindings(gbuffer, static_cast<uint32_t>(material_slots().size()));
    }
    draw_casters(frame, batch, commands.upload(instances), instances.size());
  }
}

}  // namespace scraplight::render
