#include "ui/hud/bindings.h"

#include <array>
#include <numeric>

#include "script/api.h"
#include "ui/hud/properties.h"

namespace scraplight::ui::hud {
namespace {

using script::Value;

struct Constructor {
  Kind kind;
  const char* name;
  const char* record;
  const char* help;
};

constexpr std::array<Constructor, 14> kConstructors{{
    {Kind::kPanel, "panel", "Panel", "A column on a plate."},
    {Kind::kRow, "row", "Row", "Children from left to right."},
    {Kind::kColumn, "column", "Column", "Children from top to bottom."},
    {Kind::kStack, "stack", "Stack", "Children over each other, the last on top."},
    {Kind::kList, "list", "List", "Rows of one height that scroll, with a selection. It reports the row pressed."},
    {Kind::kButton, "button", "Button", "A row that can be pressed. It reports true."},
    {Kind::kSlider, "slider", "Slider", "A label and a number in a range. It reports the new number."},
    {Kind::kToggle, "toggle", "Toggle", "A label and a switch. It reports the new state."},
    {Kind::kChoice, "choice", "Choice", "A label and one of several options. It reports the new one's index."},
    {Kind::kText, "text", "Text", "Its strings and numbers, joined and wrapped."},
    {Kind::kBar, "bar", "Bar", "A gauge. With an id, it eases, and a ghost trails each loss."},
    {Kind::kRing, "ring", "Ring",
     "A bar that is bent round a circle, or a part of one. Its width or height is its diameter."},
    {Kind::kImage, "image", "Image", "A picture, which keeps its proportions."},
    {Kind::kSpacer, "spacer", "Spacer", "Empty room. Without a size, it takes what is spare."},
}};

template <class Owner>
script::Topic record_of(std::string name, std::string help, std::span<const Property<Owner>> properties) {
  script::Topic record{std::move(name), std::move(help)};
  for (const Property<Owner>& each : properties) {
    const bool is_flag = each.type == "boolean";
    record.members.push_back({each.name, is_flag ? "boolean?" : each.type + "|false?", each.help});
  }
  return record;
}

const script::Table& table_from(const Value& value) {
  const auto* table = value.as<script::Table>();
  if (table == nullptr) script::refuse(value, "properties", "a table");
  return *table;
}

void declare_constructor(script::Api& api, const Constructor& each, Interface* target) {
  script::Topic record = record_of(fmt::format("Ui{}", each.record), fmt::format("What ui.{} takes.", each.name),
                                   properties_of(each.kind));
  if (each.kind == Kind::kText) record.members.push_back({"[integer]", "string|number|false", "The text."});
  if (each.kind < Kind::kText) record.members.push_back({"[integer]", "Widget|string|table|false", "The children."});
  api.functions.push_back({fmt::format("ui.{}", each.name),
                           each.help,
                           {{"properties", record.name}},
                           "Widget",
                           [target, kind = each.kind](std::span<const Value> arguments) -> Value {
                             return target->builder.make(kind, table_from(arguments[0]));
                           }});
  api.records.push_back(std::move(record));
}

}  // namespace

void declare_library(script::Api& api, Interface* target) {
  api.libraries.push_back({"ui", "The HUD and the menus. Lengths are in units, of which the screen is 720 high."});
  api.records.push_back({"Widget", "What a constructor returns. It can be used once, in the same call of `draw`."});
  for (const Constructor& each : kConstructors) declare_constructor(api, each, target);

  api.records.push_back(record_of("UiTheme", "What ui.theme takes.", theme_properties()));
  api.functions.push_back({"ui.theme",
                           "Sets the look of all widgets until the next call. What it leaves out has its default.",
                           {{"properties", "UiTheme"}},
                           "",
                           [target](std::span<const Value> arguments) -> Value {
                             target->builder.set_theme(table_from(arguments[0]));
                             return {};
                           }});

  api.function("ui.screen", "The width and height of the screen in units, as x and y.", {},
               [target] { return vec3(target->screen, 0); });
  api.function("ui.focused", "The id of the widget with the focus, or with no menu open, of the one pointed at.", {},
               [target] {
                 const std::string& id = target->controller.focused();
                 return id.empty() ? std::nullopt : std::optional(id);
               });
  api.function("ui.focus", "Moves the focus to a control of the open menu, when that is next drawn.", {"id"},
               [target](const std::string& id) { target->controller.ask_focus(id); });
  api.function("ui.selected", "The selected row of a list, or nil until it has been drawn.", {"id"},
               [target](const std::string& id) {
                 const Memory* memory = target->builder.memory(id);
                 return memory != nullptr ? std::optional(memory->row + 1) : std::nullopt;
               });
  api.function("ui.rows_in_view", "The rows to make children for, in a list that is given this `count`.",
               {"id", "count"}, [target](const std::string& id, int count) {
                 const Builder::Rows rows = target->builder.rows_in_view(id, count);
                 std::vector<int> numbers(rows.end - rows.first);
                 std::iota(numbers.begin(), numbers.end(), rows.first + 1);
                 return numbers;
               });
}

}  // namespace scraplight::ui::hud
