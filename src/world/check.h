#pragma once

#include <span>
#include <string>

#include "world/game.h"

namespace scraplight::world {

/// Runs the top level of each Lua file in a sandbox of its own, and returns the errors.
Faults check_scripts(Game& game, std::span<const std::string> files);

struct CheckReport {
  Faults faults;
  Faults remarks;  ///< What works, but should be put right.
};

/// Reads every type, level and script of a game, and every file that they name. If all those are sound, it also makes
/// an object of each type, and plays the first second of each level. Throws an Error if there is no such game.
CheckReport check_game(const GameSource& source, std::span<const Module> modules = {});

/// The same, and what it reads stays in the content for other uses.
CheckReport check_game(std::shared_ptr<Content> content, std::span<const Module> modules);

}  // namespace scraplight::world
