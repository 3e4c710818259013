#pragma once

#include <span>
#include <vector>

#include "render/passes/frame.h"

namespace scraplight::render {

/// Draws the objects in view into the G-buffer, and what they give off into the light buffer. A fading object
/// leaves an even share of its pixels to what is behind it, which is then lit and shadowed as any other.
class SurfacePass {
 public:
  explicit SurfacePass(gpu::Device& device);

  /// Sorts the objects into instanced draws, and returns how many triangles they have.
  size_t prepare(const Frame& frame, std::span<const uint32_t> objects);
  void record_dull(const Frame& frame);
  /// A pass of its own, since lavapipe reads and writes every target of a pass, even one that a draw leaves alone.
  void record_emitting(const Frame& frame);

  /// Whether the lighting must add to the light buffer. Once true it stays so, and play waits for no new pipeline.
  [[nodiscard]] bool has_emission() const { return has_emission_; }

 private:
  struct Batch {
    bool emits = false;  ///< These go last, so the others need not touch the light buffer to hide them.
    uint32_t material = 0;
    uint32_t features = 0;
    uint32_t mesh = 0;
    uint32_t level = 0;  ///< As shown_level() gives.
    bool mirrored = false;

    auto operator<=>(const Batch&) const = default;
  };
  struct Draw {
    Batch batch;
    uint32_t first_instance = 0;
    uint32_t instances = 0;
    float top = 0;           ///< The mean height of their boxes' tops.
    float material_top = 0;  ///< The lowest of that among the draws that share its material.
  };

  void sort_highest_first();
  [[nodiscard]] std::span<const Draw> draws_that(bool emit) const;
  void draw(const Frame& frame, std::span<const Draw> draws);
  PipelineVariants& pipelines_for(const Frame& frame, const Batch& batch);
  void prepare_pipelines(const Frame& frame);

  PipelineVariants simple_pipelines_;
  PipelineVariants dull_pipelines_;
  PipelineVariants emitting_pipelines_;
  bool has_emission_ = false;
  std::vector<Draw> draws_;
  gpu::Buffer instances_;
  gpu::Buffer stylings_;
};

}  // namespace scraplight::render
