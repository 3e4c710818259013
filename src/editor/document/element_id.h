#pragma once

#include <cstdint>

namespace scraplight::editor {

/// Names an element of one Document through all its edits, undoing and redoing. None is used twice.
enum class ElementId : uint32_t {  // NOLINT(performance-enum-size): it is a number, and has no names.
  kNone,
  kLevel,  ///< The root, whose members are the level's objects and whose fields are the level's own.
};

}  // namespace scraplight::editor
