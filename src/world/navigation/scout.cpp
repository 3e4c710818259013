#include "world/navigation/scout.h"

#include <unordered_set>

namespace scraplight::world::nav {
namespace {

constexpr size_t kMostChangesFollowed = 256;

}  // namespace

Scout::Scout(Terrain terrain, std::vector<ivec2> starts)
    : thread_([this, terrain = std::move(terrain), starts = std::move(starts)](const std::stop_token& stop) {
        try {
          explore(stop, terrain, starts);
        } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): whoever needs that tile is told.
        }
        const std::scoped_lock lock(mutex_);
        finished_ = true;
      }) {}

void Scout::explore(const std::stop_token& stop, const Terrain& terrain, const std::vector<ivec2>& starts) {
  std::vector<ivec2> keys;
  std::unordered_set<uint64_t> seen;
  const auto enqueue = [&](ivec2 key) {
    if (keys.size() < kMostTiles && seen.insert(packed(key)).second) keys.push_back(key);
  };
  std::ranges::for_each(starts, enqueue);
  for (size_t next = 0; next < keys.size() && !stop.stop_requested(); ++next) {
    const ivec2 key = keys[next];
    BuiltTile built;
    terrain.refresh(key, built);
    if (built.tile->face_count > 0) {
      for (const ivec2 step : kSideSteps) enqueue(key + step);
    }
    const std::scoped_lock lock(mutex_);
    built_.push_back(std::move(built));
  }
}

std::vector<BuiltTile> Scout::take() {
  std::unique_lock lock(mutex_);
  std::vector<BuiltTile> taken = std::exchange(built_, {});
  lock.unlock();
  std::erase_if(taken, [&](const BuiltTile& built) {
    const Lattice& lattice = built.tile->lattice;
    const Box window = lattice.column(built.tile->key, built.tile->key, (kMarginCells + 1) * lattice.cell());
    return std::ranges::any_of(changed_, [&](const Box& bounds) { return bounds.overlaps(window); });
  });
  return taken;
}

bool Scout::spent() const {
  const std::scoped_lock lock(mutex_);
  return (finished_ && built_.empty()) || changed_.size() > kMostChangesFollowed;
}

}  // namespace scraplight::world::nav
