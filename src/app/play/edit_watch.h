#pragma once

#include <atomic>
#include <chrono>
#include <thread>

#include "world/content.h"

namespace scraplight::app {

/// Looks at a game's folders on a thread of its own, since a look at thousands of files takes longer than a frame.
class EditWatch {
 public:
  EditWatch(world::GameSource source, std::chrono::milliseconds pause);

  /// Whether a file may have changed since the last call.
  bool take_news() { return news_.exchange(false); }

 private:
  std::atomic<bool> news_ = false;
  std::jthread thread_;  ///< Last, so that it ends first.
};

}  // namespace scraplight::app
