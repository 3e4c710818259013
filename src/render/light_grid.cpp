#include "render/light_grid.h"

#include <algorithm>
#include <utility>

#include "core/cookie.h"
#include "render/shadows/softness.h"

namespace scraplight::render {
namespace {

constexpr float kHandOversInTexel = 4;  // Beams blend over a sliver, since a hard edge would round to gaps.
constexpr float kHuge = 1e15F;

CookieMapping add_cookie(const Light& light, vec3 camera, LightGrid& grid) {
  if (!light.cookie.image) return {.source = -1};
  CookieMapping mapping = cookie_mapping(light, camera);
  const auto known = std::ranges::find(grid.cookies, light.cookie.image);
  mapping.source = static_cast<float>(known - grid.cookies.begin());
  if (known == grid.cookies.end()) grid.cookies.push_back(light.cookie.image);
  grid.features |= kUsesCookies;
  return mapping;
}

uint32_t features_for(const Settings& settings) {
  const uint32_t highlights = settings.highlights == Highlights::kPhong ? kUsesPhong : 0;
  if (settings.shadows == ShadowTechnique::kOff) return highlights;
  return highlights | (settings.blur_shadows ? kUsesShadowBuffer : 0) |
         (settings.point_shadows == PointShadows::kParaboloids ? kUsesParaboloids : 0) |
         (settings.shadow_filter == ShadowFilter::kHard ? kUsesHardFilter : 0) |
         (settings.shadow_filter == ShadowFilter::kWide ? kUsesWideFilter : 0);
}

/// A beam that covers everything and is never in shadow.
BeamData unshadowed_beam(const Light& light, vec3 camera, LightGrid& grid) {
  BeamData data{.row_z{0, 0, 0, 1}, .map{kHuge, 0, 1, kHuge}, .cookie = add_cookie(light, camera, grid)};
  if (light.kind == LightKind::kDirectional) {
    data.origin = vec4(0);
    data.axis = vec4(light.direction(), kHuge);
  } else {
    const vec2 ramp = light.cone_ramp();
    data.origin = vec4(light.position - camera, 1 / (light.range * light.range));
    data.axis = vec4(light.direction() * ramp.x, ramp.y);
    if (light.kind == LightKind::kSpot && light.outer_angle < kPi / 2)
      data.map.w = ramp.x * std::sin(light.outer_angle);
  }
  data.color = vec4(light.color * light.intensity, light.kind == LightKind::kDirectional ? 0 : 1);
  return data;
}

void add_shadow(BeamData& data, const FaceLayout& face, const FaceMap& map, vec3 camera, ivec2 atlas_size) {
  const Beam& beam = face.beam;
  const DepthMapping depth = depth_mapping(beam, map);
  const vec2 middle = vec2(map.corner.value_or(ivec2(0)) + face.size / 2) / vec2(atlas_size);
  data.origin = vec4(depth.origin - dvec3(camera), data.origin.w);
  data.row_x = vec4(beam.row_x(), middle.x);
  data.row_y = vec4(beam.row_y(), middle.y);
  data.row_z = vec4(beam.forward * (beam.parallel ? depth.slope : 1), 0);
  data.map.x = depth.constant;
  data.map.y = face.inner_texels() / 2 / static_cast<float>(atlas_size.x);
  if (const auto& square = face.paraboloid) {
    data.paraboloid = {square->middle, 1 / square->half_width, square->looks_down ? 1 : -1};
  }
  data.softness.z = face.texel_width();
  data.softness.w = static_cast<float>(face.size - 1) / 2 / static_cast<float>(atlas_size.x);
}

/// The first and last cells that a box may cover.
ivec4 cells_under(const Box& box, const mat4& clip_from_relative, const View& view) {
  const gpu::Rect pixels = pixels_under(box, clip_from_relative, view);
  return ivec4(pixels.origin, pixels.origin + pixels.size - 1) / (kTileSide * kCellSide);
}

void sort_into_cells(LightGrid& grid, std::span<const ivec4> spans) {
  const auto for_each_cell = [&](ivec4 span, const auto& visit) {
    for (int y = span.y; y <= span.w; ++y) {
      for (int x = span.x; x <= span.z; ++x) visit(grid.cells[y * grid.cell_count.x + x]);
    }
  };
  grid.cells.assign(grid.cell_count.x * grid.cell_count.y, uvec2(0));
  for (const ivec4 span : spans) for_each_cell(span, [](uvec2& cell) { ++cell.y; });
  uint32_t words = 0;
  for (uvec2& cell : grid.cells) {
    cell.x = words;
    words += std::max(1U, divide_up(std::exchange(cell.y, 0), uint32_t{kBeamsInWord}));
  }
  grid.entries.resize(size_t{words} * kBeamsInWord);
  for (const bool has_cookie : {true, false}) {
    for (uint32_t beam = 0; beam < spans.size(); ++beam) {
      if ((grid.beams[beam].cookie.source >= 0) != has_cookie) continue;
      const uint32_t listed = beam | (has_cookie ? kListedWithCookie : 0);
      for_each_cell(spans[beam], [&](uvec2& cell) { grid.entries[cell.x * kBeamsInWord + cell.y++] = listed; });
    }
  }
}

}  // namespace

LightGrid build_light_grid(const View& view, const LightBatch& batch, std::span<const LightShadow> shadows,
                           ivec2 atlas_size) {
  LightGrid grid{.features = features_for(view.settings), .cell_count = cells_across(view)};
  const mat4 clip_from_relative = view.camera.clip_from_relative(view.aspect());
  std::vector<ivec4> spans;
  std::vector<uint32_t> flags;
  for (const BatchedLight& light : batch) {
    const auto add = [&](const BeamData& beam, const Box& lit) {
      grid.beams.push_back(beam);
      spans.push_back(cells_under(lit, clip_from_relative, view));
      flags.push_back(light.mask ? light.mask->flag : 0);
    };
    const LightShadow* found = find_shadow(shadows, light.visible->id);
    if (found == nullptr) {
      add(unshadowed_beam(light.visible->light, view.camera.position, grid), light.visible->lit);
      continue;
    }
    const LightShadow& shadow = *found;
    grid.has_maps = true;
    float finest_texel = kInfinity;
    for (const FaceLayout& face : shadow.faces) finest_texel = std::min(finest_texel, face.texel_width());
    BeamData beam = unshadowed_beam(shadow.light, view.camera.position, grid);
    if (filter_of(shadow.light, view.settings.shadow_filter) == ShadowFilter::kSoft) {
      grid.features |= kUsesSoftFilter;
      beam.softness = {soft_radius(shadow.light), widest_penumbra(shadow.faces), 0, 0};
    }
    for (size_t index = 0; index < shadow.faces.size(); ++index) {
      const FaceLayout& face = shadow.faces[index];
      add_shadow(beam, face, shadow.maps[index], view.camera.position, atlas_size);
      beam.map.z = kHandOversInTexel * face.half_width() / finest_texel;
      add(beam, face.lit);
    }
  }
  sort_into_cells(grid, spans);
  if (std::ranges::any_of(flags, std::identity())) {
    for (const uint32_t listed : grid.entries) grid.flags.push_back(flags[listed & ~kListedWithCookie]);
  }
  return grid;
}

}  // namespace scraplight::render
