// XML as plain values that know their lines, and the filling of structs from it.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "assets/fields.h"
#include "core/fault.h"

namespace scraplight::assets {

struct Attribute {
  std::string name;
  std::string value;
  int line = 0;
};

struct Element {
  std::string name;
  int line = 0;
  std::vector<Attribute> attributes;
  std::vector<Element> children;

  /// Null if there is none.
  [[nodiscard]] const Attribute* find(std::string_view attribute) const;
};

/// Whether an attribute of a root is its `version` or one of XML's own, and so no field.
bool describes_document(const Attribute& attribute);

/// The root of a document in UTF-8 or UTF-16, which must be called `root` and have a `version` no higher than
/// `newest_version`. That attribute and XML's own, such as the schema's location, are left out. If the document cannot
/// be used, it adds a fault and returns an element with no name.
Element parse_xml(std::span<const uint8_t> bytes, const std::string& file, std::string_view root, int newest_version,
                  Faults& faults);

/// Sets the struct's fields and lists from the element. Whatever is misspelt or badly formed is a fault.
void read_fields(const Element& element, const Table& table, void* object, const std::string& file, Faults& faults);

/// A whole document, in UTF-8, that holds the fields which differ from their defaults, and the lists.
std::string write_xml(const Table& table, const void* object, int version);

}  // namespace scraplight::assets
