#pragma once

#include <map>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "editor/document/element_id.h"
#include "world/world.h"

namespace scraplight::editor {

class Tree;

/// Something wrong with an element.
struct Flaw {
  std::string attribute;  ///< Empty if it is the element as a whole.
  std::string message;
};

using Flaws = std::map<ElementId, std::vector<Flaw>>;

/// A world that shows a document, and in which no script or physics runs. Nothing flows back from it to the XML.
/// Each element has an object: one with flaws is shown without its faulty attributes, or else by a stand-in.
class Preview {
 public:
  /// The level is what read_for_editing() makes of the tree, which must outlive it.
  Preview(std::shared_ptr<world::Game> game, assets::Level level, const Tree& tree);
  ~Preview();
  Preview(const Preview&) = delete;
  Preview& operator=(const Preview&) = delete;

  /// For a stage::Stage, and for overlays. Do not step it, or change its objects.
  [[nodiscard]] world::World& world() const;

  /// Lets animations, particles and flicker run for a frame of this length.
  void advance(float seconds);

  /// For Stage::update().
  [[nodiscard]] float blend() const;

  /// An element gets another object when one of its fields changes, so keep the element.
  [[nodiscard]] world::ObjectId object_of(ElementId id) const;

  /// The element that made it, directly or through its type, its model or its build.
  [[nodiscard]] ElementId element_of(world::ObjectId id) const;

  /// Around its models and its members, in the world. One with no model is a point.
  [[nodiscard]] Box bounds(ElementId id) const;

  /// The elements that show no model, such as lights, triggers and what is disabled. Each is picked by a handle.
  [[nodiscard]] const std::set<ElementId>& handles() const;

  [[nodiscard]] const Flaws& flaws() const;

  /// For the Document: brings these in line with the tree, and returns a flaw of an element that had none before. If
  /// it throws an Error, as past a limit, only some of them are in line.
  std::optional<Flaw> follow(std::span<const ElementId> ids);

 private:
  struct State;

  std::unique_ptr<State> state_;
};

}  // namespace scraplight::editor
