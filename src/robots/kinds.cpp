#include "robots/kinds.h"

#include "world/tick_clock.h"

namespace scraplight::robots {
namespace {

using assets::Table;
using world::extend;

const assets::FieldRules kFactor{.min = 0, .max = 1000};
const assets::FieldRules kWidth{.min = 0.01, .max = 50};
const assets::FieldRules kDuration{.min = 0, .max = 3600};
const assets::FieldRules kQuantity{.min = 0, .max = 1e6};

const Table& robot_table() {
  static const Table table =
      extend<RobotDesc, world::ActorDesc>("robot", "An actor that is built from parts, which set its size and speed.",
                                          world::actor_table())
          .field("hull", &RobotDesc::hull, "It decides the slots.", {.required = true, .refers_to = "hull"})
          .field("chassis", &RobotDesc::chassis, "Unless the hull takes none.", {.refers_to = "chassis"})
          .field("engines", &RobotDesc::engines, "One or more, if the hull takes any.", {.refers_to = "engine"})
          .field("weapons", &RobotDesc::weapons, "The first is fire group 1, and the rest are group 2.",
                 {.refers_to = "weapon"})
          .field("utilities", &RobotDesc::utilities, "They may repeat, as may all parts.", {.refers_to = "utility"})
          .field("lamps", &RobotDesc::lamps, "They are switched together, and start on.", {.refers_to = "lamp"})
          .field("upgrades", &RobotDesc::upgrades, "Each time that a part is named here, it is a fifth better.",
                 any_types())
          .field("team", &RobotDesc::team, "All other teams are its foes.")
          .field("circuit", &RobotDesc::circuit, "It sleeps while this circuit is off.")
          .field("toughness", &RobotDesc::toughness, "Divides the damage that it takes.", {.min = 0.001, .max = 1e6})
          .field("might", &RobotDesc::might, "Multiplies the damage that it does, after armour.", kFactor)
          .field("might_by_light", &RobotDesc::might_by_light,
                 "Multiplies that while its foe's `clarity` is dark, dim and lit.", kFactor)
          .field("pace", &RobotDesc::pace, "Multiplies its speed.", {.min = 0, .max = 10})
          .field("shot_speed", &RobotDesc::shot_speed, "Multiplies that of its bullets.", {.min = 0.01, .max = 10})
          .field("stray", &RobotDesc::stray,
                 "Degrees by which it may miss: twice that if its foe's `clarity` is dim, and so on.",
                 {.min = 0, .max = 60, .degrees = true})
          .field("lit_damage", &RobotDesc::lit_damage, "Multiplies the damage that it takes while it is lit.", kFactor)
          .field("lux", &RobotDesc::lux, "The light at which it turns dim, and lit.", kQuantity)
          .field("sight", &RobotDesc::sight, "Metres from which it sees a dark, a dim and a lit foe.", kFactor)
          .field("view", &RobotDesc::view, "Degrees to each side that it sees until it has noticed a foe.",
                 {.min = 0, .max = 180, .degrees = true})
          .field("search", &RobotDesc::search, "Seconds for which it remembers where a foe was.", kDuration)
          .field("scan", &RobotDesc::scan, "Degrees a second that its hull turns while it has nothing to aim at.",
                 {.min = -720, .max = 720, .degrees = true})
          .field("attackers", &RobotDesc::attackers, "It begins no ranged `attack` while its team makes this many.",
                 kFactor)
          .field("reboot", &RobotDesc::reboot,
                 "If not 0, a destroyed part is offline for so many seconds and not lost, and its wreck stays.",
                 kDuration)
          .field("pull", &RobotDesc::pull, "Metres from which it draws pick-ups. With 0 it takes none.", kFactor)
          .field("paint", &RobotDesc::paint, "The `tint` of its hull and chassis.", {.min = 0, .max = 4, .color = true})
          .field("outline", &RobotDesc::outline, "The `glow` of its parts.", {.min = 0, .max = 10, .color = true})
          .field("outline_by_light", &RobotDesc::outline_by_light, "Multiplies that while it is dark, dim and lit.",
                 {.min = 0, .max = 10})
          .field("eye", &RobotDesc::eye, "Carried on its hull's node `eye` while it is awake.", any_types())
          .field("drops", &RobotDesc::drops, "Strewn round it when it is destroyed.", any_types())
          .field("death_effects", &RobotDesc::death_effects, "When it is destroyed.", any_types());
  return table;
}

const Table& fixture_table() {
  static const Table table =
      extend<FixtureDesc, world::StaticDesc>(
          "fixture", "A lamp or a machine. Its member `on` is enabled while it is whole and has power.",
          world::static_table())
          .field("health", &FixtureDesc::health, "The damage that breaks it. With 0, none does.", kQuantity)
          .field("radius", &FixtureDesc::radius, "Shots that pass within so many metres hit it.", kWidth)
          .field("team", &FixtureDesc::team, "This team's weapons leave it alone.")
          .field("circuit", &FixtureDesc::circuit, "It is out while this circuit is off.")
          .field("break_effects", &FixtureDesc::break_effects, "When it breaks.", any_types());
  return table;
}

const Table& explosive_table() {
  static const Table table =
      extend<ExplosiveDesc, world::DynamicDesc>("explosive", "A loose thing that damage sets off.",
                                                world::dynamic_table())
          .field("health", &ExplosiveDesc::health, "The damage that it takes.", {.min = 0.001, .max = 1e6})
          .field("radius", &ExplosiveDesc::radius, "Shots that pass within so many metres hit it.", kWidth)
          .field("blast", &ExplosiveDesc::blast, "What is left in its place.", any_types());
  return table;
}

const Table& blast_table() {
  static const Table table =
      extend<BlastDesc, world::ObjectDesc>("blast", "Harms all round it that scenery does not shield, and then goes.",
                                           world::object_table())
          .field("power", &BlastDesc::power, "Damage at its middle, and half of that at its edge.", kQuantity)
          .field("radius", &BlastDesc::radius, "Metres.", kWidth)
          .field("harm", &BlastDesc::harm, "As a weapon's.", {.choices = harm_names()})
          .field("shove", &BlastDesc::shove, "Newton seconds on robots and loose things.", kQuantity)
          .field("stun", &BlastDesc::stun, "Seconds for which it stops robots.", kDuration)
          .field("shake", &BlastDesc::shake, "Metres that it shakes a camera close by.", {.min = 0, .max = 2})
          .field("delay", &BlastDesc::delay, "Seconds before it goes off, in which its members can warn.", kDuration)
          .field("duration", &BlastDesc::duration, "It goes off again four times a second for this long.", kDuration)
          .field("effects", &BlastDesc::effects, "When it first goes off.", any_types());
  return table;
}

const Table& pickup_table() {
  static const Table table = extend<PickupDesc, world::KinematicDesc>(
                                 "pickup", "It flies to a robot with `pull`, which takes it.", world::kinematic_table())
                                 .field("value", &PickupDesc::value, "What `on_collect` is told.")
                                 .field("repair", &PickupDesc::repair, "Health that it mends in each part.", kQuantity)
                                 .field("effects", &PickupDesc::effects, "When it is taken.", any_types());
  return table;
}

}  // namespace

float BlastDesc::natural_life() const { return delay + duration + 2 * world::kTickSeconds; }

std::vector<world::Kind> robot_kinds() {
  using world::kind_of;
  std::vector<world::Kind> kinds = part_kinds();
  kinds.insert(kinds.end(), {kind_of<RobotDesc>(robot_table()), kind_of<FixtureDesc>(fixture_table()),
                             kind_of<ExplosiveDesc>(explosive_table()), kind_of<BlastDesc>(blast_table()),
                             kind_of<PickupDesc>(pickup_table())});
  return kinds;
}

}  // namespace scraplight::robots
