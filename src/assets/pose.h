#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <vector>

#include "assets/model.h"

namespace scraplight::assets {

/// Whether each of its numbers is within kLargestNumber, so that a product of a few such transforms is finite.
bool is_moderate(const mat4& transform);

/// All that decides the shape of one node's parts.
struct Deformation {
  std::vector<float> weights;  ///< Of the morph targets.
  std::vector<mat4> joints;    ///< From the mesh's space to the model's. Empty with no skin.

  bool operator==(const Deformation&) const = default;
};

/// Where a model's nodes are at one moment of its animations. The model must outlive it.
class Pose {
 public:
  /// Starts in the rest pose.
  explicit Pose(const Model& model);

  /// Plays the animations together, leaving out any that drives a property which an earlier one drives, since those
  /// are alternatives such as "walk" and "run". Each holds its last key. The cost follows the moving nodes alone.
  void seek(float seconds);

  /// Seconds to the last key of what seek() plays.
  [[nodiscard]] float duration() const { return duration_; }

  /// From a node's space to the model's.
  [[nodiscard]] const mat4& transform(uint32_t node) const { return transforms_[node]; }

  /// The nodes that seek() can move, parents first.
  [[nodiscard]] std::span<const uint32_t> moving_nodes() const { return moving_nodes_; }

  /// The nodes whose parts seek() can bend or morph, in rising order.
  [[nodiscard]] std::span<const uint32_t> deforming_nodes() const { return deforming_nodes_; }
  [[nodiscard]] Deformation deformation(uint32_t node) const;

 private:
  void place(uint32_t node);

  const Model* model_;
  std::vector<const Track*> tracks_;
  std::vector<Transform> locals_;
  std::vector<mat4> transforms_;
  std::vector<uint32_t> moving_nodes_;
  std::vector<uint32_t> deforming_nodes_;
  std::map<uint32_t, std::vector<float>> weights_;  ///< Those that are driven, by node.
  float duration_ = 0;
};

}  // namespace scraplight::assets
