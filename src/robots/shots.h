#pragma once

#include "robots/targets.h"
#include "world/system.h"

namespace scraplight::robots {

/// A bullet or a shell on its way.
struct Shot {
  Fitting weapon;
  Cause cause;
  vec3 position{0};
  vec3 velocity{0};
  float left = 0;  ///< Seconds of flight.
  ObjectId shown;  ///< It may be none.
  std::vector<ObjectId> pierced;
};

/// Flies bullets, which hit what they meet, and shells, which only show where a blast comes from.
class Shots : public world::System {
 public:
  using System::System;

  /// An object of the type `look`, if that is not empty, goes with it.
  void launch(Shot shot, const std::string& look);

  /// Takes a bullet this far along its way, in seconds. False if it has hit something that stops it.
  bool fly(Shot& shot, float seconds, std::span<const Target> targets);

  [[nodiscard]] std::span<const Shot> in_flight() const { return shots_; }

  void advance() override;
  void save(ByteWriter& writer) override;
  void restore(ByteReader& reader) override;

 private:
  void transfer(class Archive& archive);

  std::vector<Shot> shots_;
};

/// Metres a second squared. It is more than the world's, so that a shell's arc is high for its time in the air.
inline constexpr float kShellGravity = 36;

}  // namespace scraplight::robots
