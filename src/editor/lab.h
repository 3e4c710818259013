#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "render/view.h"
#include "world/module.h"

namespace scraplight::editor {

struct LabOptions {
  std::filesystem::path scene;  ///< A level, a game or a glTF file. Empty opens the yard.
  std::filesystem::path lab_game;
  std::vector<std::filesystem::path> mods;  ///< For the game of that first scene.
  std::vector<world::Module> modules;
  ivec2 size{1280, 720};
  render::Settings settings;
  bool auto_quality = true;  ///< Instead of the settings' own.
  std::string level;         ///< Of the scene, if that is a game, or else of the lab's.
};

/// Opens the lights-and-shadows sandbox in a window, and returns when that is closed.
/// Throws an Error if the scene is bad, or there is no display or Vulkan driver.
void run_lab(const LabOptions& options);

}  // namespace scraplight::editor
