// Cuts a scene into the models of its objects.
#include "assets/gltf/layout_plan.h"

namespace scraplight::assets::gltf {
namespace {

/// One piece's model, which takes only the parts and materials that it uses.
class PieceModel {
 public:
  PieceModel(Document& document, const Model& whole, const mat4& base) : document_(&document), whole_(&whole) {
    model.nodes.push_back({.matrix = base});
  }

  std::vector<uint32_t> take_parts(std::vector<uint32_t> parts) {
    for (uint32_t& part : parts) {
      const auto [known, is_new] = parts_.try_emplace(part, static_cast<uint32_t>(model.parts.size()));
      if (is_new) {
        Part& copy = model.parts.emplace_back(whole_->parts[part]);
        copy.material = take_material(copy.material);
      }
      part = known->second;
    }
    return parts;
  }

  /// The animation is added at its first track here.
  void take_track(size_t animation, Track track) {
    const auto [known, is_new] = animations_.try_emplace(animation, model.animations.size());
    const Animation& source = whole_->animations[animation];
    if (is_new) {
      document_->spend(1, sizeof source + source.name.size());
      model.animations.push_back({source.name, {}, source.duration});
    }
    model.animations[known->second].tracks.push_back(std::move(track));
  }

  Model model;

 private:
  uint32_t take_material(uint32_t material) {
    const auto [known, is_new] = materials_.try_emplace(material, static_cast<uint32_t>(model.materials.size()));
    if (is_new) {
      const Material& source = whole_->materials[material];
      document_->spend(1, sizeof source + source.name.size());
      model.materials.push_back(source);
    }
    return known->second;
  }

  Document* document_;
  const Model* whole_;
  std::map<uint32_t, uint32_t> parts_;
  std::map<uint32_t, uint32_t> materials_;
  std::map<size_t, size_t> animations_;
};

/// Where a node of the whole has gone. Skinned meshes hang from nodes of their own, which go nowhere.
struct NodeHome {
  PieceModel* piece = nullptr;
  uint32_t node = 0;
};

}  // namespace

LayoutModels cut_pieces(Document& document, const Model& whole, std::span<const int> model_indices,
                        std::span<const Piece> pieces) {
  std::deque<PieceModel> cut;
  std::vector<NodeHome> homes(whole.nodes.size());
  for (const Piece& piece : pieces) {
    PieceModel& into = cut.emplace_back(document, whole, piece.base);
    for (const int index : piece.nodes) {
      Node node = whole.nodes[model_indices[index]];
      node.parent = index == piece.nodes.front() ? 0 : static_cast<int>(homes[node.parent].node);
      node.parts = into.take_parts(std::move(node.parts));
      homes[model_indices[index]] = {&into, static_cast<uint32_t>(into.model.nodes.size())};
      into.model.nodes.push_back(std::move(node));
    }
  }
  for (const Collider& collider : whole.colliders) {
    const auto [piece, node] = homes[collider.node];
    if (piece != nullptr) piece->model.colliders.push_back({collider.kind, node, piece->take_parts(collider.parts)});
  }
  for (size_t animation = 0; animation < whole.animations.size(); ++animation) {
    for (Track track : whole.animations[animation].tracks) {
      const auto [piece, node] = homes[track.node];
      track.node = node;
      if (piece != nullptr) piece->take_track(animation, std::move(track));
    }
  }
  LayoutModels models;
  for (size_t index = 0; index < pieces.size(); ++index) {
    models.emplace(pieces[index].key, std::make_shared<const Model>(std::move(cut[index].model)));
  }
  return models;
}

}  // namespace scraplight::assets::gltf
