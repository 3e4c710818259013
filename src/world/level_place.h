#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace scraplight::world {

struct LevelPlace {
  std::filesystem::path game;
  std::string level;  ///< Empty for the game's first.
};

/// The level that an XML file, or a game's glTF file, in or below "levels" is. Nothing for any other path.
std::optional<LevelPlace> level_at(const std::filesystem::path& file);

/// A game's folder for its game.xml. Any other path stays as it is.
std::filesystem::path game_at(const std::filesystem::path& path);

/// A scene is a level if it is such a file, or a bare word, which is the id of a level of the usual game. It may also
/// be a game, and only then may `level` be given. Nothing if it is none of these, but any other XML file throws an
/// Error.
std::optional<LevelPlace> find_level(const std::filesystem::path& scene, const std::filesystem::path& usual_game,
                                     const std::string& level = "");

}  // namespace scraplight::world
