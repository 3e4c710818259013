#pragma once

#include <string>
#include <string_view>

#include "core/files.h"

namespace scraplight::test {

inline std::string repeat(std::string_view text, size_t times) {
  std::string all;
  for (size_t count = 0; count < times; ++count) all += text;
  return all;
}

inline std::string as_utf16(std::u16string_view text, bool big_endian) {
  std::string bytes;
  for (const char16_t unit : text) {
    bytes += static_cast<char>(big_endian ? unit >> 8U : unit);
    bytes += static_cast<char>(big_endian ? unit : unit >> 8U);
  }
  return bytes;
}

inline std::string text_in(const std::filesystem::path& file) {
  const std::vector<uint8_t> bytes = read_file(file, UINTMAX_MAX);
  return {bytes.begin(), bytes.end()};
}

}  // namespace scraplight::test
