#include "render/auto_quality.h"

#include <gtest/gtest.h>

#include <array>
#include <cmath>
#include <functional>

#include "core/random.h"

namespace scraplight::render {
namespace {

/// A made-up machine, whose costs are not those that the controller guesses.
struct Machine {
  bool cpu_device = false;
  float full_low_ms = 1;  ///< The device's time at `low` and full resolution.
  float other_ms = 2;     ///< The simulation.
  float refresh_ms = 1000.0F / 60;
  std::array<float, 3> by_quality{1, 1.7F, 3.2F};

  AutoQuality control{cpu_device};
  Random random{7};
  std::array<double, 2> in_flight{};  ///< The device's times come two frames late.
  float lateness = 0;
  int moves = 0;

  [[nodiscard]] Settings settings() const { return control.applied_to({}); }

  /// Returns the frames a second over the last half of the time.
  float run(float seconds, const std::function<float(int)>& stall_ms = nullptr) {
    int counted = 0;
    int frame = 0;
    for (float now = 0; now < seconds; ++frame) {
      const Settings before = settings();
      const float stall = stall_ms ? stall_ms(frame) : 0;
      const float device = full_low_ms * by_quality[static_cast<size_t>(before.quality)] *
                               (0.15F + 0.85F * before.resolution * before.resolution) * random.between(0.9F, 1.1F) +
                           stall;
      float shown = cpu_device ? device + other_ms : std::max(device, other_ms);
      if (refresh_ms > 0) {  // With three images, frames wait for a refresh but the device does not.
        const float due = std::max(lateness + shown, refresh_ms);
        shown = std::floor(due / refresh_ms) * refresh_ms;
        lateness = due - shown;
      }
      control.observe(shown / 1000, std::array{PassTime{"all", in_flight[0]}});
      in_flight = {in_flight[1], device};
      moves += settings() == before ? 0 : 1;
      now += shown / 1000;
      counted += now > seconds / 2 ? 1 : 0;
    }
    return static_cast<float>(counted) / (seconds / 2);
  }
};

TEST(AutoQuality, AFastGpuStaysAtHighThoughVsyncFillsEachFrame) {
  for (const float hertz : {50.0F, 60.0F, 144.0F}) {
    Machine machine{.refresh_ms = 1000 / hertz};
    machine.run(60);
    EXPECT_EQ(machine.moves, 0);
    EXPECT_EQ(machine.settings().quality, Quality::kHigh);
    EXPECT_EQ(machine.settings().resolution, 1);
  }
}

TEST(AutoQuality, ACeilingHoldsAFastCpuBackUntilItIsSetAgain) {
  Machine machine{true, 1, 1, 0};
  for (const Quality quality : {Quality::kLow, Quality::kMedium, Quality::kHigh, Quality::kHigh}) {
    EXPECT_EQ(machine.control.set_ceiling(), quality);
    machine.run(30);
    EXPECT_EQ(machine.settings().quality, quality);
  }
}

TEST(AutoQuality, AnyMachineThatCanHoldsItsRateWithinSecondsAndThenKeepsStill) {
  for (const bool cpu_device : {false, true}) {
    for (float cost = 2; cost < (cpu_device ? 90.0F : 50.0F); cost *= 1.07F) {
      SCOPED_TRACE(testing::Message() << cost << " ms, on a CPU: " << cpu_device);
      Machine machine{cpu_device, cost, 4, cpu_device ? 0 : 1000.0F / 60};
      const float rate = cpu_device ? 30 : 60;
      EXPECT_GT(machine.run(8), 0.8F * rate);
      machine.run(52);
      machine.moves = 0;
      EXPECT_GT(machine.run(240), 0.9F * rate);
      EXPECT_LE(machine.moves, 4);
      if (cost < 12) {
        EXPECT_TRUE(machine.settings().quality > Quality::kLow || machine.settings().resolution == 1);
      }
    }
  }
}

TEST(AutoQuality, ItClimbsBackUnderVsyncWhenTheLoadGoes) {
  Machine machine{.full_low_ms = 40};
  machine.run(10);
  EXPECT_EQ(machine.settings().quality, Quality::kLow);
  EXPECT_LT(machine.settings().resolution, 0.7F);
  machine.full_low_ms = 2;
  machine.run(30);
  EXPECT_EQ(machine.settings().quality, Quality::kHigh);
  EXPECT_EQ(machine.settings().resolution, 1);
}

TEST(AutoQuality, CompilesAndPausesMoveNothing) {
  Machine machine{.full_low_ms = 4};
  machine.run(200, [](int frame) { return frame % 100 < 2 ? 900.0F : frame == 350 ? 60'000.0F : 0; });
  EXPECT_EQ(machine.moves, 0);
}

TEST(AutoQuality, ASlowSimulationDoesNotCostAGpuItsPicture) {
  Machine machine{.full_low_ms = 2, .other_ms = 40};
  machine.run(30);
  EXPECT_EQ(machine.moves, 0);
}

TEST(AutoQuality, ARungThatKeepsFailingIsTriedLessAndLess) {
  Machine machine{.full_low_ms = 6, .by_quality = {1, 10, 20}};
  machine.run(60);
  machine.moves = 0;
  EXPECT_GT(machine.run(600), 58);
  EXPECT_LE(machine.moves, 12);
}

TEST(Presets, TheUserWinsOverTheQualityAndPlainOverBoth) {
  const auto effects = [](const Settings& asked) {
    const Settings got = resolve_presets(asked);
    EXPECT_NE(got.shadow_filter, ShadowFilter::kPreset);
    return std::array{got.ambient_occlusion, got.bloom, got.anti_aliasing, got.light_shafts};
  };
  using enum Switch;
  EXPECT_EQ(effects({.quality = Quality::kLow}), (std::array{kOff, kOff, kOff, kOff}));
  EXPECT_EQ(effects({.quality = Quality::kLow, .bloom = kOn}), (std::array{kOff, kOn, kOff, kOff}));
  EXPECT_EQ(effects({.quality = Quality::kHigh, .bloom = kOff}), (std::array{kOn, kOff, kOn, kOn}));
  EXPECT_EQ(effects({.quality = Quality::kHigh, .bloom = kOn, .plain = true}), (std::array{kOff, kOff, kOff, kOff}));
}

}  // namespace
}  // namespace scraplight::render
