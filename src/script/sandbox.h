#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/bytes.h"
#include "core/fault.h"
#include "script/api.h"

namespace scraplight::script {

inline constexpr size_t kMaxSourceBytes = size_t{4} << 20U;

struct Source {
  std::string name;      ///< The one spelling of the file, whichever was asked for.
  std::string location;  ///< For messages.
  std::vector<uint8_t> bytes;
};

struct SandboxDesc {
  const Api* api = nullptr;                      ///< It must outlive the sandbox.
  std::function<Source(std::string_view)> read;  ///< Throws an Error if there is no such file.
  std::function<void(std::string_view)> print;   ///< Takes the lines that scripts print.
  std::function<bool(Object)> exists;            ///< One that does not has no state. If unset, none has.
  uint64_t seed = 0;                             ///< For math.random.
  int64_t max_instructions = 20'000'000;         ///< From one refill() to the next.
  size_t max_bytes = size_t{256} << 20U;         ///< With garbage, or on the way to an error, up to twice this.
  double max_seconds = 5;                        ///< From one refill() to the next, for instructions made slow.
  /// The name that `read` would give, without the reading. Empty if there is no such file. It may be unset.
  std::function<std::string(std::string_view)> spell;
};

/// What a line that was typed into a console came to.
struct Evaluation {
  std::vector<std::string> printed;
  Value result;
  std::optional<Fault> fault;
};

/// One Lua state that a stranger's scripts can run in. They cannot reach files, processes or the clock, load
/// bytecode, or catch the end of their instructions or memory, and the same calls give the same results in any process.
///
/// A script is a file that returns a table of functions, its handlers. It cannot make globals. What it wants kept goes
/// into the table `state`, or into `object.state`, as plain data.
///
/// A script's error throws nothing: it adds a fault, with file, line and traceback.
class Sandbox {
 public:
  explicit Sandbox(SandboxDesc desc);
  ~Sandbox();
  Sandbox(const Sandbox&) = delete;
  Sandbox& operator=(const Sandbox&) = delete;

  /// Runs the file, unless that has been done. False if it failed, now or then. While a file's top level runs, the
  /// Api, math.random and `state` are out of reach, so when it is loaded makes no difference.
  bool load(std::string_view file);

  /// The names of a script's functions, in order.
  std::vector<std::string> handlers(std::string_view file);
  bool has(std::string_view file, std::string_view handler);

  /// Loads the file if need be. Nil if there is no such handler, or if it failed. A binding may not call this.
  Value call(std::string_view file, std::string_view handler, std::span<const Value> arguments = {});

  /// Runs an expression or statements, with a fresh allowance. They may make globals, which only later calls see.
  Evaluation evaluate(std::string_view text);

  /// Renews the allowance of instructions, as at the start of a tick or a frame. From when a cap is reached until then,
  /// no handler runs. Loading a file has an allowance of its own.
  void refill();

  /// Takes instructions from the allowance, for a binding whose work is long. It does nothing unless a handler runs.
  void charge(int64_t instructions);

  /// A copy of `state[path[0]][path[1]]...`, or of the same below an object's state. Nil where the path ends early,
  /// and nil with a fault if what is there cannot be a Value.
  Value read_state(std::span<const Value> path);
  Value read_state(Object object, std::span<const Value> path);

  /// Drops an object's state.
  void forget(Object object);

  /// All state and the random generator, in bytes that depend on nothing else. Tables that are shared, or hold
  /// themselves, come back so. Throws an Error that names the place of anything that is not plain data.
  /// Adds a fault for each of the files' locals that a handler has changed, since those are not saved.
  void save(ByteWriter& writer);

  /// Into a sandbox that has no state yet. Throws an Error if the data is damaged.
  void restore(ByteReader& reader);

  /// The memory that is in use once the garbage is collected, which scripts cannot notice.
  size_t live_bytes();

  /// Those since the last call, without repeats.
  Faults take_faults();

 private:
  struct State;

  std::unique_ptr<State> state_;
};

}  // namespace scraplight::script
