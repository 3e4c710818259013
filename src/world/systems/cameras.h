#pragma once

#include <optional>
#include <set>

#include "core/camera.h"
#include "world/module.h"
#include "world/objects/kinds.h"
#include "world/system.h"

namespace scraplight::world {

/// Which camera is in use, what it follows, and how it shakes.
class Cameras : public System {
 public:
  using System::System;

  /// The one that use() was given, or else the first. It names nothing in a level without one.
  [[nodiscard]] ObjectId current() const;

  /// What the camera is following, which may be nothing.
  [[nodiscard]] ObjectId subject() const;

  /// This far from the last tick but one to the last, and without the shake. With no camera, it looks at the origin.
  [[nodiscard]] Camera view(float blend = 1) const;

  /// Metres by which the picture should tremble.
  [[nodiscard]] float shaking() const { return shaking_; }

  /// The point that a ray from the player's pointer aims at.
  [[nodiscard]] vec3 aim(const Ray& ray) const;

  /// Throws an Error if it is no camera.
  void use(ObjectId camera);

  /// With none, the camera goes back to what its field `follow` names.
  void follow(ObjectId subject) { subject_ = subject; }
  void shake(float metres);

  /// The point that a camera with a `lead` shifts towards, until the next call.
  void look_ahead(std::optional<vec3> point);

  void enter(ObjectId id) override;
  void leave(ObjectId id) override { cameras_.erase(id.index); }
  void hear(const Event& event) override;
  void advance() override;
  void save(ByteWriter& writer) override;
  void restore(ByteReader& reader) override;

 private:
  void track(Travel travel);
  [[nodiscard]] vec3 wanted_shift(const CameraDesc& desc, vec3 middle) const;

  std::set<uint32_t> cameras_;
  ObjectId chosen_;
  ObjectId subject_;
  float shaking_ = 0;
  std::optional<vec3> ahead_;
  vec3 shift_{0};  ///< Of the middle of the view from the subject, on the level.
};

void bind_camera(const Binder& binder);

}  // namespace scraplight::world
