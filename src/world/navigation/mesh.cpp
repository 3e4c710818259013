#include "world/navigation/mesh.h"

#include "core/parallel.h"
#include "world/navigation/scout.h"

namespace scraplight::world::nav {
namespace {

constexpr size_t kCacheBytes = size_t{96} << 20U;
constexpr size_t kFewestInParallel = 8;

}  // namespace

Mesh::Mesh(const NavigationDesc& agent) : terrain_{.lattice = {agent}} {}

Mesh::~Mesh() = default;

GroundId Mesh::add_ground(std::shared_ptr<const Triangles> triangles, const mat4& transform) {
  const GroundId id = terrain_.ground.add(std::move(triangles), transform);
  ground_changed(terrain_.ground.bounds(id));
  return id;
}

void Mesh::remove_ground(GroundId id) {
  ground_changed(terrain_.ground.bounds(id));
  terrain_.ground.remove(id);
}

void Mesh::carve(uint32_t number, const Footprint& footprint) {
  restore(number);
  if (number >= terrain_.footprints.size()) terrain_.footprints.resize(number + 1);
  terrain_.footprints[number] = footprint;
  terrain_.footprint_index.set(number, footprint.reach(lattice().agent));
  obstacle_changed(footprint);
}

void Mesh::restore(uint32_t number) {
  if (number >= terrain_.footprints.size()) return;
  std::optional<Footprint>& footprint = terrain_.footprints[number];
  if (footprint) obstacle_changed(*footprint);
  footprint.reset();
  terrain_.footprint_index.remove(number);
}

const std::shared_ptr<Tile>& Mesh::tile(ivec2 key) {
  const auto found = entries_.find(packed(key));
  if (found == entries_.end()) {
    BuiltTile built;
    terrain_.refresh(key, built);
    return keep(std::move(built));
  }
  BuiltTile& built = found->second;
  if (built.tile->stale) {
    const bool had_grid = built.grid != nullptr;
    terrain_.refresh(key, built);
    if (built.grid && !had_grid) bytes_since_trim_ += built.bytes();
  }
  return built.tile;
}

const std::shared_ptr<Tile>& Mesh::keep(BuiltTile built) {
  bytes_since_trim_ += built.bytes();
  const uint64_t key = packed(built.tile->key);
  return entries_.insert_or_assign(key, std::move(built)).first->second.tile;
}

void Mesh::prepare(std::vector<ivec2> keys) {
  std::ranges::sort(keys, {}, packed);
  keys.erase(std::unique(keys.begin(), keys.end()), keys.end());
  std::erase_if(keys, [&](ivec2 key) {
    const auto found = entries_.find(packed(key));
    return found != entries_.end() && !found->second.tile->stale;
  });
  if (keys.size() < kFewestInParallel) return;

  std::vector<BuiltTile> built(keys.size());
  for (size_t index = 0; index < keys.size(); ++index) {
    if (auto entry = entries_.extract(packed(keys[index]))) built[index] = std::move(entry.mapped());
  }
  run_on_all_cores(keys.size(), [&](size_t index) {
    try {
      terrain_.refresh(keys[index], built[index]);
    } catch (const Error&) {  // NOLINT(bugprone-empty-catch): whoever needs this tile is told.
    }
  });
  for (BuiltTile& each : built) {
    if (each.tile) keep(std::move(each));
  }
}

void Mesh::build_ahead(std::vector<ivec2> keys) { scout_ = std::make_unique<Scout>(terrain_, std::move(keys)); }

void Mesh::collect() {
  if (!scout_) return;
  for (BuiltTile& built : scout_->take()) {
    built.tile->stale = true;  // So that its obstacles are compared with those of now.
    if (!entries_.contains(packed(built.tile->key))) keep(std::move(built));
  }
  if (scout_->spent()) scout_.reset();
}

void Mesh::trim() {
  if (bytes_since_trim_ < kCacheBytes) return;
  std::erase_if(entries_, [](const auto& item) { return item.second.tile.use_count() == 1; });
  bytes_since_trim_ = 0;
}

template <class Visit>
void Mesh::for_each_entry(const Box& box, const Visit& visit) {
  // A little wider than the box, so that rounding hides no tile that it touches.
  const Box wider{box.min - lattice().cell() / 4, box.max + lattice().cell() / 4};
  if (lattice().tile_count(wider) < entries_.size()) {
    lattice().for_each_tile(wider, [&](ivec2 key) {
      if (const auto found = entries_.find(packed(key)); found != entries_.end()) visit(found);
    });
    return;
  }
  const ivec2 first = lattice().tile_at(flat(wider.min));
  const ivec2 last = lattice().tile_at(flat(wider.max));
  for (auto next = entries_.begin(); next != entries_.end();) {
    const auto item = next++;
    const ivec2 key = item->second.tile->key;
    if (glm::clamp(key, first, last) == key) visit(item);
  }
}

void Mesh::ground_changed(const Box& bounds) {
  if (bounds.empty()) return;
  ++revision_;
  if (scout_) scout_->distrust(bounds);
  if (scout_ && scout_->spent()) scout_.reset();
  const float margin = kMarginCells * lattice().cell();
  for_each_entry({bounds.min - margin, bounds.max + margin}, [&](auto item) {
    item->second.tile->stale = true;
    entries_.erase(item);
  });
}

void Mesh::obstacle_changed(const Footprint& footprint) {
  ++revision_;
  for_each_entry(footprint.reach(lattice().agent), [](auto item) { item->second.tile->stale = true; });
}

}  // namespace scraplight::world::nav
