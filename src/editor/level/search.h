#pragma once

#include <algorithm>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

#include "assets/files/names.h"

namespace scraplight::editor {

/// What was typed into a search box. It finds text that has all of its words, in any order and letter case.
class Search {
 public:
  explicit Search(std::string_view typed) {
    std::istringstream stream(assets::fold_case(typed));
    for (std::string word; stream >> word;) words_.push_back(word);
  }

  [[nodiscard]] bool empty() const { return words_.empty(); }

  [[nodiscard]] bool finds(std::string_view text) const {
    if (empty()) return true;
    const std::string folded = assets::fold_case(text);
    return std::ranges::all_of(words_, [&](const std::string& word) { return folded.find(word) != std::string::npos; });
  }

 private:
  std::vector<std::string> words_;
};

}  // namespace scraplight::editor
