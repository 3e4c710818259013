#include "ui/widgets.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <glm/gtc/color_space.hpp>

namespace scraplight::ui {
namespace {

ImFont* bold_font() { return ImGui::GetIO().Fonts->Fonts[1]; }

float width_of(std::string_view words) { return ImGui::CalcTextSize(words.data(), words.data() + words.size()).x; }

/// Draws without taking part in the layout.
void paint_text(vec2 position, std::string_view words, ImU32 color) {
  if (words.empty()) return;
  ImGui::GetWindowDrawList()->AddText(to_imgui(position), color, words.data(), words.data() + words.size());
}

/// Tints a share of a box, from the left.
void paint_bar(vec2 min, vec2 max, float share) {
  if (std::isnan(share) || share <= 0) return;
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.PushClipRect(to_imgui(min), {glm::mix(min.x, max.x, std::min(share, 1.0F)), max.y}, true);
  list.AddRectFilled(to_imgui(min), to_imgui(max), with_alpha(kAccent, 0.24F), ImGui::GetStyle().FrameRounding);
  list.PopClipRect();
}

}  // namespace

float scaled(float pixels) { return std::round(pixels * ImGui::GetFontSize() / kFontPixels); }

ImU32 packed_color(vec3 linear) {
  const vec3 color = glm::convertLinearToSRGB(linear);
  return ImGui::ColorConvertFloat4ToU32({color.r, color.g, color.b, 1});
}

void begin_panel(const char* id, vec2 position, vec2 pivot, float width, float max_height) {
  ImGui::SetNextWindowPos(to_imgui(position), ImGuiCond_Always, to_imgui(pivot));
  ImGui::SetNextWindowSizeConstraints({width, 0}, {width, std::max(max_height, 0.0F)});
  ImGui::Begin(id, nullptr,
               ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_AlwaysAutoResize |
                   ImGuiWindowFlags_NoFocusOnAppearing | ImGuiWindowFlags_NoNav);
}

void focus_next_field() {
  ImGui::SetWindowFocus();  // ImGui 1.90.1 finds the field only in a window that has the focus already.
  ImGui::SetKeyboardFocusHere();
}

void text(std::string_view words, ImU32 color) {
  ImGui::PushStyleColor(ImGuiCol_Text, color);
  ImGui::TextUnformatted(std::string(words).c_str());
  ImGui::PopStyleColor();
}

void bold_text(std::string_view words, ImU32 color) {
  ImGui::PushFont(bold_font());
  text(words, color);
  ImGui::PopFont();
}

void wrapped_text(std::string_view words, ImU32 color) {
  ImGui::PushTextWrapPos();
  text(words, color);
  ImGui::PopTextWrapPos();
}

void list_faults(const Faults& faults) {
  for (const Fault& fault : faults) {
    wrapped_text(fault.text(), kErrorText);
    if (!fault.detail.empty()) wrapped_text(fault.detail, kDimText);
  }
}

bool section(const char* title, std::string_view summary) {
  if (ImGui::GetCursorPosY() > ImGui::GetStyle().WindowPadding.y) ImGui::Separator();
  const vec2 corner = from_imgui(ImGui::GetCursorScreenPos());
  const vec2 size(std::max(ImGui::GetContentRegionAvail().x, 1.0F), ImGui::GetTextLineHeight() + scaled(2));
  ImGuiStorage& storage = *ImGui::GetStateStorage();
  const ImGuiID id = ImGui::GetID(title);
  if (ImGui::InvisibleButton(title, to_imgui(size))) storage.SetBool(id, !storage.GetBool(id, true));
  const bool open = storage.GetBool(id, true);

  const float arm = scaled(4);
  const vec2 middle = corner + vec2(arm, size.y / 2);
  const vec2 tip = open ? vec2(0, arm) : vec2(arm, 0);
  const vec2 side(tip.y, -tip.x);
  ImGui::GetWindowDrawList()->AddTriangleFilled(to_imgui(middle + tip * 0.75F), to_imgui(middle - tip * 0.5F - side),
                                                to_imgui(middle - tip * 0.5F + side),
                                                ImGui::IsItemHovered() ? kAccent : kDimText);
  ImGui::PushFont(bold_font());
  paint_text(corner + vec2(scaled(14), 0), title, kText);
  ImGui::PopFont();
  paint_text(corner + vec2(size.x - width_of(summary), 0), summary, kDimText);
  return open;
}

void readout(std::string_view name, std::string_view value, float share) {
  const vec2 corner = from_imgui(ImGui::GetCursorScreenPos());
  const vec2 size(ImGui::GetContentRegionAvail().x, ImGui::GetTextLineHeight());
  const vec2 bleed(scaled(4), scaled(1));
  paint_bar(corner - bleed, corner + size + bleed, share);
  paint_text(corner, name, kDimText);
  paint_text(corner + vec2(size.x - width_of(value), 0), value, kText);
  ImGui::Dummy(to_imgui(size));
}

void label(std::string_view name, float width) {
  const float left = ImGui::GetCursorPosX();
  ImGui::AlignTextToFramePadding();
  text(name, kDimText);
  ImGui::SameLine(left + scaled(width));
  ImGui::SetNextItemWidth(share_of_row(1));
}

float share_of_row(int count) {
  const float gaps = ImGui::GetStyle().ItemSpacing.x * static_cast<float>(count - 1);
  return std::max(std::floor((ImGui::GetContentRegionAvail().x - gaps) / static_cast<float>(count)), 1.0F);
}

bool button(const char* name, float width, bool lit) {
  if (!lit) return ImGui::Button(name, {width, 0});
  ImGui::PushStyleColor(ImGuiCol_Button, with_alpha(kAccent, 0.2F));
  ImGui::PushStyleColor(ImGuiCol_ButtonHovered, with_alpha(kAccent, 0.3F));
  ImGui::PushStyleColor(ImGuiCol_Text, kAccent);
  const bool clicked = ImGui::Button(name, {width, 0});
  ImGui::PopStyleColor(3);
  return clicked;
}

bool toggle(const char* name, bool& value, float width) {
  const bool clicked = button(name, width, value);
  if (clicked) value = !value;
  return clicked;
}

bool slider(const char* name, float& value, float min, float max, std::string_view shown, float label_width) {
  label(name, label_width);
  ImGui::PushID(name);
  ImGui::PushStyleColor(ImGuiCol_SliderGrab, IM_COL32_BLACK_TRANS);  // The bar takes its place.
  ImGui::PushStyleColor(ImGuiCol_SliderGrabActive, IM_COL32_BLACK_TRANS);
  const bool changed =
      ImGui::SliderFloat("", &value, min, max, "", ImGuiSliderFlags_NoInput | ImGuiSliderFlags_NoRoundToFormat);
  ImGui::PopStyleColor(2);
  ImGui::PopID();
  const vec2 top_left = from_imgui(ImGui::GetItemRectMin());
  const vec2 bottom_right = from_imgui(ImGui::GetItemRectMax());
  paint_bar(top_left, bottom_right, (value - min) / (max - min));
  const vec2 middle = (top_left + bottom_right) / 2.0F;
  paint_text(glm::floor(middle - vec2(width_of(shown), ImGui::GetTextLineHeight()) / 2.0F), shown, kText);
  return changed;
}

bool log_slider(const char* name, float& value, float min, float max, std::string_view shown) {
  float exponent = std::log(std::clamp(value, min, max));
  if (!slider(name, exponent, std::log(min), std::log(max), shown)) return false;
  value = exponent >= std::log(max) ? max : std::exp(exponent);
  return true;
}

void tooltip(std::string_view words) {
  if (!ImGui::IsItemHovered() || ImGui::IsItemActive()) return;
  ImGui::BeginTooltip();
  text(words);
  ImGui::EndTooltip();
}

std::string short_number(double value) {
  constexpr double kFourDigits = 999.5;
  constexpr double kTooLong = 1e7;
  return std::abs(value) >= kFourDigits && std::abs(value) < kTooLong ? fmt::format("{:.0f}", value)
                                                                      : fmt::format("{:.3g}", value);
}

}  // namespace scraplight::ui
