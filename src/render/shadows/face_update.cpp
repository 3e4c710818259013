#include "render/shadows/face_update.h"

#include <algorithm>
#include <cmath>

#include "render/shadows/caster.h"
#include "render/shadows/light_reach.h"

namespace scraplight::render {
namespace {

constexpr float kMostErrorOfClearance = 0.25F;  // So that a simplified caster never swallows its lamp.
constexpr float kMoreErrorAtFullRange = 10;
constexpr float kSolidBiasInTexels = 0.5F;  // Covers ribs and steps that are finer than a texel.
constexpr float kDepthMargin = 0.25F;       // Of what a cached map needs, so that a moving camera seldom outruns it.
constexpr size_t kMostRestoresInFace = 16;  // Past this, one copy of the whole tile is less work.

/// Adds a rectangle to a set in which none overlap, by merging it with those that it meets.
void add_disjoint(std::vector<gpu::Rect>& rects, gpu::Rect rect) {
  const auto meets = [&rect](const gpu::Rect& other) { return rect.overlaps(other); };
  for (auto met = std::ranges::find_if(rects, meets); met != rects.end(); met = std::ranges::find_if(rects, meets)) {
    const ivec2 origin = glm::min(rect.origin, met->origin);
    rect = {origin, glm::max(rect.origin + rect.size, met->origin + met->size) - origin};
    rects.erase(met);
  }
  rects.push_back(rect);
}

/// How far from its disc's middle a filter can read a paraboloid face.
float rim_of(const FaceLayout& face) {
  return Paraboloid::kWholeHalfWidth + 2 * static_cast<float>(face.border) * face.texel_width();
}

/// The square that fills the whole tile, if the face is a paraboloid.
std::optional<Paraboloid> bordered_paraboloid(const FaceLayout& face) {
  std::optional<Paraboloid> wider = face.paraboloid;
  if (wider) wider->half_width *= static_cast<float>(face.size) / face.inner_texels();
  return wider;
}

/// By the mesh's own box, which is tighter than the one around it in the world.
bool misses_tile(const CasterInstance& instance, const Box& bounds) {
  const auto side = [&](vec4 row) { return Plane{instance.row_w + row, instance.row_w.w + row.w}; };
  const std::array sides{side(instance.row_x), side(-instance.row_x), side(instance.row_y), side(-instance.row_y)};
  return !may_overlap(sides, padded(bounds));
}

/// The space whose casters one face's map shows.
class CasterVolume {
 public:
  CasterVolume(const FaceLayout& face, const FaceMap& map) : beam_(face.bordered_beam()), far_(map.depths.to) {
    std::ranges::copy(beam_.sides(), planes_.begin());
    planes_.back() = {-beam_.forward, far_ + glm::dot(beam_.forward, vec3(beam_.origin))};
    range_ = map.range;
    if (const auto square = bordered_paraboloid(face)) cone_ = square->cone(rim_of(face));
  }

  [[nodiscard]] bool may_hold(const Box& box) const {
    const bool in_rays = cone_ ? cone_->meets(Cone::around(box, beam_.origin)) : may_overlap(planes_, box);
    return in_rays && box.distance_to(beam_.origin) <= range_;
  }

  [[nodiscard]] Box bounds(const Box& scene) const {
    if (cone_) return Box::around(beam_.origin, vec3(range_));
    const Interval depths = beam_.within(scene, {beam_.parallel ? -kInfinity : 0, far_});
    if (depths.empty()) return {};
    return beam_.bounds(depths).intersection(Box::around(beam_.origin, vec3(range_)));
  }

 private:
  Beam beam_;
  std::array<Plane, 5> planes_;
  std::optional<Cone> cone_;  ///< Instead of the planes, for a paraboloid.
  float far_;
  float range_;
};

/// Around all that may stand between a light and something in view, or that a filter may read from there.
std::vector<Plane> planes_around_needed_casters(const LightShadow& shadow, std::span<const Plane> frustum) {
  constexpr float kRoomInBorders = 2;  // A border's corner is further off than its side, and texels stretch.
  Box lit;
  float room = 0;
  for (const FaceLayout& face : shadow.faces) {
    lit.add(face.lit);
    const float depth = face.paraboloid ? 2 * shadow.light.range : face.depths.to;
    const float texel = face.texel_width() * (face.beam.parallel ? 1 : depth);
    room = std::max(room, kRoomInBorders * static_cast<float>(face.border) * texel);
  }
  if (!lit.empty()) lit = clip(lit, frustum);
  if (lit.empty()) return {};
  const vec4 source = source_of(shadow.light);
  std::vector<Plane> planes = hull_of(source, padded({lit.min - room, lit.max + room}));
  for (Plane plane : frustum) {
    plane.offset += room;
    if (glm::dot(vec4(plane.normal, plane.offset), source) >= 0) planes.push_back(plane);
  }
  return planes;
}

/// What is no higher than the floor can shadow what is seen only if the light comes from below.
float floor_under(const Light& light, float floor) {
  const bool is_above = light.kind == LightKind::kDirectional ? light.direction().y < 0 : light.position.y > floor;
  return is_above ? floor : -kInfinity;
}

/// Projects casters into one face's tile.
class FacePainter {
 public:
  FacePainter(const Scene& scene, const FaceRules& rules, const FaceLayout& face, const FaceMap& map, float error)
      : scene_(scene),
        beam_(face.bordered_beam()),
        paraboloid_(bordered_paraboloid(face)),
        depth_(depth_mapping(beam_, map)),
        rows_(paraboloid_ ? paraboloid_->axes() : mat3(beam_.row_x(), beam_.row_y(), beam_.forward)),
        tile_{map.corner.value_or(ivec2(0)), ivec2(face.size)},
        error_share_(error / static_cast<float>(face.size)),
        bias_(kSolidBiasInTexels * face.texel_width()),
        unseen_error_(rules.unseen_error),
        least_depth_(beam_.least_depth()),
        range_(map.range) {
    const ivec2 atlas_size = rules.atlas_size;
    const vec2 half_size = vec2(tile_.size) / vec2(atlas_size);
    placement_ = vec4(vec2(tile_.origin) / vec2(atlas_size) * 2.0F - 1.0F + half_size, half_size);
    if (!paraboloid_) return;
    placement_ = vec4(tile_.origin + face.size / 2, face.size / 2, atlas_size.x);
    square_ = vec4(paraboloid_->middle, paraboloid_->half_width, rim_of(face));
  }

  [[nodiscard]] gpu::Rect tile() const { return tile_; }

  /// The texels that the object can touch.
  [[nodiscard]] gpu::Rect rect_of(const ObjectRecord& object) const {
    if (paraboloid_) return texels_of(paraboloid_->rect_around(Cone::around(object.bounds, beam_.origin)));
    const CasterInstance instance = project(object);
    const Box& bounds = scene_.meshes().at_index(object.mesh.index).bounds;
    vec2 low(kInfinity);
    vec2 high(-kInfinity);
    for (unsigned index = 0; index < 8; ++index) {
      const vec4 corner(bounds.corner(index), 1);
      const float w = glm::dot(instance.row_w, corner);
      if (w <= 0) return tile_;
      const vec2 point = vec2(glm::dot(instance.row_x, corner), glm::dot(instance.row_y, corner)) / w;
      low = glm::min(low, point);
      high = glm::max(high, point);
    }
    return texels_of({low, high});
  }

  [[nodiscard]] bool is_too_small(const Caster& caster) const {
    const Box& bounds = scene_.meshes().at_index(caster.object->mesh.index).bounds;
    return glm::length(bounds.half_size()) * caster.object->scale < tolerance_for(caster);
  }

  void draw(const Caster& caster, AtlasDrawing& drawing, size_t& triangles) const {
    const ObjectRecord& object = *caster.object;
    CasterInstance instance = project(object);
    if (!paraboloid_ && misses_tile(instance, scene_.meshes().at_index(object.mesh.index).bounds)) return;
    const float unseen_error =
        std::min(glm::dot(unseen_error_, vec4(object.bounds.center(), 1)), kMostErrorOfClearance * caster.clearance);
    CasterBatch batch =
        batch_of(scene_, object, std::max(tolerance_for(caster), unseen_error), caster.is_seen_from_outside);
    batch.paraboloid = paraboloid_.has_value();
    const MeshLevel level = indices_of(scene_, batch);
    if (batch.sides != Sides::kBoth) push_back(instance, object.bounds, level.error * object.scale);
    triangles += level.index_count / 3;
    drawing.casters[batch].push_back(instance);
  }

 private:
  /// From a low corner and a high one, where the tile runs from -1 to 1.
  [[nodiscard]] gpu::Rect texels_of(vec4 corners) const {
    const vec4 texels = (glm::clamp(corners, -1.0F, 1.0F) + 1.0F) * (static_cast<float>(tile_.size.x) / 2);
    const ivec2 first(glm::floor(vec2(texels)));
    return {tile_.origin + first, ivec2(glm::ceil(vec2(texels.z, texels.w))) - first};
  }

  /// The metres that it may stray, where the tile is narrowest on it. Where a lamp's light has faded, that is further.
  [[nodiscard]] float tolerance_for(const Caster& caster) const {
    const float reach = caster.clearance / range_;
    const float share = error_share_ * (1 + kMoreErrorAtFullRange * (reach * reach) * (reach * reach));
    if (paraboloid_) return share * 2 * paraboloid_->half_width * caster.clearance;
    const Box& box = caster.object->bounds;
    const float middle = glm::dot(beam_.forward, box.center() - vec3(beam_.origin));
    const float nearest = middle - glm::dot(glm::abs(beam_.forward), box.half_size());
    return share * beam_.width_at(std::max(nearest, caster.clearance * least_depth_));
  }

  /// Along the rays, so that a solid's caster, which may stray by `error` metres, does not shadow the solid itself.
  void push_back(CasterInstance& instance, const Box& box, float error) const {
    if (beam_.parallel) {
      instance.row_z.w += depth_.slope * (error + bias_);
      return;
    }
    const float farthest = glm::distance(box.center(), vec3(beam_.origin)) + glm::length(box.half_size());
    const float scale = 1 + error / farthest + bias_;
    instance.row_x *= scale;
    instance.row_y *= scale;
    (paraboloid_ ? instance.row_z : instance.row_w) *= scale;
  }

  [[nodiscard]] CasterInstance project(const ObjectRecord& object) const {
    glm::mat4x3 relative(object.transform);
    relative[3] = dvec3(relative[3]) - depth_.origin;
    const vec4 depth = rows_[2] * relative;
    if (paraboloid_) return {rows_[0] * relative, rows_[1] * relative, depth, square_, placement_};
    const vec4 one(0, 0, 0, 1);
    return {rows_[0] * relative, rows_[1] * relative, depth * depth_.slope + one * depth_.constant,
            beam_.parallel ? one : depth, placement_};
  }

  const Scene& scene_;
  Beam beam_;
  std::optional<Paraboloid> paraboloid_;
  DepthMapping depth_;
  mat3 rows_;
  gpu::Rect tile_;
  float error_share_;  ///< Of the tile's width.
  float bias_;         ///< In metres for the sun, and as a share of the distance for a lamp.
  vec4 unseen_error_;
  float least_depth_;
  float range_;
  vec4 placement_{0};
  vec4 square_{0};
};

class LightUpdate {
 public:
  LightUpdate(const Scene& scene, const FaceRules& rules, LightShadow& shadow, ShadowWork& work)
      : scene_(scene),
        rules_(rules),
        caching_(rules.use_cache && !shadow.moved),
        floor_(floor_under(shadow.light, rules.floor)),
        shadow_(shadow),
        work_(work) {}

  void run() {
    const Box everything = padded(scene_.bounds());  // Or rounding could leave out a flat caster at its edge.
    for (size_t index = 0; index < shadow_.faces.size(); ++index) {
      extend_reach(shadow_.faces[index], shadow_.maps[index]);
      bounds_.add(volumes_.emplace_back(shadow_.faces[index], shadow_.maps[index]).bounds(everything));
    }
    if (shadow_.moved) needed_ = planes_around_needed_casters(shadow_, rules_.frustum);
    for (const Box& change : scene_.static_changes()) {
      if (!change.overlaps(bounds_)) continue;
      for (size_t index = 0; index < volumes_.size(); ++index)
        shadow_.maps[index].drawn &= !volumes_[index].may_hold(change);
    }
    movers_ = casters_in(scene_.movers());
    std::erase_if(movers_, [this](const Caster& mover) { return hardly_shows(mover); });
    std::ranges::sort(movers_, {}, &Caster::stamp);
    for (size_t index = 0; index < volumes_.size(); ++index)
      update(shadow_.faces[index], shadow_.maps[index], volumes_[index]);
  }

 private:
  void extend_reach(const FaceLayout& face, FaceMap& map) const {
    const float range = shadow_.light.range;
    const bool has_just_moved = shadow_.frames_still <= 1;
    if (has_just_moved || !map.depths.contains(face.depths) || map.range < range || map.floor > floor_)
      map.drawn = false;
    if (map.drawn) return;
    map.range = range;
    if (face.beam.parallel) {
      const float margin = kDepthMargin * (face.depths.to - face.depths.from) + face.beam.width_at(0);
      map.depths = {face.depths.from - margin, face.depths.to + margin};
    } else {
      map.depths = {0, shadow_.moved ? face.depths.to : std::min(range, 2 * face.depths.to)};
    }
  }

  [[nodiscard]] std::vector<Caster> casters_in(const Octree& tree) const {
    const bool takes_all = !uses_mask(shadow_.light);
    const Light& light = shadow_.light;
    const bool shines_ahead = light.kind == LightKind::kSpot && light.outer_angle < kPi / 2;
    const Plane ahead = shines_ahead ? Plane{light.direction(), -glm::dot(light.direction(), light.position)} : Plane{};
    std::vector<Caster> casters;
    tree.query(
        [&](const Box& box) {
          return box.max.y > floor_ && box.overlaps(bounds_) && may_overlap({&ahead, 1}, box) &&
                 may_overlap(needed_, box);
        },
        [&](uint32_t index, const Box& /*box*/) {
          const ObjectRecord& object = scene_.objects().at_index(index);
          if (object.casts_shadow && (takes_all || scene_.has_holes(object))) {
            casters.push_back(caster_for(scene_, object, light));
          }
        });
    return casters;
  }

  [[nodiscard]] bool hardly_shows(const Caster& mover) const {
    constexpr float kSmallShareOfRange = 0.25F;  // A door or a crane is not small.
    const Box& box = mover.object->bounds;
    const float radius = glm::length(box.half_size());
    const float range = shadow_.light.range;
    if (mover.clearance > rules_.mover_reach * range && radius < kSmallShareOfRange * range) return true;
    return radius <
           std::min(glm::dot(rules_.unseen_error, vec4(box.center(), 1)), kMostErrorOfClearance * mover.clearance);
  }

  void update(const FaceLayout& face, FaceMap& map, const CasterVolume& volume) {
    const FacePainter painter(scene_, rules_, face, map, rules_.caster_error);
    std::vector<Caster> movers;
    std::ranges::copy_if(movers_, std::back_inserter(movers),
                         [&](const Caster& mover) { return shows(mover, painter, volume); });
    if (!caching_) map.drawn = false;
    if (map.drawn && std::ranges::equal(movers, map.marks, {}, &Caster::stamp, &FaceMap::Mark::stamp)) return;

    ++work_.faces_redrawn;
    std::vector<gpu::Rect> restores;
    if (map.drawn && map.cached) {
      restores = left_behind(map, movers, painter.tile());
    } else {
      const float error = shadow_.moved ? rules_.caster_error : rules_.lasting_error;
      draw_statics({scene_, rules_, face, map, error}, volume, caching_ ? work_.cache : work_.live);
      if (caching_) restores = {painter.tile()};
      map.marks.clear();
      map.floor = floor_;
      map.drawn = true;
      map.cached = caching_;
    }

    std::vector<FaceMap::Mark> marks;
    for (const Caster& mover : movers) {
      const auto old = std::ranges::lower_bound(map.marks, mover.stamp(), {}, &FaceMap::Mark::stamp);
      const bool shown = old != map.marks.end() && old->stamp == mover.stamp();
      // Only the cache can restore a rectangle.
      const gpu::Rect rect = shown ? old->rect : map.cached ? painter.rect_of(*mover.object) : painter.tile();
      marks.push_back({mover.stamp(), rect});
      const auto erases = [&](const gpu::Rect& restore) { return restore.overlaps(rect); };
      if (!shown || std::ranges::any_of(restores, erases)) painter.draw(mover, work_.live, work_.triangles);
    }
    map.marks = std::move(marks);
    work_.restores.insert(work_.restores.end(), restores.begin(), restores.end());
  }

  static bool shows(const Caster& caster, const FacePainter& painter, const CasterVolume& volume) {
    return volume.may_hold(caster.object->bounds) && !painter.is_too_small(caster);
  }

  /// What the movers that have changed or gone used to cover.
  static std::vector<gpu::Rect> left_behind(const FaceMap& map, const std::vector<Caster>& movers, gpu::Rect tile) {
    std::vector<gpu::Rect> rects;
    for (const FaceMap::Mark& mark : map.marks) {
      if (mark.rect.size.x == 0 || mark.rect.size.y == 0) continue;
      if (!std::ranges::binary_search(movers, mark.stamp, {}, &Caster::stamp)) add_disjoint(rects, mark.rect);
      if (rects.size() > kMostRestoresInFace) return {tile};
    }
    return rects;
  }

  void draw_statics(const FacePainter& painter, const CasterVolume& volume, AtlasDrawing& drawing) {
    if (!statics_) statics_ = casters_in(scene_.statics());
    drawing.clears.push_back(painter.tile());
    for (const Caster& caster : *statics_) {
      if (shows(caster, painter, volume)) painter.draw(caster, drawing, work_.triangles);
    }
  }

  const Scene& scene_;
  FaceRules rules_;
  bool caching_;  ///< A light that moves gains nothing from the cache, and draws straight into the live atlas.
  float floor_;
  LightShadow& shadow_;
  ShadowWork& work_;
  std::vector<CasterVolume> volumes_;  ///< By face.
  Box bounds_;                         ///< Around them all.
  std::vector<Plane> needed_;          ///< No caster outside these matters.
  std::vector<Caster> movers_;
  std::optional<std::vector<Caster>> statics_;  ///< Looked up only if a face needs them.
};

}  // namespace

void update_faces(const Scene& scene, const FaceRules& rules, LightShadow& shadow, ShadowWork& work) {
  LightUpdate(scene, rules, shadow, work).run();
}

}  // namespace scraplight::render
