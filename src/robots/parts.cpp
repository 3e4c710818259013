#include "robots/parts.h"

#include <algorithm>

#include "core/fault.h"

namespace scraplight::robots {
namespace {

using assets::Table;
using world::extend;

constexpr double kMostSlots = 16;
const assets::FieldRules kAmount{.min = 0, .max = 1e6};
const assets::FieldRules kShare{.min = 0, .max = 1};
const assets::FieldRules kMetres{.min = 0, .max = 200};
const assets::FieldRules kSeconds{.min = 0, .max = 3600};
const assets::FieldRules kSlots{.min = 0, .max = kMostSlots};
const assets::FieldRules kHalfAngle{.min = 0, .max = 180, .degrees = true};
const assets::FieldRules kTurnRate{.min = 0, .max = 1e5, .degrees = true};

const Table& part_table() {
  static const Table table =
      extend<PartDesc, world::DynamicDesc>("", "", world::dynamic_table())
          .field("health", &PartDesc::health, "The damage that it takes to destroy it.", {.min = 0.001, .max = 1e6})
          .field("armour", &PartDesc::armour, "Taken off each hit on it, with the hull's, down to a quarter.", kAmount)
          .field("cover", &PartDesc::cover, "It takes the hits within this many degrees of where it sits.", kHalfAngle)
          .field("passes", &PartDesc::passes, "The share of its damage that the hull takes too.", kShare)
          .field("supply", &PartDesc::supply, "Energy that it gives in a second.", kAmount)
          .field("drain", &PartDesc::drain, "Energy that it takes in a second of work.", kAmount)
          .field("cooling", &PartDesc::cooling, "Heat that it sheds in a second.", kAmount)
          .field("noise", &PartDesc::noise, "Metres from which foes hear it work.", kMetres)
          .field("shows", &PartDesc::shows, "While it works, its robot is at least this lit.",
                 {.choices = exposure_names()})
          .field("node", &PartDesc::node, "The node of its model at which its effects are, such as a muzzle.")
          .field("running", &PartDesc::running, "Carried while it is online, and if it is a lamp, on.", any_types())
          .field("hurt", &PartDesc::hurt, "Carried below half its health.", any_types())
          .field("failing", &PartDesc::failing, "Carried below a quarter.", any_types())
          .field("hit_effects", &PartDesc::hit_effects, "Where it is hit.", any_types())
          .field("loss_effects", &PartDesc::loss_effects, "When it is destroyed, unless it is cut off.", any_types())
          .field("marker", &PartDesc::marker, "Shown on the ground under it while it lies whole.", any_types());
  return table;
}

void check_hull(const HullDesc& hull) {
  if (hull.weapon_slots.size() > static_cast<size_t>(kMostSlots)) throw Error("weapon_slots: at most {}", kMostSlots);
  for (const std::string& slot : hull.weapon_slots) {
    if (std::ranges::find(size_names(), slot) == size_names().end()) {
      throw Error("weapon_slots: each is S, M or L, with commas between them, and not \"{}\"", slot);
    }
  }
}

const Table& hull_table() {
  static const Table table =
      extend<HullDesc, PartDesc>("hull", "A robot's body, which turns to its aim and has the slots.", part_table())
          .field("weapon_slots", &HullDesc::weapon_slots, "Sizes, of S, M and L, for the nodes `weapon1` and on.")
          .field("engine_slots", &HullDesc::engine_slots, "For the nodes `engine1` and on.", kSlots)
          .field("utility_slots", &HullDesc::utility_slots, "For the nodes `utility1` and on.", kSlots)
          .field("lamp_slots", &HullDesc::lamp_slots, "For the nodes `lamp1` and on.", kSlots)
          .field("chassis_slot", &HullDesc::chassis_slot, "Whether it takes a chassis. If not, it never moves.")
          .field("lift", &HullDesc::lift, "Metres above the ground, or above its chassis's node `hull`.", kMetres)
          .field("radius", &HullDesc::radius, "Of its robot, in metres.", {.min = 0.05, .max = 5})
          .field("turn_speed", &HullDesc::turn_speed, "Degrees a second.", kTurnRate)
          .field("hot", &HullDesc::hot, "Carried while it is overheated.", any_types())
          .field("stunned", &HullDesc::stunned, "Carried while it is stunned.", any_types())
          .checked_by(check_hull);
  return table;
}

const Table& chassis_table() {
  static const Table table =
      extend<ChassisDesc, PartDesc>("chassis", "What a robot moves on. It faces where it goes.", part_table())
          .field("load", &ChassisDesc::load, "The mass of the other parts that it can carry.", kAmount)
          .field("speed", &ChassisDesc::speed, "Metres a second.", {.min = 0, .max = 25})
          .field("acceleration", &ChassisDesc::acceleration, "Metres a second squared.", {.min = 0.1, .max = 1000})
          .field("turn_speed", &ChassisDesc::turn_speed, "Degrees a second.", kTurnRate)
          .field("on_rubble", &ChassisDesc::on_rubble, "Its share of its speed in a trigger tagged `rubble`.", kShare)
          .field("crushes", &ChassisDesc::crushes, "It destroys the foes of up to this mass that it meets.", kAmount)
          .field("stride", &ChassisDesc::stride, "Metres for one loop of its animation. With 0, that plays by time.",
                 kMetres)
          .field("bob", &ChassisDesc::bob, "Metres by which the hull rises and falls, four times in a stride.", kMetres)
          .field("lean", &ChassisDesc::lean, "Degrees that the hull tips at full speed. Under 0 it tips back.",
                 {.min = -45, .max = 45, .degrees = true})
          .field("move_distance", &ChassisDesc::move_distance, "Metres that its own move goes. 0 if it has none.",
                 {.min = 0, .max = 30})
          .field("move_seconds", &ChassisDesc::move_seconds, "How long that takes.", {.min = 0.05, .max = 10})
          .field("move_height", &ChassisDesc::move_height, "Metres that it rises on the way.", kMetres)
          .field("clears", &ChassisDesc::clears, "It passes over pits, and what is lower than this.", kMetres)
          .field("ram", &ChassisDesc::ram, "If not 0, the move stays on the ground and does this damage.", kAmount)
          .field("cooldown", &ChassisDesc::cooldown, "Seconds from one move to the next.", {.min = 0.05, .max = 3600})
          .field("moving", &ChassisDesc::moving, "Carried while it moves.", any_types())
          .field("step_effects", &ChassisDesc::step_effects, "Four times in a stride, when all its feet are down.",
                 any_types())
          .field("move_effects", &ChassisDesc::move_effects, "At the start of its move.", any_types())
          .field("landing_effects", &ChassisDesc::landing_effects, "At the end of it.", any_types());
  return table;
}

void check_weapon(const WeaponDesc& weapon) {
  if (weapon.attack == Attack::kShell && weapon.blast.empty()) throw Error("blast: a shell needs one");
  if (weapon.range.y <= 0) throw Error("range: it must reach some way");
}

const Table& weapon_table() {
  static const Table table =
      extend<WeaponDesc, PartDesc>("weapon", "A gun or a tool. Its animation plays while it fires.", part_table())
          .field("slot", &WeaponDesc::slot, "The smallest slot that it fits.", {.choices = size_names()})
          .field("attack", &WeaponDesc::attack,
                 "Shots along lines, a hit on all in a cone, one that jumps between targets, or a lobbed blast.",
                 {.choices = {"bullet", "cone", "arc", "shell"}})
          .field("harm", &WeaponDesc::harm, "`cut` leaves parts whole. `fire` and `blast` leave none.",
                 {.choices = harm_names()})
          .field("power", &WeaponDesc::power, "The damage of one hit. A shell's is its blast's.", kAmount)
          .field("rate", &WeaponDesc::rate, "Attacks a second.", {.min = 0.01, .max = 60})
          .field("count", &WeaponDesc::count, "Bullets in an attack, or targets of an arc.", {.min = 1, .max = 64})
          .field("range", &WeaponDesc::range, "Metres. The low one is the nearest that a shell lands.", kMetres)
          .field("spread", &WeaponDesc::spread, "Degrees to each side: of stray, of a cone, or that an arc seeks.",
                 kHalfAngle)
          .field("speed", &WeaponDesc::speed, "A bullet's metres a second. With 0 it is there at once.",
                 {.min = 0, .max = 1000})
          .field("pierces", &WeaponDesc::pierces, "It ignores armour, and a bullet goes on through its targets.")
          .field("heat", &WeaponDesc::heat, "For a second of firing.", kAmount)
          .field("shove", &WeaponDesc::shove, "The impulse of a hit, in newton seconds.", kAmount)
          .field("stun", &WeaponDesc::stun, "Seconds for which a hit stops a robot.", kSeconds)
          .field("blackout", &WeaponDesc::blackout, "Seconds for which it puts lamps out, and leaves them whole.",
                 kSeconds)
          .field("recoil", &WeaponDesc::recoil, "Metres that it jumps back.", {.min = 0, .max = 2})
          .field("kick", &WeaponDesc::kick, "Metres that it shakes a camera which follows its robot.", kShare)
          .field("warning", &WeaponDesc::warning, "Seconds from `attack` to its first shot.", kSeconds)
          .field("shot", &WeaponDesc::shot, "What flies. If it is there at once, a 1 m model along -Z to stretch.",
                 any_types())
          .field("hostile_shot", &WeaponDesc::hostile_shot, "Flies in its place in an `attack`.", any_types())
          .field("blast", &WeaponDesc::blast, "Where a shell lands. Its `delay` is the flight.", {.refers_to = "blast"})
          .field("flash", &WeaponDesc::flash, "Carried through a burst. If it has any, firing makes its robot lit.",
                 any_types())
          .field("charging", &WeaponDesc::charging, "Carried through the warning.", any_types())
          .field("fire_effects", &WeaponDesc::fire_effects, "At its node, for each attack.", any_types())
          .field("trail_effects", &WeaponDesc::trail_effects, "Along a shot that is there at once.", any_types())
          .field("impact_effects", &WeaponDesc::impact_effects, "Where it hits a target.", any_types())
          .field("scenery_effects", &WeaponDesc::scenery_effects, "Where it hits scenery, or under a cone.",
                 any_types())
          .checked_by(check_weapon);
  return table;
}

const Table& utility_table() {
  static const Table table =
      extend<UtilityDesc, PartDesc>("utility", "Armour, a gadget or some other help.", part_table())
          .field("front", &UtilityDesc::front, "It hangs on the hull's nodes `front1` and on, while those last.")
          .field("veil", &UtilityDesc::veil, "The share of the light on its robot that does not count.", kShare)
          .field("pull", &UtilityDesc::pull, "More metres from which its robot draws pick-ups.", kMetres)
          .field("repair", &UtilityDesc::repair, "Health that it mends in a second, in each part.", kAmount)
          .field("throws", &UtilityDesc::throws, "What it throws as a gadget.", {.refers_to = "dynamic"})
          .field("range", &UtilityDesc::range, "How many metres, at most.", kMetres)
          .field("cooldown", &UtilityDesc::cooldown, "Seconds between throws.", {.min = 0.05, .max = 3600});
  return table;
}

}  // namespace

const std::vector<std::string>& exposure_names() {
  static const std::vector<std::string> names{"dark", "dim", "lit"};
  return names;
}

const std::vector<std::string>& harm_names() {
  static const std::vector<std::string> names{"shot", "cut", "fire", "arc", "blast", "crush"};
  return names;
}

const std::vector<std::string>& size_names() {
  static const std::vector<std::string> names{"S", "M", "L"};
  return names;
}

std::vector<world::Kind> part_kinds() {
  static const Table engine = extend<EngineDesc, PartDesc>("engine", "A source of energy and cooling.", part_table());
  static const Table lamp =
      extend<LampDesc, PartDesc>("lamp", "A light that its robot can switch. The light is in `running`.", part_table())
          .field("dazzle", &LampDesc::dazzle, "Foes within so many metres ahead see as if in the dark.", kMetres);
  using world::kind_of;
  return {kind_of<HullDesc>(hull_table()),     kind_of<ChassisDesc>(chassis_table()), kind_of<EngineDesc>(engine),
          kind_of<WeaponDesc>(weapon_table()), kind_of<UtilityDesc>(utility_table()), kind_of<LampDesc>(lamp)};
}

}  // namespace scraplight::robots
