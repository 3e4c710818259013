#pragma once

#include <span>
#include <vector>

#include "render/passes/frame.h"

namespace scraplight::render {

/// Draws the objects in view: once into the G-buffer, and those that glow again onto the lit picture. A fading object
/// leaves an even share of its pixels to what is behind it, which is then lit and shadowed as any other.
class SurfacePass {
 public:
  explicit SurfacePass(gpu::Device& device);

  /// Sorts the objects into instanced draws, and returns how many triangles they have.
  size_t prepare(const Frame& frame, std::span<const uint32_t> objects);
  void record_gbuffer(const Frame& frame);
  void record_emission(const Frame& frame);

 private:
  struct Batch {
    /// Small meshes go first, since they tend to stand in front of floors and walls, whose pixels are then skipped.
    int size_class = 0;
    uint32_t material = 0;
    uint32_t mesh = 0;
    bool mirrored = false;
    uint16_t styling = 0;  ///< As styling_features() gives.

    auto operator<=>(const Batch&) const = default;
  };
  struct Draw {
    Batch batch;
    uint32_t first_instance = 0;
    uint32_t instances = 0;
  };

  /// `features` are those that the pass's shaders heed.
  void draw(const Frame& frame, std::span<const Draw> draws, PipelineVariants& pipelines, uint32_t features) const;

  PipelineVariants gbuffer_pipelines_;
  PipelineVariants emission_pipelines_;
  std::vector<Draw> draws_;
  gpu::Buffer instances_;
  gpu::Buffer stylings_;
};

}  // namespace scraplight::render
