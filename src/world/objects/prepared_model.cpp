#include "world/objects/prepared_model.h"

#include <algorithm>
#include <charconv>

namespace scraplight::world {
namespace {

/// Each copy has its own transforms, bodies and casters, and its own triangles where it deforms.
size_t estimate_copy(const assets::Model& model, const assets::Pose& rest) {
  constexpr size_t kBytesOfNode = 300;
  constexpr size_t kBytesOfStillPart = 300;
  constexpr size_t kBytesOfMovingPart = 2000;
  constexpr size_t kBytesOfVertex = 200;
  size_t bytes = model.nodes.size() * kBytesOfNode;
  for (const assets::Node& node : model.nodes) {
    bytes += node.parts.size() * std::max<size_t>(node.instances.size(), 1) *
             (rest.duration() > 0 ? kBytesOfMovingPart : kBytesOfStillPart);
  }
  for (const uint32_t node : rest.deforming_nodes()) {
    for (const uint32_t part : model.nodes[node].parts)
      bytes += model.parts[part].mesh->positions.size() * kBytesOfVertex;
  }
  return bytes;
}

void require_moderate(const mat4& transform) {
  if (!assets::is_moderate(transform))
    throw Error("its places and sizes, with their parents' multiplied in, pass {:g}", kLargestNumber);
}

}  // namespace

PreparedModel::PreparedModel(std::shared_ptr<const assets::Model> source) : model(std::move(source)), rest(*model) {
  std::vector<Box> part_bounds;
  part_bounds.reserve(model->parts.size());
  for (const assets::Part& part : model->parts) {
    const Box& box = part_bounds.emplace_back(part.mesh->bounds());
    if (!box.empty()) require_moderate(compose(glm::max(-box.min, box.max)));
  }
  bytes_of_copy = estimate_copy(*model, rest);
  for (uint32_t index = 0; index < model->nodes.size(); ++index) {
    const assets::Node& node = model->nodes[index];
    require_moderate(rest.transform(index));
    std::ranges::for_each(node.instances, require_moderate);
    if (node.light) lamps.push_back(index);
    node.for_each_copy(rest.transform(index), [&](const mat4& place) {
      for (const uint32_t part : node.parts) {
        if (!part_bounds[part].empty()) bounds.add(part_bounds[part].transformed(place));
      }
    });
  }
}

std::optional<uint32_t> PreparedModel::find_node(std::string_view name) const {
  if (name.starts_with('#')) {
    uint32_t index = 0;
    const char* end = name.data() + name.size();
    const auto [stop, failure] = std::from_chars(name.data() + 1, end, index);
    if (stop == end && failure == std::errc() && index < model->nodes.size()) return index;
  }
  for (uint32_t index = 0; index < model->nodes.size(); ++index) {
    if (model->nodes[index].name == name) return index;
  }
  return std::nullopt;
}

const std::optional<Shape>& PreparedModel::shape(Fit fit, bool solid) {
  auto found = shapes_.find({fit, solid});
  if (found == shapes_.end())
    found = shapes_.emplace(std::pair(fit, solid), shape_of(*model, fit, vec3(1), solid)).first;
  return found->second;
}

const std::shared_ptr<const Triangles>& PreparedModel::ground(Fit fit) {
  std::shared_ptr<const Triangles>& triangles = grounds_[fit];
  if (const std::optional<Shape>& fitted = shape(fit, false); fitted && !triangles) {
    triangles = std::make_shared<const Triangles>(fitted->triangles());
  }
  return triangles;
}

}  // namespace scraplight::world
