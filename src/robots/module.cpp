#include "robots/module.h"

#include "robots/bindings.h"
#include "robots/blasts.h"
#include "robots/fixtures.h"
#include "robots/robots.h"
#include "robots/salvage.h"
#include "robots/shots.h"

namespace scraplight::robots {
namespace {

/// The ticks and the saves of a game that has no use for the module stay as they are without it.
bool is_used_by(world::Game& game) {
  const std::vector<world::Kind> kinds = robot_kinds();
  return std::ranges::any_of(game.catalog().types(), [&](const assets::Type* type) {
    return std::ranges::count(kinds, type->kind, &world::Kind::table) > 0;
  });
}

void add_robot_systems(World& world) {
  if (!is_used_by(world.game())) return;
  world.add_system<Shots>("shots");
  world.add_system<Blasts>("blasts");
  world.add_system<Fixtures>("fixtures");
  world.add_system<Robots>("robots");
  world.add_system<Salvage>("salvage");
}

void bind_robot_module(const world::Binder& binder) {
  bind_builds(binder);
  bind_readings(binder);
  if (binder.simulation) bind_orders(binder);
}

}  // namespace

world::Module module() { return {robot_kinds(), add_robot_systems, bind_robot_module}; }

}  // namespace scraplight::robots
