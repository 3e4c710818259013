#include "render/auto_quality.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

namespace scraplight::render {
namespace {

struct Rung {
  Quality quality;
  float resolution;

  /// Only a first guess at how rungs compare: each move is then measured.
  [[nodiscard]] float cost() const {
    constexpr std::array kByQuality{1.0F, 1.5F, 2.5F};
    constexpr float kFixedShare = 0.25F;  // Vertices, shadow maps and the overlay do not shrink with the scene.
    return kByQuality[static_cast<size_t>(quality)] * (kFixedShare + (1 - kFixedShare) * resolution * resolution);
  }
};

// 0.4 of a usual width is a power of two, for which lavapipe would compile each shader again.
constexpr std::array<Rung, 10> kLadder{{{Quality::kLow, 0.41F},
                                        {Quality::kLow, 0.5F},
                                        {Quality::kLow, 0.6F},
                                        {Quality::kLow, 0.7F},
                                        {Quality::kLow, 0.85F},
                                        {Quality::kLow, 1},
                                        {Quality::kMedium, 0.85F},
                                        {Quality::kMedium, 1},
                                        {Quality::kHigh, 0.85F},
                                        {Quality::kHigh, 1}}};
constexpr size_t kFullLowRung = 5;

// Medians over this long are deaf to a shader compile, a save or a pause.
constexpr float kWatchSeconds = 0.5F;
constexpr float kLongestCountedFrame = 0.1F;  // Seconds. A watch therefore has at least five frames.
constexpr int kFramesInTransit = 3;           // After a move, the device's times are still of the old rung.

constexpr float kLateShare = 1.08F;      // Of the period. Beyond it, a frame is late.
constexpr float kMostLateFrames = 0.1F;  // With vsync, a slight overload makes only some frames late.
constexpr float kRoomToClimb = 0.85F;    // Of the budget.
constexpr float kFirstPatience = 2;      // Seconds.
constexpr float kPatienceGrowth = 4;
constexpr float kProvenSeconds = 20;  // A rung that held for this long was no mistake.

/// The value that this share of them lie under.
float value_at_share(std::vector<float>& values, float share) {
  const auto place = values.begin() + static_cast<ptrdiff_t>(share * static_cast<float>(values.size() - 1));
  std::ranges::nth_element(values, place);
  return *place;
}

}  // namespace

// A CPU device shares its cores with the simulation and with showing the picture.
AutoQuality::AutoQuality(bool cpu_device)
    : cpu_device_(cpu_device),
      period_(cpu_device ? 1.0F / 30 : 1.0F / 60),
      budget_(period_ * (cpu_device ? 0.75F : 0.9F)),
      rung_(cpu_device ? kFullLowRung : kLadder.size() - 1),
      frames_to_skip_(kFramesInTransit),
      patience_(kLadder.size(), kFirstPatience) {}

Settings AutoQuality::applied_to(Settings settings) const {
  settings.quality = kLadder[rung_].quality;
  settings.resolution *= kLadder[rung_].resolution;
  return settings;
}

Quality AutoQuality::set_ceiling() {
  const int held = static_cast<int>(ceiling_.value_or(kLadder[rung_].quality));
  return ceiling_.emplace(static_cast<Quality>(held + (std::exchange(held_back_, false) ? 1 : 0)));
}

void AutoQuality::observe(float frame_seconds, std::span<const PassTime> passes) {
  if (frames_to_skip_ > 0) {
    --frames_to_skip_;
    return;
  }
  constexpr double kSecondsInMillisecond = 1e-3;
  double milliseconds = 0;
  for (const PassTime& pass : passes) milliseconds += pass.milliseconds;
  // A device that cannot time itself is taken to be busy for the whole frame.
  device_seconds_.push_back(passes.empty() ? frame_seconds : static_cast<float>(milliseconds * kSecondsInMillisecond));
  frame_seconds_.push_back(std::min(frame_seconds, kLongestCountedFrame));

  const float watched = std::reduce(frame_seconds_.begin(), frame_seconds_.end());
  if (watched < kWatchSeconds) return;
  judge(value_at_share(frame_seconds_, 1 - kMostLateFrames), value_at_share(device_seconds_, 0.5F), watched);
  frame_seconds_.clear();
  device_seconds_.clear();
}

void AutoQuality::judge(float frame_seconds, float device_seconds, float watched_seconds) {
  const auto seconds_at = [&](size_t rung) { return device_seconds * kLadder[rung].cost() / kLadder[rung_].cost(); };
  const bool late = frame_seconds > kLateShare * period_;
  seconds_on_rung_ += watched_seconds;
  if (seconds_on_rung_ > kProvenSeconds && !late) patience_[rung_] = kFirstPatience;

  // Whatever else slows a CPU device's frame, drawing less helps, unless drawing is the smaller part.
  if (late && device_seconds > (cpu_device_ ? frame_seconds / 2 : budget_) && rung_ > 0) {
    size_t lower = rung_ - 1;
    if (climbed_ && seconds_on_rung_ <= kProvenSeconds) {
      patience_[rung_] *= kPatienceGrowth;
    } else {
      while (lower > 0 && seconds_at(lower) > budget_) --lower;
    }
    move_to(lower);
  } else if (!(late && cpu_device_) && rung_ + 1 < kLadder.size() && seconds_at(rung_ + 1) < kRoomToClimb * budget_) {
    seconds_with_room_ += watched_seconds;
    if (seconds_with_room_ < patience_[rung_ + 1]) return;
    held_back_ = kLadder[rung_ + 1].quality > ceiling_.value_or(Quality::kHigh);
    if (!held_back_) move_to(rung_ + 1);
  } else {
    seconds_with_room_ = 0;
  }
}

void AutoQuality::move_to(size_t rung) {
  climbed_ = rung > rung_;
  rung_ = rung;
  frames_to_skip_ = kFramesInTransit;
  seconds_on_rung_ = 0;
  seconds_with_room_ = 0;
}

}  // namespace scraplight::render
