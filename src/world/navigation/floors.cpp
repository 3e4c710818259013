#include "world/navigation/floors.h"

#include <tuple>

namespace scraplight::world::nav {
namespace {

/// Metres. Heights that differ by less are the same.
constexpr float kHair = 0.002F;
/// Cells. A face is moved this far into its solid, so that a wall on a cell's edge does not take the cell in front.
constexpr float kInset = 0.01F;
/// A cell's middle, a little off, so that the edges of tidy models miss it.
constexpr vec2 kProbe{0.50137F, 0.50071F};

/// X and Z are in cells from the window's corner.
using Corners = std::array<vec3, 3>;

struct Range {
  float low = kInfinity;
  float high = -kInfinity;

  void add(float value) { *this = {std::min(low, value), std::max(high, value)}; }
};

/// Where the vertical line through a cell's middle enters or leaves a piece, going up.
struct Crossing {
  uint32_t piece = 0;
  float height = 0;
  bool leaves = false;

  auto operator<=>(const Crossing&) const = default;
};

/// A list for each cell, all in one allocation.
template <class Item>
class CellLists {
 public:
  CellLists() {
    heads_.fill(kEnd);
    links_.reserve(2 * FloorGrid::kCells);
  }

  void add(int cell, const Item& item) {
    links_.push_back({item, heads_[cell]});
    heads_[cell] = static_cast<uint32_t>(links_.size() - 1);
  }
  Item* newest(int cell) { return heads_[cell] == kEnd ? nullptr : &links_[heads_[cell]].item; }

  void copy(int cell, std::vector<Item>& items) const {
    items.clear();
    for (uint32_t link = heads_[cell]; link != kEnd; link = links_[link].next) items.push_back(links_[link].item);
  }

 private:
  static constexpr uint32_t kEnd = ~0U;
  struct Link {
    Item item;
    uint32_t next = kEnd;
  };

  std::array<uint32_t, FloorGrid::kCells> heads_;
  std::vector<Link> links_;
};

/// The cell that holds a coordinate, or the one just outside the window.
int cell_of(float coordinate) { return static_cast<int>(std::clamp(coordinate + 1, 0.0F, kWindowCells + 1.0F)) - 1; }
int first_cell(float coordinate) { return std::max(cell_of(coordinate), 0); }
int last_cell(float coordinate) { return std::min(cell_of(coordinate), kWindowCells - 1); }

/// The part of a triangle in one row of cells.
class Slice {
 public:
  Slice(const Corners& corners, int row) {
    const auto near = static_cast<float>(row);
    for (size_t index = 0; index < corners.size(); ++index) {
      const vec3 from = corners[index];
      const vec3 to = corners[(index + 1) % corners.size()];
      if (from.z >= near && from.z <= near + 1) add(from);
      const bool rising = from.z < to.z;
      for (const float line : {rising ? near : near + 1, rising ? near + 1 : near}) {
        if ((from.z < line && to.z > line) || (from.z > line && to.z < line)) {
          add(from + (to - from) * ((line - from.z) / (to.z - from.z)));
        }
      }
    }
  }

  [[nodiscard]] Range width() const { return width_; }

  [[nodiscard]] Range heights_in(int column) const {
    const auto near = static_cast<float>(column);
    Range heights;
    for (size_t index = 0, previous = count_ - 1; index < count_; previous = index++) {
      const vec2 from = outline_[previous];
      const vec2 to = outline_[index];
      if (from.x >= near && from.x <= near + 1) heights.add(from.y);
      for (const float line : {near, near + 1}) {
        if ((from.x < line) != (to.x < line)) heights.add(from.y + (to.y - from.y) * (line - from.x) / (to.x - from.x));
      }
    }
    return heights;
  }

 private:
  void add(vec3 point) {
    outline_[count_++] = point;
    width_.add(point.x);
  }

  std::array<vec2, 7> outline_;  ///< X and height. Each line cuts two edges at most.
  size_t count_ = 0;
  Range width_;
};

/// Exact enough that a point is in just one of two triangles that share an edge.
bool covers(const Corners& corners, vec2 point) {
  const auto offset = [&](size_t index) { return dvec2(flat(corners[index])) - dvec2(point); };
  const auto turns_left = [](dvec2 from, dvec2 to) { return from.x * to.y > from.y * to.x; };
  const bool first = turns_left(offset(0), offset(1));
  return first == turns_left(offset(1), offset(2)) && first == turns_left(offset(2), offset(0));
}

class Raster {
 public:
  Raster(const Lattice& lattice, ivec2 tile)
      : agent_(lattice.agent),
        corner_(raised(lattice.corner(tile * kTileCells - kMarginCells), 0)),
        scale_(1 / lattice.cell(), 1, 1 / lattice.cell()),
        steepest_(std::tan(glm::radians(agent_.slope)) * lattice.cell() * (1 + kHair)) {}

  void add(const Face& face) {
    Corners corners;
    for (size_t index = 0; index < corners.size(); ++index) corners[index] = (face.corners[index] - corner_) * scale_;
    const vec3 normal = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
    if (normal == vec3(0)) return;
    const float lean = glm::length(flat(normal));
    const bool walkable = normal.y > 0 && lean <= normal.y * steepest_;
    const bool upright = std::abs(normal.y) <= lean * std::numeric_limits<float>::epsilon();
    Incline incline;
    if (!upright) {
      // Adding zero turns -0 into 0, so that planes that compare equal have the same bits.
      incline.rise = -flat(normal) / normal.y + 0.0F;
      incline.base = corners[0].y - glm::dot(incline.rise, flat(corners[0])) + 0.0F;
    }

    const vec3 shift = walkable || lean == 0 ? vec3(0) : raised(flat(normal) * (-kInset / lean), 0);
    const Corners moved{corners[0] + shift, corners[1] + shift, corners[2] + shift};
    const Box bounds{glm::min(moved[0], glm::min(moved[1], moved[2])),
                     glm::max(moved[0], glm::max(moved[1], moved[2]))};
    const auto mark = [&](ivec2 cell, Range heights) {
      ++marks_;
      const int index = FloorGrid::index_of(cell);
      const vec2 probe = vec2(cell) + kProbe;
      const bool covered = !upright && covers(corners, probe);
      if (covered) {
        // The two sides of a sheet enclose nothing, however their heights are rounded.
        const float height = std::clamp(incline.height_at(probe), bounds.min.y, bounds.max.y);
        crossings_.add(index, {face.piece, normal.y > 0 ? height : height - kHair, normal.y > 0});
      }
      if (walkable) {
        surfaces_.add(index, {incline, incline.height_at(vec2(cell) + 0.5F), !covered});
      } else {
        block(index, heights);
      }
    };

    // Most faces of a prop are so small that their bounds will do for their shape.
    const bool small = bounds.max.x - bounds.min.x <= 1 && bounds.max.z - bounds.min.z <= 1;
    const bool even = walkable || bounds.max.y - bounds.min.y < kHair;
    const Range all_heights{bounds.min.y, bounds.max.y};
    for (int row = first_cell(bounds.min.z), last_row = last_cell(bounds.max.z); row <= last_row; ++row) {
      if (small) {
        for (int column = first_cell(bounds.min.x); column <= last_cell(bounds.max.x); ++column) {
          mark({column, row}, all_heights);
        }
        continue;
      }
      const Slice slice(moved, row);
      for (int column = first_cell(slice.width().low), last = last_cell(slice.width().high); column <= last; ++column) {
        mark({column, row}, even ? all_heights : slice.heights_in(column));
      }
    }
  }

  [[nodiscard]] bool overfull() const { return marks_ > kMostOverTile; }

  FloorGrid finish() {
    FloorGrid grid;
    grid.floors.reserve(FloorGrid::kCells);
    for (int cell = 0; cell < FloorGrid::kCells; ++cell) {
      surfaces_.copy(cell, cell_surfaces_);
      if (!cell_surfaces_.empty()) {
        blockers_.copy(cell, cell_blockers_);
        fill_solids(cell);
        keep_floors(grid.floors);
      }
      grid.starts[cell + 1] = static_cast<uint32_t>(grid.floors.size());
    }
    return grid;
  }

 private:
  void block(int cell, Range heights) {
    Range* newest = blockers_.newest(cell);
    if (newest != nullptr && newest->low <= heights.high && heights.low <= newest->high) {
      *newest = {std::min(newest->low, heights.low), std::max(newest->high, heights.high)};
    } else {
      blockers_.add(cell, heights);
    }
  }

  /// Blocks what lies between a face that looks down and one of the same piece that looks up.
  void fill_solids(int cell) {
    crossings_.copy(cell, cell_crossings_);
    if (cell_crossings_.size() < 2) return;
    std::sort(cell_crossings_.begin(), cell_crossings_.end());
    int depth = 0;
    Crossing entry;
    for (const Crossing& crossing : cell_crossings_) {
      if (crossing.piece != entry.piece) depth = 0;
      if (!crossing.leaves) {
        if (depth++ == 0) entry = crossing;
      } else if (depth > 0) {
        --depth;
        cell_blockers_.push_back({entry.height, crossing.height});
      }
    }
  }

  void keep_floors(std::vector<Floor>& floors) {
    if (cell_surfaces_.size() > 1) {
      std::ranges::sort(cell_surfaces_, {}, [](const Floor& floor) {
        return std::tuple(floor.height, floor.partial, floor.incline.base, floor.incline.rise.x, floor.incline.rise.y);
      });
      drop_needless_partials();
    }
    size_t storeys = 0;
    for (size_t index = 0; index < cell_surfaces_.size() && storeys < FloorGrid::kMostStoreys; ++index) {
      const Floor& floor = cell_surfaces_[index];
      const float head = floor.height + agent_.height - kHair;
      if (index + 1 < cell_surfaces_.size() && cell_surfaces_[index + 1].height < head) continue;
      const float knee = floor.height + agent_.climb + kHair;
      const auto in_the_way = [&](Range blocker) { return blocker.high > knee && blocker.low < head - kHair; };
      if (std::ranges::any_of(cell_blockers_, in_the_way)) continue;
      floors.push_back(floor);
      ++storeys;
    }
  }

  /// A surface that misses the middle only serves to bridge a crack. Within a step of one that does not, it goes.
  void drop_needless_partials() {
    for (int pass = 0; pass < 2; ++pass) {
      float whole = kInfinity;
      size_t kept = 0;
      for (const Floor& floor : cell_surfaces_) {
        if (!floor.partial) whole = floor.height;
        if (!floor.partial || std::abs(floor.height - whole) > agent_.climb + kHair) cell_surfaces_[kept++] = floor;
      }
      cell_surfaces_.resize(kept);
      std::ranges::reverse(cell_surfaces_);
    }
  }

  NavigationDesc agent_;
  vec3 corner_;
  vec3 scale_;
  float steepest_;  ///< Metres of rise a cell.
  size_t marks_ = 0;
  CellLists<Floor> surfaces_;
  CellLists<Range> blockers_;
  CellLists<Crossing> crossings_;
  std::vector<Floor> cell_surfaces_;
  std::vector<Range> cell_blockers_;
  std::vector<Crossing> cell_crossings_;
};

}  // namespace

FloorGrid find_floors(const Lattice& lattice, ivec2 tile, std::span<const Face> faces) {
  if (faces.empty() || faces.size() > kMostOverTile) return {};
  Raster raster(lattice, tile);
  for (const Face& face : faces) {
    raster.add(face);
    if (raster.overfull()) return {};
  }
  FloorGrid grid = raster.finish();
  grid.face_count = static_cast<int>(faces.size());
  return grid;
}

}  // namespace scraplight::world::nav
