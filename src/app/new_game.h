// `scraplight new`: a copy of a template, under the name of its folder.
#pragma once

#include <filesystem>
#include <span>
#include <string_view>

#include "world/content.h"
#include "world/module.h"

namespace scraplight::app {

/// Writes a game, or a mod of the bundled one, with what code editors need to complete its XML and Lua. Throws an Error
/// if the folder holds more than hidden files. It never replaces a file.
void start_project(const std::filesystem::path& folder, bool is_mod, std::span<const world::Module> modules);

/// Whether start_project() writes this file or folder for code editors alone.
bool is_for_code_editors(std::string_view name);

/// For an author's command that names no game. In a game's folder it means that game, and in a mod's, that mod.
void prefer_present_folder(world::GameSource& source);

}  // namespace scraplight::app
