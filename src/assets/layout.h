// A glTF scene as a level: which of its nodes are objects, and the model that each one brings.
//
// Each root, and each node with custom properties, is an object. Every other node is part of the nearest object above
// it. An object is a member of the nearest one above it that has custom properties.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "assets/gltf.h"

namespace scraplight::assets {

/// An entry of a node's or the scene's `extras`.
struct CustomProperty {
  std::string name;
  std::string value;  ///< As XML would have it.
};

struct LayoutObject {
  std::string name;  ///< Its node's, with a number after it if an earlier object has that.
  int owner = -1;    ///< An earlier object, or -1.
  Transform place;   ///< From its owner, whose scale does not count.
  std::vector<CustomProperty> properties;
  std::optional<Light> light;    ///< Of its own node.
  std::optional<Camera> camera;  ///< Likewise.
  std::string model;             ///< A key of load_layout_models(). Empty if it has nothing to show or collide with.
  bool rigged = false;           ///< It has a skinned mesh, which its model leaves out.
};

struct Layout {
  std::vector<CustomProperty> properties;
  std::vector<LayoutObject> objects;
};

/// Reads the JSON alone. Throws an Error that gives the place and the cause.
Layout read_layout(std::vector<uint8_t> file);

/// Each is in its object's own space. They share their meshes and images.
using LayoutModels = std::map<std::string, std::shared_ptr<const Model>, std::less<>>;

/// A game names such a model by its file, this mark and its key: "levels/cave.glb#Bridge".
inline constexpr char kLayoutModelMark = '#';

}  // namespace scraplight::assets
