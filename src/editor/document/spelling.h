// Values as a person would type them: with few digits, and with each number that has not changed spelt as it was.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "assets/fields.h"
#include "assets/markup.h"
#include "world/physics/placement.h"

namespace scraplight::editor {

/// Nothing if the field cannot have this text.
std::optional<assets::FieldValue> try_parse(const assets::Field& field, std::string_view text);

/// `old` is the attribute's text, or empty. Throws an Error if the value does not suit this field of the table.
std::string spell(const assets::Table& table, const assets::Field& field, const assets::FieldValue& value,
                  std::string_view old);

/// Sets "position" and "rotation". What is as it was in `original` is written as it was there, or likewise left out.
void write_placement(assets::WrittenElement& element, const world::Placement& local,
                     const assets::WrittenElement& original);

}  // namespace scraplight::editor
