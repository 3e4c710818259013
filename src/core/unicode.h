// UTF-8 and UTF-16. Each take_ function removes one character from the front of text that is not empty.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace scraplight {

inline constexpr char32_t kMalformed = 0xFFFFFFFF;  ///< In place of a character.
inline constexpr char32_t kByteOrderMark = 0xFEFF;
inline constexpr char32_t kHighSurrogates = 0xD800;
inline constexpr char32_t kLowSurrogates = 0xDC00;
inline constexpr char32_t kPastSurrogates = 0xE000;
inline constexpr char32_t kPastBasicPlane = 0x10000;
inline constexpr char32_t kPastUnicode = 0x110000;

inline std::string_view as_text(std::span<const uint8_t> bytes) {
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

/// Unlike std::tolower(), it is the same in every locale.
constexpr char lower_ascii(char letter) {
  return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

using TakeCharacter = char32_t (*)(std::string_view& rest);

char32_t take_latin1(std::string_view& rest);
char32_t take_utf8(std::string_view& rest);

/// What reads this text if it is UTF-16, or else null. The text must start with a byte order mark or a character of
/// ASCII, which in UTF-16 has a zero byte.
TakeCharacter utf16_reader(std::string_view text);

void append_utf8(char32_t code, std::string& text);

/// As much of UTF-8 text as fits, cut between characters.
std::string_view utf8_prefix(std::string_view text, size_t most_bytes);

}  // namespace scraplight
