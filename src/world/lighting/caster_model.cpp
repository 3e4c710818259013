#include "world/lighting/caster_model.h"

#include <algorithm>
#include <map>
#include <utility>

#include "assets/pose.h"
#include "world/lighting/alpha_mask.h"

namespace scraplight::world {
namespace {

/// Parts whose copies within a model add more triangles than this share a tree, and are not merged with the rest.
constexpr size_t kMostRepeatedTriangles = 4096;

size_t triangles_in(const assets::Model& model, std::span<const uint32_t> parts) {
  size_t count = 0;
  for (const uint32_t part : parts) count += model.parts[part].mesh->indices.size() / 3;
  return count;
}

}  // namespace

TriangleTree::TriangleTree(const EmbreeDevice& device, const assets::Model& model, std::span<const PlacedPart> parts)
    : scene_(rtcNewScene(device.get())) {
  rtcSetSceneFlags(scene_.get(), RTC_SCENE_FLAG_ROBUST);  // Light must not leak between triangles.
  for (const auto& [part, transform, shape] : parts) {
    const assets::Mesh& mesh = *model.parts[part].mesh;
    if (mesh.indices.empty()) continue;
    const EmbreeGeometry geometry =
        make_triangles(device, shape ? shape->positions : mesh.positions, mesh.indices, transform, bounds_);
    if (const assets::Material& material = model.materials[model.parts[part].material]; material.alpha_cutoff > 0) {
      rtcSetGeometryUserData(geometry.get(), &masks_.emplace_back(Mask{&mesh, &material}));
      rtcSetGeometryOccludedFilterFunction(geometry.get(), pass_through_holes);
    }
    rtcCommitGeometry(geometry.get());
    rtcAttachGeometry(scene_.get(), geometry.get());
  }
  built_ = std::ranges::none_of(parts, [](const PlacedPart& placed) { return placed.shape != nullptr; });
  if (built_) rtcCommitScene(scene_.get());
}

bool TriangleTree::blocks(const Segment& segment) const {
  if (!std::exchange(built_, true)) rtcCommitScene(scene_.get());
  return is_occluded(scene_, segment);
}

void TriangleTree::pass_through_holes(const RTCFilterFunctionNArguments* arguments) {
  const Mask& mask = *static_cast<const Mask*>(arguments->geometryUserPtr);
  const RTCHit hit = rtcGetHitFromHitN(arguments->hit, arguments->N, 0);  // Rays are cast one at a time.
  if (is_hole(*mask.mesh, *mask.material, hit.primID, {hit.u, hit.v})) arguments->valid[0] = 0;
}

CasterModel::CasterModel(const EmbreeDevice& device, std::shared_ptr<const assets::Model> model)
    : model_(std::move(model)) {
  struct Usage {
    size_t copies = 0;
    const TriangleTree* tree = nullptr;
  };
  std::map<std::vector<uint32_t>, Usage> usages;  // By a node's parts.
  for (const assets::Node& node : model_->nodes)
    usages[node.parts].copies += std::max<size_t>(node.instances.size(), 1);

  const assets::Pose pose(*model_);
  animated_ = !pose.deforming_nodes().empty();
  std::vector<TriangleTree::PlacedPart> merged;
  for (uint32_t index = 0; index < model_->nodes.size(); ++index) {
    const assets::Node& node = model_->nodes[index];
    const size_t triangles = triangles_in(*model_, node.parts);
    if (triangles == 0 || std::ranges::binary_search(pose.deforming_nodes(), index)) continue;
    const auto place_parts = [&node](std::vector<TriangleTree::PlacedPart>& parts, const mat4& transform) {
      for (const uint32_t part : node.parts) parts.push_back({part, transform});
    };
    Usage& usage = usages[node.parts];
    const bool moves = std::ranges::binary_search(pose.moving_nodes(), index);
    if (!moves && (usage.copies - 1) * triangles <= kMostRepeatedTriangles) {
      node.for_each_copy(pose.transform(index), [&](const mat4& transform) { place_parts(merged, transform); });
      continue;
    }
    if (usage.tree == nullptr) {
      std::vector<TriangleTree::PlacedPart> parts;
      place_parts(parts, mat4(1));
      usage.tree = &trees_.emplace_back(device, *model_, parts);
    }
    animated_ |= moves;
    node.for_each_copy(moves ? mat4(1) : pose.transform(index), [&](const mat4& transform) {
      pieces_.push_back({usage.tree, moves ? std::optional(index) : std::nullopt, transform});
    });
  }
  if (!merged.empty()) pieces_.push_back({.tree = &trees_.emplace_back(device, *model_, merged)});
}

}  // namespace scraplight::world
