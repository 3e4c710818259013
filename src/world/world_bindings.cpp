#include "world/world_bindings.h"

#include "core/down_amount.h"
#include "world/objects/field_values.h"
#include "world/objects/object_bindings.h"
#include "world/systems/cameras.h"
#include "world/systems/scripts.h"
#include "world/world.h"

namespace scraplight::world {
namespace {

using script::Value;

/// Sorts them, and drops those that are too far or lack the tag.
void keep_near(std::vector<ObjectId>& found, const Objects& objects, vec3 point, float radius,
               const std::optional<std::string>& tag) {
  const auto distance = [&](ObjectId id) { return glm::distance(objects[id].placement.position, point); };
  std::erase_if(found, [&](ObjectId id) { return distance(id) > radius || (tag && !objects[id].has_tag(*tag)); });
  std::ranges::stable_sort(found, {}, distance);
}

void bind_lookups(const Binder& binder) {
  script::Api& api = binder.api;
  const auto& world = binder.world;
  const auto& charge = binder.charge;
  api.libraries.push_back({"world", "The objects of the level, and its time."});
  api.function("world.find", "The object of this name that is no member. See `Object:member` for those that are.",
               {"name"},
               [world](const std::string& name) -> std::optional<ObjectId> { return world().objects().find(name); });
  api.function("world.tagged", "All objects that have this tag. It looks through the whole level.", {"tag"},
               [world, charge](const std::string& tag) {
                 const Objects& objects = world().objects();
                 charge(kCostOfLook * static_cast<int64_t>(objects.count()));
                 std::vector<ObjectId> found = objects.all();
                 std::erase_if(found, [&](ObjectId id) { return !objects[id].has_tag(tag); });
                 return found;
               });
  api.function("world.near", "The enabled objects within a distance, nearest first, leaving out members.",
               {"point", "radius", "tag"},
               [world, charge](vec3 point, float radius, const std::optional<std::string>& tag) {
                 std::vector<ObjectId> found =
                     world().culling().query([&](const Box& box) { return box.distance_to(point) <= radius; });
                 charge(kCostOfChange + kCostOfLook * static_cast<int64_t>(found.size()));
                 keep_near(found, world().objects(), point, radius, tag);
                 return found;
               });
  api.function("world.time", "Seconds since the level began.", {}, [world] { return seconds_in(world().tick()); });
  api.function("world.tick", "Ticks since the level began. There are 60 in a second.", {},
               [world] { return static_cast<int>(world().tick()); });
  api.function("world.level", "The id of the level.", {}, [world] { return world().level().id; });
}

/// A key, or a list of keys that lead through nested tables.
std::vector<Value> path_of(const Value& key) {
  if (key.is_nil()) return {};
  return key.as<script::Table>() != nullptr ? script::from_value<std::vector<Value>>(key, "key") : std::vector{key};
}

void bind_reading(const Binder& binder) {
  const auto sandbox = [world = binder.world, charge = binder.charge]() -> script::Sandbox& {
    charge(kCostOfChange);
    return world().system<Scripts>().sandbox();
  };
  binder.api.function("world.read", "A copy of the simulation's `state[key]`. A list of keys goes deeper.", {"key"},
                      [sandbox](const Value& key) { return sandbox().read_state(path_of(key)); });
  binder.api.method(
      "read", "A copy of its `state[key]` in the simulation. A list of keys goes deeper.", {"key"},
      [sandbox](script::Object self, const Value& key) { return sandbox().read_state(self, path_of(key)); });
}

void bind_messages(const Binder& binder) {
  const auto send = [world = binder.world](ObjectId target, const Value& event, const Value& value) {
    if (target) (void)world().objects()[target];
    world().post_from_script({short_text(event, "event"), target, {value}});
  };
  binder.api.function(
      "world.send", "Calls `on_<event>(value)` in the game's and the level's scripts, after this handler.",
      {"event", "value"}, [send](const std::string& event, const Value& value) { send({}, event, value); });
  binder.api.method("send", "Calls `on_<event>(self, value)` in those of its scripts that have it, after this handler.",
                    {"event", "value"},
                    [send](ObjectId self, const std::string& event, const Value& value) { send(self, event, value); });
}

void bind_game(const Binder& binder) {
  script::Api& api = binder.api;
  const auto& world = binder.world;
  api.libraries.push_back({"game", "The course of play."});
  api.function("game.outcome", R"("running", "won" or "lost".)", {},
               [world] { return std::string(name_of(world().outcome)); });
  api.function("game.options", "A copy of what `on_start` was given. It outlasts a load.", {},
               [world] { return world().options(); });
  if (!binder.simulation) return;
  api.function("game.finish", "Settles the level as won or lost, unless it is settled. The world runs on.", {"won"},
               [world](bool won) {
                 if (world().outcome == Outcome::kRunning) world().outcome = won ? Outcome::kWon : Outcome::kLost;
               });
  api.function("game.checkpoint", "Saves to the slot \"checkpoint\" at the end of this tick.", {},
               [world] { world().wants_checkpoint = true; });
}

/// From the screen's right and up to the level plane.
vec3 on_ground(const Camera& camera, vec2 stick) {
  const vec3 right = assets::unit_or(camera.rotation * vec3(1, 0, 0) * vec3(1, 0, 1), vec3(1, 0, 0));
  const vec3 ahead(right.z, 0, -right.x);
  return (right * stick.x + ahead * stick.y) / std::max(glm::length(stick), 1.0F);
}

void bind_input(const Binder& binder) {
  script::Api& api = binder.api;
  const auto& world = binder.world;
  const auto now = [world](const std::string& action) {
    return world().input().actions[world().game().action(action)];
  };
  const auto was_held = [world](const std::string& action) {
    return world().previous_actions()[world().game().action(action)] >= kDownAmount;
  };
  api.libraries.push_back({"input", "The player's actions, as game.xml names them."});
  api.function("input.value", "From 0 to 1. Sticks and triggers give values between.", {"action"}, now);
  api.function("input.held", "Whether its value is a half or more.", {"action"},
               [now](const std::string& action) { return now(action) >= kDownAmount; });
  api.function("input.aim", "The point of the world that the pointer is on. See the camera's field `aim`.", {},
               [world] { return world().input().aim; });
  if (!binder.simulation) return;
  api.function("input.pressed", "True in the tick in which it comes to be held.", {"action"},
               [now, was_held](const std::string& action) { return now(action) >= kDownAmount && !was_held(action); });
  api.function("input.released", "True in the tick in which it stops being held.", {"action"},
               [now, was_held](const std::string& action) { return now(action) < kDownAmount && was_held(action); });
  api.function(
      "input.direction", "Four actions as a level vector, at most 1 long, that points that way on the screen.",
      {"left", "right", "up", "down"},
      [now, world](const std::string& left, const std::string& right, const std::string& up, const std::string& down) {
        return on_ground(world().system<Cameras>().view(), {now(right) - now(left), now(up) - now(down)});
      });
}

}  // namespace

void bind_world(const Binder& binder) {
  bind_lookups(binder);
  if (binder.simulation) {
    bind_messages(binder);
  } else {
    bind_reading(binder);
  }
  bind_game(binder);
  bind_input(binder);
}

}  // namespace scraplight::world
