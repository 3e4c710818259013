#include "robots/bindings.h"
#include "robots/budgets.h"
#include "robots/fixtures.h"
#include "robots/movement.h"
#include "robots/robots.h"
#include "robots/salvage.h"
#include "robots/weapons.h"
#include "world/objects/object_bindings.h"

namespace scraplight::robots {
namespace {

constexpr int64_t kCostOfRefit = 20 * world::kCostOfChange;

void declare_robot_events(script::Api& api) {
  const script::Parameter self{"self", "Object"};
  const script::Parameter part{"part", "string", "Its id."};
  const script::Parameter killer{"killer", "Object?", "It may have been removed."};
  const script::Parameter harm{"harm", "string", "As in a weapon's field."};
  api.events.insert(api.events.end(),
                    {{"on_spot", "This robot has come to see a foe.", {self, {"foe", "Object"}}},
                     {"on_give_up", "It has noticed none for its `search` seconds.", {self}},
                     {"on_light", "It has become more or less lit.", {self, {"light", "string", "As its property."}}},
                     {"on_hurt",
                      "This robot, fixture or explosive has been hit.",
                      {self,
                       {"damage", "number", "To a robot's hull."},
                       {"from", "vec3", "Where the attacker is."},
                       {"source", "string", "The attacker's type."}}},
                     {"on_part_down", "One of this robot's parts has been destroyed.", {self, part}},
                     {"on_reboot", "One has come online again.", {self, part}},
                     {"on_overheat", "Its weapons have locked.", {self}},
                     {"on_land", "Its chassis's move has ended.", {self}},
                     {"on_collect", "It has taken a pick-up.", {self, {"type", "string"}, {"value", "number"}}},
                     {"on_destroyed", "This robot, fixture or explosive has no health left.", {self, killer, harm}},
                     {"on_kill",
                      "For the game and the level: a robot has been destroyed. It is there until the end of the tick.",
                      {{"victim", "Object"}, killer, harm}}});
}

float require_amount(float amount) {
  if (amount < 0) throw Error("an amount must not be under 0");
  return amount;
}

void bind_controls(const world::Binder& binder) {
  script::Api& api = binder.api;
  const auto& world = binder.world;
  const auto robot = [world](ObjectId id) -> Robot& { return world().system<Robots>()[id]; };
  // These start work that only a robot in play can carry on.
  const auto walking = [world, robot, charge = binder.charge](ObjectId id) -> Robot& {
    charge(world::kCostOfChange);
    const world::Object& object = world().objects()[id];
    if (!object.in_play || object.owner) throw Error("a robot cannot act while it is disabled, or a member");
    return robot(id);
  };
  api.method("drive", "Moves a robot for one tick as its chassis handles, at full speed for a length of 1.",
             {"direction"}, [robot](ObjectId self, vec3 direction) { robot(self).drive = direction; });
  api.method("aim", "Turns a robot's hull to a point. With nil, it aims at its foe, or at where one last was.",
             {"point"}, [robot](ObjectId self, std::optional<vec3> point) { robot(self).aim = point; });
  api.method("trigger", "Holds or lets go of the trigger of a robot's fire group, 1 or 2.", {"group", "held"},
             [robot](ObjectId self, int group, bool held) {
               if (group < 1 || group > kFireGroups) throw Error("a fire group is 1 or 2");
               robot(self).triggers.at(group - 1) = held;
             });
  api.method("attack",
             "Has a robot warn, and then fire all weapons for a time. False if it cannot, or must wait its turn.",
             {"seconds"},
             [world, walking](ObjectId self, float seconds) { return begin_attack(world(), walking(self), seconds); });
  api.method(
      "maneuver", "Starts the move of a robot's chassis. False if that is not ready, or has no room.", {"direction"},
      [world, walking](ObjectId self, vec3 direction) { return begin_maneuver(world(), walking(self), direction); });
  api.method("gadget", "Has a robot throw its gadget towards its aim. Returns what flies, or nil if none is ready.", {},
             [world, walking](ObjectId self) { return std::optional(throw_gadget(world(), walking(self))); });
  api.method("salvage", "Has a robot take what `loot` offers, and returns that.", {},
             [world, walking](ObjectId self) { return world().system<Salvage>().take(walking(self)); });
  api.method("refit", "Gives a robot other parts. An illegal build is an error, with the reason.", {"build"},
             [world, charge = binder.charge](ObjectId self, const Build& build) {
               charge(kCostOfRefit);
               world().system<Robots>().refit(self, build);
             });
  api.method("stun", "Stops a robot for a time.", {"seconds"}, [robot](ObjectId self, float seconds) {
    robot(self).stun_left = std::max(robot(self).stun_left, seconds);
  });
}

void bind_health(const world::Binder& binder) {
  const auto& world = binder.world;
  binder.api.method(
      "hurt", "Damages a robot, a fixture or an explosive, through any armour, from a point or else from ahead.",
      {"amount", "from"}, [world, charge = binder.charge](ObjectId self, float amount, std::optional<vec3> from) {
        charge(world::kCostOfChange);
        world().system<Robots>().assemble_waiting();
        const Robot* robot = world().system<Robots>().find(self);
        const bool built = robot != nullptr && robot->assembled();
        const vec3 middle = built ? middle_of(world(), *robot) : position_of(world(), self);
        const vec3 side = from ? heading_of(*from - middle) : (built ? robot->facing() : vec3(0, 0, 1));
        strike(world(), self,
               {.power = require_amount(amount),
                .point = middle + side * (built ? robot->radius() : 0),
                .direction = -side,
                .pierces = true,
                .quiet = true});
      });
  binder.api.method("repair", "Mends a fixture, or each of a robot's parts that is online, by this much.", {"amount"},
                    [world](ObjectId self, float amount) {
                      if (Robot* robot = world().system<Robots>().find(self)) {
                        repair(*robot, require_amount(amount));
                      } else {
                        world().system<Fixtures>().repair(self, require_amount(amount));
                      }
                    });
}

}  // namespace

void bind_orders(const world::Binder& binder) {
  declare_robot_events(binder.api);
  bind_controls(binder);
  bind_health(binder);
}

}  // namespace scraplight::robots
