#include "assets/read_ahead.h"

#include <algorithm>

namespace scraplight::assets {

void ReadAhead::start(std::vector<Errand> errands, size_t most_bytes) {
  constexpr unsigned kMostCores = 8;  // Each holds a file and its decoder's memory.
  stop();
  errands_ = std::move(errands);
  most_bytes_ = most_bytes;
  next_ = bytes_ = 0;
  const unsigned cores = std::clamp(std::thread::hardware_concurrency(), 2U, kMostCores);
  while (workers_.size() + 1 < cores) workers_.emplace_back([this] { work(); });
}

void ReadAhead::stop() {
  next_ = errands_.size();
  workers_.clear();
}

void ReadAhead::finish() {
  work();
  workers_.clear();
}

void ReadAhead::work() {
  try {
    for (size_t index = next_++; index < errands_.size() && bytes_ < most_bytes_; index = next_++) {
      bytes_ += errands_[index]();
    }
  } catch (const std::exception&) {
    next_ = errands_.size();  // Memory or threads have run out. Whoever needs that asset meets the failure again.
  }
}

}  // namespace scraplight::assets
