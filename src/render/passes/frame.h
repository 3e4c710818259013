// What the passes share.
#pragma once

#include <map>

#include "gpu/device.h"
#include "render/device_assets.h"
#include "render/view.h"

namespace scraplight::render {

/// The picture, and the images that are as large as the scene.
struct Targets {
  static constexpr gpu::Format kGbufferFormat = gpu::Format::kRg32Uint;
  static constexpr gpu::Format kLightFormat = gpu::Format::kRgba16Float;
  static constexpr gpu::Format kPictureFormat = gpu::Format::kBgra8;

  /// A change of the scene's size alone keeps the memory.
  void fit(gpu::Device& device, ivec2 scene_size, ivec2 picture_size);

  gpu::Image gbuffer;  ///< See gbuffer.glsl.
  gpu::Image depth;
  gpu::Image light;    ///< Linear, with the exposure applied.
  gpu::Image picture;  ///< sRGB.
  gpu::Sampler exact;  ///< For reading any of them texel by texel.
  gpu::Sampler smooth;
};

/// One frame while it is being recorded.
struct Frame {
  gpu::Commands& commands;
  const View& view;
  const Scene& scene;
  DeviceAssets& assets;
  const Targets& targets;
  gpu::Buffer data;  ///< FrameData.
};

/// The specialisations of one pipeline, each made when it is first needed.
class PipelineVariants {
 public:
  PipelineVariants(gpu::Device& device, gpu::GraphicsDesc desc) : device_(device), desc_(std::move(desc)) {}

  /// The one whose first specialisation constant is `variant`.
  const gpu::Pipeline& operator[](uint32_t variant) { return lit(variant, 0); }
  /// The same for shaders that read beams, with LightingPass::features().
  const gpu::Pipeline& lit(uint32_t variant, uint32_t lighting);
  /// Makes those that are missing, on all cores.
  void prepare(std::span<const uint32_t> variants);

 private:
  [[nodiscard]] gpu::Pipeline make(uint32_t variant, uint32_t lighting) const;

  gpu::Device& device_;
  gpu::GraphicsDesc desc_;
  std::map<std::pair<uint32_t, uint32_t>, gpu::Pipeline> pipelines_;
};

/// A shader's own specialisation constants, and then beam.glsl's.
std::vector<uint32_t> with_lighting(std::vector<uint32_t> constants, uint32_t lighting);

/// A stream with this many vec4s for each instance.
gpu::VertexStream instance_rows(uint32_t count);

/// The slots of material.glsl, and the call that fills them.
std::vector<gpu::Slot> material_slots();
void bind_material(const Frame& frame, const DeviceMaterial& material);
/// For a shader whose kMaterialSlot comes after these.
void bind_material(const Frame& frame, const DeviceMaterial& material, std::vector<gpu::Binding> bindings);

/// The streams of surface_vertex.glsl: the mesh, each instance's relative_rows(), and its styling_rows().
std::vector<gpu::VertexStream> surface_streams();

/// The square root of its tint, and its damage; its glow, and its opacity.
inline glm::mat2x4 styling_rows(const Object& object) {
  return {vec4(glm::sqrt(object.tint), object.damage), vec4(object.glow, object.opacity)};
}

/// The features that a surface has only if its object asks. They read styling_rows().
inline constexpr uint32_t kOnRequest = kIsFaded | kIsDamaged | 1 << kDamageMap | kIsTinted | kEmits;

/// The feature bits that an object asks for.
inline uint32_t styling_features(const Object& object, const DeviceMaterial& material) {
  const bool is_burnt_out = object.damage == 1 && (material.features & kIsUnlit) == 0;
  const bool emits = (material.emits && !is_burnt_out) || object.glow != vec3(0);
  const uint32_t asked = (object.opacity < 1 ? kIsFaded : 0) | (object.damage > 0 ? kIsDamaged | 1 << kDamageMap : 0) |
                         (emits ? kEmits : 0);
  // A tint costs next to nothing, so it comes with any of those, and there are fewer pipelines to prepare.
  return asked != 0 || object.tint != vec3(1) ? asked | kIsTinted : 0;
}

/// What a surface's shaders are specialised for.
inline uint32_t surface_features(const DeviceMesh& mesh, const DeviceMaterial& material, uint32_t styling) {
  return material.features & mesh.features & (~kOnRequest | styling);
}

/// From an object's mesh to the world, relative to the camera.
inline glm::mat3x4 relative_rows(const Object& object, const View& view) {
  glm::mat4x3 relative(object.transform);
  relative[3] -= view.camera.position;
  return glm::transpose(relative);
}

/// Draws some faces of a mesh, with its vertices in the first stream.
void draw_mesh(const Frame& frame, const DeviceMesh& mesh, gpu::Faces faces, bool mirrored, uint32_t first_instance,
               uint32_t instances);

/// For the images of particles and decals, which lie many deep. Blending mipmaps doubles lavapipe's reads.
inline gpu::SamplerDesc effect_filter(const gpu::Device& device) {
  return {.smooth_magnify = true,
          .smooth_minify = true,
          .mipmaps = true,
          .anisotropic = true,
          .blend_mipmaps = !device.is_cpu()};
}

/// How many pixels or tiles one compute invocation takes. lavapipe pays for a load in every lane, even when all read
/// the same light, so it shares each load among eight. A GPU would only run out of registers.
inline uint32_t work_per_invocation(const gpu::Device& device) { return device.is_cpu() ? 8 : 1; }

/// The level of its caster in whose shape an object is drawn. Only low quality draws any but the first.
uint32_t shown_level(const Frame& frame, const ObjectRecord& object);

}  // namespace scraplight::render
