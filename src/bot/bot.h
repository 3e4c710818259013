#pragma once

#include <memory>

#include "bot/style.h"
#include "world/session.h"

namespace scraplight::bot {

/// Plays the robot that the camera follows, through the game's actions and the aim point alone.
class Bot {
 public:
  /// The session must have a world, and outlive it. Throws an Error if the game lacks an action that a bot needs.
  Bot(world::Session& session, Style style, uint64_t seed);
  ~Bot();

  /// For the session's next step. It starts afresh with each new world.
  world::InputRecord act();

 private:
  class Hands;

  world::Session& session_;
  Style style_;
  uint64_t seed_;
  uint64_t generation_;
  std::unique_ptr<Hands> hands_;
};

}  // namespace scraplight::bot
