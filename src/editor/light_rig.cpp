#include "editor/light_rig.h"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "world/systems/lights.h"

namespace scraplight::editor {
namespace {

constexpr const char* kFlashlightName = "Flashlight";

/// Lux, after exposure, that make a mid-grey surface bright without burning it out.
constexpr float kLampLux = 7;
constexpr float kSunLux = 2.5F;

// Distances from the lit surface, in spans of the view there.
constexpr float kPointDistance = 0.15F;
constexpr float kSpotDistance = 0.33F;
constexpr float kSunDistance = 0.33F;
constexpr float kScatterDistance = 0.06F;

// Ranges, in those distances.
constexpr float kPointRange = 5;
constexpr float kSpotRange = 3.5F;
constexpr float kScatterRange = 3.5F;

constexpr float kSpotAngle = 0.5F;
constexpr float kSpotCore = 0.7F;  // The share of its angle at full brightness.

// Multiples of the fitting intensity. A point light's falls away all round the one spot that gets it in full.
constexpr float kPointBrightness = 2;
constexpr float kScatterBrightness = 0.4F;

/// The span at a point, held near to the scene's own so that the horizon or a wall at one's nose gives a sane size.
float working_span(const Survey& survey, const Viewport& viewport, vec3 point) {
  const float widest = std::max(survey.span(), glm::length(survey.bounds().half_size()));
  return std::clamp(viewport.span_at(point), survey.span() / 20, 2 * widest);
}

vec3 rainbow(float hue) {
  const vec3 wave = 0.5F + 0.5F * glm::cos(2 * kPi * (hue + vec3(0, 1, 2) / 3.0F));
  const vec3 color = wave * wave;
  return color / max_component(color);
}

}  // namespace

const char* name_of(LightKind kind) {
  if (kind == LightKind::kPoint) return "Point";
  return kind == LightKind::kSpot ? "Spot" : "Sun";
}

std::vector<world::ObjectId> LightRig::ids() const {
  const world::Objects& objects = simulation_.objects();
  std::vector<world::ObjectId> lights = objects.all();
  std::erase_if(lights, [&, flashlight = objects.find(kFlashlightName)](world::ObjectId id) {
    const world::Object& object = objects[id];
    return object.model || !object.in_play || object.dies != world::kNever || id == flashlight ||
           object.as<world::LightDesc>() == nullptr;
  });
  return lights;
}

world::ObjectId LightRig::key_light(const Viewport& viewport) const {
  const vec3 middle = survey_.pick(viewport.ray_through(viewport.size / 2.0F)).point;
  const auto rank = [&](world::ObjectId id) {
    const Light light = get(id);
    const bool is_lamp = light.kind != LightKind::kDirectional;
    const float lux = luminance(light.illuminance_at(middle));
    const bool in_picture = viewport.pixel_in_picture(light.position).has_value();
    return std::tuple(is_lamp ? lux : 0, is_lamp && in_picture, lux, -glm::distance(light.position, middle));
  };
  std::vector<world::ObjectId> casting = ids();
  std::erase_if(casting, [&](world::ObjectId id) {
    const Light light = get(id);
    return !light.casts_shadow || light.intensity == 0;
  });
  return casting.empty() ? world::ObjectId{} : std::ranges::max(casting, {}, rank);
}

std::string LightRig::label(world::ObjectId id) const {
  const world::Object& light = simulation_.objects()[id];
  if (!light.type->id.empty()) return light.type->id;
  return light.name.empty() ? name_of(light.as<world::LightDesc>()->shape) : light.name;
}

Light LightRig::get(world::ObjectId id) const {
  const world::Objects& objects = simulation_.objects();
  Light light = world::steady_light(objects[id], objects.blended(objects[id], simulation_.blend()));
  if (light.kind == LightKind::kDirectional && std::ranges::find(placed_suns_, id) == placed_suns_.end()) {
    light.position = survey_.focus() - light.direction() * (kSunDistance * survey_.span());
  }
  return light;
}

void LightRig::set(world::ObjectId id, const Light& light) {
  const Light before = get(id);
  world::Objects& objects = simulation_.objects();
  const std::vector<assets::Setting> old_settings = world::light_settings(before);
  const std::vector<assets::Setting> settings = world::light_settings(light);
  for (size_t index = 0; index < settings.size(); ++index) {
    const auto& [field, value] = settings[index];
    if (value != old_settings[index].value) objects.set(id, field->name, value);
  }
  if (light.position == before.position && light.rotation == before.rotation) return;
  objects.place(id, {within_world(light.position), light.rotation}, world::Travel::kJump);
  if (light.kind == LightKind::kDirectional && std::ranges::find(placed_suns_, id) == placed_suns_.end()) {
    placed_suns_.push_back(id);
  }
}

float LightRig::fitting_intensity(LightKind kind, float distance) const {
  return (kind == LightKind::kDirectional ? kSunLux : kLampLux * distance * distance) / exposure_;
}

world::ObjectId LightRig::add(LightKind kind, const Viewport& viewport, vec2 pixel) {
  const Surface surface = survey_.pick(viewport.ray_through(pixel));
  const float span = working_span(survey_, viewport, surface.point);
  Light light{.kind = kind, .color = kPalette[0]};
  if (kind == LightKind::kPoint) {
    light.position = survey_.stand_off(surface, surface.normal, kPointDistance * span);
    light.range = kPointRange * kPointDistance * span;
  } else {
    // Light from the side and above throws shadows that the camera can see.
    const vec3 towards_middle = viewport.camera.rotation * vec3(pixel.x < viewport.size.x / 2 ? 1 : -1, 0, 0);
    const vec3 away = glm::normalize(surface.normal + 0.8F * towards_middle + 0.1F * kUp);
    light.rotation = look_along(-away);
    if (kind == LightKind::kSpot) {
      light.position = survey_.stand_off(surface, away, kSpotDistance * span);
      light.range = kSpotRange * kSpotDistance * span;
      light.outer_angle = kSpotAngle;
      light.inner_angle = kSpotAngle * kSpotCore;
    } else {
      light.position = surface.point + away * (kSunDistance * span);
    }
  }
  light.intensity = fitting_intensity(kind, glm::distance(light.position, surface.point));
  if (kind == LightKind::kPoint) light.intensity *= kPointBrightness;
  return added_.emplace_back(spawn(light));
}

void LightRig::scatter(const Viewport& viewport, int count) {
  constexpr int kTriesToHit = 300;
  const auto random_ray = [&] {
    return viewport.ray_through(vec2{random_.fraction(), random_.fraction()} * viewport.size);
  };
  for (int index = 0; index < count; ++index) {
    Ray ray = random_ray();
    for (int tries = 1; tries < kTriesToHit && !survey_.cast(ray); ++tries) ray = random_ray();
    const Surface surface = survey_.pick(ray);
    const float distance = kScatterDistance * working_span(survey_, viewport, surface.point);
    added_.push_back(spawn({.position = survey_.stand_off(surface, surface.normal, distance),
                            .color = rainbow(random_.fraction()),
                            .intensity = kScatterBrightness * fitting_intensity(LightKind::kPoint, distance),
                            .range = kScatterRange * distance}));
  }
}

world::ObjectId LightRig::add_flashlight(const Light& light) { return spawn(light, kFlashlightName); }

world::ObjectId LightRig::spawn(const Light& light, const std::string& name) {
  const assets::Type& type = simulation_.world().game().catalog().plain("light");
  const world::ObjectId id = simulation_.objects().spawn(
      {&type, world::light_settings(light), name, within_world(light.position), light.rotation});
  if (light.kind == LightKind::kDirectional) placed_suns_.push_back(id);
  return id;
}

void LightRig::remove(world::ObjectId id) {
  std::erase(added_, id);
  std::erase(placed_suns_, id);
  simulation_.objects().remove(id);
}

void LightRig::remove_added() {
  for (const world::ObjectId id : std::exchange(added_, {})) remove(id);
}

}  // namespace scraplight::editor
