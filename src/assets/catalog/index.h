// Everything that a game's XML can name, and the lookups of those names.
#pragma once

#include <map>
#include <optional>
#include <set>

#include "assets/catalog.h"
#include "assets/xml/field_reader.h"

namespace scraplight::assets {

/// The version of game.xml, types and levels.
inline constexpr int kCatalogVersion = 1;

/// What an object comes to with all of its members.
struct Extent {
  size_t objects = 1;
  size_t depth = 1;
};

/// Every Type of a catalog is one of these. Its kind is null if that was misspelt.
struct TypeEntry : Type {
  bool sound = false;  ///< No fault was found in its fields, so one found in what uses it is that object's own.
  Extent extent;
  std::set<std::string, std::less<>> member_names;
};

inline const TypeEntry& entry_of(const Placed& placed) { return static_cast<const TypeEntry&>(*placed.type); }

class Index {
 public:
  using Entries = std::map<std::string, TypeEntry, std::less<>>;

  Index(const GameFiles& game_files, Vocabulary tables);

  /// Nothing, with a fault, if the file cannot be read.
  std::optional<std::vector<uint8_t>> read_xml_file(const std::string& name, Faults& faults) const;

  /// The file's root, or with a fault an element that has no name.
  Element read_document(const std::string& name, std::string_view root, Faults& faults) const;
  Element parse_document(const std::optional<std::vector<uint8_t>>& bytes, const std::string& name,
                         std::string_view root, Faults& faults) const;

  /// From the message of a failure to read that file, which may start with its name already.
  [[nodiscard]] Fault fault_in(const std::string& name, const std::string& message) const;

  /// A reader that looks up the files, types and levels which fields name.
  FieldReader reader(Report& report);

  /// Null if there is no usable type of this id and, unless that is empty, this kind. A fault then says why, unless an
  /// earlier one is the cause.
  const TypeEntry* find_type(std::string_view id, std::string_view kind, int line, Report& report) const;

  /// The file of a level: its XML, or failing that its glTF. Throws an Error that gives the nearest id.
  [[nodiscard]] std::string level_file(std::string_view id) const;

  [[nodiscard]] std::vector<std::string> level_ids() const;
  [[nodiscard]] std::vector<std::string> type_ids() const;

  const GameFiles& files;
  Vocabulary vocabulary;
  std::vector<std::string> kind_names;
  Entries plain;  ///< By kind.
  Entries types;
  bool types_missing = false;  ///< Some could not be read, so an id that is not there may well be right.
  std::map<std::pair<std::string, FileKind>, FileUse> files_used;

 private:
  bool resolve(const Field& field, std::string& name, int line, Report& report);
  void resolve_file(std::string& name, FileKind kind, int line, Report& report);
};

/// Whether a level's file is XML.
bool is_xml_level(std::string_view file);

/// The id of the level in a file.
std::string level_id_of(std::string_view file);

}  // namespace scraplight::assets
