#pragma once

#include <vector>

#include "assets/gltf/meshes.h"

namespace scraplight::assets::gltf {

/// The collision shape that a node's name asks for, in any letter case and whatever follows.
std::optional<ColliderKind> collider_named(std::string_view name);

/// Adds the scene's nodes to the model. Returns the model's index of each of the file's nodes, or -1 if not shown.
std::vector<int> read_nodes(Document& document, MeshReader& meshes, Model& model);

}  // namespace scraplight::assets::gltf
