#pragma once

#include <map>

#include "bot/style.h"
#include "bot/view.h"

namespace scraplight::bot {

/// Which goal to pursue. One that gets no nearer for long goes to the back, in case another must come first.
class Agenda {
 public:
  /// Null if the View has none.
  const Goal* choose(const View& view, const Habits& habits);

  /// Since the chosen goal last got nearer.
  [[nodiscard]] float stalled_seconds(const View& view) const { return view.time - progressed_at_; }

 private:
  Id chosen_ = 0;
  size_t goals_seen_ = 0;
  float review_at_ = 0;
  float shortest_ = kInfinity;
  float progressed_at_ = 0;
  std::map<Id, int> setbacks_;
};

}  // namespace scraplight::bot
