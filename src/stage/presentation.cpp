#include "stage/presentation.h"

#include <algorithm>
#include <unordered_map>

#include "stage/light_meter.h"

namespace scraplight::stage {
namespace {

/// A bright, even surround for a model on its own, and a dim one that leaves a scene's own lights in charge.
constexpr render::Environment kStudio{1, {0.34F, 0.37F, 0.43F}, {0.1F, 0.09F, 0.08F}, {0.028F, 0.031F, 0.038F}};
constexpr render::Environment kNight{1, {0.05F, 0.06F, 0.085F}, {0.025F, 0.023F, 0.022F}, {0.004F, 0.005F, 0.008F}};

struct Shape {
  Box bounds;
  vec3 facing{0};  ///< The sum of the triangles' areas times their normals: zero if it is closed.
  float area = 0;
};

Shape shape_of(const assets::Mesh& mesh) {
  Shape shape{mesh.bounds()};
  for (size_t first = 0; first < mesh.indices.size(); first += 3) {
    const auto corner = [&](size_t index) { return mesh.positions[mesh.indices[first + index]]; };
    const vec3 facing = glm::cross(corner(1) - corner(0), corner(2) - corner(0)) / 2.0F;
    shape.facing += facing;
    shape.area += glm::length(facing);
  }
  return shape;
}

Shape shape_of(const PlacedModel& placed) {
  Shape whole;
  std::unordered_map<const assets::Mesh*, Shape> shapes;
  placed.for_each_part([&](const assets::Part& part, const mat4& transform) {
    Shape& shape = shapes[part.mesh.get()];
    if (shape.bounds.empty()) shape = shape_of(*part.mesh);
    const float scale_squared = glm::dot(vec3(transform[0]), vec3(transform[0]));
    whole.bounds.add(shape.bounds.transformed(transform));
    whole.facing += rotation_of(transform) * shape.facing * scale_squared;
    whole.area += shape.area * scale_squared;
  });
  if (whole.bounds.empty()) whole.bounds = Box::around(vec3(0), vec3(1));
  if (whole.bounds.min == whole.bounds.max) whole.bounds = Box::around(whole.bounds.min, vec3(1));
  return whole;
}

/// From the front, a little above and to the right. A sheet or a floor is seen more from the side that it faces.
Camera frame(const Shape& shape, float aspect) {
  constexpr vec3 kUsualSide(0.45F, 0.4F, 0.8F);
  constexpr float kPullOfFacing = 2;
  constexpr float kFieldOfView = 0.6F;
  constexpr float kMargin = 1.1F;
  constexpr float kNearShare = 0.005F;
  const vec3 facing = std::isnormal(shape.area) ? shape.facing / shape.area : vec3(0);
  Camera camera{.rotation = look_along(-(kUsualSide + kPullOfFacing * facing)), .vertical_fov = kFieldOfView};

  const vec2 slope = camera.half_extent(aspect, 1) / kMargin;
  float distance = 0;
  for (unsigned index = 0; index < 8; ++index) {
    const vec3 corner = glm::conjugate(camera.rotation) * (shape.bounds.corner(index) - shape.bounds.center());
    distance = std::max({distance, corner.z + std::abs(corner.x) / slope.x, corner.z + std::abs(corner.y) / slope.y});
  }
  camera.position = shape.bounds.center() - camera.forward() * distance;
  camera.near_plane = kNearShare * distance;
  return camera;
}

/// A warm key from over the viewer's left shoulder, and a cool rim from behind.
std::vector<Light> studio_lights(const Camera& camera) {
  const auto sun = [&](vec3 direction_in_view, vec3 color, float lux) {
    return Light{.kind = LightKind::kDirectional,
                 .rotation = look_along(camera.rotation * direction_in_view),
                 .color = color,
                 .intensity = lux};
  };
  return {sun({0.45F, -0.72F, -0.53F}, {1, 0.95F, 0.86F}, 2.3F), sun({-0.8F, -0.1F, 0.6F}, {0.7F, 0.82F, 1}, 0.8F)};
}

}  // namespace

Presentation present(const Box& bounds, float aspect) {
  const Camera camera = frame({bounds}, aspect);
  return {bounds, camera, studio_lights(camera), kStudio};
}

Presentation present(const PlacedModel& placed, float aspect) {
  const Shape shape = shape_of(placed);
  Presentation presentation{shape.bounds, placed.camera().value_or(frame(shape, aspect))};
  std::vector<Light> lights;
  for (const render::LightId id : placed.lights()) lights.push_back(placed.scene().light(id));
  if (lights.empty()) {
    presentation.extra_lights = studio_lights(presentation.camera);
    presentation.environment = kStudio;
  } else {
    presentation.environment = kNight;
    presentation.environment.exposure = meter_exposure(std::array{&placed}, lights, presentation.camera, aspect);
  }
  return presentation;
}

}  // namespace scraplight::stage
