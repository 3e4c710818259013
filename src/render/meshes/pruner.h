// Models are often built from many loose pieces: bolts, ribs and panels on a few blocks. Collapsing edges leaves some
// triangles of each, so coarse levels first drop the pieces that make no difference at their size.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/math.h"

namespace scraplight::render {

class Pruner {
 public:
  /// For a welded mesh.
  Pruner(std::span<const vec3> positions, std::span<const uint32_t> indices);

  /// Chooses what to drop: specks whose radius is within `allowed`, and pieces that stand no further out of a larger
  /// solid. Returns the most that either came to.
  float prune(float allowed);

  [[nodiscard]] bool keeps(uint32_t vertex) const { return !pieces_[piece_of_[vertex]].dropped; }

  /// Every piece is closed and faces outwards, which a room that is seen from inside does not.
  [[nodiscard]] bool is_solid() const;

 private:
  struct Piece {
    std::vector<uint32_t> vertices;
    std::vector<uint32_t> triangles;  ///< Where their indices start.
    Box bounds;
    float area = 0;
    double volume = 0;
    bool closed = true;

    uint32_t host = 0;         ///< The larger piece that it stands out of least.
    float relief = kInfinity;  ///< By how much.
    bool dropped = false;

    [[nodiscard]] bool is_solid() const { return closed && volume >= 0; }
    [[nodiscard]] float radius() const { return glm::length(bounds.half_size()); }
  };

  void find_hosts(std::span<const vec3> positions, std::span<const uint32_t> indices);

  std::vector<Piece> pieces_;       ///< The largest area first.
  std::vector<uint32_t> piece_of_;  ///< By vertex.
};

}  // namespace scraplight::render
