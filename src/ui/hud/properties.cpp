#include "ui/hud/properties.h"

#include <algorithm>
#include <array>
#include <charconv>

#include "assets/library.h"
#include "core/fault.h"
#include "script/convert.h"

namespace scraplight::ui::hud {
namespace {

using script::from_value;
using script::Value;

constexpr double kLongest = 10000;  // Units.
constexpr int kMaxRows = 1'000'000;
constexpr size_t kMaxOptions = 256;

/// A type of property: how LuaLS spells it, and how a value is checked and converted.
template <class Result>
struct Form {
  std::string type;
  std::function<Result(const Value&, std::string_view name, const Names&)> read;
};

template <class Number = float>
Form<Number> number(double least, double most) {
  return {script::Convert<Number>::name(), [=](const Value& value, std::string_view name, const Names& /*names*/) {
            const auto given = from_value<Number>(value, name);
            if (given < static_cast<Number>(least) || given > static_cast<Number>(most)) {
              script::refuse(value, name, fmt::format("from {} to {}", least, most));
            }
            return given;
          }};
}

/// For what scripts animate, where overshooting is no mistake.
Form<float> share() {
  return {"number", [](const Value& value, std::string_view name, const Names& /*names*/) {
            return glm::clamp(from_value<float>(value, name), 0.0F, 1.0F);
          }};
}

Form<bool> flag() {
  return {"boolean", [](const Value& value, std::string_view name, const Names& /*names*/) {
            return from_value<bool>(value, name);
          }};
}

Form<std::string> text() {
  return {"string",
          [](const Value& value, std::string_view name, const Names& /*names*/) { return text_from(value, name); }};
}

Form<std::vector<std::string>> texts() {
  return {"string[]", [](const Value& value, std::string_view name, const Names& /*names*/) {
            const auto* table = value.as<script::Table>();
            if (table == nullptr || table->list.size() > kMaxOptions) {
              script::refuse(value, name, fmt::format("a list of up to {} strings", kMaxOptions));
            }
            std::vector<std::string> items;
            items.reserve(table->list.size());
            for (const Value& item : table->list) items.push_back(text_from(item, name));
            return items;
          }};
}

/// Each number is clamped, since a label's point can lie any distance off the screen.
Form<vec2> pair(float least) {
  return {"number|number[]|vec3", [=](const Value& value, std::string_view name, const Names& /*names*/) {
            vec2 both(0);
            if (value.as<vec3>() != nullptr) {
              both = from_value<vec3>(value, name);
            } else if (const auto* table = value.as<script::Table>()) {
              if (table->list.size() != 2) script::refuse(value, name, "a list of two numbers");
              both = {from_value<float>(table->list[0], name), from_value<float>(table->list[1], name)};
            } else {
              both = vec2(from_value<float>(value, name));
            }
            return glm::clamp(both, least, static_cast<float>(kLongest));
          }};
}

size_t index_among(const std::vector<std::string>& words, const std::string& word, std::string_view what) {
  const auto found = std::ranges::find(words, word);
  if (found == words.end()) throw Error("{}", unknown_name(what, word, words));
  return static_cast<size_t>(found - words.begin());
}

/// The words are in the order of the enum's values.
template <class Enum>
Form<Enum> one_of(const std::vector<std::string>& words) {
  std::string type;
  for (const std::string& word : words) type += fmt::format("{}\"{}\"", type.empty() ? "" : "|", word);
  return {type, [words](const Value& value, std::string_view name, const Names& /*names*/) {
            return static_cast<Enum>(index_among(words, from_value<std::string>(value, name), name));
          }};
}

struct ThemeColor {
  const char* name;
  Color Theme::* member;
  const char* help;
};

constexpr std::array<ThemeColor, 9> kThemeColors{{
    {"text", &Theme::text, "Of text."},
    {"dim", &Theme::dim, "Of text that matters less."},
    {"accent", &Theme::accent, "Of the focus, of trim, and of bars."},
    {"good", &Theme::good, "For gains."},
    {"danger", &Theme::danger, "For losses and threats."},
    {"info", &Theme::info, "For neutral highlights."},
    {"panel", &Theme::panel, "Of panels."},
    {"control", &Theme::control, "Of buttons and the like."},
    {"edge", &Theme::edge, "Of borders."},
}};

Color color_from(const Value& value, std::string_view name, const Names& names) {
  constexpr int kHex = 16;
  constexpr size_t kOpaqueLength = 7;
  const auto spelling = from_value<std::string>(value, name);
  if (!spelling.starts_with('#')) {
    static const std::vector<std::string> known = [] {
      std::vector<std::string> all(kThemeColors.size());
      std::ranges::transform(kThemeColors, all.begin(), &ThemeColor::name);
      return all;
    }();
    return names.theme.*kThemeColors[index_among(known, spelling, "colour")].member;
  }
  const std::string digits = spelling.substr(1) + (spelling.size() == kOpaqueLength ? "ff" : "");
  const char* end = digits.data() + digits.size();
  uint32_t rgba = 0;
  if (digits.size() != 2 * sizeof(rgba) || std::from_chars(digits.data(), end, rgba, kHex).ptr != end) {
    throw Error(R"("{}" must be "#rrggbb", "#rrggbbaa" or the name of a colour of the theme)", name);
  }
  return from_rgba(rgba);
}

Form<Color> color() { return {"string", color_from}; }

Form<std::shared_ptr<const assets::Image>> image() {
  return {"string", [](const Value& value, std::string_view name, const Names& names) {
            return names.library.image(from_value<std::string>(value, name));
          }};
}

template <class Owner, class Member, class Result>
Property<Owner> property(const char* name, Member Owner::* member, const Form<Result>& form, const char* help) {
  return {name, form.type, help, [=, read = form.read](Owner& owner, const Value& value, const Names& names) {
            owner.*member = read(value, name, names);
          }};
}

using Properties = std::vector<Property<Widget>>;

Properties placing() {
  const Form<float> length = number(0, kLongest);
  const auto anchor = one_of<Anchor>(
      {"top_left", "top", "top_right", "left", "center", "right", "bottom_left", "bottom", "bottom_right"});
  return {
      property("id", &Widget::id, text(), "Names it from frame to frame. No two widgets of a frame may share one."),
      property("width", &Widget::width, length, "In units. Without it, the widget fits its content or its parent."),
      property("height", &Widget::height, length, "Likewise."),
      property("min_width", &Widget::min_width, length, "In units."),
      property("min_height", &Widget::min_height, length, "In units."),
      property("max_width", &Widget::max_width, length, "In units."),
      property("grow", &Widget::grow, length, "Its share of the spare room in a row, a column or a panel."),
      property("anchor", &Widget::anchor, anchor, "Takes it out of the flow, to this point of its parent."),
      property("at", &Widget::at, pair(-kLongest), "Puts its anchor at this point of the screen, from 0 to 1."),
      property("offset", &Widget::offset, pair(-kLongest), "Moves it right and down, in units."),
      property("opacity", &Widget::opacity, share(), "From 0 to 1, with all that it holds."),
  };
}

Properties holding(Kind kind) {
  const auto align = one_of<Align>({"start", "center", "end", "fill"});
  Properties all{
      property("padding", &Widget::padding, pair(0), "Inside its edges: one length, or across and down."),
      property("align", &Widget::align, align, "Where children lie across the flow."),
      property("disabled", &Widget::disabled, flag(), "Fades it, and keeps the focus and the pointer from it."),
  };
  if (kind != Kind::kStack) {
    all.push_back(property("gap", &Widget::gap, number(0, kLongest), "Between children, in units."));
    all.push_back(property("justify", &Widget::justify, align, "Where children lie along the flow."));
  }
  if (kind <= Kind::kStack) {
    all.push_back(property("modal", &Widget::modal, flag(), "Makes it a menu, which holds the focus. It needs an id."));
    all.push_back(property("dim", &Widget::dim, share(), "How much a modal widget darkens what is behind it."));
    all.push_back(property("shade", &Widget::shade, share(), "Darkens the scene softly behind it, from 0 to 1."));
  } else {
    all.push_back(property("focus", &Widget::focus, flag(), "It has the focus when its menu opens."));
  }
  return all;
}

Properties ranging() {
  const Form<double> any = number<double>(-kLargestNumber, kLargestNumber);
  return {property("value", &Widget::value, any, "From min to max."), property("min", &Widget::min, any, "Default 0."),
          property("max", &Widget::max, any, "Default 1.")};
}

Properties particular_to(Kind kind) {
  constexpr double kLeastStep = 1e-6;
  constexpr double kTurn = 360;
  const Form<float> angle = number(-kLargestNumber, kLargestNumber);
  const auto tint = [](const char* help) { return property("color", &Widget::color, color(), help); };
  switch (kind) {
    case Kind::kPanel:
      return {property("title", &Widget::text, text(), "A heading."), tint("Of its trim.")};
    case Kind::kColumn:
      return {property("scroll", &Widget::scroll, flag(), "It scrolls when it is short of room. It needs an id.")};
    case Kind::kList:
      return {
          property("selected", &Widget::selected, number<int>(0, kMaxRows), "Selects this row whenever it changes."),
          property("count", &Widget::count, number<int>(0, kMaxRows), "Give it with only the rows of ui.rows_in_view."),
          property("rows", &Widget::rows, number<int>(1, 100), "How many rows high it would like to be. Default 8."),
          property("row_height", &Widget::row_height, number(12, kLongest), "In units."),
          property("disabled", &Widget::disabled, flag(), "Fades it, and keeps the focus and the pointer from it."),
          property("focus", &Widget::focus, flag(), "It has the focus when its menu opens."),
      };
    case Kind::kButton:
      return {property("selected", &Widget::on, flag(), "Fills it with colour, as for the current tab."),
              tint("In place of the accent.")};
    case Kind::kSlider:
      return {property("step", &Widget::step, number<double>(kLeastStep, kLargestNumber),
                       "Default a twentieth of the range."),
              property("readout", &Widget::text, text(), "Shown beside it, such as \"80%\".")};
    case Kind::kToggle:
      return {property("value", &Widget::on, flag(), "Whether it is on.")};
    case Kind::kChoice:
      return {property("options", &Widget::options, texts(), "What can be chosen."),
              property("value", &Widget::selected, number<int>(1, kMaxOptions), "Which is chosen, from 1.")};
    case Kind::kText:
      return {
          property("size", &Widget::size, number(1, 400), "The height of an em, in units."),
          property("bold", &Widget::bold, flag(), "Uses the bold face."),
          tint("Of the letters."),
          property("align", &Widget::align, one_of<Align>({"start", "center", "end"}), "Of each line."),
          property("lines", &Widget::lines, number<int>(0, kLongest),
                   "The most lines, cut with an ellipsis. 0 is any."),
          property("spacing", &Widget::spacing, number(0, 2), "Added between letters, in ems."),
          property("effect", &Widget::effect, one_of<Effect>({"none", "shadow", "outline"}),
                   "Default a shadow over the scene, and none on a panel or a control."),
      };
    case Kind::kBar:
      return {property("segments", &Widget::segments, number<int>(1, 100), "Cuts it into cells."),
              tint("Of its fill.")};
    case Kind::kRing:
      return {property("start", &Widget::rotation, angle, "Degrees clockwise from the top. Default 0."),
              property("sweep", &Widget::sweep, number(-kTurn, kTurn),
                       "Degrees that it spans, anticlockwise if negative. Default 360."),
              property("thickness", &Widget::thickness, number(0, kLongest), "In units. Default 8."),
              property("segments", &Widget::segments, number<int>(1, 100), "Cuts it into cells."),
              tint("Of its fill."),
              property("track", &Widget::track, color(), "The colour of its empty part.")};
    case Kind::kImage:
      return {property("file", &Widget::image, image(), "A PNG or JPEG of the game."), tint("Multiplies the image."),
              property("rotation", &Widget::rotation, angle, "Degrees clockwise about its middle. Layout ignores it.")};
    case Kind::kRow:
    case Kind::kStack:
    case Kind::kSpacer:
      break;
  }
  return {};
}

Properties declare(Kind kind) {
  Properties all = particular_to(kind);
  const auto add = [&](const Properties& more) { all.insert(all.end(), more.begin(), more.end()); };
  if (kind == Kind::kBar || kind == Kind::kRing || kind == Kind::kSlider) add(ranging());
  if (kind <= Kind::kChoice && kind != Kind::kList) add(holding(kind));
  add(placing());
  return all;
}

}  // namespace

std::span<const Property<Widget>> properties_of(Kind kind) {
  static const auto by_kind = [] {
    std::array<Properties, static_cast<size_t>(Kind::kSpacer) + 1> all;
    for (size_t index = 0; index < all.size(); ++index) all[index] = declare(static_cast<Kind>(index));
    return all;
  }();
  return by_kind[static_cast<size_t>(kind)];
}

std::span<const Property<Theme>> theme_properties() {
  static const auto properties = [] {
    std::vector<Property<Theme>> all{
        property("corner", &Theme::corner, number(0, 40), "How much is cut off the corners of panels, in units."),
        property("padding", &Theme::padding, number(0, 200), "Inside panels, in units."),
        property("gap", &Theme::gap, number(0, 200), "Between children, in units."),
        property("row_height", &Theme::row_height, number(16, 200), "Of buttons and the like, in units."),
        property("text_size", &Theme::text_size, number(6, 100), "Of text that gives none, in units."),
        property("text_scale", &Theme::text_scale, number(0.5, 3),
                 "Enlarges all text and rows, for a player's setting."),
        property("title_spacing", &Theme::title_spacing, number(0, 2),
                 "Added between the letters of a panel's title, in ems."),
        property("transition", &Theme::transition, number(0, 2),
                 "The seconds that a change takes. 0 turns motion off."),
    };
    for (const ThemeColor& each : kThemeColors) all.push_back(property(each.name, each.member, color(), each.help));
    return all;
  }();
  return properties;
}

template <class Owner>
void set_properties(Owner& owner, std::span<const Property<Owner>> properties, const script::Table& table,
                    const Names& names) {
  for (const script::Entry& entry : table.entries) {
    const auto* name = entry.key.as<std::string>();
    if (name == nullptr) continue;
    const auto found = std::ranges::find(properties, *name, &Property<Owner>::name);
    if (found == properties.end()) {
      std::vector<std::string> valid(properties.size());
      std::ranges::transform(properties, valid.begin(), &Property<Owner>::name);
      throw Error("{}", unknown_name("property", *name, valid));
    }
    const auto* given = entry.value.as<bool>();
    if (given == nullptr || *given || found->type == "boolean") found->set(owner, entry.value, names);
  }
}

template void set_properties(Widget&, std::span<const Property<Widget>>, const script::Table&, const Names&);
template void set_properties(Theme&, std::span<const Property<Theme>>, const script::Table&, const Names&);

std::string text_from(const Value& value, std::string_view what) {
  if (const auto* whole = value.as<int64_t>()) return fmt::format("{}", *whole);
  if (const auto* fraction = value.as<double>()) return fmt::format("{:.9g}", *fraction);
  auto string = from_value<std::string>(value, what);
  if (string.size() > kMaxTextBytes) throw Error("\"{}\" is over {} bytes long", what, kMaxTextBytes);
  return string;
}

}  // namespace scraplight::ui::hud
