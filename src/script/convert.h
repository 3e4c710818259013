// Between C++ types and Values. To bind another type, specialise Convert with name(), and from() or to().
// A struct that is a table in Lua gives the name of one of the Api's records, and reads itself with record_from():
//
//   template <>
//   struct Convert<Blast> {
//     static std::string name() { return "Blast"; }
//     static Blast from(const Value& value, std::string_view what) {
//       const Table& table = record_from(value, what, {"radius"});
//       return {from_value<float>(table["radius"], "radius")};
//     }
//   };
#pragma once

#include <cmath>
#include <initializer_list>
#include <optional>
#include <string>
#include <vector>

#include "core/math.h"
#include "core/pool.h"
#include "script/value.h"

namespace scraplight::script {

template <class Type>
struct Convert;

/// Throws an Error that says what `what` should have been, and what it is.
[[noreturn]] void refuse(const Value& value, std::string_view what, std::string_view wanted);

/// The table that `value` is. Throws an Error, with the nearest name, if it has a key that is not among `members`.
const Table& record_from(const Value& value, std::string_view what, std::initializer_list<std::string_view> members);

/// The other way: a table with these members.
inline Value record(std::initializer_list<std::pair<const char*, Value>> members) {
  Table table;
  for (const auto& [name, value] : members) table.entries.push_back({std::string(name), value});
  return table;
}

/// `what` names the value in an error.
template <class Type>
Type from_value(const Value& value, std::string_view what) {
  return Convert<Type>::from(value, what);
}

template <class Type>
Value to_value(const Type& value) {
  return Convert<Type>::to(value);
}

// Numbers and vectors are refused unless they are finite and within kLargestNumber.
#define SCRAPLIGHT_CONVERT(Type, lua_name)                                       \
  template <>                                                                    \
  struct Convert<Type> {                                                         \
    static std::string name() { return lua_name; }                               \
    static Type from(const Value& value, std::string_view what);                 \
    static Value to(const Type& value); /* NOLINT(bugprone-macro-parentheses) */ \
  }

SCRAPLIGHT_CONVERT(bool, "boolean");
SCRAPLIGHT_CONVERT(int, "integer");
SCRAPLIGHT_CONVERT(float, "number");
SCRAPLIGHT_CONVERT(double, "number");
SCRAPLIGHT_CONVERT(std::string, "string");
SCRAPLIGHT_CONVERT(vec3, "vec3");
SCRAPLIGHT_CONVERT(Object, "Object");
SCRAPLIGHT_CONVERT(Table, "table");
SCRAPLIGHT_CONVERT(Value, "any");
#undef SCRAPLIGHT_CONVERT

/// A handle that names nothing is nil.
template <class Tag>
struct Convert<Handle<Tag>> {
  static std::string name() { return "Object"; }
  static Handle<Tag> from(const Value& value, std::string_view what) {
    const auto object = from_value<Object>(value, what);
    return {object.index, object.generation};
  }
  static Value to(Handle<Tag> id) { return id ? Value(Object{id.index, id.generation}) : Value(); }
};

template <class Type>
struct Convert<std::optional<Type>> {
  static std::string name() { return Convert<Type>::name() + "?"; }
  static std::optional<Type> from(const Value& value, std::string_view what) {
    if (value.is_nil()) return std::nullopt;
    return from_value<Type>(value, what);
  }
  static Value to(const std::optional<Type>& value) { return value ? to_value(*value) : Value(); }
};

template <class Type>
struct Convert<std::vector<Type>> {
  static std::string name() { return Convert<Type>::name() + "[]"; }
  static std::vector<Type> from(const Value& value, std::string_view what) {
    const auto* table = value.as<Table>();
    if (table == nullptr || !table->entries.empty()) refuse(value, what, "a list");
    std::vector<Type> items;
    items.reserve(table->list.size());
    for (const Value& item : table->list) items.push_back(from_value<Type>(item, what));
    return items;
  }
  static Value to(const std::vector<Type>& items) {
    Table table;
    for (const Type& item : items) table.list.push_back(to_value(item));
    return table;
  }
};

}  // namespace scraplight::script
