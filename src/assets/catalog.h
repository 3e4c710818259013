// What a game's XML declares: game.xml, the types in types/, and the levels in levels/.
//
//   <types version="1">
//     <dynamic id="barrel" model="models/barrel.glb" mass="25"/>
//     <dynamic id="beacon" type="barrel" mass="30">           inherits fields and members
//       <light name="lamp" position="0 0.6 0" range="6"/>     a member
//     </dynamic>
//     <patch id="barrel" mass="50"/>                          changes a type before anything inherits from it
//   </types>
//   <level version="1" script="scripts/yard.lua">
//     <dynamic type="beacon" name="first" position="1 2 3" rotation="0 90 0" mass="35"/>
//   </level>
//
// An element's name is its kind, and its other attributes are that kind's fields.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "assets/fields.h"
#include "assets/game_files.h"
#include "core/fault.h"

namespace scraplight::assets {

/// The tables that a game's XML is read with. They must outlive all that is read.
struct Vocabulary {
  const Table* game = nullptr;   ///< For the root of game.xml.
  const Table* level = nullptr;  ///< For the root of a level.
  std::vector<const Table*> kinds;
};

/// A field in which one object differs from its type.
struct Setting {
  const Field* field = nullptr;
  FieldValue value;
};

struct Element;
struct Type;

/// An object of a level, or a member of a type or of another such object.
struct Placed {
  const Type* type = nullptr;  ///< Catalog::plain() of its kind, if it names none.
  std::vector<Setting> settings;
  std::string name;
  vec3 position{0};  ///< Relative to its owner.
  quat rotation = kNoRotation;
  std::vector<Placed> members;              ///< Besides those of its type.
  std::shared_ptr<const std::string> file;  ///< Where XML places it, as a Fault has that. Null if none does.
  int line = 0;
};

struct Type {
  std::string id;  ///< Empty for a plain one.
  const Table* kind = nullptr;
  std::shared_ptr<const void> data;  ///< The kind's struct.
  std::vector<Placed> members;       ///< No type contains itself, however indirectly.
  std::string declared_at;           ///< Its file and line, for messages. Empty for a plain one.
};

/// For a message: its id or kind, and where it is declared.
std::string describe(const Type& type);

struct Level {
  std::string id;
  std::shared_ptr<const void> data;  ///< The struct of Vocabulary::level.
  std::vector<Placed> objects;
};

/// A file that some field names.
struct FileUse {
  std::string name;
  FileKind kind = FileKind::kNone;
  std::string used_in;  ///< As a Fault has them.
  int line = 0;
};

/// From XML's `rotation`: degrees about Z, then X, then Y.
quat rotation_from_degrees(vec3 degrees);

/// The file in which a game would have a level of this id.
std::string level_file_of(std::string_view id);

class Catalog {
 public:
  /// Reads game.xml and every type. It is fit for use only if this adds nothing to `faults`. A name that finds its
  /// file only because slashes and letter case do not count adds to `remarks`. The files must outlive it.
  Catalog(const GameFiles& files, Vocabulary vocabulary, Faults& faults, Faults& remarks);
  ~Catalog();
  Catalog(const Catalog&) = delete;
  Catalog& operator=(const Catalog&) = delete;

  /// The struct of Vocabulary::game.
  [[nodiscard]] const void* game() const;

  /// Null if there is none.
  [[nodiscard]] const Type* find(std::string_view id) const;

  /// Throws an Error that gives the nearest id.
  [[nodiscard]] const Type& operator[](std::string_view id) const;

  /// The type with a kind's defaults. Throws an Error that gives the nearest kind.
  [[nodiscard]] const Type& plain(std::string_view kind) const;

  /// In the order of their ids.
  [[nodiscard]] std::vector<const Type*> types() const;

  /// A level's id is its path below levels/, without ".xml".
  [[nodiscard]] std::vector<std::string> level_ids() const;

  /// The level points into this catalog. Throws an Error that gives the nearest id if there is no such level.
  Level read_level(std::string_view id, Faults& faults, Faults& remarks);

  /// The same from other text than the file's, or from a root as parse_xml() gives it. There need be no such file.
  Level read_level(std::string_view id, std::span<const uint8_t> bytes, Faults& faults, Faults& remarks);
  Level read_level(std::string_view id, const Element& root, Faults& faults, Faults& remarks);

  /// Each file that game.xml, the types and the levels read so far name, with the first place that does.
  [[nodiscard]] std::vector<FileUse> files_used() const;

 private:
  struct State;

  std::unique_ptr<State> state_;
};

/// An XSD for game.xml, types and levels.
std::string write_schema(const Vocabulary& vocabulary);

/// Every element and field, with its form, default and range, in Markdown.
std::string write_reference(const Vocabulary& vocabulary);

}  // namespace scraplight::assets
