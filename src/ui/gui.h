#pragma once

#include <imgui.h>

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "platform/input.h"
#include "platform/window.h"
#include "render/view.h"

namespace scraplight::ui {

/// Dear ImGui for one window, measured in its drawable pixels. Widgets are made between begin_frame() and end_frame().
class Gui {
 public:
  /// The window must outlive it. Throws an Error if the fonts are missing from the data folder.
  explicit Gui(platform::Window& window);
  Gui(const Gui&) = delete;
  Gui& operator=(const Gui&) = delete;

  /// `seconds` is the time since the last frame.
  void begin_frame(const platform::Input& input, float seconds);
  render::Overlay end_frame();

  /// What ImGui calls an image, until the end of this frame.
  ImTextureID texture(std::shared_ptr<const assets::Image> image);

  /// True while the pointer or the keys belong to a widget, and should not also act on the scene.
  [[nodiscard]] bool wants_pointer() const;
  [[nodiscard]] bool wants_keys() const;

 private:
  void rescale(float scale);
  void feed(const platform::Input& input) const;

  platform::Window& window_;
  std::vector<uint8_t> regular_font_;
  std::vector<uint8_t> bold_font_;
  std::unique_ptr<ImGuiContext, void (*)(ImGuiContext*)> context_;
  std::vector<std::shared_ptr<const assets::Image>> images_{1};  ///< The glyphs, and then this frame's textures.
  float scale_ = 0;
  std::string pasted_;  ///< ImGui only borrows the clipboard's text.
};

}  // namespace scraplight::ui
