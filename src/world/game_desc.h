// The roots of game.xml and of a level. Their tables, in game_desc.cpp, say what each field means.
#pragma once

#include <string>
#include <vector>

#include "assets/fields.h"
#include "core/look.h"
#include "world/navigation/navigation.h"

namespace scraplight::world {

struct ActionDesc {
  std::string id;
  std::string label;
  std::vector<std::string> controls;
};

struct GameDesc {
  std::string id;
  std::string title;
  std::string logo;
  std::string level;
  std::vector<std::string> scripts;
  std::string interface_script;
  bool menus = true;
  std::string menu_sound;
  bool save_notice = true;
  std::vector<ActionDesc> actions;
};

/// The fields of a level that only its picture shows, and that scripts may change.
struct LevelLook : Look {
  float exposure = 0;
  vec3 sky{0.05F, 0.06F, 0.085F};
  vec3 ground{0.025F, 0.023F, 0.022F};
  vec3 background{0.004F, 0.005F, 0.008F};
};

struct LevelDesc : NavigationDesc, LevelLook {
  std::vector<std::string> scripts;
  vec3 wind{0};
  std::string music;
  int max_decals = 256;
  float bottom = -200;
  bool backdrop = false;
};

assets::Table action_table();

/// `actions` must outlive it.
assets::Table game_table(const assets::Table& actions);

const assets::Table& level_table();

/// Of a LevelLook.
const assets::Table& look_table();

}  // namespace scraplight::world
