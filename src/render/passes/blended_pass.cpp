#include "render/passes/blended_pass.h"

#include <algorithm>

#include "spirv/blended.frag.h"
#include "spirv/blended.vert.h"

namespace scraplight::render {
namespace {

gpu::GraphicsDesc blended_desc() {
  std::vector<gpu::Slot> slots = LightingPass::input_slots();
  slots.insert(slots.end(), 3, gpu::Slot::kTexture);  // The atlas, the cookies, and the atlas's plain depths.
  const std::vector<gpu::Slot> material = material_slots();
  slots.insert(slots.end(), material.end() - kMaterialSlots, material.end());
  return {.vertex = spirv::blended_vert,
          .fragment = spirv::blended_frag,
          .program = {std::move(slots)},
          .streams = surface_streams(),
          .targets = {Targets::kLightFormat},
          .blend = gpu::Blend::kPremultiplied,
          .depth = gpu::Depth::kTestNearer};
}

/// By the middles of their boxes. Equals keep one order, so that they do not flicker.
std::vector<const ObjectRecord*> farthest_first(const Frame& frame, std::span<const uint32_t> objects) {
  const Camera& camera = frame.view.camera;
  std::vector<std::pair<float, uint32_t>> order;
  for (const uint32_t index : objects) {
    const vec3 middle = frame.scene.objects().at_index(index).bounds.center();
    order.emplace_back(glm::dot(camera.position - middle, camera.forward()), index);
  }
  std::ranges::sort(order);
  std::vector<const ObjectRecord*> sorted;
  sorted.reserve(order.size());
  for (const auto& entry : order) sorted.push_back(&frame.scene.objects().at_index(entry.second));
  return sorted;
}

}  // namespace

BlendedPass::BlendedPass(gpu::Device& device) : pipelines_(device, blended_desc()) {}

size_t BlendedPass::record(const Frame& frame, std::span<const uint32_t> objects, const LightingPass& lighting,
                           const gpu::Image& atlas) {
  gpu::Commands& commands = frame.commands;
  const std::vector<const ObjectRecord*> sorted = farthest_first(frame, objects);
  std::vector<glm::mat3x4> rows;
  std::vector<glm::mat2x4> stylings;
  for (const ObjectRecord* object : sorted) {
    rows.push_back(relative_rows(*object, frame.view));
    stylings.push_back(styling_rows(*object));
  }
  std::vector<gpu::Binding> lights = lighting.inputs(frame);
  lights.insert(lights.end(), {lighting.shadows(atlas), lighting.cookies(), {atlas, frame.targets.exact}});
  const uint32_t shadows = frame.view.settings.shadows != ShadowTechnique::kOff ? kTakesShadow : 0;

  commands.use({{frame.targets.light, gpu::Access::kColorTarget}, {frame.targets.depth, gpu::Access::kDepthTest}});
  commands.begin_pass({{&frame.targets.light}}, {&frame.targets.depth});
  commands.set_vertices(1, commands.upload(rows));
  commands.set_vertices(2, commands.upload(stylings));
  size_t triangles = 0;
  const DeviceMaterial* bound = nullptr;
  for (uint32_t instance = 0; instance < sorted.size(); ++instance) {
    const ObjectRecord& object = *sorted[instance];
    const DeviceMesh& mesh = frame.assets.mesh(object.mesh.index);
    const DeviceMaterial& material = frame.assets.material(object.material.index);
    const uint32_t features = surface_features(mesh, material, styling_features(object, material) & ~kIsFaded);
    commands.set_pipeline(pipelines_.lit(features | shadows, lighting.features() & ~kUsesShadowBuffer));
    if (std::exchange(bound, &material) != &material) bind_material(frame, material, lights);
    // The far side of a closed shape is its backs.
    if (material.double_sided) draw_mesh(frame, mesh, gpu::Faces::kBack, object.mirrored, instance, 1);
    draw_mesh(frame, mesh, gpu::Faces::kFront, object.mirrored, instance, 1);
    triangles += mesh.index_count / 3;
  }
  commands.end_pass();
  return triangles;
}

}  // namespace scraplight::render
