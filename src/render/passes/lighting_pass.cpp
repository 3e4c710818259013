#include "render/passes/lighting_pass.h"

#include <bit>

#include "spirv/light_tiles.comp.h"
#include "spirv/lighting.comp.h"

namespace scraplight::render {
namespace {

using enum gpu::Access;
using enum gpu::Slot;

constexpr size_t kTileInputs = 6;  // Up to the masks.

/// With each cookie named by its layer of the array.
std::vector<BeamData> with_layers(std::vector<BeamData> beams, std::span<const uint32_t> layers) {
  for (BeamData& beam : beams) {
    float& source = beam.cookie.source;
    if (source >= 0) source = static_cast<float>(layers[static_cast<size_t>(source)]);
  }
  return beams;
}

}  // namespace

LightingPass::LightingPass(gpu::Device& device)
    : device_(device),
      shadow_filter_(device.create_sampler({.smooth_magnify = true, .smooth_minify = true, .compare_depth = true})),
      cookies_(device) {
  const uint32_t tiles = work_per_invocation(device);
  gpu::Program program{input_slots(), {tiles, kTilesInCell / tiles}};
  program.slots.resize(kTileInputs);
  program.slots.back() = kOutputTexels;
  tiles_pipeline_ = device.create_pipeline(spirv::light_tiles_comp, program);
}

std::vector<gpu::Slot> LightingPass::input_slots() {
  return {kUniforms, kTexels, kTexels, kTexels, kTexture, kTexels, kTexture};
}

std::vector<gpu::Binding> LightingPass::inputs(const Frame& frame) const {
  const Targets& targets = frame.targets;
  return {frame.data,
          {beams_, gpu::Format::kRgba32Float},
          {cells_, gpu::Format::kRg32Uint},
          {entries_, gpu::Format::kR32Uint},
          {targets.depth, targets.exact},
          {masks_, gpu::Format::kR32Uint},
          {targets.gbuffer, targets.exact}};
}

const gpu::Pipeline& LightingPass::shading_pipeline(const Settings& settings, BatchShading batch) {
  // Beside many taps, loading a beam is cheap, and more pixels would only take longer to compile.
  const bool many_taps = (features_ & (kUsesWideFilter | kUsesSoftFilter)) != 0;
  const uint32_t pixels = divide_up(work_per_invocation(device_), many_taps ? 4U : 1U);
  const bool masked = batch.mask != nullptr;
  // Without a mask it does not follow the lights in view, so that play never waits for a new pipeline.
  const bool maps = masked ? has_maps_ : settings.shadows != ShadowTechnique::kOff;
  const bool ambient = !settings.plain && !batch.adds;
  const std::vector<uint32_t> constants =
      with_lighting({pixels, kPixelsInTile / pixels, maps, ambient, masked, batch.adds, batch.emission}, features_);
  gpu::Pipeline& pipeline = shading_pipelines_[constants];
  if (!pipeline.state) {
    gpu::Program program{input_slots(), constants};
    program.slots.insert(program.slots.end(),
                         {kTexture, kOutputImage, kTexture, kTexels, kTexture, kTexture, kOutputImage, kOutputImage});
    pipeline = device_.create_pipeline(spirv::lighting_comp, program);
  }
  return pipeline;
}

void LightingPass::record_tiles(const Frame& frame, const LightGrid& grid) {
  gpu::Commands& commands = frame.commands;
  features_ = grid.features;
  const std::vector<uint32_t> layers = cookies_.hold(grid.cookies, commands);
  beams_ = commands.upload(with_layers(grid.beams, layers));
  cells_ = commands.upload(grid.cells);
  entries_ = commands.upload(grid.entries);
  flags_ = commands.upload(grid.flags);
  has_maps_ = grid.has_maps;
  const size_t mask_bytes = grid.entries.size() / kBeamsInWord * kTilesInCell * sizeof(uint32_t);
  if (masks_.size < mask_bytes) masks_ = device_.create_buffer(std::bit_ceil(mask_bytes));

  commands.use({{frame.targets.depth, kDepthTest}, {masks_, kComputeWrite}});
  commands.set_pipeline(tiles_pipeline_);
  const std::vector<gpu::Binding> bindings = inputs(frame);
  commands.set_bindings(std::span(bindings).first(kTileInputs));
  commands.dispatch({grid.cell_count, 1});
  commands.use({{masks_, kShaderRead}});
}

void LightingPass::record_shading(const Frame& frame, const gpu::Image& atlas, BatchShading batch) {
  gpu::Commands& commands = frame.commands;
  const Targets& targets = frame.targets;
  const gpu::Image& mask = batch.mask != nullptr ? *batch.mask : atlas;  // Unread, but a slot cannot be empty.
  commands.use(
      {{targets.gbuffer, kShaderRead}, {atlas, kShaderRead}, {mask, kShaderRead}, {targets.light, kComputeUpdate}});
  const gpu::Image& lamp_light = batch.blur != nullptr ? batch.blur->lamp_light() : targets.light;
  const gpu::Image& shares = batch.blur != nullptr ? batch.blur->shares() : targets.light;
  if (batch.blur != nullptr) commands.use({{lamp_light, kComputeUpdate}, {shares, kComputeUpdate}});
  commands.set_pipeline(shading_pipeline(frame.view.settings, batch));
  std::vector<gpu::Binding> bindings = inputs(frame);
  bindings.insert(bindings.end(),
                  {shadows(atlas), targets.light, {mask, targets.exact}, {flags_, gpu::Format::kR32Uint}});
  bindings.insert(bindings.end(), {cookies(), {atlas, targets.exact}, lamp_light, shares});
  commands.set_bindings(bindings);
  commands.dispatch({divide_up(frame.view.size, kTileSide), 1});
}

}  // namespace scraplight::render
