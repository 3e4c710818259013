#include "assets/xml/encoding.h"

#include <algorithm>
#include <array>
#include <charconv>

#include "core/error.h"
#include "core/unicode.h"

namespace scraplight::assets {
namespace {

constexpr std::array<std::pair<char, std::string_view>, 5> kEntities{
    {{'&', "amp"}, {'<', "lt"}, {'>', "gt"}, {'"', "quot"}, {'\'', "apos"}}};

/// XML 1.0's production "Char".
bool is_xml_character(char32_t code) {
  if (code < ' ') return code == '\t' || code == '\n' || code == '\r';
  return code < kHighSurrogates || (code >= kPastSurrogates && code < kPastBasicPlane - 2) ||
         (code >= kPastBasicPlane && code < kPastUnicode);
}

bool declares_latin1(std::string_view document) {
  if (!document.starts_with("<?xml")) return false;
  const std::string_view declaration = document.substr(0, document.find('>'));
  return std::ranges::any_of(std::array<std::string_view, 2>{"iso-8859-1", "latin1"}, [&](std::string_view name) {
    const auto found = std::ranges::search(declaration, name, {}, lower_ascii);
    return !found.empty() && found.end() != declaration.end() && (*found.end() == '"' || *found.end() == '\'');
  });
}

struct Encoding {
  std::string_view name;
  TakeCharacter take;
};

Encoding reader_of(std::string_view document, TextEncoding encoding) {
  if (encoding == TextEncoding::kUtf8) return {"UTF-8", take_utf8};
  if (encoding == TextEncoding::kLatin1) return {"Latin-1", take_latin1};
  return {"UTF-16", utf16_reader(document)};
}

void append_utf16(char32_t code, bool big_endian, std::vector<uint8_t>& bytes) {
  constexpr char32_t kSurrogates = kLowSurrogates - kHighSurrogates;
  if (code >= kPastBasicPlane) {
    append_utf16(kHighSurrogates + (code - kPastBasicPlane) / kSurrogates, big_endian, bytes);
    code = kLowSurrogates + (code - kPastBasicPlane) % kSurrogates;
  }
  bytes.push_back(static_cast<uint8_t>(big_endian ? code >> 8U : code));
  bytes.push_back(static_cast<uint8_t>(big_endian ? code : code >> 8U));
}

/// What stands between "&" and ";".
char32_t character_of(std::string_view entity) {
  for (const auto& [character, name] : kEntities) {
    if (entity == name) return static_cast<char32_t>(character);
  }
  if (!entity.starts_with('#')) return kMalformed;
  const bool hexadecimal = entity.starts_with("#x");
  entity.remove_prefix(hexadecimal ? 2 : 1);
  uint32_t code = kMalformed;
  const char* stop = std::from_chars(entity.data(), entity.data() + entity.size(), code, hexadecimal ? 16 : 10).ptr;
  return stop == std::to_address(entity.end()) ? code : kMalformed;
}

}  // namespace

TextEncoding encoding_of(std::span<const uint8_t> bytes) {
  const std::string_view document = as_text(bytes);
  if (utf16_reader(document) == nullptr) return declares_latin1(document) ? TextEncoding::kLatin1 : TextEncoding::kUtf8;
  return document[0] == '\xFE' || document[0] == 0 ? TextEncoding::kUtf16Big : TextEncoding::kUtf16Little;
}

std::string to_utf8(std::span<const uint8_t> bytes, TextEncoding encoding) {
  std::string_view rest = as_text(bytes);
  if (encoding == TextEncoding::kUtf8) return std::string(rest);
  std::string text;
  for (const TakeCharacter take = reader_of(rest, encoding).take; !rest.empty();) append_utf8(take(rest), text);
  return text;
}

std::vector<uint8_t> from_utf8(std::string_view text, TextEncoding encoding) {
  if (encoding == TextEncoding::kUtf8) return {text.begin(), text.end()};
  std::vector<uint8_t> bytes;
  while (!text.empty()) {
    const char32_t code = take_utf8(text);
    if (encoding != TextEncoding::kLatin1) {
      append_utf16(code, encoding == TextEncoding::kUtf16Big, bytes);
    } else if (code <= UINT8_MAX) {
      bytes.push_back(static_cast<uint8_t>(code));
    } else {
      std::ranges::copy(fmt::format("&#{};", uint32_t{code}), std::back_inserter(bytes));
    }
  }
  return bytes;
}

void decode_document(std::span<const uint8_t> bytes, std::string& text) {
  std::string_view rest = as_text(bytes);
  const Encoding encoding = reader_of(rest, encoding_of(bytes));
  text.reserve(bytes.size() + 1);
  for (char32_t previous = 0; !rest.empty();) {
    const char32_t code = encoding.take(rest);
    if (code == kMalformed) throw Error("this is not {} text: save the file as UTF-8", encoding.name);
    if (!is_xml_character(code)) {
      throw Error("XML cannot hold the character U+{:04X}: remove it, or save the file as UTF-8", uint32_t{code});
    }
    const bool dropped = (code == '\n' && previous == '\r') || (code == kByteOrderMark && text.empty());
    if (!dropped) append_utf8(code == '\r' ? '\n' : code, text);
    previous = code;
  }
}

bool fits_in_xml(std::string_view text) {
  const auto is_printable_ascii = [](char byte) { return byte >= ' ' && byte <= '~'; };
  text.remove_prefix(std::ranges::find_if_not(text, is_printable_ascii) - text.begin());
  while (!text.empty()) {
    if (!is_xml_character(take_utf8(text))) return false;
  }
  return true;
}

std::string unescape(std::string_view written) {
  if (written.find('<') != std::string_view::npos) throw Error(R"(write "<" as "&lt;", or close the quotes before it)");
  std::string text;
  for (size_t start = written.find('&'); start != std::string_view::npos; start = written.find('&')) {
    text += written.substr(0, start);
    written.remove_prefix(start);
    const size_t end = written.find(';');
    const char32_t code = end == std::string_view::npos ? kMalformed : character_of(written.substr(1, end - 1));
    if (!is_xml_character(code))
      throw Error(R"({} starts no entity that XML has: write "&" as "&amp;")", excerpt(written));
    append_utf8(code, text);
    written.remove_prefix(end + 1);
  }
  text += written;
  return text;
}

std::string escape(std::string_view text) {
  std::string written;
  for (const char letter : text) {
    const auto* entity = std::ranges::find(kEntities, letter, [](const auto& pair) { return pair.first; });
    if (entity != kEntities.end()) {
      written += fmt::format("&{};", entity->second);
    } else if (static_cast<uint8_t>(letter) < ' ') {
      written += fmt::format("&#{};", int{letter});  // A reader would take a plain tab or line end for a space.
    } else {
      written += letter;
    }
  }
  return written;
}

std::string excerpt(std::string_view text) {
  constexpr size_t kMostBytes = 60;
  std::string shown(utf8_prefix(text, kMostBytes));
  std::ranges::replace_if(shown, [](char letter) { return static_cast<uint8_t>(letter) < ' '; }, ' ');
  return fmt::format("\"{}{}\"", shown, shown.size() < text.size() ? "..." : "");
}

}  // namespace scraplight::assets
