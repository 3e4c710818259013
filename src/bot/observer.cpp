#include "bot/observer.h"

#include "robots/robots.h"
#include "robots/salvage.h"
#include "robots/shots.h"
#include "robots/weapons.h"
#include "world/systems/actors.h"
#include "world/systems/cameras.h"
#include "world/systems/lights.h"
#include "world/systems/scripts.h"

namespace scraplight::bot {
namespace {

using robots::Part, robots::Robot, robots::Role, world::ObjectId;

constexpr float kAspect = 16.0F / 9;
constexpr size_t kMostArrows = 5;    // The HUD shows them when no more foes are left,
constexpr double kHitSeconds = 0.9;  // and a hit for this long.
constexpr float kLargestSwarmer = 0.4F;
constexpr float kNightSight = 10;    // Metres. What sees further into the dark hunts there.
constexpr float kBurningLux = 0.3F;  // Any less does not show.
constexpr float kStepReach = 1.5F;   // Metres up or down a slope.
constexpr float kStepSlack = 0.2F;
constexpr float kSmallestSubject = 0.3F;
constexpr unsigned kIndexBits = 32;
constexpr std::array<std::string_view, 6> kVerbTags{"reach", "use", "destroy", "take", "hold", "escort"};

Id id_of(ObjectId id) { return Id{id.generation} << kIndexBits | id.index; }

ObjectId object_of(Id id) { return {static_cast<uint32_t>(id), static_cast<uint32_t>(id >> kIndexBits)}; }

const world::Navigation& navigation_of(world::World& world) { return world.system<world::Actors>().navigation(); }

template <class Desc>
const Desc* figures_of(const world::World& world, const std::string& id) {
  return id.empty() ? nullptr : robots::desc_of<Desc>(world.game(), world.game().type(id));
}

float blast_radius(const world::World& world, const robots::Effects& effects) {
  float radius = 0;
  for (const std::string& id : effects) {
    if (const auto* blast = figures_of<robots::BlastDesc>(world, id)) radius = std::max(radius, blast->radius);
  }
  return radius;
}

Body body_of(world::World& world, ObjectId id) {
  const world::Object& object = world.objects()[id];
  Body body{.id = id_of(id), .position = object.placement.position, .radius = kSmallestSubject};
  if (const Robot* robot = world.system<robots::Robots>().find(id); robot != nullptr && robot->assembled()) {
    return {body.id, robots::middle_of(world, *robot), robot->velocity, robot->radius(),
            blast_radius(world, robot->traits.death_effects)};
  }
  if (object.moved_in == world.tick()) body.velocity = (body.position - object.previous.position) / world::kTickSeconds;
  if (object.model && !object.model->bounds.empty()) {
    body.position.y += std::min(object.model->bounds.center().y * object.scale.y, 1.0F);
  }
  if (const auto* fixture = object.as<robots::FixtureDesc>()) body.radius = fixture->radius;
  if (const auto* explosive = object.as<robots::ExplosiveDesc>()) {
    body.radius = explosive->radius;
    body.blast = blast_radius(world, explosive->blast);
  }
  return body;
}

Foe foe_of(world::World& world, const Robot& robot) {
  Foe foe{body_of(world, robot.id), robot.facing()};
  for (const Part& part : robot.parts) {
    if (!part.online() || robot.asleep) continue;
    if (part.role == Role::kWeapon) foe.reach = std::max(foe.reach, part.as<robots::WeaponDesc>().range.y);
    if (part.role == Role::kUtility) foe.shielded |= part.as<robots::UtilityDesc>().front;
  }
  foe.exposure = robot.exposure;
  foe.immune = world.objects()[robot.hull().object].has_tag("immune");
  foe.swarms = foe.radius < kLargestSwarmer;
  foe.stalks = foe.charges() && robot.traits.sight.x > kNightSight;
  foe.alert = robot.search_left > 0;
  foe.attacking = robot.attacking();
  return foe;
}

Goal goal_of(world::World& world, ObjectId id, Verb verb) {
  const world::Objects& objects = world.objects();
  const world::Object& marker = objects[id];
  ObjectId subject = marker.owner ? marker.owner : id;
  Goal goal{id_of(id), verb, marker.has_tag("optional"), marker.placement.position};
  if (const Robot* robot = world.system<robots::Robots>().find(objects.root_of(id))) {
    const auto part = std::ranges::find(robot->parts, subject, &Part::object);
    if (part != robot->parts.end()) {
      if (part->role > Role::kChassis) goal.side = turned(heading_of(part->seat), robot->yaw);
      subject = robot->id;
    }
  }
  if (verb == Verb::kUse) subject = objects.root_of(subject);
  if (verb != Verb::kReach && verb != Verb::kHold) goal.position = objects[subject].placement.position;
  goal.subject = body_of(world, subject);
  return goal;
}

script::Value read_state(world::World& world, const std::string& table, const std::string& key) {
  return world.system<world::Scripts>().sandbox().read_state(std::array{script::Value(table), script::Value(key)});
}

}  // namespace

Robot* played_robot(world::World& world) {
  Robot* robot = world.system<robots::Robots>().find(world.system<world::Cameras>().subject());
  return robot != nullptr && robot->alive() ? robot : nullptr;
}

std::vector<Goal> goals_of(world::World& world) {
  std::vector<Goal> goals;
  for (const ObjectId id : world.objects().all()) {
    const world::Object& object = world.objects()[id];
    if (!object.in_play || !object.has_tag("goal")) continue;
    const auto* tag = std::ranges::find_if(kVerbTags, [&](std::string_view verb) { return object.has_tag(verb); });
    if (tag != kVerbTags.end()) goals.push_back(goal_of(world, id, static_cast<Verb>(tag - kVerbTags.begin())));
  }
  return goals;
}

Route route_in(world::World& world, vec3 from, vec3 to) {
  world::Path path = navigation_of(world).find_path(from, to);
  Route route{std::move(path.corners), path.complete};
  for (size_t next = 1; next < route.corners.size(); ++next) {
    route.length += apart(route.corners[next - 1], route.corners[next]);
  }
  return route;
}

Observer::Observer(world::World& world, Robot& own)
    : world_(world), own_(own), frustum_(world.system<world::Cameras>().view().frustum(kAspect)) {
  view_.time = static_cast<float>(world::seconds_in(world.tick()));
  view_.ground = this;
  see_self();
  see_robots();
  see_bullets();
  for (const ObjectId id : world.objects().all()) see_thing(id);
  read_hud();
}

bool Observer::on_screen(vec3 point) const { return may_overlap(frustum_, {point, point}); }

float Observer::age_of(const world::Object& object) const {
  return static_cast<float>(world::seconds_in(world_.tick() - object.started));
}

void Observer::see_self() {
  Self& self = view_.self;
  self = {
      robots::position_of(world_, own_.id),           own_.facing(), own_.radius(), own_.top_speed * own_.traits.pace,
      own_.hull().health / own_.hull().most_health(), own_.heat,     own_.exposure};
  self.lamp_on = own_.lamp_on;
  const Part* gadget = robots::gadget_of(own_);
  self.can_throw = gadget != nullptr && gadget->cooldown_left <= 0;
  for (const Part& part : own_.parts) {
    self.parts.push_back(part.desc);
    if (!part.online()) continue;
    if (part.role == Role::kWeapon) {
      const auto& weapon = part.as<robots::WeaponDesc>();
      const auto* blast = figures_of<robots::BlastDesc>(world_, weapon.blast);
      self.guns.push_back({&weapon, part.group, part.cooldown_left, blast != nullptr ? blast->delay : 0});
    } else if (part.role == Role::kChassis) {
      self.chassis = &part.as<robots::ChassisDesc>();
      self.can_maneuver = part.cooldown_left <= 0 && self.chassis->move_distance > 0;
    } else if (part.role == Role::kLamp) {
      self.has_lamp = true;
      self.dazzle = std::max(self.dazzle, part.as<robots::LampDesc>().dazzle);
    }
  }
}

void Observer::see_robots() {
  for (const Robot* robot : world_.system<robots::Robots>().all()) {
    if (!robot->alive() || robot->traits.team == own_.traits.team) continue;
    const vec3 position = robots::position_of(world_, robot->id);
    if (on_screen(position)) {
      view_.foes.push_back(foe_of(world_, *robot));
    } else {
      view_.arrows.push_back(heading_of(position - view_.self.position));
    }
  }
  if (view_.foes.size() + view_.arrows.size() > kMostArrows) view_.arrows.clear();
}

void Observer::see_bullets() {
  const world::Objects& objects = world_.objects();
  for (const robots::Shot& shot : world_.system<robots::Shots>().in_flight()) {
    const bool is_bullet = shot.weapon.as<robots::WeaponDesc>().attack == robots::Attack::kBullet;
    if (is_bullet && shot.cause.team != own_.traits.team && objects.exists(shot.shown) && on_screen(shot.position)) {
      view_.bullets.push_back({shot.position, shot.velocity, age_of(objects[shot.shown])});
    }
  }
}

void Observer::see_thing(ObjectId id) {
  const world::Object& object = world_.objects()[id];
  if (!object.in_play) return;
  view_.burning_light |= object.has_tag("burns");
  const vec3 position = object.placement.position;
  if (!on_screen(position)) return;
  if (const auto* blast = object.as<robots::BlastDesc>()) {
    const float age = age_of(object);
    if (age < blast->delay + blast->duration) {
      view_.hazards.push_back({position, blast->radius, std::max(blast->delay - age, 0.0F), age});
    }
  } else if (object.owner) {
    return;
  } else if (object.as<robots::ExplosiveDesc>() != nullptr) {
    view_.explosives.push_back(body_of(world_, id));
  } else if (object.as<robots::PickupDesc>() != nullptr) {
    view_.scrap.push_back({id_of(id), position});
  } else if (object.as<robots::PartDesc>() != nullptr && world_.objects().find_member(id, "marker")) {
    view_.loot.push_back({id_of(id), position, figures_of<robots::PartDesc>(world_, object.type->id)});
  }
}

void Observer::read_hud() {
  view_.goals = goals_of(world_);
  for (Goal& goal : view_.goals) goal.in_view = on_screen(goal.position);
  if (const std::optional<robots::Offer> offer = world_.system<robots::Salvage>().offer(own_)) {
    view_.bargain = Bargain{{id_of(offer->object), robots::position_of(world_, offer->object),
                             figures_of<robots::PartDesc>(world_, offer->type->id)},
                            offer->build.has_value(),
                            figures_of<robots::PartDesc>(world_, offer->replaces)};
  }
  const script::Value prompt = read_state(world_, "prompt", "object");
  if (const auto* usable = prompt.as<script::Object>()) view_.prompt = id_of({usable->index, usable->generation});
  const script::Value when = read_state(world_, "hurt", "time");
  const script::Value from = read_state(world_, "hurt", "from");
  if (when.as<double>() != nullptr && from.as<vec3>() != nullptr && view_.time - *when.as<double>() < kHitSeconds) {
    view_.hit_from = heading_of(*from.as<vec3>() - view_.self.position);
  }
}

std::optional<vec3> Observer::footing(vec3 point, float reach) const {
  return navigation_of(world_).nearest(point, reach);
}

std::optional<vec3> Observer::step(vec3 from, vec3 offset) const {
  const vec3 wanted = from + offset;
  std::optional<vec3> end = footing(wanted, kStepReach);
  // On a slope, the nearest place is not straight above or below.
  if (end && std::abs(end->y - wanted.y) > kStepSlack) end = footing({wanted.x, end->y, wanted.z}, kStepReach);
  return end && apart(*end, wanted) < kStepSlack && navigation_of(world_).clear_line(from, *end) ? end : std::nullopt;
}

bool Observer::clear_shot(vec3 from, const Body& body) const {
  const vec3 muzzle = from + robots::middle_of(world_, own_) - view_.self.position;
  const ObjectId id = object_of(body.id);
  const ObjectId whole = world_.objects().exists(id) ? world_.objects().root_of(id) : ObjectId{};
  return !robots::first_obstacle(world_, muzzle, body.position, robots::Stops::kShots, whole);
}

std::optional<Glare> Observer::light_at(vec3 place) const {
  if (!on_screen(place)) return std::nullopt;
  const world::Objects& objects = world_.objects();
  const vec3 middle = place + robots::middle_of(world_, own_) - view_.self.position;
  Glare glare;
  float lux = 0;
  for (const world::LightShare& share : world_.system<world::Lights>().sample(middle, {}, own_.id).lights) {
    const ObjectId light = objects.at(share.key);
    if (objects.root_of(light) == own_.id) continue;
    lux += luminance(share.lux);
    glare.burns |= luminance(share.lux) > kBurningLux && objects[light].has_tag("burns");
  }
  for (const Part& part : own_.parts) {
    if (part.role == Role::kUtility && part.online()) lux *= 1 - part.as<robots::UtilityDesc>().veil;
  }
  if (lux >= own_.traits.lux.x) glare.exposure = lux >= own_.traits.lux.y ? Exposure::kLit : Exposure::kDim;
  return glare;
}

}  // namespace scraplight::bot
