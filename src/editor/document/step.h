#pragma once

#include <map>
#include <vector>

#include "editor/document/tree.h"

namespace scraplight::editor {

/// Changes a tree, and remembers how, so that the changes can be taken back and made again.
class Step {
 public:
  /// It must outlive the step.
  explicit Step(Tree& tree) : tree_(&tree) {}

  [[nodiscard]] Tree& tree() const { return *tree_; }

  void rewrite(ElementId id, assets::WrittenElement element);
  void attach(ElementId id, ElementId owner, size_t index);
  void detach(ElementId id);

  /// Takes on the changes that were made next. However often an element changes, only its first and last text stay.
  void absorb(const Step& later);

  void undo() const;
  void redo() const;

  [[nodiscard]] bool empty() const { return texts_.empty() && links_.empty(); }

  /// The element's text before this step.
  [[nodiscard]] const Text& original(ElementId id) const;

  /// Each element that it changes, once.
  [[nodiscard]] std::vector<ElementId> touched() const;

  /// Those of them that change in more than their spaces and comments.
  [[nodiscard]] std::vector<ElementId> subjects() const;

 private:
  struct Rewriting {
    Text before;
    Text after;
  };
  struct Link {
    ElementId id = ElementId::kNone;
    ElementId owner = ElementId::kNone;
    size_t index = 0;
    bool attaches = false;
  };

  void note(ElementId id, const Rewriting& rewriting);
  void apply(const Link& link, bool forwards) const;
  [[nodiscard]] std::vector<ElementId> with_linked(std::vector<ElementId> ids) const;

  Tree* tree_;
  std::map<ElementId, Rewriting> texts_;
  std::vector<Link> links_;  ///< In order. Texts and links do not depend on each other.
};

}  // namespace scraplight::editor
