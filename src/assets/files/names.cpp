#include "assets/files/names.h"

#include <physfs.h>

#include <algorithm>
#include <array>
#include <vector>

#include "core/unicode.h"

namespace scraplight::assets {
namespace {

constexpr std::string_view kSlashes = "/\\";

/// `letters` ends with a zero.
std::string to_utf8(const std::vector<PHYSFS_uint32>& letters) {
  constexpr size_t kMostBytesEach = 4;
  std::string text(letters.size() * kMostBytesEach, '\0');
  PHYSFS_utf8FromUcs4(letters.data(), text.data(), text.size());
  text.resize(text.find('\0'));
  return text;
}

std::string fold_unicode(const std::string& text) {
  std::vector<PHYSFS_uint32> letters(text.size() + 1);
  PHYSFS_utf8ToUcs4(text.c_str(), letters.data(), letters.size() * sizeof(letters[0]));
  // Text in another encoding would turn into question marks, and so equal other such text.
  if (to_utf8(letters) != text) return text;

  std::vector<PHYSFS_uint32> folded;
  for (const PHYSFS_uint32 letter : letters) {
    std::array<PHYSFS_uint32, 3> lower{};
    const int count = PHYSFS_caseFold(letter, lower.data());
    folded.insert(folded.end(), lower.begin(), lower.begin() + count);
  }
  return to_utf8(folded);
}

}  // namespace

std::string fold_case(std::string_view text) {
  constexpr unsigned char kLastAscii = 0x7F;
  std::string folded(text);
  bool ascii = true;
  for (char& letter : folded) {
    letter = lower_ascii(letter);
    ascii &= static_cast<unsigned char>(letter) <= kLastAscii;
  }
  return ascii ? folded : fold_unicode(folded);
}

bool is_absolute(std::string_view name) {
  const size_t first_slash = name.find_first_of(kSlashes);
  return first_slash == 0 || name.find(':') < first_slash;
}

std::optional<std::string> file_key(std::string_view name) {
  if (is_absolute(name)) return {};
  std::string key;
  while (!name.empty()) {
    const std::string_view step = name.substr(0, name.find_first_of(kSlashes));
    name.remove_prefix(std::min(step.size() + 1, name.size()));
    if (step == "..") {
      if (key.empty()) return {};
      const size_t last_slash = key.rfind('/');
      key.resize(last_slash == std::string::npos ? 0 : last_slash);
    } else if (!step.empty() && step != ".") {
      if (!key.empty()) key += '/';
      key += fold_case(step);
    }
  }
  return key;
}

bool is_litter(std::string_view leaf) {
  constexpr std::array<std::string_view, 7> kEndings{"~", ".bak", ".orig", ".part", ".swp", ".tmp", "___jb_tmp___"};
  constexpr std::array<std::string_view, 3> kNames{"__MACOSX", "Thumbs.db", "desktop.ini"};
  return leaf.starts_with('.') || (leaf.starts_with('#') && leaf.ends_with('#')) ||
         std::ranges::find(kNames, leaf) != kNames.end() ||
         std::ranges::any_of(kEndings, [&](std::string_view ending) { return leaf.ends_with(ending); });
}

std::filesystem::path path_from_utf8(std::string_view name) { return std::u8string(name.begin(), name.end()); }

std::string utf8_of(const std::filesystem::path& path) {
  const std::u8string text = path.generic_u8string();
  return {text.begin(), text.end()};
}

}  // namespace scraplight::assets
