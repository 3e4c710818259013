#pragma once

#include "assets/gltf/document.h"
#include "assets/layout.h"

namespace scraplight::assets::gltf {

/// The nodes of one object's model.
struct Piece {
  std::string key;
  std::vector<int> nodes;  ///< The file's indices, parents first, from the object's own.
  mat4 base{1};            ///< From the space of the first one's parent to the object's.
};

struct LayoutPlan {
  Layout layout;
  std::vector<Piece> pieces;
};

LayoutPlan plan_layout(Document& document);

/// Of a model that read_nodes() has filled, and given `model_indices` for.
LayoutModels cut_pieces(Document& document, const Model& whole, std::span<const int> model_indices,
                        std::span<const Piece> pieces);

}  // namespace scraplight::assets::gltf
