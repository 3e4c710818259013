#include "editor/level/field_widgets.h"

#include <algorithm>

#include "editor/color_picker.h"
#include "editor/level/toolbar.h"
#include "ui/widgets.h"

namespace scraplight::editor {
namespace {

using assets::FileKind;
using assets::Form;

constexpr const char* kMixed = "—";

/// How much a pixel of dragging adds: a share of a short range, or else of the value.
float drag_speed(const assets::Field& field, float value) {
  constexpr double kShortRange = 4;
  constexpr float kShare = 0.005F;
  constexpr float kDegrees = 0.5F;
  constexpr float kMetres = 0.02F;
  if (field.rules.degrees) return kDegrees;
  if (field.form == Form::kVector) return kMetres;
  const double range = field.rules.max - field.rules.min;
  return kShare * (range <= kShortRange ? static_cast<float>(range) / 2 : std::max(2 * std::abs(value), 1.0F));
}

bool drag_number(const assets::Field& field, float& value, bool mixed, float width) {
  ImGui::SetNextItemWidth(width);
  if (mixed) ImGui::PushStyleColor(ImGuiCol_Text, ui::with_alpha(ui::kDimText, 0.6F));
  const bool changed =
      ImGui::DragFloat("##number", &value, drag_speed(field, value), static_cast<float>(field.rules.min),
                       static_cast<float>(field.rules.max), "%g", ImGuiSliderFlags_NoRoundToFormat);
  if (mixed) ImGui::PopStyleColor();
  return changed;
}

/// As the user typed it, and not as the nearest float is.
double as_typed(float value) { return std::stod(fmt::format("{}", value)); }

std::optional<FieldEdit> edit_numbers(const assets::Field& field, std::vector<float> numbers, bool mixed, float width) {
  const float gap = ui::scaled(2);
  const float each = std::floor((width + gap) / static_cast<float>(numbers.size())) - gap;
  std::optional<size_t> changed;
  for (size_t index = 0; index < numbers.size(); ++index) {
    if (index > 0) ImGui::SameLine(0, gap);
    ImGui::PushID(static_cast<int>(index));
    if (drag_number(field, numbers[index], mixed, each)) changed = index;
    ImGui::PopID();
  }
  if (!changed) return std::nullopt;
  return FieldEdit{numbers, changed};
}

bool pick_color(vec3& color) {
  if (ImGui::ColorButton("##swatch", ImGui::ColorConvertU32ToFloat4(ui::packed_color(within_white(color))),
                         ImGuiColorEditFlags_NoTooltip | ImGuiColorEditFlags_NoDragDrop)) {
    ImGui::OpenPopup("picker");
  }
  if (!ImGui::BeginPopup("picker")) return false;
  const bool changed = draw_color_picker(color);
  close_on_escape();
  ImGui::EndPopup();
  return changed;
}

std::vector<const char*> endings_of(FileKind kind) {
  switch (kind) {
    case FileKind::kModel:
      return {".glb", ".gltf"};
    case FileKind::kImage:
      return {".png", ".jpg", ".jpeg"};
    case FileKind::kSound:
      return {".ogg", ".wav"};
    case FileKind::kScript:
      return {".lua"};
    default:
      return {};
  }
}

/// The choices, files, levels or types that a field may name.
std::vector<std::string> names_for(world::Game& game, const assets::FieldRules& rules) {
  if (rules.refers_to == "level") return game.catalog().level_ids();
  std::vector<std::string> names = rules.choices;
  for (const char* ending : endings_of(rules.file)) {
    std::ranges::move(game.content().files.list("", ending), std::back_inserter(names));
  }
  if (rules.refers_to.empty()) return names;
  for (const assets::Type* type : game.catalog().types()) {
    if (rules.refers_to == "type" || rules.refers_to == type->kind->name) names.push_back(type->id);
  }
  return names;
}

/// The inside of a combo.
std::optional<std::string> choose_name(const std::vector<std::string>& names, const std::string& present) {
  std::optional<std::string> chosen;
  for (const std::string& name : names) {
    if (ImGui::Selectable(name.c_str(), name == present)) chosen = name;
    if (name == present) ImGui::SetItemDefaultFocus();
  }
  if (names.empty()) ui::text("The game has none", ui::kDimText);
  close_on_escape();
  ImGui::EndCombo();
  return chosen;
}

/// The text takes effect on Enter, or when the focus leaves it.
std::optional<FieldEdit> edit_text(world::Game& game, const assets::Field& field, const std::string& present,
                                   bool mixed, float width) {
  const bool has_list = field.rules.file != FileKind::kNone || !field.rules.refers_to.empty();
  std::string text = mixed ? "" : present;
  ImGui::SetNextItemWidth(has_list ? width - ImGui::GetFrameHeight() : width);
  ImGui::InputTextWithHint("##text", mixed ? kMixed : "", &text, ImGuiInputTextFlags_AutoSelectAll);
  std::optional<std::string> typed;
  if (ImGui::IsItemDeactivatedAfterEdit() && text != (mixed ? "" : present)) typed = text;
  if (has_list) {
    ImGui::SameLine(0, 0);
    if (ImGui::BeginCombo("##names", "",
                          ImGuiComboFlags_NoPreview | ImGuiComboFlags_PopupAlignLeft | ImGuiComboFlags_HeightLarge)) {
      typed = choose_name(names_for(game, field.rules), present);
      if (typed && field.form == Form::kWords && !present.empty() && !mixed) typed = present + ", " + *typed;
    }
  }
  if (!typed) return std::nullopt;
  return FieldEdit{.value = field.parse(*typed), .typed = *typed};
}

}  // namespace

std::optional<FieldEdit> edit_field(world::Game& game, const assets::Field& field, const assets::FieldValue& value,
                                    bool mixed, float width) {
  switch (field.form) {
    case Form::kFlag: {
      bool flag = std::get<bool>(value) && !mixed;
      const bool changed = ImGui::Checkbox(mixed ? "—###flag" : "###flag", &flag);
      return changed ? std::optional(FieldEdit{flag}) : std::nullopt;
    }
    case Form::kWhole: {
      auto whole = static_cast<int>(std::get<double>(value));
      ImGui::SetNextItemWidth(width);
      const bool changed =
          ImGui::DragInt("##whole", &whole, 0.2F, static_cast<int>(field.rules.min), static_cast<int>(field.rules.max));
      return changed ? std::optional(FieldEdit{static_cast<double>(whole)}) : std::nullopt;
    }
    case Form::kNumber: {
      auto number = static_cast<float>(std::get<double>(value));
      return drag_number(field, number, mixed, width) ? std::optional(FieldEdit{as_typed(number)}) : std::nullopt;
    }
    case Form::kRange:
    case Form::kVector:
      return edit_numbers(field, std::get<std::vector<float>>(value), mixed, width);
    case Form::kColor: {
      const auto& channels = std::get<std::vector<float>>(value);
      vec3 color(channels[0], channels[1], channels[2]);
      const bool picked = pick_color(color);
      ImGui::SameLine(0, ui::scaled(2));
      const std::optional<FieldEdit> typed =
          edit_text(game, field, field.format(value), mixed, width - ImGui::GetFrameHeight() - ui::scaled(2));
      return picked ? FieldEdit{std::vector{color.r, color.g, color.b}} : typed;
    }
    case Form::kChoice: {
      const auto& present = std::get<std::string>(value);
      ImGui::SetNextItemWidth(width);
      if (!ImGui::BeginCombo("##choice", mixed ? kMixed : present.c_str(), ImGuiComboFlags_HeightLarge)) return {};
      const std::optional<std::string> chosen = choose_name(field.rules.choices, present);
      return chosen ? std::optional(FieldEdit{*chosen}) : std::nullopt;
    }
    default:
      return edit_text(game, field, field.format(value), mixed, width);
  }
}

}  // namespace scraplight::editor
