#include "world/systems/cameras.h"

#include <cmath>

#include "world/storage.h"
#include "world/systems/bodies.h"
#include "world/world.h"

namespace scraplight::world {
namespace {

constexpr float kStrongestShake = 2;  // Metres.
constexpr float kFaintestShake = 1e-3F;
constexpr float kShakeSeconds = 0.16F;  // In which it falls to 1/e.
constexpr float kLongestAim = 500;      // Metres.
constexpr float kNearPlane = 0.1F;
constexpr float kOrthographicDepth = 2000;

/// One tick of easing towards a goal, which is `lag` seconds ahead.
vec3 trailing(vec3 now, vec3 goal, float lag, Travel travel) {
  const float left = travel == Travel::kJump || lag == 0 ? 0 : std::exp(-kTickSeconds / lag);
  return goal + (now - goal) * left;
}

}  // namespace

void Cameras::enter(ObjectId id) {
  if (objects_[id].as<CameraDesc>() != nullptr) cameras_.insert(id.index);
}

ObjectId Cameras::current() const {
  if (objects_.exists(chosen_) && objects_[chosen_].in_play) return chosen_;
  return cameras_.empty() ? ObjectId{} : objects_.at(*cameras_.begin());
}

ObjectId Cameras::subject() const {
  if (objects_.exists(subject_)) return subject_;
  const ObjectId camera = current();
  return camera ? objects_.find(objects_[camera].as<CameraDesc>()->follow) : ObjectId{};
}

Camera Cameras::view(float blend) const {
  static const CameraDesc usual;
  const ObjectId id = current();
  const CameraDesc& desc = id ? *objects_[id].as<CameraDesc>() : usual;
  const vec3 middle = subject() ? objects_.blended(objects_[subject()], blend).position : vec3(0);
  const Placement placement =
      id ? objects_.blended(objects_[id], blend) : Placement{middle + desc.offset, look_along(-desc.offset)};
  Camera camera{placement.position, placement.rotation, desc.projection, desc.field_of_view, desc.height / 2};
  camera.near_plane = kNearPlane;
  if (desc.projection == Projection::kOrthographic) camera.far_plane = kOrthographicDepth;
  return camera;
}

vec3 Cameras::aim(const Ray& ray) const {
  const ObjectId id = current();
  std::optional<RayHit> hit;
  if (id && objects_[id].as<CameraDesc>()->aim == Aim::kSurface) {
    hit = world_.system<Bodies>().physics().cast_ray(ray, kLongestAim, RayTargets::kScenery);
  }
  const float above = id ? objects_[id].as<CameraDesc>()->aim_height : 0;
  const float height = (subject() ? objects_[subject()].placement.position.y : 0) + above;
  const float to_plane = (height - ray.origin.y) / ray.direction.y;
  const float distance = hit ? hit->distance : (to_plane > 0 ? std::min(to_plane, kLongestAim) : kLongestAim);
  return glm::clamp(ray.origin + ray.direction * distance, -kFarthest, kFarthest);
}

void Cameras::use(ObjectId camera) {
  if (objects_[camera].as<CameraDesc>() == nullptr)
    throw Error("this {} is no camera", objects_[camera].type->kind->name);
  if (std::exchange(chosen_, camera) == camera) return;
  subject_ = {};
  track(Travel::kJump);
}

void Cameras::shake(float metres) { shaking_ = std::clamp(metres, shaking_, kStrongestShake); }

void Cameras::look_ahead(std::optional<vec3> point) {
  if (point) require_in_world(*point);
  ahead_ = point;
}

vec3 Cameras::wanted_shift(const CameraDesc& desc, vec3 middle) const {
  if (!ahead_ || desc.lead == 0) return vec3(0);
  const vec3 shift = (*ahead_ - middle) * vec3(desc.lead, 0, desc.lead);
  const float length = glm::length(shift);
  return length > desc.max_lead ? shift * (desc.max_lead / length) : shift;
}

void Cameras::track(Travel travel) {
  const ObjectId id = current();
  const ObjectId followed = subject();
  if (!id || !followed) return;
  const Object& camera = objects_[id];
  const CameraDesc& desc = *camera.as<CameraDesc>();
  const vec3 middle = objects_[followed].placement.position;
  shift_ = trailing(shift_, wanted_shift(desc, middle), desc.lead_lag, travel);
  const vec3 wanted = glm::clamp(middle + desc.offset + shift_, -kFarthest, kFarthest);
  objects_.place(id, {trailing(camera.placement.position, wanted, desc.lag, travel), look_along(-desc.offset)}, travel);
}

void Cameras::hear(const Event& event) {
  if (!event.target && event.name == "start") track(Travel::kJump);
}

void Cameras::advance() {
  track(Travel::kGlide);
  shaking_ = shaking_ > kFaintestShake ? shaking_ * std::exp(-kTickSeconds / kShakeSeconds) : 0;
}

void Cameras::save(ByteWriter& writer) {
  write_id(writer, chosen_);
  write_id(writer, subject_);
  writer.write(shaking_);
  if (ahead_ || shift_ != vec3(0)) writer.write(shift_);
  if (ahead_) writer.write(*ahead_);
}

void Cameras::restore(ByteReader& reader) {
  chosen_ = read_id(reader);
  subject_ = read_id(reader);
  reader.read_into(shaking_);
  shift_ = reader.at_end() ? vec3(0) : read_vector(reader);
  ahead_ = reader.at_end() ? std::nullopt : std::optional(read_vector(reader));
  require_sound(shaking_ >= 0 && shaking_ <= kStrongestShake);
  if (objects_.exists(chosen_) && objects_[chosen_].as<CameraDesc>() == nullptr) chosen_ = {};
}

}  // namespace scraplight::world
