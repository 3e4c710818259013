#include "assets/pose.h"

#include <algorithm>
#include <glm/gtc/type_ptr.hpp>

namespace scraplight::assets {
namespace {

quat as_rotation(vec4 value) { return {value.w, value.x, value.y, value.z}; }

/// The track's value at a moment. A rotation may come out at any length.
vec4 sample(const Track& track, float seconds) {
  const bool cubic = track.interpolation == Interpolation::kCubicSpline;
  const auto value = [&](size_t key) { return track.values[cubic ? 3 * key + 1 : key]; };
  const size_t next = std::ranges::upper_bound(track.times, seconds) - track.times.begin();
  if (next == 0) return value(0);
  const size_t key = next - 1;
  if (next == track.times.size() || track.interpolation == Interpolation::kStep) return value(key);

  const float span = track.times[next] - track.times[key];
  const float t = (seconds - track.times[key]) / span;
  if (cubic) {
    const vec4 leaving = track.values[3 * key + 2] * span;
    const vec4 arriving = track.values[3 * next] * span;
    return glm::mix(value(key), value(next), t * t * (3 - 2 * t)) + t * (1 - t) * ((1 - t) * leaving - t * arriving);
  }
  if (track.property != Property::kRotation) return glm::mix(value(key), value(next), t);
  const quat turned = glm::slerp(as_rotation(value(key)), as_rotation(value(next)), t);
  return {turned.x, turned.y, turned.z, turned.w};
}

uint8_t property_bit(Property property) { return 1U << static_cast<unsigned>(property); }

}  // namespace

bool is_moderate(const mat4& transform) {
  const std::span numbers(glm::value_ptr(transform), sizeof(transform) / sizeof(float));
  return std::ranges::all_of(numbers, [](float number) { return std::abs(number) <= float{kLargestNumber}; });
}

Pose::Pose(const Model& model) : model_(&model), transforms_(model.nodes.size()) {
  std::vector<uint8_t> driven(model.nodes.size(), 0);
  for (const Animation& animation : model.animations) {
    const auto is_driven = [&](const Track& track) { return (driven[track.node] & property_bit(track.property)) != 0; };
    if (std::ranges::any_of(animation.tracks, is_driven)) continue;
    for (const Track& track : animation.tracks) {
      driven[track.node] |= property_bit(track.property);
      if (track.property == Property::kWeights) weights_.try_emplace(track.node, model.nodes[track.node].weights);
      tracks_.push_back(&track);
    }
    duration_ = std::max(duration_, animation.duration);
  }

  std::vector<bool> moves(model.nodes.size());
  locals_.reserve(model.nodes.size());
  for (uint32_t index = 0; index < model.nodes.size(); ++index) {
    const Node& node = model.nodes[index];
    locals_.push_back(node.rest);
    place(index);
    moves[index] = (driven[index] & ~property_bit(Property::kWeights)) != 0 || (node.parent >= 0 && moves[node.parent]);
    if (moves[index]) moving_nodes_.push_back(index);
  }

  std::vector<bool> bends;
  bends.reserve(model.skins.size());
  for (const Skin& skin : model.skins) {
    bends.push_back(
        std::ranges::any_of(skin, [&](const Joint& joint) { return joint.node >= 0 && moves[joint.node]; }));
  }
  for (uint32_t index = 0; index < model.nodes.size(); ++index) {
    const Node& node = model.nodes[index];
    const bool deforms = weights_.contains(index) || (node.skin >= 0 && bends[node.skin]);
    if (deforms && !node.parts.empty()) deforming_nodes_.push_back(index);
  }
}

void Pose::seek(float seconds) {
  for (const Track* track : tracks_) {
    const vec4 value = sample(*track, seconds);
    Transform& local = locals_[track->node];
    switch (track->property) {
      case Property::kTranslation:
        local.translation = value;
        break;
      case Property::kRotation:
        local.rotation = glm::normalize(as_rotation(value));
        break;
      case Property::kScale:
        local.scale = value;
        break;
      case Property::kWeights: {
        const auto driven = std::span(weights_[track->node]).subspan(track->first_weight);
        std::copy_n(glm::value_ptr(value), std::min<size_t>(driven.size(), vec4::length()), driven.begin());
        break;
      }
    }
  }
  for (const uint32_t node : moving_nodes_) {
    place(node);
    // Keys that are each finite can multiply past any bound. Such a node is hidden, as a scale of 0 would.
    if (!is_moderate(transforms_[node])) transforms_[node] = compose(vec3(0), kNoRotation, vec3(0));
  }
}

Deformation Pose::deformation(uint32_t node) const {
  const Node& source = model_->nodes[node];
  const auto driven = weights_.find(node);
  Deformation result{driven == weights_.end() ? source.weights : driven->second};
  if (source.skin < 0) return result;
  for (const Joint& joint : model_->skins[source.skin]) {
    result.joints.push_back(joint.node < 0 ? joint.inverse_bind : transforms_[joint.node] * joint.inverse_bind);
  }
  return result;
}

void Pose::place(uint32_t node) {
  const Node& source = model_->nodes[node];
  const mat4 local = source.matrix ? *source.matrix : locals_[node].matrix();
  transforms_[node] = source.parent < 0 ? local : transforms_[source.parent] * local;
}

}  // namespace scraplight::assets
