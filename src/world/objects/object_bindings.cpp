#include "world/objects/object_bindings.h"

#define GLM_ENABLE_EXPERIMENTAL
#include <glm/gtx/euler_angles.hpp>

#include "world/objects/field_values.h"
#include "world/world.h"

namespace scraplight::world {
namespace {

using script::from_value, script::Value;

vec3 degrees_of(quat rotation) {
  vec3 angles(0);
  glm::extractEulerAngleYXZ(glm::mat4_cast(rotation), angles.y, angles.x, angles.z);
  return glm::degrees(angles);
}

void turn(World& world, ObjectId id, quat rotation) {
  world.objects().place(id, {world.objects()[id].placement.position, rotation});
}

/// Adapts a function of the object alone.
template <class Read>
auto of_object(Read read) {
  return [read](World& world, ObjectId id) { return read(world.objects()[id]); };
}

/// The catalog has checked what XML names. A script's names are checked here.
void require_named(Game& game, const assets::Field& field, const assets::FieldValue& value) {
  const auto require = [&](const std::string& name) {
    if (name.empty()) return;
    if (field.rules.file != assets::FileKind::kNone && game.content().files.spelling(name).empty()) {
      (void)game.content().files.read(name, 0);  // For its message, with the nearest name.
    }
    if (!field.rules.refers_to.empty() && field.rules.refers_to != "level") (void)game.catalog()[name];
  };
  if (const auto* text = std::get_if<std::string>(&value)) require(*text);
  if (const auto* words = std::get_if<std::vector<std::string>>(&value)) std::ranges::for_each(*words, require);
}

assets::Setting setting_from_script(World& world, const assets::Table& kind, std::string_view name,
                                    const Value& value) {
  const assets::Field& field = kind[name];
  assets::Setting setting{&field, to_field(field, value)};
  require_named(world.game(), field, setting.value);
  return setting;
}

void bind_identity(const Binder& binder) {
  bind_property<bool>(binder, "exists", "False once it has been removed. Nothing else of it can be used then.",
                      [](World& world, ObjectId id) { return world.objects().exists(id); });
  bind_property<std::string>(binder, "name", "It may be empty.", of_object([](const Object& own) { return own.name; }));
  bind_property<std::string>(binder, "type", "The id of its type, which is empty if it has only a kind.",
                             of_object([](const Object& own) { return own.type->id; }));
  bind_property<std::string>(binder, "kind", "The name of its XML element.",
                             of_object([](const Object& own) { return own.type->kind->name; }));
  bind_property<std::optional<ObjectId>>(binder, "owner", "The object that it is a member of.",
                                         of_object([](const Object& own) { return own.owner; }));
  bind_property<std::vector<ObjectId>>(binder, "members", "Its own, without theirs.",
                                       of_object([](const Object& own) { return own.members; }));
  bind_property<double>(
      binder, "age", "Seconds since it was spawned, or last enabled or disabled.",
      [](World& world, ObjectId id) { return seconds_in(world.tick() - world.objects()[id].started); });
  bind_property<bool>(
      binder, "enabled", "Its field of that name.", of_object([](const Object& own) { return own.desc->enabled; }),
      [](World& world, ObjectId id, const bool& enabled) { world.objects().set(id, "enabled", enabled); });

  const auto& world = binder.world;
  binder.api.method("member", "The first member of this name, at any depth.", {"name"},
                    [world](ObjectId self, const std::string& name) -> std::optional<ObjectId> {
                      return world().objects().find_member(self, name);
                    });
  binder.api.method("has_tag", "Whether this is among its `tags`.", {"tag"},
                    [world](ObjectId self, const std::string& tag) { return world().objects()[self].has_tag(tag); });
  binder.api.method("get", "One of its XML fields.", {"field"}, [world](ObjectId self, const std::string& field) {
    const Objects& objects = world().objects();
    return from_field((*objects[self].type->kind)[field], objects.get(self, field));
  });
}

void bind_place(const Binder& binder) {
  bind_property<vec3>(binder, "position",
                      "In the world. Setting it moves a kinematic object there, pushing what is in its way.",
                      of_object([](const Object& own) { return own.placement.position; }),
                      [](World& world, ObjectId id, const vec3& to) {
                        world.objects().place(id, {to, world.objects()[id].placement.rotation});
                      });
  bind_property<vec3>(
      binder, "rotation", "In the world, as in XML: degrees about Z, then X, then Y.",
      of_object([](const Object& own) { return degrees_of(own.placement.rotation); }),
      [](World& world, ObjectId id, const vec3& degrees) { turn(world, id, assets::rotation_from_degrees(degrees)); });
  bind_property<vec3>(binder, "direction", "Where its -Z points. Setting it keeps its X level.",
                      of_object([](const Object& own) { return own.placement.rotation * vec3(0, 0, -1); }),
                      [](World& world, ObjectId id, const vec3& along) {
                        turn(world, id, look_along(direction_of(along, "direction")));
                      });
  bind_property<float>(
      binder, "animation_time", "Seconds into its model's animations.",
      of_object([](const Object& own) { return own.played; }),
      [](World& world, ObjectId id, const float& seconds) { world.objects().seek(id, seconds, Travel::kJump); });
}

void bind_changes(const Binder& binder) {
  script::Api& api = binder.api;
  const auto& world = binder.world;
  const auto& charge = binder.charge;
  api.function("world.spawn",
               "Makes an object of a type, or of a bare kind such as \"light\". The options are any of its fields, "
               "and `name`, `rotation`, `direction` and `owner`. With an owner, its place is relative to that.",
               {"type", "position", "options"},
               [world](const std::string& type, vec3 position, const std::optional<script::Table>& options) {
                 return spawn_from_script(world(), type, {position}, options);
               });
  api.method("remove", "Removes it and its members, at once. It may have been removed already.", {},
             [world](ObjectId self) { world().objects().remove(self); });
  api.method("set", "Changes one of its XML fields, for this object alone.", {"field", "value"},
             [world, charge](ObjectId self, const std::string& field, const Value& value) {
               charge(kCostOfChange);
               Objects& objects = world().objects();
               objects.set(self, field, setting_from_script(world(), *objects[self].type->kind, field, value).value);
             });
  api.method("teleport", "Puts it there at once, without passing through what lies between.", {"position"},
             [world](ObjectId self, vec3 position) {
               Objects& objects = world().objects();
               objects.place(self, {position, objects[self].placement.rotation}, Travel::kJump);
             });
  api.method("attach", "Makes it a member of another object, where it now is. With nil, it goes free.", {"owner"},
             [world, charge](ObjectId self, std::optional<ObjectId> owner) {
               charge(kCostOfChange);
               world().objects().attach(self, owner.value_or(ObjectId{}));
             });
}

}  // namespace

vec3 direction_of(vec3 vector, std::string_view what) {
  const vec3 direction = assets::unit_or(vector, vec3(0));
  if (direction == vec3(0)) throw Error("\"{}\" must not be zero", what);
  return direction;
}

ObjectId spawn_from_script(World& world, const std::string& type, const Placement& placement,
                           const std::optional<script::Table>& options) {
  assets::Placed placed{
      .type = &world.game().type(type), .position = placement.position, .rotation = placement.rotation};
  ObjectId owner;
  if (options && !options->list.empty()) throw Error("the options must have names");
  for (const auto& [key, value] : options ? std::span(options->entries) : std::span<const script::Entry>()) {
    const auto name = from_value<std::string>(key, "the name of an option");
    if (name == "name") {
      placed.name = short_text(value, name);
    } else if (name == "rotation") {
      placed.rotation = assets::rotation_from_degrees(from_value<vec3>(value, name));
    } else if (name == "direction") {
      placed.rotation = look_along(direction_of(from_value<vec3>(value, name), name));
    } else if (name == "owner") {
      owner = from_value<ObjectId>(value, name);
    } else {
      placed.settings.push_back(setting_from_script(world, *placed.type->kind, name, value));
    }
  }
  for (const assets::Field& field :
       placed.type->id.empty() ? std::span(placed.type->kind->fields) : std::span<const assets::Field>()) {
    const bool given = std::ranges::find(placed.settings, &field, &assets::Setting::field) != placed.settings.end();
    if (field.rules.required && !given) throw Error("a {} needs \"{}\"", type, field.name);
  }
  return world.objects().spawn(placed, owner);
}

void bind_objects(const Binder& binder) {
  bind_identity(binder);
  bind_place(binder);
  if (binder.simulation) bind_changes(binder);
}

}  // namespace scraplight::world
