#include "world/navigation/navigation.h"

#include <string_view>

#include "world/navigation/crowd.h"
#include "world/navigation/obstacles.h"
#include "world/navigation/places.h"

namespace scraplight::world {
namespace {

constexpr float kFarthest = 1e9F;
constexpr float kSmallest = 0.01F;
constexpr float kLargest = 100;

void require_range(std::string_view name, float value, float low, float high) {
  if (value >= low && value <= high) return;
  throw Error("{} must be from {} to {}, not {}", name, low, high, value);
}

void require_vector(std::string_view name, vec3 vector, float largest = kFarthest) {
  for (int axis = 0; axis < 3; ++axis) require_range(name, vector[axis], -largest, largest);
}

void require_placement(const Placement& placement) {
  require_vector("an obstacle's position", placement.position);
  require_range("the length of an obstacle's rotation", glm::length(placement.rotation), kSmallest, kLargest);
}

NavigationDesc checked(const NavigationDesc& desc) {
  constexpr float kSmallestRadius = 0.05F;
  constexpr float kSteepest = 80;
  require_range("the navigation radius", desc.radius, kSmallestRadius, kLargest);
  require_range("the navigation height", desc.height, kSmallestRadius, kLargest);
  require_range("the navigation climb", desc.climb, 0, kHighestClimb * desc.height);
  require_range("the navigation slope", desc.slope, 0, kSteepest);
  return desc;
}

}  // namespace

struct Navigation::State {
  nav::Mesh mesh;
  nav::Obstacles obstacles;
  nav::Crowd crowd;

  /// For calls that may build tiles.
  nav::Mesh& trimmed_mesh() {
    mesh.collect();
    mesh.trim();
    return mesh;
  }
};

Navigation::Navigation(const NavigationDesc& desc) : state_(new State{nav::Mesh(checked(desc))}) {}
Navigation::Navigation(Navigation&&) noexcept = default;
Navigation& Navigation::operator=(Navigation&&) noexcept = default;
Navigation::~Navigation() = default;

GroundId Navigation::add_ground(std::shared_ptr<const Triangles> triangles, const mat4& transform) {
  return state_->mesh.add_ground(std::move(triangles), transform);
}

void Navigation::remove(GroundId id) { state_->mesh.remove_ground(id); }

ObstacleId Navigation::add_obstacle(const Box& local, const Placement& placement) {
  if (local.empty()) throw Error("an obstacle's box must not be empty");
  require_vector("an obstacle's box", local.min);
  require_vector("an obstacle's box", local.max);
  require_placement(placement);
  return state_->obstacles.add(state_->mesh, local, placement);
}

void Navigation::move(ObstacleId id, const Placement& placement) {
  require_placement(placement);
  state_->obstacles.move(id, placement);
}

void Navigation::remove(ObstacleId id) { state_->obstacles.remove(state_->mesh, id); }

Path Navigation::find_path(vec3 from, vec3 to) const {
  require_vector("a path's start", from);
  require_vector("a path's goal", to);
  return nav::find_path(state_->trimmed_mesh(), from, to);
}

std::optional<vec3> Navigation::nearest(vec3 point, float reach) const {
  require_vector("a point", point);
  require_range("the reach", reach, 0, kFarthest);
  return nav::nearest_point(state_->trimmed_mesh(), point, reach);
}

bool Navigation::clear_line(vec3 from, vec3 to) const {
  require_vector("a line's start", from);
  require_vector("a line's end", to);
  nav::Mesh& mesh = state_->trimmed_mesh();
  std::optional<nav::Spot> start = nav::locate(mesh, from, nav::kReachedRadii);
  const std::optional<nav::Spot> end = nav::locate(mesh, to, nav::kReachedRadii);
  if (!start || !end || nav::walk(mesh, *start, end->point)) return false;
  return std::abs(start->position().y - end->position().y) < mesh.lattice().agent.height / 2;
}

std::optional<vec3> Navigation::random_point(vec3 center, float radius, Random& random) const {
  require_vector("a point", center);
  require_range("the radius", radius, 0, kFarthest);
  return nav::random_point(state_->trimmed_mesh(), center, radius, random);
}

std::vector<LineSegment> Navigation::wireframe(const Box& region) const {
  if (region.empty()) return {};
  require_vector("a region", region.min);
  require_vector("a region", region.max);
  return nav::wireframe(state_->trimmed_mesh(), region);
}

void Navigation::build_ahead() const {
  std::vector<ivec2> keys = state_->crowd.tiles(state_->mesh.lattice());
  if (!keys.empty()) state_->mesh.build_ahead(std::move(keys));
}

AgentId Navigation::add_agent(const AgentDesc& desc) {
  require_vector("an agent's position", desc.position);
  require_vector("an agent's velocity", desc.velocity);
  require_range("an agent's radius", desc.radius, kSmallest, kLargest);
  require_range("an agent's height", desc.height, kSmallest, kLargest);
  require_range("an agent's speed", desc.speed, 0, nav::kFastest);
  require_range("an agent's acceleration", desc.acceleration, kSmallest, kFarthest);
  return state_->crowd.add(state_->trimmed_mesh(), desc);
}

void Navigation::remove(AgentId id) { state_->crowd.remove(id); }

void Navigation::go_to(AgentId id, vec3 goal) {
  require_vector("an agent's goal", goal);
  state_->crowd.give_order(id, nav::Order::kGoTo);
  nav::set_goal(state_->crowd[id], goal);
}

void Navigation::steer(AgentId id, vec3 velocity) {
  require_vector("an agent's velocity", velocity);
  state_->crowd.give_order(id, nav::Order::kSteer);
  state_->crowd[id].steered = nav::limited(nav::flat(velocity), nav::kFastest);
}

void Navigation::stop(AgentId id) { state_->crowd.give_order(id, nav::Order::kStand); }

void Navigation::teleport(AgentId id, vec3 position) {
  require_vector("an agent's position", position);
  state_->crowd.teleport(state_->trimmed_mesh(), id, position);
}

void Navigation::set_speed(AgentId id, float speed) {
  require_range("an agent's speed", speed, 0, nav::kFastest);
  state_->crowd[id].body.speed = speed;
}

vec3 Navigation::position(AgentId id) const { return state_->crowd[id].body.position; }
vec3 Navigation::velocity(AgentId id) const { return state_->crowd[id].body.velocity; }

AgentStatus Navigation::status(AgentId id) const {
  const nav::Agent& agent = state_->crowd[id];
  if (agent.order == nav::Order::kStand) return AgentStatus::kIdle;
  if (agent.order == nav::Order::kSteer) return agent.steered == vec2(0) ? AgentStatus::kIdle : AgentStatus::kMoving;
  if (agent.route.reach == nav::Route::Reach::kDeadEnd) return AgentStatus::kBlocked;
  return agent.settled ? AgentStatus::kArrived : AgentStatus::kMoving;
}

void Navigation::step() {
  state_->obstacles.step(state_->mesh);
  state_->crowd.step(state_->trimmed_mesh());
}

void Navigation::forget_history() {
  state_->crowd = {};
  state_->obstacles.clear(state_->mesh);
}

}  // namespace scraplight::world
