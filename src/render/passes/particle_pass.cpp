#include "render/passes/particle_pass.h"

#include <array>
#include <bit>

#include "spirv/particle.frag.h"
#include "spirv/particle.vert.h"

namespace scraplight::render {
namespace {

using enum gpu::Slot;

constexpr std::array<uint32_t, 6> kQuadIndices{0, 1, 2, 2, 1, 3};

gpu::GraphicsDesc particle_desc() {
  gpu::GraphicsDesc desc{.vertex = spirv::particle_vert,
                         .fragment = spirv::particle_frag,
                         .program = {LightingPass::input_slots()},
                         .targets = {Targets::kLightFormat},
                         .blend = gpu::Blend::kPremultiplied};
  for (const gpu::Slot slot : {kTexture, kUniforms, kTexels, kTexture, kTexels, kTexture})
    desc.program.slots.push_back(slot);
  return desc;
}

ParticleView particle_view(const View& view) {
  const Camera& camera = view.camera;
  const bool perspective = camera.projection == Projection::kPerspective;
  const float from = camera.near_plane;
  const float to = camera.far_plane;
  return {{camera.forward(), from},
          perspective ? vec4(from, 0, from / to, 1 - from / to) : vec4(to, from - to, 1, 0),
          perspective ? vec4(0, view.pixel_size(), 0, 0) : vec4(view.pixel_size(), 0, 0, 0)};
}

uint32_t features_of(const ParticleKind& kind, const Settings& settings) {
  const bool shadowed = kind.lit && settings.shadows != ShadowTechnique::kOff;
  return (kind.image ? kParticlesHaveImage : 0) | (kind.lit ? kParticlesAreLit : 0) |
         (shadowed ? kParticlesTakeShadow : 0) |
         (kind.lit && settings.quality == Quality::kLow ? kParticlesBorrowLight : 0);
}

}  // namespace

ParticlePass::ParticlePass(gpu::Device& device)
    : device_(device), pipelines_(device, particle_desc()), filter_(device.create_sampler(effect_filter(device))) {}

void ParticlePass::hold_quads(size_t count) {
  constexpr uint32_t kCorners = 4;
  if (quads_.size >= count * sizeof(kQuadIndices)) return;
  const size_t capacity = std::bit_ceil(count);
  quads_ = device_.create_buffer(capacity * sizeof(kQuadIndices), gpu::Memory::kUpload);
  auto* next = reinterpret_cast<uint32_t*>(quads_.mapped);
  for (uint32_t quad = 0; quad < capacity; ++quad) {
    for (const uint32_t corner : kQuadIndices) *next++ = quad * kCorners + corner;
  }
}

void ParticlePass::record(const Frame& frame, const ParticlePlanner& plan, const LightingPass& lighting,
                          const gpu::Image& atlas) {
  gpu::Commands& commands = frame.commands;
  std::vector<const gpu::Image*> images;
  for (const ParticleDraw& draw : plan.draws()) {
    images.push_back(&frame.assets.texture(draw.kind->image, TextureContent::kMaskedColor, commands));
  }
  const gpu::Buffer instances = commands.allocate(plan.instance_count() * sizeof(ParticleInstance));
  plan.write_instances(reinterpret_cast<ParticleInstance*>(instances.mapped));
  const gpu::Buffer view = commands.upload(std::array{particle_view(frame.view)});
  const gpu::Buffer table = commands.upload(plan.table());
  std::vector<gpu::Binding> bindings = lighting.inputs(frame);
  bindings.insert(bindings.end(), {lighting.shadows(atlas),
                                   view,
                                   {table, gpu::Format::kRgba32Float},
                                   lighting.cookies(),
                                   {instances, gpu::Format::kRgba32Float},
                                   {*images[0], filter_}});

  hold_quads(plan.instance_count());
  commands.use({{frame.targets.light, gpu::Access::kColorTarget}});
  commands.begin_pass({{&frame.targets.light}});
  commands.set_indices(quads_);
  for (size_t index = 0; index < images.size(); ++index) {
    const ParticleDraw& draw = plan.draws()[index];
    const uint32_t features = features_of(*draw.kind, frame.view.settings);
    const uint32_t used = (features & kParticlesBorrowLight) != 0 ? kUsedInTheAir & ~kUsesCookies : kUsedInTheAir;
    commands.set_pipeline(pipelines_.lit(features, draw.kind->lit ? lighting.features() & used : 0));
    bindings.back().image = images[index];
    const size_t unchanged = index == 0 ? 0 : bindings.size() - 1;
    commands.set_bindings(std::span(bindings).subspan(unchanged), unchanged);
    commands.draw_indexed(draw.first_instance * kQuadIndices.size(), draw.instances * kQuadIndices.size());
  }
  commands.end_pass();
}

}  // namespace scraplight::render
