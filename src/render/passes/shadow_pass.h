#pragma once

#include "render/passes/frame.h"
#include "render/passes/paraboloid_casters.h"
#include "render/shadows/shadow_work.h"

namespace scraplight::render {

/// Draws a batch with the present pipeline, which takes its mesh in the first stream and `instances` in the second.
void draw_casters(const Frame& frame, const CasterBatch& batch, const gpu::Buffer& instances, size_t count);

/// Owns the two shadow atlases, and carries out a ShadowWork on them.
class ShadowPass {
 public:
  explicit ShadowPass(gpu::Device& device);

  /// Redraws the cache's tiles and copies from it. The atlases are made anew if their size has changed.
  void record_cache(const Frame& frame, const ShadowWork& work, ivec2 atlas_size);
  /// The last step of that. At a clear lavapipe waits for all earlier drawing, so it must not come with the casters.
  void record_clears(const Frame& frame, const ShadowWork& work);
  /// The live atlas must be a depth target.
  void record_live(const Frame& frame, const ShadowWork& work);

  [[nodiscard]] const gpu::Image& atlas() const { return live_; }
  [[nodiscard]] size_t bytes() const { return gpu::bytes_of(cache_) + gpu::bytes_of(live_); }

 private:
  void draw(const Frame& frame, const AtlasDrawing& drawing);

  gpu::Device& device_;
  gpu::Pipeline opaque_pipeline_;
  PipelineVariants masked_pipelines_;
  ParaboloidCasters paraboloids_;
  gpu::Image cache_;  ///< Made when it is first drawn in.
  gpu::Image live_;
};

}  // namespace scraplight::render
