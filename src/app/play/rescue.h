// The save that is made when the graphics fail, and that the next start goes on from.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "app/play/host.h"

namespace scraplight::app {

struct Rescued {
  std::string profile;
  std::filesystem::path file;
  std::string failure;  ///< Why it could not be loaded, if it could not.
};

/// Stores the settings and the profiles, and saves the level if one is being played. Returns what to tell the player.
std::string rescue(Host& host);

/// Loads such a save, if there is one. Each is tried only once, since it may be what makes the graphics fail.
std::optional<Rescued> load_rescued(world::Session& session, const std::filesystem::path& data_folder);

/// Opens its profile, pauses, and tells the player.
void resume(Host& host, const Rescued& rescued);

}  // namespace scraplight::app
