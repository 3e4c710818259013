#include "render/visibility.h"

#include <algorithm>
#include <cmath>

#include "render/floor.h"
#include "render/post/haze_bounds.h"

namespace scraplight::render {
namespace {

void add_light(Visibility& visible, LightId id, Light light, const View& view) {
  if (!view.settings.plain) light.intensity *= view.environment.exposure;
  const float strength = light.intensity * max_component(light.color);
  if (strength <= 0) return;
  light.technique = light.technique.value_or(view.settings.shadows);
  light.casts_shadow &= view.settings.shadows != ShadowTechnique::kOff && light.technique != ShadowTechnique::kOff;

  Box lit = visible.receivers;
  if (light.kind == LightKind::kDirectional) {
    light.range = kInfinity;
  } else {
    if (light.range == 0) light.range = std::sqrt(strength / (kPi * kFaintestLight));
    const auto outside = [&](const Plane& plane) { return plane.height_of(light.position) < -light.range; };
    if (lit.distance_to(light.position) >= light.range || std::ranges::any_of(visible.frustum, outside)) return;
    lit = lit.intersection(Box::around(light.position, vec3(light.range)));
  }
  if (may_overlap(visible.frustum, lit)) visible.lights.push_back({id, light, lit});
}

}  // namespace

Box padded(const Box& box) {
  constexpr float kShareOfSize = 1e-3F;
  constexpr float kShareOfCoordinate = 1e-6F;
  const float margin = kShareOfSize * max_component(box.half_size()) +
                       kShareOfCoordinate * max_component(glm::abs(box.center())) + kShareOfCoordinate;
  return {box.min - margin, box.max + margin};
}

Visibility find_visible(const Scene& scene, const View& view, const Box& lit_air) {
  Visibility visible{.frustum = view.camera.frustum(view.aspect()), .air = lit_air};
  const auto in_view = [&](const Box& box) { return may_overlap(visible.frustum, box); };
  const auto add_receiver = [&](const Box& box) {
    visible.receivers.add(box);
    visible.nearest = std::min(visible.nearest, box.distance_to(view.camera.position));
  };
  const auto add_object = [&](uint32_t index, const Box& box) {
    const Object& object = scene.objects().at_index(index);
    if (object.opacity == 0) return;
    if (scene.is_blended(object)) {
      visible.blended.push_back(index);
      visible.air.add(box);
    } else {
      visible.objects.push_back(index);
    }
    add_receiver(box);
  };
  scene.statics().query(in_view, add_object);
  scene.movers().query(in_view, add_object);
  if (!lit_air.empty()) add_receiver(lit_air);
  // Haze needs shadows, but not sharp ones, so it does not count as near.
  if (const Box haze = haze_bounds(scene.bounds(), view); !haze.empty()) {
    visible.receivers.add(haze);
    visible.air.add(haze);
  }
  if (visible.receivers.empty()) return visible;

  visible.receivers = clip(visible.receivers, visible.frustum);
  if (visible.receivers.empty()) return visible;
  visible.receivers = padded(visible.receivers);
  visible.floor = floor_of(scene, view, visible);
  if (!visible.blended.empty()) visible.air = padded(visible.air).intersection(visible.receivers);

  std::vector<uint32_t> candidates(scene.boundless_lights().begin(), scene.boundless_lights().end());
  scene.ranged_lights().query([&](const Box& box) { return box.overlaps(visible.receivers) && in_view(box); },
                              [&](uint32_t index, const Box& /*box*/) { candidates.push_back(index); });
  std::ranges::sort(candidates);  // Lights add up in the same order, whatever the octree's shape.
  for (const uint32_t index : candidates) {
    if (visible.lights.size() == kMostLightsInView) break;
    add_light(visible, scene.lights().id_at(index), scene.lights().at_index(index), view);
  }
  return visible;
}

}  // namespace scraplight::render
