#pragma once

#include <cstdint>

namespace scraplight::bot {

enum class Skill : uint8_t { kIdle, kNovice, kExpert };

/// Fixes what the bot does about light, so that two runs can differ in nothing else.
enum class Stance : uint8_t {
  kFree,
  kDark,  ///< Its lamp is off, and it keeps to dark ground.
  kLit    ///< Its lamp is on, and it takes no notice of the ground.
};

struct Style {
  Skill skill = Skill::kIdle;
  Stance stance = Stance::kFree;
};

/// What a skill comes to.
struct Habits {
  float reaction = 0;    ///< Seconds before it notices something new.
  float aim_error = 0;   ///< Radians to each side, at most.
  float hand_lag = 0;    ///< Seconds by which its pointer trails what it wants.
  float dodges = 0;      ///< The share of the time for which it heeds shots and markers.
  float caution = 0;     ///< How much it minds what runs at it.
  bool tactics = false;  ///< It leads, strafes, picks targets, plans its room, and minds heat, light and loot.
  Stance stance = Stance::kFree;
};

constexpr Habits habits_of(Style style) {
  constexpr Habits kExpert{
      .reaction = 0.2F, .aim_error = 0.06F, .hand_lag = 0.08F, .dodges = 0.8F, .caution = 1, .tactics = true};
  constexpr Habits kNovice{.reaction = 0.5F, .aim_error = 0.2F, .hand_lag = 0.2F, .dodges = 0.2F, .caution = 0.35F};
  Habits habits = style.skill == Skill::kExpert ? kExpert : kNovice;
  habits.stance = style.stance;
  return habits;
}

}  // namespace scraplight::bot
