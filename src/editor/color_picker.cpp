#include "editor/color_picker.h"

#include <glm/gtc/color_space.hpp>

#include "ui/widgets.h"

namespace scraplight::editor {

bool draw_color_picker(vec3& color) {
  constexpr float kPickerWidth = 200;  // Pixels at 96 dpi.
  vec3 shown = glm::convertLinearToSRGB(within_white(color));
  ImGui::SetNextItemWidth(ui::scaled(kPickerWidth));
  const bool changed = ImGui::ColorPicker3("##color", &shown.x,
                                           ImGuiColorEditFlags_NoSidePreview | ImGuiColorEditFlags_NoSmallPreview |
                                               ImGuiColorEditFlags_NoOptions | ImGuiColorEditFlags_DisplayHex);
  if (changed) color = glm::convertSRGBToLinear(glm::clamp(shown, 0.0F, 1.0F)) * std::max(max_component(color), 1.0F);
  return changed;
}

}  // namespace scraplight::editor
