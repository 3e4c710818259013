#include "render/effects/decal_plan.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "render/effects/batcher.h"
#include "render/shadows/light_reach.h"

namespace scraplight::render {
namespace {

constexpr Box kUnitBox{vec3(-1), vec3(1)};

struct SeenDecal {
  const DecalRecord* record = nullptr;
  mat4 relative_from_box{1};
  Box bounds;  ///< In the world.
};

std::vector<SeenDecal> find_decals(const Decals& decals, const View& view, const Visibility& visible) {
  constexpr float kLeastVolume = 1e-18F;  // A box scaled to nothing has no inverse.
  constexpr float kFewestPixels = 8;      // Across, at low quality. A speck costs a whole tile.
  std::vector<SeenDecal> seen;
  for (const DecalId id : decals.records().ids()) {
    const DecalRecord& decal = decals.records()[id];
    mat4 box = decal.transform * compose(vec3(0), kNoRotation, decal.desc->size / 2.0F);
    const Box bounds = padded(kUnitBox.transformed(box));
    const float volume = std::abs(glm::determinant(mat3(box)));
    if (decal.opacity * decal.desc->opacity == 0 || volume < kLeastVolume) continue;
    if (!bounds.overlaps(visible.receivers) || !may_overlap(visible.frustum, bounds)) continue;
    const float width = glm::length(vec3(box[0])) + glm::length(vec3(box[2]));
    if (view.settings.quality == Quality::kLow && width < kFewestPixels * finest_pixel_in(bounds, view)) continue;
    box[3] -= vec4(view.camera.position, 0);
    seen.push_back({&decal, box, bounds});
  }
  std::ranges::sort(seen, {},
                    [](const SeenDecal& decal) { return std::pair(decal.record->order, decal.record->serial); });
  return seen;
}

/// Also drops each decal whose own receiver is not in view.
std::vector<uint32_t> find_receivers(const Scene& scene, const Visibility& visible, std::vector<SeenDecal>& decals) {
  std::vector<uint32_t> tagged;
  std::ranges::copy_if(visible.objects, std::back_inserter(tagged),
                       [&](uint32_t index) { return scene.objects().at_index(index).receiver != 0; });
  const auto concerns = [&](const SeenDecal& decal, uint32_t index) {
    const ObjectRecord& object = scene.objects().at_index(index);
    const uint32_t receiver = decal.record->receiver;
    return (receiver == 0 || receiver == object.receiver) && decal.bounds.overlaps(object.bounds);
  };
  std::erase_if(decals, [&](const SeenDecal& decal) {
    return decal.record->receiver != 0 &&
           std::ranges::none_of(tagged, [&](uint32_t index) { return concerns(decal, index); });
  });
  std::erase_if(tagged, [&](uint32_t index) {
    return std::ranges::none_of(decals, [&](const SeenDecal& decal) { return concerns(decal, index); });
  });
  return tagged;
}

DecalData decal_data(const SeenDecal& decal) {
  const assets::DecalDesc& desc = *decal.record->desc;
  const mat3 axes(decal.relative_from_box);
  const mat3 rows = glm::transpose(glm::inverse(axes));
  const vec3 offset = -vec3(decal.relative_from_box[3]) * rows;
  return {{rows[0], offset.x},
          {rows[1], offset.y},
          {rows[2], offset.z},
          {glm::normalize(axes[0]), desc.roughness},
          {glm::normalize(axes[1]), desc.metalness},
          {desc.color, desc.opacity * decal.record->opacity},
          {desc.smoothing, glm::sign(glm::determinant(axes)), 0, 0}};
}

/// A box's outline in the picture, in tiles.
class Outline {
 public:
  Outline(const mat4& clip_from_box, ivec2 size) : last_tile_((size - 1) / kDecalTileSide) {
    for (unsigned index = 0; index < corners_.size(); ++index) {
      const vec4 clip = clip_from_box * vec4(kUnitBox.corner(index), 1);
      surrounds_camera_ |= clip.w <= kNearest;
      corners_[index] = (vec2(clip) / std::max(clip.w, kNearest) + 1.0F) * vec2(size) / (2.0F * kDecalTileSide);
      bounds_.add(vec3(corners_[index], 0));
    }
  }

  [[nodiscard]] CellSpan span() const { return tiles_under(bounds_); }

  /// The tiles that it covers in one row: those between the ends of what its edges have there.
  [[nodiscard]] CellSpan span_in_row(int row) const {
    Box ends;
    for (unsigned index = 0; index < corners_.size(); ++index) {
      for (const unsigned axis : {1U, 2U, 4U}) {
        const vec2 from = corners_[index];
        const vec2 to = corners_[index ^ axis];
        const float height = std::clamp<float>(from.y, row, row + 1);
        if (height == from.y) {
          ends.add(vec3(from, 0));
        } else if (const float along = (height - from.y) / (to.y - from.y); along >= 0 && along <= 1) {
          ends.add(vec3(glm::mix(from, to, along), 0));
        }
      }
    }
    return tiles_under(ends);
  }

 private:
  static constexpr float kNearest = 1e-3F;

  /// The last comes before the first if there are none.
  [[nodiscard]] CellSpan tiles_under(const Box& box) const {
    if (surrounds_camera_) return {ivec2(0), last_tile_};
    return {glm::floor(glm::clamp(vec2(box.min), vec2(0), vec2(last_tile_ + 1))),
            glm::floor(glm::clamp(vec2(box.max), vec2(-1), vec2(last_tile_)))};
  }

  ivec2 last_tile_;
  std::array<vec2, 8> corners_{};
  Box bounds_;
  bool surrounds_camera_ = false;  ///< Or at least reaches behind it, so that its corners cannot be projected.
};

/// One decal in one tile.
struct Cover {
  uint32_t batch = 0;
  uint32_t row = 0;
  uint32_t column = 0;
  uint32_t decal = 0;

  auto operator<=>(const Cover&) const = default;
};

}  // namespace

DecalPlan plan_decals(const Scene& scene, const View& view, const Visibility& visible) {
  std::vector<SeenDecal> seen = find_decals(scene.decals(), view, visible);
  if (seen.empty()) return {};
  DecalPlan plan{.receivers = find_receivers(scene, visible, seen)};

  const mat4 clip_from_relative = view.camera.clip_from_relative(view.aspect());
  Batcher batcher(divide_up(view.size, kDecalTileSide));
  std::vector<std::pair<const assets::Image*, const assets::Image*>> kinds;
  std::vector<Cover> covers;
  for (uint32_t index = 0; index < seen.size(); ++index) {
    const DecalRecord& decal = *seen[index].record;
    plan.decals.push_back(decal_data(seen[index]));
    const bool smooth = view.settings.quality == Quality::kLow && decal.color_map;
    const std::shared_ptr<const assets::Image> normal_map = smooth ? nullptr : decal.normal_map;
    const std::pair images(decal.color_map.get(), normal_map.get());
    const auto kind = static_cast<uint32_t>(std::ranges::find(kinds, images) - kinds.begin());
    if (kind == kinds.size()) kinds.push_back(images);

    const Outline outline(clip_from_relative * seen[index].relative_from_box, view.size);
    const CellSpan span = outline.span();
    const uint32_t batch = batcher.add(kind, span);
    if (batch == plan.batches.size()) plan.batches.push_back({decal.color_map, normal_map});
    for (int row = span.first.y; row <= span.last.y; ++row) {
      const CellSpan run = outline.span_in_row(row);
      for (int column = run.first.x; column <= run.last.x; ++column) {
        covers.push_back({batch, static_cast<uint32_t>(row), static_cast<uint32_t>(column), index});
      }
    }
  }

  std::ranges::sort(covers);
  for (const Cover& cover : covers) {
    std::vector<uvec4>& tiles = plan.batches[cover.batch].tiles;
    const uvec2 tile(cover.column, cover.row);
    if (tiles.empty() || uvec2(tiles.back()) != tile) tiles.emplace_back(tile, uvec2(plan.entries.size()));
    ++tiles.back().w;
    plan.entries.emplace_back(cover.decal, seen[cover.decal].record->receiver);
  }
  std::erase_if(plan.batches, [](const DecalBatch& batch) { return batch.tiles.empty(); });
  return plan;
}

}  // namespace scraplight::render
