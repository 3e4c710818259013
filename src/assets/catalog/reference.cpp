// The reference page. A row that several kinds have, word for word, is listed once, under all of them.
#include <fmt/format.h>

#include <algorithm>

#include "assets/catalog/objects.h"
#include "assets/xml/forms.h"

namespace scraplight::assets {
namespace {

using Rows = std::vector<std::string>;

std::string code_list(std::span<const std::string> names, std::string_view before, std::string_view after) {
  std::string text;
  for (const std::string& name : names)
    text += fmt::format("{}`{}{}{}`", text.empty() ? "" : ", ", before, name, after);
  return text;
}

std::string describe_numbers(const Field& field) {
  const double least = field.rules.min;
  const double most = field.rules.max;
  std::string text(describe(field.form).name);
  if (field.rules.degrees) text += " in degrees";
  if (least > -kLargestNumber && most < kLargestNumber) return fmt::format("{}, {} to {}", text, least, most);
  if (least > -kLargestNumber) return fmt::format("{}, {} or more", text, least);
  return most < kLargestNumber ? fmt::format("{}, up to {}", text, most) : text;
}

std::string describe_value(const Field& field) {
  constexpr std::array<std::string_view, 5> kFileKinds{"", "model", "image", "sound", "script"};
  const FieldRules& rules = field.rules;
  if (describe(field.form).width > 0) return describe_numbers(field);

  std::string named = code_list(rules.choices, "", "");
  if (rules.file != FileKind::kNone) {
    named = fmt::format("{} file", kFileKinds.at(static_cast<size_t>(rules.file)));
  } else if (rules.refers_to == "type" || rules.refers_to == "level") {
    named = rules.refers_to + " id";
  } else if (!rules.refers_to.empty()) {
    named = fmt::format("`<{}>` type id", rules.refers_to);
  }
  if (named.empty()) return std::string(describe(field.form).name);
  return field.form == Form::kWords ? "list: " + named : named;
}

std::string cell(std::string_view text) {
  std::string escaped;
  for (const char letter : text) {
    if (letter == '|') escaped += '\\';
    escaped += letter == '\n' ? ' ' : letter;
  }
  return escaped;
}

Rows rows_of(const Table& table) {
  const std::shared_ptr<void> defaults = table.make(nullptr);
  Rows rows;
  for (const Field& field : table.fields) {
    const std::string value = field.format(field.get(defaults.get()));
    const std::string_view if_empty = field.rules.required ? "required" : "";
    rows.push_back(fmt::format("| `{}` | {} | {} | {} |\n", field.name, describe_value(field),
                               value.empty() ? std::string(if_empty) : fmt::format("`{}`", cell(value)),
                               cell(field.help)));
  }
  return rows;
}

std::string section(std::string_view title, std::string_view text, const Rows& rows) {
  std::string page = fmt::format("\n## {}\n\n{}\n", title, text);
  if (rows.empty()) return page;
  return page + fmt::format("\n| Field | Value | Default | Meaning |\n|---|---|---|---|\n{}", fmt::join(rows, ""));
}

/// Rows that the same kinds share.
struct Group {
  std::vector<std::string> kinds;
  Rows rows;
};

std::vector<Group> group_rows(std::span<const Table* const> kinds) {
  Rows in_order;
  std::map<std::string, std::vector<std::string>> kinds_of_row;
  for (const Table* kind : kinds) {
    for (const std::string& row : rows_of(*kind)) {
      if (!kinds_of_row.contains(row)) in_order.push_back(row);
      kinds_of_row[row].push_back(kind->name);
    }
  }
  std::vector<Group> groups;
  for (const std::string& row : in_order) {
    const auto group = std::ranges::find(groups, kinds_of_row[row], &Group::kinds);
    (group != groups.end() ? *group : groups.emplace_back(Group{kinds_of_row[row]})).rows.push_back(row);
  }
  return groups;
}

class ReferenceWriter {
 public:
  std::string write(const Vocabulary& vocabulary) {
    page_ =
        "# XML reference\n\nEvery element and field. [Types and levels](types.md) explains the files, and how "
        "each form of value is written.\n";
    add_element(*vocabulary.game, "", rows_of(*vocabulary.game));
    add_element(*vocabulary.level, "", rows_of(*vocabulary.level));
    page_ += section("Every placed object", placement_table().help, rows_of(placement_table()));

    const std::vector<Group> groups = group_rows(vocabulary.kinds);
    for (const Table* kind : vocabulary.kinds) add_kind(*kind, groups);
    for (const Group& group : groups) {
      if (group.kinds.size() == 1) continue;
      page_ += section(fmt::format("Shared by {}", fmt::join(group.kinds, " ")),
                       fmt::format("Fields of {}.", code_list(group.kinds, "<", ">")), group.rows);
    }
    return page_;
  }

 private:
  void add_kind(const Table& kind, std::span<const Group> groups) {
    Rows own;
    std::vector<std::string> links;
    for (const Group& group : groups) {
      if (std::ranges::find(group.kinds, kind.name) == group.kinds.end()) continue;
      if (group.kinds.size() == 1) {
        own = group.rows;
      } else {
        links.push_back(fmt::format("[{}](#shared-by-{})", fmt::join(group.kinds, ", "), fmt::join(group.kinds, "-")));
      }
    }
    add_element(kind, links.empty() ? "" : fmt::format(" It has the fields shared by {}.", fmt::join(links, "; ")),
                own);
  }

  void add_element(const Table& table, const std::string& more, const Rows& rows) {
    if (!listed_.insert(&table).second) return;
    std::string text = table.help + more;
    for (const ListField& list : table.lists) text += fmt::format(" It holds any number of `<{}>`.", list.table->name);
    page_ += section(fmt::format("`<{}>`", table.name), text, rows);
    for (const ListField& list : table.lists) add_element(*list.table, "", rows_of(*list.table));
  }

  std::string page_;
  std::set<const Table*> listed_;
};

}  // namespace

std::string write_reference(const Vocabulary& vocabulary) { return ReferenceWriter().write(vocabulary); }

}  // namespace scraplight::assets
