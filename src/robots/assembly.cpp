#include "robots/assembly.h"

#include "robots/robots.h"

namespace scraplight::robots {
namespace {

constexpr float kSecondsOfEnergy = 4;  // That a full store holds.
constexpr float kShortestRobot = 0.3F;

/// On a hull that has no model: guns at the sides, engines behind, lamps and plates ahead.
vec3 usual_seat(const std::string& socket, int index, float radius) {
  const float side = index % 2 == 0 ? -1 : 1;
  if (socket == "weapon") return vec3(side, 0, 0) * radius;
  if (socket == "engine") return vec3(0, 0, 1) * radius;
  if (socket == "front") return vec3(0, 0, -1) * radius;
  return vec3(side, 0, socket == "lamp" ? -1 : 1) * radius / 2.0F;
}

vec3 require_node(world::Game& game, const Fitting& part, const std::string& node) {
  if (const std::optional<vec3> place = node_of(game, *part.desc, node)) return *place;
  throw Error("{}: its model has no node \"{}\"", part.type->id, node);
}

vec3 seat_on(world::Game& game, const Fitting& hull, const Fitting& part, int& fronts) {
  const auto& desc = hull.as<HullDesc>();
  const bool modelled = !desc.model.empty() && !part.desc->model.empty();
  const bool front = part.role == Role::kUtility && part.as<UtilityDesc>().front &&
                     (!modelled || node_of(game, desc, fmt::format("front{}", fronts + 1)));
  const std::string socket = front ? "front" : kind_name(part.role);
  const int index = front ? fronts++ : part.slot;
  return modelled ? require_node(game, hull, fmt::format("{}{}", socket, index + 1))
                  : usual_seat(socket, index, desc.radius);
}

std::vector<Part> seat_parts(world::Game& game, const Appraisal& appraisal) {
  std::vector<Part> parts;
  parts.reserve(appraisal.fittings.size());
  int fronts = 0;
  for (const Fitting& fitting : appraisal.fittings) {
    Part& part = parts.emplace_back(Part{fitting});
    const bool modelled = !part.desc->model.empty();
    part.health = part.most_health();
    if (modelled && !part.desc->node.empty()) part.tip = require_node(game, part, part.desc->node);
    if (part.role == Role::kHull) {
      part.seat.y = part.as<HullDesc>().lift;
    } else if (part.role != Role::kChassis) {
      part.seat = seat_on(game, parts.front(), part, fronts);
    } else if (modelled) {
      parts.front().seat.y += require_node(game, part, "hull").y;
    }
  }
  return parts;
}

ObjectId spawn_part(World& world, const Robot& robot, const Part& part, ObjectId owner) {
  const assets::Table& kind = *part.type->kind;
  assets::Placed placed{part.type, {world::setting(kind, "shape", std::string("none"))}, {}, part.seat};
  const bool strides = part.role == Role::kChassis && part.as<ChassisDesc>().stride > 0;
  if (strides || part.role == Role::kWeapon) placed.settings.push_back(world::setting(kind, "animation_speed", 0.0));
  if (part.role <= Role::kChassis) {
    placed.settings.push_back(world::setting(kind, "tint", world::field_value(robot.traits.paint)));
  }
  return world.objects().spawn(placed, owner);
}

void size_actor(World& world, const Robot& robot) {
  world::Objects& objects = world.objects();
  const auto& model = objects[robot.hull().object].model;
  const float top = model && !model->bounds.empty() ? model->bounds.max.y * robot.hull().desc->scale.y : robot.radius();
  const auto set = [&](const char* field, float value) {
    const assets::FieldRules& rules = world::actor_table()[field].rules;
    objects.set(robot.id, field, std::clamp<double>(value, rules.min, rules.max));
  };
  set("radius", robot.radius());
  set("height", std::max(robot.hull().seat.y + top, kShortestRobot));
  if (const Part* chassis = robot.chassis()) {
    set("acceleration", chassis->as<ChassisDesc>().acceleration);
    set("turn_speed", glm::degrees(chassis->as<ChassisDesc>().turn_speed));
  }
}

}  // namespace

std::optional<vec3> node_of(world::Game& game, const PartDesc& part, const std::string& node) {
  if (part.model.empty()) return std::nullopt;
  const std::shared_ptr<world::PreparedModel> model = game.content().model(part.model);
  const std::optional<uint32_t> index = model->find_node(node);
  return index ? std::optional(vec3(model->rest.transform(*index)[3]) * part.scale) : std::nullopt;
}

Blueprint draw_up(world::Game& game, const Build& build) {
  Blueprint blueprint{build, appraise(game, build)};
  if (const auto& objection = blueprint.appraisal.objection) throw Error("this build is refused: {}", objection->text);
  blueprint.parts = seat_parts(game, blueprint.appraisal);
  return blueprint;
}

void take_figures(Robot& robot, const Appraisal& appraisal) {
  robot.mass = appraisal.mass;
  robot.top_speed = appraisal.speed;
  robot.capacity = appraisal.supply * kSecondsOfEnergy;
}

void assemble(World& world, Robot& robot, Blueprint blueprint) {
  if (robot.death) throw Error("a wreck cannot be refitted");
  std::vector<Part>& parts = blueprint.parts;
  world::Objects& objects = world.objects();
  for (Part& part : parts) {
    part.object = spawn_part(world, robot, part, part.role <= Role::kChassis ? robot.id : parts.front().object);
  }
  const std::vector<Part> before = std::exchange(robot.parts, std::move(parts));
  for (const Part& old : before) {
    objects.remove(old.object);
    for (Part& part : robot.parts) {
      if (part.type != old.type || part.slot != old.slot || !old.object) continue;
      part.health *= old.health / old.most_health();
      part.reboot_left = old.reboot_left;
      part.cooldown_left = old.cooldown_left;
    }
  }
  robot.build = std::move(blueprint.build);
  robot.maneuver = {};
  take_figures(robot, blueprint.appraisal);
  robot.energy = before.empty() ? robot.capacity : std::min(robot.energy, robot.capacity);
  if (before.empty()) robot.yaw = yaw_of(objects[robot.id].placement.rotation * vec3(0, 0, -1));
  size_actor(world, robot);
}

}  // namespace scraplight::robots
