#include "robots/robots.h"

#include "robots/archive.h"
#include "robots/budgets.h"
#include "robots/movement.h"
#include "robots/perception.h"
#include "robots/posing.h"
#include "robots/weapons.h"
#include "robots/wrecking.h"
#include "world/systems/bodies.h"
#include "world/systems/scripts.h"

namespace scraplight::robots {
namespace {

constexpr size_t kMostRobots = 2000;  // Each looks at each of its foes.

void transfer(Archive& archive, const world::Game& game, Part& part) {
  std::string type = archive.loading() ? "" : part.type->id;
  archive(part.role, type);
  if (archive.loading()) {
    world::require_sound(part.role <= Role::kLamp);
    static_cast<Fitting&>(part) = fitting_of(game, part.role, type);
  }
  archive(part.slot, part.group, part.grade, part.object, part.health, part.reboot_left, part.cooldown_left,
          part.firing_left, part.flash_left, part.recoil, part.carried, part.seat, part.tip);
  world::require_sound(part.group >= 0 && part.group < kFireGroups && part.grade >= 1);
}

void transfer(Archive& archive, const world::Game& game, Robot& robot) {
  Build& build = robot.build;
  archive(robot.id, build.hull, build.chassis, build.engines, build.weapons, build.utilities, build.lamps,
          build.upgrades);
  archive.each(robot.parts, [&](Part& part) { transfer(archive, game, part); });
  archive(robot.energy, robot.heat, robot.overheated, robot.asleep, robot.stun_left, robot.blackout_left,
          robot.wrecked);
  archive.maybe(robot.death, [&](Death& death) { archive(death.cause, death.harm, death.direction, death.by_engine); });
  archive(robot.drive, robot.aim, robot.triggers[0], robot.triggers[1], robot.lamp_on, robot.warning_left,
          robot.burst_left);
  archive(robot.velocity, robot.shove, robot.maneuver.from, robot.maneuver.to, robot.maneuver.left, robot.yaw,
          robot.gait, robot.tilt, robot.tilt_rate);
  archive(robot.exposure, robot.clarity, robot.foe, robot.last_seen, robot.search_left);
  world::require_sound(std::max(robot.exposure, robot.clarity) <= Exposure::kLit &&
                       (!robot.death || robot.death->harm <= Harm::kCrush) &&
                       (!robot.assembled() || robot.hull().role == Role::kHull));
}

}  // namespace

void notify(World& world, ObjectId id, std::string event, std::vector<script::Value> arguments) {
  if (!world.objects()[id].desc->scripts.empty()) world.post({std::move(event), id, std::move(arguments)});
}

Robot* Robots::find(ObjectId id) {
  const auto found = robots_.find(id.index);
  return id && found != robots_.end() && found->second.id == id ? &found->second : nullptr;
}

Robot& Robots::operator[](ObjectId id) {
  Robot* robot = find(id);
  if (robot == nullptr) throw Error("only a robot has this, and this is a {}", objects_[id].type->kind->name);
  assemble_waiting();
  (void)objects_[id];  // It may have been a member of a part that has just been replaced.
  if (!robot->assembled()) throw Error("this robot has no parts, since its build is refused");
  return *robot;
}

std::vector<Robot*> Robots::all() {
  std::vector<Robot*> list;
  list.reserve(robots_.size());
  for (auto& [index, robot] : robots_) {
    const world::Object& object = objects_[robot.id];
    if (robot.assembled() && object.in_play && !object.owner) list.push_back(&robot);
  }
  return list;
}

void Robots::refit(ObjectId id, const Build& build) {
  Robot& robot = (*this)[id];
  assemble(world_, robot, draw_up(world_.game(), build));
  objects_.set(id, "hull", build.hull);
  objects_.set(id, "chassis", build.chassis);
  objects_.set(id, "engines", build.engines);
  objects_.set(id, "weapons", build.weapons);
  objects_.set(id, "utilities", build.utilities);
  objects_.set(id, "lamps", build.lamps);
  objects_.set(id, "upgrades", build.upgrades);
}

void Robots::assemble_waiting() {
  for (auto& [index, drawn] : std::exchange(waiting_, {})) {
    if (!robots_.contains(index)) continue;  // It was a member of a part that has just been replaced.
    Robot& robot = robots_.at(index);
    const Build build = *objects_[robot.id].as<RobotDesc>();
    if (robot.assembled() && build == robot.build) continue;
    try {
      assemble(world_, robot, drawn && drawn->build == build ? std::move(*drawn) : draw_up(world_.game(), build));
    } catch (const Error& failure) {
      world_.system<world::Scripts>().report({{.message = objects_[robot.id].type->id + ": " + failure.what()}});
    }
  }
}

void Robots::spawned(ObjectId id) {
  if (objects_[id].as<PartDesc>() != nullptr) wearers_[id.index] = objects_.root_of(id);
  const auto* desc = objects_[id].as<RobotDesc>();
  if (desc == nullptr) return;
  if (robots_.size() >= kMostRobots) throw Error("a world holds at most {} robots", kMostRobots);
  Blueprint blueprint = draw_up(world_.game(), *desc);  // Now, so that a bad build makes the spawn fail.
  adopt(id);
  waiting_[id.index] = std::move(blueprint);
}

void Robots::adopt(ObjectId id) {
  const RobotDesc& desc = *objects_[id].as<RobotDesc>();
  Robot& robot = robots_[id.index];
  robot.id = id;
  robot.traits = desc;
  if (robot.build != desc) waiting_.try_emplace(id.index);
}

void Robots::removing(ObjectId id) {
  if (robots_.erase(id.index) > 0) waiting_.erase(id.index);
  if (objects_[id].as<PartDesc>() != nullptr) lose(id);
}

/// A script may remove a part, or free it from its robot.
void Robots::lose(ObjectId part_object) {
  Robot* robot = find(std::exchange(wearers_[part_object.index], {}));
  if (robot == nullptr) return;
  for (Part& part : robot->parts) {
    if (part.object != part_object) continue;
    part.object = {};
    if (part.role == Role::kHull && !robot->death) robot->death = Death{};
  }
}

void Robots::enter(ObjectId id) {
  const world::Object& object = objects_[id];
  if (object.as<RobotDesc>() != nullptr) adopt(id);
  if (object.as<PartDesc>() != nullptr && wearers_[id.index] != objects_.root_of(id)) lose(id);
  if (object.has_tag("rubble") && object.as<world::TriggerDesc>() != nullptr) rubble_.insert(id.index);
}

void Robots::think() {
  assemble_waiting();
  std::set<uint32_t> on_rubble;
  for (const uint32_t index : rubble_) {
    for (const ObjectId id : world_.system<world::Bodies>().inside(objects_.at(index))) on_rubble.insert(id.index);
  }
  for (Robot* robot : all()) steer(world_, *robot, on_rubble.contains(robot->id.index));
}

void Robots::advance() {
  assemble_waiting();
  const std::vector<Robot*> robots = all();
  perceive(world_, robots);
  for (Robot* robot : robots) {
    if (!robot->alive()) continue;
    run_budgets(world_, *robot);
    run_down(world_, *robot, robots);
    pose(world_, *robot);
    run_weapons(world_, *robot);
  }
  for (Robot* robot : robots) {
    if (robot->death && !robot->wrecked) wreck(world_, *robot);
    dress(world_, *robot);
  }
}

void Robots::settle() {
  assemble_waiting();
  for (Robot* robot : all()) dress(world_, *robot);
}

void Robots::save(ByteWriter& writer) {
  Archive archive(writer);
  writer.write_count(robots_.size());
  for (auto& [index, robot] : robots_) transfer(archive, world_.game(), robot);
}

void Robots::restore(ByteReader& reader) {
  Archive archive(reader);
  for (size_t left = reader.read_count(); left > 0; --left) {
    Robot robot;
    transfer(archive, world_.game(), robot);
    const ObjectId id = robot.id;
    if (!objects_.exists(id) || objects_[id].as<RobotDesc>() == nullptr) continue;
    for (Part& part : robot.parts) {
      if (!objects_.exists(part.object) || objects_[part.object].type != part.type) part.object = {};
      if (part.object) wearers_[part.object.index] = id;
    }
    world::require_sound(!robot.alive() || static_cast<bool>(robot.hull().object));
    // The XML of its parts may have been edited.
    if (robot.assembled()) take_figures(robot, appraise(world_.game(), robot.build));
    robots_[id.index] = std::move(robot);
    adopt(id);
  }
}

}  // namespace scraplight::robots
