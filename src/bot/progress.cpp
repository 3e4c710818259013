#include "bot/progress.h"

#include "bot/observer.h"
#include "robots/fixtures.h"
#include "robots/robots.h"

namespace scraplight::bot {
namespace {

constexpr int kTicksBetweenWatches = world::kTicksPerSecond / 2;
constexpr float kLeastAdvance = 1;  // Metres.

}  // namespace

void Progress::watch(world::World& world) {
  const robots::Robot* own = played_robot(world);
  if (own == nullptr || world.tick() % kTicksBetweenWatches != 0) return;
  const double now = world::seconds_in(world.tick());
  const vec3 place = robots::position_of(world, own->id);
  const double since = progressed_at_.value_or(now);
  if (now - since > longest_.seconds) longest_ = {now - since, since, place};
  const bool advanced = goals_advanced(world, place);
  progressed_at_ = harm_done(world, own->traits.team) || advanced ? now : since;
}

bool Progress::goals_advanced(world::World& world, vec3 own) {
  std::map<uint64_t, Approach> goals;
  bool advanced = false;
  for (const Goal& goal : goals_of(world)) {
    const Route route = route_in(world, own, goal.position);
    const float length = route.length + apart(route.corners.empty() ? own : route.corners.back(), goal.position);
    const auto known = goals_.find(goal.id);
    const bool same = known != goals_.end() && apart(known->second.position, goal.position) < kLeastAdvance &&
                      length > known->second.shortest - kLeastAdvance;
    goals[goal.id] = same ? known->second : Approach{goal.position, length};
    advanced |= !same;
  }
  return std::exchange(goals_, goals).size() != goals.size() || advanced;
}

bool Progress::harm_done(world::World& world, const std::string& team) {
  std::map<uint32_t, float> health;
  for (const robots::Target& target : robots::targets_of(world, &team)) {
    float& sum = health[target.id.index];
    if (const robots::Robot* robot = world.system<robots::Robots>().find(target.id)) {
      for (const robots::Part& part : robot->parts) sum += part.health;
    } else {
      sum = world.system<robots::Fixtures>().health(target.id).value_or(vec2(0)).x;
    }
  }
  return std::ranges::any_of(std::exchange(health_, health),
                             [&](const auto& before) { return health[before.first] < before.second; });
}

}  // namespace scraplight::bot
