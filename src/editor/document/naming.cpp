#include "editor/document/naming.h"

#include <fmt/core.h>

#include <algorithm>

namespace scraplight::editor {

std::string Namer::unused(std::string_view name, const std::function<bool(const std::string&)>& taken) {
  constexpr size_t kMostDigits = 6;
  size_t digits = name.size() - (name.find_last_not_of("0123456789") + 1);
  if (digits > kMostDigits) digits = 0;
  const std::string stem = std::string(name.substr(0, name.size() - digits)) + (digits == 0 ? "-" : "");
  int& number = last_numbers_[stem];
  number = std::max(number, digits == 0 ? 1 : std::stoi(std::string(name.substr(stem.size()))));

  std::string candidate(name);
  while (taken(candidate)) candidate = fmt::format("{}{:0{}}", stem, ++number, std::max<size_t>(digits, 1));
  return candidate;
}

}  // namespace scraplight::editor
