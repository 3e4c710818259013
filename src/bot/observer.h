// Turns the world into what a player could know of it. Nothing here changes the course of play.
#pragma once

#include "bot/view.h"
#include "world/world.h"

namespace scraplight::bot {

/// The robot that the camera follows. Null if it is none, or is wrecked.
robots::Robot* played_robot(world::World& world);

/// The markers that are in play. None of them is `in_view`.
std::vector<Goal> goals_of(world::World& world);

Route route_in(world::World& world, vec3 from, vec3 to);

/// A look at a screen of 16 by 9. It and its View last until the world's next step.
class Observer : private Ground {
 public:
  Observer(world::World& world, robots::Robot& own);

  [[nodiscard]] const View& view() const { return view_; }

 private:
  [[nodiscard]] Route route(vec3 from, vec3 to) const override { return route_in(world_, from, to); }
  [[nodiscard]] std::optional<vec3> footing(vec3 point, float reach) const override;
  [[nodiscard]] std::optional<vec3> step(vec3 from, vec3 offset) const override;
  [[nodiscard]] bool clear_shot(vec3 from, const Body& body) const override;
  [[nodiscard]] std::optional<Glare> light_at(vec3 place) const override;

  [[nodiscard]] bool on_screen(vec3 point) const;
  [[nodiscard]] float age_of(const world::Object& object) const;
  void see_self();
  void see_robots();
  void see_bullets();
  void see_thing(world::ObjectId id);
  void read_hud();

  world::World& world_;
  robots::Robot& own_;
  std::array<Plane, 6> frustum_;
  View view_;
};

}  // namespace scraplight::bot
