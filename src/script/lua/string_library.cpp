// Lua's string and utf8 libraries. The meter charges for each long string that is made; the rest is charged here.
#include <lualib.h>

#include "script/lua/libraries.h"
#include "script/lua/runtime.h"
#include "script/lua/sealed.h"

namespace scraplight::script {
namespace {

constexpr int64_t kConversionCost = 30;

/// Runs the function of Lua's that is the first upvalue, in this call's frame so that its errors name it.
int run_original(lua_State* lua) {
  const int results = lua_tocfunction(lua, lua_upvalueindex(1))(lua);
  charge(lua, results);
  return results;
}

/// For functions that may read all of their strings, and make little.
int scan(lua_State* lua) {
  for (int index = lua_gettop(lua); index > 0; --index) {
    charge(lua, 1 + (lua_type(lua, index) == LUA_TSTRING ? cost_of_bytes(lua_rawlen(lua, index)) : 0));
  }
  return run_original(lua);
}

/// It doubles what it has so far, since Lua's own makes a call for each piece, however short.
int repeat(lua_State* lua) {
  const std::string_view piece = text_at(lua, 1);
  const std::string_view separator = lua_isnoneornil(lua, 3) ? "" : text_at(lua, 3);
  const size_t period = piece.size() + separator.size();
  const lua_Integer count = luaL_checkinteger(lua, 2);
  if (count <= 0 || period == 0) {
    lua_pushliteral(lua, "");
    return 1;
  }
  if (static_cast<size_t>(count) > (kMaxStringBytes + separator.size()) / period) {
    throw Error("a string may hold {} bytes at most", kMaxStringBytes);
  }
  charge(lua, count + 1);
  const size_t size = count * period - separator.size();
  luaL_Buffer buffer;
  char* const text = luaL_buffinitsize(lua, &buffer, size);
  size_t filled = piece.copy(text, size);
  filled += separator.copy(text + filled, size - filled);
  while (filled < size) filled += std::string_view(text, filled).copy(text + filled, size - filled);
  luaL_pushresultsize(&buffer, size);
  return 1;
}

/// Lua's `%s` would show a table's address, and `%p` is for nothing else.
int format(lua_State* lua) {
  const std::string_view text = text_at(lua, 1);
  int argument = 1;
  for (size_t at = text.find('%'); at != std::string_view::npos; at = text.find('%', at + 1)) {
    charge(lua, kConversionCost);
    at = text.find_first_not_of("-+ #0123456789.", at + 1);
    if (at == std::string_view::npos) break;
    if (text[at] == 'p') throw Error("%p is not available to scripts");
    if (text[at] == '%' || ++argument > lua_gettop(lua) || text[at] != 's') continue;
    push_as_text(lua, argument);
    lua_replace(lua, argument);
  }
  return scan(lua);
}

/// Puts `Wrapper` in place of these functions of the table on top of the stack.
template <lua_CFunction Wrapper>
void interpose(lua_State* lua, std::initializer_list<const char*> names) {
  for (const char* name : names) {
    lua_getfield(lua, -1, name);
    set_function<Wrapper>(lua, name, 1);
  }
}

/// Strings find their methods in the library on top of the stack.
void set_string_methods(lua_State* lua) {
  lua_pushliteral(lua, "");
  lua_getmetatable(lua, -1);
  lua_pushvalue(lua, -3);
  lua_setfield(lua, -2, "__index");
  lua_pushliteral(lua, "string");
  lua_setfield(lua, -2, "__metatable");
  lua_pop(lua, 2);
}

}  // namespace

void open_string(lua_State* lua) {
  lua_newtable(lua);
  borrow(lua, luaopen_string,
         {"byte", "char", "format", "len", "lower", "pack", "packsize", "rep", "reverse", "sub", "unpack", "upper"});
  interpose<run_original>(lua, {"byte", "unpack"});
  interpose<scan>(lua, {"char", "pack", "packsize"});
  interpose<repeat>(lua, {"rep"});
  interpose<format>(lua, {"format"});
  add_pattern_functions(lua);
  seal_library(lua, "string");
  set_string_methods(lua);
  lua_setfield(lua, -2, "string");

  lua_newtable(lua);
  borrow(lua, luaopen_utf8, {"char", "charpattern", "codepoint", "codes", "len", "offset"});
  interpose<run_original>(lua, {"codepoint"});
  interpose<scan>(lua, {"char", "len", "offset"});
  seal_library(lua, "utf8");
  lua_setfield(lua, -2, "utf8");
}

}  // namespace scraplight::script
