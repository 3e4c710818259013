#pragma once

#include "editor/level/workspace.h"
#include "script/sandbox.h"

namespace scraplight::editor {

/// The Lua in which the console works on a level. All that one line changes is one step, which an error takes back.
class LevelLibrary {
 public:
  /// The workspace must outlive it.
  explicit LevelLibrary(Workspace& work);
  LevelLibrary(const LevelLibrary&) = delete;
  LevelLibrary& operator=(const LevelLibrary&) = delete;

  script::Evaluation evaluate(std::string_view line);

  /// For showing an object that a line gave.
  [[nodiscard]] std::string describe(script::Object object) const;

 private:
  Workspace& work_;
  script::Api api_;
  script::Sandbox sandbox_;
};

}  // namespace scraplight::editor
