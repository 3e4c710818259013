#include "render/passes/shadow_mask.h"

#include <array>
#include <glm/gtc/packing.hpp>

#include "spirv/lifted_depth.frag.h"
#include "spirv/mask_flag.frag.h"
#include "spirv/mask_flag.vert.h"
#include "spirv/screen.vert.h"

namespace scraplight::render {
namespace {

using enum gpu::Access;
using enum gpu::Slot;

constexpr gpu::Format kMaskFormat = gpu::Format::kRgba8;

}  // namespace

ShadowMask::ShadowMask(gpu::Device& device)
    : device_(device),
      lift_pipeline_(device.create_pipeline({.vertex = spirv::screen_vert,
                                             .fragment = spirv::lifted_depth_frag,
                                             .program = {{kUniforms, kTexture, kTexture}},
                                             .depth = gpu::Depth::kWriteAlways,
                                             .stencil = gpu::Stencil::kZero})),
      flag_pipeline_(device.create_pipeline({.vertex = spirv::mask_flag_vert,
                                             .fragment = spirv::mask_flag_frag,
                                             .streams = {instance_rows(1)},
                                             .targets = {kMaskFormat},
                                             .blend = gpu::Blend::kAddWithAlpha,
                                             .stencil = gpu::Stencil::kTakeMarked})) {}

gpu::GraphicsDesc ShadowMask::for_writer(gpu::GraphicsDesc desc) {
  desc.targets = {kMaskFormat};
  desc.blend = gpu::Blend::kNoColor;
  return desc;
}

void ShadowMask::lift_depth(const Frame& frame) {
  gpu::Commands& commands = frame.commands;
  const Targets& targets = frame.targets;
  device_.fit_image(mask_, {targets.depth.size, kMaskFormat, {kColorTarget, kShaderRead}});
  device_.fit_image(depth_stencil_, {targets.depth.size, gpu::Format::kDepth32Stencil, {kDepthTarget}});
  commands.use({{targets.depth, kDepthTest}, {targets.gbuffer, kShaderRead}, {depth_stencil_, kDepthTarget}});
  commands.begin_pass({}, {&depth_stencil_, gpu::Load::kDiscard});
  commands.set_pipeline(lift_pipeline_);
  commands.set_bindings({frame.data, {targets.depth, targets.exact}, {targets.gbuffer, targets.exact}});
  commands.draw(3);
  commands.end_pass();
}

void ShadowMask::record(const Frame& frame, const LightBatch& batch, const Writer& write) {
  gpu::Commands& commands = frame.commands;
  commands.use({{mask_, kColorTarget}, {depth_stencil_, kDepthTarget}});
  commands.begin_pass({{&mask_, gpu::Load::kClear}}, {&depth_stencil_});
  for (const auto& [visible, slot] : batch) {
    if (!slot) continue;
    commands.set_scissor(slot->rect);
    if (!write(*visible, *slot)) continue;
    // No other light has this bit here, so adding sets it. The same draw takes the stencil back to zero.
    commands.set_pipeline(flag_pipeline_);
    commands.set_faces(gpu::Faces::kBoth);
    commands.set_vertices(0, commands.upload(std::array{glm::unpackUnorm4x8(slot->flag)}));
    commands.draw(3);
  }
  commands.end_pass();
}

size_t ShadowMask::bytes() const { return gpu::bytes_of(mask_) + gpu::bytes_of(depth_stencil_); }

}  // namespace scraplight::render
