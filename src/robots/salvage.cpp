#include "robots/salvage.h"

#include "robots/budgets.h"
#include "robots/effects.h"
#include "robots/robots.h"
#include "robots/targets.h"
#include "robots/wrecking.h"

namespace scraplight::robots {
namespace {

constexpr float kPullSpeed = 16;  // Metres a second.
constexpr float kMarkerDrop = 3;  // Metres below a part within which the ground is sought.

/// Tries a free slot, and then each part that it could replace: from the last, so that the main gun goes last.
Offer offer_of(const world::Game& game, const Robot& robot, ObjectId id, const assets::Type& type) {
  Offer offer{id, &type};
  const bool is_weapon = type.kind->name == kind_name(Role::kWeapon);
  if (!is_weapon && type.kind->name != kind_name(Role::kUtility)) return offer;
  const auto list = is_weapon ? &Build::weapons : &Build::utilities;
  const std::vector<std::string>& had = robot.build.*list;
  const bool has_one = std::ranges::count(had, type.id) > 0;
  for (size_t place = had.size() + 1; place-- > 0;) {
    const bool adds = place == had.size();
    if (!adds && has_one) break;
    Build build = robot.build;
    (adds ? (build.*list).emplace_back() : (build.*list)[place]) = type.id;
    const Appraisal appraisal = appraise(game, build);
    if (!appraisal.objection) return {id, &type, build, adds ? "" : had[place]};
    if (!offer.objection || offer.objection->rule == "slots") offer.objection = appraisal.objection;
  }
  return offer;
}

}  // namespace

std::optional<Offer> Salvage::offer(const Robot& robot) const {
  if (!robot.alive()) return std::nullopt;
  std::optional<Offer> best;
  std::pair<bool, float> best_rank;
  for (const uint32_t index : loot_) {
    const ObjectId id = objects_.at(index);
    const float distance = glm::distance(position_of(world_, id), position_of(world_, robot.id));
    if (distance > kReach + robot.radius()) continue;
    Offer offer = offer_of(world_.game(), robot, id, *objects_[id].type);
    const std::pair rank(!offer.build, distance);
    if (best && rank >= best_rank) continue;
    best = std::move(offer);
    best_rank = rank;
  }
  return best;
}

std::optional<Offer> Salvage::take(Robot& robot) {
  std::optional<Offer> taken = offer(robot);
  if (!taken) return taken;
  objects_.remove(taken->object);
  if (taken->build) {
    const auto old = std::ranges::find(robot.parts, taken->replaces, [](const Part& part) { return part.type->id; });
    if (old != robot.parts.end() && old->object) throw_off(world_, robot, *old, -robot.facing(), true);
    world_.system<Robots>().refit(robot.id, *taken->build);
  }
  return taken;
}

void Salvage::enter(ObjectId id) {
  const world::Object& object = objects_[id];
  if (object.owner) return;
  if (object.as<PickupDesc>() != nullptr) pickups_.insert(id.index);
  const auto* part = object.as<PartDesc>();
  if (part == nullptr) return;
  if (part->damage < 1 && !part->marker.empty()) {
    loot_.insert(id.index);
  } else if (object.origin == 0) {
    junk_.emplace(started_[id.index] = object.started, id.index);
  }
}

void Salvage::leave(ObjectId id) {
  loot_.erase(id.index);
  pickups_.erase(id.index);
  junk_.erase({std::as_const(started_)[id.index], id.index});
}

/// Keeps its marker level on the ground, however it tumbles.
void Salvage::mark(ObjectId loot) {
  const bool is_new = !objects_.find_member(loot, "marker");
  if (!is_new && objects_[loot].moved_in != world_.tick()) return;
  if (is_new) play_on(world_, Effects(objects_[loot].as<PartDesc>()->marker), loot, vec3(0), "marker");
  const world::Object& object = objects_[loot];
  const vec3 middle =
      object.transform(object.placement) * vec4(object.model ? object.model->bounds.center() : vec3(0), 1);
  const std::optional<world::RayHit> ground = first_obstacle(world_, middle, middle - kUp * kMarkerDrop, Stops::kSight);
  for (const ObjectId member : object.members) {
    if (objects_[member].name == "marker") objects_.place(member, {within_world(ground ? ground->point : middle)});
  }
}

void Salvage::draw_pickups(Robot& robot) {
  float pull = robot.traits.pull;
  for (const Part& part : robot.parts) {
    if (part.role == Role::kUtility && part.online()) pull += part.as<UtilityDesc>().pull * part.grade;
  }
  const vec3 own = position_of(world_, robot.id);
  for (const uint32_t index : std::vector(pickups_.begin(), pickups_.end())) {
    const ObjectId id = objects_.at(index);
    if (!pickups_.contains(index)) continue;
    const Placement place = objects_[id].placement;
    const float distance = glm::distance(place.position, own);
    if (distance > pull) continue;
    if (distance > robot.radius()) {
      const float step = std::min(kPullSpeed * kTickSeconds / distance, 1.0F);
      objects_.place(id, {glm::mix(place.position, own, step), place.rotation});
      continue;
    }
    const auto pickup = std::static_pointer_cast<const PickupDesc>(objects_[id].desc);
    repair(robot, pickup->repair);
    notify(world_, robot.id, "collect", {objects_[id].type->id, script::to_value(pickup->value)});
    objects_.remove(id);
    play_at(world_, pickup->effects, place.position);
  }
}

void Salvage::advance() {
  while (junk_.size() > kMostJunk) objects_.remove(objects_.at(junk_.begin()->second));
  for (const uint32_t index : loot_) mark(objects_.at(index));
  if (pickups_.empty()) return;
  for (Robot* robot : world_.system<Robots>().all()) {
    if (robot->alive() && robot->traits.pull > 0) draw_pickups(*robot);
  }
}

}  // namespace scraplight::robots
