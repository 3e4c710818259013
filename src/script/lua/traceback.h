// From a Lua error to a Fault.
#pragma once

#include <lua.h>

#include <map>
#include <string>

#include "core/fault.h"

namespace scraplight::script {

/// Lua knows a file by its name in the game, since scripts can read its messages and must read the same wherever the
/// game is installed. Faults give the file's location.
class FileNames {
 public:
  /// Returns the name to compile the file under.
  std::string add(const std::string& name, const std::string& location);

  /// Of the file that Lua's messages call `label`. Null if there is none.
  [[nodiscard]] const std::string* location(std::string_view label) const;

  /// A fault with no message at the first line of the function on top of the stack, which it pops.
  [[nodiscard]] Fault place_of_function(lua_State* lua) const;

 private:
  std::map<std::string, std::string, std::less<>> locations_;
};

/// With "?" for each control character but tabs and line feeds, since a terminal would obey them.
std::string printable(std::string text);

/// For a message handler, whose first argument is the error.
Fault describe_error(lua_State* lua, const FileNames& files);

}  // namespace scraplight::script
