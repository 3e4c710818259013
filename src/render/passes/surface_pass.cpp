#include "render/passes/surface_pass.h"

#include <algorithm>
#include <tuple>

#include "render/shadows/light_reach.h"
#include "spirv/surface.frag.h"
#include "spirv/surface.vert.h"

namespace scraplight::render {
namespace {

gpu::GraphicsDesc surface_desc(bool emits) {
  return {.vertex = spirv::surface_vert,
          .fragment = spirv::surface_frag,
          .program = {material_slots()},
          .streams = surface_streams(),
          .targets = {Targets::kColorFormat, Targets::kNormalFormat, Targets::kLightFormat},
          .untouched_targets = emits ? 0U : 1U,
          .depth = gpu::Depth::kWriteNearer};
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
    : dull_pipelines_(device, surface_desc(false)), emitting_pipelines_(device, surface_desc(true)) {}

size_t SurfacePass::prepare(const Frame& frame, std::span<const uint32_t> objects) {
  std::vector<std::pair<Batch, uint32_t>> sorted;
  sorted.reserve(objects.size());
  for (const uint32_t index : objects) {
    const ObjectRecord& object = frame.scene.objects().at_index(index);
    const uint32_t styling = styling_features(object, frame.assets.material(object.material.index));
    const bool emits = (styling & kEmits) != 0;
    has_emission_ |= emits;
    sorted.emplace_back(
        Batch{emits, object.material.index, object.mesh.index, object.mirrored, static_cast<uint16_t>(styling),
              shown_level(frame, object), hides_its_bumps(frame, object)},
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
    if (batch.styling != 0) {
      stylings.resize(objects.size());
      stylings[rows.size()] = styling_rows(object);
    }
    rows.push_back(relative_rows(object, frame.view));
    triangles += frame.assets.mesh(frame.scene, batch.mesh, batch.level, frame.commands).index_count / 3;
  }
  sort_highest_first();
  instances_ = frame.commands.upload(rows);
  stylings_ =
      stylings.empty() ? instances_ : frame.commands.upload(stylings);  // An unread stream still needs a buffer.
  return triangles;
}

/// Seen from above, what is high hides what is low, whose pixels are then skipped. A material's draws stay together.
void SurfacePass::sort_highest_first() {
  const auto group_of = [](const Draw& draw) { return std::pair(draw.batch.emits, draw.batch.material); };
  for (auto next = draws_.begin(); next != draws_.end();) {
    const auto group = std::ranges::equal_range(next, draws_.end(), group_of(*next), {}, group_of);
    const float lowest = std::ranges::min(group, {}, &Draw::top).top;
    for (Draw& draw : group) draw.material_top = lowest;
    next = group.end();
  }
  std::ranges::stable_sort(draws_, {}, [](const Draw& draw) {
    return std::tuple(draw.batch.emits, -draw.material_top, draw.batch.material, -draw.top);
  });
}

void SurfacePass::record_gbuffer(const Frame& frame) {
  gpu::Commands& commands = frame.commands;
  const Targets& targets = frame.targets;
  commands.begin_pass({{&targets.color, gpu::Load::kDiscard},
                       {&targets.normal, gpu::Load::kDiscard},
                       {&targets.light, has_emission_ ? gpu::Load::kClear : gpu::Load::kDiscard}},
                      {&targets.depth, gpu::Load::kClear});
  commands.set_vertices(1, instances_);
  commands.set_vertices(2, stylings_);
  const auto first_emitting = std::ranges::find(draws_, true, [](const Draw& draw) { return draw.batch.emits; });
  draw(frame, {draws_.begin(), first_emitting}, dull_pipelines_);
  commands.mark("G-buffer");  // At a mark, lavapipe starts on the pixels so far, beside the vertices that follow.
  draw(frame, {first_emitting, draws_.end()}, emitting_pipelines_);
  commands.end_pass();
  commands.mark("emission");
}

void SurfacePass::draw(const Frame& frame, std::span<const Draw> draws, PipelineVariants& pipelines) {
  const DeviceMaterial* bound = nullptr;
  for (const Draw& draw : draws) {
    const DeviceMesh& mesh = frame.assets.mesh(frame.scene, draw.batch.mesh, draw.batch.level, frame.commands);
    const DeviceMaterial& material = frame.assets.material(draw.batch.material);
    const uint32_t left_out = draw.batch.smooth ? kHasBumps | kIsDamaged : 0;
    frame.commands.set_pipeline(pipelines[surface_features(mesh, material, draw.batch.styling) & ~left_out]);
    if (std::exchange(bound, &material) != &material) bind_material(frame, material);
    draw_mesh(frame, mesh, material.faces(), draw.batch.mirrored, draw.first_instance, draw.instances);
  }
}

}  // namespace scraplight::render
