// The objects that levels place, and the members of types.
#pragma once

#include "assets/catalog/index.h"

namespace scraplight::assets {

/// The attributes that a placed object of any kind has.
const Table& placement_table();

/// The text of "position" or "rotation". Throws an Error that gives the cause.
vec3 placement_vector(std::string_view attribute, std::string_view text);

/// Reads the objects of one file. The fields of all types must be complete.
class ObjectReader {
 public:
  ObjectReader(Index& index, Report& report);

  /// Reads those children of `owner` that are objects, and not items of its table's lists. One with the name of an
  /// object in `objects` changes that object. Takes and returns whether all of them are sound.
  bool read_members(const Element& owner, const Table& table, std::vector<Placed>& objects, bool sound);

  /// Reports members that would double one of their owner's type. The members of all types must be complete.
  void report_doubles();

 private:
  /// A named member of an object that has a type.
  struct Addition {
    const TypeEntry* owner = nullptr;
    const Attribute* name = nullptr;
  };

  bool read_object(const Element& element, Placed& object, bool sound);
  bool read_placement(const Attribute& attribute, Placed& object);
  bool read_setting(const Attribute& attribute, Placed& object);
  bool verify(const Placed& object, int line);
  void check_children(const Element& element, const Placed& object);

  Index& index_;
  Report& report_;
  std::shared_ptr<const std::string> file_ = std::make_shared<const std::string>(report_.file());
  FieldReader fields_;
  std::vector<std::string> placement_names_;
  std::vector<Addition> additions_;
};

/// What an owner comes to once it has these members too. The extents of their types must be known.
Extent extent_with(Extent owner, std::span<const Placed> members);

}  // namespace scraplight::assets
