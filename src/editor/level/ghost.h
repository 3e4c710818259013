#pragma once

#include <optional>
#include <vector>

#include "editor/level/editing.h"
#include "stage/stage.h"

namespace scraplight::editor {

/// Shows the palette's choice where a click would put it, with its lights shining, and puts it there on a click. It is
/// no part of the level until then.
class Ghost {
 public:
  /// The scene must outlive it.
  explicit Ghost(render::Scene& scene) : scene_(scene) {}

  void update(const Editing& editing);

  /// Adds it to the scene, and its outline to the view.
  void show(const Editing& editing, render::View& view);

  /// For when the game has changed, or the scene is wanted for something else.
  void clear();

 private:
  render::Scene& scene_;
  std::string label_;
  std::optional<Specimen> specimen_;
  std::optional<stage::Stage> stage_;  ///< While it is in the scene.
};

}  // namespace scraplight::editor
