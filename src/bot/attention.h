#pragma once

#include <map>

#include "bot/style.h"
#include "bot/view.h"
#include "core/random.h"

namespace scraplight::bot {

/// Takes out of a View what the bot has not yet had time to notice, or is not heeding.
class Attention {
 public:
  View filter(View view, const Habits& habits, Random& random);

 private:
  struct Glimpses {
    float plain = 0;  ///< Seconds for which it has been in view, weighed by how well it showed.
    float last = 0;
  };

  std::map<Id, Glimpses> foes_;
  bool heeds_danger_ = true;
  float mood_ends_ = 0;
};

}  // namespace scraplight::bot
