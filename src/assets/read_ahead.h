#pragma once

#include <atomic>
#include <functional>
#include <thread>
#include <vector>

namespace scraplight::assets {

/// Runs a list of errands on all cores but the caller's. None of them is needed yet, so any may be left undone.
class ReadAhead {
 public:
  /// It returns the bytes that it has come to hold.
  using Errand = std::function<size_t()>;

  ReadAhead() = default;
  ~ReadAhead() { stop(); }
  ReadAhead(const ReadAhead&) = delete;
  ReadAhead& operator=(const ReadAhead&) = delete;

  /// In place of any earlier list. No errand begins once those before it hold `most_bytes`.
  void start(std::vector<Errand> errands, size_t most_bytes);

  /// Waits only for the errands that have begun.
  void stop();

  /// Takes a share of what is left, and waits for the rest.
  void finish();

 private:
  void work();

  std::vector<Errand> errands_;
  size_t most_bytes_ = 0;
  std::atomic<size_t> next_ = 0;
  std::atomic<size_t> bytes_ = 0;
  std::vector<std::jthread> workers_;
};

}  // namespace scraplight::assets
