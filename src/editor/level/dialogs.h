#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "world/game.h"

namespace scraplight::editor {

struct Answer {
  const char* label = "";
  std::function<void()> act;  ///< It may be empty.
};

/// Enter gives the first answer, and Escape the last.
struct Question {
  std::string title;
  std::string text;
  std::vector<Answer> answers;
};

/// Keeps all else from the user until it is answered. Returns the answer in the frame in which it is given.
std::optional<Answer> draw_question(const Question& question);

struct LevelChoice {
  std::string id;
  bool is_new = false;
};

/// A dialog that lists a game's levels. Typing narrows the list, or names a new one.
class LevelChooser {
 public:
  void open();
  std::optional<LevelChoice> draw(world::Game& game, const std::string& present);

 private:
  bool opening_ = false;
  std::string typed_;
};

}  // namespace scraplight::editor
