#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/error.h"
#include "editor/document/document.h"
#include "world/session.h"

namespace scraplight::editor {

/// The refusal to save over what someone else has written.
class ChangedOnDisk : public Error {
 public:
  using Error::Error;
};

struct LevelOptions {
  world::GameSource source;  ///< With mods, all that is saved or imported goes into the last of them.
  std::vector<world::Module> modules;
  std::string level;                      ///< If empty, the one that the game starts with.
  bool create = false;                    ///< Writes a new level first. Throws an Error if there is one of that id.
  std::filesystem::path recovery_folder;  ///< If empty, one in the user's folders.
};

/// Work that an editor left unsaved when it was killed.
struct UnsavedWork {
  std::filesystem::path file;
  bool stale = false;  ///< The level's file has changed since, so saving this work will need `overwrite`.
};

/// A Document with its files: the level's own, the rest of the game, and a copy of unsaved work.
class OpenLevel {
 public:
  /// Throws a world::Refusal if the game's types have faults or no Document can hold the level, and an Error if either
  /// is not there.
  explicit OpenLevel(const LevelOptions& options);

  /// Unsaved work is left for the next editor to offer, unless abandon() was called.
  ~OpenLevel();
  OpenLevel(const OpenLevel&) = delete;
  OpenLevel& operator=(const OpenLevel&) = delete;

  [[nodiscard]] Document& document() const;

  /// Once a frame: advances the preview, and has unsaved work copied on another thread.
  void update(float seconds);

  /// Takes in the game's files that have changed. The level's own is merged with what is unsaved. It looks at every
  /// file, so twice a second is enough. True if there is a new Game, and so a new preview.
  bool follow_edits();

  /// Goes up each time that follow_edits() finds anything changed. It then notes afresh what is still wrong.
  [[nodiscard]] uint64_t files_version() const;

  /// What went wrong in the background since the last call, such as a fault in an edited file, one line each.
  std::vector<std::string> take_notices();

  /// Whether there is unsaved work.
  [[nodiscard]] bool modified() const;

  /// Why save() cannot work, such as that the game is a zip. Empty if nothing is known to stop it.
  [[nodiscard]] std::string why_read_only() const;

  /// Replaces the file in one go. Throws ChangedOnDisk if it is no longer what was opened or last saved, unless told
  /// to `overwrite`, which keeps the other text in a file beside it. Throws an Error if it cannot be written.
  void save(bool overwrite = false);

  /// Takes the file as it is now, as a step that can be undone.
  void revert();

  /// Has the copy of unsaved work brought up to date, and waits for it. Throws an Error if it cannot be written.
  void keep_unsaved_work();

  /// The user has chosen to lose what is unsaved. Call it before closing.
  void abandon();

  /// The newest that there is for this level. It is kept, and offered again, until it is recovered or discarded.
  [[nodiscard]] std::optional<UnsavedWork> unsaved_work() const;

  /// As a step that can be undone. If no Document can hold the work, the Error names a copy of its XML.
  void recover();
  void discard_unsaved_work();

  /// Copies a .glb into models/, declares a static type for it in types/imported.xml, and returns that type's id.
  /// There is a new Game afterwards. Throws an Error, and leaves no file, if the model cannot be used.
  std::string import_model(const std::filesystem::path& file);

  /// A session in which this level is the document as it stands. It shares the models that are loaded, and is yet to
  /// be started: `session->start(document().level(), seed)`.
  [[nodiscard]] std::unique_ptr<world::Session> play() const;

 private:
  struct State;

  std::unique_ptr<State> state_;
};

}  // namespace scraplight::editor
