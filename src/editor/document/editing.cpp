// A Document's commands. Each only changes text: whether the result is a level is for the game's own reader to say.
#include <algorithm>

#include "assets/catalog/index.h"
#include "editor/document/document_state.h"
#include "editor/document/layout.h"
#include "editor/document/naming.h"
#include "editor/document/reading.h"
#include "editor/document/spelling.h"

namespace scraplight::editor {
namespace {

/// Such as "Delete barrel" or "Delete 3 objects".
std::string step_name(const Document& document, std::string_view verb, std::span<const ElementId> ids) {
  if (ids.size() != 1) return fmt::format("{} {} objects", verb, ids.size());
  std::string_view label = document.name(ids.front());
  if (label.empty()) label = document.type(ids.front());
  return fmt::format("{} {}", verb, label.empty() ? std::string_view(document.kind(ids.front()).name) : label);
}

template <class Change>
void change_element(Step& step, ElementId id, const Change& change) {
  assets::WrittenElement element = *step.tree().text(id);
  change(element);
  step.rewrite(id, std::move(element));
}

void put_at(Step& step, ElementId id, const world::Placement& local, const Text& original) {
  change_element(step, id, [&](assets::WrittenElement& element) { write_placement(element, local, *original); });
}

template <class Change>
assets::Markup with_first_changed(assets::Markup markup, const Change& change) {
  assets::WrittenElement element = *markup.front().element;
  change(element);
  markup.front().element = std::make_shared<const assets::WrittenElement>(std::move(element));
  return markup;
}

/// The elements of some XML, as the members of a root.
Tree read_pasted(std::string_view xml) {
  std::string text = fmt::format("<level version=\"{}\">\n{}\n</level>", assets::kCatalogVersion, xml);
  std::erase(text, '\r');
  const std::vector<uint8_t> bytes(text.begin(), text.end());
  Faults faults;
  const assets::Element root = assets::parse_xml(bytes, "", "level", assets::kCatalogVersion, faults);
  if (root.children.empty() && xml.find('<') == std::string_view::npos) throw Error("there are no objects to paste");
  if (!faults.empty()) throw Error("this cannot be pasted: {}", faults.front().message);
  return Tree(assets::read_markup(bytes));
}

bool has_flaw_in(const Flaws& flaws, ElementId id, std::string_view attribute) {
  return flaws.contains(id) && std::ranges::count(flaws.at(id), attribute, &Flaw::attribute) > 0;
}

}  // namespace

ElementId Document::place(const NewObject& object) {
  const assets::Type& type = game().type(object.type);
  const world::Placement local = world::relative_to(placement(object.owner), object.at);
  std::vector<std::pair<std::string, std::string>> attributes = object.attributes;
  for (const auto& [name, text] : attributes) {
    if (name != "name") (void)(*type.kind)[name];
  }
  if (!type.id.empty()) attributes.emplace_back("type", type.id);

  ElementId id = ElementId::kNone;
  state_->command("Place " + object.type, [&](Step& step) {
    id = append_new(step, object.owner, type.kind->name, attributes);
    put_at(step, id, local, Text(step.tree().text(id)));
  });
  return id;
}

void Document::move(std::span<const Move> moves) {
  std::vector<Move> owners_first(moves.begin(), moves.end());
  std::vector<ElementId> ids;
  for (const Move& each : moves) state_->require_object(ids.emplace_back(each.id));
  std::ranges::stable_sort(owners_first, {}, [&](const Move& each) { return state_->tree.depth(each.id); });
  state_->command(step_name(*this, "Move", ids), [&](Step& step) {
    for (const auto& [id, to] : owners_first) {
      put_at(step, id, world::relative_to(state_->base_of(id), to), state_->original(id));
    }
  });
}

void Document::set(std::span<const ElementId> ids, std::string_view field, const assets::FieldValue& value) {
  state_->command(fmt::format("Set {}", field), [&](Step& step) {
    for (const ElementId id : ids) {
      const assets::Table& table = state_->table_for(id, field);
      const Text original = state_->original(id);
      const assets::WrittenAttribute* old = original->find(field);
      const std::string text = spell(table, table[field], value, old != nullptr ? old->value : "");
      change_element(step, id, [&](assets::WrittenElement& element) { write_attribute(element, field, text); });
    }
  });
}

void Document::set_text(std::span<const ElementId> ids, std::string_view field, std::string_view text) {
  const std::string own_copy(text);  // It may be a view of an element that is about to change.
  state_->command(fmt::format("Set {}", field), [&](Step& step) {
    for (const ElementId id : ids) {
      (void)state_->table_for(id, field)[field].parse(own_copy);
      change_element(step, id, [&](assets::WrittenElement& element) { write_attribute(element, field, own_copy); });
    }
  });
}

void Document::reset(std::span<const ElementId> ids, std::string_view field) {
  const std::string name(field);  // It may be a view of an element that is about to change.
  state_->command("Reset " + name, [&](Step& step) {
    for (const ElementId id : ids) {
      if (!has_flaw_in(preview().flaws(), id, name)) (void)state_->table_for(id, name)[name];
      change_element(step, id, [&](assets::WrittenElement& element) { erase_attribute(element, name); });
    }
  });
}

void Document::rename(ElementId id, std::string_view name) {
  state_->require_object(id);
  state_->command(step_name(*this, "Rename", {&id, 1}), [&](Step& step) {
    change_element(step, id, [&](assets::WrittenElement& element) {
      if (name.empty()) return erase_attribute(element, "name");
      write_attribute(element, "name", name);
    });
  });
}

std::vector<ElementId> Document::duplicate(std::span<const ElementId> ids, vec3 offset) {
  const std::vector<ElementId> originals = outermost(ids);
  std::vector<ElementId> copies;
  state_->command(step_name(*this, "Duplicate", originals), [&](Step& step) {
    Namer namer;
    for (const ElementId original : originals) {
      state_->require_object(original);
      world::Placement local = local_placement(state_->element(original));
      local.position += glm::conjugate(state_->base_of(original).rotation) * offset;
      const ElementId copy = copies.emplace_back(append_copy(step, original));
      put_at(step, copy, local, step.tree().text(original));
      if (name(original).empty()) continue;

      const world::ObjectId carrier = preview().object_of(owner(original));
      const std::string fresh = namer.unused(name(original), [&](const std::string& candidate) {
        return step.tree().has_member(owner(original), candidate) ||
               (carrier && preview().world().objects().find_member(carrier, candidate));
      });
      change_element(step, copy, [&](assets::WrittenElement& element) { write_attribute(element, "name", fresh); });
    }
  });
  return copies;
}

std::string Document::copy(std::span<const ElementId> ids) const {
  std::string xml;
  for (const ElementId id : outermost(ids)) {
    state_->require_object(id);
    xml += write_alone(with_first_changed(state_->tree.markup(id), [&](assets::WrittenElement& element) {
      erase_attribute(element, "mount");
      write_placement(element, placement(id), state_->element(id));
    }));
  }
  return xml;
}

std::vector<ElementId> Document::paste(std::string_view xml) {
  const Tree pasted = read_pasted(xml);
  std::vector<ElementId> added;
  state_->command("Paste", [&](Step& step) {
    Namer namer;
    const auto is_taken = [&](const std::string& name) { return step.tree().has_member(ElementId::kLevel, name); };
    const auto give_own_name = [&](assets::WrittenElement& element) {
      const assets::WrittenAttribute* name = element.find("name");
      if (name != nullptr) write_attribute(element, "name", namer.unused(name->value, is_taken));
    };
    for (const ElementId id : pasted.members(ElementId::kLevel)) {
      added.push_back(append_written(step, ElementId::kLevel, with_first_changed(pasted.markup(id), give_own_name)));
    }
  });
  return added;
}

void Document::remove(std::span<const ElementId> ids) {
  const std::vector<ElementId> doomed = outermost(ids);
  state_->command(step_name(*this, "Delete", doomed), [&](Step& step) {
    for (const ElementId id : doomed) {
      state_->require_object(id);
      take_out(step, id);
    }
  });
}

void Document::nest(std::span<const ElementId> ids, ElementId owner) {
  const std::vector<ElementId> moved = outermost(ids);
  for (ElementId above = owner; above != ElementId::kNone; above = this->owner(above)) {
    if (std::ranges::find(moved, above) != moved.end()) throw Error("an object cannot be a member of itself");
  }
  state_->command(step_name(*this, owner == ElementId::kLevel ? "Free" : "Nest", moved), [&](Step& step) {
    for (const ElementId id : moved) {
      if (this->owner(id) == owner) continue;
      const world::Placement local = world::relative_to(placement(owner), placement(id));
      move_into(step, id, owner);
      change_element(step, id, [](assets::WrittenElement& element) { erase_attribute(element, "mount"); });
      put_at(step, id, local, Text(step.tree().text(id)));
    }
  });
}

void Document::replace(std::span<const uint8_t> bytes, std::string step) {
  if (std::ranges::equal(bytes, this->bytes())) return;
  (void)read_for_editing(game(), level(), bytes);
  const auto swap_all = [&](Step& changes) {
    Tree& tree = changes.tree();
    const ElementId root = tree.add(assets::read_markup(bytes));
    const std::vector<ElementId> fresh = tree.members(root);
    for (size_t index = fresh.size(); index-- > 0;) tree.detach(fresh[index], index);
    while (!tree.members(ElementId::kLevel).empty()) changes.detach(tree.members(ElementId::kLevel).back());
    changes.rewrite(ElementId::kLevel, *tree.text(root));
    for (size_t index = 0; index < fresh.size(); ++index) changes.attach(fresh[index], ElementId::kLevel, index);
  };
  state_->command(std::move(step), swap_all, NewFaults::kTaken);
}

}  // namespace scraplight::editor
