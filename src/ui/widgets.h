// The pieces that the tools' panels are made of. Text passed to them is shown as it is, never read as a format.
#pragma once

#include <imgui.h>
#include <imgui_stdlib.h>

#include <string>
#include <string_view>

#include "core/fault.h"
#include "core/math.h"
#include "ui/theme.h"

namespace scraplight::ui {

inline ImVec2 to_imgui(vec2 point) { return {point.x, point.y}; }
inline vec2 from_imgui(ImVec2 point) { return {point.x, point.y}; }

/// A length given for a 96 dpi screen, in this screen's pixels.
float scaled(float pixels);

/// A linear colour as ImGui draws it.
ImU32 packed_color(vec3 linear);

/// Starts a window with no title bar that fits its content up to `max_height`, and scrolls beyond it. `pivot` is
/// the point of it, from (0, 0) to (1, 1), that lies at `position`. ImGui::End() ends it.
void begin_panel(const char* id, vec2 position, vec2 pivot, float width, float max_height);

/// Hands the keys to the field that is made next.
void focus_next_field();

void text(std::string_view words, ImU32 color = kText);
void bold_text(std::string_view words, ImU32 color = kText);
void wrapped_text(std::string_view words, ImU32 color = kText);

void list_faults(const Faults& faults);

/// A heading that folds what follows it. True while it is open.
bool section(const char* title, std::string_view summary = {});

/// A row with a name on the left and a value on the right. A `share` above zero fills that much of it with a bar.
void readout(std::string_view name, std::string_view value, float share = 0);

inline constexpr float kLabelWidth = 72;  ///< Pixels at 96 dpi.

/// Writes a name in the left column, and gives the rest of the row to the next widget.
void label(std::string_view name, float width = kLabelWidth);

/// The width of each of `count` widgets that share what is left of a row.
float share_of_row(int count);

/// These return true when they are clicked or change their value.
bool button(const char* name, float width, bool lit = false);
bool toggle(const char* name, bool& value, float width);

/// A labelled slider. `shown` is the value in words, with its unit.
bool slider(const char* name, float& value, float min, float max, std::string_view shown,
            float label_width = kLabelWidth);

/// One on which each step multiplies the value. Its limits are above zero.
bool log_slider(const char* name, float& value, float min, float max, std::string_view shown);

/// Explains the last widget while the pointer rests on it.
void tooltip(std::string_view words);

/// Three significant digits, without an exponent at everyday sizes.
std::string short_number(double value);

}  // namespace scraplight::ui
