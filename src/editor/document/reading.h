// Reading a level that may have faults, with the game's own reader.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "assets/xml.h"
#include "editor/document/preview.h"

namespace scraplight::editor {

/// The kind of a stand-in, which only marks a place.
inline constexpr const char* kStandInKind = "group";

/// Null if the game has none of this name.
const assets::Table* find_kind(world::Game& game, std::string_view name);

/// The level, or an empty one if it has faults. Throws a world::Refusal at those that no edit could mend: it is not
/// well-formed XML, or is past a limit.
assets::Level read_for_editing(world::Game& game, std::string_view id, std::span<const uint8_t> bytes);

/// What can be used of an element, and what is wrong with it.
struct Salvage {
  assets::Element usable;
  std::vector<Flaw> flaws;
};

/// Offers `attempt` less and less of an element until that finds no fault: all of it, its sound attributes, an element
/// of `last_kind` in its place, and a bare one. A fault's line must be its attribute's, or 0. Throws an Error if none
/// will do.
Salvage salvage(assets::Element element, const std::string& last_kind,
                const std::function<Faults(const assets::Element&)>& attempt);

}  // namespace scraplight::editor
