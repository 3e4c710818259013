// Lua's basic functions, less those that would show an address, the collector's timing, or a way round a seal.
#include <lualib.h>

#include <array>

#include "core/unicode.h"
#include "script/lua/libraries.h"
#include "script/lua/runtime.h"
#include "script/lua/sealed.h"

namespace scraplight::script {
namespace {

constexpr int kMostLines = 200;  // From one refill to the next.
constexpr size_t kLongestLine = 4096;
constexpr int64_t kPrintCost = 200;
constexpr int64_t kMetatableCost = 100;

constexpr const char* kProtectedMark = "__protected";
constexpr std::array kMetamethods{"__newindex", "__call", "__tostring", "__pairs", "__len",  "__eq",  "__lt",  "__le",
                                  "__concat",   "__unm",  "__add",      "__sub",   "__mul",  "__div", "__mod", "__pow",
                                  "__idiv",     "__band", "__bor",      "__bxor",  "__bnot", "__shl", "__shr"};

// Finalisers and weak tables show when garbage is collected. Finalisers, and closers in a coroutine that was stopped,
// run with the hook off.
constexpr std::array kRefusedMetamethods{"__gc", "__mode", "__close"};

int to_string(lua_State* lua) {
  luaL_checkany(lua, 1);
  push_as_text(lua, 1);
  return 1;
}

int print(lua_State* lua) {
  charge(lua, kPrintCost);
  std::string line;
  const int count = lua_gettop(lua);
  for (int index = 1; index <= count && line.size() < kLongestLine; ++index) {
    if (index > 1) line += '\t';
    line += utf8_prefix(push_as_text(lua, index), kLongestLine - line.size());
    lua_pop(lua, 1);
  }
  Runtime& runtime = runtime_of(lua);
  if (!runtime.desc.print || runtime.lines_printed > kMostLines) return 0;
  runtime.desc.print(++runtime.lines_printed > kMostLines ? "(further lines are left out)"
                                                          : printable(std::move(line)));
  return 0;
}

int raw_set(lua_State* lua) {
  luaL_checktype(lua, 1, LUA_TTABLE);
  luaL_checkany(lua, 3);
  if (is_sealed(lua, 1)) throw Error("the globals and the libraries cannot be changed");
  lua_settop(lua, 3);
  lua_rawset(lua, 1);
  return 1;
}

int push_raw_field(lua_State* lua, int table, const char* name) {
  lua_pushstring(lua, name);
  return lua_rawget(lua, table);
}

/// Serves an `__index` that is set after setmetatable, as many classes do. Its upvalue is the script's metatable.
int index_late(lua_State* lua) {
  charge(lua, 1);
  const int type = push_raw_field(lua, lua_upvalueindex(1), "__index");
  if (type == LUA_TFUNCTION) {
    lua_insert(lua, 1);
    lua_call(lua, 2, 1);
  } else if (type != LUA_TNIL) {
    lua_pushvalue(lua, 2);
    lua_gettable(lua, -2);
  }
  return 1;
}

/// Lua is given a copy, because it would honour a `__mode` that was put into the script's own table later.
void push_metatable_copy(lua_State* lua, int original) {
  for (const char* name : kRefusedMetamethods) {
    if (push_raw_field(lua, original, name) != LUA_TNIL) throw Error("{} is not available to scripts", name);
    lua_pop(lua, 1);
  }
  lua_createtable(lua, 0, 2);
  if (push_raw_field(lua, original, "__index") == LUA_TNIL) {
    lua_copy(lua, original, -1);
    lua_pushcclosure(lua, index_late, 1);
  }
  lua_setfield(lua, -2, "__index");
  for (const char* name : kMetamethods) {
    if (push_raw_field(lua, original, name) == LUA_TNIL) {
      lua_pop(lua, 1);
    } else {
      lua_setfield(lua, -2, name);
    }
  }
  if (push_raw_field(lua, original, "__metatable") == LUA_TNIL) {
    lua_copy(lua, original, -1);
  } else {
    lua_pushboolean(lua, 1);
    lua_setfield(lua, -3, kProtectedMark);
  }
  lua_setfield(lua, -2, "__metatable");
}

int set_metatable(lua_State* lua) {
  luaL_checktype(lua, 1, LUA_TTABLE);
  luaL_argexpected(lua, lua_isnil(lua, 2) || lua_istable(lua, 2), 2, "nil or table");
  if (is_sealed(lua, 1) || luaL_getmetafield(lua, 1, kProtectedMark) != LUA_TNIL) {
    throw Error("cannot change a protected metatable");
  }
  charge(lua, kMetatableCost);
  lua_settop(lua, 2);
  if (lua_istable(lua, 2)) push_metatable_copy(lua, 2);
  lua_setmetatable(lua, 1);
  lua_settop(lua, 1);
  return 1;
}

}  // namespace

void borrow(lua_State* lua, lua_CFunction open_library, std::initializer_list<const char*> names) {
  lua_pushcfunction(lua, open_library);
  lua_call(lua, 0, 1);
  for (const char* name : names) {
    lua_getfield(lua, -1, name);
    lua_setfield(lua, -3, name);
  }
  lua_pop(lua, 1);
}

std::string_view push_as_text(lua_State* lua, int index) {
  index = lua_absindex(lua, index);
  const int type = lua_type(lua, index);
  if (type == LUA_TNIL || type == LUA_TBOOLEAN || type == LUA_TNUMBER || type == LUA_TSTRING) {
    luaL_tolstring(lua, index, nullptr);
  } else if (luaL_callmeta(lua, index, "__tostring") == 0) {
    lua_pushstring(lua, lua_typename(lua, type));
  } else if (lua_isstring(lua, -1) == 0) {
    throw Error("__tostring must return a string");
  }
  return text_at(lua, -1);
}

void open_base(lua_State* lua) {
  borrow(lua, luaopen_base,
         {"_VERSION", "assert", "error", "getmetatable", "ipairs", "rawequal", "rawget", "select", "tonumber", "type"});
  set_function<to_string>(lua, "tostring");
  set_function<print>(lua, "print");
  set_function<raw_set>(lua, "rawset");
  set_function<set_metatable>(lua, "setmetatable");
}

}  // namespace scraplight::script
