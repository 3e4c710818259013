#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace scraplight::editor {

/// A text with the changes that two others have each made to it, line by line. Where both add lines at one place,
/// theirs come first. Nothing if they change the same line in different ways.
std::optional<std::string> merge_lines(std::string_view base, std::string_view mine, std::string_view theirs);

}  // namespace scraplight::editor
