#pragma once

#include "world/navigation/neighbors.h"
#include "world/navigation/planner.h"

namespace scraplight::world::nav {

/// Metres a second.
inline constexpr float kFastest = 1000;

/// Moves the agents. Each steers for itself; then those that overlap are pushed apart, along the mesh.
class Crowd {
 public:
  AgentId add(Mesh& mesh, const AgentDesc& desc);
  void remove(AgentId id) { agents_.remove(id); }
  Agent& operator[](AgentId id) { return agents_[id]; }

  void give_order(AgentId id, Order order);
  void teleport(Mesh& mesh, AgentId id, vec3 position);
  void step(Mesh& mesh);

  /// Those that agents are in, with repeats.
  [[nodiscard]] std::vector<ivec2> tiles(const Lattice& lattice) const;

 private:
  struct Contact {
    Agent* one = nullptr;
    Agent* other = nullptr;
    float spacing = 0;
    float share = 0;  ///< How much of an overlap `one` gives way by.
  };

  void settle();
  void move(Mesh& mesh);
  void separate(Mesh& mesh);

  Agents agents_;
  Planner planner_;
  int64_t tick_ = 0;

  // Good for one step.
  std::vector<Agent*> active_;
  Neighbors neighbors_;
  std::vector<Contact> contacts_;
  std::vector<Bend> bends_;
};

}  // namespace scraplight::world::nav
