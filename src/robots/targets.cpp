#include "robots/targets.h"

#include "robots/fixtures.h"
#include "robots/robots.h"
#include "world/systems/bodies.h"

namespace scraplight::robots {
namespace {

constexpr float kHullMiddle = 0.3F;  // Of its radius, above its seat.
constexpr float kStepThrough = 0.02F;
constexpr int kMostPassed = 24;

bool is_in_the_way(const world::Objects& objects, ObjectId id, Stops stops, ObjectId ignore) {
  const ObjectId root = objects.root_of(id);
  const world::Object& whole = objects[root];
  if (root == ignore || whole.as<world::ActorDesc>() != nullptr) return false;
  if (whole.as<PartDesc>() != nullptr || whole.as<ExplosiveDesc>() != nullptr) return false;
  return stops == Stops::kBodies || !(whole.has_tag("see-through") || objects[id].has_tag("see-through"));
}

}  // namespace

std::optional<float> Target::met_by(vec3 from, vec3 heading) const {
  const vec3 offset = flat(middle - from);
  const float along = glm::dot(offset, heading);
  const float inside = radius * radius - (glm::dot(offset, offset) - along * along);
  if (inside < 0 || along < 0) return std::nullopt;
  return std::max(along - std::sqrt(inside), 0.0F);
}

vec3 middle_of(const World& world, const Robot& robot) {
  return position_of(world, robot.id) + kUp * (robot.hull().seat.y + kHullMiddle * robot.radius());
}

std::vector<Target> targets_of(World& world, const std::string* team) {
  std::vector<Target> targets;
  for (const Robot* robot : world.system<Robots>().all()) {
    if (!robot->alive() || (team != nullptr && robot->traits.team == *team)) continue;
    targets.push_back({robot->id, middle_of(world, *robot), robot->radius()});
  }
  world.system<Fixtures>().add_targets(team, targets);
  return targets;
}

std::optional<world::RayHit> first_obstacle(World& world, vec3 from, vec3 to, Stops stops, ObjectId ignore) {
  const float length = glm::distance(from, to);
  const world::Physics& physics = world.system<world::Bodies>().physics();
  const auto bodies = stops == Stops::kShots ? world::RayTargets::kAll : world::RayTargets::kScenery;
  world::BodyId passed;
  float gone = 0;
  for (int round = 0; round < kMostPassed && gone + kStepThrough < length; ++round) {
    const vec3 direction = (to - from) / length;
    std::optional<world::RayHit> hit =
        physics.cast_ray({from + direction * gone, direction}, length - gone, bodies, passed);
    if (!hit) break;
    hit->distance += gone;
    if (is_in_the_way(world.objects(), world.objects().at(hit->owner), stops, ignore)) return hit;
    passed = hit->body;
    gone = hit->distance + kStepThrough;
  }
  return std::nullopt;
}

}  // namespace scraplight::robots
