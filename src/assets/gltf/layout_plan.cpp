#include "assets/gltf/layout_plan.h"

#define GLM_ENABLE_EXPERIMENTAL
#include <glm/gtx/matrix_decompose.hpp>
#include <set>

#include "assets/gltf/faults.h"
#include "assets/gltf/hierarchy.h"
#include "assets/gltf/nodes.h"
#include "assets/gltf/optics.h"
#include "assets/gltf/properties.h"

namespace scraplight::assets::gltf {
namespace {

constexpr float kRoundingError = 1e-4F;

/// Without any shear. A mirror ends up in X, which leaves up and forward as they are.
std::optional<Transform> as_transform(const mat4& matrix) {
  const glm::dvec3 mirror(glm::determinant(glm::dmat3(matrix)) < 0 ? -1 : 1, 1, 1);
  glm::dvec3 scale(1);
  glm::dquat rotation(1, 0, 0, 0);
  glm::dvec3 translation(0);
  glm::dvec3 shear(0);
  glm::dvec4 perspective(0);
  if (!glm::decompose(glm::scale(glm::dmat4(matrix), mirror), scale, rotation, translation, shear, perspective)) {
    return std::nullopt;
  }
  const vec3 exact(scale * mirror);
  const bool unscaled = max_component(glm::abs(exact - 1.0F)) < kRoundingError;
  return Transform{translation, glm::normalize(quat(rotation)), unscaled ? vec3(1) : exact};
}

bool is_nearly_identity(const mat3& axes) {
  const mat3 error = axes - mat3(1);
  return glm::length(error[0]) + glm::length(error[1]) + glm::length(error[2]) < kRoundingError;
}

class LayoutPlanner {
 public:
  explicit LayoutPlanner(Document& document)
      : json_(&document.json()),
        hierarchy_(read_hierarchy(document)),
        properties_(read_custom_properties(document.text(), std::max(json_->defaultScene, 0))) {
    for (const tinygltf::Animation& animation : json_->animations) {
      for (const tinygltf::AnimationChannel& channel : animation.channels) animated_.insert(channel.target_node);
    }
  }

  LayoutPlan plan() && {
    plan_.layout.properties = std::move(properties_.of_scene);
    std::vector<int> object_of(json_->nodes.size(), -1);
    for (const int node : hierarchy_.shown) {
      const int parent = hierarchy_.parents[node];
      object_of[node] = parent < 0 ? -1 : object_of[parent];
      if (parent < 0 || !properties_.of_nodes.at(node).empty()) {
        object_of[node] = within("nodes", node, [&] { return add_object(node, object_of[node]); });
      }
      pieces_[object_of[node]].nodes.push_back(node);
    }
    for (size_t index = 0; index < pieces_.size(); ++index) give_model(plan_.layout.objects[index], pieces_[index]);
    return std::move(plan_);
  }

 private:
  std::string unique_name(const std::string& given) {
    const std::string stem = given.empty() ? "node" : given;
    int& copies = copies_of_name_[stem];
    for (;;) {
      std::string name = ++copies == 1 ? stem : fmt::format("{} ({})", stem, copies);
      if (names_.insert(name).second) return name;
    }
  }

  int add_object(int node, int above) {
    const tinygltf::Node& source = json_->nodes[node];
    const std::optional<Transform> place = as_transform(hierarchy_.transforms[node]);
    if (!place) throw Error("the object {} is scaled to nothing along an axis", quote(source.name));

    std::vector<LayoutObject>& objects = plan_.layout.objects;
    LayoutObject object{.name = unique_name(source.name), .place = *place, .properties = properties_.of_nodes.at(node)};
    if (above >= 0 && !objects[above].properties.empty()) {
      const quat back = glm::conjugate(places_[above].rotation);
      object.owner = above;
      object.place = {back * (place->translation - places_[above].translation), back * place->rotation, place->scale};
    }
    if (light_of(source) >= 0) object.light = convert_light(json_->lights[light_of(source)]);
    if (source.camera >= 0) object.camera = convert_camera(json_->cameras[source.camera]);

    const int parent = hierarchy_.parents[node];
    const glm::dmat4 to_scene(parent < 0 ? mat4(1) : hierarchy_.transforms[parent]);
    pieces_.push_back({.key = object.name, .base = mat4(glm::inverse(glm::dmat4(place->matrix())) * to_scene)});
    require_finite(pieces_.back().base);
    places_.push_back(*place);
    objects.push_back(std::move(object));
    return static_cast<int>(objects.size() - 1);
  }

  /// Whether the piece is one mesh and no more, so that all who show that mesh can share it.
  [[nodiscard]] bool is_bare_mesh(const Piece& piece) const {
    const int node = piece.nodes.front();
    const tinygltf::Node& source = json_->nodes[node];
    return piece.nodes.size() == 1 && source.mesh >= 0 && source.extensions.empty() && source.weights.empty() &&
           !animated_.contains(node) && !collider_named(source.name) &&
           is_nearly_identity(mat3(piece.base * read_placement(source).rest_matrix()));
  }

  void give_model(LayoutObject& object, Piece& piece) {
    bool needed = false;
    for (const int node : piece.nodes) {
      const tinygltf::Node& source = json_->nodes[node];
      // A light can be an object by itself, unless it hangs from one or an animation moves it.
      const bool carries_light = light_of(source) >= 0 && (node != piece.nodes.front() || animated_.contains(node));
      needed |= (source.mesh >= 0 && source.skin < 0) || collider_named(source.name) || carries_light;
      object.rigged |= source.skin >= 0;
    }
    if (!needed) return;
    object.model = piece.key;
    if (is_bare_mesh(piece)) {
      object.model = key_of_mesh_.try_emplace(json_->nodes[piece.nodes.front()].mesh, piece.key).first->second;
    }
    if (object.model == piece.key) plan_.pieces.push_back(std::move(piece));
  }

  const tinygltf::Model* json_;
  Hierarchy hierarchy_;
  CustomProperties properties_;
  std::set<int> animated_;
  LayoutPlan plan_;
  std::vector<Piece> pieces_;      ///< One for each object.
  std::vector<Transform> places_;  ///< Likewise, in the scene.
  std::set<std::string> names_;
  std::map<std::string, int> copies_of_name_;
  std::map<int, std::string> key_of_mesh_;
};

}  // namespace

LayoutPlan plan_layout(Document& document) { return LayoutPlanner(document).plan(); }

}  // namespace scraplight::assets::gltf
