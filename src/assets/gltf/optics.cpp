#include "assets/gltf/optics.h"

#include <algorithm>
#include <cmath>

#include "core/error.h"

namespace scraplight::assets::gltf {
namespace {

Camera convert_perspective(const tinygltf::PerspectiveCamera& source) {
  Camera camera{.vertical_fov = static_cast<float>(source.yfov),
                .min_aspect = std::max(static_cast<float>(source.aspectRatio), 0.0F)};
  if (camera.vertical_fov <= 0 || camera.vertical_fov >= kPi) {
    throw Error("yfov is {}, and must be radians between 0 and pi", source.yfov);
  }
  if (source.znear < 0) throw Error("znear is {}, and must be positive", source.znear);
  // A near plane of zero is not allowed, but is written to mean "close".
  if (static_cast<float>(source.znear) > 0) camera.near_plane = static_cast<float>(source.znear);
  if (source.zfar != 0) camera.far_plane = static_cast<float>(source.zfar);
  return camera;
}

Camera convert_orthographic(const tinygltf::OrthographicCamera& source) {
  const vec2 half_size = glm::abs(vec2(source.xmag, source.ymag));
  const float aspect = half_size.x / half_size.y;
  if (!std::isnormal(aspect)) throw Error("xmag is {} and ymag is {}; neither may be zero", source.xmag, source.ymag);
  return {.projection = Projection::kOrthographic,
          .half_height = half_size.y,
          .min_aspect = aspect,
          .near_plane = static_cast<float>(source.znear),
          .far_plane = static_cast<float>(source.zfar)};
}

}  // namespace

int light_of(const tinygltf::Node& node) {
  return integer_or(member(member(node.extensions, "KHR_lights_punctual"), "light"), -1);
}

Camera convert_camera(const tinygltf::Camera& source) {
  const Camera camera = source.type == "perspective" ? convert_perspective(source.perspective)
                                                     : convert_orthographic(source.orthographic);
  if (camera.far_plane <= camera.near_plane) {
    throw Error("zfar, {}, is not beyond znear, {}", camera.far_plane, camera.near_plane);
  }
  return camera;
}

Light convert_light(const tinygltf::Light& source) {
  Light light{.color = glm::max(vector_or(source.color, vec3(1)), 0.0F),
              .intensity = static_cast<float>(source.intensity),
              .range = static_cast<float>(source.range)};
  if (light.intensity < 0) throw Error("the intensity, {}, is negative", light.intensity);
  if (light.range < 0) throw Error("the range, {}, is negative", light.range);
  if (!is_finite(light.color * light.intensity)) throw Error("the colour times the intensity is too large");
  if (source.type == "directional") {
    light.kind = LightKind::kDirectional;
    light.range = 0;
  } else if (source.type == "spot") {
    light.kind = LightKind::kSpot;
    light.outer_angle = static_cast<float>(source.spot.outerConeAngle);
    if (light.outer_angle <= 0 || light.outer_angle > kPi) {
      throw Error("outerConeAngle is {}, and must be radians between 0 and pi", light.outer_angle);
    }
    light.inner_angle = std::clamp(static_cast<float>(source.spot.innerConeAngle), 0.0F, light.outer_angle);
  }
  return light;
}

}  // namespace scraplight::assets::gltf
