// Runs each file once, for the host and for `require`.
#pragma once

#include <string>

#include "script/lua/locals.h"
#include "script/lua/runtime.h"

namespace scraplight::script {

struct Modules {
  Ref results;  ///< What each file returned, under each name that it was asked for by.
  LocalWatch locals;
  std::optional<Ref> typed_globals;

  /// Pushes what the file returned, and runs it first if need be.
  void push(lua_State* lua, const std::string& file);

  /// Pushes the function of a console's line, which returns its value if it is an expression.
  void push_typed(lua_State* lua, std::string_view text);
};

/// Adds `require` to the table of globals on top of the stack. `modules` must stay where it is.
void open_require(lua_State* lua, Modules& modules);

}  // namespace scraplight::script
