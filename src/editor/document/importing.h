#pragma once

#include <filesystem>
#include <functional>
#include <string>

#include "world/game.h"

namespace scraplight::editor {

/// Writes a model and a type for it among a game's files, and returns the type's id. `adopt` is then called with that
/// id, and if it throws an Error, the files are put back as they were.
std::string import_glb(world::Game& game, const std::filesystem::path& file,
                       const std::function<void(const std::string&)>& adopt);

}  // namespace scraplight::editor
