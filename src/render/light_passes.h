#pragma once

#include <memory>

#include "render/passes/lighting_pass.h"
#include "render/passes/shadow_pass.h"
#include "render/shadows/shadow_planner.h"
#include "render/stats.h"

namespace scraplight::render {

/// Lights the G-buffer, batch by batch, each after the shadows that it still lacks: its mask, and its maps if the atlas
/// holds only one batch. With maps alone and all lights in a pass, that is one pass and nothing more.
class LightPasses {
 public:
  /// The others must outlive it.
  LightPasses(gpu::Device& device, ShadowPlanner& planner, ShadowPass& maps, LightingPass& lighting);
  ~LightPasses();
  LightPasses(const LightPasses&) = delete;
  LightPasses& operator=(const LightPasses&) = delete;

  /// The planner's work for this frame must have been recorded. Afterwards the LightingPass lists every light that
  /// reaches Visibility::air, with its shadows in air_atlas().
  void record(const Frame& frame, const Visibility& visible, bool has_emission);

  /// The shadow maps for what is not in the G-buffer, such as particles.
  [[nodiscard]] const gpu::Image& air_atlas() const { return *air_atlas_; }

  /// Adds the last frame's work to the maps' own figures, and sets those of memory and passes.
  void add_to(Stats& stats) const;

 private:
  struct Masking;
  struct AirMaps;

  void record_maps(const Frame& frame, const LightBatch& batch);
  const gpu::Image* record_mask(const Frame& frame, const LightBatch& batch);
  void record_air(const Frame& frame, const Visibility& visible, bool is_served);

  gpu::Device& device_;
  ShadowPlanner& planner_;
  ShadowPass& maps_;
  LightingPass& lighting_;
  ShadowBlurPass blur_;
  std::unique_ptr<Masking> masking_;   ///< Made when a light first needs it,
  std::unique_ptr<AirMaps> air_maps_;  ///< as is this.
  const gpu::Image* air_atlas_;
  Stats done_;
};

}  // namespace scraplight::render
