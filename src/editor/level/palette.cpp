#include "editor/level/palette.h"

#include <algorithm>

#include "editor/level/handles.h"
#include "editor/level/search.h"
#include "editor/level/toolbar.h"
#include "ui/widgets.h"

namespace scraplight::editor {
namespace {

constexpr int kTileColumns = 3;
constexpr float kTileShape = 0.8F;  // A picture's height over its width.
constexpr float kCaptionScale = 0.87F;

/// Cuts the middle out of words that are too wide, since the names of a family differ at their ends.
std::string shortened(const std::string& words, float width) {
  const auto continues = [&](size_t index) { return (static_cast<uint8_t>(words[index]) & 0xC0U) == 0x80U; };
  std::string shown = words;
  for (size_t kept = words.size() / 2; kept > 0 && ImGui::CalcTextSize(shown.c_str()).x > width; --kept) {
    if (continues(kept) || continues(words.size() - kept)) continue;
    shown = words.substr(0, kept) + "…" + words.substr(words.size() - kept);
  }
  return shown;
}

}  // namespace

void Palette::search_for(std::string words) {
  search_ = std::move(words);
  shelf_.clear();
  filter();
}

void Palette::follow_game(const Document& document) {
  if (game_ == document.shared_game()) return;
  thumbnails_.clear();
  game_ = document.shared_game();
  stamps_ = stamps_of(*game_);
  shelves_.clear();
  for (const Stamp& stamp : stamps_) {
    if (shelves_.empty() || shelves_.back() != stamp.shelf) shelves_.push_back(stamp.shelf);
  }
  filter();
}

/// Those whose own names match come before those whose kinds do, and the very name comes first.
void Palette::filter() {
  const Search search(search_);
  const std::string typed = assets::fold_case(search_);
  shown_.clear();
  for (const Stamp& stamp : stamps_) {
    if ((shelf_.empty() || stamp.shelf == shelf_) && search.finds(stamp.label + " " + stamp.shelf)) {
      shown_.push_back(&stamp);
    }
  }
  std::ranges::stable_partition(shown_, [&](const Stamp* stamp) { return search.finds(stamp->label); });
  std::ranges::stable_partition(shown_,
                                [&](const Stamp* stamp) { return assets::fold_case(stamp->label).starts_with(typed); });
  std::ranges::stable_partition(shown_, [&](const Stamp* stamp) { return stamp->label == search_; });
}

void Palette::draw_search(Modes& modes) {
  const float shelf_width = ui::scaled(84);
  if (modes.wish == Wish::kSearch) {
    modes.wish = Wish::kNone;
    ui::focus_next_field();
  }
  ImGui::SetNextItemWidth(ui::share_of_row(1) - shelf_width - ImGui::GetStyle().ItemSpacing.x);
  if (ImGui::InputTextWithHint("##search", "Search types", &search_, ImGuiInputTextFlags_AutoSelectAll)) filter();
  if (ImGui::IsItemDeactivated() && ImGui::IsKeyPressed(ImGuiKey_Enter) && !shown_.empty()) modes.stamp = *shown_[0];
  ImGui::SameLine();
  ImGui::SetNextItemWidth(shelf_width);
  if (!ImGui::BeginCombo("##shelf", shelf_.empty() ? "all" : shelf_.c_str(), ImGuiComboFlags_HeightLarge)) return;
  if (ImGui::Selectable("all", shelf_.empty())) shelf_.clear();
  for (const std::string& shelf : shelves_) {
    if (ImGui::Selectable(shelf.c_str(), shelf == shelf_)) shelf_ = shelf;
  }
  filter();
  close_on_escape();
  ImGui::EndCombo();
}

void Palette::draw_card(const Stamp& stamp, const Thumbnail& thumbnail) {
  constexpr float kCardWidth = 225;
  ImGui::BeginTooltip();
  ImGui::PushTextWrapPos(ui::scaled(kCardWidth));
  ui::bold_text(stamp.label);
  const vec3 size = thumbnail.size;
  if (size != vec3(0)) {
    ui::text(fmt::format("{}, {:.1f} × {:.1f} × {:.1f} m", stamp.shelf, size.x, size.y, size.z), ui::kDimText);
  } else if (thumbnail.object) {
    ui::text(thumbnail.object->type->kind->help, ui::kDimText);
  }
  if (!thumbnail.fault.empty()) ui::text(thumbnail.fault, ui::kErrorText);
  if (thumbnail.picture) {
    ImGui::Image(gui_.texture(thumbnail.picture), {ui::scaled(kCardWidth), ui::scaled(kCardWidth * kTileShape)});
  }
  ImGui::PopTextWrapPos();
  ImGui::EndTooltip();
}

void Palette::draw_tile(Modes& modes, const Stamp& stamp, vec2 size) {
  const vec2 corner = ui::from_imgui(ImGui::GetCursorScreenPos());
  const vec2 picture(size.x, std::round(size.x * kTileShape));
  ImGui::PushID(&stamp);
  ImGui::InvisibleButton("tile", ui::to_imgui(size));
  ImGui::PopID();
  if (ImGui::IsItemActivated()) {
    modes.stamp = stamp;
    modes.carrying = true;
  }
  if (!ImGui::IsItemVisible()) return;
  const bool chosen = modes.stamp && modes.stamp->label == stamp.label;
  const bool hovered = ImGui::IsItemHovered();

  ImDrawList& list = *ImGui::GetWindowDrawList();
  const ImVec2 low = ui::to_imgui(corner);
  const ImVec2 high = ui::to_imgui(corner + picture);
  const float rounding = ImGui::GetStyle().FrameRounding;
  list.AddRectFilled(low, high, ui::kControl, rounding);
  const Thumbnail* thumbnail = thumbnails_.find(stamp);
  if (thumbnail != nullptr && thumbnail->picture) {
    list.AddImageRounded(gui_.texture(thumbnail->picture), low, high, {0, 0}, {1, 1}, IM_COL32_WHITE, rounding);
  } else if (thumbnail != nullptr && thumbnail->object) {
    draw_icon(list, *thumbnail->object, {}, corner + picture / 2.0F, picture.y / 3);
  }
  if (chosen || hovered) list.AddRect(low, high, chosen ? ui::kAccent : ui::kDimText, rounding, 0, ui::scaled(2));

  const std::string caption = shortened(stamp.label, size.x / kCaptionScale);
  const float indent = std::round((size.x - ImGui::CalcTextSize(caption.c_str()).x * kCaptionScale) / 2);
  const bool broken = thumbnail != nullptr && !thumbnail->fault.empty();
  const ImU32 ink = broken ? ui::kErrorText : ui::kText;
  list.AddText(ImGui::GetFont(), ImGui::GetFontSize() * kCaptionScale,
               ui::to_imgui(corner + vec2(indent, picture.y + 1)), chosen ? ui::kAccent : ink, caption.c_str());
  if (hovered && !ImGui::IsItemActive() && thumbnail != nullptr) draw_card(stamp, *thumbnail);
}

void Palette::draw(const Editing& editing) {
  follow_game(editing.document());
  thumbnails_.forget_wishes();
  draw_search(editing.modes);
  ImGui::BeginChild("tiles", {0, 0}, false, ImGuiWindowFlags_AlwaysVerticalScrollbar);
  if (shown_.empty()) ui::wrapped_text("No type has that name. Drop a .glb on the window to make one.", ui::kDimText);
  const float width = ui::share_of_row(kTileColumns);
  const vec2 size(width, std::round(width * kTileShape) + ImGui::GetTextLineHeight());
  const auto count = static_cast<int>(shown_.size());
  ImGuiListClipper rows;
  rows.Begin(divide_up(count, kTileColumns), size.y + ImGui::GetStyle().ItemSpacing.y);
  while (rows.Step()) {
    const int end = std::min(rows.DisplayEnd * kTileColumns, count);
    for (int index = rows.DisplayStart * kTileColumns; index < end; ++index) {
      if (index % kTileColumns != 0) ImGui::SameLine();
      draw_tile(editing.modes, *shown_[index], size);
    }
  }
  ImGui::EndChild();
}

}  // namespace scraplight::editor
