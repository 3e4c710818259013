#include "render/renderer.h"

#include <glm/gtc/matrix_transform.hpp>

#include "core/stopwatch.h"
#include "render/light_passes.h"
#include "render/passes/blended_pass.h"
#include "render/passes/decal_pass.h"
#include "render/passes/display_pass.h"
#include "render/passes/lighting_pass.h"
#include "render/passes/overlay_pass.h"
#include "render/passes/particle_pass.h"
#include "render/passes/shadow_pass.h"
#include "render/passes/surface_pass.h"
#include "render/post/haze_pass.h"
#include "render/post/occlusion_pass.h"
#include "render/post/picture_pass.h"
#include "render/shadows/light_reach.h"
#include "render/shadows/shadow_planner.h"

namespace scraplight::render {
namespace {

using enum gpu::Access;

/// What the scene is drawn as: at its share of the size, with the presets resolved, and with nothing over it.
View scene_view_of(const View& shown) {
  const Settings settings = resolve_presets(shown.settings);
  const float rows = std::max(std::round(static_cast<float>(shown.size.y) * settings.resolution), 1.0F);
  const ivec2 size(std::max(std::round(rows * shown.aspect()), 1.0F), rows);
  return {size, shown.camera, shown.environment, settings};
}

/// See depth_of_pixel_width() in frame.glsl.
vec2 depth_of_pixel_width(const View& view) {
  constexpr float kNeverZero = 1e-12F;
  const Camera& camera = view.camera;
  const float range = camera.far_plane - camera.near_plane;
  if (camera.projection == Projection::kOrthographic) return {view.pixel_size() / range, 0};
  return vec2(camera.near_plane / range + kNeverZero, 1) * view.pixel_size();
}

/// Where a lamp ends at a tile's edge, the step is under a level of sRGB, or a share of the ambient light too small to
/// see.
float faintest_illuminance(const Environment& environment, Quality quality) {
  const float unseen_share = quality == Quality::kLow ? 1.0F / 20 : 1.0F / 100;
  return kPi * std::max(kFaintestLight, unseen_share * max_component(environment.sky + environment.ground) / 2);
}

FrameData frame_data(const View& view) {
  const Camera& camera = view.camera;
  const bool perspective = camera.projection == Projection::kPerspective;
  const mat4 clip_from_relative = camera.clip_from_relative(view.aspect());
  const vec2 pixel = 2.0F / vec2(view.size);
  const glm::dmat4 clip_from_pixel(compose(vec3(pixel / 2.0F - 1.0F, 0), kNoRotation, vec3(pixel, 1)));
  const Environment environment = view.settings.plain ? Environment{} : view.environment;
  return {clip_from_relative,
          glm::inverse(glm::dmat4(clip_from_relative)) * clip_from_pixel,
          eye_of(camera),
          vec4(environment.sky, faintest_illuminance(environment, view.settings.quality)),
          vec4(environment.ground, 0),
          vec4(environment.background, 0),
          (perspective ? vec4(camera.forward(), 0) : vec4(0, 0, 0, 1)) * (kLiftInPixels * view.pixel_size()),
          vec4(pixel / 2.0F, depth_of_pixel_width(view)),
          ivec4(view.size, cells_across(view))};
}

std::vector<PassTime> pass_times(const gpu::Device& device) {
  std::vector<PassTime> times;
  for (const gpu::Timing& timing : device.timings()) {
    if (times.empty() || times.back().name != timing.name) times.push_back({timing.name, 0});
    times.back().milliseconds += timing.milliseconds;
  }
  return times;
}

}  // namespace

struct Renderer::Passes {
  explicit Passes(gpu::Device& device)
      : assets(device),
        planner(device.max_image_side()),
        shadows(device),
        surfaces(device),
        decals(device),
        lighting(device),
        light_passes(device, planner, shadows, lighting),
        blended(device),
        particles(device),
        coarse(device),
        picture(device),
        display(device),
        overlay(device) {}

  DeviceAssets assets;
  Targets targets;
  ShadowPlanner planner;
  ParticlePlanner particle_planner;
  ShadowPass shadows;
  SurfacePass surfaces;
  DecalPass decals;
  LightingPass lighting;
  LightPasses light_passes;
  BlendedPass blended;
  ParticlePass particles;
  CoarseBuffer coarse;
  PicturePass picture;
  DisplayPass display;
  OverlayPass overlay;
};

Renderer::Renderer(gpu::Device& device) : device_(device), passes_(std::make_unique<Passes>(device)) {}

Renderer::~Renderer() = default;

void Renderer::draw(const View& shown, Output output) {
  if (shown.size.x < 1 || shown.size.y < 1) throw Error("cannot draw a picture of {}x{}", shown.size.x, shown.size.y);
  const View view = scene_view_of(shown);
  auto& [assets, targets, planner, particle_planner, shadows, surfaces, decals, lighting, light_passes, blended,
         particles, coarse, picture, display, overlay] = *passes_;
  targets.fit(device_, view.size, shown.size);
  gpu::Commands commands = device_.begin();
  Stopwatch watch;

  particle_planner.plan(scene_.particles(), view);
  const Visibility visible = find_visible(scene_, view, particle_planner.lit_bounds());
  const DecalPlan decal_plan = plan_decals(scene_, view, visible);
  // Maps are sized for the whole picture, so that a change of resolution leaves them as they are.
  const View mapped{shown.size, view.camera, view.environment, view.settings};
  const ShadowWork shadow_work = planner.plan(scene_, mapped, visible);

  const Frame frame{commands, view, scene_, assets, targets, commands.upload(std::array{frame_data(view)})};
  const Frame whole{commands, shown, scene_, assets, targets, commands.upload(std::array{frame_data(shown)})};
  assets.follow(scene_, commands);
  OverlayPass::prepare(whole);
  stats_.triangles = surfaces.prepare(frame, visible.objects);

  shadows.record_cache(frame, shadow_work, planner.atlas_size());
  commands.mark("shadow cache");

  // One barrier serves the next two passes, so that the casters' vertices overlap the G-buffer's pixels.
  commands.use({{targets.gbuffer, kColorTarget}, {targets.depth, kDepthTarget}, {shadows.atlas(), kDepthTarget}});
  surfaces.record_dull(frame);
  shadows.record_live(frame, shadow_work);
  commands.mark("shadow maps");
  if (surfaces.has_emission()) {
    surfaces.record_emitting(frame);
    commands.mark("emission");
  }
  if (!decal_plan.batches.empty()) {
    decals.record(frame, decal_plan);
    commands.mark("decals");
  }

  if (shows_occlusion(view)) {
    record_occlusion(frame, coarse);
    commands.mark("ambient occlusion");
  }
  light_passes.record(frame, visible, surfaces.has_emission());
  if (!visible.blended.empty()) {
    stats_.triangles += blended.record(frame, visible.blended, lighting, light_passes.air_atlas());
    commands.mark("blended");
  }
  if (shows_haze(frame)) {
    record_haze(frame, coarse, lighting, light_passes.air_atlas());
    commands.mark("light shafts");
  }
  if (!particle_planner.draws().empty()) {
    particles.record(frame, particle_planner, lighting, light_passes.air_atlas());
    commands.mark("particles");
  }

  picture.record(
      frame,
      [&] { passes_->display.draw(frame, passes_->lighting, passes_->shadows.atlas(), passes_->planner.shadows()); },
      [&] { passes_->overlay.draw(whole); });
  scene_.end_frame();

  stats_.objects_in_view = visible.objects.size() + visible.blended.size();
  stats_.lights = scene_.lights().size();
  stats_.lights_in_view = visible.lights.size();
  stats_.shadow_faces = 0;
  for (const LightShadow& shadow : planner.shadows()) stats_.shadow_faces += shadow.faces.size();
  stats_.shadow_faces_redrawn = shadow_work.faces_redrawn;
  stats_.shadow_triangles = shadow_work.triangles;
  light_passes.add_to(stats_);
  stats_.particles = scene_.particles().alive();
  stats_.particles_in_view = particle_planner.instance_count();
  stats_.particle_draws = particle_planner.draws().size();
  stats_.decals = scene_.decals().records().size();
  stats_.decals_in_view = decal_plan.decals.size();
  const vec2 atlas_size(planner.atlas_size());
  stats_.atlas_use = static_cast<float>(planner.texels_in_use()) / (atlas_size.x * atlas_size.y);
  stats_.device_bytes = device_.allocated_bytes();
  stats_.passes = pass_times(device_);
  stats_.plan_milliseconds = watch.lap();
  device_.submit(output == Output::kWindow ? &targets.picture : nullptr);
}

void Renderer::draw_overlay(const View& shown) {
  Targets& targets = passes_->targets;
  targets.fit(device_, glm::max(targets.depth.size, 1), shown.size);
  gpu::Commands commands = device_.begin();
  const Frame frame{commands, shown, scene_, passes_->assets, targets, commands.upload(std::array{frame_data(shown)})};
  OverlayPass::prepare(frame);
  commands.use({{targets.picture, kColorTarget}});
  commands.begin_pass({{&targets.picture, gpu::Load::kClear}});
  passes_->overlay.draw(frame);
  commands.end_pass();
  device_.submit(&targets.picture);
}

void Renderer::upload() {
  gpu::Commands commands = device_.begin();
  passes_->assets.follow(scene_, commands);
  device_.submit();
}

uint64_t Renderer::kind_of(const Object& object) const {
  const DeviceAssets& assets = passes_->assets;
  const DeviceMaterial& material = assets.material(object.material.index);
  return uint64_t{assets.mesh(object.mesh.index).features} << 32U | material.features << 1U |
         uint32_t{material.is_white};
}

void Renderer::finish(gpu::Wait until) {
  device_.wait(until);
  stats_.passes = pass_times(device_);
}

assets::Image Renderer::read_picture() {
  const gpu::Image& picture = passes_->targets.picture;
  if (!picture.state) throw Error("there is no picture to read before the first frame");
  assets::Image image{picture.size, std::vector<uint8_t>(size_t{4} * picture.size.x * picture.size.y)};
  const gpu::Buffer readback = device_.create_buffer(image.rgba.size(), gpu::Memory::kReadback);
  gpu::Commands commands = device_.begin();
  commands.use({{picture, kCopySource}});
  commands.copy(picture, readback);
  device_.submit();
  finish();
  std::memcpy(image.rgba.data(), readback.mapped, image.rgba.size());
  static_assert(Targets::kPictureFormat == gpu::Format::kBgra8);
  for (size_t index = 0; index < image.rgba.size(); index += 4) std::swap(image.rgba[index], image.rgba[index + 2]);
  return image;
}

}  // namespace scraplight::render
