#include "editor/document/history.h"

namespace scraplight::editor {

void History::record(std::string name, Step step) {
  if (step.empty()) return;
  if (open_) {
    open_->step.absorb(step);
    open_->version = ++versions_;
  } else {
    open_ = Entry{std::move(name), std::move(step), ++versions_};
    close();
  }
}

void History::open(std::string name, Tree& tree) {
  close();
  open_ = Entry{std::move(name), Step(tree)};
}

void History::close() {
  if (open_ && !open_->step.empty()) {
    entries_.erase(entries_.begin() + static_cast<ptrdiff_t>(done_), entries_.end());
    entries_.push_back(std::move(*open_));
    ++done_;
  }
  open_.reset();
}

const History::Entry* History::newest() const {
  if (open_ && !open_->step.empty()) return &*open_;
  return done_ > 0 ? &entries_[done_ - 1] : nullptr;
}

std::string_view History::undo_name() const { return newest() != nullptr ? std::string_view(newest()->name) : ""; }

std::string_view History::redo_name() const {
  const bool superseded = open_ && !open_->step.empty();
  return next() != nullptr && !superseded ? std::string_view(entries_[done_].name) : "";
}

uint64_t History::version() const { return newest() != nullptr ? newest()->version : 0; }

}  // namespace scraplight::editor
