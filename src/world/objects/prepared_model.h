#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "assets/pose.h"
#include "world/physics/model_shape.h"

namespace scraplight::world {

/// What the world derives from a model, once for all the objects that use it.
class PreparedModel {
 public:
  /// Throws an Error if it reaches so far that a scale could take it past what floats hold.
  explicit PreparedModel(std::shared_ptr<const assets::Model> source);

  [[nodiscard]] bool animated() const { return rest.duration() > 0; }

  /// By its name, or as "#12" by its index.
  [[nodiscard]] std::optional<uint32_t> find_node(std::string_view name) const;

  /// At a scale of 1. Each is fitted when it is first asked for.
  const std::optional<Shape>& shape(Fit fit, bool solid);

  /// The surface of a static shape, for navigation. Null if there is none.
  const std::shared_ptr<const Triangles>& ground(Fit fit);

  const std::shared_ptr<const assets::Model> model;
  const assets::Pose rest;
  Box bounds;                   ///< Around what is drawn, at rest.
  std::vector<uint32_t> lamps;  ///< The nodes that have a light.
  size_t bytes_of_copy = 0;     ///< Roughly, the memory that each object with this model takes for it.

 private:
  std::map<std::pair<Fit, bool>, std::optional<Shape>> shapes_;
  std::map<Fit, std::shared_ptr<const Triangles>> grounds_;
};

}  // namespace scraplight::world
