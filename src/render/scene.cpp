#include "render/scene.h"

#include <algorithm>
#include <cmath>

#include "core/cookie.h"

namespace scraplight::render {
namespace {

bool is_finite(vec3 v) { return std::isfinite(v.x + v.y + v.z); }

bool is_boundless(const Light& light) { return light.kind == LightKind::kDirectional || light.range == 0; }

void require_valid(const Light& light) {
  const vec3 scalars(light.intensity, light.range, light.inner_angle + light.outer_angle + light.radius);
  if (!is_finite(light.position + light.direction() + light.color + scalars)) {
    throw Error("a light has a number that is not finite");
  }
  if (light.range < 0 || light.intensity < 0) throw Error("a light's range and intensity cannot be negative");
  if (light.radius < 0) throw Error("a light's radius cannot be negative");
  scraplight::require_valid(light.cookie);
}

void require_valid(const assets::Mesh& mesh) {
  const size_t count = mesh.positions.size();
  const auto fits = [count](const auto& attribute) { return attribute.empty() || attribute.size() == count; };
  if (mesh.normals.size() != count) throw Error("a mesh needs a normal for each position");
  if (!fits(mesh.tangents) || !fits(mesh.uv0) || !fits(mesh.uv1) || !fits(mesh.colors)) {
    throw Error("a mesh's attributes must each be empty or have a value for each position");
  }
  if (mesh.indices.empty() || mesh.indices.size() % 3 != 0 || std::ranges::max(mesh.indices) >= count) {
    throw Error("a mesh needs one or more whole triangles, whose indices name its positions");
  }
  if (!std::ranges::all_of(mesh.positions, [](vec3 point) { return is_finite(point); }))
    throw Error("a mesh has a position that is not finite");
}

float checked_share(float value, std::string_view name) {
  if (!(value >= 0 && value <= 1)) throw Error("an object's {} must be from 0 to 1, not {}", name, value);
  return value;
}

vec3 checked_color(vec3 color, std::string_view name) {
  if (!is_finite(color) || min_component(color) < 0)
    throw Error("an object's {} must be finite and not negative", name);
  return color;
}

}  // namespace

MeshId Scene::add_mesh(std::shared_ptr<const assets::Mesh> mesh) {
  require_valid(*mesh);
  ++asset_revision_;
  MeshRecord record{.bounds = mesh->bounds(), .caster = make_caster_mesh(*mesh)};
  record.mesh = std::move(mesh);
  return meshes_.add(std::move(record));
}

MeshId Scene::add_pliable_mesh(std::shared_ptr<const assets::Mesh> mesh, std::span<const uint32_t> welds) {
  require_valid(*mesh);
  const auto stands_for_itself = [&](uint32_t vertex) { return vertex < welds.size() && welds[vertex] == vertex; };
  if (welds.size() != mesh->positions.size() || !std::ranges::all_of(welds, stands_for_itself)) {
    throw Error("a pliable mesh needs a weld for each position, which names a vertex that is welded to itself");
  }
  ++asset_revision_;
  MeshRecord record{.bounds = mesh->bounds(), .caster = make_pliable_caster(*mesh, welds)};
  record.mesh = std::move(mesh);
  return meshes_.add(std::move(record));
}

void Scene::reshape(MeshId id, std::shared_ptr<const assets::Mesh> mesh) {
  MeshRecord& record = meshes_[id];
  if (!record.is_pliable() || mesh->positions.size() != record.mesh->positions.size()) {
    throw Error("only a pliable mesh can be reshaped, and it keeps its number of vertices");
  }
  require_valid(*mesh);
  ++asset_revision_;
  ++record.shape;
  record.bounds = mesh->bounds();
  std::ranges::transform(record.caster.sources, record.caster.positions.begin(),
                         [&](uint32_t vertex) { return mesh->positions[vertex]; });
  record.mesh = std::move(mesh);
  for (const uint32_t index : record.objects) move(index, objects_.at_index(index).transform);
}

MaterialId Scene::add_material(const assets::Material& material) {
  const vec3 factors(material.roughness + material.metalness, material.normal_scale + material.occlusion_strength,
                     material.color.a + material.alpha_cutoff);
  if (!is_finite(vec3(material.color) + material.emission + factors)) {
    throw Error("a material has a number that is not finite");
  }
  ++asset_revision_;
  return materials_.add({material});
}

void Scene::remove(MeshId id) {
  if (meshes_[id].users > 0) throw Error("cannot remove a mesh that an object uses");
  ++asset_revision_;
  meshes_.remove(id);
}

void Scene::remove(MaterialId id) {
  if (materials_[id].users > 0) throw Error("cannot remove a material that an object uses");
  ++asset_revision_;
  materials_.remove(id);
}

ObjectId Scene::add_object(const Object& object) {
  ObjectRecord record{object};
  MaterialRecord& material = materials_[object.material];
  MeshRecord& mesh = meshes_[object.mesh];
  record.casts_shadow &= can_cast(object);
  record.opacity = checked_share(object.opacity, "opacity");
  record.damage = checked_share(object.damage, "damage");
  record.tint = checked_color(object.tint, "tint");
  record.glow = checked_color(object.glow, "glow");
  place(record, object.transform);
  ++material.users;
  ++mesh.users;
  const ObjectId id = objects_.add(record);
  if (mesh.is_pliable()) mesh.objects.insert(id.index);
  // What fills an empty scene before a frame is the level. What comes later is more likely a bullet than a wall.
  if (!filling_) {
    note_change(id.index);
  } else if (object.visible) {
    statics_.set(id.index, record.bounds);
    if (record.casts_shadow && frame_ > 0) static_changes_.push_back(record.bounds);
  }
  return id;
}

void Scene::set_transform(ObjectId id, const mat4& transform) {
  if (objects_[id].transform != transform) move(id.index, transform);
}

void Scene::set_visible(ObjectId id, bool visible) {
  if (objects_[id].visible == visible) return;
  leave_statics(id.index);
  objects_[id].visible = visible;
  note_change(id.index);
}

void Scene::set_casts_shadow(ObjectId id, bool casts_shadow) {
  ObjectRecord& object = objects_[id];
  if (object.casts_shadow == casts_shadow || !can_cast(object)) return;
  leave_statics(id.index);
  object.casts_shadow = casts_shadow;
  note_change(id.index);
}

void Scene::set_opacity(ObjectId id, float opacity) { objects_[id].opacity = checked_share(opacity, "opacity"); }

void Scene::set_damage(ObjectId id, float damage) { objects_[id].damage = checked_share(damage, "damage"); }

void Scene::set_tint(ObjectId id, vec3 tint) { objects_[id].tint = checked_color(tint, "tint"); }

void Scene::set_glow(ObjectId id, vec3 glow) { objects_[id].glow = checked_color(glow, "glow"); }

void Scene::remove(ObjectId id) {
  meshes_[objects_[id].mesh].objects.erase(id.index);
  --meshes_[objects_[id].mesh].users;
  --materials_[objects_[id].material].users;
  leave_statics(id.index);
  movers_.remove(id.index);
  objects_.remove(id);
  if (objects_.size() > 0) return;
  bounds_ = {};
  filling_ = true;
}

void Scene::place(ObjectRecord& object, const mat4& transform) {
  const mat3 axes(transform);
  object.transform = transform;
  object.bounds = meshes_[object.mesh].bounds.transformed(transform);
  if (!is_finite(object.bounds.max - object.bounds.min)) throw Error("an object's transform is not finite");
  object.scale = max_component({glm::length(axes[0]), glm::length(axes[1]), glm::length(axes[2])});
  object.mirrored = glm::determinant(axes) < 0;
  bounds_.add(object.bounds);
}

void Scene::move(uint32_t index, const mat4& transform) {
  ObjectRecord moved = objects_.at_index(index);
  place(moved, transform);
  leave_statics(index);
  objects_.at_index(index) = moved;
  note_change(index);
}

/// Not if its shadow would be all hole, as that of clear glass is.
bool Scene::can_cast(const Object& object) const {
  const assets::Material& material = materials_[object.material].material;
  return material.color.a >= material.alpha_cutoff;
}

void Scene::leave_statics(uint32_t index) {
  const ObjectRecord& object = objects_.at_index(index);
  if (object.mover || !object.visible) return;
  statics_.remove(index);
  if (object.casts_shadow && frame_ > 0) static_changes_.push_back(object.bounds);
}

void Scene::note_change(uint32_t index) {
  ObjectRecord& object = objects_.at_index(index);
  if (!object.mover) unsettled_.push_back(objects_.id_at(index));
  object.mover = true;
  object.changed_in_frame = frame_;
  object.stamp = ++last_stamp_;
  if (object.visible) {
    movers_.set(index, object.bounds);
  } else {
    movers_.remove(index);
  }
}

void Scene::end_frame() {
  static_changes_.clear();
  filling_ = false;
  ++frame_;
  std::erase_if(unsettled_, [&](ObjectId id) {
    if (!objects_.contains(id)) return true;
    ObjectRecord& object = objects_[id];
    if (frame_ - object.changed_in_frame <= kFramesToSettle) return false;
    object.mover = false;
    if (object.visible) {
      movers_.remove(id.index);
      statics_.set(id.index, object.bounds);
      if (object.casts_shadow) static_changes_.push_back(object.bounds);
    }
    return true;
  });
}

LightId Scene::add_light(const Light& light) {
  require_valid(light);
  const LightId id = lights_.add(light);
  index_light(id.index);
  return id;
}

void Scene::set_light(LightId id, const Light& light) {
  require_valid(light);
  Light& stored = lights_[id];
  const bool stays_boundless = is_boundless(stored) && is_boundless(light);
  if (is_boundless(stored) && !stays_boundless) std::erase(boundless_lights_, id.index);
  stored = light;
  if (!stays_boundless) index_light(id.index);
}

void Scene::remove(LightId id) {
  if (is_boundless(lights_[id])) std::erase(boundless_lights_, id.index);
  ranged_lights_.remove(id.index);
  lights_.remove(id);
}

void Scene::index_light(uint32_t index) {
  const Light& light = lights_.at_index(index);
  if (is_boundless(light)) {
    ranged_lights_.remove(index);
    boundless_lights_.push_back(index);
  } else {
    ranged_lights_.set(index, Box::around(light.position, vec3(light.range)));
  }
}

}  // namespace scraplight::render
