#include "editor/document/layout.h"

#include <algorithm>
#include <array>

#include "assets/xml/encoding.h"
#include "core/error.h"

namespace scraplight::editor {
namespace {

using assets::WrittenAttribute;
using assets::WrittenElement;

constexpr std::string_view kLineEnds = "\r\n";
constexpr size_t kNowhere = std::string_view::npos;
constexpr size_t kWrappedWidth = 120;  // Of a tag that is wrapped already.
constexpr std::array<std::string_view, 5> kLeadingAttributes{"id", "type", "name", "position", "rotation"};

bool breaks_line(std::string_view text) { return text.find_first_of(kLineEnds) != kNowhere; }
bool starts_line(const WrittenAttribute& attribute) { return breaks_line(attribute.space); }
bool is_blank(std::string_view text) { return text.find_first_not_of(assets::kXmlSpaces) == kNowhere; }

/// The spaces that the text ends with, from the last line end among them.
std::string line_start(std::string_view text) {
  text.remove_prefix(text.find_last_not_of(assets::kXmlSpaces) + 1);
  const size_t end = text.find_last_of(kLineEnds);
  if (end == kNowhere) return std::string(text);
  return std::string(text.substr(end > 0 && text.substr(end - 1, 2) == kLineEnds ? end - 1 : end));
}

std::string without_line_start(const std::string& text) {
  return text.substr(0, text.size() - line_start(text).size());
}

/// The line end and the indent of the root's members.
std::string outer_line_start(const Tree& tree) {
  for (const ElementId member : tree.members(ElementId::kLevel)) {
    if (std::string start = line_start(tree.text(member)->before); breaks_line(start)) return start;
  }
  const WrittenElement& root = *tree.text(ElementId::kLevel);
  return (root.before + root.inside + root.after).find(kLineEnds) != kNowhere ? "\r\n  " : "\n  ";
}

/// Prepares an owner for one more member at its end, and returns what is to stand before that.
std::string make_room(Step& step, ElementId owner) {
  const Tree& tree = step.tree();
  if (!tree.members(owner).empty()) return line_start(tree.text(tree.members(owner).back())->before);

  const std::string outer = outer_line_start(tree);
  const size_t indent = outer.find_last_of(kLineEnds) + 1;
  WrittenElement element = *tree.text(owner);
  std::string own_start = line_start(element.before);
  if (!breaks_line(own_start)) own_start = outer.substr(0, owner == ElementId::kLevel ? indent : kNowhere);
  std::string before = without_line_start(element.inside) + own_start + outer.substr(indent);
  if (element.end_tag.empty()) {
    element.end_tag = fmt::format("</{}>", element.name);
    if (!breaks_line(element.space)) element.space.clear();
  }
  element.inside = own_start;
  step.rewrite(owner, std::move(element));
  return before;
}

/// Changes the indent of the lines that an element's tags are on. Comments are left as they are.
void reindent(Step& step, ElementId id, const std::string& from, const std::string& to) {
  WrittenElement element = *step.tree().text(id);
  const auto shift = [&](std::string& gap) {
    std::string start = line_start(gap);
    if (start.starts_with(from)) start.replace(0, from.size(), to);
    gap = without_line_start(gap) + start;
  };
  shift(element.before);
  shift(element.space);
  shift(element.inside);
  for (WrittenAttribute& attribute : element.attributes) shift(attribute.space);
  step.rewrite(id, std::move(element));
  for (const ElementId member : step.tree().members(id)) reindent(step, member, from, to);
}

/// Attaches it as the owner's last member. `written` is its text where it came from.
void put_last(Step& step, ElementId id, ElementId owner, const WrittenElement& written) {
  const Tree& tree = step.tree();
  const std::string gap = make_room(step, owner);
  const std::string from = line_start(written.before);
  if (const std::string to = line_start(gap); breaks_line(from) && breaks_line(to)) reindent(step, id, from, to);
  WrittenElement element = *tree.text(id);
  element.before = gap;
  element.after = written.after;
  step.rewrite(id, std::move(element));
  step.attach(id, owner, tree.members(owner).size());
}

size_t rank_of(std::string_view attribute) {
  return static_cast<size_t>(std::ranges::find(kLeadingAttributes, attribute) - kLeadingAttributes.begin());
}

/// What goes before an attribute of this width that is added at the end.
std::string space_at_end(const std::vector<WrittenAttribute>& attributes, size_t width) {
  for (auto each = attributes.rbegin(); each != attributes.rend(); ++each) {
    width += line_start(each->space).size() + each->name.size() + each->equals.size() + each->text.size() + 2;
    if (starts_line(*each)) return width > kWrappedWidth ? line_start(each->space) : " ";
  }
  return " ";
}

}  // namespace

void write_attribute(WrittenElement& element, std::string_view name, std::string_view value) {
  if (!assets::fits_in_xml(value)) throw Error("{}: it must be UTF-8 text with no control characters", name);
  std::vector<WrittenAttribute>& all = element.attributes;
  WrittenAttribute fresh{.name = std::string(name), .text = assets::escape(value), .value = std::string(value)};
  if (const auto old = std::ranges::find(all, name, &WrittenAttribute::name); old != all.end()) {
    if (old->value == value) return;
    old->text = std::move(fresh.text);
    old->value = std::move(fresh.value);
    return;
  }
  const auto place = std::ranges::find_if(all, [&](const auto& other) { return rank_of(other.name) > rank_of(name); });
  if (!all.empty()) {
    fresh.quote = all.back().quote;
    if (all.size() > 1 && std::all_of(all.begin() + 1, all.end(), starts_line)) {
      fresh.space = line_start(all.back().space);
      if (place == all.begin()) std::swap(fresh.space, all.front().space);
    } else if (place == all.end()) {
      fresh.space = space_at_end(all, name.size() + fresh.text.size() + std::string_view(R"( =""/>)").size());
    }
  }
  all.insert(place, std::move(fresh));
}

void erase_attribute(WrittenElement& element, std::string_view name) {
  std::vector<WrittenAttribute>& all = element.attributes;
  const auto found = std::ranges::find(all, name, &WrittenAttribute::name);
  if (found == all.end()) return;
  const auto next = found + 1;
  if (next != all.end() && (found == all.begin() || !starts_line(*next))) next->space = found->space;
  all.erase(found);
}

ElementId append_new(Step& step, ElementId owner, std::string_view kind,
                     std::span<const std::pair<std::string, std::string>> attributes) {
  Tree& tree = step.tree();
  const Text model = tree.text(tree.members(owner).empty() ? owner : tree.members(owner).back());
  WrittenElement element{make_room(step, owner), std::string(kind)};
  if (model->end_tag.empty() && !breaks_line(model->space)) element.space = model->space;
  for (const auto& [name, value] : attributes) write_attribute(element, name, value);
  const WrittenElement& quoted = model->attributes.empty() ? *tree.text(ElementId::kLevel) : *model;
  for (WrittenAttribute& attribute : element.attributes) attribute.quote = quoted.attributes.back().quote;

  const ElementId id = tree.add({{std::make_shared<const WrittenElement>(std::move(element))}});
  step.attach(id, owner, tree.members(owner).size());
  return id;
}

ElementId append_copy(Step& step, ElementId original) {
  Tree& tree = step.tree();
  assets::Markup markup = tree.markup(original);
  WrittenElement element = *markup.front().element;
  element.before = line_start(element.before);
  element.after.clear();
  markup.front().element = std::make_shared<const WrittenElement>(std::move(element));
  const ElementId id = tree.add(markup);
  step.attach(id, tree.owner(original), tree.index(original) + 1);
  return id;
}

ElementId append_written(Step& step, ElementId owner, const assets::Markup& markup) {
  const ElementId id = step.tree().add(markup);
  put_last(step, id, owner, *markup.front().element);
  return id;
}

std::string write_alone(const assets::Markup& markup) {
  Tree tree(markup);
  Step step(tree);
  const std::string indent = line_start(markup.front().element->before);
  if (breaks_line(indent)) reindent(step, ElementId::kLevel, indent, "\n");
  WrittenElement element = *tree.text(ElementId::kLevel);
  element.before.clear();
  element.after = "\n";
  step.rewrite(ElementId::kLevel, std::move(element));
  const std::vector<uint8_t> bytes = assets::write_markup(tree.markup());
  return {bytes.begin(), bytes.end()};
}

void take_out(Step& step, ElementId id) {
  const Tree& tree = step.tree();
  const ElementId owner = tree.owner(id);
  const size_t index = tree.index(id);
  const Text gone = tree.text(id);
  step.detach(id);

  const bool was_last = index == tree.members(owner).size();
  const ElementId heir = was_last ? owner : tree.members(owner)[index];
  WrittenElement element = *tree.text(heir);
  std::string& gap = was_last ? element.inside : element.before;
  if (!gone->after.empty()) {
    gap = gone->before + gone->after.substr(gone->after.find('<')) + gap;
  } else if (breaks_line(gap)) {
    // Its line goes, with any spaces at the end of it.
    gap = without_line_start(gone->before) + gap.substr(gap.find_first_not_of(" \t"));
  } else {
    gap = gone->before + gap.substr(std::min(gap.find('<'), gap.size()));
  }
  if (owner != ElementId::kLevel && tree.members(owner).empty() && is_blank(element.inside)) {
    element.inside.clear();
    element.end_tag.clear();
    if (gone->end_tag.empty() && element.space.empty() && !breaks_line(gone->space)) element.space = gone->space;
  }
  step.rewrite(heir, std::move(element));
}

void move_into(Step& step, ElementId id, ElementId owner) {
  const Tree& tree = step.tree();
  const Text before = tree.text(id);
  WrittenElement element = *before;
  element.after.clear();  // A comment on its own line goes with it.
  step.rewrite(id, element);
  take_out(step, id);
  put_last(step, id, owner, *before);
}

}  // namespace scraplight::editor
