#pragma once

#include <mutex>
#include <thread>
#include <vector>

#include "world/navigation/terrain.h"

namespace scraplight::world::nav {

/// Builds tiles on a thread of its own, from its own copy of the terrain, outwards from some places.
class Scout {
 public:
  /// A square of 205 m at the default radius.
  static constexpr size_t kMostTiles = 1024;

  Scout(Terrain terrain, std::vector<ivec2> starts);

  /// The ground here is no longer that of the copy.
  void distrust(const Box& bounds) { changed_.push_back(bounds); }

  /// Those that have been built since the last call, on ground that has not changed. Their obstacles may have.
  std::vector<BuiltTile> take();

  /// Whether take() has given all that is worth waiting for.
  [[nodiscard]] bool spent() const;

 private:
  void explore(const std::stop_token& stop, const Terrain& terrain, const std::vector<ivec2>& starts);

  std::vector<Box> changed_;
  mutable std::mutex mutex_;  ///< Guards the next two.
  std::vector<BuiltTile> built_;
  bool finished_ = false;
  std::jthread thread_;  ///< Last, so that it ends first.
};

}  // namespace scraplight::world::nav
