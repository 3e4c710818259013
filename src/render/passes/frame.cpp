#include "render/passes/frame.h"

#include "core/parallel.h"
#include "render/shadows/light_reach.h"

namespace scraplight::render {

using enum gpu::Access;

void Targets::fit(gpu::Device& device, ivec2 scene_size, ivec2 picture_size) {
  if (picture.size != picture_size) {
    *this = {.picture = device.create_image({picture_size, kPictureFormat, {kColorTarget, kCopySource}}),
             .exact = device.create_sampler({}),
             .smooth = device.create_sampler({.smooth_magnify = true, .smooth_minify = true})};
  }
  device.fit_image(gbuffer, {scene_size, kGbufferFormat, {kColorTarget, kComputeUpdate, kShaderRead}});
  device.fit_image(depth, {scene_size, gpu::Format::kDepth32, {kDepthTarget, kDepthTest}});
  device.fit_image(light, {scene_size, kLightFormat, {kComputeWrite, kColorTarget, kShaderRead}});
}

std::vector<uint32_t> with_lighting(std::vector<uint32_t> constants, uint32_t lighting) {
  constants.resize(kLightingConstant);
  constants.push_back(lighting);
  return constants;
}

const gpu::Pipeline& PipelineVariants::lit(uint32_t variant, uint32_t lighting) {
  gpu::Pipeline& pipeline = pipelines_[{variant, lighting}];
  if (!pipeline.state) pipeline = make(variant, lighting);
  return pipeline;
}

void PipelineVariants::prepare(std::span<const uint32_t> variants) {
  std::vector<std::pair<uint32_t, gpu::Pipeline*>> missing;
  for (const uint32_t variant : variants) {
    const auto [entry, is_new] = pipelines_.try_emplace({variant, 0});
    if (is_new) missing.emplace_back(variant, &entry->second);
  }
  run_on_all_cores(missing.size(), [&](size_t index) { *missing[index].second = make(missing[index].first, 0); });
}

gpu::Pipeline PipelineVariants::make(uint32_t variant, uint32_t lighting) const {
  gpu::GraphicsDesc desc = desc_;
  desc.program.constants = with_lighting({variant}, lighting);
  return device_.create_pipeline(desc);
}

gpu::VertexStream instance_rows(uint32_t count) {
  constexpr uint32_t kRowBytes = sizeof(vec4);
  gpu::VertexStream stream{.stride = count * kRowBytes, .per_instance = true};
  for (uint32_t row = 0; row < count; ++row) stream.attributes.push_back({gpu::Format::kRgba32Float, row * kRowBytes});
  return stream;
}

std::vector<gpu::Slot> material_slots() {
  std::vector slots(2 + kMapCount, gpu::Slot::kTexture);
  slots[0] = slots[1] = gpu::Slot::kUniforms;
  slots.push_back(gpu::Slot::kTexels);
  return slots;
}

void bind_material(const Frame& frame, const DeviceMaterial& material) { bind_material(frame, material, {frame.data}); }

void bind_material(const Frame& frame, const DeviceMaterial& material, std::vector<gpu::Binding> bindings) {
  bindings.emplace_back(material.data);
  const auto& samplers = frame.view.settings.quality == Quality::kLow ? material.quick_samplers : material.samplers;
  for (int map = 0; map < kMapCount; ++map) bindings.emplace_back(material.maps[map], samplers[map]);
  bindings.emplace_back(material.packed_maps, gpu::Format::kRgba32Uint);
  frame.commands.set_bindings(bindings);
}

std::vector<gpu::VertexStream> surface_streams() { return {surface_vertices(), instance_rows(3), instance_rows(2)}; }

uint32_t shown_level(const Frame& frame, const ObjectRecord& object) {
  constexpr float kStrayPixels = 1.2F;
  const MeshRecord& record = frame.scene.meshes().at_index(object.mesh.index);
  // A flat mesh may have its vertices for their colours.
  if (frame.view.settings.quality != Quality::kLow || !record.mesh->colors.empty()) return 0;
  return level_within(record.caster.levels, kStrayPixels * finest_pixel_in(object.bounds, frame.view) / object.scale);
}

void draw_mesh(const Frame& frame, const DeviceMesh& mesh, gpu::Faces faces, bool mirrored, uint32_t first_instance,
               uint32_t instances) {
  gpu::Commands& commands = frame.commands;
  commands.set_faces(faces, mirrored);
  commands.set_vertices(0, mesh.vertices);
  commands.set_indices(mesh.indices);
  commands.draw_indexed(0, mesh.index_count, first_instance, instances);
}

}  // namespace scraplight::render
