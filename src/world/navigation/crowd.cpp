#include "world/navigation/crowd.h"

#include <map>

#include "world/navigation/places.h"
#include "world/navigation/steering.h"
#include "world/tick_clock.h"

namespace scraplight::world::nav {
namespace {

constexpr int kTicksPerShortcut = 8;
/// The share of the ground that a settled crowd covers.
constexpr float kPacking = 0.68F;
/// Rounds of pushing go on while any overlap is deeper than kNoticedOverlap metres.
constexpr int kMostSeparationRounds = 12;
constexpr float kNoticedOverlap = 0.015F;
/// Metres. A smaller overlap is left alone, so that a crowd comes to rest.
constexpr float kAllowedOverlap = 0.004F;
/// The most, in metres, that one round moves a pair apart. Agents that start in a heap spread without bursting.
constexpr float kMostPush = 0.04F;
/// Metres a second at which an agent glides to its place on the mesh.
constexpr float kGlideSpeed = 6;
/// How far, in radii, an agent is moved when the mesh goes from under it.
constexpr float kRescueRadii = 15;

void put_on_mesh(Mesh& mesh, Agent& agent, vec3 position, float radii) {
  const std::optional<Spot> spot = locate(mesh, position, radii);
  agent.spot = spot ? *spot : Spot{{}, flat(position)};
  agent.displacement = spot ? agent.body.position - spot->position() : vec3(0);
  if (spot) return;
  agent.spot.point = flat(agent.body.position);
  agent.route = {};
}

void keep_footing(Mesh& mesh, Agent& agent) {
  if (!agent.on_mesh()) {
    put_on_mesh(mesh, agent, agent.body.position, kLocatingRadii);
  } else if (agent.spot.polygon.tile->stale) {
    const vec3 position = agent.spot.position();
    put_on_mesh(mesh, agent, position, kLocatingRadii);
    if (!agent.on_mesh()) put_on_mesh(mesh, agent, position, kRescueRadii);
  }
}

void shift(Mesh& mesh, Agent& agent, vec2 offset) {
  if (offset == vec2(0)) return;
  if (agent.on_mesh()) {
    slide(mesh, agent.spot, agent.spot.point + offset);
  } else {
    agent.spot.point += offset;
  }
}

/// The mesh only keeps its own radius from walls. A wider agent is moved out by the rest, though never back along its
/// route, so it squeezes through any gap that the mesh has.
void keep_off_walls(Mesh& mesh, Agent& agent, float stride) {
  constexpr float kMostExcessRadii = 10;
  const Lattice& lattice = mesh.lattice();
  const float excess = agent.body.radius - lattice.agent.radius - lattice.cell() / 2;
  if (excess <= 0 || !agent.on_mesh() || agent.settled || stride == 0) return;
  float distance = std::min(excess, kMostExcessRadii * lattice.agent.radius);
  if (agent.travelling()) distance = std::min(distance, agent.remaining);
  vec2 push = away_from_walls(mesh, agent.spot, distance);
  if (agent.travelling()) push -= agent.heading * std::min(glm::dot(push, agent.heading), 0.0F);
  shift(mesh, agent, limited(push, stride));
}

/// Moves a steered agent, which goes round the bodies of others and never deeper into one.
void drive(Mesh& mesh, Agent& agent, std::span<const Neighbor> neighbors) {
  constexpr int kRounds = 3;
  const Spot start = agent.spot;
  const auto intrusion = [&](const Agent& other, vec2 point) {
    const float allowed = std::min(agent.body.radius + other.body.radius, glm::distance(start.point, other.spot.point));
    return allowed - glm::distance(point, other.spot.point);
  };
  vec2 offset = agent.steered * kTickSeconds;
  for (int round = 0; round < kRounds; ++round) {
    for (const Neighbor& neighbor : neighbors) {
      const Agent& other = *neighbor.agent;
      const vec2 apart = other.spot.point - start.point;
      const float room = std::max(glm::length(apart) - agent.body.radius - other.body.radius, 0.0F);
      offset -= unit(apart) * std::max(glm::dot(offset, unit(apart)) - room, 0.0F);
    }
  }
  shift(mesh, agent, offset);
  const bool wedged = std::ranges::any_of(neighbors, [&](const Neighbor& neighbor) {
    return intrusion(*neighbor.agent, agent.spot.point) > kAllowedOverlap / 4;
  });
  if (wedged) agent.spot = start;
}

/// How much of an overlap the first agent gives way by. Unequal shares break the ties that would jam a doorway.
float share_of_push(const Agent& one, const Agent& other) {
  constexpr float kRightOfWay = 4;
  const bool one_steered = one.order == Order::kSteer;
  if (one_steered != (other.order == Order::kSteer)) return one_steered ? 0 : 1;
  float one_weight = one.body.radius * one.body.radius;
  float other_weight = other.body.radius * other.body.radius;
  if ((one.travelling() && other.travelling()) || share_goal(one, other)) {
    (one.remaining <= other.remaining ? one_weight : other_weight) *= kRightOfWay;
  } else if (one.travelling() != other.travelling()) {
    (one.travelling() ? one_weight : other_weight) *= kRightOfWay;
  }
  return other_weight / (one_weight + other_weight);
}

/// The height that an agent off the mesh reaches, on the straight line to its goal.
float height_in_the_air(const Agent& agent, float moved) {
  const float height = agent.body.position.y;
  if (!agent.travelling() || agent.remaining <= 0) return height;
  return glm::mix(height, agent.goal.y, std::min(moved / agent.remaining, 1.0F));
}

/// Sets the position and velocity that others see.
void finish_move(Agent& agent, vec2 start, float intended_speed) {
  AgentDesc& body = agent.body;
  const vec2 moved = agent.spot.point - start;
  const vec3 before = body.position - agent.displacement;
  const vec3 after =
      agent.on_mesh() ? agent.spot.position() : raised(agent.spot.point, height_in_the_air(agent, glm::length(moved)));
  // Being pushed gives no speed of its own, which would make a crowd bounce.
  const vec2 velocity = limited(moved / kTickSeconds, intended_speed);
  body.velocity = raised(velocity, velocity == vec2(0) ? 0 : (after.y - before.y) / kTickSeconds);
  agent.displacement -= limited(agent.displacement, kGlideSpeed * kTickSeconds);
  body.position = after + agent.displacement;
}

}  // namespace

AgentId Crowd::add(Mesh& mesh, const AgentDesc& desc) {
  Agent agent{.body = desc};
  agent.body.velocity = limited(desc.velocity, kFastest);
  put_on_mesh(mesh, agent, desc.position, kLocatingRadii);
  return agents_.add(std::move(agent));
}

void Crowd::give_order(AgentId id, Order order) {
  Agent& agent = agents_[id];
  if (agent.order == order) return;
  agent.order = order;
  agent.route = {};
  agent.settled = false;
}

void Crowd::teleport(Mesh& mesh, AgentId id, vec3 position) {
  Agent& agent = agents_[id];
  agent.body.position = position;
  agent.route = {};
  agent.settled = false;
  put_on_mesh(mesh, agent, position, kLocatingRadii);
}

std::vector<ivec2> Crowd::tiles(const Lattice& lattice) const {
  std::vector<ivec2> keys;
  for (const AgentId id : agents_.ids()) keys.push_back(lattice.tile_at(agents_[id].spot.point));
  return keys;
}

void Crowd::step(Mesh& mesh) {
  ++tick_;
  const std::vector<AgentId> ids = agents_.ids();
  active_.clear();
  std::vector<ivec2> stale;
  for (const AgentId id : ids) {
    const Agent& agent = *active_.emplace_back(&agents_.at_index(id.index));
    if (agent.on_mesh() && agent.spot.polygon.tile->stale) stale.push_back(agent.spot.polygon.tile->key);
  }
  mesh.prepare(std::move(stale));
  for (Agent* agent : active_) keep_footing(mesh, *agent);
  planner_.step(mesh, agents_, ids, tick_);
  for (const AgentId id : ids) {
    Agent& agent = agents_.at_index(id.index);
    if (agent.order == Order::kGoTo) head_for_goal(mesh, agent, (tick_ + id.index) % kTicksPerShortcut == 0, bends_);
  }
  neighbors_.find(active_);
  settle();
  move(mesh);
}

void Crowd::settle() {
  std::map<std::pair<float, float>, float> settled_areas;  // By goal, to the metre.
  const auto goal_of = [](const Agent& agent) { return std::pair(std::round(agent.goal.x), std::round(agent.goal.z)); };
  for (const Agent* agent : active_) {
    if (agent->settled) settled_areas[goal_of(*agent)] += agent->body.radius * agent->body.radius;
  }
  for (size_t index = 0; index < active_.size(); ++index) {
    Agent& agent = *active_[index];
    if (agent.order != Order::kGoTo) continue;
    const auto area = settled_areas.find(goal_of(agent));
    agent.crowd_radius = area == settled_areas.end() ? 0 : std::sqrt(area->second / kPacking);
    agent.settled = should_settle(agent, neighbors_.of(index));
    if (!agent.settled && agent.crowd_radius > 0) circle_crowd(agent, neighbors_.of(index));
  }
}

void Crowd::move(Mesh& mesh) {
  std::vector<vec2> starts;
  std::vector<vec2> velocities;
  for (size_t index = 0; index < active_.size(); ++index) {
    const Agent& agent = *active_[index];
    const vec2 wanted = agent.travelling() ? avoid(agent, neighbors_.of(index)) : vec2(0);
    const vec2 present = flat(agent.body.velocity);
    const vec2 eased = present + limited(wanted - present, agent.body.acceleration * kTickSeconds);
    starts.push_back(agent.spot.point);
    velocities.push_back(agent.order == Order::kSteer ? agent.steered : eased);
  }

  contacts_.clear();
  for (size_t index = 0; index < active_.size(); ++index) {
    Agent& agent = *active_[index];
    if (agent.order == Order::kSteer) {
      drive(mesh, agent, neighbors_.of(index));
    } else {
      shift(mesh, agent, velocities[index] * kTickSeconds);
    }
    const float stride = glm::length(velocities[index]) * kTickSeconds;
    keep_off_walls(mesh, agent, stride);
    for (const Neighbor& neighbor : neighbors_.of(index)) {
      Agent& other = *neighbor.agent;
      // Agents lie in the order of their slots, so this takes each pair once, the same way in any process.
      if (&other < &agent) continue;
      const float reach = stride + glm::length(flat(other.body.velocity)) * kTickSeconds + 2 * kMostPush;
      if (neighbor.gap < reach)
        contacts_.push_back({&agent, &other, spacing(agent, other), share_of_push(agent, other)});
    }
  }
  separate(mesh);
  for (size_t index = 0; index < active_.size(); ++index) {
    finish_move(*active_[index], starts[index], glm::length(velocities[index]));
    note_progress(*active_[index], neighbors_.of(index));
  }
}

void Crowd::separate(Mesh& mesh) {
  Random directions{static_cast<uint64_t>(tick_)};
  float deepest = kInfinity;
  for (int round = 0; round < kMostSeparationRounds && deepest > kNoticedOverlap; ++round) {
    deepest = 0;
    for (const auto& [one, other, radii, share] : contacts_) {
      const vec2 apart = other->spot.point - one->spot.point;
      const float overlap = radii - glm::length(apart);
      if (overlap <= kAllowedOverlap) continue;
      deepest = std::max(deepest, overlap);
      vec2 direction = unit(apart);
      if (direction == vec2(0)) direction = unit(vec2{directions.between(-1, 1), directions.between(-1, 1)});
      // What a wall keeps either from giving, the other gives.
      float left = std::min(overlap - kAllowedOverlap / 2, kMostPush);
      const auto give = [&](Agent& agent, vec2 away, float distance) {
        const vec2 before = agent.spot.point;
        shift(mesh, agent, away * distance);
        left -= glm::dot(agent.spot.point - before, away);
      };
      give(*one, -direction, left * share);
      if (share < 1) give(*other, direction, left);
      if (share > 0 && left > kAllowedOverlap / 4) give(*one, -direction, left);
    }
  }
}

}  // namespace scraplight::world::nav
