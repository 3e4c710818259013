#pragma once

#include "app/run_options.h"

namespace scraplight::app {

struct SimulateOptions {
  int64_t ticks = int64_t{60} * world::kTicksPerSecond;  ///< It stops sooner if the level is won or lost.
  std::filesystem::path save;                            ///< For the world at the end, if not empty.
  std::vector<std::string> state;  ///< Keys of the scripts' `state` to report. Dots lead into tables.
  bool json = false;
};

/// These play with no picture, and print a report. They return false if a script had an error.
bool simulate(const RunOptions& run, const SimulateOptions& options);
bool replay_unseen(const RunOptions& run, const world::Recording& recording);

}  // namespace scraplight::app
