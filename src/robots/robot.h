// What is known of one robot in play. Times are in seconds, and those that end in `_left` count down to 0.
#pragma once

#include <array>

#include "robots/kinds.h"
#include "world/objects/object.h"

namespace scraplight::robots {

using world::kTickSeconds, world::ObjectId, world::Placement, world::World;

inline constexpr float kHottest = 100;
inline constexpr int kFireGroups = 2;

/// Who is to blame for damage.
struct Cause {
  ObjectId attacker;   ///< It may be gone.
  std::string source;  ///< The attacker's type.
  std::string team;
  float scale = 1;  ///< Multiplies damage after armour.
};

struct Part : Fitting {
  [[nodiscard]] bool online() const { return object && health > 0; }
  [[nodiscard]] float most_health() const { return desc->health * grade; }

  ObjectId object;  ///< None once it is lost.
  float health = 0;
  float reboot_left = 0;
  float cooldown_left = 0;  ///< Until it can next fire, move or throw.
  float firing_left = 0;    ///< A weapon counts as firing between the shots of a burst.
  float flash_left = 0;     ///< It glows from a hit.
  float recoil = 0;         ///< Metres.
  uint32_t carried = 0;     ///< A bit for each Display that it has.
  vec3 seat{0};             ///< In the hull's space. The hull's own is in the robot's.
  vec3 tip{0};              ///< Its `node`, in its own space.
};

/// A chassis's own move, while it lasts.
struct Maneuver {
  vec3 from{0};
  vec3 to{0};
  float left = 0;
};

struct Death {
  Cause cause;
  Harm harm = Harm::kShot;
  vec3 direction{0};
  bool by_engine = false;
};

struct Robot {
  /// It has had no parts before its first tick, or the first call that needs them.
  [[nodiscard]] bool assembled() const { return !parts.empty(); }
  [[nodiscard]] bool alive() const { return assembled() && !death; }
  [[nodiscard]] bool can_act() const { return alive() && !asleep && stun_left == 0; }
  [[nodiscard]] bool attacking() const { return warning_left > 0 || burst_left > 0; }
  [[nodiscard]] bool shining() const { return lamp_on && alive() && !asleep && blackout_left == 0; }
  [[nodiscard]] Part& hull() { return parts.front(); }
  [[nodiscard]] const Part& hull() const { return parts.front(); }
  [[nodiscard]] float radius() const { return hull().as<HullDesc>().radius; }
  [[nodiscard]] vec3 facing() const { return {-std::sin(yaw), 0, -std::cos(yaw)}; }

  /// Null if its hull takes none. It may be offline, or lost.
  [[nodiscard]] Part* chassis() { return parts.size() > 1 && parts[1].role == Role::kChassis ? &parts[1] : nullptr; }
  [[nodiscard]] const Part* chassis() const { return const_cast<Robot*>(this)->chassis(); }

  /// Whether a part is drawing energy, making its noise and showing its light.
  [[nodiscard]] bool works(const Part& part) const {
    if (!part.online() || asleep || death) return false;
    return part.role == Role::kLamp ? shining() : part.role != Role::kWeapon || part.firing_left > 0;
  }

  ObjectId id;
  Traits traits;  ///< A copy of its object's.
  Build build;    ///< What it was last assembled from.
  std::vector<Part> parts;
  float mass = 0;
  float top_speed = 0;
  float capacity = 0;  ///< Of energy.

  float energy = 0;
  float heat = 0;
  bool overheated = false;
  bool asleep = false;  ///< Its circuit is off.
  float stun_left = 0;
  float blackout_left = 0;
  std::optional<Death> death;
  bool wrecked = false;  ///< Its death has been dealt with.

  std::optional<vec3> drive;  ///< For one tick.
  std::optional<vec3> aim;
  std::array<bool, kFireGroups> triggers{};
  bool lamp_on = true;
  float warning_left = 0;
  float burst_left = 0;

  vec3 velocity{0};
  vec3 shove{0};  ///< A velocity that hits have given it.
  Maneuver maneuver;
  float yaw = 0;   ///< Of its hull, in radians about Y.
  float gait = 0;  ///< Strides.
  vec3 tilt{0};    ///< Where the top of its hull leans, in radians.
  vec3 tilt_rate{0};

  Exposure exposure = Exposure::kDark;
  Exposure clarity =
      Exposure::kDark;  ///< The same without its muzzles, which give it away but make it no easier to hit.
  ObjectId foe;         ///< The nearest that it sees. It may have gone since.
  vec3 last_seen{0};
  float search_left = 0;  ///< While it is not 0, `last_seen` holds.
};

inline vec3 flat(vec3 vector) { return {vector.x, 0, vector.z}; }

/// Level and of length 1, or `otherwise` if the vector points nowhere.
inline vec3 heading_of(vec3 vector, vec3 otherwise = vec3(0, 0, -1)) {
  constexpr float kShortest = 1e-4F;
  const float length = glm::length(flat(vector));
  return length > kShortest ? flat(vector) / length : otherwise;
}

inline float yaw_of(vec3 direction) { return std::atan2(-direction.x, -direction.z); }

/// Takes a tick off a time. True in the tick in which it runs out.
inline bool count_down(float& left) {
  if (left == 0) return false;
  left = left > kTickSeconds * 1.5F ? left - kTickSeconds : 0;
  return left == 0;
}

}  // namespace scraplight::robots
