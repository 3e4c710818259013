#pragma once

#include <map>
#include <tuple>
#include <vector>

#include "assets/gltf/primitive.h"
#include "assets/gltf/vertex_reader.h"

namespace scraplight::assets::gltf {

/// A node's own morph weights, or else its mesh's.
std::span<const double> default_weights(const Document& document, const tinygltf::Node& node);

/// Throws at once if, by their accessors' counts alone, these nodes' meshes would unpack to too much.
void require_room_for_meshes(const Document& document, std::span<const int> nodes);

/// Turns the meshes that nodes ask for into the model's parts. Primitives that unpack alike share one Mesh and Rig.
class MeshReader {
 public:
  MeshReader(Document& document, MaterialReader& materials, Model& model)
      : document_(&document), materials_(&materials), model_(&model) {}

  /// Indices into Model::parts for a node that has a mesh. `joints` are those of its skin, if it has one.
  const std::vector<uint32_t>& request(const tinygltf::Node& node, std::span<const mat4> joints);

 private:
  /// The mesh, the skin, and the node's own morph weights.
  using MeshKey = std::tuple<int, int, std::vector<double>>;

  /// The attributes, morph targets, indices, Draco's view, mode, material's needs, skin and morph weights.
  using PrimitiveKey =
      std::tuple<Attributes, std::vector<Attributes>, int, int, int, MeshNeeds, int, std::vector<float>>;

  /// It has no mesh if there is nothing to draw.
  Part share(const tinygltf::Primitive& primitive, const MeshNeeds& needs, int skin, const Deformation& deformation);

  Document* document_;
  MaterialReader* materials_;
  Model* model_;
  std::map<MeshKey, std::vector<uint32_t>> parts_;
  std::map<PrimitiveKey, Part> meshes_;
};

}  // namespace scraplight::assets::gltf
