#include "stage/placed_model.h"

#include <cmath>
#include <unordered_map>

#include "assets/rig.h"

namespace scraplight::stage {
namespace {

/// Calls visit(slot, transform) by instance, then by part. The slot is an index into the node's parts.
template <class Visit>
void for_each_object(const assets::Node& node, const mat4& transform, const Visit& visit) {
  node.for_each_copy(transform, [&](const mat4& place) {
    for (size_t slot = 0; slot < node.parts.size(); ++slot) visit(slot, place);
  });
}

/// Lights and cameras follow their node's position and direction, but not its scale.
template <class Attachment>
Attachment placed_at(Attachment attachment, const mat4& transform) {
  attachment.position = transform[3];
  attachment.rotation = rotation_of(transform);
  return attachment;
}

}  // namespace

LoadedModel::LoadedModel(render::Scene& scene, std::shared_ptr<const assets::Model> model)
    : scene_(scene), model_(std::move(model)) {
  try {
    for (const assets::Material& material : model_->materials) materials_.push_back(scene.add_material(material));
    std::unordered_map<const assets::Mesh*, render::MeshId> added;
    for (const assets::Part& part : model_->parts) {
      render::MeshId& mesh = added[part.mesh.get()];
      if (!mesh) mesh = scene.add_mesh(part.mesh);
      meshes_.push_back(mesh);
    }
  } catch (const Error&) {
    remove_all();
    throw;
  }
}

LoadedModel::~LoadedModel() { remove_all(); }

void LoadedModel::remove_all() {
  for (const render::MeshId mesh : meshes_) {
    if (scene_.meshes().contains(mesh)) scene_.remove(mesh);  // Parts can share one.
  }
  for (const render::MaterialId material : materials_) scene_.remove(material);
}

PlacedModel::PlacedModel(std::shared_ptr<const LoadedModel> source, const mat4& placement, CopyDesc desc)
    : source_(std::move(source)),
      pose_(model()),
      placement_(placement),
      styling_(desc.styling),
      nodes_(model().nodes.size()) {
  try {
    for (const uint32_t node : pose_.deforming_nodes()) add_own_meshes(node);
    for (uint32_t node = 0; node < nodes_.size(); ++node) add(node, desc);
  } catch (const Error&) {
    remove_all();
    throw;
  }
}

PlacedModel::~PlacedModel() { remove_all(); }

void PlacedModel::add(uint32_t node, const CopyDesc& desc) {
  const assets::Node& source = model().nodes[node];
  render::Scene& scene = source_->scene_;
  for_each_object(source, transform(node), [&](size_t slot, const mat4& place) {
    nodes_[node].objects.push_back(
        scene.add_object({.mesh = mesh_of(node, slot),
                          .material = source_->materials_[model().parts[source.parts[slot]].material],
                          .transform = place,
                          .casts_shadow = styling_.casts_shadow,
                          .receiver = desc.receiver,
                          .opacity = styling_.opacity,
                          .damage = styling_.damage,
                          .tint = styling_.tint,
                          .glow = styling_.glow}));
  });
  if (source.light && desc.lights) nodes_[node].light = scene.add_light(placed_at(*source.light, transform(node)));
  if (source.camera && !camera_node_) camera_node_ = node;
}

void PlacedModel::update(uint32_t node) {
  render::Scene& scene = source_->scene_;
  const mat4 place = transform(node);
  auto object = nodes_[node].objects.begin();
  for_each_object(model().nodes[node], place,
                  [&](size_t /*slot*/, const mat4& at) { scene.set_transform(*object++, at); });
  if (const render::LightId light = nodes_[node].light) scene.set_light(light, placed_at(scene.light(light), place));
}

void PlacedModel::add_own_meshes(uint32_t node) {
  nodes_[node].deformation = pose_.deformation(node);
  for (const uint32_t index : model().nodes[node].parts) {
    const assets::Part& part = model().parts[index];
    nodes_[node].own_meshes.push_back(part.rig ? source_->scene_.add_pliable_mesh(part.mesh, part.rig->welds)
                                               : render::MeshId());
  }
}

void PlacedModel::deform(uint32_t node) {
  PlacedNode& placed = nodes_[node];
  assets::Deformation deformation = pose_.deformation(node);
  if (deformation == placed.deformation) return;
  placed.deformation = std::move(deformation);
  for (size_t slot = 0; slot < placed.own_meshes.size(); ++slot) {
    if (!placed.own_meshes[slot]) continue;
    const assets::Part& part = model().parts[model().nodes[node].parts[slot]];
    source_->scene_.reshape(placed.own_meshes[slot], assets::deformed(part, placed.deformation));
  }
}

render::MeshId PlacedModel::mesh_of(uint32_t node, size_t slot) const {
  const std::vector<render::MeshId>& own = nodes_[node].own_meshes;
  return !own.empty() && own[slot] ? own[slot] : source_->meshes_[model().nodes[node].parts[slot]];
}

void PlacedModel::remove_all() {
  for (const PlacedNode& node : nodes_) {
    for (const render::ObjectId object : node.objects) source_->scene_.remove(object);
    for (const render::MeshId mesh : node.own_meshes) {
      if (mesh) source_->scene_.remove(mesh);
    }
    if (node.light) source_->scene_.remove(node.light);
  }
}

void PlacedModel::place(const mat4& placement) {
  if (std::exchange(placement_, placement) == placement) return;
  for (uint32_t node = 0; node < nodes_.size(); ++node) update(node);
}

void PlacedModel::restyle(const Styling& styling) {
  if (styling == styling_) return;
  render::Scene& scene = source_->scene_;
  for (const PlacedNode& node : nodes_) {
    for (const render::ObjectId object : node.objects) {
      scene.set_opacity(object, styling.opacity);
      scene.set_damage(object, styling.damage);
      scene.set_tint(object, styling.tint);
      scene.set_glow(object, styling.glow);
      scene.set_casts_shadow(object, styling.casts_shadow);
    }
  }
  styling_ = styling;
}

void PlacedModel::seek(float seconds) {
  const float duration = pose_.duration();
  pose_.seek(seconds > duration && duration > 0 ? std::fmod(seconds, duration) : seconds);
  for (const uint32_t node : pose_.moving_nodes()) update(node);
  for (const uint32_t node : pose_.deforming_nodes()) deform(node);
}

void PlacedModel::for_each_part(const std::function<void(const assets::Part&, const mat4&)>& visit) const {
  for (uint32_t node = 0; node < nodes_.size(); ++node) {
    for_each_object(model().nodes[node], transform(node), [&](size_t slot, const mat4& place) {
      assets::Part part = model().parts[model().nodes[node].parts[slot]];
      part.mesh = scene().meshes()[mesh_of(node, slot)].mesh;
      visit(part, place);
    });
  }
}

std::optional<Camera> PlacedModel::camera() const {
  if (!camera_node_) return std::nullopt;
  return placed_at(model().nodes[*camera_node_].camera.value_or(Camera{}), transform(*camera_node_));
}

std::vector<render::LightId> PlacedModel::lights() const {
  std::vector<render::LightId> ids;
  for (const PlacedNode& node : nodes_) {
    if (node.light) ids.push_back(node.light);
  }
  return ids;
}

}  // namespace scraplight::stage
