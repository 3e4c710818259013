#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "render/settings.h"
#include "render/stats.h"

namespace scraplight::render {

/// Holds the frame rate, by moving along one ladder of presets and resolutions. It needs no device and no clock.
///
/// Two measures must agree. The time between frames says whether the rate is held, but with vsync never how much time
/// is to spare. The device's time for its passes says that, and whether drawing is to blame for a slow frame at all.
class AutoQuality {
 public:
  /// A CPU device starts at `low` and aims at 30 frames a second. A GPU starts at `high` and aims at 60.
  explicit AutoQuality(bool cpu_device);

  /// Call it once for each frame that is drawn, with the seconds since the last and Stats::passes.
  void observe(float frame_seconds, std::span<const PassTime> passes);

  /// With the quality that it has chosen, and the resolution multiplied by its own.
  [[nodiscard]] Settings applied_to(Settings settings) const;

  /// Until the next call it takes no quality above the one returned, whose shaders the caller can then prepare. That is
  /// the best that it has had, or the next if it has been held back from that.
  Quality set_ceiling();

 private:
  void judge(float frame_seconds, float device_seconds, float watched_seconds);
  void move_to(size_t rung);

  bool cpu_device_;
  float period_;  ///< Seconds that a frame may take.
  float budget_;  ///< Seconds of those that the device may.
  size_t rung_;
  int frames_to_skip_ = 0;
  std::vector<float> frame_seconds_;
  std::vector<float> device_seconds_;
  float seconds_on_rung_ = 0;
  float seconds_with_room_ = 0;
  std::optional<Quality> ceiling_;
  bool held_back_ = false;
  bool climbed_ = false;         ///< It came to this rung from below.
  std::vector<float> patience_;  ///< For each rung, the seconds with room to spare before it is tried.
};

}  // namespace scraplight::render
