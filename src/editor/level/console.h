#pragma once

#include <deque>
#include <functional>
#include <string>
#include <vector>

#include "script/sandbox.h"

struct ImGuiInputTextCallbackData;

namespace scraplight::editor {

/// What a console's lines are run on.
struct Interpreter {
  const char* hint = "";
  std::function<script::Evaluation(std::string_view)> evaluate;
  std::function<std::string(script::Object)> describe;
};

/// A line of Lua, with what earlier lines gave above it. The arrows go through those lines.
class Console {
 public:
  /// Draws a window of its own. It takes the keyboard when it appears.
  void draw(const Interpreter& interpreter, vec2 top_left, vec2 size);

 private:
  struct Entry {
    std::string text;
    uint32_t color = 0;
  };

  void run(const Interpreter& interpreter);
  static int recall(ImGuiInputTextCallbackData* field);

  std::deque<Entry> log_;
  std::vector<std::string> history_;
  size_t recalled_ = 0;  ///< The size of the history, while a new line is being typed.
  std::string line_;
  bool has_news_ = false;
};

}  // namespace scraplight::editor
