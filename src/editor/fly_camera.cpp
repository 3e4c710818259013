#include "editor/fly_camera.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace scraplight::editor {
namespace {

using platform::Button;
using platform::Key;

// Lengths are in spans of the scene's first view, so that every scene feels the same.
constexpr float kSpeed = 0.6F;  // A second.
constexpr float kNearPlane = 0.004F;
constexpr float kClosest = 0.02F;  // The wheel keeps the camera between these distances from its target.
constexpr float kFarthest = 1000;

constexpr float kHurry = 3;
constexpr float kWheelFactor = 1.18F;  // A notch.
constexpr float kLookRadians = 2;      // For a drag of the picture's height.
constexpr float kOrbitRadians = 3.5F;
constexpr float kSteepest = kPi / 2 - 0.01F;

}  // namespace

FlyCamera::FlyCamera(std::function<Camera()> own, const Survey& survey) : own_(std::move(own)), survey_(survey) {
  reset();
}

void FlyCamera::reset() {
  adopt(own_());
  steered_ = false;
  speed_ = kSpeed * survey_.span();
}

void FlyCamera::frame(const Box& box) {
  constexpr float kRoom = 1.5F;  // The view's height, in the box's diagonals.
  const float half_height = std::max(kRoom * glm::length(box.half_size()), kClosest * survey_.span());
  const bool flat = camera_.projection == Projection::kOrthographic;
  if (flat) camera_.half_height = half_height;
  const float distance = flat ? half_height + survey_.span() : half_height / std::tan(camera_.vertical_fov / 2);
  shift(box.center() - camera_.forward() * distance - camera_.position);
}

/// A file's clipping planes suit only the place where its camera stands.
void FlyCamera::adopt(const Camera& camera) {
  camera_ = camera;
  if (camera_.projection == Projection::kOrthographic) return;
  camera_.near_plane = std::min(camera_.near_plane, kNearPlane * survey_.span());
  camera_.far_plane = kInfinity;
}

void FlyCamera::take_pointer(const platform::Input& input, vec2 picture_size) {
  if (dragging()) return;
  const Viewport viewport{camera_, picture_size};
  const auto under = [&](vec2 pixel) { return survey_.pick(viewport.ray_through(pixel)).point; };
  if (input.wheel().y != 0) zoom(under(input.pointer()), input.wheel().y);

  for (const auto& [button, drag] : {std::pair(Button::kRight, Drag::kLook), std::pair(Button::kLeft, Drag::kOrbit),
                                     std::pair(Button::kMiddle, Drag::kPan)}) {
    if (!input.pressed(button)) continue;
    drag_ = drag == Drag::kOrbit && input.shift() ? Drag::kPan : drag;
    drag_button_ = button;
    drag_is_new_ = true;
    pivot_ = under(drag_ == Drag::kPan ? input.pointer() : picture_size / 2.0F);
    // A model that is wholly in view turns about its own middle, and not about the side that happens to face us.
    const Box& bounds = survey_.bounds();
    const bool seen_whole = viewport.span_at(bounds.center()) > glm::length(bounds.half_size());
    if (drag_ == Drag::kOrbit && seen_whole) pivot_ = bounds.center();
  }
}

void FlyCamera::take_keys(const platform::Input& input, float seconds) {
  if (input.control() || input.alt()) return;
  const auto axis = [&input](Key less, Key more) { return static_cast<float>(input.held(more) - input.held(less)); };
  const vec3 heading =
      camera_.rotation * vec3(axis(Key::kA, Key::kD), 0, axis(Key::kW, Key::kS)) + kUp * axis(Key::kQ, Key::kE);
  if (heading == vec3(0)) return;
  shift(heading / std::max(glm::length(heading), 1.0F) * (speed_ * seconds * (input.shift() ? kHurry : 1)));
}

void FlyCamera::update(const platform::Input& input, vec2 picture_size) {
  if (!steered_) adopt(own_());
  // In the frame of the press, the pointer's travel is what brought it there.
  if (!dragging() || std::exchange(drag_is_new_, false)) return;

  const vec2 travel = input.travel();
  if (travel != vec2(0)) {
    if (drag_ == Drag::kLook) turn(-travel * (kLookRadians / picture_size.y), camera_.position);
    if (drag_ == Drag::kOrbit) turn(-travel * (kOrbitRadians / picture_size.y), pivot_);
    if (drag_ == Drag::kPan) {
      shift(camera_.rotation * vec3(-travel.x, travel.y, 0) * Viewport{camera_, picture_size}.metres_per_pixel(pivot_));
    }
  }
  if (looking()) {
    speed_ = std::clamp(speed_ * std::pow(kWheelFactor, input.wheel().y), kClosest * survey_.span(),
                        kFarthest * survey_.span());
  }
  if (!input.held(drag_button_)) drag_ = Drag::kNone;
}

/// `angles` is to the left and upwards, in radians.
void FlyCamera::turn(vec2 angles, vec3 pivot) {
  const float pitch = std::asin(std::clamp(camera_.forward().y, -1.0F, 1.0F));
  const float rise = std::clamp(pitch + angles.y, -kSteepest, kSteepest) - pitch;
  const quat change = glm::angleAxis(angles.x, kUp) * glm::angleAxis(rise, camera_.rotation * vec3(1, 0, 0));
  camera_.rotation = glm::normalize(change * camera_.rotation);
  shift(pivot + change * (camera_.position - pivot) - camera_.position);
}

void FlyCamera::shift(vec3 offset) {
  camera_.position += offset;
  steered_ = true;
}

/// Keeps `target` under the pointer.
void FlyCamera::zoom(vec3 target, float notches) {
  const bool flat = camera_.projection == Projection::kOrthographic;
  vec3 approach = target - camera_.position;
  const float now = flat ? camera_.half_height : glm::length(approach);
  if (now <= 0) return;
  const float wanted = now * std::pow(kWheelFactor, -notches);
  const float ratio =
      std::clamp(wanted, std::min(now, kClosest * survey_.span()), std::max(now, kFarthest * survey_.span())) / now;
  if (flat) {
    camera_.half_height *= ratio;
    approach -= camera_.forward() * glm::dot(approach, camera_.forward());
  }
  shift(approach * (1 - ratio));
}

}  // namespace scraplight::editor
