// `scraplight pack`: a game or a mod as one zip.
#pragma once

#include <filesystem>
#include <span>

#include "world/content.h"
#include "world/module.h"

namespace scraplight::app {

/// Packs the last mod, or with none the game. It prints each fault and each file that it leaves out. If there is a
/// fault it returns false, and `out` stays as it was. The same files always give the same bytes.
bool pack(const world::GameSource& source, const std::filesystem::path& out, std::span<const world::Module> modules);

}  // namespace scraplight::app
