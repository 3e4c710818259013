#pragma once

#include <map>
#include <memory>
#include <span>
#include <vector>

#include "assets/catalog.h"
#include "script/sandbox.h"
#include "world/content.h"
#include "world/game_desc.h"
#include "world/module.h"

namespace scraplight::world {

/// The faults that keep a game, a level or a save from being used. Its message is the first of them.
class Refusal : public Error {
 public:
  explicit Refusal(Faults all);

  Faults faults;
};

/// With its detail on the lines after it.
inline std::string full_text(const Fault& fault) {
  return fault.text() + (fault.detail.empty() ? "" : "\n") + fault.detail;
}

/// The tables for the XML of a game that has these modules, the engine's among them.
struct Tables {
  explicit Tables(std::span<const Module> modules);
  Tables(const Tables&) = delete;
  Tables& operator=(const Tables&) = delete;

  assets::Table actions = action_table();
  assets::Table game = game_table(actions);
  std::vector<Kind> kinds;
  assets::Vocabulary vocabulary{&game, &level_table()};
};

/// One version of a game's XML and Lua. An edit makes a new Game, so the last good one can carry on.
class Game {
 public:
  /// It is fit for use only if this adds nothing to `faults`. The engine's module need not be among `modules`.
  Game(std::shared_ptr<Content> content, std::span<const Module> modules, Faults& faults, Faults& remarks);

  /// Throws a Refusal if the game has faults.
  static std::shared_ptr<Game> open(std::shared_ptr<Content> content, std::span<const Module> modules = {});

  [[nodiscard]] const GameDesc& desc() const { return *static_cast<const GameDesc*>(catalog_.game()); }
  [[nodiscard]] Content& content() const { return *content_; }
  [[nodiscard]] std::span<const Module> modules() const { return modules_; }
  assets::Catalog& catalog() { return catalog_; }

  /// By its id, or the bare type of a kind by the kind's name. Throws an Error that gives the nearest id.
  [[nodiscard]] const assets::Type& type(std::string_view name) const;

  /// Throws a Refusal if it has faults, and an Error if there is none. The empty id gives an empty level.
  std::shared_ptr<const assets::Level> level(std::string_view id);

  /// A level from other text than its file's. Throws a Refusal if it has faults.
  assets::Level read_level(std::string_view id, std::span<const uint8_t> bytes);

  /// Has level() give that from now on.
  void substitute_level(const std::string& id, std::span<const uint8_t> bytes);

  /// Has level() give one that the catalog has read already, without faults.
  void keep_level(assets::Level level);

  /// A type's struct, or a changed copy of it, as what every kind's struct is.
  [[nodiscard]] std::shared_ptr<const ObjectDesc> describe(const assets::Type& type,
                                                           std::span<const assets::Setting> settings = {}) const;

  /// The place of an action in an InputRecord. Throws an Error that gives the nearest id.
  [[nodiscard]] size_t action(std::string_view id) const;

  /// A Lua file as it was when this Game first read it. Throws an Error if there is none.
  const script::Source& script(std::string_view name);

  /// The Lua files that have been read.
  [[nodiscard]] std::vector<std::string> scripts_read() const;

 private:
  std::shared_ptr<Content> content_;
  std::vector<Module> modules_;
  Tables tables_;
  assets::Catalog catalog_;
  std::map<std::string, std::shared_ptr<const assets::Level>, std::less<>> levels_;
  std::map<std::string, script::Source, std::less<>> scripts_;
};

}  // namespace scraplight::world
