#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <set>
#include <utility>
#include <vector>

#include "assets/library.h"
#include "world/objects/prepared_model.h"

namespace scraplight::world {

/// Where a game is.
struct GameSource {
  std::filesystem::path game;               ///< A folder or a zip.
  std::vector<std::filesystem::path> mods;  ///< Each is laid over those before it.
};

/// A game's files, and all that is slow to make from them. It outlasts levels, saves and edits to the XML and the Lua.
class Content {
 public:
  /// Throws an Error if the game or a mod is not there.
  explicit Content(GameSource where);

  /// Throws an Error that names the file.
  std::shared_ptr<PreparedModel> model(std::string_view name);

  /// Reads the models, images and sounds that have changed. False if no file of any kind has.
  bool refresh(Faults& faults);

  /// The files that refresh() has found to have changed since the last call, whoever asked it.
  std::set<std::string> take_changed() { return std::exchange(changed_, {}); }

  const GameSource source;
  assets::GameFiles files;
  assets::Library library{files};

 private:
  std::map<std::string, std::shared_ptr<PreparedModel>, std::less<>> models_;
  std::set<std::string> changed_;
};

}  // namespace scraplight::world
