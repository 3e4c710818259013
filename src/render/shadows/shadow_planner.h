#pragma once

#include <span>
#include <vector>

#include "render/light_batches.h"
#include "render/scene.h"
#include "render/shadows/face_update.h"
#include "render/shadows/shadow_work.h"
#include "render/shadows/tile_allocator.h"
#include "render/visibility.h"

namespace scraplight::render {

/// Gives every light in view its shadow maps, and says what to draw into them. It needs no device.
///
/// All lights share a budget of texels that follows the picture's size. With few lights each gets more than a texel a
/// pixel. With many, all maps shrink, which shows little, as each shadow then takes only a small share of the light.
class ShadowPlanner {
 public:
  explicit ShadowPlanner(int max_atlas_side, double budget_share = 1)
      : max_atlas_side_(max_atlas_side), budget_share_(budget_share) {}

  /// The work must be carried out before the next call, on atlases of atlas_size().
  ShadowWork plan(const Scene& scene, const View& view, const Visibility& visible);

  /// With fewer than all lights in a pass, plan() lays out the same faces but leaves them undrawn, and the atlas holds
  /// one batch at a time. This gives it to the next.
  ShadowWork plan_batch(const Scene& scene, const LightBatch& batch);

  /// One for each light in view that needs maps.
  [[nodiscard]] std::span<const LightShadow> shadows() const { return shadows_; }

  /// When this changes, the plan assumes nothing of what the atlases held.
  [[nodiscard]] ivec2 atlas_size() const { return tiles_.atlas_size(); }
  [[nodiscard]] size_t texels_in_use() const { return texels_in_use_; }

 private:
  using Layouts = std::vector<std::vector<FaceLayout>>;

  void follow_lights(std::span<const VisibleLight* const> lights);
  Layouts lay_out(const FaceChooser& chooser, std::span<const VisibleLight* const> lights, const View& view);
  void adopt(Layouts layouts);
  void release(const LightShadow& shadow);
  void size_atlas(const View& view);
  void forget_tiles(ivec2 atlas_size);
  bool allocate_tiles(std::span<LightShadow* const> shadows);
  [[nodiscard]] size_t texels_in_largest_batch(const Settings& settings) const;

  int max_atlas_side_;
  double budget_share_;
  LightsPerPass lights_per_pass_ = LightsPerPass::kAll;  ///< What the atlas was sized for.
  TileAllocator tiles_;
  std::vector<LightShadow> shadows_;  ///< By rising light index.
  float density_ = kInfinity;         ///< Texels across a pixel, as far as the budget allows.
  FaceRules rules_;
  size_t texels_in_use_ = 0;
};

}  // namespace scraplight::render
