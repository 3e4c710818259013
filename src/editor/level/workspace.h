#pragma once

#include <functional>
#include <string>

#include "editor/document/open_level.h"
#include "editor/fly_camera.h"
#include "editor/level/selection.h"

namespace scraplight::editor {

/// A line that shows for a moment.
struct Notice {
  std::string text;
  bool is_error = false;
  float seconds_left = 0;
};

/// One open level, and what the tools share about it. It needs no window. Opening another replaces it whole.
struct Workspace {
  /// As for an OpenLevel.
  Workspace(LevelOptions level_options, float aspect);
  Workspace(const Workspace&) = delete;
  Workspace& operator=(const Workspace&) = delete;

  [[nodiscard]] Document& document() const { return file.document(); }

  /// What shows an element. The reference lasts until the next change.
  [[nodiscard]] const world::Object& object(ElementId id) const;

  /// Around all that it shows, or its shape, or else its origin.
  [[nodiscard]] Box bounds(ElementId id) const;

  /// Its name, or else its type, or else its kind.
  [[nodiscard]] std::string_view label(ElementId id) const;

  /// Where play begins: the object named `start`, or else what a camera follows. It may be kNone.
  [[nodiscard]] ElementId start() const;

  /// A little wider than what a player first sees.
  [[nodiscard]] Camera first_view() const;

  /// Where a ray meets a model, or failing that the plane Y = 0.
  [[nodiscard]] std::optional<Surface> ground(const Ray& ray, std::span<const ElementId> ignored = {}) const;

  /// An Error is shown to the user, and makes it return false.
  bool attempt(const std::function<void()>& work);

  /// The same for commands that are to be one step, which is taken back whole if any fails.
  bool step(std::string name, const std::function<void()>& work);

  void tell(std::string text, bool is_error = false);

  LevelOptions options;
  OpenLevel file;
  Camera home;  ///< To which the camera resets.
  Survey survey;
  FlyCamera camera;
  Selection selection;
  Faults faults;  ///< Of the game's other files, and of the last play.
  Notice notice;
};

}  // namespace scraplight::editor
