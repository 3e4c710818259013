// Where agents can walk, and how they get there. Lengths are in metres, and times in seconds.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "core/math.h"
#include "core/pool.h"
#include "core/random.h"
#include "world/physics/body.h"
#include "world/physics/shape.h"

namespace scraplight::world {

using GroundId = Handle<struct GroundTag>;
using ObstacleId = Handle<struct ObstacleTag>;
using AgentId = Handle<struct AgentTag>;

/// The most that `climb` may be, as a share of `height`. A floor then leads on to one storey at most.
inline constexpr float kHighestClimb = 0.45F;

/// The agent that the mesh is built for.
struct NavigationDesc {
  float radius = 0.4F;  ///< How far the mesh keeps from walls and drops.
  float height = 1.8F;  ///< The headroom that it needs.
  float climb = 0.4F;   ///< The highest step that it takes.
  float slope = 45;     ///< The steepest ground that it walks on, in degrees.

  bool operator==(const NavigationDesc&) const = default;
};

struct Path {
  std::vector<vec3> corners;  ///< From the start to the end. Empty if the start is off the mesh.
  bool complete = false;      ///< If not, the path ends as near to the goal as it can.
};

struct AgentDesc {
  vec3 position{0};  ///< Of its feet.
  vec3 velocity{0};
  float radius = 0.4F;
  float height = 1.8F;
  float speed = 3.5F;       ///< The most that go_to() uses.
  float acceleration = 20;  ///< Under go_to() and stop(). steer() takes effect at once.
};

enum class AgentStatus : uint8_t {
  kIdle,     ///< It has no order, or is steered with no velocity.
  kMoving,   ///< It is on its way, or is being steered.
  kArrived,  ///< It is at its goal, or as near as the others there let it be.
  kBlocked,  ///< No path reaches its goal. It goes as near as it can, and carries on when a way opens.
};

struct LineSegment {
  vec3 from{0};
  vec3 to{0};
};

/// A navigation mesh and the crowd on it. The mesh is built piece by piece, where agents and queries need it, and no
/// result depends on which pieces exist: a query never changes what happens later. Every call throws Error if it is
/// given a stale handle, or a number that is not finite or is out of range.
class Navigation {
 public:
  explicit Navigation(const NavigationDesc& desc = {});
  Navigation(Navigation&&) noexcept;
  Navigation& operator=(Navigation&&) noexcept;
  ~Navigation();

  /// Floors, ramps, walls and props. Copies of a model should share their triangles, which must not change.
  GroundId add_ground(std::shared_ptr<const Triangles> triangles, const mat4& transform);
  void remove(GroundId id);

  /// A box that nobody walks through, such as a door or a crate. One that is lower than a step, or higher than a
  /// head, is in nobody's way.
  ObstacleId add_obstacle(const Box& local, const Placement& placement);
  /// Cheap enough for every tick. Paths follow at a later step(), once the obstacle has gone far enough to matter.
  void move(ObstacleId id, const Placement& placement);
  void remove(ObstacleId id);

  [[nodiscard]] Path find_path(vec3 from, vec3 to) const;
  /// The closest point of the mesh, if there is one within `reach`.
  [[nodiscard]] std::optional<vec3> nearest(vec3 point, float reach) const;
  /// Whether an agent can walk straight from one point to the other.
  [[nodiscard]] bool clear_line(vec3 from, vec3 to) const;
  /// A point within `radius` of `center` that can be walked to from there.
  [[nodiscard]] std::optional<vec3> random_point(vec3 center, float radius, Random& random) const;
  /// The edges of the mesh in a region, for looking at.
  [[nodiscard]] std::vector<LineSegment> wireframe(const Box& region) const;

  /// Has another thread build the mesh round the agents, so that later calls seldom have to. No result changes.
  void build_ahead() const;

  AgentId add_agent(const AgentDesc& desc);
  void remove(AgentId id);

  /// Sends the agent round walls, obstacles and other agents to a goal, which may be given anew every tick.
  void go_to(AgentId id, vec3 goal);
  /// Moves the agent at this level velocity until its next order. It slides along walls and other agents.
  void steer(AgentId id, vec3 velocity);
  void stop(AgentId id);
  /// The agent keeps its order.
  void teleport(AgentId id, vec3 position);
  void set_speed(AgentId id, float speed);

  [[nodiscard]] vec3 position(AgentId id) const;
  [[nodiscard]] vec3 velocity(AgentId id) const;
  [[nodiscard]] AgentStatus status(AgentId id) const;

  /// Advances one tick.
  void step();

  /// Drops all agents and obstacles. From here on, results are to the bit those of a new Navigation that was given
  /// the same ground, in any order. Handles of ground stay valid; those of agents and obstacles must not be used.
  void forget_history();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace scraplight::world
