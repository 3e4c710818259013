#include "core/near_name.h"

#include <algorithm>
#include <array>
#include <numeric>

#include "core/unicode.h"

namespace scraplight {
namespace {

/// The optimal string alignment distance, of which only the last three rows are kept.
size_t edits_between(std::string_view from, std::string_view to) {
  constexpr size_t kRows = 3;
  std::array<std::array<size_t, kLongestComparedName + 1>, kRows> rows{};
  std::iota(rows[0].begin(), rows[0].end(), size_t{0});
  const auto same = [&](size_t row, size_t column) {
    return lower_ascii(from[row - 1]) == lower_ascii(to[column - 1]);
  };
  for (size_t row = 1; row <= from.size(); ++row) {
    auto& edits = rows[row % kRows];
    const auto& above = rows[(row - 1) % kRows];
    edits[0] = row;
    for (size_t column = 1; column <= to.size(); ++column) {
      edits[column] =
          std::min({above[column - 1] + (same(row, column) ? 0 : 1), above[column] + 1, edits[column - 1] + 1});
      if (row > 1 && column > 1 && same(row, column - 1) && same(row - 1, column)) {
        edits[column] = std::min(edits[column], rows[(row - 2) % kRows][column - 2] + 1);
      }
    }
  }
  return rows[from.size() % kRows][to.size()];
}

}  // namespace

const std::string* near_name(std::string_view name, std::span<const std::string> names, size_t most_edits) {
  name = name.substr(0, kLongestComparedName);
  const std::string* nearest = nullptr;
  size_t fewest = most_edits + 1;
  for (const std::string& candidate : names) {
    const std::string_view other = std::string_view(candidate).substr(0, kLongestComparedName);
    if (std::max(name.size(), other.size()) - std::min(name.size(), other.size()) >= fewest) continue;
    const size_t edits = edits_between(name, other);
    if (edits >= fewest) continue;
    fewest = edits;
    nearest = &candidate;
  }
  return nearest;
}

}  // namespace scraplight
