#include "editor/document/merging.h"

#include <algorithm>
#include <span>
#include <vector>

namespace scraplight::editor {
namespace {

/// Lines added or removed. The search takes the square of this, so a text with more counts as changed all over.
constexpr int kMostLineEdits = 2000;

using Lines = std::span<const std::string_view>;

/// The base's lines from `begin` up to `end` give way to these.
struct Hunk {
  int begin = 0;
  int end = 0;
  Lines lines;
};

std::vector<std::string_view> lines_of(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    lines.push_back(text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1));
    text.remove_prefix(lines.back().size());
  }
  return lines;
}

/// For each count of edits, and each count of removals among them: how many of the base's lines that gets past.
using Reaches = std::vector<std::vector<int>>;

bool ends_by_adding(const Reaches& reaches, int edits, int removals) {
  return removals == 0 || (removals < edits && reaches[edits - 1][removals - 1] < reaches[edits - 1][removals]);
}

/// Walks the best way back from its end, so the last hunk comes first.
std::vector<Hunk> hunks_along(const Reaches& reaches, int removals, Lines changed) {
  std::vector<Hunk> hunks;
  for (int edits = static_cast<int>(reaches.size()) - 1; edits > 0; --edits) {
    const bool adds = ends_by_adding(reaches, edits, removals);
    if (!adds) --removals;
    const int at = reaches[edits - 1][removals];
    const int end = adds ? at : at + 1;
    if (hunks.empty() || hunks.back().begin != end) hunks.push_back({end, end});
    Hunk& hunk = hunks.back();
    hunk.begin = at;
    hunk.lines = changed.subspan(at + edits - 1 - 2 * removals, hunk.lines.size() + (adds ? 1 : 0));
  }
  return hunks;
}

/// The fewest lines to add and remove, by Myers's greedy search.
std::vector<Hunk> hunks_between(Lines base, Lines changed) {
  Reaches reaches;
  for (int edits = 0; edits <= kMostLineEdits; ++edits) {
    reaches.emplace_back();
    for (int removals = 0; removals <= edits; ++removals) {
      int at = 0;
      if (edits > 0) {
        const std::vector<int>& last = reaches[edits - 1];
        at = ends_by_adding(reaches, edits, removals) ? last[removals] : last[removals - 1] + 1;
      }
      const int gained = edits - 2 * removals;
      while (at < std::ssize(base) && at + gained < std::ssize(changed) && base[at] == changed[at + gained]) ++at;
      reaches.back().push_back(at);
      if (at == std::ssize(base) && at + gained == std::ssize(changed)) return hunks_along(reaches, removals, changed);
    }
  }
  return {{0, static_cast<int>(base.size()), changed}};
}

}  // namespace

std::optional<std::string> merge_lines(std::string_view base, std::string_view mine, std::string_view theirs) {
  const std::vector<std::string_view> base_lines = lines_of(base);
  const std::vector<std::string_view> my_lines = lines_of(mine);
  const std::vector<std::string_view> their_lines = lines_of(theirs);
  std::vector<Hunk> hunks = hunks_between(base_lines, their_lines);
  std::ranges::copy(hunks_between(base_lines, my_lines), std::back_inserter(hunks));
  const auto place_of = [](const Hunk& hunk) { return std::pair(hunk.begin, hunk.end); };
  std::ranges::stable_sort(hunks, {}, place_of);
  const auto twins = std::ranges::unique(hunks, [&](const Hunk& first, const Hunk& second) {
    return place_of(first) == place_of(second) && std::ranges::equal(first.lines, second.lines);
  });
  hunks.erase(twins.begin(), twins.end());

  std::string merged;
  const auto append = [&](Lines lines) {
    for (const std::string_view line : lines) merged += line;
  };
  int done = 0;
  for (const Hunk& hunk : hunks) {
    if (hunk.begin < done) return std::nullopt;
    append(Lines(base_lines).subspan(done, hunk.begin - done));
    append(hunk.lines);
    done = hunk.end;
  }
  append(Lines(base_lines).subspan(done));
  return merged;
}

}  // namespace scraplight::editor
