#include "bot/agenda.h"

namespace scraplight::bot {
namespace {

constexpr float kReviewSeconds = 1;
constexpr float kGiveUpSeconds = 30;
constexpr float kNearer = 1;
constexpr float kShortDetour = 20;  // For which an expert takes a side goal first.
constexpr float kWithinReach = 2.5F;
constexpr float kRoundCost = 5;  // Metres for each radian.
constexpr float kLoyalty = 4;    // Metres by which another goal must be nearer.

bool lasts(const Goal& goal) { return goal.verb == Verb::kHold || goal.verb == Verb::kEscort; }

/// What is escorted does not wait, and what is held does.
int order_of(const Goal& goal) { return goal.verb == Verb::kEscort ? 0 : (goal.verb == Verb::kHold ? 2 : 1); }

}  // namespace

const Goal* Agenda::choose(const View& view, const Habits& habits) {
  const auto current = std::ranges::find(view.goals, chosen_, &Goal::id);
  const bool same_goals = std::exchange(goals_seen_, view.goals.size()) == view.goals.size();
  if (current != view.goals.end() && same_goals && view.time < review_at_) return &*current;
  review_at_ = view.time + kReviewSeconds;
  if (current != view.goals.end() && !lasts(*current) && stalled_seconds(view) > kGiveUpSeconds) {
    ++setbacks_[std::exchange(chosen_, 0)];
  }

  const Goal* best = nullptr;
  std::tuple<int, bool, int, float> best_rank;
  float best_length = 0;
  for (const Goal& goal : view.goals) {
    const Route route = view.ground->route(view.self.position, goal.position);
    const float left = route.corners.empty() ? 0 : apart(route.corners.back(), goal.position);
    // A part on the far side of a robot is further than its middle.
    const float round_to_side =
        goal.side ? kRoundCost * angle_between(*goal.side, view.self.position - goal.position) : 0;
    const float length = route.length + left + round_to_side;
    const bool cut_off = !route.complete && left > kWithinReach && goal.verb != Verb::kDestroy;
    const bool aside = goal.optional && !(habits.tactics && length < kShortDetour && setbacks_[goal.id] == 0);
    const std::tuple rank(setbacks_[goal.id] + (cut_off ? 1 : 0) + (aside ? 2 : 0), !goal.optional, order_of(goal),
                          length - (goal.id == chosen_ ? kLoyalty : 0));
    if (best != nullptr && rank >= best_rank) continue;
    best = &goal;
    best_rank = rank;
    best_length = length;
  }
  if (best == nullptr) return nullptr;
  if (std::exchange(chosen_, best->id) != best->id || best_length < shortest_ - kNearer) {
    shortest_ = best_length;
    progressed_at_ = view.time;
  }
  return best;
}

}  // namespace scraplight::bot
