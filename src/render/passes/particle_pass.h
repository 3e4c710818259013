#pragma once

#include "render/effects/particle_planner.h"
#include "render/passes/frame.h"
#include "render/passes/lighting_pass.h"

namespace scraplight::render {

/// Blends particles over the lit picture, before it is tone mapped. Pixels are what costs, so all that can be is done
/// at the quads' corners, lighting included.
class ParticlePass {
 public:
  explicit ParticlePass(gpu::Device& device);

  /// The plan must have a draw, and the lighting must have been recorded.
  void record(const Frame& frame, const ParticlePlanner& plan, const LightingPass& lighting, const gpu::Image& atlas);

 private:
  void hold_quads(size_t count);

  gpu::Device& device_;
  gpu::Buffer quads_;  ///< Indices.
  PipelineVariants pipelines_;
  gpu::Sampler filter_;
};

}  // namespace scraplight::render
