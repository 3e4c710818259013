#include "bot/attention.h"

namespace scraplight::bot {
namespace {

constexpr float kMemorySeconds = 2;  // A foe that comes back sooner is no surprise.
constexpr float kMoodSeconds = 1.5F;
constexpr std::array kPlainness{0.35F, 0.7F, 1.0F};  // By Exposure. In the dark, only an eye shows.

}  // namespace

View Attention::filter(View view, const Habits& habits, Random& random) {
  for (const Foe& foe : view.foes) {
    const auto [entry, is_new] = foes_.try_emplace(foe.id);
    if (!is_new) entry->second.plain += kSecondsBetweenLooks * kPlainness.at(static_cast<size_t>(foe.exposure));
    entry->second.last = view.time;
  }
  std::erase_if(foes_, [&](const auto& entry) { return view.time - entry.second.last > kMemorySeconds; });
  std::erase_if(view.foes, [&](const Foe& foe) { return foes_.at(foe.id).plain < habits.reaction; });

  if (view.time >= mood_ends_) {
    mood_ends_ = view.time + kMoodSeconds;
    heeds_danger_ = random.fraction() < habits.dodges;
  }
  std::erase_if(view.bullets, [&](const Bullet& bullet) { return !heeds_danger_ || bullet.age < habits.reaction; });
  // Anybody steps out of a fire in the end.
  std::erase_if(view.hazards, [&](const Hazard& hazard) {
    return hazard.age < habits.reaction || (!heeds_danger_ && hazard.fuse > 0);
  });
  return view;
}

}  // namespace scraplight::bot
