#pragma once

#include <cstdint>
#include <functional>

#include "editor/survey.h"
#include "platform/input.h"

namespace scraplight::editor {

/// The tools' camera. It rides on the scene's own, animated or not, until the user first steers it.
class FlyCamera {
 public:
  /// `own` gives the scene's camera as it is now. The survey must outlive it.
  FlyCamera(std::function<Camera()> own, const Survey& survey);

  /// Goes back to the scene's own camera.
  void reset();

  /// Moves without turning, until the box fills the middle of the picture.
  void frame(const Box& box);

  /// Starts drags and answers the wheel, for when the pointer is over the scene and no tool wants it.
  void take_pointer(const platform::Input& input, vec2 picture_size);

  /// Flies by the keys.
  void take_keys(const platform::Input& input, float seconds);

  /// Carries on the drag that is under way, if any.
  void update(const platform::Input& input, vec2 picture_size);

  [[nodiscard]] const Camera& camera() const { return camera_; }

  /// True while the pointer should be captured.
  [[nodiscard]] bool looking() const { return drag_ == Drag::kLook; }
  [[nodiscard]] bool dragging() const { return drag_ != Drag::kNone; }

 private:
  enum class Drag : uint8_t { kNone, kLook, kOrbit, kPan };

  void adopt(const Camera& camera);
  void turn(vec2 angles, vec3 pivot);
  void shift(vec3 offset);
  void zoom(vec3 target, float notches);

  std::function<Camera()> own_;
  const Survey& survey_;
  Camera camera_;
  bool steered_ = false;
  float speed_ = 0;  ///< Metres a second.
  Drag drag_ = Drag::kNone;
  platform::Button drag_button_ = platform::Button::kLeft;
  bool drag_is_new_ = false;
  vec3 pivot_{0};
};

}  // namespace scraplight::editor
