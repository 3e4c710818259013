#include "render/passes/decal_pass.h"

#include <algorithm>
#include <cstddef>
#include <map>

#include "spirv/decals.comp.h"
#include "spirv/receiver.frag.h"
#include "spirv/receiver.vert.h"

namespace scraplight::render {
namespace {

using enum gpu::Access;
using enum gpu::Slot;

constexpr gpu::Format kReceiverFormat = gpu::Format::kR32Uint;
constexpr size_t kMostGroups = 65535;            // In one dispatch, on any device.
constexpr uint32_t kMostPixelsOfInvocation = 4;  // More are no faster, and take longer to compile.

struct ReceiverInstance {
  glm::mat3x4 rows;
  uint32_t receiver;
};

struct ReceiverBatch {
  gpu::Faces faces;
  bool mirrored;
  uint32_t mesh;
  uint32_t level;

  auto operator<=>(const ReceiverBatch&) const = default;
};

gpu::GraphicsDesc receiver_desc() {
  gpu::VertexStream positions = surface_vertices();
  positions.attributes.resize(1);
  gpu::VertexStream instances = instance_rows(3);
  instances.stride = sizeof(ReceiverInstance);
  instances.attributes.push_back({kReceiverFormat, offsetof(ReceiverInstance, receiver)});
  return {.vertex = spirv::receiver_vert,
          .fragment = spirv::receiver_frag,
          .program = {{kUniforms}},
          .streams = {positions, instances},
          .targets = {kReceiverFormat},
          .depth = gpu::Depth::kEqual};
}

}  // namespace

DecalPass::DecalPass(gpu::Device& device)
    : device_(device),
      receiver_pipelines_(device, receiver_desc()),
      filter_(device.create_sampler(effect_filter(device))) {}

void DecalPass::record(const Frame& frame, const DecalPlan& plan) {
  gpu::Commands& commands = frame.commands;
  const Targets& targets = frame.targets;
  device_.fit_image(receivers_, {frame.view.size, kReceiverFormat, {kColorTarget, kShaderRead}});
  commands.use({{targets.depth, kDepthTest}});
  if (!plan.receivers.empty()) record_receivers(frame, plan.receivers);

  const gpu::Buffer decals = commands.upload(plan.decals);
  const gpu::Buffer entries = commands.upload(plan.entries);
  for (const DecalBatch& batch : plan.batches) {
    const gpu::Image& color_map = frame.assets.texture(batch.color_map, TextureContent::kMaskedColor, commands);
    const gpu::Image& normal_map = frame.assets.texture(batch.normal_map, TextureContent::kData, commands);
    commands.use({{targets.gbuffer, kComputeUpdate}, {receivers_, kShaderRead}});
    commands.set_pipeline(painting_pipeline((batch.normal_map ? kDecalsHaveNormals : 0) |
                                            (plan.receivers.empty() ? 0 : kDecalsHaveReceivers)));
    for (size_t first = 0; first < batch.tiles.size(); first += kMostGroups) {
      const auto tiles = std::span(batch.tiles).subspan(first, std::min(kMostGroups, batch.tiles.size() - first));
      commands.set_bindings({frame.data,
                             {decals, gpu::Format::kRgba32Float},
                             {entries, gpu::Format::kRg32Uint},
                             {commands.upload(tiles), gpu::Format::kRgba32Uint},
                             {targets.depth, targets.exact},
                             {receivers_, targets.exact},
                             {color_map, filter_},
                             {normal_map, filter_},
                             targets.gbuffer});
      commands.dispatch({tiles.size(), 1, 1});
    }
  }
}

void DecalPass::record_receivers(const Frame& frame, std::span<const uint32_t> objects) {
  std::map<ReceiverBatch, std::vector<ReceiverInstance>> batches;
  for (const uint32_t index : objects) {
    const ObjectRecord& object = frame.scene.objects().at_index(index);
    const gpu::Faces faces = frame.assets.material(object.material.index).faces();
    batches[{faces, object.mirrored, object.mesh.index, shown_level(frame, object)}].push_back(
        {relative_rows(object, frame.view), object.receiver});
  }

  gpu::Commands& commands = frame.commands;
  commands.use({{receivers_, kColorTarget}});
  commands.begin_pass({{&receivers_, gpu::Load::kClear}}, {&frame.targets.depth});
  commands.set_pipeline(receiver_pipelines_[0]);
  commands.set_bindings({frame.data});
  for (const auto& [batch, instances] : batches) {
    commands.set_vertices(1, commands.upload(instances));
    const DeviceMesh& mesh = frame.assets.mesh(frame.scene, batch.mesh, batch.level, commands);
    draw_mesh(frame, mesh, batch.faces, batch.mirrored, 0, static_cast<uint32_t>(instances.size()));
  }
  commands.end_pass();
}

const gpu::Pipeline& DecalPass::painting_pipeline(uint32_t features) {
  gpu::Pipeline& pipeline = painting_pipelines_[features];
  if (!pipeline.state) {
    const uint32_t pixels = std::min(work_per_invocation(device_), kMostPixelsOfInvocation);
    pipeline = device_.create_pipeline(
        spirv::decals_comp,
        {{kUniforms, kTexels, kTexels, kTexels, kTexture, kTexture, kTexture, kTexture, kOutputImage},
         {features, pixels, kDecalTileSide * kDecalTileSide / pixels}});
  }
  return pipeline;
}

}  // namespace scraplight::render
