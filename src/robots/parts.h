// The kinds of part. Their tables, in parts.cpp, say what each field means.
#pragma once

#include "world/objects/kinds.h"

namespace scraplight::robots {

/// Ids of types of any kind, which are played or spawned together.
using Effects = std::vector<std::string>;

enum class Exposure : uint8_t { kDark, kDim, kLit };
enum class Harm : uint8_t { kShot, kCut, kFire, kArc, kBlast, kCrush };
enum class Size : uint8_t { kSmall, kMedium, kLarge };
enum class Attack : uint8_t { kBullet, kCone, kArc, kShell };

const std::vector<std::string>& exposure_names();
const std::vector<std::string>& harm_names();
const std::vector<std::string>& size_names();

/// On a robot, a part is a member with no body. Off it, it is a loose thing like any other.
struct PartDesc : world::DynamicDesc {
  float health = 60;
  float armour = 0;
  float cover = 0;
  float passes = 0.5F;
  float supply = 0;
  float drain = 0;
  float cooling = 0;
  float noise = 0;
  Exposure shows = Exposure::kDark;
  std::string node;
  Effects running;
  Effects hurt;
  Effects failing;
  Effects hit_effects;
  Effects loss_effects;
  Effects marker;
};

struct HullDesc : PartDesc {
  std::vector<std::string> weapon_slots;
  int engine_slots = 1;
  int utility_slots = 0;
  int lamp_slots = 0;
  bool chassis_slot = true;
  float lift = 0;
  float radius = 0.6F;
  float turn_speed = 4 * kPi;
  Effects hot;
  Effects stunned;
};

struct ChassisDesc : PartDesc {
  float load = 100;
  float speed = 5;
  float acceleration = 40;
  float turn_speed = 4 * kPi;
  float on_rubble = 1;
  float crushes = 0;
  float stride = 0;
  float bob = 0;
  float lean = 0;
  float move_distance = 0;
  float move_seconds = 0.3F;
  float move_height = 0;
  float clears = 0;
  float ram = 0;
  float cooldown = 2;
  Effects moving;
  Effects step_effects;
  Effects move_effects;
  Effects landing_effects;
};

struct EngineDesc : PartDesc {};

struct WeaponDesc : PartDesc {
  Size slot = Size::kSmall;
  Attack attack = Attack::kBullet;
  Harm harm = Harm::kShot;
  float power = 10;
  float rate = 1;
  int count = 1;
  vec2 range{0, 10};
  float spread = 0;
  float speed = 0;
  bool pierces = false;
  float heat = 0;
  float shove = 0;
  float stun = 0;
  float blackout = 0;
  float recoil = 0.1F;
  float kick = 0;
  float warning = 0.5F;
  std::string shot;
  std::string hostile_shot;
  std::string blast;
  Effects flash;
  Effects charging;
  Effects fire_effects;
  Effects trail_effects;
  Effects impact_effects;
  Effects scenery_effects;
};

struct UtilityDesc : PartDesc {
  bool front = false;
  float veil = 0;
  float pull = 0;
  float repair = 0;
  std::string throws;
  float range = 12;
  float cooldown = 8;
};

struct LampDesc : PartDesc {
  float dazzle = 0;
};

std::vector<world::Kind> part_kinds();

/// The rules of a field that names types of any kind.
inline assets::FieldRules any_types() { return {.refers_to = "type"}; }

}  // namespace scraplight::robots
