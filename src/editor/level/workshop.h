#pragma once

#include <optional>

#include "editor/level/console.h"
#include "editor/level/fault_list.h"
#include "editor/level/ghost.h"
#include "editor/level/inspector.h"
#include "editor/level/level_library.h"
#include "editor/level/light_map.h"
#include "editor/level/menus.h"
#include "editor/level/outline.h"
#include "editor/level/palette.h"
#include "editor/level/scene_tool.h"

namespace scraplight::editor {

/// The tools and panels that work on one open level, and the picture of it.
class Workshop {
 public:
  /// The scene must outlive it.
  Workshop(std::unique_ptr<Workspace> work, render::Scene& scene);
  ~Workshop();
  Workshop(const Workshop&) = delete;
  Workshop& operator=(const Workshop&) = delete;

  [[nodiscard]] Workspace& work() const { return *work_; }
  [[nodiscard]] stage::Stage& stage() { return stage_; }

  /// Lets the preview run, and takes in the files that have changed. True if that has given something new to show.
  bool follow_files(float seconds);

  void draw_panels(const Editing& editing, const platform::Window& window, Palette& palette, Console& console);

  /// Gives the keys, if `has_keys`, and the pointer to the camera and the tools.
  void take_input(const Editing& editing, platform::Window& window, bool has_keys, float seconds);

  /// Brings the scene up to date, and sets the view's light and lines.
  void dress(const Editing& editing, const platform::Window& window, render::View& view);

  /// Ends any drag, and takes what is the editor's own out of the scene.
  void put_tools_away();

  /// Whether the light map is still being filled in.
  [[nodiscard]] bool measuring() const { return measuring_; }

 private:
  void look_at_files();
  [[nodiscard]] bool has_faults() const;
  void draw_messages(const Editing& editing, vec2 top_left, float width);
  void shine_work_light(bool on, render::View& view);

  std::unique_ptr<Workspace> work_;
  render::Scene& scene_;
  stage::Stage stage_{scene_};
  Ghost ghost_{scene_};
  SceneTool tool_;
  ContextMenu menu_;
  FaultList fault_list_;
  Outline outline_;
  Inspector inspector_;
  LightMap light_map_;
  LevelLibrary library_{*work_};
  std::shared_ptr<world::Game> game_;  ///< The one that the panels know.
  render::LightId work_light_;
  vec2 free_corner_{0};  ///< The top left of what the panels leave of the picture, within a margin.
  float free_width_ = 0;
  float since_look_ = 0;  ///< Seconds since the files were looked at.
  bool measuring_ = false;
};

}  // namespace scraplight::editor
