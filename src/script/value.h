// What passes between C++ and Lua. It is plain data, so bindings need no Lua header, and anything can be saved.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/bytes.h"
#include "core/math.h"

namespace scraplight::script {

/// An object of the world. In Lua, two for the same object are equal, and can be a table's keys.
struct Object {
  uint32_t index = 0;
  uint32_t generation = 0;

  auto operator<=>(const Object&) const = default;
};

/// Tables that pass between C++ and Lua may be nested this deep.
inline constexpr int kMaxValueDepth = 64;

struct Value;
struct Entry;

struct Table {
  std::vector<Value> list;     ///< At the keys from 1 up.
  std::vector<Entry> entries;  ///< The rest, in the order of `pairs`.

  /// Nil if there is none.
  [[nodiscard]] const Value& operator[](std::string_view key) const;
};

struct Value : std::variant<std::monostate, bool, int64_t, double, std::string, vec3, Object, Table> {
  using variant::variant;

  [[nodiscard]] bool is_nil() const { return index() == 0; }

  /// Null if it is something else.
  template <class Type>
  [[nodiscard]] const Type* as() const {
    return std::get_if<Type>(this);
  }

  /// As Lua would call it: "nil", "number", "vec3" and so on.
  [[nodiscard]] std::string_view type_name() const;
};

struct Entry {
  Value key;
  Value value;
};

/// What it counts for against a limit on memory: its text, and 16 bytes for each value in it.
size_t weight_of(const Value& value);

void write_value(ByteWriter& writer, const Value& value);

/// Throws an Error if the data is damaged or nested too deeply.
Value read_value(ByteReader& reader);

}  // namespace scraplight::script
