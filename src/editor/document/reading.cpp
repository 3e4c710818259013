#include "editor/document/reading.h"

#include <algorithm>

#include "assets/catalog/objects.h"

namespace scraplight::editor {

const assets::Table* find_kind(world::Game& game, std::string_view name) {
  try {
    return game.catalog().plain(name).kind;
  } catch (const Error&) {
    return nullptr;
  }
}

assets::Level read_for_editing(world::Game& game, std::string_view id, std::span<const uint8_t> bytes) {
  Faults faults;
  Faults remarks;
  const std::string file = game.content().files.locate(assets::level_file_of(id));
  const assets::Element root = assets::parse_xml(bytes, file, "level", assets::kCatalogVersion, faults);
  if (!faults.empty()) throw world::Refusal(std::move(faults));
  assets::Level level = game.catalog().read_level(id, root, faults, remarks);
  if (faults.empty()) return level;

  // The reader keeps faulty objects, and gives them all up only when there are too many.
  const auto is_object = [&](const assets::Element& child) { return find_kind(game, child.name) != nullptr; };
  if (level.objects.empty() && std::ranges::any_of(root.children, is_object)) throw world::Refusal(std::move(faults));
  return {level.id, game.level("")->data};
}

Salvage salvage(assets::Element element, const std::string& last_kind,
                const std::function<Faults(const assets::Element&)>& attempt) {
  Salvage found{std::move(element)};
  std::vector<assets::Attribute>& attributes = found.usable.attributes;
  // With each attribute on a line of its own, a fault's line says which it is about.
  for (size_t index = 0; index < attributes.size(); ++index) attributes[index].line = static_cast<int>(index) + 1;
  for (Fault& fault : attempt(found.usable)) {
    found.flaws.push_back({fault.line > 0 ? attributes.at(fault.line - 1).name : "", std::move(fault.message)});
  }
  if (found.flaws.empty()) return found;

  const auto is_flawed = [&](const assets::Attribute& each) {
    return std::ranges::count(found.flaws, each.name, &Flaw::attribute) > 0;
  };
  if (std::erase_if(attributes, is_flawed) > 0 && attempt(found.usable).empty()) return found;

  found.usable.name = last_kind;
  std::erase_if(attributes, [](const assets::Attribute& each) {
    return each.name == "type" || assets::placement_table().find(each.name) == nullptr;
  });
  if (attempt(found.usable).empty()) return found;

  attributes.clear();
  if (const Faults faults = attempt(found.usable); !faults.empty()) throw Error("{}", faults.front().message);
  return found;
}

}  // namespace scraplight::editor
