#include "world/navigation/ground.h"

#include <algorithm>
#include <mutex>
#include <numeric>
#include <span>
#include <tuple>

namespace scraplight::world::nav {
namespace {

constexpr Box kAllGround{vec3(-kFarthestGround), vec3(kFarthestGround)};

bool finite(vec3 point) { return std::isfinite(point.x) && std::isfinite(point.y) && std::isfinite(point.z); }

Box bounds_of(const Face& face) {
  const auto& [a, b, c] = face.corners;
  return {glm::min(a, glm::min(b, c)), glm::max(a, glm::max(b, c))};
}

/// For each vertex, the lowest one that it is joined to, by triangles or by being in the same place.
std::vector<uint32_t> find_pieces(const Triangles& triangles) {
  std::vector<uint32_t> parents(triangles.positions.size());
  std::iota(parents.begin(), parents.end(), 0);
  std::vector<uint32_t> by_place = parents;
  const auto root = [&](uint32_t vertex) {
    while (parents[vertex] != vertex) vertex = parents[vertex] = parents[parents[vertex]];
    return vertex;
  };
  const auto join = [&](uint32_t one, uint32_t other) {
    const uint32_t one_root = root(one);
    const uint32_t other_root = root(other);
    parents[std::max(one_root, other_root)] = std::min(one_root, other_root);
  };

  const auto place = [&](uint32_t vertex) {
    const vec3 position = triangles.positions[vertex];
    return std::tuple(position.x, position.y, position.z);
  };
  std::ranges::sort(by_place, {}, place);
  for (size_t rank = 1; rank < by_place.size(); ++rank) {
    if (place(by_place[rank - 1]) == place(by_place[rank])) join(by_place[rank - 1], by_place[rank]);
  }
  for (size_t index = 0; index < triangles.indices.size(); ++index) {
    join(triangles.indices[index], triangles.indices[index - index % 3]);
  }
  for (uint32_t vertex = 0; vertex < parents.size(); ++vertex) parents[vertex] = root(vertex);
  return parents;
}

bool crosses(const Face& face, vec3 from, vec3 to) {
  const vec3 a = face.corners[0] - from;
  const vec3 b = face.corners[1] - from;
  const vec3 c = face.corners[2] - from;
  const vec3 line = to - from;
  const vec3 normal = glm::cross(b - a, c - a);
  if (glm::dot(normal, a) * glm::dot(normal, a - line) >= 0) return false;
  const vec3 turns = line * mat3(glm::cross(a, b), glm::cross(b, c), glm::cross(c, a));
  return min_component(turns) >= 0 || max_component(turns) <= 0;
}

}  // namespace

/// Triangles in a tree of boxes, so that a tile reads only its own part of a large model.
class Ground::Model {
 public:
  explicit Model(std::shared_ptr<const Triangles> triangles) : triangles_(std::move(triangles)) {
    const auto& [positions, indices] = *triangles_;
    if (indices.size() % 3 != 0) throw Error("ground has {} indices, which is not three a triangle", indices.size());
    if (!std::ranges::all_of(positions, finite)) throw Error("ground has a vertex that is not finite");
    for (const uint32_t index : indices) {
      if (index >= positions.size()) throw Error("ground names vertex {}, but has only {}", index, positions.size());
      bounds_.add(positions[index]);
    }
  }

  [[nodiscard]] const Triangles* source() const { return triangles_.get(); }
  [[nodiscard]] const Box& bounds() const { return bounds_; }
  [[nodiscard]] uint32_t most_pieces() const { return static_cast<uint32_t>(triangles_->positions.size()); }

  /// Calls visit(faces) for each leaf whose box, in the model's space, is accepted.
  template <class Test, class Visit>
  void query(const Test& accepts, const Visit& visit) {
    std::call_once(built_, [this] { build(); });
    for (size_t index = 0; index < nodes_.size();) {
      const Node& node = nodes_[index];
      const bool accepted = accepts(node.bounds);
      if (accepted && node.faces.size() <= kLeafFaces) visit(node.faces);
      index = accepted ? index + 1 : node.after;
    }
  }

 private:
  static constexpr size_t kLeafFaces = 96;

  struct Node {
    Box bounds;
    std::span<const Face> faces;
    size_t after = 0;  ///< The next node that is not below this one.
  };

  void build() {
    const auto& [positions, indices] = *triangles_;
    const std::vector<uint32_t> pieces = find_pieces(*triangles_);
    faces_.reserve(indices.size() / 3);
    for (size_t first = 0; first < indices.size(); first += 3) {
      faces_.push_back({{positions[indices[first]], positions[indices[first + 1]], positions[indices[first + 2]]},
                        pieces[indices[first]]});
    }
    divide(faces_);
  }

  void divide(std::span<Face> faces) {
    Box bounds;
    for (const Face& face : faces) bounds.add(bounds_of(face));
    const size_t index = nodes_.size();
    nodes_.push_back({bounds, faces});
    if (faces.size() > kLeafFaces) {
      const vec3 size = bounds.half_size();
      int axis = 0;
      while (size[axis] < max_component(size)) ++axis;
      const size_t half = faces.size() / 2;
      std::ranges::nth_element(faces, faces.begin() + static_cast<ptrdiff_t>(half), {},
                               [&](const Face& face) { return face.corners[0][axis]; });
      divide(faces.first(half));
      divide(faces.subspan(half));
    }
    nodes_[index].after = nodes_.size();
  }

  std::shared_ptr<const Triangles> triangles_;
  Box bounds_;
  std::once_flag built_;  ///< Guards the next two.
  std::vector<Face> faces_;
  std::vector<Node> nodes_;
};

GroundId Ground::add(std::shared_ptr<const Triangles> triangles, const mat4& transform) {
  if (!triangles) throw Error("ground needs triangles");
  for (int column = 0; column < 4; ++column) {
    if (!finite(transform[column])) throw Error("the transform of ground must be finite");
  }
  const auto known = models_.find(triangles.get());
  std::shared_ptr<Model> model = known != models_.end() ? known->second.lock() : nullptr;
  if (!model) model = std::make_shared<Model>(std::move(triangles));  // A copy of the ground may have held it last.
  Box bounds;
  if (!model->bounds().empty()) {
    bounds = model->bounds().transformed(transform);
    if (!finite(bounds.min) || !finite(bounds.max)) throw Error("ground is too large: its bounds are not finite");
    bounds = bounds.intersection(kAllGround);
  }
  models_[model->source()] = model;
  const GroundId id = instances_.add({model, transform, bounds});
  if (!bounds.empty()) index_.set(id.index, bounds);
  return id;
}

void Ground::remove(GroundId id) {
  const std::shared_ptr<Model>& model = instances_[id].model;
  if (model.use_count() == 1) models_.erase(model->source());
  instances_.remove(id);
  index_.remove(id.index);
}

std::vector<Face> Ground::faces_in(const Box& region) const {
  std::vector<Face> found;
  uint32_t first_piece = 0;
  const auto gather = [&](uint32_t key, const Box&) {
    const Instance& instance = instances_.at_index(key);
    const mat3 basis(instance.transform);
    const vec3 shift(instance.transform[3]);
    const bool mirrored = glm::determinant(basis) < 0;
    const auto place = [&](std::span<const Face> faces) {
      for (const auto& [corners, piece] : faces) {
        const Face face{{basis * corners[0] + shift, basis * corners[mirrored ? 2 : 1] + shift,
                         basis * corners[mirrored ? 1 : 2] + shift},
                        first_piece + piece};
        const Box bounds = bounds_of(face);
        if (bounds.overlaps(region) && kAllGround.contains(bounds)) found.push_back(face);
      }
    };
    const auto is_wanted = [&](const Box& box) {
      return found.size() <= kMostOverTile && box.transformed(instance.transform).overlaps(region);
    };
    instance.model->query(is_wanted, place);
    first_piece += instance.model->most_pieces();
  };
  index_.query([&](const Box& box) { return box.overlaps(region); }, gather);
  return found;
}

float Ground::least_distance(vec3 point, const Box& region) const {
  float least = kInfinity;
  const auto distance = [&](const Box& box) {
    const Box shared = box.intersection(region);
    return shared.empty() ? kInfinity : shared.distance_to(point);
  };
  index_.query([&](const Box& box) { return distance(box) < least; },
               [&](uint32_t, const Box& box) { least = distance(box); });
  return least;
}

bool Ground::separates(vec3 from, vec3 to) const {
  return std::ranges::any_of(faces_in({glm::min(from, to), glm::max(from, to)}),
                             [&](const Face& face) { return crosses(face, from, to); });
}

}  // namespace scraplight::world::nav
