#include "editor/level/light_map.h"

#include <algorithm>
#include <array>

#include "core/stopwatch.h"
#include "ui/widgets.h"
#include "world/systems/lights.h"

namespace scraplight::editor {
namespace {

constexpr int kMapReach = 56;       // Cells from the middle.
constexpr float kCellsInView = 36;  // From the top of the picture to its bottom, give or take.
constexpr size_t kMostCells = 100'000;
constexpr double kMapMilliseconds = 12;  // Of each frame.
constexpr float kBodyHeight = 0.5F;      // Metres above the ground at which light is measured.
constexpr float kHeadroom = 2.5F;        // Metres. What is higher than this over the ground is looked under.
constexpr float kLeastUpright = 0.6F;    // The Y of the ground's normal.

struct Band {
  const char* name;
  ImU32 color;
};
constexpr std::array kBands{Band{"Dark", IM_COL32(50, 80, 230, 255)}, Band{"Dim", IM_COL32(40, 200, 160, 255)},
                            Band{"Lit", IM_COL32(255, 205, 50, 255)}};

const Band& band_of(float lux, vec2 thresholds) {
  return kBands[lux >= thresholds.y ? 2 : (lux >= thresholds.x ? 1 : 0)];
}

float lux_above(const Workspace& work, vec3 ground) {
  return luminance(work.survey.world().system<world::Lights>().sample(ground + kUp * kBodyHeight).lux);
}

}  // namespace

LightMap::Cell LightMap::measure(const Workspace& work, Place place, float ceiling) const {
  const vec3 above((static_cast<float>(place.first) + 0.5F) * side_, ceiling,
                   (static_cast<float>(place.second) + 0.5F) * side_);
  const std::optional<Surface> ground = work.survey.cast({within_world(above), -kUp});
  Cell cell{.version = work.document().version()};
  if (!ground || ground->normal.y < kLeastUpright) return cell;
  cell.ground = ground->point.y;
  cell.lux = lux_above(work, ground->point);
  return cell;
}

void LightMap::paint(const Editing& editing, Place place, const Cell& cell) const {
  constexpr float kTint = 0.33F;
  if (!cell.ground) return;
  std::array<ImVec2, 4> corners;
  constexpr std::array<vec2, 4> kRound{vec2(0, 0), vec2(1, 0), vec2(1, 1), vec2(0, 1)};
  for (size_t index = 0; index < corners.size(); ++index) {
    const vec2 flat = (vec2(place.first, place.second) + kRound[index]) * side_;
    const std::optional<vec2> pixel = editing.viewport.pixel_of({flat.x, *cell.ground, flat.y});
    if (!pixel) return;
    corners[index] = ui::to_imgui(*pixel);
  }
  // With no smoothed edge, neighbours meet without a seam.
  ImDrawList& list = *ImGui::GetBackgroundDrawList();
  const ImVec2 white = ImGui::GetFontTexUvWhitePixel();
  list.PrimReserve(6, 4);
  list.PrimQuadUV(corners[0], corners[1], corners[2], corners[3], white, white, white, white,
                  ui::with_alpha(band_of(cell.lux, editing.modes.thresholds).color, kTint));
}

bool LightMap::draw(const Editing& editing) {
  constexpr float kFinestCell = 0.25F;
  const Workspace& work = editing.work;
  const Viewport& viewport = editing.viewport;
  const vec3 focus = within_world(work.survey.pick(viewport.ray_through(viewport.size / 2.0F)).point);
  const std::optional<Surface> floor = work.survey.cast({{focus.x, work.survey.focus().y + kHeadroom, focus.z}, -kUp});
  const vec3 middle = floor ? floor->point : focus;
  const float side = std::exp2(std::round(std::log2(std::max(viewport.span_at(middle) / kCellsInView, kFinestCell))));
  if (std::exchange(side_, side) != side || cells_.size() > kMostCells) cells_.clear();

  const ivec2 centre(glm::floor(vec2(middle.x, middle.z) / side_));
  const auto frustum = viewport.camera.frustum(viewport.aspect());
  std::vector<std::pair<int, Place>> due;  // With the square of the distance from the middle.
  for (int row = -kMapReach; row <= kMapReach; ++row) {
    for (int column = -kMapReach; column <= kMapReach; ++column) {
      const Place place{centre.x + column, centre.y + row};
      const vec3 corner = vec3(place.first, 0, place.second) * side_ + kUp * middle.y;
      if (!may_overlap(frustum, Box::around(corner, vec3(side_, kHeadroom, side_)))) continue;
      const auto known = cells_.find(place);
      if (known != cells_.end()) paint(editing, place, known->second);
      if (known == cells_.end() || known->second.version != work.document().version()) {
        due.emplace_back(row * row + column * column, place);
      }
    }
  }
  std::ranges::sort(due);
  Stopwatch watch;
  double spent = 0;
  for (const auto& [distance, place] : due) {
    cells_[place] = measure(work, place, middle.y + kHeadroom);
    spent += watch.lap();
    if (spent > kMapMilliseconds) break;
  }
  return !due.empty();
}

void LightMap::draw_key(const Editing& editing) {
  constexpr float kMostLux = 1e5F;
  vec2& thresholds = editing.modes.thresholds;
  for (int band = 0; band < static_cast<int>(kBands.size()); ++band) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float side = ImGui::GetFrameHeight();
    ImGui::GetWindowDrawList()->AddCircleFilled({corner.x + side / 4, corner.y + side / 2}, side / 4,
                                                kBands[band].color);
    ImGui::SetCursorScreenPos({corner.x + side, corner.y});
    ImGui::AlignTextToFramePadding();
    ui::text(kBands[band].name);
    if (band == 0) continue;
    ImGui::SameLine(ui::scaled(70));
    ImGui::SetNextItemWidth(ui::share_of_row(1));
    ImGui::PushID(band);
    ImGui::DragFloat("##lux", &thresholds[band - 1], 0.02F, 0, kMostLux, "from %.2f lx", ImGuiSliderFlags_AlwaysClamp);
    ImGui::PopID();
  }
  const std::optional<Surface> ground = editing.work.survey.cast(editing.cursor());
  const float lux = ground ? lux_above(editing.work, ground->point) : 0;
  ui::readout("pointer", ground ? fmt::format("{:.2f} lx, {}", lux, band_of(lux, thresholds).name) : "");
}

}  // namespace scraplight::editor
