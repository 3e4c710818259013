#pragma once

#include <map>

#include "render/light_grid.h"
#include "render/passes/cookie_array.h"
#include "render/passes/frame.h"
#include "render/passes/shadow_blur_pass.h"

namespace scraplight::render {

/// How one batch of lights is shaded.
struct BatchShading {
  const gpu::Image* mask = nullptr;  ///< The shadow mask, if a light has a bit in it.
  bool adds = false;                 ///< To the light of earlier batches, of which the first brought the ambient light.
  const ShadowBlurPass* blur = nullptr;  ///< Takes the lights' light, if the settings blur shadows.
  bool emission = false;                 ///< The light buffer holds what surfaces give off.
};

/// Turns the G-buffer into light, in two compute steps: find the beams that reach each tile, then shade.
class LightingPass {
 public:
  explicit LightingPass(gpu::Device& device);

  void record_tiles(const Frame& frame, const LightGrid& grid);
  void record_shading(const Frame& frame, const gpu::Image& atlas, BatchShading batch);

  /// The first slots of a shader that reads light_grid.glsl, the masks and the G-buffer, and what goes in them.
  static std::vector<gpu::Slot> input_slots();
  [[nodiscard]] std::vector<gpu::Binding> inputs(const Frame& frame) const;
  /// What goes in the slot after those, for beam.glsl.
  [[nodiscard]] gpu::Binding shadows(const gpu::Image& atlas) const { return {atlas, shadow_filter_}; }
  /// From record_tiles() on: what goes in cookie.glsl's slot, and the bits that beam.glsl is to be specialised for.
  [[nodiscard]] gpu::Binding cookies() const { return cookies_.binding(); }
  [[nodiscard]] uint32_t features() const { return features_; }

 private:
  const gpu::Pipeline& shading_pipeline(const Settings& settings, BatchShading batch);

  gpu::Device& device_;
  gpu::Pipeline tiles_pipeline_;
  std::map<std::vector<uint32_t>, gpu::Pipeline> shading_pipelines_;  ///< By their constants.
  gpu::Sampler shadow_filter_;
  CookieArray cookies_;
  uint32_t features_ = 0;
  gpu::Buffer beams_;
  gpu::Buffer cells_;
  gpu::Buffer entries_;
  gpu::Buffer flags_;
  gpu::Buffer masks_;
  bool has_maps_ = false;
};

}  // namespace scraplight::render
