#include "script/sandbox.h"

#include <algorithm>
#include <map>

#include "script/lua/libraries.h"
#include "script/lua/modules.h"
#include "script/lua/runtime.h"
#include "script/lua/sealed.h"
#include "script/lua/snapshot.h"
#include "script/lua/transfer.h"

namespace scraplight::script {
namespace {

using Payer = Meter::Aside::Payer;

constexpr size_t kMostFaults = 100;  // Until they are taken.
constexpr int kMostBases = 16;       // Tables that a script inherits handlers from, through __index.

struct Script {
  bool loaded = false;
  std::map<std::string, Ref, std::less<>> handlers;
};

using Scripts = std::map<std::string, Script, std::less<>>;

/// From the table on top of the stack.
void collect_handlers(lua_State* lua, Script& script) {
  luaL_checkstack(lua, kMostBases + LUA_MINSTACK, nullptr);
  for (int base = 0; base <= kMostBases; ++base) {
    for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1)) {
      if (lua_type(lua, -2) != LUA_TSTRING || !lua_isfunction(lua, -1)) continue;
      std::string name(text_at(lua, -2));
      charge(lua, static_cast<int64_t>(name.size()));
      lua_pushvalue(lua, -1);
      script.handlers.try_emplace(std::move(name), Ref(lua));
    }
    if (luaL_getmetafield(lua, -1, "__index") != LUA_TTABLE) return;
  }
}

/// Replaces the value on top of the stack with what lies at the end of the path from it.
void follow(lua_State* lua, std::span<const Value> path) {
  for (const Value& key : path) {
    if (!lua_istable(lua, -1)) return lua_pushnil(lua);
    push_value(lua, key);
    lua_rawget(lua, -2);
    lua_remove(lua, -2);
  }
}

}  // namespace

struct Sandbox::State {
  explicit State(SandboxDesc desc) : runtime(std::move(desc)) {}

  /// For work that runs no script. Throws an Error if it fails.
  template <class Work>
  void host(Work work) {
    const Meter::Aside aside(runtime.meter, Payer::kHost);
    if (const std::optional<Fault> fault = runtime.protect(work)) throw Error("{}", fault->message);
  }

  /// For work that loads a file. That has an allowance of its own, so it goes the same way whenever it is done.
  template <class Work>
  bool run_file(const std::string& file, Work then) {
    const Meter::Aside aside(runtime.meter, Payer::kScript);
    std::optional<Fault> fault = runtime.protect([&](lua_State* lua) {
      modules.push(lua, file);
      then(lua);
    });
    if (!fault) return true;
    if (fault->file.empty()) fault->file = location_of(file).value_or(file);
    add_fault(std::move(*fault));
    return false;
  }

  /// None if the file cannot be read.
  [[nodiscard]] std::optional<std::string> location_of(std::string_view file) const {
    try {
      return runtime.desc.read(file).location;
    } catch (const Error&) {
      return std::nullopt;
    }
  }

  Script load(const std::string& file) {
    Script script;
    script.loaded = run_file(file, [&](lua_State* lua) {
      if (!lua_istable(lua, -1)) throw Error("a script must end by returning a table of its handlers");
      collect_handlers(lua, script);
    });
    if (!script.loaded) script.handlers.clear();
    return script;
  }

  const Script& script(std::string_view file) {
    if (const auto known = scripts.find(file); known != scripts.end()) return known->second;
    // A name has any number of spellings, and each load has an allowance of its own.
    std::string name = runtime.desc.spell ? runtime.desc.spell(file) : "";
    if (name.empty()) name = file;
    if (const auto known = scripts.find(name); known != scripts.end()) return known->second;
    return scripts.emplace(name, load(name)).first->second;
  }

  /// `push_root` pushes the table that the path starts from.
  template <class PushRoot>
  Value read_state(std::span<const Value> path, PushRoot push_root) {
    Value value;
    const Meter::Aside aside(runtime.meter, Payer::kHost);
    std::optional<Fault> fault = runtime.protect([&](lua_State* lua) {
      push_root(lua);
      follow(lua, path);
      value = value_at(lua, -1);
    });
    if (fault) add_fault({.message = "cannot read the scripts' state: " + fault->message});
    return value;
  }

  void add_fault(Fault fault) {
    if (faults.size() < kMostFaults && std::ranges::find(faults, fault) == faults.end()) {
      faults.push_back(std::move(fault));
    }
  }

  Runtime runtime;
  Modules modules;
  Scripts scripts;
  Faults faults;
  bool in_handler = false;
};

Sandbox::Sandbox(SandboxDesc desc) : state_(std::make_unique<State>(std::move(desc))) {
  Runtime& runtime = state_->runtime;
  state_->host([&](lua_State* lua) {
    runtime.state = Ref::new_table(lua);
    runtime.object_states = Ref::new_table(lua);
    state_->modules.results = Ref::new_table(lua);

    lua_newtable(lua);
    for (const auto open :
         {open_base, open_traversal, open_catchers, open_math, open_string, open_table, open_vector}) {
      open(lua);
    }
    open_require(lua, state_->modules);
    open_api(lua, *runtime.desc.api);
    seal_globals(lua);
    runtime.environment = Ref(lua);
  });
}

Sandbox::~Sandbox() = default;

bool Sandbox::load(std::string_view file) { return state_->script(file).loaded; }

std::vector<std::string> Sandbox::handlers(std::string_view file) {
  std::vector<std::string> names;
  for (const auto& [name, function] : state_->script(file).handlers) names.push_back(name);
  return names;
}

bool Sandbox::has(std::string_view file, std::string_view handler) {
  return state_->script(file).handlers.contains(handler);
}

Value Sandbox::call(std::string_view file, std::string_view handler, std::span<const Value> arguments) {
  if (state_->in_handler) throw Error("a handler cannot be called while another runs");
  Runtime& runtime = state_->runtime;
  const Script& script = state_->script(file);
  const auto found = script.handlers.find(handler);
  if (found == script.handlers.end() || runtime.meter.stopped()) return {};

  Value result;
  state_->in_handler = true;
  std::optional<Fault> fault = runtime.protect([&](lua_State* lua) {
    luaL_checkstack(lua, static_cast<int>(arguments.size()) + 2, nullptr);
    state_->modules.locals.end_loads(lua);
    found->second.push(lua);
    for (const Value& argument : arguments) push_value(lua, argument);
    runtime.call_script(lua, static_cast<int>(arguments.size()));
    result = value_at(lua, -1);
  });
  state_->in_handler = false;
  if (!fault) return result;

  if (fault->file.empty()) {
    found->second.push(runtime.main.get());
    const Fault place = runtime.files.place_of_function(runtime.main.get());
    fault->file = place.file;
    fault->line = place.line;
  }
  fault->detail += fmt::format("{}called as {} of {}", fault->detail.empty() ? "" : "\n", handler, file);
  state_->add_fault(std::move(*fault));
  return {};
}

Evaluation Sandbox::evaluate(std::string_view text) {
  if (state_->in_handler) throw Error("a line cannot be run while a handler runs");
  Runtime& runtime = state_->runtime;
  Evaluation evaluation;
  refill();
  auto print = std::exchange(runtime.desc.print, [&](std::string_view line) { evaluation.printed.emplace_back(line); });
  state_->in_handler = true;
  evaluation.fault = runtime.protect([&](lua_State* lua) {
    state_->modules.locals.end_loads(lua);
    state_->modules.push_typed(lua, text);
    runtime.call_script(lua, 0);
    evaluation.result = value_at(lua, -1);
  });
  state_->in_handler = false;
  runtime.desc.print = std::move(print);
  refill();
  return evaluation;
}

void Sandbox::refill() {
  state_->runtime.meter.refill();
  state_->runtime.lines_printed = 0;
}

void Sandbox::charge(int64_t instructions) {
  if (state_->in_handler) state_->runtime.meter.owe(instructions);
}

Value Sandbox::read_state(std::span<const Value> path) {
  return state_->read_state(path, [&](lua_State* lua) { state_->runtime.state.push(lua); });
}

Value Sandbox::read_state(Object object, std::span<const Value> path) {
  return state_->read_state(path, [&](lua_State* lua) {
    state_->runtime.object_states.push(lua);
    push_object(lua, object);
    lua_rawget(lua, -2);
  });
}

void Sandbox::forget(Object object) {
  state_->host([&](lua_State* lua) {
    state_->runtime.object_states.push(lua);
    push_object(lua, object);
    lua_pushnil(lua);
    lua_rawset(lua, -3);
  });
}

void Sandbox::save(ByteWriter& writer) {
  state_->host([&](lua_State* lua) {
    for (Fault& fault : state_->modules.locals.changes(lua)) state_->add_fault(std::move(fault));
    write_snapshot(lua, writer);
  });
}

void Sandbox::restore(ByteReader& reader) {
  state_->host([&](lua_State* lua) { read_snapshot(lua, reader); });
}

size_t Sandbox::live_bytes() {
  state_->host([](lua_State* lua) { lua_gc(lua, LUA_GCCOLLECT); });
  return state_->runtime.meter.used_bytes();
}

Faults Sandbox::take_faults() { return std::exchange(state_->faults, {}); }

}  // namespace scraplight::script
