#include "robots/shots.h"

#include "robots/archive.h"
#include "robots/damage.h"
#include "robots/effects.h"
#include "robots/robots.h"
#include "world/systems/bodies.h"

namespace scraplight::robots {
namespace {

constexpr size_t kMostShots = 20'000;
constexpr float kHeightReach = 2;  // Metres above or below a target's middle within which a bullet hits it.
constexpr float kImpulsePerPower = 1.5F;

struct Meeting {
  float share = 0;  ///< Of the way.
  const Target* target = nullptr;
};

std::vector<Meeting> meetings(const Shot& shot, vec3 way, std::span<const Target> targets) {
  const float length = glm::length(flat(way));
  const vec3 heading = heading_of(way);
  std::vector<Meeting> met;
  for (const Target& target : targets) {
    const std::optional<float> along = target.met_by(shot.position, heading);
    if (!along || *along >= length || std::ranges::count(shot.pierced, target.id) > 0) continue;
    const float share = *along / length;
    if (std::abs(shot.position.y + way.y * share - target.middle.y) < kHeightReach) met.push_back({share, &target});
  }
  std::ranges::stable_sort(met, {}, &Meeting::share);
  return met;
}

void hit_scenery(World& world, const Shot& shot, const world::RayHit& obstacle, Hit hit) {
  const auto& weapon = shot.weapon.as<WeaponDesc>();
  const ObjectId id = world.objects().at(obstacle.owner);
  const auto* fixture = world.objects()[id].as<FixtureDesc>();
  const bool breaks = fixture != nullptr && fixture->team != shot.cause.team;
  world.system<world::Bodies>().physics().push(
      obstacle.body, glm::normalize(shot.velocity) * weapon.power * kImpulsePerPower, obstacle.point);
  play_at(world, weapon.scenery_effects, obstacle.point, obstacle.normal);
  hit.point = obstacle.point;
  if (breaks) strike(world, id, hit);
}

}  // namespace

void Shots::launch(Shot shot, const std::string& look) {
  if (shots_.size() >= kMostShots) {
    throw Error("at most {} shots can be in flight, so {} cannot fire", kMostShots, describe(*shot.weapon.type));
  }
  if (!look.empty()) {
    shot.shown =
        objects_.spawn({&world_.game().type(look), {}, {}, within_world(shot.position), look_along(shot.velocity)});
  }
  shots_.push_back(std::move(shot));
}

bool Shots::fly(Shot& shot, float seconds, std::span<const Target> targets) {
  const auto& weapon = shot.weapon.as<WeaponDesc>();
  const vec3 from = shot.position;
  const vec3 way = shot.velocity * seconds;
  const std::optional<world::RayHit> obstacle = first_obstacle(world_, from, from + way, Stops::kShots);
  const float open = obstacle ? obstacle->distance / glm::length(way) : 1;
  const std::vector<Meeting> met = meetings(shot, way, targets);
  shot.position = from + way * open;
  if (met.empty() && !obstacle) return true;

  Hit hit = hit_of(weapon, shot.cause);
  hit.direction = heading_of(way);
  for (const auto& [share, target] : met) {
    if (share > open) break;
    const Robot* robot = world_.system<Robots>().find(target->id);
    if (robot != nullptr && !robot->alive()) continue;
    hit.point = from + way * share;
    play_at(world_, weapon.impact_effects, hit.point, -hit.direction);
    strike(world_, target->id, hit);
    shot.pierced.push_back(target->id);
    if (weapon.pierces) continue;
    shot.position = hit.point;
    return false;
  }
  if (obstacle) hit_scenery(world_, shot, *obstacle, hit);
  return !obstacle;
}

void Shots::advance() {
  std::map<std::string, std::vector<Target>> targets;  // By the team that they are targets of.
  std::vector<Shot> flying = std::exchange(shots_, {});
  for (Shot& shot : flying) {
    const float seconds = std::min(shot.left, kTickSeconds);
    shot.left -= seconds;
    bool flies = shot.left > 0;
    if (shot.weapon.as<WeaponDesc>().attack == Attack::kShell) {
      shot.position += shot.velocity * seconds - kUp * kShellGravity * seconds * seconds / 2.0F;
      shot.velocity.y -= kShellGravity * seconds;
    } else {
      const auto [entry, is_new] = targets.try_emplace(shot.cause.team);
      if (is_new) entry->second = targets_of(world_, &shot.cause.team);
      flies &= fly(shot, seconds, entry->second);
    }
    if (objects_.exists(shot.shown)) {
      objects_.place(shot.shown, {within_world(shot.position), look_along(shot.velocity)});
      // It is still drawn on the last of its way.
      if (!flies) objects_.shorten_life(shot.shown, kTickSeconds);
    }
    if (flies) shots_.push_back(std::move(shot));
  }
}

void Shots::transfer(Archive& archive) {
  archive.each(shots_, [&](Shot& shot) {
    std::string weapon = archive.loading() ? "" : shot.weapon.type->id;
    archive(weapon, shot.cause, shot.position, shot.velocity, shot.left, shot.shown);
    archive.each(shot.pierced, [&](ObjectId& id) { archive(id); });
    if (archive.loading()) shot.weapon = fitting_of(world_.game(), Role::kWeapon, weapon);
  });
}

void Shots::save(ByteWriter& writer) {
  Archive archive(writer);
  transfer(archive);
}

void Shots::restore(ByteReader& reader) {
  shots_.clear();
  Archive archive(reader);
  transfer(archive);
}

}  // namespace scraplight::robots
