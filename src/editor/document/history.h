#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "editor/document/step.h"

namespace scraplight::editor {

/// The steps that can be undone and redone. It changes no tree itself.
class History {
 public:
  /// Of a step that has been made. It joins the open one, if there is one.
  void record(std::string name, Step step);

  void open(std::string name, Tree& tree);
  void close();

  /// Null if there is none.
  [[nodiscard]] const Step* open_step() const { return open_ ? &open_->step : nullptr; }
  void forget_open_step() { open_.reset(); }

  /// With no step open: the one to be undone or redone, or null, and the note that it has been.
  [[nodiscard]] const Step* last() const { return done_ > 0 ? &entries_[done_ - 1].step : nullptr; }
  [[nodiscard]] const Step* next() const { return done_ < entries_.size() ? &entries_[done_].step : nullptr; }
  void go_back() { --done_; }
  void go_forward() { ++done_; }

  [[nodiscard]] std::string_view undo_name() const;
  [[nodiscard]] std::string_view redo_name() const;
  [[nodiscard]] uint64_t version() const;

 private:
  struct Entry {
    std::string name;
    Step step;
    uint64_t version = 0;  ///< After it.
  };

  [[nodiscard]] const Entry* newest() const;

  std::vector<Entry> entries_;
  size_t done_ = 0;
  std::optional<Entry> open_;
  uint64_t versions_ = 0;
};

}  // namespace scraplight::editor
