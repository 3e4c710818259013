#include "editor/level/inspector.h"

#include <algorithm>

#include "assets/xml/encoding.h"
#include "editor/level/search.h"
#include "ui/widgets.h"

namespace scraplight::editor {
namespace {

constexpr float kNameColumn = 110;     // Pixels at 96 dpi.
constexpr size_t kMostCompared = 200;  // Of a larger selection, only so many are looked at to mark the rows.

/// What every object has besides its kind's fields.
std::vector<assets::Field> placing_fields(const assets::Table& kind, bool one_object, bool one_kind) {
  using assets::Form;
  std::vector<assets::Field> fields;
  if (one_object) fields.push_back({"name", "What scripts find it by.", Form::kText});
  if (one_kind)
    fields.push_back({"type", "Whose fields and members it starts from.", Form::kText, {.refers_to = kind.name}});
  fields.push_back({"position", "Metres from its owner, with Y up.", Form::kVector});
  fields.push_back({"rotation", "Degrees about X, Y and Z.", Form::kVector, {.degrees = true}});
  return fields;
}

void explain(const assets::Field& field, bool overridden) {
  if (!ImGui::IsItemHovered()) return;
  ImGui::BeginTooltip();
  ImGui::PushTextWrapPos(ui::scaled(280));
  ui::bold_text(field.name);
  ui::text(field.help);
  const bool has_min = field.rules.min > -kLargestNumber;
  if (has_min && field.rules.max < kLargestNumber) {
    ui::text(fmt::format("From {} to {}.", field.rules.min, field.rules.max), ui::kDimText);
  } else if (has_min) {
    ui::text(fmt::format("At least {}.", field.rules.min), ui::kDimText);
  }
  if (overridden) ui::text("Set in this level.", ui::kAccent);
  ImGui::PopTextWrapPos();
  ImGui::EndTooltip();
}

}  // namespace

void Inspector::add_row(const Document& document, assets::Field field) {
  Row row{.value = document.value(subjects_.back(), field.name)};
  for (const ElementId id : std::span(subjects_).first(std::min(subjects_.size(), kMostCompared))) {
    row.mixed = row.mixed || document.value(id, field.name) != row.value;
    row.overridden = row.overridden || document.written(id, field.name);
  }
  row.field = std::move(field);
  rows_.push_back(std::move(row));
}

void Inspector::survey(const Workspace& work) {
  const Document& document = work.document();
  const std::array state{document.version(), work.selection.revision()};
  if (std::exchange(surveyed_, state) == state && !rows_.empty()) return;
  subjects_ = work.selection.empty() ? std::vector{ElementId::kLevel} : work.selection.ids();
  std::vector<const assets::Table*> kinds;
  for (const ElementId id : subjects_) {
    if (std::ranges::find(kinds, &document.kind(id)) == kinds.end()) kinds.push_back(&document.kind(id));
  }
  rows_.clear();
  if (!work.selection.empty()) {
    for (assets::Field& field : placing_fields(*kinds[0], subjects_.size() == 1, kinds.size() == 1)) {
      add_row(document, std::move(field));
    }
  }
  // What is particular to a kind is wanted more often than what all kinds have.
  for (const bool common : {false, true}) {
    for (const assets::Field& field : kinds[0]->fields) {
      const auto has_it = [&](const assets::Table* kind) {
        const assets::Field* own = kind->find(field.name);
        return own != nullptr && own->form == field.form && own->rules.choices == field.rules.choices;
      };
      const bool is_common = !work.selection.empty() && world::object_table().find(field.name) != nullptr;
      if (is_common == common && std::ranges::all_of(kinds, has_it)) add_row(document, field);
    }
  }
}

void Inspector::apply(Document& document, const Row& row, const FieldEdit& edit) {
  const std::string& name = row.field.name;
  if (std::exchange(stepping_, name) != name) document.begin_step("Set " + name);
  if (edit.component && subjects_.size() > 1) {
    for (const ElementId id : subjects_) {
      auto numbers = std::get<std::vector<float>>(document.value(id, name));
      numbers[*edit.component] = std::get<std::vector<float>>(edit.value)[*edit.component];
      document.set({&id, 1}, name, numbers);
    }
  } else if ((name == "name" || name == "type") && std::get<std::string>(edit.value).empty()) {
    document.reset(subjects_, name);
  } else if (!edit.typed.empty()) {
    document.set_text(subjects_, name, edit.typed);
  } else {
    document.set(subjects_, name, edit.value);
  }
}

void Inspector::draw_row(const Editing& editing, const Row& row) {
  Workspace& work = editing.work;
  const float reset_width = ui::scaled(16);
  const float value_left = ui::scaled(kNameColumn);
  const float width = std::max(ui::share_of_row(1) - value_left - reset_width, 1.0F);
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  ImGui::PushID(row.field.name.c_str());
  ImGui::PushClipRect(corner, {corner.x + value_left - ui::scaled(3), corner.y + ImGui::GetFrameHeight()}, true);
  ImGui::AlignTextToFramePadding();
  ui::text(row.field.name, row.overridden ? ui::kAccent : ui::kDimText);
  explain(row.field, row.overridden);
  ImGui::PopClipRect();
  ImGui::SameLine(value_left);
  if (row.field.name == "name" && editing.modes.wish == Wish::kRename) ui::focus_next_field();
  work.attempt([&] {
    const std::optional<FieldEdit> edit = edit_field(work.document().game(), row.field, row.value, row.mixed, width);
    if (!edit) return;
    apply(work.document(), row, *edit);
    work.notice = {};  // Whatever was wrong with the number while it was half typed.
  });
  if (row.overridden) {
    ImGui::SameLine(value_left + width);
    ImGui::PushStyleColor(ImGuiCol_Button, IM_COL32_BLACK_TRANS);
    if (ImGui::Button("×", {reset_width, 0})) work.attempt([&] { work.document().reset(subjects_, row.field.name); });
    ImGui::PopStyleColor();
    ui::tooltip("Reset");
  }
  ImGui::PopID();
}

void Inspector::draw_flaws(Workspace& work) {
  const Flaws& all = work.document().preview().flaws();
  const ElementId id = subjects_.back();
  if (!all.contains(id)) return;
  const std::vector<Flaw> flaws = all.at(id);  // A button changes the document.
  for (const Flaw& flaw : flaws) {
    ui::wrapped_text(flaw.message, ui::kErrorText);
    const std::optional<std::string_view> text = work.document().written(id, flaw.attribute);
    if (!text) continue;
    const std::string written = fmt::format("{}={}", flaw.attribute, assets::excerpt(*text));
    ImGui::PushID(flaw.attribute.c_str());
    if (ui::button("Remove", 0)) work.attempt([&] { work.document().reset({&id, 1}, flaw.attribute); });
    ImGui::PopID();
    ImGui::SameLine();
    ui::text(written, ui::kDimText);
  }
  ImGui::Separator();
}

void Inspector::draw_heading(const Workspace& work) {
  const Document& document = work.document();
  if (subjects_.size() > 1) {
    ui::bold_text(fmt::format("{} objects", subjects_.size()), ui::kAccent);
  } else {
    const assets::Table& kind = document.kind(subjects_[0]);
    ui::bold_text(work.selection.empty() ? document.level() : work.label(subjects_[0]), ui::kAccent);
    ImGui::SameLine();
    ui::text(!work.selection.empty() && work.label(subjects_[0]) == kind.name ? "with no type" : kind.name,
             ui::kDimText);
    ui::tooltip(kind.help);
  }
  const float switch_width = ui::scaled(70);
  ImGui::SetNextItemWidth(ui::share_of_row(1) - switch_width - ImGui::GetStyle().ItemSpacing.x);
  ImGui::InputTextWithHint("##search", "Search fields", &search_);
  ImGui::SameLine();
  ui::toggle("Set here", only_overridden_, switch_width);
  ui::tooltip("Lists only the fields that this level sets");
}

void Inspector::draw(const Editing& editing) {
  survey(editing.work);
  draw_heading(editing.work);
  const Search search(search_);
  ImGui::PushID(static_cast<int>(subjects_.back()));  // What is half typed stays with its object.
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {ui::scaled(4), ImGui::GetStyle().FramePadding.y});
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {ui::scaled(4), ui::scaled(3)});
  ImGui::BeginChild(ImGui::GetID("fields"));
  draw_flaws(editing.work);
  for (const Row& row : rows_) {
    if ((row.overridden || !only_overridden_) && search.finds(row.field.name)) draw_row(editing, row);
  }
  ImGui::EndChild();
  ImGui::PopStyleVar(2);
  ImGui::PopID();
  if (editing.modes.wish == Wish::kRename) editing.modes.wish = Wish::kNone;
  if (!stepping_.empty() && !ImGui::IsAnyItemActive()) {
    stepping_.clear();
    editing.document().end_step();
  }
}

}  // namespace scraplight::editor
