#include "world/level_place.h"

#include "assets/files/names.h"
#include "core/error.h"

namespace scraplight::world {
namespace {

bool is_xml(const std::filesystem::path& file) { return assets::fold_case(file.extension().string()) == ".xml"; }

/// A glTF file is a level only within a game, and where no XML has its id.
bool is_layout(const std::filesystem::path& file, const std::filesystem::path& game) {
  const std::string extension = assets::fold_case(file.extension().string());
  std::error_code ignored;
  return (extension == ".glb" || extension == ".gltf") && exists(game / "game.xml", ignored) &&
         !exists(std::filesystem::path(file).replace_extension(".xml"), ignored);
}

}  // namespace

std::optional<LevelPlace> level_at(const std::filesystem::path& file) {
  const std::filesystem::path whole = std::filesystem::absolute(file).lexically_normal();
  for (auto folder = whole.parent_path(); folder.has_relative_path(); folder = folder.parent_path()) {
    if (assets::fold_case(folder.filename().string()) != "levels") continue;
    if (!is_xml(file) && !is_layout(whole, folder.parent_path())) break;
    return LevelPlace{folder.parent_path(), whole.lexically_relative(folder).replace_extension().generic_string()};
  }
  return std::nullopt;
}

std::filesystem::path game_at(const std::filesystem::path& path) {
  std::error_code ignored;
  const bool is_root = assets::fold_case(path.filename().string()) == "game.xml" && is_regular_file(path, ignored);
  if (!is_root) return path;
  return path.has_parent_path() ? path.parent_path() : ".";
}

std::optional<LevelPlace> find_level(const std::filesystem::path& scene, const std::filesystem::path& usual_game,
                                     const std::string& level) {
  std::error_code ignored;
  const std::filesystem::path game = level_at(scene) ? scene : game_at(scene);
  if (is_directory(game, ignored) || assets::fold_case(game.extension().string()) == ".zip") {
    return LevelPlace{game, level};
  }
  if (!level.empty()) throw Error("{}: is no game's folder or zip, so no level can be chosen in it", scene.string());
  if (!scene.has_extension() && !scene.has_parent_path() && !std::filesystem::exists(scene, ignored)) {
    return LevelPlace{usual_game, scene.string()};
  }
  std::optional<LevelPlace> place = level_at(scene);
  if (!place && is_xml(scene)) throw Error("{}: a level must be in the folder \"levels\" of its game", scene.string());
  return place;
}

}  // namespace scraplight::world
