#pragma once

#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "assets/markup.h"
#include "editor/document/element_id.h"
#include "world/physics/placement.h"

namespace scraplight::editor {

/// An element's text never changes: another takes its place, so history and snapshots can share it.
using Text = std::shared_ptr<const assets::WrittenElement>;

/// The elements of one XML file, whose root is kLevel. One that is detached keeps its members and its id.
class Tree {
 public:
  explicit Tree(const assets::Markup& markup) { add(markup); }

  /// Whether it is attached, and so are all its owners.
  [[nodiscard]] bool exists(ElementId id) const;

  [[nodiscard]] const Text& text(ElementId id) const { return node(id).text; }
  [[nodiscard]] ElementId owner(ElementId id) const { return node(id).owner; }
  [[nodiscard]] const std::vector<ElementId>& members(ElementId id) const { return node(id).members; }

  /// The root's is 0.
  [[nodiscard]] size_t depth(ElementId id) const;

  /// Among its owner's members.
  [[nodiscard]] size_t index(ElementId id) const;

  [[nodiscard]] bool has_member(ElementId owner, const std::string& name) const {
    return names_.contains({owner, name});
  }

  /// Each further use of a name among one owner's members, after that owner, in order.
  [[nodiscard]] std::vector<std::pair<ElementId, std::string>> repeats() const;

  /// It and all that is inside it.
  [[nodiscard]] assets::Markup markup(ElementId id = ElementId::kLevel) const;

  /// Returns the first of them, which is detached.
  ElementId add(const assets::Markup& markup);

  void rewrite(ElementId id, Text text);
  void attach(ElementId id, ElementId owner, size_t index);
  void detach(ElementId id, size_t index);

 private:
  struct Node {
    Text text;
    ElementId owner = ElementId::kNone;
    std::vector<ElementId> members;
  };

  [[nodiscard]] const Node& node(ElementId id) const { return nodes_[static_cast<size_t>(id)]; }
  Node& node(ElementId id) { return nodes_[static_cast<size_t>(id)]; }
  void gather(ElementId id, size_t depth, assets::Markup& into) const;
  void list_name(ElementId id, bool listed);

  std::vector<Node> nodes_{1};                                ///< By id.
  std::set<std::pair<ElementId, std::string>> names_;         ///< Of members, after their owners.
  std::multiset<std::pair<ElementId, std::string>> repeats_;  ///< Each further use of one of those.
};

/// What its "position" or its "rotation" says, which is zero if it has none. Nothing if that is badly written.
std::optional<vec3> written_vector(const assets::WrittenElement& element, std::string_view attribute);

/// What those two say, where one that is badly written counts as zero.
world::Placement local_placement(const assets::WrittenElement& element);

}  // namespace scraplight::editor
