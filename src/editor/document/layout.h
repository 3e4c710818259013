// Adds to XML and takes from it in the style of what is there already: its line ends, indents, quotes and wrapping.
#pragma once

#include <string>
#include <string_view>

#include "editor/document/step.h"

namespace scraplight::editor {

/// Throws an Error if XML cannot hold the value.
void write_attribute(assets::WrittenElement& element, std::string_view name, std::string_view value);
void erase_attribute(assets::WrittenElement& element, std::string_view name);

/// Adds an element with these attributes, as the owner's last member.
ElementId append_new(Step& step, ElementId owner, std::string_view kind,
                     std::span<const std::pair<std::string, std::string>> attributes);

/// Adds a copy right after it, without the comments around it.
ElementId append_copy(Step& step, ElementId original);

/// Adds an element from other text as the owner's last member, and indents it to suit.
ElementId append_written(Step& step, ElementId owner, const assets::Markup& markup);

/// An element as lines of their own, with no indent, and without the comments around it.
std::string write_alone(const assets::Markup& markup);

/// The comments around it stay where they are.
void take_out(Step& step, ElementId id);

/// Makes it another's last member, and indents it to suit.
void move_into(Step& step, ElementId id, ElementId owner);

}  // namespace scraplight::editor
