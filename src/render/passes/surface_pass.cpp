#include "render/passes/surface_pass.h"

#include <algorithm>
#include <cmath>

#include "spirv/emission.frag.h"
#include "spirv/surface.frag.h"
#include "spirv/surface.vert.h"

namespace scraplight::render {
namespace {

constexpr uint32_t kEmissionFeatures =
    1 << kColorMap | 1 << kEmissionMap | kHasMappedUvs | kHasVertexColors | kIsUnlit | kGlows;

gpu::GraphicsDesc surface_desc(gpu::Spirv fragment, std::vector<gpu::Format> targets, gpu::Blend blend,
                               gpu::Depth depth) {
  return {.vertex = spirv::surface_vert,
          .fragment = fragment,
          .program = {material_slots()},
          .streams = surface_streams(),
          .targets = std::move(targets),
          .blend = blend,
          .depth = depth};
}

}  // namespace

SurfacePass::SurfacePass(gpu::Device& device)
    : gbuffer_pipelines_(device, surface_desc(spirv::surface_frag, {Targets::kColorFormat, Targets::kNormalFormat},
                                              gpu::Blend::kNone, gpu::Depth::kWriteNearer)),
      emission_pipelines_(
          device, surface_desc(spirv::emission_frag, {Targets::kLightFormat}, gpu::Blend::kAdd, gpu::Depth::kEqual)) {}

size_t SurfacePass::prepare(const Frame& frame, std::span<const uint32_t> objects) {
  std::vector<std::pair<Batch, uint32_t>> sorted;
  sorted.reserve(objects.size());
  for (const uint32_t index : objects) {
    const ObjectRecord& object = frame.scene.objects().at_index(index);
    const float size =
        max_component(frame.scene.meshes().at_index(object.mesh.index).bounds.half_size()) * object.scale;
    sorted.emplace_back(Batch{std::ilogb(size), object.material.index, object.mesh.index, object.mirrored,
                              static_cast<uint16_t>(styling_features(object))},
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
    ++draws_.back().instances;
    const ObjectRecord& object = frame.scene.objects().at_index(index);
    if (batch.styling != 0) {
      stylings.resize(objects.size());
      stylings[rows.size()] = styling_rows(object);
    }
    rows.push_back(relative_rows(object, frame.view));
    triangles += frame.assets.mesh(batch.mesh).index_count / 3;
  }
  instances_ = frame.commands.upload(rows);
  stylings_ =
      stylings.empty() ? instances_ : frame.commands.upload(stylings);  // An unread stream still needs a buffer.
  return triangles;
}

void SurfacePass::record_gbuffer(const Frame& frame) {
  const Targets& targets = frame.targets;
  frame.commands.begin_pass({{&targets.color, gpu::Load::kDiscard}, {&targets.normal, gpu::Load::kDiscard}},
                            {&targets.depth, gpu::Load::kClear});
  draw(frame, draws_, gbuffer_pipelines_, ~uint32_t{kGlows});
  frame.commands.end_pass();
}

void SurfacePass::record_emission(const Frame& frame) {
  std::vector<Draw> glowing;
  std::ranges::copy_if(draws_, std::back_inserter(glowing), [&](const Draw& draw) {
    return (draw.batch.styling & kGlows) != 0 || frame.assets.material(draw.batch.material).emits;
  });
  if (glowing.empty()) return;
  frame.commands.use({{frame.targets.light, gpu::Access::kColorTarget}});
  frame.commands.begin_pass({{&frame.targets.light}}, {&frame.targets.depth});
  // The depth test finds the pixels that holes and fading have left.
  draw(frame, glowing, emission_pipelines_, kEmissionFeatures);
  frame.commands.end_pass();
}

void SurfacePass::draw(const Frame& frame, std::span<const Draw> draws, PipelineVariants& pipelines,
                       uint32_t features) const {
  gpu::Commands& commands = frame.commands;
  commands.set_vertices(1, instances_);
  commands.set_vertices(2, stylings_);
  const DeviceMaterial* bound = nullptr;
  for (const Draw& draw : draws) {
    const DeviceMesh& mesh = frame.assets.mesh(draw.batch.mesh);
    const DeviceMaterial& material = frame.assets.material(draw.batch.material);
    commands.set_pipeline(pipelines[surface_features(mesh, material, draw.batch.styling) & features]);
    if (std::exchange(bound, &material) != &material) bind_material(frame, material);
    draw_mesh(frame, mesh, material.faces(), draw.batch.mirrored, draw.first_instance, draw.instances);
  }
}

}  // namespace scraplight::render
