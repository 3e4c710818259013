#include "assets/catalog/index.h"

#include <algorithm>
#include <array>

#include "assets/catalog/objects.h"
#include "assets/files/names.h"
#include "assets/xml/limits.h"
#include "core/error.h"

namespace scraplight::assets {
namespace {

constexpr std::string_view kLevelFolder = "levels";
constexpr std::array<std::string_view, 3> kLevelSuffixes{".xml", ".glb", ".gltf"};  // The first that is there counts.

void respell(std::string& name, std::string spelling, int line, Report& report) {
  if (name == spelling) return;
  report.remark(line, fmt::format(R"("{}" is really spelt "{}")", name, spelling));
  name = std::move(spelling);
}

}  // namespace

std::string level_file_of(std::string_view id) {
  return fmt::format("{}/{}{}", kLevelFolder, id, kLevelSuffixes.front());
}

bool is_xml_level(std::string_view file) { return fold_case(file).ends_with(kLevelSuffixes.front()); }

std::string level_id_of(std::string_view file) {
  file.remove_prefix(kLevelFolder.size() + 1);
  return std::string(file.substr(0, file.rfind('.')));
}

Index::Index(const GameFiles& game_files, Vocabulary tables) : files(game_files), vocabulary(std::move(tables)) {
  for (const Table* kind : vocabulary.kinds) {
    for (const Field& field : kind->fields) {
      if (field.name == "id" || placement_table().find(field.name) != nullptr) {
        throw Error("the kind <{}> cannot have a field \"{}\", which all kinds have", kind->name, field.name);
      }
    }
    const bool reserved = kind->name == "patch" || kind->name == "game";
    if (reserved || !plain.emplace(kind->name, TypeEntry{{"", kind, kind->make(nullptr)}, true}).second) {
      throw Error("a kind cannot be called <{}>: that name is taken", kind->name);
    }
    kind_names.push_back(kind->name);
  }
}

std::optional<std::vector<uint8_t>> Index::read_xml_file(const std::string& name, Faults& faults) const {
  try {
    return files.read(name, kMostXmlBytes);
  } catch (const Error& error) {
    faults.push_back(fault_in(name, error.what()));
    return std::nullopt;
  }
}

Element Index::read_document(const std::string& name, std::string_view root, Faults& faults) const {
  return parse_document(read_xml_file(name, faults), name, root, faults);
}

Element Index::parse_document(const std::optional<std::vector<uint8_t>>& bytes, const std::string& name,
                              std::string_view root, Faults& faults) const {
  return bytes ? parse_xml(*bytes, files.locate(name), root, kCatalogVersion, faults) : Element();
}

Fault Index::fault_in(const std::string& name, const std::string& message) const {
  const std::string file = files.locate(name);
  return {file, 0, message.substr(message.starts_with(file + ": ") ? file.size() + 2 : 0)};
}

FieldReader Index::reader(Report& report) {
  const auto resolver = [this](const Field& field, FieldValue& value, int line, Report& faults) {
    if (auto* name = std::get_if<std::string>(&value)) return resolve(field, *name, line, faults);
    bool found = true;
    if (auto* names = std::get_if<std::vector<std::string>>(&value)) {
      for (std::string& name : *names) found &= resolve(field, name, line, faults);
    }
    return found;
  };
  const auto adviser = [this](std::string_view element) -> std::string {
    const auto type = types.find(element);
    if (type == types.end() || type->second.kind == nullptr || plain.contains(element)) return "";
    return fmt::format(R"("{0}" is a type, not a kind: write <{1} type="{0}">)", element, type->second.kind->name);
  };
  return FieldReader(report, resolver, adviser);
}

bool Index::resolve(const Field& field, std::string& name, int line, Report& report) {
  const std::string& target = field.rules.refers_to;
  if (name.empty() || (target.empty() && field.rules.file == FileKind::kNone)) return true;
  if (report.full()) return false;
  try {
    if (field.rules.file != FileKind::kNone) {
      resolve_file(name, field.rules.file, line, report);
    } else if (target == "level") {
      respell(name, level_id_of(level_file(name)), line, report);
    } else {
      return find_type(name, target == "type" ? "" : target, line, report) != nullptr;
    }
  } catch (const Error& error) {
    report.add(line, fmt::format("{}: {}", field.name, error.what()));
    return false;
  }
  return true;
}

void Index::resolve_file(std::string& name, FileKind kind, int line, Report& report) {
  std::string spelling = files.spelling(name);
  if (spelling.empty()) std::ignore = files.read(name, 0);  // It throws, with the cause or the nearest name.
  respell(name, std::move(spelling), line, report);
  if (!files_used.contains({name, kind})) files_used[{name, kind}] = {name, kind, report.file(), line};
}

const TypeEntry* Index::find_type(std::string_view id, std::string_view kind, int line, Report& report) const {
  const auto found = types.find(id);
  if (found == types.end()) {
    if (types_missing) return nullptr;
    std::vector<std::string> valid;
    for (auto each = types.begin(); each != types.end() && !report.full(); ++each) {
      const Table* its_kind = each->second.kind;
      if (kind.empty() || (its_kind != nullptr && its_kind->name == kind)) valid.push_back(each->first);
    }
    report.add_unknown(line, kind.empty() ? "type" : fmt::format("<{}> type", kind), id, valid);
    return nullptr;
  }
  const TypeEntry& type = found->second;
  if (type.kind == nullptr) return nullptr;
  if (kind.empty() || type.kind->name == kind) return &type;
  report.add(line, fmt::format("the type \"{}\" is of the kind <{}>, not <{}>", id, type.kind->name, kind));
  return nullptr;
}

std::string Index::level_file(std::string_view id) const {
  for (const std::string_view suffix : kLevelSuffixes) {
    std::string file = files.spelling(fmt::format("{}/{}{}", kLevelFolder, id, suffix));
    if (fold_case(file).starts_with(fmt::format("{}/", kLevelFolder))) return file;
  }
  throw Error("{}", unknown_name("level", id, level_ids()));
}

std::vector<std::string> Index::level_ids() const {
  std::vector<std::string> ids;
  std::set<std::string> known;
  for (const std::string_view suffix : kLevelSuffixes) {
    for (const std::string& file : files.list(kLevelFolder, suffix)) {
      if (known.insert(fold_case(level_id_of(file))).second) ids.push_back(level_id_of(file));
    }
  }
  return ids;
}

std::vector<std::string> Index::type_ids() const {
  std::vector<std::string> ids;
  ids.reserve(types.size());
  for (const auto& [id, type] : types) ids.push_back(id);
  return ids;
}

}  // namespace scraplight::assets
