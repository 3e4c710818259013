// Finds state that a script keeps in its file's locals, or in their tables, where no save can hold it.
#pragma once

#include <set>
#include <unordered_set>
#include <vector>

#include "script/lua/runtime.h"

namespace scraplight::script {

class LocalWatch {
 public:
  /// Notes the value of each local that a function uses, and each table, for all that can be reached from the value on
  /// top of the stack, which `file` has returned.
  void add(lua_State* lua, const std::string& file);

  /// What changes in tables between these two is the work of files' top levels, and so is done again after a save.
  void begin_loads(lua_State* lua);
  void end_loads(lua_State* lua);

  /// A fault for each local that has been assigned another value since, and each whose tables a handler has changed.
  [[nodiscard]] Faults changes(lua_State* lua);

 private:
  /// A file, and one of its locals. With no name, it is what the file returns.
  using Holder = std::pair<std::string, std::string>;

  struct Local {
    Ref function;
    int upvalue = 0;
    Ref value;
  };

  struct Contents {
    Ref table;
    size_t holder = 0;  ///< Through which it was first reached.
    uint64_t digest = 0;
  };

  /// Its value is on top of the stack, and stays. If it is new and holds a table, this returns its place in `holders_`.
  std::optional<size_t> add_local(lua_State* lua, int function, int upvalue, const char* name);
  void note_changed_tables(lua_State* lua);

  std::vector<Local> locals_;
  std::vector<Contents> tables_;
  std::vector<Holder> holders_;
  std::unordered_set<const void*> watched_;  ///< Tables, and locals: functions that share one give it the same id.
  std::set<Holder> of_changed_tables_;
  bool loading_ = false;  ///< The digests are out of date.
};

}  // namespace scraplight::script
