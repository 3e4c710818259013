#include "render/shadows/face_layout.h"

#include <algorithm>
#include <bit>
#include <cmath>

#include "render/shadows/softness.h"
#include "render/shadows/tile_allocator.h"

namespace scraplight::render {
namespace {

constexpr float kWidestSingleFaceSpot = 0.9F;  // Radians of half-angle. Past it, one map is too coarse in the middle.
constexpr float kNarrowestSpot = 1e-3F;
constexpr float kHysteresis = 1.2F;
constexpr float kWorthACloserLook = 200;  // Texels. Few faces are larger, so searching their objects costs little.
constexpr int kMostCuts = 20;
constexpr int kSidesOfCube = 6;

/// A side of the cube in the light's own axes. The first looks along -Z, as spots and the sun do.
mat3 cube_side(int side) {
  static constexpr std::array<std::array<vec3, 2>, 6> kRightAndForward{{{{{1, 0, 0}, {0, 0, -1}}},
                                                                        {{{-1, 0, 0}, {0, 0, 1}}},
                                                                        {{{0, 0, 1}, {1, 0, 0}}},
                                                                        {{{0, 0, -1}, {-1, 0, 0}}},
                                                                        {{{1, 0, 0}, {0, -1, 0}}},
                                                                        {{{1, 0, 0}, {0, 1, 0}}}}};
  const auto [right, forward] = kRightAndForward[side];
  return {right, glm::cross(forward, right), forward};
}

bool is_single_face_spot(const Light& light) {
  return light.kind == LightKind::kSpot && light.outer_angle <= kWidestSingleFaceSpot;
}

/// Where scarce texels do most good. The sun's are cheap, as hardly any are wasted. A lamp's light is faint over the
/// outer half of its range and at the rim of its cone, and what shines towards the camera falls mostly on what it
/// cannot see. Weighing faces so halves the wrong shadow that the same number of texels gives.
float worth_of(const FaceLayout& face, const Light& light, const Camera& camera) {
  constexpr float kSunsWorth = 1.15F;
  constexpr float kAtFullRange = 0.55F;
  constexpr float kNearLamp = 1.3F;
  constexpr float kOfSpot = 0.8F;
  constexpr float kTowardsCamera = 0.5F;
  constexpr float kCosineTowardsCamera = 0.75F;
  static_assert(kAtFullRange * kTowardsCamera >= kLeastWorth);
  if (face.beam.parallel) return kSunsWorth;
  const float worth = std::min(kNearLamp, kAtFullRange * light.range / face.depths.to);
  if (light.kind == LightKind::kSpot) return worth * kOfSpot;
  return glm::dot(face.beam.forward, camera.forward()) < -kCosineTowardsCamera ? worth * kTowardsCamera : worth;
}

/// A paraboloid's texels grow with the distance plus the depth. This is the most that it comes to in a box.
float paraboloid_reach(const Paraboloid& square, vec3 origin, const Box& box) {
  float reach = 0;
  for (unsigned index = 0; index < 8; ++index) {
    const vec3 offset = box.corner(index) - origin;
    reach = std::max(reach, glm::length(offset) + glm::dot(offset, square.axes()[2]));
  }
  return reach;
}

bool is_inside(const FaceKey& inner, const FaceKey& outer) {
  const int cuts = inner.level - outer.level;
  return inner.side == outer.side && cuts >= 0 && cuts <= 2 * kMostCuts && (inner.cell >> int64_t{cuts}) == outer.cell;
}

/// The tile size for a square that wants `texels` across. Twice the largest means that it is to be cut.
int choose_size(const FaceKey& key, float texels, ShadowFilter filter, int largest,
                std::span<const FaceLayout> previous) {
  const int cut = 2 * largest;
  const auto size_for = [=](float wanted) {
    const float clamped = std::clamp<float>(texels_with_border(wanted, filter), kSmallestTile, cut);
    return static_cast<int>(std::bit_ceil(static_cast<unsigned>(clamped)));
  };
  const auto old = std::ranges::find_if(previous, [&](const FaceLayout& face) { return is_inside(face.key, key); });
  if (old == previous.end()) return size_for(texels);
  const int old_size = old->key == key ? old->size : cut;
  const bool still_fits = size_for(texels / kHysteresis) <= old_size && old_size <= size_for(texels * kHysteresis);
  return still_fits ? old_size : size_for(texels);
}

}  // namespace

struct FaceChooser::Job {
  const VisibleLight& visible;
  Density density;
  std::span<const FaceLayout> previous;
  mat3 axes{1};
  double root_half_width = 1;
  std::vector<FaceLayout> faces;

  [[nodiscard]] FaceLayout face_of(const FaceKey& key) const {
    if (key.side < kSidesOfCube) return {key, beam_of(key)};
    const float half_width = std::ldexp(Paraboloid::kWholeHalfWidth, -key.level);
    const Paraboloid square{key.side == kSidesOfCube,
                            (vec2(key.cell) * 2.0F + 1.0F) * half_width - Paraboloid::kWholeHalfWidth, half_width};
    return {.key = key, .beam = square.pyramid(visible.light.position), .paraboloid = square};
  }

  [[nodiscard]] Beam beam_of(const FaceKey& key) const {
    const mat3 side = axes * cube_side(key.side);
    const double half_width = std::ldexp(root_half_width, -key.level);
    const dvec2 middle = (dvec2(key.cell) * 2.0 + 1.0) * half_width;
    Beam beam{visible.light.position, side[0], side[1], side[2]};
    beam.half_width = static_cast<float>(half_width);
    beam.parallel = visible.light.kind == LightKind::kDirectional;
    if (beam.parallel) {
      beam.origin = dvec3(beam.right) * middle.x + dvec3(beam.down) * middle.y;
    } else {
      beam.lean = middle - root_half_width;
    }
    return beam;
  }
};

FaceChooser::FaceChooser(const Scene& scene, const View& view, const Visibility& visible)
    : scene_(scene),
      camera_(view.camera),
      visible_(visible),
      filter_(view.settings.shadow_filter),
      point_shadows_(view.settings.point_shadows),
      camera_plane_{camera_.forward(), -glm::dot(camera_.forward(), camera_.position)},
      pixel_size_(view.pixel_size()),
      largest_sun_tile_(view.settings.quality == Quality::kLow && view.size.y < kLargestTile ? kLargestTile / 2
                                                                                             : kLargestTile) {
  // Inside a room's box nothing says how near the walls are, and the detail at arm's length must not use up the atlas.
  constexpr float kArmsLength = 1;
  constexpr float kShareOfSmallScene = 0.25F;
  const float scene_radius = glm::length(visible.receivers.half_size());
  nearest_ = std::max({visible.nearest, camera_.near_plane, std::min(kArmsLength, kShareOfSmallScene * scene_radius)});
}

std::vector<FaceLayout> FaceChooser::choose(const VisibleLight& visible, Density density,
                                            std::span<const FaceLayout> previous) const {
  const Light& light = visible.light;
  Job job{visible, density, previous};
  if (light.kind != LightKind::kPoint) job.axes = glm::mat3_cast(glm::normalize(light.rotation));

  if (light.kind == LightKind::kDirectional) {
    // Start from cells so wide that at most two by two of them cover all that is in view.
    const double radius = glm::length(dvec3(visible.lit.half_size()));
    const int level = -std::ilogb(radius) - 2;
    const double width = std::ldexp(2.0, -level);
    const dvec2 middle(dvec3(visible.lit.center()) * glm::dmat3(job.axes * cube_side(0)));
    const glm::i64vec2 first(glm::floor((middle - radius) / width));
    for (int index = 0; index < 4; ++index)
      visit(job, {0, level, first + glm::i64vec2(index % 2, index / 2)}, kMostCuts);
  } else if (is_single_face_spot(light)) {
    job.root_half_width = std::tan(std::max(light.outer_angle, kNarrowestSpot));
    visit(job, {}, kMostCuts);
  } else if (light.kind == LightKind::kPoint && point_shadows_ == PointShadows::kParaboloids) {
    for (const int half : {0, 1}) visit(job, {kSidesOfCube + half}, kMostCuts);
  } else {
    for (int side = 0; side < kSidesOfCube; ++side) visit(job, {side}, kMostCuts);
  }
  return std::move(job.faces);
}

void FaceChooser::visit(Job& job, FaceKey key, int cuts_left) const {
  const Light& light = job.visible.light;
  FaceLayout face = job.face_of(key);
  if (face.paraboloid && !face.paraboloid->is_lit()) return;
  const Beam& beam = face.beam;
  face.depths = beam.within(job.visible.lit, {beam.parallel ? -kInfinity : 0, light.range});
  face.depths = beam.within(visible_.frustum, face.depths);
  if (face.depths.empty()) return;
  face.lit = beam.bounds(face.depths).intersection(job.visible.lit);
  if (face.lit.empty() || !may_overlap(visible_.frustum, face.lit)) return;
  constexpr float kCosineRounding = 1e-5F;
  const bool is_spot = light.kind == LightKind::kSpot;
  if (is_spot && beam.cosine_to(light.direction()) < std::cos(light.outer_angle) - kCosineRounding) return;

  const ShadowFilter filter = filter_of(light, filter_);
  const float density =
      std::min({job.density.finest, finest_density(filter), job.density.affordable * worth_of(face, light, camera_)});
  float texels = pixels_across(face, face.depths, face.lit) * density;
  if (texels > kWorthACloserLook) texels = std::max(kWorthACloserLook, pixels_across_objects(face) * density);
  const int largest = beam.parallel && filter != ShadowFilter::kSoft ? largest_sun_tile_ : kLargestTile;
  const int size = choose_size(key, texels, filter, largest, job.previous);
  if (size > largest && cuts_left > 0) {
    for (int index = 0; index < 4; ++index) {
      visit(job, {key.side, key.level + 1, key.cell * int64_t{2} + glm::i64vec2(index % 2, index / 2)}, cuts_left - 1);
    }
  } else {
    face.size = std::min(size, largest);
    face.border = border_of(face.size, filter);
    if (filter == ShadowFilter::kSoft) face.depths = with_depths_of_casters(face, scene_.bounds());
    job.faces.push_back(face);
  }
}

/// The most pixels that the beam's width spans on anything in its part of a box.
float FaceChooser::pixels_across(const FaceLayout& face, Interval depths, const Box& box) const {
  const Beam& beam = face.beam;
  const float farthest = face.paraboloid ? paraboloid_reach(*face.paraboloid, beam.origin, box) : depths.to;
  const auto width_at = [&](float depth) { return 2 * face.half_width() * (beam.parallel ? 1 : depth); };
  if (camera_.projection == Projection::kOrthographic) return width_at(farthest) / pixel_size_;

  float distance = std::max({nearest_, beam.lowest_over(camera_plane_, depths), box.distance_to(camera_.position)});
  for (const Plane& side : beam.sides()) distance = std::max(distance, -side.height_of(camera_.position));
  // What is near the camera cannot be much deeper in the beam than the camera is, which keeps a flashlight small.
  const float near_camera = glm::distance(vec3(beam.origin), camera_.position) + distance;
  return width_at(std::min(farthest, near_camera * (face.paraboloid ? 2.0F : 1.0F))) / (pixel_size_ * distance);
}

/// The same for the objects that the face lights, leaving out the air between them and the camera.
float FaceChooser::pixels_across_objects(const FaceLayout& face) const {
  const Beam& beam = face.beam;
  const auto sides = beam.sides();
  const auto is_lit = [&](const Box& box) { return box.overlaps(face.lit) && may_overlap(sides, box); };
  float pixels = 0;
  const auto measure = [&](uint32_t /*index*/, const Box& box) {
    const Box part = padded(box).intersection(face.lit);
    const Interval depths = beam.within(part, face.depths);
    if (!depths.empty()) pixels = std::max(pixels, pixels_across(face, depths, beam.bounds(depths).intersection(part)));
  };
  scene_.statics().query(is_lit, measure);
  scene_.movers().query(is_lit, measure);
  return pixels;
}

}  // namespace scraplight::render
