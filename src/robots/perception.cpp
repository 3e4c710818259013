#include "robots/perception.h"

#include "robots/robots.h"
#include "robots/targets.h"
#include "world/systems/lights.h"

namespace scraplight::robots {
namespace {

constexpr float kHolding = 0.85F;       // A state holds until the light is this far under its threshold.
constexpr float kDazzleCosine = 0.77F;  // 40 degrees to each side.
constexpr float kEyeHeight = 1.2F;      // Metres at least, so that low cover hides nobody.
constexpr float kMovingNoisily = 1;     // Metres a second.

bool is_flashing(const Robot& robot) {
  return std::ranges::any_of(robot.parts, [&](const Part& part) {
    return part.role == Role::kWeapon && robot.works(part) && !part.as<WeaponDesc>().flash.empty();
  });
}

/// How lit it is without what its own weapons give off.
Exposure clarity_of(World& world, const Robot& robot) {
  Exposure least = robot.overheated ? Exposure::kLit : Exposure::kDark;
  float unveiled = 1;
  for (const Part& part : robot.parts) {
    if (!robot.works(part)) continue;
    least = std::max(least, part.desc->shows);
    if (part.role == Role::kUtility) unveiled *= 1 - part.as<UtilityDesc>().veil;
  }
  if (least == Exposure::kLit) return least;
  const world::Objects& objects = world.objects();
  float lux = 0;
  for (const auto& share : world.system<world::Lights>().sample(middle_of(world, robot), {}, robot.id).lights) {
    const bool is_own = objects.root_of(objects.at(share.key)) == robot.id;
    if (!is_own || !is_flashing(robot)) lux += luminance(share.lux) * unveiled;
  }
  const auto reaches = [&](Exposure state, float threshold) {
    return lux >= threshold * (robot.clarity >= state ? kHolding : 1);
  };
  if (reaches(Exposure::kLit, robot.traits.lux.y)) return Exposure::kLit;
  return reaches(Exposure::kDim, robot.traits.lux.x) ? Exposure::kDim : least;
}

/// What others can notice of a robot.
struct Presence {
  const Robot* robot = nullptr;
  vec3 feet{0};
  vec3 eye{0};
  float noise = 0;
  float dazzle = 0;
};

Presence presence_of(const World& world, const Robot& robot) {
  Presence presence{&robot, position_of(world, robot.id), middle_of(world, robot)};
  presence.eye.y = std::max(presence.eye.y, presence.feet.y + kEyeHeight);
  for (const Part& part : robot.parts) {
    if (!robot.works(part)) continue;
    if (part.role == Role::kLamp) presence.dazzle = std::max(presence.dazzle, part.as<LampDesc>().dazzle * part.grade);
    if (part.role == Role::kChassis && glm::length(robot.velocity) < kMovingNoisily) continue;
    presence.noise = std::max(presence.noise, part.desc->noise);
  }
  return presence;
}

bool could_see(const Presence& own, const Presence& other, float distance) {
  const Robot& robot = *own.robot;
  const vec3 towards = heading_of(other.feet - own.feet);
  if (robot.search_left == 0 && glm::dot(towards, robot.facing()) < std::cos(robot.traits.view)) return false;
  const bool dazzled = distance < other.dazzle && glm::dot(-towards, other.robot->facing()) > kDazzleCosine;
  return distance <= robot.traits.sight[dazzled ? 0 : static_cast<int>(other.robot->exposure)];
}

void look(World& world, Robot& robot, const Presence& own, std::span<const Presence> everyone) {
  std::vector<std::pair<float, const Presence*>> in_range;
  std::optional<vec3> noticed;
  for (const Presence& other : everyone) {
    const float distance = glm::distance(own.feet, other.feet);
    if (distance <= other.noise) noticed = other.feet;
    if (could_see(own, other, distance)) in_range.emplace_back(distance, &other);
  }
  std::ranges::stable_sort(in_range, {}, [](const auto& entry) { return entry.first; });
  const auto seen = std::ranges::find_if(
      in_range, [&](const auto& entry) { return !first_obstacle(world, own.eye, entry.second->eye, Stops::kSight); });
  const ObjectId before = std::exchange(robot.foe, seen != in_range.end() ? seen->second->robot->id : ObjectId{});
  if (robot.foe) noticed = seen->second->feet;
  if (robot.foe && !before) notify(world, robot.id, "spot", {script::to_value(robot.foe)});
  if (!noticed) return;
  robot.last_seen = *noticed;
  robot.search_left = robot.traits.search;
}

}  // namespace

void perceive(World& world, std::span<Robot* const> robots) {
  for (Robot* robot : robots) {
    if (count_down(robot->search_left) && robot->alive()) notify(world, robot->id, "give_up");
  }
  if (world.tick() % kTicksBetweenLooks != 1) return;

  std::map<std::string, std::vector<Presence>> foes_of;  // By team.
  for (Robot* robot : robots) {
    if (!robot->alive()) continue;
    foes_of.try_emplace(robot->traits.team);
    robot->clarity = clarity_of(world, *robot);
    const Exposure exposure = is_flashing(*robot) ? Exposure::kLit : robot->clarity;
    if (std::exchange(robot->exposure, exposure) == exposure) continue;
    notify(world, robot->id, "light", {exposure_names()[static_cast<size_t>(exposure)]});
  }
  for (const Robot* robot : robots) {
    for (auto& [team, foes] : foes_of) {
      if (robot->alive() && team != robot->traits.team) foes.push_back(presence_of(world, *robot));
    }
  }
  for (Robot* robot : robots) {
    if (robot->can_act()) {
      look(world, *robot, presence_of(world, *robot), foes_of[robot->traits.team]);
    } else {
      robot->foe = {};
    }
  }
}

}  // namespace scraplight::robots
