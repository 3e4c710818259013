#include "assets/gltf/faults.h"

#include <algorithm>

#include "core/unicode.h"

namespace scraplight::assets::gltf {

std::string quote(std::string_view text) {
  constexpr size_t kLongest = 120;
  std::string shown(utf8_prefix(text, kLongest));
  std::ranges::replace_if(shown, [](unsigned char byte) { return byte < ' ' || byte == '\x7F'; }, '?');
  return fmt::format("\"{}{}\"", shown, shown.size() < text.size() ? "..." : "");
}

}  // namespace scraplight::assets::gltf
