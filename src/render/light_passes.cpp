#include "render/light_passes.h"

#include <algorithm>

#include "render/passes/planar_pass.h"
#include "render/passes/shadow_mask.h"
#include "render/passes/volume_pass.h"
#include "render/volumes/volume_planner.h"

namespace scraplight::render {
namespace {

constexpr double kAirsShareOfBudget = 0.25;  // Shadows in smoke and haze are blurred by what they fall on.

bool has_mask(const LightBatch& batch) {
  return std::ranges::any_of(batch, [](const BatchedLight& light) { return light.mask.has_value(); });
}

/// The same view with only the air to light, and that through shadow maps.
Visibility air_alone(const Visibility& visible) {
  Visibility air{
      .frustum = visible.frustum, .receivers = visible.air, .nearest = visible.nearest, .floor = visible.floor};
  for (VisibleLight each : visible.lights) {
    each.lit = each.lit.intersection(padded(visible.air));
    each.light.technique = ShadowTechnique::kMaps;
    if (!each.lit.empty()) air.lights.push_back(std::move(each));
  }
  return air;
}

}  // namespace

/// The mask, and the techniques that write it.
struct LightPasses::Masking {
  explicit Masking(gpu::Device& device) : mask(device), volumes(device), planar(device) {}

  ShadowMask mask;
  VolumePlanner volume_planner;
  VolumeWork volume_work;
  VolumePass volumes;
  ReceiverFinder receivers;
  PlanarPass planar;
};

struct LightPasses::AirMaps {
  explicit AirMaps(gpu::Device& device) : planner(device.max_image_side(), kAirsShareOfBudget), maps(device) {}

  ShadowPlanner planner;
  ShadowPass maps;
};

LightPasses::LightPasses(gpu::Device& device, ShadowPlanner& planner, ShadowPass& maps, LightingPass& lighting)
    : device_(device), planner_(planner), maps_(maps), lighting_(lighting), blur_(device), air_atlas_(&maps.atlas()) {}

LightPasses::~LightPasses() = default;

void LightPasses::record(const Frame& frame, const Visibility& visible, bool has_emission) {
  const std::vector<LightBatch> batches = batch_lights(frame.view, visible);
  const bool masks = std::ranges::any_of(batches, has_mask);
  done_ = {.light_passes = batches.size()};
  // A frame has few marks, so many batches share one.
  const auto mark = [&](std::string_view name) {
    if (batches.size() == 1) frame.commands.mark(name);
  };

  const bool blurs = frame.view.settings.blur_shadows;
  blur_.prepare(frame);
  if (masks) {
    if (!masking_) masking_ = std::make_unique<Masking>(device_);
    masking_->mask.lift_depth(frame);
    frame.commands.mark("mask depth");
  }
  for (const LightBatch& batch : batches) {
    if (frame.view.settings.lights_per_pass != LightsPerPass::kAll) record_maps(frame, batch);
    const gpu::Image* mask = record_mask(frame, batch);
    if (mask != nullptr) mark("shadow mask");
    lighting_.record_tiles(frame, build_light_grid(frame.view, batch, planner_.shadows(), planner_.atlas_size()));
    mark("light tiles");
    lighting_.record_shading(frame, maps_.atlas(),
                             {mask, &batch != &batches.front(), blurs ? &blur_ : nullptr, has_emission});
  }
  frame.commands.mark("lighting");
  if (blurs) {
    blur_.record(frame);
    frame.commands.mark("shadow blur");
  }
  if (masking_) {
    done_.silhouettes_computed = masking_->volume_planner.end_frame(frame.scene);
    masking_->receivers.end_frame(frame.scene);
  }
  record_air(frame, visible, !masks && batches.size() == 1);
}

void LightPasses::record_maps(const Frame& frame, const LightBatch& batch) {
  const ShadowWork work = planner_.plan_batch(frame.scene, batch);
  maps_.record_clears(frame, work);
  frame.commands.use({{maps_.atlas(), gpu::Access::kDepthTarget}});
  maps_.record_live(frame, work);
  done_.shadow_faces_redrawn += work.faces_redrawn;
  done_.shadow_triangles += work.triangles;
}

/// Null if no light of the batch uses the mask.
const gpu::Image* LightPasses::record_mask(const Frame& frame, const LightBatch& batch) {
  if (!has_mask(batch)) return nullptr;
  Masking& masking = *masking_;
  masking.mask.record(frame, batch, [&](const VisibleLight& light, const MaskSlot& slot) {
    if (light.light.technique == ShadowTechnique::kPlanar) {
      const PlanarWork flattened = plan_planar(frame.scene, frame.view, light.light, slot.reach, masking.receivers);
      masking.planar.draw(frame, flattened);
      done_.shadow_triangles += flattened.triangles;
      return flattened.triangles > 0;
    }
    VolumeWork& work = masking.volume_work;
    masking.volume_planner.plan(frame.scene, frame.view, light, slot, work);
    if (work.triangles() == 0) return false;
    masking.volumes.draw(frame, work);
    done_.volume_triangles += work.triangles();
    done_.depth_fail_triangles += work.depth_fail.size() / 3;
    return true;
  });
  return &masking.mask.image();
}

/// The mask knows only the surfaces in the G-buffer, and an atlas for one batch has forgotten the others. Unless the
/// surfaces' own maps serve, the lights that reach lit air get small maps for it.
void LightPasses::record_air(const Frame& frame, const Visibility& visible, bool is_served) {
  air_atlas_ = &maps_.atlas();
  if (is_served || visible.air.empty()) {
    if (air_maps_) air_maps_->planner.plan(frame.scene, frame.view, {});  // It would miss this frame's changes.
    return;
  }
  if (!air_maps_) air_maps_ = std::make_unique<AirMaps>(device_);
  auto& [planner, maps] = *air_maps_;
  View view{frame.targets.picture.size, frame.view.camera, frame.view.environment, frame.view.settings};
  view.settings.lights_per_pass = LightsPerPass::kAll;
  view.settings.shadow_filter = ShadowFilter::kBilinear;
  const Visibility air = air_alone(visible);
  const ShadowWork work = planner.plan(frame.scene, view, air);
  maps.record_cache(frame, work, planner.atlas_size());
  frame.commands.use({{maps.atlas(), gpu::Access::kDepthTarget}});
  maps.record_live(frame, work);
  frame.commands.use({{maps.atlas(), gpu::Access::kShaderRead}});
  const LightBatch lights = batch_lights(view, air).front();
  lighting_.record_tiles(frame, build_light_grid(frame.view, lights, planner.shadows(), planner.atlas_size()));
  frame.commands.mark("shadows in air");
  air_atlas_ = &maps.atlas();
  done_.shadow_faces_redrawn += work.faces_redrawn;
  done_.shadow_triangles += work.triangles;
}

void LightPasses::add_to(Stats& stats) const {
  stats.shadow_faces_redrawn += done_.shadow_faces_redrawn;
  stats.shadow_triangles += done_.shadow_triangles;
  stats.light_passes = done_.light_passes;
  stats.volume_triangles = done_.volume_triangles;
  stats.depth_fail_triangles = done_.depth_fail_triangles;
  stats.silhouettes_computed = done_.silhouettes_computed;
  stats.shadow_bytes = maps_.bytes() + blur_.bytes() + (masking_ ? masking_->mask.bytes() : 0) +
                       (air_maps_ ? air_maps_->maps.bytes() : 0);
}

}  // namespace scraplight::render
