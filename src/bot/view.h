// All that the bot knows. Only observer.cpp fills it in, and the code that decides is given nothing else.
// Lengths are in metres, and times in seconds. The figures of parts are those that the garage shows.
#pragma once

#include <optional>
#include <vector>

#include "robots/robot.h"

namespace scraplight::bot {

using robots::Exposure, robots::flat, robots::heading_of;

/// Tells one thing on the screen from another. 0 is nothing.
using Id = uint64_t;

inline constexpr float kSecondsBetweenLooks = 0.1F;
inline constexpr float kMeleeReach = 3;

/// On the map.
inline float apart(vec3 first, vec3 second) { return glm::length(flat(first - second)); }

inline vec3 turned(vec3 direction, float radians) { return glm::angleAxis(radians, kUp) * direction; }

inline float angle_between(vec3 first, vec3 second) {
  return std::acos(glm::clamp(glm::dot(heading_of(first), heading_of(second)), -1.0F, 1.0F));
}

struct Gun {
  const robots::WeaponDesc* figures = nullptr;
  int group = 0;
  float wait = 0;  ///< Until it can fire.
  float fuse = 0;  ///< How long its shell is in the air.
};

/// The bot's own robot, as the picture and the HUD show it.
struct Self {
  vec3 position{0};
  vec3 facing{0, 0, -1};
  float radius = 0;
  float speed = 0;   ///< Its highest.
  float health = 1;  ///< From 0 to 1.
  float heat = 0;
  Exposure exposure = Exposure::kDark;
  std::vector<Gun> guns;                         ///< Those that are online.
  std::vector<const robots::PartDesc*> parts;    ///< All.
  const robots::ChassisDesc* chassis = nullptr;  ///< Null unless it is online.
  bool can_maneuver = false;
  bool can_throw = false;
  bool has_lamp = false;
  bool lamp_on = false;
  float dazzle = 0;  ///< How far its lamps blind.
};

/// Something that can be shot.
struct Body {
  Id id = 0;
  vec3 position{0};  ///< Of its middle.
  vec3 velocity{0};
  float radius = 0;
  float blast = 0;  ///< The radius in which it explodes, if it does.
};

/// What it is good at is told by its parts, so a new kind of robot needs no new code.
struct Foe : Body {
  [[nodiscard]] bool shoots() const { return reach > kMeleeReach; }
  [[nodiscard]] bool charges() const { return blast > 0 || (reach > 0 && !shoots()); }
  [[nodiscard]] bool supports() const { return reach == 0 && blast == 0; }

  vec3 facing{0, 0, -1};
  float reach = 0;  ///< Of its weapons.
  Exposure exposure = Exposure::kDark;
  bool swarms = false;
  bool stalks = false;  ///< It hunts in the dark.
  bool shielded = false;
  bool immune = false;  ///< Its hull has that tag, and looks it.
  bool alert = false;   ///< The HUD marks it.
  bool attacking = false;
};

struct Bullet {
  vec3 position{0};
  vec3 velocity{0};
  float age = 0;
};

/// A blast's marker, or a fire.
struct Hazard {
  vec3 position{0};
  float radius = 0;
  float fuse = 0;  ///< 0 once it burns.
  float age = 0;
};

/// Scrap, or a part that lies whole.
struct Find {
  Id id = 0;
  vec3 position{0};
  const robots::PartDesc* part = nullptr;
};

/// What the HUD says that `use` would salvage.
struct Bargain : Find {
  bool fits = false;
  const robots::PartDesc* replaces = nullptr;
};

enum class Verb : uint8_t { kReach, kUse, kDestroy, kTake, kHold, kEscort };

struct Goal {
  Id id = 0;
  Verb verb = Verb::kReach;
  bool optional = false;
  vec3 position{0};          ///< Of the marker, or for a verb that acts on its subject, of that.
  Body subject;              ///< For a robot's part, it is the robot.
  std::optional<vec3> side;  ///< From which that part is hit.
  bool in_view = false;
};

struct Glare {
  Exposure exposure = Exposure::kDark;  ///< That the robot would have there, with its own lights out.
  bool burns = false;
};

struct Route {
  std::vector<vec3> corners;  ///< The first is the start. There are none if that is off the map.
  bool complete = false;
  float length = 0;
};

/// What a player reads from the ground and the map when they need to.
class Ground {
 public:
  Ground() = default;
  Ground(const Ground&) = delete;
  Ground& operator=(const Ground&) = delete;
  virtual ~Ground() = default;

  [[nodiscard]] virtual Route route(vec3 from, vec3 to) const = 0;

  /// The nearest place to stand, if there is one within `reach`.
  [[nodiscard]] virtual std::optional<vec3> footing(vec3 point, float reach) const = 0;

  /// Where a straight walk by this level offset ends, unless something is in the way.
  [[nodiscard]] virtual std::optional<vec3> step(vec3 from, vec3 offset) const = 0;

  /// Whether no scenery hides a body from a robot that stands here.
  [[nodiscard]] virtual bool clear_shot(vec3 from, const Body& body) const = 0;

  /// None for a place that is off the screen.
  [[nodiscard]] virtual std::optional<Glare> light_at(vec3 place) const = 0;
};

/// One look at the screen. Only the goals and the arrows tell of what is beyond it.
struct View {
  float time = 0;
  Self self;
  std::vector<Foe> foes;
  std::vector<Body> explosives;
  std::vector<Bullet> bullets;  ///< The foes'.
  std::vector<Hazard> hazards;
  std::vector<Find> scrap;
  std::vector<Find> loot;
  std::optional<Bargain> bargain;
  Id prompt = 0;  ///< What `use` would work, which comes before a bargain.
  std::vector<Goal> goals;
  std::vector<vec3> arrows;      ///< The directions of the last foes.
  std::optional<vec3> hit_from;  ///< The direction that the HUD shows after a hit.
  bool burning_light = false;    ///< The level has some.
  const Ground* ground = nullptr;
};

}  // namespace scraplight::bot
