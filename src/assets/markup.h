// XML as it is written, for programs that change a file and must keep the rest of its bytes. All text here is UTF-8,
// with the file's own line ends and byte order mark.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace scraplight::assets {

inline constexpr std::string_view kXmlSpaces = " \t\r\n";

enum class TextEncoding : uint8_t { kUtf8, kLatin1, kUtf16Little, kUtf16Big };

struct WrittenAttribute {
  std::string space = " ";  ///< Before it.
  std::string name;
  std::string equals = "=";  ///< With any spaces around it.
  char quote = '"';
  std::string text;   ///< Between the quotes.
  std::string value;  ///< What that means.

  bool operator==(const WrittenAttribute&) const = default;
};

/// All the text of an element but its children's.
struct WrittenElement {
  std::string before;  ///< Spaces and comments since the last tag. For the root, the start of the file.
  std::string name;
  std::vector<WrittenAttribute> attributes;
  std::string space;    ///< Before the ">" or "/>".
  std::string inside;   ///< Spaces and comments after the last child.
  std::string end_tag;  ///< Empty if it closes itself.
  std::string after;    ///< Comments that start on the line where it ends. For the root, the rest of the file.
  TextEncoding encoding = TextEncoding::kUtf8;  ///< The root's is the file's.

  /// Null if there is none.
  [[nodiscard]] const WrittenAttribute* find(std::string_view attribute) const;

  bool operator==(const WrittenElement&) const = default;
};

struct MarkupEntry {
  std::shared_ptr<const WrittenElement> element;
  size_t depth = 0;  ///< The root's is 0.
};

/// In the order of their start tags.
using Markup = std::vector<MarkupEntry>;

/// The bytes must be ones in which parse_xml() finds no fault.
Markup read_markup(std::span<const uint8_t> bytes);

/// The inverse of read_markup().
std::vector<uint8_t> write_markup(const Markup& markup);

}  // namespace scraplight::assets
