#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "bot/style.h"
#include "platform/folders.h"
#include "world/session.h"

namespace scraplight::app {

/// Where a run of a game begins, with a window or without.
struct RunOptions {
  world::GameSource source;
  std::vector<world::Module> modules;
  std::string level;  ///< The game's first, if this is empty.
  uint64_t seed = 1;
  script::Table level_options;
  std::optional<bot::Style> bot;                 ///< Plays instead of a person.
  std::filesystem::path load;                    ///< A save to go on from, instead of the level.
  std::filesystem::path record;                  ///< Where to write a recording, if anywhere.
  std::optional<platform::UserFolders> folders;  ///< Instead of the user's own.
};

inline platform::UserFolders folders_for(const world::Session& session, const RunOptions& options) {
  return options.folders ? *options.folders : platform::user_folders(session.game()->desc().id);
}

/// Gives the session its first world.
inline void begin(world::Session& session, const RunOptions& options) {
  if (!options.record.empty()) session.record();
  if (options.load.empty()) {
    session.start(options.level.empty() ? session.game()->desc().level : options.level, options.seed,
                  options.level_options);
  } else {
    session.load(options.load);
  }
}

}  // namespace scraplight::app
