// Counts what scripts use, and stops them at the caps.
//
// The count of instructions is the same in every process, so a script that runs out does so at the same place. Work
// done in C is charged as instructions. The virtual machine has a few single instructions that can be made slow, such
// as comparing long strings or searching keys that were chosen to collide. Only a clock can see those, so one stands
// behind the count, far beyond the time that an allowance takes in earnest.
#pragma once

#include <lua.h>

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <string>

namespace scraplight::script {

inline constexpr size_t kMaxStringBytes = size_t{1} << 20U;

/// The instructions that reading or copying so many bytes is worth.
constexpr int64_t cost_of_bytes(size_t bytes) {
  constexpr size_t kBytesPerInstruction = 16;
  return static_cast<int64_t>(bytes / kBytesPerInstruction);
}

class Meter {
  using Clock = std::chrono::steady_clock;

  enum class Stop : uint8_t { kNone, kInstructions, kMemory, kLongString, kTime };

  struct Allowance {
    int64_t instructions = 0;
    int64_t next_check = 0;  ///< check() is due when `instructions` falls below this, which is never negative.
    size_t bytes = 0;
    std::chrono::duration<double> time_spent{0};
    Clock::time_point last_check;
    Stop stop = Stop::kNone;
    bool crowded = false;  ///< Memory has passed its cap since the last check, though some of it may be garbage.
  };

 public:
  Meter(int64_t max_instructions, size_t max_bytes, double max_seconds);

  /// One whose memory this counts. The caller closes it, before the meter goes.
  lua_State* new_state();

  void refill();

  /// Before the host does anything with Lua: the time since the last check was not the scripts'.
  void resume_clock() { allowance_.last_check = Clock::now(); }

  /// Before the host calls a script. What went before then has no bearing on where the hook falls.
  void start_counting(lua_Hook hook);

  /// Raises a Lua error if a cap is reached.
  void charge(lua_State* lua, int64_t instructions) {
    owe(instructions);
    if (allowance_.instructions < allowance_.next_check) check(lua);
  }

  /// As charge(), for where no error may be raised. The next charge raises it.
  void owe(int64_t instructions) { allowance_.instructions -= std::clamp<int64_t>(instructions, 0, kLargestCharge); }

  /// Raises a Lua error if a cap is reached. It may collect garbage.
  void check(lua_State* lua);

  /// Whatever catches a Lua error tells its status here. If this is true, it must raise the error again.
  bool stopped_after(int status);

  /// From when a cap is reached until the next refill().
  [[nodiscard]] bool stopped() const { return allowance_.stop != Stop::kNone; }
  [[nodiscard]] std::string why_stopped() const;

  [[nodiscard]] size_t used_bytes() const { return used_bytes_; }

  /// While this lives, work is counted apart from the running allowance, and whether or not that is spent.
  class Aside {
   public:
    enum class Payer : uint8_t {
      kScript,  ///< Has the usual caps.
      kHost,    ///< Has any number of instructions, and all the memory that scripts could have left in use.
    };

    Aside(Meter& meter, Payer payer);
    ~Aside() { meter_.allowance_ = set_aside_; }
    Aside(const Aside&) = delete;
    Aside& operator=(const Aside&) = delete;

   private:
    Meter& meter_;
    Allowance set_aside_;
  };

  /// Instructions from one call of the hook to the next.
  static constexpr int kSlice = 100;

 private:
  static constexpr int64_t kLargestCharge = int64_t{1} << 40U;

  static void* allocate(void* self, void* block, size_t old_size, size_t size);
  void note_string(size_t size);
  void stop(Stop reason);
  void check_soon();

  int64_t max_instructions_;
  size_t max_bytes_;
  std::chrono::duration<double> max_time_;
  lua_State* main_ = nullptr;
  size_t used_bytes_ = 0;
  Allowance allowance_;
};

}  // namespace scraplight::script
