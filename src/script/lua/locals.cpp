#include "script/lua/locals.h"

#include <bit>
#include <cmath>

namespace scraplight::script {
namespace {

/// The tables and scripts' functions that are still to be looked into, each once. It takes one place on the stack.
class Pending {
 public:
  explicit Pending(lua_State* lua) : lua_(lua), list_(lua_gettop(lua) + 1) { lua_newtable(lua); }

  /// Pops the value.
  void add(size_t holder) {
    const bool holds_others = lua_istable(lua_, -1) || (lua_isfunction(lua_, -1) && lua_iscfunction(lua_, -1) == 0);
    if (holds_others && seen_.insert(lua_topointer(lua_, -1)).second) {
      holders_.push_back(holder);
      lua_rawseti(lua_, list_, std::ssize(holders_));
    } else {
      lua_pop(lua_, 1);
    }
  }

  /// Returns its holder.
  std::optional<size_t> push_next() {
    if (holders_.empty()) return std::nullopt;
    lua_rawgeti(lua_, list_, std::ssize(holders_));
    const size_t holder = holders_.back();
    holders_.pop_back();
    return holder;
  }

 private:
  lua_State* lua_;
  int list_;
  std::vector<size_t> holders_;
  std::unordered_set<const void*> seen_;
};

bool is_nan(lua_State* lua, int index) {
  return lua_type(lua, index) == LUA_TNUMBER && std::isnan(lua_tonumber(lua, index));
}

/// Strings and all other references go by their addresses.
uint64_t identity_of(lua_State* lua, int index) {
  if (lua_isinteger(lua, index) != 0) return static_cast<uint64_t>(lua_tointeger(lua, index));
  if (lua_type(lua, index) == LUA_TNUMBER) return std::bit_cast<uint64_t>(lua_tonumber(lua, index));
  if (lua_isboolean(lua, index)) return Random{static_cast<uint64_t>(lua_toboolean(lua, index))}.next();
  return std::bit_cast<uint64_t>(lua_topointer(lua, index));
}

/// Of a table's own keys and values, in any order.
uint64_t digest_of(lua_State* lua, const Ref& table) {
  uint64_t digest = 0;
  table.push(lua);
  for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1)) {
    digest += Random{Random{identity_of(lua, -2)}.next() ^ identity_of(lua, -1)}.next();
  }
  lua_pop(lua, 1);
  return digest;
}

/// A table of results that can be worked out again loses nothing at a save.
bool is_cache(std::string_view name) { return name.ends_with("cache") || name.ends_with("Cache"); }

}  // namespace

void LocalWatch::add(lua_State* lua, const std::string& file) {
  Pending pending(lua);
  lua_pushvalue(lua, -2);
  holders_.emplace_back(file, "");
  pending.add(holders_.size() - 1);
  for (; const std::optional<size_t> holder = pending.push_next(); lua_pop(lua, 1)) {
    const int item = lua_gettop(lua);
    if (!lua_istable(lua, item)) {
      for (int upvalue = 1; const char* name = lua_getupvalue(lua, item, upvalue); ++upvalue) {
        pending.add(add_local(lua, item, upvalue, name).value_or(*holder));
      }
      continue;
    }
    if (watched_.insert(lua_topointer(lua, item)).second && !is_cache(holders_[*holder].second)) {
      lua_pushvalue(lua, item);
      tables_.push_back({Ref(lua), *holder});
    }
    for (lua_pushnil(lua); lua_next(lua, item) != 0; pending.add(*holder)) charge(lua, 1);
  }
  lua_pop(lua, 1);
}

std::optional<size_t> LocalWatch::add_local(lua_State* lua, int function, int upvalue, const char* name) {
  charge(lua, 1);
  if (!watched_.insert(lua_upvalueid(lua, function, upvalue)).second) return std::nullopt;
  lua_pushvalue(lua, -1);
  Ref value(lua);
  lua_pushvalue(lua, function);
  locals_.push_back({Ref(lua), upvalue, std::move(value)});
  if (!lua_istable(lua, -1)) return std::nullopt;
  lua_pushvalue(lua, function);
  holders_.emplace_back(runtime_of(lua).files.place_of_function(lua).file, name);
  return holders_.size() - 1;
}

void LocalWatch::note_changed_tables(lua_State* lua) {
  for (const Contents& contents : tables_) {
    if (digest_of(lua, contents.table) != contents.digest) of_changed_tables_.insert(holders_[contents.holder]);
  }
}

void LocalWatch::begin_loads(lua_State* lua) {
  if (!std::exchange(loading_, true)) note_changed_tables(lua);
}

void LocalWatch::end_loads(lua_State* lua) {
  if (!std::exchange(loading_, false)) return;
  for (Contents& contents : tables_) contents.digest = digest_of(lua, contents.table);
}

Faults LocalWatch::changes(lua_State* lua) {
  if (!loading_) note_changed_tables(lua);
  std::set<Holder> changed = of_changed_tables_;  // Sorted, since they were found in the order of hashes.
  const int top = lua_gettop(lua);
  for (const Local& local : locals_) {
    local.function.push(lua);
    const char* name = lua_getupvalue(lua, -1, local.upvalue);
    local.value.push(lua);
    if (lua_rawequal(lua, -1, -2) == 0 && !(is_nan(lua, -1) && is_nan(lua, -2))) {
      local.function.push(lua);
      changed.emplace(runtime_of(lua).files.place_of_function(lua).file, name);
    }
    lua_settop(lua, top);
  }
  Faults faults;
  for (const auto& [file, name] : changed) {
    const std::string what = name.empty() ? "the table that it returns" : fmt::format("the local \"{}\"", name);
    faults.push_back(
        {file, 0,
         fmt::format("{} has changed since the file loaded, and a save cannot hold it; keep it in state", what)});
  }
  return faults;
}

}  // namespace scraplight::script
