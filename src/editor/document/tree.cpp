#include "editor/document/tree.h"

#include <algorithm>

#include "assets/catalog/objects.h"
#include "core/error.h"

namespace scraplight::editor {
namespace {

std::string_view name_in(const assets::WrittenElement& element) {
  const assets::WrittenAttribute* name = element.find("name");
  return name != nullptr ? std::string_view(name->value) : "";
}

}  // namespace

bool Tree::exists(ElementId id) const {
  if (static_cast<size_t>(id) >= nodes_.size()) return false;
  while (id > ElementId::kLevel) id = owner(id);
  return id == ElementId::kLevel;
}

size_t Tree::depth(ElementId id) const { return owner(id) == ElementId::kNone ? 0 : 1 + depth(owner(id)); }

size_t Tree::index(ElementId id) const {
  const std::vector<ElementId>& siblings = members(owner(id));
  return static_cast<size_t>(siblings.rend() - std::find(siblings.rbegin(), siblings.rend(), id)) - 1;
}

std::vector<std::pair<ElementId, std::string>> Tree::repeats() const {
  std::vector<std::pair<ElementId, std::string>> present;
  std::ranges::copy_if(repeats_, std::back_inserter(present), [this](const auto& use) { return exists(use.first); });
  return present;
}

void Tree::gather(ElementId id, size_t depth, assets::Markup& into) const {
  into.push_back({text(id), depth});
  for (const ElementId member : members(id)) gather(member, depth + 1, into);
}

assets::Markup Tree::markup(ElementId id) const {
  assets::Markup all;
  gather(id, 0, all);
  return all;
}

ElementId Tree::add(const assets::Markup& markup) {
  std::vector<ElementId> owners;
  for (const auto& [element, depth] : markup) {
    const auto id = static_cast<ElementId>(nodes_.size());
    nodes_.push_back({element});
    owners.resize(depth);
    if (!owners.empty()) attach(id, owners.back(), members(owners.back()).size());
    owners.push_back(id);
  }
  return owners.front();
}

void Tree::list_name(ElementId id, bool listed) {
  const std::pair<ElementId, std::string> key(owner(id), name_in(*text(id)));
  if (key.first == ElementId::kNone || key.second.empty()) return;
  if (listed) {
    if (!names_.insert(key).second) repeats_.insert(key);
  } else if (!repeats_.extract(key)) {
    names_.erase(key);
  }
}

void Tree::rewrite(ElementId id, Text text) {
  const bool renamed = name_in(*text) != name_in(*node(id).text);
  if (renamed) list_name(id, false);
  node(id).text = std::move(text);
  if (renamed) list_name(id, true);
}

void Tree::attach(ElementId id, ElementId owner, size_t index) {
  std::vector<ElementId>& siblings = node(owner).members;
  siblings.insert(siblings.begin() + static_cast<ptrdiff_t>(index), id);
  node(id).owner = owner;
  list_name(id, true);
}

void Tree::detach(ElementId id, size_t index) {
  list_name(id, false);
  std::vector<ElementId>& siblings = node(owner(id)).members;
  siblings.erase(siblings.begin() + static_cast<ptrdiff_t>(index));
  node(id).owner = ElementId::kNone;
}

std::optional<vec3> written_vector(const assets::WrittenElement& element, std::string_view attribute) {
  const assets::WrittenAttribute* found = element.find(attribute);
  try {
    return found != nullptr ? assets::placement_vector(attribute, found->value) : vec3(0);
  } catch (const Error&) {
    return std::nullopt;
  }
}

world::Placement local_placement(const assets::WrittenElement& element) {
  return {written_vector(element, "position").value_or(vec3(0)),
          assets::rotation_from_degrees(written_vector(element, "rotation").value_or(vec3(0)))};
}

}  // namespace scraplight::editor
