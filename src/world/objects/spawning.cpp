// How what XML places becomes objects.
#include "world/game.h"
#include "world/objects/objects.h"
#include "world/physics/physics.h"

namespace scraplight::world {
namespace {

using assets::Placed;

[[noreturn]] void refuse_mount(const Object& owner, const std::string& mount) {
  if (!owner.model) throw Error("mount: \"{}\" names a node, but the owner has no model", mount);
  std::vector<std::string> names;
  for (const assets::Node& node : owner.model->model->nodes) names.push_back(node.name);
  throw Error("mount: {}", unknown_name("node", mount, names));
}

}  // namespace

void require_in_world(vec3 point) {
  if (glm::all(glm::lessThanEqual(glm::abs(point), vec3(kFarthest)))) return;
  throw Error("{} {} {} is outside the world, which ends {} m from its origin", point.x, point.y, point.z, kFarthest);
}

std::vector<assets::Setting> light_settings(const Light& light) {
  const assets::Table& kind = light_table();
  const auto held = [&](std::string_view name, double number) {
    const assets::FieldRules& rules = kind[name].rules;
    return setting(kind, name, std::clamp(number, rules.min, rules.max));
  };
  return {
      setting(kind, "shape", kind["shape"].rules.choices[static_cast<size_t>(light.kind)]),
      setting(kind, "color", field_value(glm::min(light.color, static_cast<float>(kind["color"].rules.max)))),
      setting(kind, "shadow", light.casts_shadow),
      setting(kind, "technique",
              kind["technique"].rules.choices.at(static_cast<size_t>(light.technique.value_or(ShadowTechnique::kOff)))),
      held("intensity", light.intensity),
      held("range", light.range),
      held("radius", light.radius),
      held("inner_angle", glm::degrees(light.inner_angle)),
      held("outer_angle", glm::degrees(light.outer_angle))};
}

/// Those of its type, and the lights of its model and its emitters.
std::vector<Placed> Objects::built_in_members(const Object& object) const {
  std::vector<Placed> members = object.type->members;
  if (object.model) {
    for (const uint32_t lamp : object.model->lamps) {
      const assets::Node& node = object.model->model->nodes[lamp];
      members.push_back({&game_.catalog().plain("light"), light_settings(node.light.value_or(Light{})), node.name});
      members.back().settings.push_back(setting(light_table(), "mount", fmt::format("#{}", lamp)));
    }
  }
  if (const auto* particles = object.as<ParticlesObjectDesc>()) {
    for (const assets::EmitterDesc& emitter : particles->emitters) {
      if (!emitter.light.empty())
        members.push_back({&game_.catalog()[emitter.light], {}, emitter.id, emitter.position});
    }
  }
  return members;
}

bool Objects::goes_free(ObjectId owner, const ObjectDesc& member) const {
  return owner && pool_[owner].as<GroupDesc>() != nullptr &&
         (dynamic_cast<const DynamicDesc*>(&member) != nullptr || dynamic_cast<const ActorDesc*>(&member) != nullptr);
}

ObjectId Objects::spawn(const Placed& placed, ObjectId owner, uint64_t origin) {
  if (count() >= kMaxObjects) throw Error("a world holds at most {} objects", kMaxObjects);
  Object object{.type = placed.type, .settings = placed.settings, .name = placed.name, .origin = origin};
  object.placement = object.local = object.home = {placed.position, placed.rotation};
  object.declared = origin != 0 ? static_cast<uint32_t>(placed.settings.size()) : 0;
  if (owner) (void)(*this)[owner];
  // A member that goes free has no owners, so a type could still hold itself through an emitter's light.
  if (depth_of(owner) > kMaxOwners || spawns_under_way_ > 2 * kMaxOwners) throw Error("objects are nested too deeply");
  if (spawns_under_way_ == 0) {
    const Object& root = owner ? pool_[root_of(owner)] : object;
    first_root_ = {root.type, root.origin};
  }
  object.owner = owner;
  derive(object);
  if (owner) {
    if (object.mount < 0 && !object.desc->mount.empty()) refuse_mount(pool_[owner], object.desc->mount);
    object.placement = base_of(object) * object.local;
    if (goes_free(owner, *object.desc)) {
      object.owner = {};
      object.origin = pool_[root_of(owner)].origin;  // An edit to the group replaces it too.
      if (object.origin != 0 && first_root_ == std::pair(object.type, object.origin)) object.origin = ~object.origin;
    }
  } else if (origin != 0 && !object.desc->mount.empty()) {
    throw Error("mount: only a member can be mounted, and this object has no owner");
  }
  require_in_world(object.placement.position);

  const ObjectId id = pool_.add(std::move(object));
  link(id);
  ++spawns_under_way_;
  try {
    census_.admit(id.index, pool_[id]);
    tell(&Observer::spawned, id);
    update_play(id);
    Roster built_in = spawn_members(id, built_in_members(pool_[id]));
    Roster added = spawn_members(id, placed.members);
    pool_[id].built_in = std::move(built_in);
    pool_[id].added = std::move(added);
  } catch (const Error&) {
    --spawns_under_way_;
    remove(id);
    throw;
  }
  --spawns_under_way_;
  return id;
}

Roster Objects::spawn_members(ObjectId owner, std::span<const Placed> members) {
  Roster roster = roster_of(members);
  for (size_t index = 0; index < members.size(); ++index) spawn_declared(members[index], owner, roster[index]);
  return roster;
}

ObjectId Objects::spawn_declared(const Placed& placed, ObjectId owner, uint64_t origin) {
  try {
    return spawn(placed, owner, origin);
  } catch (const Refusal&) {
    throw;
  } catch (const Error& failure) {
    if (!placed.file) throw;
    throw Refusal({{*placed.file, placed.line, failure.what()}});
  }
}

void Objects::spawn_level(const assets::Level& level) { level_roster_ = spawn_members({}, level.objects); }

}  // namespace scraplight::world
