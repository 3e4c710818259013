#include "editor/exhibit.h"

#include <algorithm>

#include "assets/gltf.h"
#include "editor/survey.h"
#include "stage/presentation.h"
#include "world/physics/physics.h"

namespace scraplight::editor {
namespace {

/// The heights of view, in metres, in which a barrel is neither a giant nor a speck.
constexpr float kSmallestSpan = 6;
constexpr float kLargestSpan = 50;
constexpr float kYardSpan = 12;

constexpr float kFarSun = 400;  // Spans. Nearer than this, it is within the world at any fitting scale.

constexpr const char* kExhibitModel = "scraplight-lab/exhibit.glb";

assets::Pose first_pose(const assets::Model& model) {
  assets::Pose pose(model);
  pose.seek(0);
  return pose;
}

stage::Presentation presentation_of(const std::shared_ptr<const assets::Model>& model, float aspect) {
  render::Scene scene;
  stage::PlacedModel placed(std::make_shared<stage::LoadedModel>(scene, model));
  placed.seek(0);
  return stage::present(placed, aspect);
}

/// Of the camera and the lights, which become objects, none may end up outside the world.
float fitting_scale(const assets::Model& model, const Camera& camera, const Focus& focus) {
  float reach = glm::distance(camera.position, focus.point);
  const assets::Pose pose = first_pose(model);
  for (uint32_t node = 0; node < model.nodes.size(); ++node) {
    if (model.nodes[node].light) reach = std::max(reach, glm::distance(vec3(pose.transform(node)[3]), focus.point));
  }
  const bool everyday = focus.span >= kSmallestSpan && focus.span <= kLargestSpan;
  return std::min(everyday ? 1 : kYardSpan / focus.span, world::kFarthest / 2 / reach);
}

/// A sun shines the same from anywhere, so one that stands far out in space gets a node of its own at the focus.
void fetch_far_suns(assets::Model& model, const Focus& focus) {
  const assets::Pose pose = first_pose(model);
  std::vector<assets::Node> suns;
  for (uint32_t index = 0; index < model.nodes.size(); ++index) {
    assets::Node& node = model.nodes[index];
    const mat4& transform = pose.transform(index);
    const bool is_far = glm::distance(vec3(transform[3]), focus.point) > kFarSun * focus.span;
    if (!is_far || !node.light || node.light->kind != LightKind::kDirectional) continue;
    suns.push_back({.name = node.name, .rest = {focus.point, rotation_of(transform)}, .light = node.light});
    node.light.reset();
  }
  model.nodes.insert(model.nodes.end(), suns.begin(), suns.end());
}

/// Hangs all the nodes from a new first one.
void add_root(assets::Model& model, const mat4& transform) {
  for (assets::Node& node : model.nodes) ++node.parent;
  model.nodes.insert(model.nodes.begin(), {.matrix = transform});
  for (assets::Collider& collider : model.colliders) ++collider.node;
  for (assets::Animation& animation : model.animations) {
    for (assets::Track& track : animation.tracks) ++track.node;
  }
}

/// Has the lights shine on a scaled model as they did before. If one would then be brighter than an object can be, all
/// are dimmed alike, and the share that is left of them is returned.
float scale_lights(assets::Model& model, float scale) {
  const auto scaled_intensity = [scale](const Light& light) {
    return light.kind == LightKind::kDirectional ? double{light.intensity} : double{light.intensity} * scale * scale;
  };
  double brightest = kLargestNumber;
  for (const assets::Node& node : model.nodes) {
    if (node.light) brightest = std::max(brightest, scaled_intensity(*node.light));
  }
  const double share = kLargestNumber / brightest;
  for (assets::Node& node : model.nodes) {
    if (!node.light) continue;
    node.light->intensity = static_cast<float>(scaled_intensity(*node.light) * share);
    node.light->range *= scale;
  }
  return static_cast<float>(share);
}

/// On the model's first camera, so that it follows the animations, or else where the lens is.
assets::Placed camera_object(const assets::Catalog& catalog, const assets::Model& model, const Camera& lens) {
  assets::Placed camera{&catalog.plain("camera")};
  const auto own = std::ranges::find_if(model.nodes, [](const assets::Node& node) { return node.camera.has_value(); });
  if (own == model.nodes.end()) {
    camera.position = lens.position;
    camera.rotation = lens.rotation;
  } else {
    camera.settings = {world::setting(world::camera_table(), "mount", fmt::format("#{}", own - model.nodes.begin()))};
  }
  return camera;
}

}  // namespace

Exhibit exhibit(world::World& world, const std::filesystem::path& file, float aspect) {
  const auto model = std::make_shared<assets::Model>(assets::load_gltf(file));
  const stage::Presentation presentation = presentation_of(model, aspect);
  const Focus focus = focus_of(presentation.camera, presentation.bounds, aspect);
  fetch_far_suns(*model, focus);
  const float scale = fitting_scale(*model, presentation.camera, focus);
  add_root(*model, compose(-focus.point * scale, kNoRotation, vec3(scale)));

  Exhibit shown{.lens = presentation.camera, .environment = presentation.environment, .scale = scale};
  shown.environment.exposure /= scale_lights(*model, scale);
  shown.lens.position = (shown.lens.position - focus.point) * scale;
  shown.lens.half_height *= scale;
  shown.lens.near_plane *= scale;
  shown.lens.far_plane *= scale;

  const assets::Catalog& catalog = world.game().catalog();
  world.game().content().library.provide(kExhibitModel, model);
  assets::Placed placed{&catalog.plain("static"),
                        {world::setting(world::static_table(), "model", std::string(kExhibitModel))}};
  placed.members.push_back(camera_object(catalog, *model, shown.lens));
  for (const Light& light : presentation.extra_lights) {
    placed.members.push_back({&catalog.plain("light"), world::light_settings(light), {}, vec3(0), light.rotation});
  }
  try {
    shown.object = world.objects().spawn(placed);
  } catch (const Error& failure) {
    throw Error("{}: {}", file.string(), failure.what());
  }
  return shown;
}

}  // namespace scraplight::editor
