#pragma once

#include <cstdint>

#include "core/math.h"

namespace scraplight::ui::hud {

/// sRGB and alpha, from 0 to 1.
using Color = vec4;

inline constexpr Color kBlack{0, 0, 0, 1};
inline constexpr Color kWhite{1, 1, 1, 1};

inline Color from_rgba(uint32_t rgba) { return vec4(uvec4(rgba) >> uvec4(24, 16, 8, 0) & 0xFFU) / 255.0F; }
inline Color faded(Color color, float opacity) { return {vec3(color), color.a * opacity}; }

/// Moves the colour towards another, and keeps its alpha.
inline Color tinted(Color color, Color towards, float share) {
  return {glm::mix(vec3(color), vec3(towards), share), color.a};
}

/// Lengths are in units.
struct Theme {
  Color text = from_rgba(0xe4e8eeff);
  Color dim = from_rgba(0xa0abbaff);
  Color accent = from_rgba(0xffa836ff);
  Color good = from_rgba(0x6fd68aff);
  Color danger = from_rgba(0xff5c4dff);
  Color info = from_rgba(0x5cc2f2ff);
  Color panel = from_rgba(0x11151bf7);
  Color control = from_rgba(0x262d38ff);
  Color edge = from_rgba(0x465161ff);
  float corner = 14;
  float padding = 20;
  float gap = 8;
  float row_height = 40;
  float text_size = 18;
  float text_scale = 1;
  float title_spacing = 0.04F;  ///< Ems.
  float transition = 0.12F;     ///< Seconds.
};

/// The screen is at least this many units wide and high, and exactly so one way.
inline constexpr vec2 kLeastScreen{960, 720};

/// A theme on one screen.
struct Style : Theme {
  Style(const Theme& theme, ivec2 pixels)
      : Theme(theme), screen(pixels), scale(glm::min(screen.x / kLeastScreen.x, screen.y / kLeastScreen.y)) {}

  /// Whole pixels. A length that is there at all gets one, so that hairlines survive a small window.
  [[nodiscard]] float pixels(float units) const { return units > 0 ? glm::max(glm::round(units * scale), 1.0F) : 0; }

  vec2 screen;  ///< Pixels.
  float scale;  ///< Pixels in a unit.
};

}  // namespace scraplight::ui::hud
