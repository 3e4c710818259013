#include "render/post/occlusion_pass.h"

#include <algorithm>

#include "spirv/occlusion.comp.h"
#include "spirv/occlusion_apply.comp.h"

namespace scraplight::render {
namespace {

bool has_dithered_object(const Scene& scene) {
  return std::ranges::any_of(scene.objects().ids(), [&](ObjectId id) {
    const ObjectRecord& object = scene.objects()[id];
    return object.opacity > 0 && object.opacity < 1 && !scene.is_blended(object);
  });
}

}  // namespace

bool shows_occlusion(const View& view) {
  return view.settings.ambient_occlusion == Switch::kOn && view.environment.sky + view.environment.ground != vec3(0);
}

void record_occlusion(const Frame& frame, CoarseBuffer& coarse) {
  using enum gpu::Slot;
  const Targets& targets = frame.targets;
  const gpu::Binding depth(targets.depth, targets.exact);
  const uint32_t fading = has_dithered_object(frame.scene) ? 1 : 0;
  frame.commands.use({{targets.depth, gpu::Access::kDepthTest}, {targets.gbuffer, gpu::Access::kComputeUpdate}});
  coarse.fill(frame, {spirv::occlusion_comp, {kUniforms, kTexture}, {frame.data, depth}, {fading}});
  coarse.apply(
      frame, {spirv::occlusion_apply_comp, {kUniforms, kTexture, kOutputImage}, {frame.data, depth, targets.gbuffer}});
}

}  // namespace scraplight::render
