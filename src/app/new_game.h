// `scraplight new`: a copy of a template, under the name of its folder.
#pragma once

#include <filesystem>
#include <span>

#include "world/module.h"

namespace scraplight::app {

/// Writes a game, or a mod of the bundled one, with what code editors need to complete its XML and Lua. Throws an Error
/// if the folder holds more than hidden files. It never replaces a file.
void start_project(const std::filesystem::path& folder, bool is_mod, std::span<const world::Module> modules);

}  // namespace scraplight::app
