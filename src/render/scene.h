#pragma once

#include <cstdint>
#include <memory>
#include <set>
#include <span>
#include <vector>

#include "assets/material.h"
#include "assets/mesh.h"
#include "core/light.h"
#include "core/octree.h"
#include "render/effects/decals.h"
#include "render/effects/particles.h"
#include "render/ids.h"
#include "render/shadows/caster_mesh.h"

namespace scraplight::render {

struct Object {
  MeshId mesh;
  MaterialId material;
  mat4 transform{1};
  bool visible = true;  ///< A hidden object casts no shadow either.
  bool casts_shadow = true;
  uint32_t receiver = 0;  ///< Only decals with the same number paint it. Zero is scenery, and costs least.
  float opacity = 1;      ///< How much of it is seen, from 0 to 1. Its shadow stays whole.
  float damage = 0;       ///< From 0 to 1. It lays the damage map over the normal map. At 1, emission ends.
  vec3 tint{1};           ///< Multiplies its paint: the base colour of what is neither metal nor wholly emissive.
  vec3 glow{0};           ///< Linear light that it gives off, in full at its rim. It lights nothing else.
};

struct MeshRecord {
  std::shared_ptr<const assets::Mesh> mesh;
  Box bounds;
  CasterMesh caster;
  uint32_t users = 0;
  uint64_t shape = 0;          ///< How often it has been reshaped.
  std::set<uint32_t> objects;  ///< If it is pliable, its users.

  [[nodiscard]] bool is_pliable() const { return !caster.sources.empty(); }
};

struct MaterialRecord {
  assets::Material material;
  uint32_t users = 0;
};

struct ObjectRecord : Object {
  Box bounds;             ///< In the world.
  float scale = 1;        ///< Along the axis that is stretched most.
  bool mirrored = false;  ///< The transform turns it inside out.
  bool mover = false;
  uint64_t changed_in_frame = 0;
  uint64_t stamp = 0;  ///< Unique to this object as it is now.
};

/// Everything that can be drawn, by handle. It needs no device. Nothing is declared static: an object counts as a
/// mover from when it changes until it has been still for a while, and setting what is already set costs nothing.
/// A stale handle, or a number that is not finite, throws an Error.
class Scene {
 public:
  static constexpr uint64_t kFramesToSettle = 60;

  MeshId add_mesh(std::shared_ptr<const assets::Mesh> mesh);
  /// One that can be reshaped. `welds` is as for make_pliable_caster().
  MeshId add_pliable_mesh(std::shared_ptr<const assets::Mesh> mesh, std::span<const uint32_t> welds);
  /// Only its positions, normals and tangents may differ from the old one's. Its objects' bounds and shadows follow.
  void reshape(MeshId id, std::shared_ptr<const assets::Mesh> mesh);
  MaterialId add_material(const assets::Material& material);
  /// These throw while an object uses the mesh or material.
  void remove(MeshId id);
  void remove(MaterialId id);

  ObjectId add_object(const Object& object);
  void set_transform(ObjectId id, const mat4& transform);
  void set_visible(ObjectId id, bool visible);
  void set_casts_shadow(ObjectId id, bool casts_shadow);
  /// These four redraw no shadow.
  void set_opacity(ObjectId id, float opacity);
  void set_damage(ObjectId id, float damage);
  void set_tint(ObjectId id, vec3 tint);
  void set_glow(ObjectId id, vec3 glow);
  void remove(ObjectId id);

  LightId add_light(const Light& light);
  void set_light(LightId id, const Light& light);
  [[nodiscard]] const Light& light(LightId id) const { return lights_[id]; }
  void remove(LightId id);

  Particles& particles() { return particles_; }
  Decals& decals() { return decals_; }

  // The rest is for the renderer. The octrees' keys are indices into the pools.

  [[nodiscard]] const Particles& particles() const { return particles_; }
  [[nodiscard]] const Decals& decals() const { return decals_; }
  [[nodiscard]] const Pool<MeshRecord, MeshTag>& meshes() const { return meshes_; }
  [[nodiscard]] const Pool<MaterialRecord, MaterialTag>& materials() const { return materials_; }
  [[nodiscard]] const Pool<ObjectRecord, ObjectTag>& objects() const { return objects_; }
  [[nodiscard]] const Pool<Light, LightTag>& lights() const { return lights_; }

  [[nodiscard]] const Octree& statics() const { return statics_; }
  [[nodiscard]] const Octree& movers() const { return movers_; }
  [[nodiscard]] const Octree& ranged_lights() const { return ranged_lights_; }
  [[nodiscard]] std::span<const uint32_t> boundless_lights() const { return boundless_lights_; }

  [[nodiscard]] bool is_blended(const Object& object) const {
    return materials_.at_index(object.material.index).material.blended;
  }
  /// Whether its material's alpha cuts holes in its shadow.
  [[nodiscard]] bool has_holes(const Object& object) const {
    return materials_.at_index(object.material.index).material.alpha_cutoff > 0;
  }

  /// Around every object that there is, or has been since the scene was last empty.
  [[nodiscard]] const Box& bounds() const { return bounds_; }
  /// Changes whenever a mesh or material comes or goes, or a mesh is reshaped.
  [[nodiscard]] uint64_t asset_revision() const { return asset_revision_; }
  /// Where static casters have come or gone since the last frame.
  [[nodiscard]] std::span<const Box> static_changes() const { return static_changes_; }

  /// Forgets those changes, and lets the movers that have been still for long enough become static.
  void end_frame();

 private:
  void place(ObjectRecord& object, const mat4& transform);
  void move(uint32_t index, const mat4& transform);
  [[nodiscard]] bool can_cast(const Object& object) const;
  void leave_statics(uint32_t index);
  void note_change(uint32_t index);
  void index_light(uint32_t index);

  Pool<MeshRecord, MeshTag> meshes_;
  Pool<MaterialRecord, MaterialTag> materials_;
  Pool<ObjectRecord, ObjectTag> objects_;
  Pool<Light, LightTag> lights_;
  Particles particles_;
  Decals decals_;

  Octree statics_;
  Octree movers_;
  Octree ranged_lights_;
  std::vector<uint32_t> boundless_lights_;
  std::vector<ObjectId> unsettled_;
  std::vector<Box> static_changes_;
  Box bounds_;
  bool filling_ = true;  ///< It has been empty since the last frame.
  uint64_t frame_ = 0;
  uint64_t last_stamp_ = 0;
  uint64_t asset_revision_ = 0;
};

}  // namespace scraplight::render
