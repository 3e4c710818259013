// Types may name each other across files and in any order, so they are read in passes: all ids, then all fields with
// each base before what inherits from it, then all members, and last what those come to.
#include "assets/catalog/types.h"

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <utility>

#include "assets/catalog/containment.h"
#include "assets/catalog/objects.h"
#include "assets/xml/encoding.h"
#include "assets/xml/limits.h"

namespace scraplight::assets {
namespace {

struct Source {
  Source(Index& index, const std::string& name, Element document, Faults& faults, Faults& remarks)
      : root(std::move(document)),
        report(index.files.locate(name), faults, remarks),
        fields(index.reader(report)),
        objects(index, report) {}

  Element root;
  Report report;
  FieldReader fields;
  ObjectReader objects;
};

/// An element that declares something, or patches it.
struct Layer {
  const Element* element = nullptr;
  Source* source = nullptr;
  Extras extras;

  void fault(std::string message) const { source->report.add(element->line, std::move(message)); }
};

struct Declaration {
  enum class Order : uint8_t { kWaiting, kOnChain, kPlaced };

  TypeEntry* type = nullptr;
  std::vector<Layer> layers;  ///< Its own element, then its patches.
  Declaration* base = nullptr;
  bool orphan = false;  ///< It names a base that cannot be used.
  bool members_sound = false;
  size_t bytes = 0;  ///< With all that it inherits.
  Order order = Order::kWaiting;
};

/// Takes and returns whether the object is sound. A flaw is laid at the layer since which there has been one.
bool fill_from(std::span<const Layer> layers, const Table& table, void* object, bool sound) {
  const Layer* culprit = nullptr;
  for (const Layer& layer : layers) {
    sound = layer.source->fields.fill(*layer.element, table, object, layer.extras, sound);
    if (!sound || flaws_of(table, object).empty()) {
      culprit = nullptr;
    } else if (culprit == nullptr) {
      culprit = &layer;
    }
  }
  return culprit != nullptr ? culprit->source->fields.verify(table, object, culprit->element->line) : sound;
}

/// Roughly what an element takes in a file, and more to the point in memory.
size_t bytes_of(const Element& element) {
  constexpr size_t kOverhead = 32;
  size_t bytes = kOverhead;
  for (const Attribute& attribute : element.attributes) bytes += kOverhead + attribute.value.size();
  for (const Element& child : element.children) bytes += bytes_of(child);
  return bytes;
}

struct TypeFile {
  std::string name;
  std::optional<std::vector<uint8_t>> bytes;
};

/// All are read before any is parsed, so that too many of them cost no more than the reading. There are then none.
std::vector<TypeFile> read_type_files(Index& index, Faults& faults) {
  std::vector<TypeFile> files;
  size_t bytes = 0;
  size_t tags = 0;
  for (const std::string& name : index.files.list("types", ".xml")) {
    const TypeFile& file = files.emplace_back(TypeFile{name, index.read_xml_file(name, faults)});
    if (!file.bytes) continue;
    bytes += file.bytes->size();
    tags += std::ranges::count(*file.bytes, '<');
    if (bytes <= kMostXmlBytesOfTypes && tags <= kMostTagsOfTypes) continue;
    const std::string limit = tags > kMostTagsOfTypes ? fmt::format("{} tags", kMostTagsOfTypes)
                                                      : fmt::format("{} bytes", kMostXmlBytesOfTypes);
    faults.push_back(index.fault_in(name, "with this one, the files in types/ are over the limit of " + limit));
    index.types_missing = true;
    return {};
  }
  return files;
}

class TypeReader {
 public:
  TypeReader(Index& index, Faults& faults, Faults& remarks) : index_(index) {
    Source& game =
        sources_.emplace_back(index, "game.xml", index.read_document("game.xml", "game", faults), faults, remarks);
    game_layers_.push_back({&game.root, &game});
    for (const auto& [name, bytes] : read_type_files(index, faults)) {
      gather(sources_.emplace_back(index, name, index.parse_document(bytes, name, "types", faults), faults, remarks));
    }
  }

  void read_types() {
    for (const Layer& patch : patches_) attach(patch);
    for (auto& [id, declaration] : declarations_) find_base(declaration);
    for (auto& [id, declaration] : declarations_) place_after_bases(declaration);
    drop_over_budget();
    for (Declaration* declaration : ordered_) read_fields(*declaration);
    for (Declaration* declaration : ordered_) read_members(*declaration);
    for (Source& source : sources_) source.objects.report_doubles();
    measure_types(index_, [this](const TypeEntry& type, const std::string& cause) {
      declarations_.at(type.id).layers.front().fault(fmt::format("the type \"{}\": {}", type.id, cause));
    });
  }

  std::shared_ptr<const void> read_game() {
    const Table& table = *index_.vocabulary.game;
    const std::shared_ptr<void> data = table.make(nullptr);
    fill_from(game_layers_, table, data.get(), !game_layers_.front().element->name.empty());
    return data;
  }

 private:
  void gather(Source& source) {
    index_.types_missing |= source.root.name.empty();
    for (const Attribute& attribute : source.root.attributes) {
      source.report.add_unknown(attribute.line, "<types> attribute", attribute.name,
                                std::vector<std::string>{"version"});
    }
    for (const Element& element : source.root.children) {
      if (element.name == "game") {
        game_layers_.push_back({&element, &source});
      } else if (element.name == "patch") {
        patches_.push_back({&element, &source, {patch_attributes_, index_.kind_names}});
      } else {
        declare({&element, &source, {type_attributes_, index_.kind_names}});
      }
    }
  }

  void declare(const Layer& layer) {
    const Element& element = *layer.element;
    const Attribute* id = element.find("id");
    const auto plain = index_.plain.find(element.name);
    if (plain == index_.plain.end()) {
      std::vector<std::string> valid = index_.kind_names;
      valid.insert(valid.end(), {"patch", "game"});
      layer.source->fields.refuse(element, "kind", valid);
      if (id != nullptr) index_.types.try_emplace(id->value, TypeEntry{{id->value}});
    } else if (id == nullptr || id->value.empty()) {
      layer.fault(fmt::format("<{}> needs the attribute \"id\"", element.name));
    } else if (const auto first = declarations_.find(id->value); first != declarations_.end()) {
      const Layer& other = first->second.layers.front();
      layer.fault(fmt::format("the type {} is declared at {}:{} already; to change it, use <patch>", excerpt(id->value),
                              other.source->report.file(), other.element->line));
    } else if (declarations_.size() < kMostTypes) {
      TypeEntry& type = index_.types[id->value] = {{id->value, plain->second.kind, plain->second.data}};
      type.declared_at = fmt::format("{}:{}", layer.source->report.file(), element.line);
      declarations_[type.id] = {&type, {layer}};
    } else if (!std::exchange(index_.types_missing, true)) {
      layer.fault(fmt::format("over the limit of {} types", kMostTypes));
    }
  }

  void attach(const Layer& patch) {
    const Attribute* id = patch.element->find("id");
    if (id == nullptr) return patch.fault("<patch> needs the attribute \"id\"");
    if (const Type* type = index_.find_type(id->value, "", id->line, patch.source->report)) {
      declarations_.at(type->id).layers.push_back(patch);
    }
  }

  void find_base(Declaration& declaration) {
    const Layer& own = declaration.layers.front();
    if (const Attribute* name = own.element->find("type")) {
      const Type* base = index_.find_type(name->value, own.element->name, name->line, own.source->report);
      declaration.base = base != nullptr ? &declarations_.at(base->id) : nullptr;
      declaration.orphan = base == nullptr;
    }
  }

  void place_after_bases(Declaration& declaration) {
    std::vector<Declaration*> chain;
    Declaration* next = &declaration;
    for (; next != nullptr && next->order == Declaration::Order::kWaiting; next = next->base) {
      next->order = Declaration::Order::kOnChain;
      chain.push_back(next);
    }
    if (next != nullptr && next->order == Declaration::Order::kOnChain) break_cycle(*chain.back());
    for (auto link = chain.rbegin(); link != chain.rend(); ++link) {
      (*link)->order = Declaration::Order::kPlaced;
      ordered_.push_back(*link);
    }
  }

  static void break_cycle(Declaration& last) {
    std::string cycle = last.type->id;
    size_t shown = 0;
    for (const Declaration* link = last.base; link != &last && shown++ < kDeepestNesting; link = link->base) {
      cycle += " > " + link->type->id;
    }
    last.layers.front().fault(fmt::format("the type \"{0}\" inherits from itself: {1}{2} > {0}", last.type->id, cycle,
                                          shown > kDeepestNesting ? " > ..." : ""));
    last.base = nullptr;
    last.orphan = true;
  }

  /// Inheriting copies, so a small file could otherwise ask for any amount of time and memory.
  void drop_over_budget() {
    size_t total = 0;
    const auto first_over = std::ranges::find_if(ordered_, [&total](Declaration* declaration) {
      declaration->bytes = declaration->base != nullptr ? declaration->base->bytes : 0;
      for (const Layer& layer : declaration->layers) {
        declaration->bytes += bytes_of(*layer.element);
        total += declaration->bytes;
      }
      return total > kMostExpandedBytes;
    });
    if (first_over == ordered_.end()) return;
    (*first_over)
        ->layers.front()
        .fault(fmt::format("with all that they inherit, the types are over the limit of {} bytes", kMostExpandedBytes));
    ordered_.clear();
  }

  static void read_fields(Declaration& declaration) {
    TypeEntry& type = *declaration.type;
    const TypeEntry* base = declaration.base != nullptr ? declaration.base->type : nullptr;
    const std::shared_ptr<void> data = type.kind->make(base != nullptr ? base->data.get() : nullptr);
    type.sound =
        fill_from(declaration.layers, *type.kind, data.get(), base != nullptr ? base->sound : !declaration.orphan);
    type.data = data;
  }

  static void read_members(Declaration& declaration) {
    TypeEntry& type = *declaration.type;
    if (declaration.base != nullptr) type.members = declaration.base->type->members;
    bool sound = declaration.base == nullptr || declaration.base->members_sound;
    for (const Layer& layer : declaration.layers) {
      sound = layer.source->objects.read_members(*layer.element, *type.kind, type.members, sound);
    }
    declaration.members_sound = sound;
    for (const Placed& member : type.members) {
      if (!member.name.empty()) type.member_names.insert(member.name);
    }
  }

  const std::vector<std::string> type_attributes_{"id", "type"};
  const std::vector<std::string> patch_attributes_{"id"};
  Index& index_;
  std::deque<Source> sources_;
  std::vector<Layer> game_layers_;
  std::vector<Layer> patches_;
  std::map<std::string_view, Declaration> declarations_;
  std::vector<Declaration*> ordered_;
};

}  // namespace

std::shared_ptr<const void> read_types(Index& index, Faults& faults, Faults& remarks) {
  TypeReader reader(index, faults, remarks);
  reader.read_types();
  return reader.read_game();
}

}  // namespace scraplight::assets
