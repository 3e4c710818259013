#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "editor/document/preview.h"

namespace scraplight::editor {

/// An object to be placed.
struct NewObject {
  std::string type;     ///< A type's id, or the name of a kind.
  world::Placement at;  ///< In the world.
  ElementId owner = ElementId::kLevel;
  std::vector<std::pair<std::string, std::string>> attributes;  ///< Such as a name or required fields, as in XML.
};

struct Move {
  ElementId id = ElementId::kNone;
  world::Placement to;  ///< In the world.
};

struct LevelFault {
  ElementId id = ElementId::kNone;
  Fault fault;
};

/// A level's XML under edit. It keeps every byte that no command changes, faults included. A command that would bring
/// a fault to an element that has none throws an Error with the reason, and changes nothing.
class Document {
 public:
  /// `level` is its id. Throws a world::Refusal if it is not well-formed XML, or is past a limit.
  Document(std::shared_ptr<world::Game> game, std::string_view level, std::span<const uint8_t> bytes);
  ~Document();
  Document(const Document&) = delete;
  Document& operator=(const Document&) = delete;

  [[nodiscard]] world::Game& game() const;
  [[nodiscard]] const std::shared_ptr<world::Game>& shared_game() const;
  [[nodiscard]] const std::string& level() const;

  /// Each command keeps it in step. replace_game() makes another.
  [[nodiscard]] Preview& preview() const;

  /// The file.
  [[nodiscard]] std::vector<uint8_t> bytes() const;

  /// What bytes() gives now, to be called later on any thread. It is much quicker to take.
  [[nodiscard]] std::function<std::vector<uint8_t>()> snapshot() const;

  /// Differs after each change, and is again what it was when that is undone.
  [[nodiscard]] uint64_t version() const;

  /// What would keep the game from loading it. Listing them goes through the whole level, in the order of its file.
  [[nodiscard]] bool has_faults() const;
  [[nodiscard]] std::vector<LevelFault> faults() const;

  // Elements. All but exists() throw an Error for one that is not there. References last until the next change.

  [[nodiscard]] bool exists(ElementId id) const;
  [[nodiscard]] ElementId owner(ElementId id) const;
  [[nodiscard]] const std::vector<ElementId>& members(ElementId id) const;

  /// All that is inside it, however deep, in the order of the file.
  [[nodiscard]] std::vector<ElementId> objects(ElementId within = ElementId::kLevel) const;

  /// The fields that it can have. For kLevel, those of a level, and for an unknown kind, a group's.
  [[nodiscard]] const assets::Table& kind(ElementId id) const;

  /// Empty if it has none.
  [[nodiscard]] std::string_view type(ElementId id) const { return written(id, "type").value_or(""); }
  [[nodiscard]] std::string_view name(ElementId id) const { return written(id, "name").value_or(""); }

  /// An attribute's text, if the element itself has it.
  [[nodiscard]] std::optional<std::string_view> written(ElementId id, std::string_view attribute) const;

  /// A field's value: its own if that can be read, or else its type's. "type", "name", "position" and "rotation" count
  /// as fields here and in set(), and are as in XML, so relative to the owner.
  [[nodiscard]] assets::FieldValue value(ElementId id, std::string_view field) const;

  /// In the world.
  [[nodiscard]] world::Placement placement(ElementId id) const;

  /// Those that exist and are not inside another of them, each once.
  [[nodiscard]] std::vector<ElementId> outermost(std::span<const ElementId> ids) const;

  /// The XML of the outermost of them, with their places in the world, for paste() or for a text editor.
  [[nodiscard]] std::string copy(std::span<const ElementId> ids) const;

  // Commands. Each is one step, unless a step has been begun.

  ElementId place(const NewObject& object);

  /// Moves and turns them, to the millimetre and the hundredth of a degree. Members go with their owners.
  void move(std::span<const Move> moves);

  /// Numbers are rounded to a few digits.
  void set(std::span<const ElementId> ids, std::string_view field, const assets::FieldValue& value);

  /// As it would be typed in the file, but with nothing escaped.
  void set_text(std::span<const ElementId> ids, std::string_view field, std::string_view text);

  /// Removes the attribute, so that the type's value holds. It may be a faulty one that is no field.
  void reset(std::span<const ElementId> ids, std::string_view field);

  /// The empty name removes it.
  void rename(ElementId id, std::string_view name);

  /// Copies the outermost of them, each after its original and with a name of its own, and returns the copies.
  std::vector<ElementId> duplicate(std::span<const ElementId> ids, vec3 offset = vec3(0));

  /// Adds the objects that this XML places to the level, each with a name of its own, and returns them.
  std::vector<ElementId> paste(std::string_view xml);

  /// With their members. The comments beside them stay.
  void remove(std::span<const ElementId> ids);

  /// Makes them members of another, or of kLevel. They stay where they are in the world.
  void nest(std::span<const ElementId> ids, ElementId owner);

  /// Puts another text in place of the whole, and fails as the constructor does. All objects get new ids.
  void replace(std::span<const uint8_t> bytes, std::string step);

  // History.

  /// Makes one step of all commands up to end_step(), as for a drag or a slider. One that is open is ended first.
  void begin_step(std::string name);

  /// These do nothing unless a step is open. One that has changed nothing is forgotten.
  void end_step();
  void cancel_step();

  /// Such as "Move". Empty if there is nothing to undo or redo.
  [[nodiscard]] std::string_view undo_name() const;
  [[nodiscard]] std::string_view redo_name() const;

  /// They end an open step first, and return the objects that they changed or brought back.
  std::vector<ElementId> undo();
  std::vector<ElementId> redo();

  /// For when the game's other files have changed. Faults may come and go with it.
  void replace_game(std::shared_ptr<world::Game> game);

 private:
  struct State;

  std::unique_ptr<State> state_;
};

}  // namespace scraplight::editor
