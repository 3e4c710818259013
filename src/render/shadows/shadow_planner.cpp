#include "render/shadows/shadow_planner.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <numeric>

namespace scraplight::render {
namespace {

struct Allowance {
  float density;           ///< The most texels across a pixel that a map is given.
  float texels_per_pixel;  ///< The budget, for each pixel of the picture.
  float crowded_cost;      ///< Of a still lamp's texel, where lights are many: see crowding().
  double fewest_pixels;    ///< A smaller picture gets this one's budget, as it has as many lights.
  float caster_error;      ///< In texels: see FaceRules.
  float lasting_error;     ///< Likewise.
  float unseen_error;      ///< In pixels.
  float mover_reach;       ///< See FaceRules.
};
constexpr std::array<Allowance, 3> kByQuality{{{1, 4, 1, 1 << 18, 1, 1, 2, 0.8F},
                                               {2, 11, 1.5F, 1 << 19, 0.9F, 0.1F, 0, 1},
                                               {3, 24, 1, 1 << 19, 0.4F, 0.1F, 0, 1}}};

constexpr double kMostBudget = 48 << 20;  // Texels. The two atlases then take about 500 MB.
constexpr double kMovingCost = 1.5;       // Of a texel that is redrawn in each frame.
constexpr uint32_t kFramesToCountAsStill = 30;
constexpr double kAtlasSlack = 1.25;  // Room for the gaps that tiles leave as they come and go.

// Over the budget, or under kRegrowBelow of it, the density is steered towards kAimedShare.
constexpr double kAimedShare = 0.9;
constexpr double kRegrowBelow = 0.65;
constexpr float kDitherRange = 1.12F;

const Allowance& allowance_for(const View& view) { return kByQuality[static_cast<size_t>(view.settings.quality)]; }

double budget_for(const View& view) {
  const double pixels = std::max(static_cast<double>(view.size.x) * view.size.y, allowance_for(view).fewest_pixels);
  return std::min(pixels * allowance_for(view).texels_per_pixel, kMostBudget);
}

/// From 0 to 1. Among many lamps each gives less of a pixel's light, so the steps in its shadows show less.
double crowding(size_t lights) {
  constexpr double kFew = 48;
  constexpr double kMany = 72;
  return std::clamp((static_cast<double>(lights) - kFew) / (kMany - kFew), 0.0, 1.0);
}

/// Gives the metres that a pixel spans, from a position and a 1.
vec4 pixel_width_row(const View& view) {
  const Camera& camera = view.camera;
  const vec4 depth(camera.forward(), -glm::dot(camera.forward(), camera.position));
  return view.pixel_size() * (camera.projection == Projection::kPerspective ? depth : vec4(0, 0, 0, 1));
}

/// A factor within kDitherRange of 1. Without it, like lamps would all halve their maps in the same frame.
float dither(LightId id) {
  const double turn = id.index * std::numbers::phi;
  return std::pow(kDitherRange, 2 * static_cast<float>(turn - std::floor(turn)) - 1);
}

bool has_same_rays(const Light& a, const Light& b) {
  return a.kind == b.kind && uses_mask(a) == uses_mask(b) &&
         (a.kind == LightKind::kDirectional || a.position == b.position) &&
         (a.kind == LightKind::kPoint || a.rotation == b.rotation) &&
         (a.kind != LightKind::kSpot || a.outer_angle == b.outer_angle);
}

bool needs_maps(const Scene& scene, const VisibleLight& light, const Visibility& visible) {
  if (!uses_mask(light.light)) return light.light.casts_shadow;
  if (light.light.technique == ShadowTechnique::kPlanar) return false;
  bool meets_holes = false;
  LightReach(light, visible).for_each_caster(scene, [&](uint32_t /*index*/, const ObjectRecord& object) {
    meets_holes |= scene.has_holes(object);
  });
  return meets_holes;
}

}  // namespace

ShadowWork ShadowPlanner::plan(const Scene& scene, const View& view, const Visibility& visible) {
  std::vector<const VisibleLight*> lights;
  for (const VisibleLight& light : visible.lights) {
    if (needs_maps(scene, light, visible)) lights.push_back(&light);
  }
  follow_lights(lights);
  adopt(lay_out(FaceChooser(scene, view, visible), lights, view));
  const LightsPerPass choice = view.settings.lights_per_pass;
  if (std::exchange(lights_per_pass_, choice) != choice) forget_tiles(ivec2(0));
  size_atlas(view);
  const Allowance& allowance = allowance_for(view);
  rules_ = {atlas_size(),
            view.settings.cache_shadows && choice == LightsPerPass::kAll,
            allowance.caster_error,
            allowance.lasting_error,
            allowance.unseen_error * pixel_width_row(view),
            allowance.mover_reach,
            visible.frustum,
            visible.floor};
  if (choice != LightsPerPass::kAll) return {.drops_cache = true};

  std::vector<LightShadow*> all;
  all.reserve(shadows_.size());
  for (LightShadow& shadow : shadows_) all.push_back(&shadow);
  if (!allocate_tiles(all)) {
    forget_tiles(atlas_size());  // The free space is in pieces that are too small. Packed afresh, everything fits.
    allocate_tiles(all);
  }
  ShadowWork work;
  for (LightShadow& shadow : shadows_) update_faces(scene, rules_, shadow, work);
  return work;
}

ShadowWork ShadowPlanner::plan_batch(const Scene& scene, const LightBatch& batch) {
  std::vector<LightShadow*> members;
  for (const BatchedLight& light : batch) {
    if (LightShadow* shadow = find_shadow(shadows_, light.visible->id)) members.push_back(shadow);
  }
  forget_tiles(atlas_size());
  allocate_tiles(members);
  ShadowWork work;
  for (LightShadow* shadow : members) update_faces(scene, rules_, *shadow, work);
  return work;
}

/// Makes shadows_ run parallel to the lights, keeping what is known of those that were in view before.
void ShadowPlanner::follow_lights(std::span<const VisibleLight* const> lights) {
  std::vector<LightShadow> before = std::exchange(shadows_, {});
  shadows_.reserve(lights.size());
  for (const VisibleLight* visible : lights) {
    LightShadow* old = find_shadow(before, visible->id);
    if (old == nullptr) {
      shadows_.push_back({.id = visible->id, .light = visible->light, .frames_still = kFramesToCountAsStill});
      continue;
    }
    LightShadow& shadow = shadows_.emplace_back(std::exchange(*old, {old->id}));
    shadow.moved = !has_same_rays(shadow.light, visible->light);
    shadow.frames_still = shadow.moved ? 0 : std::min(shadow.frames_still + 1, kFramesToCountAsStill);
    shadow.light = visible->light;
  }
  for (const LightShadow& gone : before) release(gone);
}

ShadowPlanner::Layouts ShadowPlanner::lay_out(const FaceChooser& chooser, std::span<const VisibleLight* const> lights,
                                              const View& view) {
  const float finest = allowance_for(view).density;
  const float unconstrained = finest * kDitherRange / kLeastWorth;
  const auto crowded = static_cast<float>(std::lerp(1.0, allowance_for(view).crowded_cost, crowding(lights.size())));
  Layouts layouts(lights.size());
  bool can_shrink = false;
  const auto share_of_budget = [&] {
    double cost = 0;
    can_shrink = false;
    for (size_t index = 0; index < lights.size(); ++index) {
      const LightShadow& shadow = shadows_[index];
      const bool is_still = shadow.frames_still >= kFramesToCountAsStill;
      // A still sun's shadows show as much however many lamps there are, and take next to no time.
      const bool is_spared = is_still && shadow.light.kind == LightKind::kDirectional;
      const float density = density_ * dither(shadow.id) * (is_spared ? crowded : 1);
      layouts[index] = chooser.choose(*lights[index], {finest, density}, shadow.faces);
      for (const FaceLayout& face : layouts[index]) {
        cost += face.size * face.size * (is_spared ? 1 : is_still ? crowded : kMovingCost);
        can_shrink |= face.size > kSmallestTile;
      }
    }
    return cost / (budget_share_ * budget_for(view));
  };
  const auto steer = [&](double share) {
    density_ = std::min(unconstrained, density_ * static_cast<float>(std::sqrt(kAimedShare / share)));
  };

  density_ = std::min(density_, unconstrained);
  double share = share_of_budget();
  if (share < kRegrowBelow && density_ < unconstrained) {
    steer(share);
    share = share_of_budget();
  }
  while (share > 1 && can_shrink) {
    steer(share);
    share = share_of_budget();
  }
  return layouts;
}

/// A face that has the same key, size and border as before keeps its map.
void ShadowPlanner::adopt(Layouts layouts) {
  texels_in_use_ = 0;
  for (size_t light = 0; light < shadows_.size(); ++light) {
    LightShadow& shadow = shadows_[light];
    std::vector<FaceMap> maps;
    maps.reserve(layouts[light].size());
    for (const FaceLayout& face : layouts[light]) {
      const auto old = std::ranges::find(shadow.faces, face.key, &FaceLayout::key);
      const bool kept = old != shadow.faces.end() && old->size == face.size && old->border == face.border;
      maps.push_back(kept ? std::exchange(shadow.maps[old - shadow.faces.begin()], {}) : FaceMap{});
      texels_in_use_ += face.size * face.size;
    }
    release(shadow);
    shadow.faces = std::move(layouts[light]);
    shadow.maps = std::move(maps);
  }
}

void ShadowPlanner::release(const LightShadow& shadow) {
  for (size_t index = 0; index < shadow.maps.size(); ++index) {
    if (const auto corner = shadow.maps[index].corner) tiles_.free(*corner, shadow.faces[index].size);
  }
}

size_t ShadowPlanner::texels_in_largest_batch(const Settings& settings) const {
  std::vector<size_t> texels;
  for (const LightShadow& shadow : shadows_) {
    size_t& sum = texels.emplace_back();
    for (const FaceLayout& face : shadow.faces) sum += face.size * face.size;
  }
  std::ranges::sort(texels, std::greater());
  texels.resize(std::min(texels.size(), most_lights_in_pass(settings)));
  return std::reduce(texels.begin(), texels.end());
}

/// The atlas is as large as the budget asks, or as the lights need once all of their maps are as small as can be. For
/// one batch at a time, it is as large as any batch may need.
void ShadowPlanner::size_atlas(const View& view) {
  const auto needed = static_cast<double>(texels_in_largest_batch(view.settings));
  const bool holds_all = view.settings.lights_per_pass == LightsPerPass::kAll;
  const double wanted = needed > 0 && holds_all ? std::max(budget_share_ * budget_for(view), needed) : needed;
  const double held = static_cast<double>(atlas_size().x) * atlas_size().y;
  constexpr double kMostWaste = 3;
  if (held > 0 && held >= wanted && (held <= kMostWaste * wanted || needed == 0)) return;

  const int side = round_up(std::max(1, static_cast<int>(std::sqrt(wanted * kAtlasSlack))), kLargestTile);
  const ivec2 size(std::min(side, max_atlas_side_ / kLargestTile * kLargestTile));
  if (needed > static_cast<double>(size.x) * size.y) {
    throw Error("{} shadow-casting lights in view are more than this device's largest image can hold", shadows_.size());
  }
  if (size != atlas_size()) forget_tiles(size);
}

void ShadowPlanner::forget_tiles(ivec2 atlas_size) {
  tiles_ = TileAllocator(atlas_size);
  for (LightShadow& shadow : shadows_) std::ranges::fill(shadow.maps, FaceMap{});
}

bool ShadowPlanner::allocate_tiles(std::span<LightShadow* const> shadows) {
  std::vector<std::pair<int, FaceMap*>> homeless;
  for (LightShadow* shadow : shadows) {
    for (size_t index = 0; index < shadow->maps.size(); ++index) {
      if (!shadow->maps[index].corner) homeless.emplace_back(shadow->faces[index].size, &shadow->maps[index]);
    }
  }
  std::ranges::stable_sort(homeless, std::greater(), [](const auto& entry) { return entry.first; });
  for (const auto& [size, map] : homeless) {
    map->corner = tiles_.allocate(size);
    if (!map->corner) return false;
  }
  return true;
}

}  // namespace scraplight::render
