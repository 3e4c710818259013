// The characters of XML: encodings and escapes.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "assets/markup.h"

namespace scraplight::assets {

TextEncoding encoding_of(std::span<const uint8_t> bytes);

/// These change no character, and the text must be well-formed. What Latin-1 lacks becomes a character reference.
std::string to_utf8(std::span<const uint8_t> bytes, TextEncoding encoding);
std::vector<uint8_t> from_utf8(std::string_view text, TextEncoding encoding);

/// Appends a document to `text`, in UTF-8 and with line feeds for line ends. Throws an Error at what XML cannot hold,
/// and `text` then ends there.
void decode_document(std::span<const uint8_t> bytes, std::string& text);

/// Whether it is UTF-8, with no control characters but tabs and line ends.
bool fits_in_xml(std::string_view text);

/// An attribute's value as it is meant. Throws an Error at a "<", or an "&" that starts no entity of XML's own.
std::string unescape(std::string_view written);

/// Fit for an attribute's value or an element's text.
std::string escape(std::string_view text);

/// In quotes and fit for a message: on one line, and cut short if it is long.
std::string excerpt(std::string_view text);

}  // namespace scraplight::assets
