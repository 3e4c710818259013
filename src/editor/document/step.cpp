#include "editor/document/step.h"

#include <algorithm>

namespace scraplight::editor {

void Step::note(ElementId id, const Rewriting& rewriting) {
  const auto entry = texts_.try_emplace(id, rewriting).first;
  entry->second.after = rewriting.after;
  if (*entry->second.before == *entry->second.after) texts_.erase(entry);
}

void Step::rewrite(ElementId id, assets::WrittenElement element) {
  const Text text = std::make_shared<const assets::WrittenElement>(std::move(element));
  note(id, {tree_->text(id), text});
  tree_->rewrite(id, text);
}

void Step::apply(const Link& link, bool forwards) const {
  if (link.attaches == forwards) {
    tree_->attach(link.id, link.owner, link.index);
  } else {
    tree_->detach(link.id, link.index);
  }
}

void Step::attach(ElementId id, ElementId owner, size_t index) {
  apply(links_.emplace_back(Link{id, owner, index, true}), true);
}

void Step::detach(ElementId id) { apply(links_.emplace_back(Link{id, tree_->owner(id), tree_->index(id)}), true); }

void Step::absorb(const Step& later) {
  for (const auto& [id, rewriting] : later.texts_) note(id, rewriting);
  links_.insert(links_.end(), later.links_.begin(), later.links_.end());
}

void Step::undo() const {
  std::for_each(links_.rbegin(), links_.rend(), [this](const Link& link) { apply(link, false); });
  for (const auto& [id, rewriting] : texts_) tree_->rewrite(id, rewriting.before);
}

void Step::redo() const {
  for (const Link& link : links_) apply(link, true);
  for (const auto& [id, rewriting] : texts_) tree_->rewrite(id, rewriting.after);
}

const Text& Step::original(ElementId id) const {
  const auto found = texts_.find(id);
  return found != texts_.end() ? found->second.before : tree_->text(id);
}

std::vector<ElementId> Step::with_linked(std::vector<ElementId> ids) const {
  for (const Link& link : links_) ids.push_back(link.id);
  std::ranges::sort(ids);
  ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
  return ids;
}

std::vector<ElementId> Step::touched() const {
  std::vector<ElementId> ids;
  ids.reserve(texts_.size());
  for (const auto& [id, rewriting] : texts_) ids.push_back(id);
  return with_linked(std::move(ids));
}

std::vector<ElementId> Step::subjects() const {
  std::vector<ElementId> ids;
  const auto value = &assets::WrittenAttribute::value;
  for (const auto& [id, rewriting] : texts_) {
    if (!std::ranges::equal(rewriting.before->attributes, rewriting.after->attributes, {}, value, value)) {
      ids.push_back(id);
    }
  }
  return with_linked(std::move(ids));
}

}  // namespace scraplight::editor
