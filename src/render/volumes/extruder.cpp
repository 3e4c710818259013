#include "render/volumes/extruder.h"

#include <algorithm>
#include <cmath>

namespace scraplight::render {
namespace {

constexpr uint8_t kPastTheEnd = 1U << 4U;  // After the scissor's four sides.

Box near_plane_box(const View& view) {
  const Camera& camera = view.camera;
  const vec3 half_size(camera.half_extent(view.aspect(), camera.near_plane), 0);
  return padded(
      Box::around({0, 0, -camera.near_plane}, half_size).transformed(compose(camera.position, camera.rotation)));
}

/// Vulkan's rule, for corners in clip space.
bool is_seen_counter_clockwise(vec4 a, vec4 b, vec4 c) {
  const auto seen = [](vec4 clip) { return dvec3(clip.x, clip.y, clip.w); };
  return glm::dot(seen(a), glm::cross(seen(b), seen(c))) < 0;
}

}  // namespace

Extruder::Extruder(const View& view, const Light& light, const MaskSlot& slot)
    : reach_(slot.reach),
      camera_(view.camera.position),
      clip_from_relative_(view.camera.clip_from_relative(view.aspect())),
      source_(source_of(light)),
      eye_(eye_of(view.camera)),
      range_(light.range),
      scissor_(vec4(slot.rect.origin, slot.rect.origin + slot.rect.size) / vec4(view.size, view.size) * 2.0F - 1.0F) {
  Box sight = near_plane_box(view);
  near_hull_ = hull_of(source_, sight);
  source_ -= vec4(camera_ * source_.w, 0);

  sight.add(slot.reach.lit());
  sight = {sight.min - camera_, sight.max - camera_};
  for (const Plane& wall : walls_of(sight)) {
    const vec4 plane(wall.normal, wall.offset);
    const float height = glm::dot(plane, source_);
    if (height > 0) open_ends_.push_back(plane / height);
  }

  // Depth-fail needs the far end of each line of sight to be outside the volume. The sun's volumes are finite, and a
  // lamp's are cut off across the view, well past the lamp and all that it lights.
  if (source_.w == 0) return;
  sight.add(vec3(source_));
  const vec3 forward = view.camera.forward();
  closed_end_ = vec4(-forward, highest_in(sight, vec4(forward, 0)) + glm::length(sight.half_size()));
  closed_end_ /= glm::dot(closed_end_, source_);
}

/// The plane through the eye that touches a lamp's range on one side. It is seen edge on, and so needs no cap.
std::optional<vec4> Extruder::range_plane(vec3 towards) const {
  const vec3 to_eye = vec3(eye_) - vec3(source_) * eye_.w;
  const float lean = range_ * eye_.w / glm::length(to_eye);
  if (!(lean < 1)) return std::nullopt;
  const vec3 across = glm::cross(glm::cross(to_eye, towards), to_eye);
  if (glm::length(across) == 0) return std::nullopt;
  const vec3 outwards = glm::normalize(to_eye) * lean + glm::normalize(across) * std::sqrt(1 - lean * lean);
  return vec4(-outwards, range_ + glm::dot(outwards, vec3(source_))) / range_;
}

Extruder::End Extruder::shortest_end(const Box& caster) const {
  const Box box{caster.min - camera_, caster.max - camera_};
  const bool is_lamp = source_.w > 0;
  End best{{0, 0, 0, 1}, is_lamp ? 1 : kInfinity};  // For a lamp, the plane at infinity.
  const auto consider = [&](vec4 plane) {
    const float most = highest_in(box, plane);
    if (most < best.most) best = {plane, most};
  };
  std::ranges::for_each(open_ends_, consider);
  if (const auto plane = is_lamp ? range_plane(box.center() - vec3(source_)) : std::nullopt) consider(*plane);
  return best;
}

float Extruder::stretch_of(const Box& caster) const {
  if (source_.w == 0) return 1;
  return std::max(1.0F,
                  std::min(1 / (1 - shortest_end(caster).most), range_ / caster.distance_to(camera_ + vec3(source_))));
}

uint8_t Extruder::sides_outside(vec4 clip) const {
  const vec4 limits = scissor_ * clip.w;
  return (clip.x < limits.x ? 1U : 0U) | (clip.y < limits.y ? 2U : 0U) | (clip.x > limits.z ? 4U : 0U) |
         (clip.y > limits.w ? 8U : 0U);
}

void Extruder::extrude(const Silhouette& silhouette, vec3 origin, Caps caps, VolumeWork& work) {
  Silhouette::Piece before;
  for (const Silhouette::Piece& piece : silhouette.pieces) {
    Outline outline{std::span(silhouette.points).first(piece.points_end).subspan(before.points_end),
                    std::span(silhouette.edges).first(piece.edges_end).subspan(before.edges_end),
                    std::span(silhouette.faces).first(piece.faces_end).subspan(before.faces_end), before.points_end};
    before = piece;
    const Box bounds{piece.bounds.min + origin, piece.bounds.max + origin};
    if (!reach_.is_between(bounds)) continue;
    const bool closed = !outline.faces.empty() && needs_depth_fail(bounds);
    if (!closed && caps == Caps::kNone) outline.faces = {};
    const vec4 end = closed && source_.w > 0 ? closed_end_ : shortest_end(bounds).plane;
    add_volume(outline, origin - camera_, closed ? Caps::kClosed : caps, end, work);
  }
}

void Extruder::add_volume(const Outline& outline, vec3 offset, Caps caps, vec4 end, VolumeWork& work) {
  // Each point gives two vertices: its own, and then the one at the volume's end.
  const auto first = static_cast<uint32_t>(work.vertices.size());
  outside_.clear();
  for (const vec3 point : outline.points) {
    const vec4 start(point + offset, 1);
    const float taken = glm::dot(end, start);
    const uint8_t past = taken <= 0 && caps != Caps::kClosed ? kPastTheEnd : 0;
    for (const vec4 vertex : {start, start - source_ * taken}) {
      work.vertices.push_back(clip_from_relative_ * vertex);
      outside_.push_back(sides_outside(work.vertices.back()) | past);
    }
  }

  std::vector<uint32_t>& indices = caps == Caps::kClosed ? work.depth_fail : work.depth_pass;
  const size_t indices_before = indices.size();
  const auto add = [&](uint32_t a, uint32_t b, uint32_t c) {
    if ((outside_[a] & outside_[b] & outside_[c]) != 0) return;
    for (const uint32_t corner : {a, b, c}) indices.push_back(first + corner);
  };
  for (const uvec2 edge : outline.edges) {
    const uvec2 near = (edge - outline.first_point) * 2U;
    add(near.y, near.x, near.x + 1);
    add(near.y, near.x + 1, near.y + 1);
  }
  const vec4* vertices = work.vertices.data() + first;
  for (const auto& [corners, turned] : outline.faces) {
    const uvec3 near = (corners - outline.first_point) * 2U;
    const bool is_drawn = caps == Caps::kBacks &&
                          is_seen_counter_clockwise(vertices[near.x], vertices[near.y], vertices[near.z]) != turned;
    if (!is_drawn) add(near.x, near.y, near.z);
    if (caps == Caps::kClosed) add(near.z + 1, near.y + 1, near.x + 1);
  }
  if (indices.size() == indices_before) work.vertices.resize(first);
}

}  // namespace scraplight::render
