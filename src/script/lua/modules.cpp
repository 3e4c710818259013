#include "script/lua/modules.h"

#include <fmt/format.h>

#include <algorithm>

#include "script/lua/source_text.h"

namespace scraplight::script {
namespace {

constexpr size_t kLongestFileName = 1024;
constexpr int64_t kReadCost = 10'000;

/// Lua's compiler is slow on some text, such as a long chain of `or`. Taking it in pieces lets the meter step in.
const char* read_piece(lua_State* lua, void* text, size_t* size) {
  constexpr size_t kPieceBytes = 1024;
  std::string_view& rest = *static_cast<std::string_view*>(text);
  const std::string_view piece = rest.substr(0, kPieceBytes);
  rest.remove_prefix(piece.size());
  charge(lua, static_cast<int64_t>(piece.size()));
  *size = piece.size();
  return piece.data();
}

/// Pushes the function, or else the error.
bool compile(lua_State* lua, std::string_view text, const std::string& label) {
  const int status = lua_load(lua, read_piece, &text, label.c_str(), "t");
  if (status != LUA_OK && runtime_of(lua).meter.stopped_after(status)) lua_error(lua);
  return status == LUA_OK;
}

std::string text_of(const Source& source) {
  if (source.bytes.size() > kMaxSourceBytes) throw Error("a script may hold {} bytes at most", kMaxSourceBytes);
  std::string text = decode_source(source.bytes);
  if (text.starts_with(LUA_SIGNATURE[0])) throw Error("the file is compiled Lua; scripts must be source text");
  return text;
}

void push_chunk(lua_State* lua, const Source& source) {
  Runtime& runtime = runtime_of(lua);
  const std::string label = runtime.files.add(source.name, source.location);
  std::string text;
  try {
    text = text_of(source);
  } catch (const Error& error) {
    push_text(lua, fmt::format("{}:0: {}", label.substr(1), error.what()));
    lua_error(lua);
  }
  if (!compile(lua, redirect_lengths(text), label)) {
    if (compile(lua, text, label)) lua_pop(lua, 1);  // The error should quote the file as it was written.
    lua_error(lua);
  }
  runtime.environment.push(lua);
  lua_setupvalue(lua, -2, 1);
}

/// Marks a file as loading, for as long as it lives.
class Loading {
 public:
  Loading(std::vector<std::string>& files, const std::string& file) : files_(files) {
    const auto first = std::ranges::find(files, file);
    if (first != files.end()) {
      throw Error("files require each other in a circle: {} -> {}", fmt::join(first, files.end(), " -> "), file);
    }
    files.push_back(file);
  }
  ~Loading() { files_.pop_back(); }
  Loading(const Loading&) = delete;
  Loading& operator=(const Loading&) = delete;

 private:
  std::vector<std::string>& files_;
};

/// Its upvalue points to the Modules.
int require(lua_State* lua) {
  auto& modules = *static_cast<Modules*>(lua_touserdata(lua, lua_upvalueindex(1)));
  const std::string_view name = text_at(lua, 1);
  if (name.size() > kLongestFileName || name.find('\0') != std::string_view::npos) {
    throw Error("that is no file's name");
  }
  const std::string path = required_path(name);
  charge(lua, static_cast<int64_t>(path.size()));
  modules.push(lua, path);
  if (runtime_of(lua).loading.empty()) modules.locals.end_loads(lua);
  return 1;
}

}  // namespace

void Modules::push(lua_State* lua, const std::string& file) {
  results.push(lua);
  const int table = lua_gettop(lua);
  if (lua_getfield(lua, table, file.c_str()) == LUA_TNIL) {
    Runtime& runtime = runtime_of(lua);
    charge(lua, kReadCost);
    const Source source = runtime.desc.read(file);
    charge(lua, cost_of_bytes(source.bytes.size()));
    if (lua_getfield(lua, table, source.name.c_str()) == LUA_TNIL) {
      const Loading loading(runtime.loading, source.name);
      locals.begin_loads(lua);
      push_chunk(lua, source);
      runtime.call_script(lua, 0);
      if (lua_isnil(lua, -1)) lua_pushboolean(lua, 1);
      locals.add(lua, source.location);
      lua_pushvalue(lua, -1);
      lua_setfield(lua, table, source.name.c_str());
    }
    lua_pushvalue(lua, -1);
    lua_setfield(lua, table, file.c_str());
  }
  lua_replace(lua, table);
  lua_settop(lua, table);
}

void Modules::push_typed(lua_State* lua, std::string_view text) {
  const auto source_of = [](std::string_view line) { return Source{"console", "console", {line.begin(), line.end()}}; };
  const std::string expression = fmt::format("return {}", text);
  const bool is_expression = compile(lua, expression, "console");
  lua_pop(lua, 1);
  push_chunk(lua, source_of(is_expression ? expression : text));
  if (!typed_globals) {
    lua_newtable(lua);
    lua_newtable(lua);
    runtime_of(lua).environment.push(lua);
    lua_setfield(lua, -2, "__index");
    lua_setmetatable(lua, -2);
    typed_globals.emplace(lua);
  }
  typed_globals->push(lua);
  lua_setupvalue(lua, -2, 1);
}

void open_require(lua_State* lua, Modules& modules) {
  lua_pushlightuserdata(lua, &modules);
  set_function<require>(lua, "require", 1);
}

}  // namespace scraplight::script
