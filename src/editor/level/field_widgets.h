// A widget for each form of field.
#pragma once

#include <optional>

#include "world/game.h"

namespace scraplight::editor {

/// What the user has made of a field.
struct FieldEdit {
  assets::FieldValue value;
  std::optional<size_t> component;  ///< The one number that was changed, which alone should go to other objects.
  std::string typed;                ///< If it was, so that the file has it as the user wrote it.
};

/// Fills `width` pixels of the present row. `mixed` says that the objects differ in it. Throws nothing but the Error
/// for text that cannot be read, and leaves ImGui's stacks as they were.
std::optional<FieldEdit> edit_field(world::Game& game, const assets::Field& field, const assets::FieldValue& value,
                                    bool mixed, float width);

}  // namespace scraplight::editor
