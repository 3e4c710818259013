#include "assets/catalog.h"

#include <algorithm>

#include "assets/catalog/layout_level.h"
#include "assets/catalog/objects.h"
#include "assets/catalog/types.h"
#include "assets/xml/limits.h"
#include "core/error.h"

namespace scraplight::assets {
namespace {

/// Faults are found pass by pass, but read best file by file, from the top down.
void append_in_order(Faults found, Faults& faults) {
  std::ranges::stable_sort(found, {}, [](const Fault& fault) { return std::tie(fault.file, fault.line); });
  std::ranges::move(found, std::back_inserter(faults));
}

bool within_limits(const Level& level, int line, Report& report) {
  const Extent extent = extent_with({.objects = 0, .depth = 0}, level.objects);
  if (extent.objects <= kMostObjectsInLevel) return true;
  report.add(line, fmt::format("with their members there are {} objects, over the limit of {}", extent.objects,
                               kMostObjectsInLevel));
  return false;
}

Level read_gltf_level(Index& index, const std::string& file, Faults& faults, Faults& remarks) {
  const std::shared_ptr<void> data = index.vocabulary.level->make(nullptr);
  Level level{level_id_of(file), data, read_layout_level(index, file, data.get(), faults, remarks)};
  Report report(index.files.locate(file), faults, remarks);
  if (!within_limits(level, 0, report)) level.objects.clear();
  return level;
}

}  // namespace

struct Catalog::State {
  Index index;
  std::shared_ptr<const void> game;
};

Catalog::Catalog(const GameFiles& files, Vocabulary vocabulary, Faults& faults, Faults& remarks)
    : state_(std::make_unique<State>(State{Index(files, std::move(vocabulary))})) {
  Faults found;
  state_->game = read_types(state_->index, found, remarks);
  append_in_order(std::move(found), faults);
}

Catalog::~Catalog() = default;

const void* Catalog::game() const { return state_->game.get(); }

const Type* Catalog::find(std::string_view id) const {
  const auto found = state_->index.types.find(id);
  return found != state_->index.types.end() && found->second.kind != nullptr ? &found->second : nullptr;
}

const Type& Catalog::operator[](std::string_view id) const {
  if (const Type* type = find(id)) return *type;
  throw Error("{}", unknown_name("type", id, state_->index.type_ids()));
}

const Type& Catalog::plain(std::string_view kind) const {
  const auto found = state_->index.plain.find(kind);
  if (found == state_->index.plain.end()) throw Error("{}", unknown_name("kind", kind, state_->index.kind_names));
  return found->second;
}

std::vector<const Type*> Catalog::types() const {
  std::vector<const Type*> all;
  for (const auto& [id, type] : state_->index.types) {
    if (type.kind != nullptr) all.push_back(&type);
  }
  return all;
}

std::vector<std::string> Catalog::level_ids() const { return state_->index.level_ids(); }

Level Catalog::read_level(std::string_view id, Faults& faults, Faults& remarks) {
  const std::string file = state_->index.level_file(id);
  Faults found;
  Level level = is_xml_level(file)
                    ? read_level(level_id_of(file), state_->index.read_document(file, "level", found), found, remarks)
                    : read_gltf_level(state_->index, file, found, remarks);
  append_in_order(std::move(found), faults);
  return level;
}

Level Catalog::read_level(std::string_view id, std::span<const uint8_t> bytes, Faults& faults, Faults& remarks) {
  const std::string file = state_->index.files.locate(level_file_of(id));
  Faults found;
  Level level = read_level(id, parse_xml(bytes, file, "level", kCatalogVersion, found), found, remarks);
  append_in_order(std::move(found), faults);
  return level;
}

Level Catalog::read_level(std::string_view id, const Element& root, Faults& faults, Faults& remarks) {
  Index& index = state_->index;
  const Table& table = *index.vocabulary.level;
  const std::shared_ptr<void> data = table.make(nullptr);
  Level level{std::string(id), data};

  Report report(index.files.locate(level_file_of(id)), faults, remarks);
  FieldReader fields = index.reader(report);
  if (fields.fill(root, table, data.get(), {.elements = index.kind_names}, !root.name.empty())) {
    fields.verify(table, data.get(), root.line);
  }
  ObjectReader objects(index, report);
  level.objects.reserve(root.children.size());
  objects.read_members(root, table, level.objects, true);
  objects.report_doubles();
  if (!within_limits(level, root.line, report)) level.objects.clear();
  return level;
}

std::string describe(const Type& type) {
  return type.id.empty() ? fmt::format("<{}>", type.kind->name)
                         : fmt::format("\"{}\" of {}", type.id, type.declared_at);
}

std::vector<FileUse> Catalog::files_used() const {
  std::vector<FileUse> uses;
  uses.reserve(state_->index.files_used.size());
  for (const auto& [key, use] : state_->index.files_used) uses.push_back(use);
  return uses;
}

}  // namespace scraplight::assets
