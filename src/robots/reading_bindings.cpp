#include "robots/bindings.h"
#include "robots/fixtures.h"
#include "robots/robots.h"
#include "robots/salvage.h"
#include "robots/weapons.h"
#include "world/objects/object_bindings.h"

namespace scraplight {

template <>
struct script::Convert<robots::Part> {
  static std::string name() { return "Part"; }
  static Value to(const robots::Part& part) {
    const bool is_weapon = part.role == robots::Role::kWeapon;
    return record({{"group", is_weapon ? to_value(part.group + 1) : Value()},
                   {"health", to_value(part.health / part.most_health())},
                   {"kind", robots::kind_name(part.role)},
                   {"object", to_value(part.object)},
                   {"reboot", to_value(part.reboot_left)},
                   {"type", part.type->id},
                   {"wait", to_value(std::max(part.cooldown_left, 0.0F))}});
  }
};

script::Value script::Convert<robots::Offer>::to(const robots::Offer& offer) {
  const bool refused = !offer.build && offer.objection;
  return record({{"fits", offer.build.has_value()},
                 {"kind", offer.type->kind->name},
                 {"object", to_value(offer.object)},
                 {"refusal", refused ? Value(offer.objection->text) : Value()},
                 {"replaces", offer.replaces.empty() ? Value() : Value(offer.replaces)},
                 {"rule", refused ? Value(offer.objection->rule) : Value()},
                 {"type", offer.type->id}});
}

namespace robots {
namespace {

using world::bind_property;

Robot& robot_in(World& world, ObjectId id) { return world.system<Robots>()[id]; }

/// Adapts a function of the robot alone.
template <class Read>
auto of_robot(Read read) {
  return [read](World& world, ObjectId id) { return read(robot_in(world, id)); };
}

vec2 health_of(World& world, ObjectId id) {
  if (const std::optional<vec2> health = world.system<Fixtures>().health(id)) return *health;
  const Part& hull = robot_in(world, id).hull();
  return {hull.health, hull.most_health()};
}

float readiness(const Part& part, float cooldown) {
  return part.online() ? glm::clamp(1 - part.cooldown_left * part.grade / cooldown, 0.0F, 1.0F) : 0;
}

void bind_condition(const world::Binder& binder) {
  bind_property<float>(binder, "health", "Of a robot's hull, a fixture or an explosive.",
                       [](World& world, ObjectId id) { return health_of(world, id).x; });
  bind_property<float>(binder, "max_health", "The same, when it is whole.",
                       [](World& world, ObjectId id) { return health_of(world, id).y; });
  bind_property<bool>(binder, "working", "Whether a fixture or a robot is whole, has power and is not put out.",
                      [](World& world, ObjectId id) {
                        const bool is_robot = world.system<Robots>().find(id) != nullptr;
                        return is_robot ? robot_in(world, id).can_act() : world.system<Fixtures>().working(id);
                      });
  bind_property<float>(binder, "heat", "A robot's, from 0 to 100.", of_robot([](const Robot& own) { return own.heat; }),
                       [](World& world, ObjectId id, const float& heat) {
                         robot_in(world, id).heat = std::clamp(heat, 0.0F, kHottest);
                       });
  bind_property<bool>(binder, "overheated", "Its weapons are locked from a heat of 100 until one of 60.",
                      of_robot([](const Robot& own) { return own.overheated; }));
  bind_property<float>(binder, "energy", "How full a robot's store is, from 0 to 1.",
                       of_robot([](const Robot& own) { return own.capacity > 0 ? own.energy / own.capacity : 0; }),
                       [](World& world, ObjectId id, const float& share) {
                         Robot& robot = robot_in(world, id);
                         robot.energy = std::clamp(share, 0.0F, 1.0F) * robot.capacity;
                       });
  bind_property<bool>(binder, "stunned", "Whether a robot is.",
                      of_robot([](const Robot& own) { return own.stun_left > 0; }));
  bind_property<bool>(binder, "wrecked", "Whether a robot has been destroyed.",
                      of_robot([](const Robot& own) { return !own.alive(); }));
}

void bind_equipment(const world::Binder& binder) {
  bind_property<bool>(binder, "lamp_on", "The switch of a robot's lamps.",
                      of_robot([](const Robot& own) { return own.lamp_on; }),
                      [](World& world, ObjectId id, const bool& on) { robot_in(world, id).lamp_on = on; });
  bind_property<float>(
      binder, "maneuver_ready", "From 0 to 1, at which a robot's chassis can make its move.",
      of_robot([](const Robot& own) {
        return own.chassis() != nullptr ? readiness(*own.chassis(), own.chassis()->as<ChassisDesc>().cooldown) : 0;
      }),
      [](World& world, ObjectId id, const float& share) {
        Part* chassis = robot_in(world, id).chassis();
        if (chassis == nullptr) return;
        chassis->cooldown_left =
            (1 - std::clamp(share, 0.0F, 1.0F)) * chassis->as<ChassisDesc>().cooldown / chassis->grade;
      });
  bind_property<std::optional<float>>(
      binder, "gadget_ready", "The same for its gadget. Nil if none is online.", of_robot([](Robot& own) {
        const Part* gadget = gadget_of(own);
        return gadget != nullptr ? std::optional(readiness(*gadget, gadget->as<UtilityDesc>().cooldown)) : std::nullopt;
      }));
  const auto& world = binder.world;
  binder.api.method("parts", "A robot's parts that are not lost, the hull first.", {}, [world](ObjectId self) {
    std::vector<Part> parts = robot_in(world(), self).parts;
    std::erase_if(parts, [](const Part& part) { return !part.object; });
    return parts;
  });
  binder.api.method("build", "What a robot was last fitted with.", {},
                    [world](ObjectId self) { return robot_in(world(), self).build; });
  binder.api.method("loot", "What a robot would get from `salvage`. Nil if no whole part is in reach.", {},
                    [world, charge = binder.charge](ObjectId self) {
                      charge(world::kCostOfChange);
                      return world().system<Salvage>().offer(robot_in(world(), self));
                    });
}

void bind_senses(const world::Binder& binder) {
  bind_property<std::string>(
      binder, "light", R"(How lit a robot is: "dark", "dim" or "lit".)",
      of_robot([](const Robot& own) { return exposure_names()[static_cast<size_t>(own.exposure)]; }));
  bind_property<std::string>(
      binder, "clarity", "The same without its muzzles' flash. Foes aim by this.",
      of_robot([](const Robot& own) { return exposure_names()[static_cast<size_t>(own.clarity)]; }));
  bind_property<std::optional<ObjectId>>(binder, "foe", "The nearest foe that a robot sees.",
                                         [](World& world, ObjectId id) {
                                           const ObjectId foe = robot_in(world, id).foe;
                                           return world.objects().exists(foe) ? foe : ObjectId{};
                                         });
  bind_property<std::optional<vec3>>(
      binder, "last_seen", "Where it last saw, heard or was hit by one, until it gives up the search.",
      of_robot([](const Robot& own) { return own.search_left > 0 ? std::optional(own.last_seen) : std::nullopt; }),
      [](World& world, ObjectId id, const std::optional<vec3>& point) {
        Robot& robot = robot_in(world, id);
        robot.last_seen = point.value_or(vec3(0));
        robot.search_left = point ? robot.traits.search : 0;
      });
  bind_property<bool>(binder, "attacking", "Whether a robot is in the warning or the burst of an `attack`.",
                      of_robot([](const Robot& own) { return own.attacking(); }));
  bind_property<std::optional<vec3>>(binder, "aim_point", "What a robot aims at, if anything.",
                                     [](World& world, ObjectId id) { return aim_point(world, robot_in(world, id)); });
  bind_property<vec3>(binder, "facing", "Where a robot's hull points.",
                      of_robot([](const Robot& own) { return own.facing(); }));
}

}  // namespace

void bind_readings(const world::Binder& binder) {
  binder.api.records.push_back({"Part",
                                "One of a robot's parts.",
                                {{"type", "string", "Its id."},
                                 {"kind", "string", "The name of its XML element."},
                                 {"object", "Object", "The member that it is."},
                                 {"health", "number", "From 0 to 1."},
                                 {"reboot", "number", "Seconds until it is online, or 0 if it is."},
                                 {"wait", "number", "Seconds until it can next fire, move or throw."},
                                 {"group", "integer?", "A weapon's fire group."}}});
  binder.api.records.push_back({"Loot",
                                "A whole part that is in a robot's reach.",
                                {{"object", "Object", "Where it lies. It is gone once it is taken."},
                                 {"type", "string", "Its id."},
                                 {"kind", "string", "The name of its XML element."},
                                 {"fits", "boolean", "Whether it goes on the robot. If not, it is only carried off."},
                                 {"replaces", "string?", "The id of the part that is dropped for it."},
                                 {"refusal", "string?", "Why a weapon or a utility does not fit, in English."},
                                 {"rule", "string?", "The same, as in an Appraisal."}}});
  bind_condition(binder);
  bind_equipment(binder);
  bind_senses(binder);
}

}  // namespace robots
}  // namespace scraplight
