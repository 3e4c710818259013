#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "world/content.h"
#include "world/input_record.h"

namespace scraplight::world {

/// About eight hours of play.
inline constexpr size_t kMostRecordedBytes = size_t{256} << 20U;

/// A start, and every input after it. It is a debugging aid for the build that made it: another build, or edited game
/// files, may play it differently.
struct Recording {
  struct Step {
    InputRecord input;
    bool saved_after = false;      ///< A save rebuilds the physics and the crowd, so a replay does that too.
    std::optional<uint64_t> hash;  ///< Of the world after the step, now and then.
  };

  /// Throws an Error that names the file and the cause.
  static Recording read(const std::filesystem::path& file);
  void write(const std::filesystem::path& file) const;

  /// False, now and from then on, if the steps would weigh more than kMostRecordedBytes with this one.
  bool add(InputRecord input);
  [[nodiscard]] bool full() const { return weight > kMostRecordedBytes; }

  std::string game;  ///< Its id.
  GameSource source;
  std::vector<uint8_t> snapshot;  ///< What it starts from. If this is empty, it starts from the level and the seed.
  std::string level;
  uint64_t seed = 0;
  script::Table options;
  std::vector<Step> steps;
  size_t weight = 0;  ///< Of all that add() was given.
};

}  // namespace scraplight::world
