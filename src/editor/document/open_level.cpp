#include "editor/document/open_level.h"

#include <algorithm>

#include "assets/catalog/index.h"
#include "assets/files/names.h"
#include "assets/xml/encoding.h"
#include "core/files.h"
#include "editor/document/importing.h"
#include "editor/document/level_file.h"
#include "editor/document/merging.h"
#include "editor/document/reading.h"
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
  const assets::GameFiles& files = game.content().files;
  if (id.empty()) throw Error("{}: names no level to start with, so say which to edit", files.locate("game.xml"));
  const std::string file = files.spelling(assets::level_file_of(id));
  if (!assets::fold_case(file).starts_with("levels/")) {
    throw Error("{} (--new makes a level)", unknown_name("level", id, game.catalog().level_ids()));
  }
  return assets::level_id_of(file);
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

/// All three must be well-formed XML. Nothing if they cannot be merged, or that is no longer so afterwards.
std::optional<std::vector<uint8_t>> merge_levels(std::span<const uint8_t> base, std::span<const uint8_t> mine,
                                                 std::span<const uint8_t> theirs) {
  const auto text_of = [](std::span<const uint8_t> bytes) {
    return assets::to_utf8(bytes, assets::encoding_of(bytes));
  };
  const std::optional<std::string> text = merge_lines(text_of(base), text_of(mine), text_of(theirs));
  if (!text) return std::nullopt;
  std::vector<uint8_t> merged = assets::from_utf8(*text, assets::encoding_of(theirs));
  Faults faults;
  (void)assets::parse_xml(merged, "", "level", assets::kCatalogVersion, faults);
  return faults.empty() ? std::optional(std::move(merged)) : std::nullopt;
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
      has_news = true;
      level_changed |= name == file.name();
      // Any file may be the one whose absence is a fault.
      game_changed |= name != file.name() && (shows_in_preview(name) || document.has_faults());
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
    std::optional<std::vector<uint8_t>> theirs = file.read();
    if (theirs == file.known) return;
    if (!theirs || !modified()) return take_file("Reload");
    (void)read_for_editing(document.game(), level, *theirs);
    const std::optional<std::vector<uint8_t>> merged = merge_levels(file.known, document.bytes(), *theirs);
    if (!merged) {
      throw Error("{}: has been changed by something else, in lines that have unsaved changes here",
                  content->files.locate(file.name()));
    }
    document.end_step();
    document.replace(*merged, "Merge with the file");
    saved_version = merged == theirs ? std::optional(document.version()) : std::nullopt;
    file.known = std::move(*theirs);
    copied_version.reset();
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
  std::optional<uint64_t> saved_version = 0;   ///< Nothing if no version is what the file has.
  std::optional<uint64_t> copied_version = 0;  ///< Nothing if the copy is out of date whatever the version.
  float since_copy = kSecondsBetweenCopies;
  std::string copy_failure;
  uint64_t files_version = 0;
  bool has_news = false;      ///< Since follow_edits() last tried to take in these two.
  bool game_changed = false;  ///< Each stays set until that has worked.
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

void OpenLevel::keep_unsaved_work() {
  state_->copy_unsaved_work();
  state_->recovery.finish();
}

bool OpenLevel::follow_edits() {
  State& state = *state_;
  if (!state.read_only.empty()) state.read_only = state.file.why_read_only();
  state.noting([&] { state.look_at_files(); });
  if (!std::exchange(state.has_news, false)) return false;
  ++state.files_version;
  const auto take_game = [&] { document().replace_game(world::Game::open(state.content, state.modules)); };
  const bool has_game = state.game_changed && state.noting(take_game);
  if (has_game) state.game_changed = false;
  if (state.level_changed) state.level_changed = !state.noting([&] { state.follow_level_file(); });
  return has_game;
}

uint64_t OpenLevel::files_version() const { return state_->files_version; }

std::vector<std::string> OpenLevel::take_notices() { return std::exchange(state_->notices, {}); }

bool OpenLevel::modified() const { return state_->modified(); }

std::string OpenLevel::why_read_only() const { return state_->read_only; }

void OpenLevel::save(bool overwrite) {
  document().end_step();
  state_->look_at_files();
  state_->read_only = state_->file.why_read_only();
  std::vector<uint8_t> bytes = document().bytes();
  (void)read_for_editing(document().game(), state_->level, bytes);  // The limits of a whole file are checked only here.
  state_->file.write(std::move(bytes), overwrite);
  state_->saved_version = document().version();
  state_->copy_unsaved_work();
}

void OpenLevel::revert() {
  state_->look_at_files();
  state_->take_file("Revert");
  state_->has_news = true;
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
    throw Error("the unsaved work cannot be opened, so its XML is in {}: {}", copy.string(), failure.what());
  }
  if (std::exchange(state_->file.known, rescue.base) != rescue.base) state_->has_news = state_->level_changed = true;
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
