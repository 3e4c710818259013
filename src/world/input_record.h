#pragma once

#include <string>
#include <vector>

#include "core/bytes.h"
#include "script/value.h"

namespace scraplight::world {

/// A message from the HUD or a menu to the simulation's scripts.
struct Command {
  std::string name;
  script::Value value;
};

/// All that reaches the world from outside in one tick. Nothing in it depends on the window or the frame rate.
struct InputRecord {
  std::vector<float> actions;  ///< From 0 to 1, in the order of the game's actions. Those left off are 0.
  vec3 aim{0};                 ///< A point of the world.
  std::vector<Command> commands;
};

void write_input(ByteWriter& writer, const InputRecord& input);
InputRecord read_input(ByteReader& reader);

/// A level's options come last in a save or a recording, and take no bytes if there are none.
void write_options(ByteWriter& writer, const script::Table& options);
script::Table read_options(ByteReader& reader);

}  // namespace scraplight::world
