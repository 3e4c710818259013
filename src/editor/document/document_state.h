// Shared by document.cpp, which reads a document and walks its history, editing.cpp, with the commands, and faults.cpp.
#pragma once

#include <functional>

#include "editor/document/document.h"
#include "editor/document/history.h"

namespace scraplight::editor {

/// Faults that come from the file or from history are taken as they are. An edit may not bring any.
enum class NewFaults : uint8_t { kRefused, kTaken };

struct Document::State {
  State(std::shared_ptr<world::Game> its_game, assets::Level read, std::span<const uint8_t> bytes);

  /// Throws an Error unless it exists. The second also refuses kLevel.
  [[nodiscard]] const assets::WrittenElement& element(ElementId id) const;
  void require_object(ElementId id) const;

  /// The table that has this field of an element, which may be that of the attributes which all objects have.
  [[nodiscard]] const assets::Table& table_for(ElementId id, std::string_view field) const;
  [[nodiscard]] const assets::Table& kind(ElementId id) const;

  /// In the world, by the tree as it is now: what its own placement is relative to, and where that puts it.
  [[nodiscard]] world::Placement base_of(ElementId id) const;
  [[nodiscard]] world::Placement placement(ElementId id) const;

  /// Its text before the open step, if there is one.
  [[nodiscard]] Text original(ElementId id) const;

  /// Makes one step of what `work` does, or if that or its result is refused, takes it all back.
  void command(std::string name, const std::function<void(Step&)>& work, NewFaults faults = NewFaults::kRefused);

  /// Has the preview follow a step that was just made or undone. If it cannot, `reverse` is called.
  void show(const Step& step, void (Step::*reverse)() const, NewFaults faults = NewFaults::kTaken) const;

  std::shared_ptr<world::Game> game;
  std::string level;
  Tree tree;
  History history;
  std::unique_ptr<Preview> preview;
};

}  // namespace scraplight::editor
