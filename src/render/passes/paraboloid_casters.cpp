#include "render/passes/paraboloid_casters.h"

#include <array>

#include "spirv/masked_paraboloid.frag.h"
#include "spirv/masked_paraboloid.vert.h"
#include "spirv/paraboloid.frag.h"
#include "spirv/paraboloid.vert.h"

namespace scraplight::render {
namespace {

constexpr uint32_t kVerticesInRectangle = 6;
constexpr uint32_t kWordBytes = 4;

gpu::GraphicsDesc paraboloid_desc(gpu::Spirv vertex, gpu::Spirv fragment, std::vector<gpu::Slot> slots) {
  for (const gpu::Slot slot : {gpu::Slot::kUniforms, gpu::Slot::kTexels, gpu::Slot::kTexels}) slots.push_back(slot);
  return {.vertex = vertex,
          .fragment = fragment,
          .program = {std::move(slots)},
          .streams = {instance_rows(sizeof(CasterInstance) / sizeof(vec4))},
          .depth = gpu::Depth::kWriteNearer};
}

/// The stride of a surface's vertices, and where their UVs and colours are, in words.
glm::uvec3 surface_words() {
  constexpr size_t kUvAttribute = 3;
  constexpr size_t kColorAttribute = 4;
  const gpu::VertexStream stream = surface_vertices();
  return glm::uvec3(stream.stride, stream.attributes[kUvAttribute].offset, stream.attributes[kColorAttribute].offset) /
         kWordBytes;
}

}  // namespace

ParaboloidCasters::ParaboloidCasters(gpu::Device& device)
    : opaque_pipelines_(device, paraboloid_desc(spirv::paraboloid_vert, spirv::paraboloid_frag, {})),
      masked_pipelines_(
          device, paraboloid_desc(spirv::masked_paraboloid_vert, spirv::masked_paraboloid_frag, material_slots())) {}

void ParaboloidCasters::draw(const Frame& frame, const DeviceMesh& mesh, MeshLevel level,
                             const DeviceMaterial* material, std::span<const CasterInstance> instances) {
  gpu::Commands& commands = frame.commands;
  const bool masked = material != nullptr;
  commands.set_pipeline(masked ? masked_pipelines_[hole_features(*material, mesh)] : opaque_pipelines_[0]);
  if (masked) bind_material(frame, *material);
  const glm::uvec3 words = masked ? surface_words() : glm::uvec3(sizeof(vec3) / kWordBytes, 0, 0);
  const gpu::Buffer layout = commands.upload(std::array{uvec4(level.first_index, words)});
  const std::array<gpu::Binding, 3> bindings{{layout,
                                              {masked ? mesh.indices : mesh.caster_indices, gpu::Format::kR32Uint},
                                              {masked ? mesh.vertices : mesh.caster_positions, gpu::Format::kR32Uint}}};
  commands.set_bindings(bindings, masked ? static_cast<uint32_t>(material_slots().size()) : 0);
  commands.set_vertices(0, commands.upload(instances));
  commands.draw(level.index_count / 3 * kVerticesInRectangle, static_cast<uint32_t>(instances.size()));
}

}  // namespace scraplight::render
