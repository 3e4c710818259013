// Field tables. Each field of a struct that XML can fill is declared once, here, and its parsing, errors, saving,
// schema and reference all come from that declaration:
//
//   static const Table table = TableOf<Lamp>("lamp", "A light on a pole.")
//                                  .field("height", &Lamp::height, "Metres.", {.min = 0})
//                                  .field("model", &Lamp::model, "What it looks like.", {.file = FileKind::kModel});
//
// The struct's own initialisers are the defaults.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <variant>
#include <vector>

#include "core/bytes.h"
#include "core/math.h"

namespace scraplight::assets {

/// How a field is written in XML, with the type of its member.
enum class Form : uint8_t {
  kFlag,      ///< bool: "true" or "false".
  kWhole,     ///< int.
  kNumber,    ///< float.
  kRange,     ///< vec2: "low high", or one number for both.
  kVector,    ///< vec3: "x y z", or one number for all three.
  kColor,     ///< vec3, linear: "#rrggbb" in sRGB, or three linear numbers.
  kCurve,     ///< std::vector<float>: one or more values, evenly spaced.
  kGradient,  ///< std::vector<vec3>: one or more colours, evenly spaced.
  kText,      ///< std::string.
  kWords,     ///< std::vector<std::string>, with commas between them, so that file names may hold spaces.
  kChoice,    ///< An enum over uint8_t, by name.
};

/// A field's value as users give it, so angles are in degrees. Numbers are one double, and ranges, vectors, colours,
/// curves and gradients a flat list of floats. A choice is its name.
using FieldValue = std::variant<bool, double, std::string, std::vector<float>, std::vector<std::string>>;

enum class FileKind : uint8_t { kNone, kModel, kImage, kSound, kScript };

struct FieldRules {
  double min = -kLargestNumber;  ///< For each number in the value, as users give it.
  double max = kLargestNumber;
  bool degrees = false;              ///< The member holds radians.
  bool color = false;                ///< A vec3 is a colour.
  bool required = false;             ///< Text or words that may not stay empty.
  std::vector<std::string> choices;  ///< An enum's names, in the order of its values.
  FileKind file = FileKind::kNone;   ///< The text, or each word, names a file of the game.
  std::string refers_to;             ///< It names a type of this kind, or with "type" of any kind, or a "level".
};

struct Field {
  std::string name;
  std::string help;
  Form form = Form::kNumber;
  FieldRules rules;
  std::function<void*(void*)> locate;  ///< The member, given the struct.

  [[nodiscard]] FieldValue get(const void* object) const;

  /// Throws an Error that names the field and the cause if the value is of the wrong form, not finite or out of range.
  void set(void* object, const FieldValue& value) const;

  /// From and to XML's text, in any locale. What cannot be read whole throws an Error like that of set().
  [[nodiscard]] FieldValue parse(std::string_view text) const;
  [[nodiscard]] std::string format(const FieldValue& value) const;
};

struct Table;

/// A member that is a std::vector of structs, each filled from a child element that is named after their table.
/// If that table has a field "id", an element with the id of an inherited item changes that item.
struct ListField {
  const Table* table = nullptr;
  std::function<size_t(const void*)> size;
  std::function<void*(void*, size_t)> item;  ///< At size(), it appends one.
};

struct Table {
  std::string name;  ///< Of the XML element.
  std::string help;
  std::vector<Field> fields;
  std::vector<ListField> lists;
  std::function<std::shared_ptr<void>(const void*)> make;  ///< A copy, or given null the defaults.
  std::function<void(const void*)> check;                  ///< If set, throws an Error where fields disagree.

  /// Null if there is none.
  [[nodiscard]] const Field* find(std::string_view field) const;

  /// Throws an Error that gives the nearest name.
  [[nodiscard]] const Field& operator[](std::string_view field) const;
};

void write_value(ByteWriter& writer, const FieldValue& value);
FieldValue read_value(ByteReader& reader);

/// The value of a curve or a gradient at `along`, which runs from 0 to 1. There must be a key.
template <class Key>
Key sample(const std::vector<Key>& keys, float along) {
  const float place = glm::clamp(along, 0.0F, 1.0F) * static_cast<float>(keys.size() - 1);
  const auto before = static_cast<size_t>(place);
  return glm::mix(keys[before], keys[std::min(before + 1, keys.size() - 1)], place - static_cast<float>(before));
}

template <class Member>
Form form_of(const FieldRules& rules) {
  if constexpr (std::is_enum_v<Member>) {
    static_assert(sizeof(Member) == 1);
    return Form::kChoice;
  } else if constexpr (std::is_same_v<Member, vec3>) {
    return rules.color ? Form::kColor : Form::kVector;
  } else if constexpr (std::is_same_v<Member, bool>) {
    return Form::kFlag;
  } else if constexpr (std::is_same_v<Member, int>) {
    return Form::kWhole;
  } else if constexpr (std::is_same_v<Member, float>) {
    return Form::kNumber;
  } else if constexpr (std::is_same_v<Member, vec2>) {
    return Form::kRange;
  } else if constexpr (std::is_same_v<Member, std::vector<float>>) {
    return Form::kCurve;
  } else if constexpr (std::is_same_v<Member, std::vector<vec3>>) {
    return Form::kGradient;
  } else if constexpr (std::is_same_v<Member, std::string>) {
    return Form::kText;
  } else {
    static_assert(std::is_same_v<Member, std::vector<std::string>>, "no field has this type");
    return Form::kWords;
  }
}

/// Builds the table of a struct. Members of its base classes count as its own.
template <class Struct>
struct TableOf : Table {
  TableOf(std::string element, std::string description) : Table{std::move(element), std::move(description)} {
    make = [](const void* from) -> std::shared_ptr<void> {
      return from != nullptr ? std::make_shared<Struct>(*static_cast<const Struct*>(from)) : std::make_shared<Struct>();
    };
  }

  template <class Member, class Owner>
  TableOf& field(std::string key, Member Owner::* member, std::string description, FieldRules rules = {}) {
    const Form form = form_of<Member>(rules);
    fields.push_back({std::move(key), std::move(description), form, std::move(rules),
                      [member](void* object) -> void* { return &(static_cast<Struct*>(object)->*member); }});
    return *this;
  }

  /// `items` must outlive this table.
  template <class Item, class Owner>
  TableOf& list(std::vector<Item> Owner::* member, const Table& items) {
    lists.push_back({&items,
                     [member](const void* object) { return (static_cast<const Struct*>(object)->*member).size(); },
                     [member](void* object, size_t index) -> void* {
                       std::vector<Item>& all = static_cast<Struct*>(object)->*member;
                       return index < all.size() ? &all[index] : &all.emplace_back();
                     }});
    return *this;
  }

  TableOf& checked_by(void (*test)(const Struct&)) {
    check = [test](const void* object) { test(*static_cast<const Struct*>(object)); };
    return *this;
  }
};

}  // namespace scraplight::assets
