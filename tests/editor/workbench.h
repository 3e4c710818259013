#pragma once

#include <gtest/gtest.h>

#include <memory>

#include "editor/gizmos.h"
#include "platform/process.h"
#include "support/temp_game.h"

namespace scraplight::editor {

/// A sandbox with no window, and a mouse and keyboard to work it with.
class Workbench : public testing::Test {
 protected:
  static constexpr vec2 kPicture{800, 600};

  void open(const std::filesystem::path& scene) {
    sandbox = std::make_unique<Sandbox>(games, scene, kPicture.x / kPicture.y);
  }

  [[nodiscard]] world::Objects& objects() const { return sandbox->simulation.objects(); }
  [[nodiscard]] Viewport viewport() const { return {sandbox->camera.camera(), kPicture}; }
  [[nodiscard]] vec2 pixel_of(vec3 point) const { return viewport().pixel_of(point).value_or(vec2(-1)); }
  [[nodiscard]] Light selected() const { return sandbox->lights.get(sandbox->tool.selected()); }

  /// One frame for each event.
  void send(std::initializer_list<platform::Event> events) {
    for (const platform::Event& event : events) {
      input.advance({&event, 1});
      sandbox->take_pointer(input, kPicture, true, kMarkerReach);
      sandbox->camera.update(input, kPicture);
    }
  }

  void drag(vec2 from, vec2 to, platform::Button button = platform::Button::kLeft) {
    send({platform::ButtonEvent{button, true, from}, platform::MotionEvent{to, to - from},
          platform::ButtonEvent{button, false, to}});
  }

  void run(int seconds) {
    for (int frame = 0; frame < 4 * seconds; ++frame) sandbox->simulation.advance(0.25F);
  }

  test::TempGame folder;
  Games games{.lab = platform::data_folder() / "games" / "lab"};
  std::unique_ptr<Sandbox> sandbox;
  platform::Input input;
};

}  // namespace scraplight::editor
