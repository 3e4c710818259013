#include "world/game_desc.h"

namespace scraplight::world {

using assets::FieldRules, assets::FileKind, assets::Table, assets::TableOf;

namespace {

void check_level(const LevelDesc& level) {
  if (level.climb > kHighestClimb * level.height)
    throw Error("walk_step may be {} of walk_height at most", kHighestClimb);
}

}  // namespace

Table action_table() {
  return TableOf<ActionDesc>("action", "Something that the player can do, and bind other controls to.")
      .field("id", &ActionDesc::id, "What scripts call it.", {.required = true})
      .field("label", &ActionDesc::label, "What players call it. The id, if this is empty.")
      .field("controls", &ActionDesc::controls, "Its keys, buttons and stick directions, until they are rebound.");
}

Table game_table(const Table& actions) {
  return TableOf<GameDesc>("game", "The root of game.xml.")
      .field("id", &GameDesc::id, "Names the folders of its saves and settings. Never change it.", {.required = true})
      .field("title", &GameDesc::title, "For the window. The id, if this is empty.")
      .field("logo", &GameDesc::logo, "An image for the loading screen, in place of the title.",
             {.file = FileKind::kImage})
      .field("level", &GameDesc::level, "The level that it starts in.", {.required = true, .refers_to = "level"})
      .field("script", &GameDesc::scripts, "Lua files that get the events of every level.", {.file = FileKind::kScript})
      .field("interface", &GameDesc::interface_script, "The Lua file that draws the HUD and the menus.",
             {.file = FileKind::kScript})
      .field("menus", &GameDesc::menus, "Whether the engine's own menus show while the game is paused.")
      .field("save_notice", &GameDesc::save_notice,
             "The engine shows \"Saved\" after a save. It always shows a failure.")
      .field("menu_sound", &GameDesc::menu_sound, "Played as widgets are used.", {.refers_to = "sound"})
      .list(&GameDesc::actions, actions);
}

namespace {

template <class Struct>
TableOf<Struct> with_look_fields(TableOf<Struct> table) {
  const FieldRules color{.min = 0, .max = 1000, .color = true};
  const FieldRules tint{.min = 0, .max = 100, .color = true};
  const FieldRules share{.min = 0, .max = 1};
  table
      .field("exposure", &LevelLook::exposure, "Multiplies all lights in the picture. 0 suits it to the first view.",
             {.min = 0})
      .field("sky", &LevelLook::sky, "Ambient light from above. Light queries leave it out.", color)
      .field("ground", &LevelLook::ground, "Ambient light from below.", color)
      .field("background", &LevelLook::background, "Shows where nothing else does.", color)
      .field("haze", &Look::haze, "The share of light that a metre of air scatters.", {.min = 0, .max = 10})
      .field("haze_color", &Look::haze_color, "Multiplies the light that it scatters.", tint)
      .field("haze_heights", &Look::haze_heights, "Of its bottom and its top.", {.min = -1e4, .max = 1e4})
      .field("haze_fade", &Look::haze_fade, "Metres below its top over which it thins out.", {.min = 0, .max = 1e4})
      .field("bloom", &Look::bloom, "The share of all light that spreads into a glow.", share)
      .field("tint", &Look::tint, "Multiplies the picture's colours: its white balance.", tint)
      .field("shadow_tint", &Look::shadow_tint, "Multiplies the dark ones.", tint)
      .field("highlight_tint", &Look::highlight_tint, "Multiplies the bright ones.", tint)
      .field("saturation", &Look::saturation, "0 is grey, and 1 leaves colours as they are.", {.min = 0, .max = 4})
      .field("contrast", &Look::contrast, "Over 1 moves brightness away from middle grey.", {.min = 0.25, .max = 3})
      .field("lift", &Look::lift, "What black becomes.", {.min = 0, .max = 1, .color = true})
      .field("vignette", &Look::vignette, "The share of light that the picture's corners lose.", share);
  return table;
}

}  // namespace

const Table& look_table() {
  static const Table table = with_look_fields(TableOf<LevelLook>("look", "How a level's picture looks."));
  return table;
}

const Table& level_table() {
  static const Table table =
      with_look_fields(TableOf<LevelDesc>("level", "The root of a level, which holds its objects."))
          .field("script", &LevelDesc::scripts, "Lua files that get its events.", {.file = FileKind::kScript})
          .field("wind", &LevelDesc::wind, "Metres a second. It carries particles.", {.min = -100, .max = 100})
          .field("music", &LevelDesc::music, "A sound file to loop from the start.", {.file = FileKind::kSound})
          .field("max_decals", &LevelDesc::max_decals, "When scripts have made more, the oldest fade away.",
                 {.min = 0, .max = 10'000})
          .field("bottom", &LevelDesc::bottom, "A dynamic object that falls below this height is removed.")
          .field("backdrop", &LevelDesc::backdrop,
                 "It only stands behind a menu, so it opens without waiting for all that play may show.")
          .field("walk_radius", &LevelDesc::radius, "Metres that paths keep from walls and drops.",
                 {.min = 0.1, .max = 5})
          .field("walk_height", &LevelDesc::height, "Metres of headroom that paths need.", {.min = 0.3, .max = 10})
          .field("walk_step", &LevelDesc::climb, "The highest step on a path, in metres.", {.min = 0, .max = 2})
          .field("walk_slope", &LevelDesc::slope, "The steepest ground on a path, in degrees.", {.min = 1, .max = 80})
          .checked_by(check_level);
  return table;
}

}  // namespace scraplight::world
