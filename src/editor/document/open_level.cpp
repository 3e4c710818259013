#include "editor/document/open_level.h"

#include <algorithm>

#include "assets/files/names.h"
#include "core/files.h"
#include "editor/document/importing.h"
#include "editor/document/level_file.h"
#include "editor/document/recovery.h"
#include "platform/folders.h"

namespace scraplight::editor {
namespace {

constexpr float kSecondsBetweenCopies = 0.5F;

/// XML of the same id would hide it, so none is made either.
void refuse_layout(world::Game& game, const std::string& id) {
  const assets::GameFiles& files = game.content().files;
  if (!files.spelling(assets::level_file_of(id)).empty()) return;
  for (const std::string& other : game.catalog().level_ids()) {
    if (assets::fold_case(other) != assets::fold_case(id)) continue;
    throw Error("the level \"{}\" is a glTF file: change it in Blender, and export it again", other);
  }
}

/// The level's id as its file spells it.
std::string find_or_create(world::Game& game, const LevelOptions& options) {
  const std::string& id = options.level.empty() ? game.desc().level : options.level;
  refuse_layout(game, id);
  if (options.create) {
    write_new_level(game.content().files, options.level);
    Faults none;
    game.content().refresh(none);
  }
  if (id.empty())
    throw Error("{}: names no level to start with, so say which to edit", game.content().files.locate("game.xml"));
  return game.level(id)->id;
}

std::filesystem::path recovery_folder_for(const world::Game& game, const LevelOptions& options) {
  return options.recovery_folder.empty() ? platform::user_folders(game.desc().id).data / "recovery"
                                         : options.recovery_folder;
}

/// Levels and scripts are read only when they are played.
bool shows_in_preview(const std::string& file) {
  const std::string name = assets::fold_case(file);
  return !name.starts_with("levels/") && !name.ends_with(".lua");
}

}  // namespace

struct OpenLevel::State {
  State(const LevelOptions& options, std::shared_ptr<world::Content> files, const std::shared_ptr<world::Game>& game)
      : modules(options.modules),
        content(std::move(files)),
        level(find_or_create(*game, options)),
        file(content->files, level),
        document(game, level, file.known),
        recovery(recovery_folder_for(*game, options), level, file.location()),
        read_only(file.why_read_only()) {
    for (Rescue& rescue : recovery.find(notices)) {
      rescues.push_back(std::move(rescue));
      if (rescues.back().work == file.known) forget_rescue();
    }
  }

  /// Notes an Error in place of throwing it. False if there was one.
  template <class Work>
  bool noting(const Work& work) {
    try {
      work();
      return true;
    } catch (const world::Refusal& refusal) {
      for (const Fault& fault : refusal.faults) notices.push_back(fault.text());
    } catch (const Error& failure) {
      notices.emplace_back(failure.what());
    }
    return false;
  }

  [[nodiscard]] bool modified() const { return document.version() != saved_version; }

  void forget_rescue() {
    std::error_code ignored;  // It is then offered again.
    std::filesystem::remove(rescues.back().file, ignored);
    rescues.pop_back();
  }

  void copy_unsaved_work() {
    copied_version = document.version();
    since_copy = 0;
    if (modified()) {
      recovery.write(file.known, document.snapshot());
    } else {
      recovery.erase();
    }
  }

  /// The same failure is noted only once.
  bool finish_copy() {
    try {
      recovery.finish();
      return true;
    } catch (const Error& failure) {
      if (std::exchange(copy_failure, failure.what()) != failure.what()) {
        notices.push_back(fmt::format("unsaved work would not survive a crash: {}", failure.what()));
      }
      return false;
    }
  }

  void look_at_files() {
    Faults faults;
    content->refresh(faults);
    for (const Fault& fault : faults) notices.push_back(fault.text());
    for (const std::string& name : content->take_changed()) {
      game_changed |= shows_in_preview(name);
      level_changed |= name == file.name();
    }
  }

  void take_file(std::string step) {
    std::optional<std::vector<uint8_t>> bytes = file.read();
    if (!bytes) throw Error("{}: has gone; saving writes it again", file.location());
    document.end_step();
    document.replace(*bytes, std::move(step));
    file.known = std::move(*bytes);
    saved_version = document.version();
    copied_version.reset();
  }

  void follow_level_file() {
    if (file.read() == file.known) return;
    if (modified())
      throw Error("{}: has been changed by something else, while it has unsaved changes here", file.location());
    take_file("Reload");
  }

  std::vector<world::Module> modules;
  std::shared_ptr<world::Content> content;
  std::string level;
  LevelFile file;
  Document document;
  Recovery recovery;
  std::string read_only;
  std::vector<Rescue> rescues;  ///< The newest is last.
  std::vector<std::string> notices;
  uint64_t saved_version = 0;
  std::optional<uint64_t> copied_version = 0;  ///< Nothing if the copy is out of date whatever the version.
  float since_copy = kSecondsBetweenCopies;
  std::string copy_failure;
  bool game_changed = false;
  bool level_changed = false;
};

OpenLevel::OpenLevel(const LevelOptions& options) {
  auto content = std::make_shared<world::Content>(options.source);
  const std::shared_ptr<world::Game> game = world::Game::open(content, options.modules);
  state_ = std::make_unique<State>(options, std::move(content), game);
}

OpenLevel::~OpenLevel() {
  if (state_->copied_version != document().version()) state_->copy_unsaved_work();
}

Document& OpenLevel::document() const { return state_->document; }

void OpenLevel::update(float seconds) {
  document().preview().advance(seconds);
  state_->since_copy += seconds;
  if (state_->recovery.busy()) return;
  state_->finish_copy();
  if (state_->copied_version != document().version() && state_->since_copy >= kSecondsBetweenCopies) {
    state_->copy_unsaved_work();
  }
}

bool OpenLevel::follow_edits() {
  State& state = *state_;
  if (!state.read_only.empty()) state.read_only = state.file.why_read_only();
  state.noting([&] { state.look_at_files(); });
  const auto take_game = [&] { document().replace_game(world::Game::open(state.content, state.modules)); };
  const bool wants_game = std::exchange(state.game_changed, false);
  bool has_game = wants_game && state.noting(take_game);
  if (std::exchange(state.level_changed, false) && state.noting([&] { state.follow_level_file(); })) {
    // The old level may have needed a type that the new one does without.
    if (wants_game && !has_game) has_game = state.noting(take_game);
  }
  return has_game;
}

std::vector<std::string> OpenLevel::take_notices() { return std::exchange(state_->notices, {}); }

bool OpenLevel::modified() const { return state_->modified(); }

std::string OpenLevel::why_read_only() const { return state_->read_only; }

void OpenLevel::save(bool overwrite) {
  document().end_step();
  state_->look_at_files();
  state_->read_only = state_->file.why_read_only();
  std::vector<uint8_t> bytes = document().bytes();
  (void)document().game().read_level(state_->level, bytes);  // The limits of a whole file are checked only here.
  state_->file.write(std::move(bytes), overwrite);
  state_->saved_version = document().version();
  state_->copy_unsaved_work();
}

void OpenLevel::revert() {
  state_->look_at_files();
  state_->take_file("Revert");
}

void OpenLevel::abandon() {
  state_->copied_version = document().version();
  state_->recovery.erase();
}

std::optional<UnsavedWork> OpenLevel::unsaved_work() const {
  if (state_->rescues.empty()) return std::nullopt;
  return UnsavedWork{state_->rescues.back().file, state_->rescues.back().base != state_->file.known};
}

void OpenLevel::recover() {
  if (state_->rescues.empty()) return;
  const Rescue& rescue = state_->rescues.back();
  document().end_step();
  try {
    document().replace(rescue.work, "Recover");
  } catch (const Error& failure) {
    const std::filesystem::path copy = std::filesystem::path(rescue.file).replace_extension(".xml");
    write_file(copy, rescue.work);
    throw Error("the unsaved work no longer fits the game, so its XML is in {}: {}", copy.string(), failure.what());
  }
  state_->file.known = rescue.base;
  state_->copy_unsaved_work();
  if (state_->finish_copy()) {
    state_->forget_rescue();
  } else {
    state_->rescues.pop_back();
  }
}

void OpenLevel::discard_unsaved_work() {
  if (!state_->rescues.empty()) state_->forget_rescue();
}

std::string OpenLevel::import_model(const std::filesystem::path& file) {
  State& state = *state_;
  state.look_at_files();
  // Ids are chosen among the types as they are now.
  const std::shared_ptr<world::Game> current = world::Game::open(state.content, state.modules);
  return import_glb(*current, file, [&](const std::string& id) {
    state.look_at_files();
    const std::shared_ptr<world::Game> game = world::Game::open(state.content, state.modules);
    world::World(game).objects().spawn({&game->type(id)});
    document().replace_game(game);
    state.game_changed = false;
  });
}

std::unique_ptr<world::Session> OpenLevel::play() const {
  auto session = std::make_unique<world::Session>(state_->content, state_->modules);
  session->substitute_level(state_->level, document().bytes());
  return session;
}

}  // namespace scraplight::editor
