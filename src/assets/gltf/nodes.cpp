#include "assets/gltf/nodes.h"

#include <algorithm>
#include <array>

#include "assets/gltf/accessor.h"
#include "assets/gltf/faults.h"
#include "assets/gltf/hierarchy.h"
#include "assets/gltf/limits.h"
#include "assets/gltf/optics.h"
#include "assets/pose.h"
#include "assets/rig.h"
#include "core/unicode.h"

namespace scraplight::assets::gltf {
namespace {

class NodeReader {
 public:
  NodeReader(Document& document, MeshReader& meshes, Model& model)
      : document_(&document), meshes_(&meshes), model_(&model), hierarchy_(read_hierarchy(document)) {}

  std::vector<int> read() && {
    require_room_for_meshes(*document_, hierarchy_.shown);
    std::vector<int> model_indices(hierarchy_.parents.size(), -1);
    model_->nodes.reserve(hierarchy_.shown.size());
    for (const int index : hierarchy_.shown) {
      const int parent = hierarchy_.parents[index];
      model_indices[index] = static_cast<int>(model_->nodes.size());
      within("nodes", index, [&] { add_node(index, parent < 0 ? -1 : model_indices[parent]); });
      if (!has_mesh_in_child(index)) take_collider(index, has_mesh_in_child(parent) ? parent : index);
    }
    link_joints(model_indices);
    return model_indices;
  }

 private:
  struct KnownSkin {
    int index = -1;          ///< In the model.
    std::vector<mat4> rest;  ///< Each joint's rest transform times its inverse bind matrix.
  };

  void add_node(int index, int parent) {
    const tinygltf::Model& json = document_->json();
    const tinygltf::Node& source = json.nodes[index];
    Node& node = model_->nodes.emplace_back(read_placement(source));
    node.name = source.name;
    node.parent = parent;
    if (source.camera >= 0) {
      node.camera = within("cameras", source.camera, [&] { return convert_camera(json.cameras[source.camera]); });
    }
    const int light = light_of(source);
    if (light >= 0) node.light = within("lights", light, [&] { return convert_light(json.lights[light]); });
    const bool is_lone_sun = node.light && node.light->kind == LightKind::kDirectional && source.children.empty();
    if (is_lone_sun && source.mesh < 0 && !is_moderate(hierarchy_.transforms[index])) {
      node.rest.translation = vec3(0);  // Some files have it as far off as the real one. Only its direction counts.
      if (node.matrix) (*node.matrix)[3] = vec4(0, 0, 0, 1);
    }
    if (source.mesh < 0) return;

    if (is_skinned(source)) {
      // The joints alone place a skinned mesh, so it hangs from a root of its own.
      const KnownSkin& skin = request_skin(source.skin);
      add_parts(model_->nodes.emplace_back(Node{.name = source.name, .skin = skin.index}), source, skin.rest, mat4(1));
    } else {
      add_parts(node, source, {}, hierarchy_.transforms[index]);
    }
  }

  /// gltfpack moves the mesh of a named node to a nameless child.
  [[nodiscard]] bool has_mesh_in_child(int index) const {
    const std::vector<tinygltf::Node>& nodes = document_->json().nodes;
    if (index < 0 || nodes[index].mesh >= 0 || nodes[index].children.size() != 1) return false;
    const tinygltf::Node& child = nodes[nodes[index].children.front()];
    return child.name.empty() && child.mesh >= 0;
  }

  /// Makes the node that was added last a collider, if the name of node `named` says so.
  void take_collider(int index, int named) {
    const tinygltf::Node& source = document_->json().nodes[index];
    const std::string& name = document_->json().nodes[named].name;
    const std::optional<ColliderKind> kind = collider_named(name);
    if (!kind) return;
    std::vector<uint32_t> parts = std::exchange(model_->nodes.back().parts, {});
    const bool needs_triangles = source.mesh >= 0 || kind == ColliderKind::kHull || kind == ColliderKind::kMesh;
    if (needs_triangles && parts.empty()) {
      document_->warn(fmt::format("the collision shape {} has no triangles, and is left out", quote(name)));
      return;
    }
    model_->colliders.push_back({*kind, static_cast<uint32_t>(model_->nodes.size() - 1), std::move(parts)});
  }

  /// Some exporters give a skin to rigid meshes too, and those stay where their node is.
  bool is_skinned(const tinygltf::Node& source) {
    if (source.skin < 0) return false;
    const auto [entry, is_new] = has_joints_.try_emplace(source.mesh, false);
    if (is_new) {
      for (const tinygltf::Primitive& primitive : document_->json().meshes[source.mesh].primitives) {
        entry->second |= primitive.attributes.contains("JOINTS_0");
      }
    }
    return entry->second;
  }

  void add_parts(Node& node, const tinygltf::Node& source, std::span<const mat4> joints, const mat4& transform) {
    const std::vector<uint32_t>& parts = meshes_->request(source, joints);
    const tinygltf::Value& attributes = member(member(source.extensions, "EXT_mesh_gpu_instancing"), "attributes");
    const uint64_t copies = attributes.IsObject() ? count_instances(attributes) : 1;
    if (parts.empty() || copies == 0) return;

    placements_ += copies * parts.size();
    if (placements_ > kMaxPlacements) throw Error("the scene places over {} meshes, the limit", kMaxPlacements);
    for (const uint32_t part : parts) triangles_ += copies * (model_->parts[part].mesh->indices.size() / 3);
    if (triangles_ > kMaxPlacedTriangles) {
      throw Error("the scene has over {} triangles, the limit", kMaxPlacedTriangles);
    }
    node.parts = parts;
    read_weights(node, source);
    if (attributes.IsObject()) node.instances = read_instances(attributes, copies);
    for (const mat4& instance : node.instances) require_finite(transform * instance);
  }

  void read_weights(Node& node, const tinygltf::Node& source) {
    size_t targets = 0;
    for (const uint32_t part : node.parts) {
      if (const auto& rig = model_->parts[part].rig) targets = std::max(targets, rig->targets.size());
    }
    document_->spend(targets, sizeof(float));
    const std::span<const double> given = default_weights(*document_, source);
    node.weights.resize(targets, 0);
    std::ranges::copy(given.first(std::min(given.size(), targets)), node.weights.begin());
  }

  [[nodiscard]] size_t count_instances(const tinygltf::Value& attributes) const {
    std::optional<size_t> count;
    for (const std::string& name : attributes.Keys()) {
      const size_t own = document_->json().accessors[attributes.Get(name).GetNumberAsInt()].count;
      if (count && own != *count)
        throw Error("instance attribute {} has {} elements, not {}", quote(name), own, *count);
      count = own;
    }
    return count.value_or(1);
  }

  std::vector<mat4> read_instances(const tinygltf::Value& attributes, size_t count) {
    document_->spend(count, sizeof(mat4));
    const auto read = [&](const std::string& name, Shape shape, vec4 fallback) {
      const int accessor = integer_or(member(attributes, name), -1);
      return accessor < 0 ? std::vector(count, fallback) : Accessor(*document_, accessor, {shape}).read<vec4>();
    };
    const std::vector<vec4> translations = read("TRANSLATION", Shape::kVec3, vec4(0));
    const std::vector<vec4> rotations = read("ROTATION", Shape::kVec4, vec4(0, 0, 0, 1));
    const std::vector<vec4> scales = read("SCALE", Shape::kVec3, vec4(1));
    std::vector<mat4> instances;
    instances.reserve(count);
    for (size_t index = 0; index < count; ++index) {
      instances.push_back(make_transform(translations[index], rotations[index], scales[index]).matrix());
    }
    return instances;
  }

  /// Its joints name the file's nodes until link_joints().
  const KnownSkin& request_skin(int skin) {
    KnownSkin& known = skins_[skin];
    if (known.index >= 0) return known;
    known.index = static_cast<int>(model_->skins.size());
    Skin& joints = model_->skins.emplace_back();
    within("skins", skin, [&] {
      const tinygltf::Skin& source = document_->json().skins[skin];
      const size_t count = source.joints.size();
      if (count == 0) throw Error("has no joints");
      const std::vector<mat4> binds =
          source.inverseBindMatrices < 0
              ? std::vector(count, mat4(1))
              : Accessor(*document_, source.inverseBindMatrices, {Shape::kMat4}).read<mat4>();
      if (binds.size() < count) throw Error("has {} inverse bind matrices for {} joints", binds.size(), count);
      for (const int node : source.joints) {
        joints.push_back({node, make_affine(binds[joints.size()])});
        known.rest.push_back(hierarchy_.transforms[node] * joints.back().inverse_bind);
      }
    });
    return known;
  }

  /// A joint that is not in the scene stays where it rests.
  void link_joints(std::span<const int> model_indices) {
    for (const auto& entry : skins_) {
      const KnownSkin& known = entry.second;
      for (size_t index = 0; index < known.rest.size(); ++index) {
        Joint& joint = model_->skins[known.index][index];
        joint.node = model_indices[joint.node];
        if (joint.node < 0) joint.inverse_bind = known.rest[index];
      }
    }
  }

  Document* document_;
  MeshReader* meshes_;
  Model* model_;
  Hierarchy hierarchy_;
  std::map<int, bool> has_joints_;  ///< By mesh.
  std::map<int, KnownSkin> skins_;  ///< By the file's index.
  uint64_t placements_ = 0;
  uint64_t triangles_ = 0;
};

}  // namespace

std::optional<ColliderKind> collider_named(std::string_view name) {
  static constexpr std::array<std::pair<std::string_view, ColliderKind>, 6> kPrefixes{{
      {"col_box", ColliderKind::kBox},
      {"col_sphere", ColliderKind::kSphere},
      {"col_capsule", ColliderKind::kCapsule},
      {"col_cylinder", ColliderKind::kCylinder},
      {"col_hull", ColliderKind::kHull},
      {"col_mesh", ColliderKind::kMesh},
  }};
  for (const auto& [prefix, kind] : kPrefixes) {
    if (std::ranges::equal(name.substr(0, prefix.size()), prefix, {}, lower_ascii)) return kind;
  }
  return std::nullopt;
}

std::vector<int> read_nodes(Document& document, MeshReader& meshes, Model& model) {
  return NodeReader(document, meshes, model).read();
}

}  // namespace scraplight::assets::gltf
