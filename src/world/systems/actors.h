#pragma once

#include <map>
#include <optional>

#include "world/module.h"
#include "world/navigation/navigation.h"
#include "world/system.h"

namespace scraplight::world {

/// Makes scenery the ground of the navigation mesh and obstacles its holes, and walks actors over it as a crowd.
/// The orders throw an Error unless they are given an actor that is in play and is no member.
class Actors : public System {
 public:
  explicit Actors(World& world);

  [[nodiscard]] const Navigation& navigation() const { return navigation_; }

  void go_to(ObjectId id, vec3 goal) { command(id, {Order::kGoTo, goal}); }

  /// At a velocity of up to its speed, until the next order.
  void steer(ObjectId id, vec3 velocity) { command(id, {Order::kSteer, velocity}); }
  void stop(ObjectId id) { command(id, {}); }

  /// Has it turn towards a direction, or with none towards where it is going.
  void face(ObjectId id, std::optional<vec3> direction) { walker(id).facing = direction; }

  /// In the next step alone, it is at `point` whatever its orders, as in a jump. The crowd takes it to be at `landing`.
  void carry(ObjectId id, vec3 point, vec3 landing);

  [[nodiscard]] bool walks(ObjectId id) const { return walkers_.contains(id.index); }
  [[nodiscard]] AgentStatus status(ObjectId id) { return navigation_.status(walker(id).agent); }
  [[nodiscard]] vec3 velocity(ObjectId id) { return navigation_.velocity(walker(id).agent); }

  void enter(ObjectId id) override;
  void leave(ObjectId id) override;
  void changed(ObjectId id) override;
  void moved(ObjectId id, Travel travel) override;
  void advance() override;
  void settle() override;
  void idle() override { navigation_.step(); }
  void save(ByteWriter& writer) override;
  void restore(ByteReader& reader) override;

 private:
  struct Order {
    enum Verb : uint8_t { kStop, kGoTo, kSteer } verb = kStop;
    vec3 vector{0};

    bool operator==(const Order&) const = default;
  };
  struct Walker {
    AgentId agent;
    AgentDesc build;
    float turn_speed = 0;
    Order order;
    std::optional<vec3> facing;
    std::optional<vec3> carried;
    AgentStatus reported = AgentStatus::kIdle;  ///< The last event that this order has caused.
  };

  Walker& walker(ObjectId id);
  void command(ObjectId id, const Order& order);
  void give_order(const Walker& walker);
  void add_ground(ObjectId id);
  void add_obstacle(ObjectId id, Motion motion);
  void add_walker(ObjectId id, Walker walker, vec3 velocity);
  [[nodiscard]] quat turned(const Walker& walker, quat rotation) const;

  NavigationDesc desc_;
  Navigation navigation_{desc_};
  BySlot<GroundId> grounds_;
  /// The last scenery without a model, by its shape, size and scale. Blocks tend to come in runs, which share
  /// triangles.
  std::pair<std::tuple<Fit, vec3, vec3>, std::shared_ptr<const Triangles>> last_primitive_;
  std::map<uint32_t, ObstacleId> obstacles_;
  std::map<uint32_t, Walker> walkers_;
};

void bind_navigation(const Binder& binder);

}  // namespace scraplight::world
