#include "app/play/host.h"

#include "core/files.h"
#include "world/systems/actors.h"
#include "world/systems/cameras.h"
#include "world/systems/sounds.h"

namespace scraplight::app {
namespace {

namespace fs = std::filesystem;

constexpr float kSecondsBetweenChores = 0.5F;
constexpr float kFaintMenuSound = 0.4F;
constexpr std::ptrdiff_t kMostSaveFiles = 1000;  // Of a profile, with their backups. A script names the slots.
constexpr const char* kCheckpoint = "checkpoint";

}  // namespace

Host::Host(world::Session& session, const RunOptions& options, ivec2 size, const world::Recording* recording)
    : session_(session),
      recording_(recording),
      folders_(folders_for(session, options)),
      view_{.size = size, .camera = stage::camera_of(session.world(), 1)} {
  if (options.bot) bot_.emplace(session, *options.bot, options.seed);
  for (const Fault& fault : settings_faults_) complain(fault.text());
}

template <class Work>
void Host::attempt(const Work& work, std::string_view heading, std::string_view advice) {
  try {
    work();
  } catch (const Error& failure) {
    complain(fmt::format("{}{}{}", heading, failure.what(), advice));
  }
}

void Host::complain(const std::string& text) {
  fmt::print(stderr, "scraplight: {}\n", text);
  interface_.notify(text, true);
}

void Host::take_input(std::span<const platform::Event> events, ivec2 size, Arrival arrival) {
  const bool had_focus = input_.focused();
  if (arrival == Arrival::kInPlay) {
    input_.advance(events);
  } else {
    input_.catch_up(events);
    hud_has_focus_ = false;  // The menu from before the wait must not swallow a key that was put down during it.
  }
  quitting_ |= input_.close_requested();
  const bool minimised = size.x <= 0 || size.y <= 0;
  if (!minimised) view_.size = size;
  if (minimised || input_.pad_lost() || (had_focus && !input_.focused())) desk_.paused = true;

  platform::Actions& actions = preferences_.actions;
  actions.update(input_);
  const bool clicked_widget = hud_wants_pointer_ && input_.pressed(platform::Button::kLeft);
  if (hud_has_focus_ || clicked_widget) actions.swallow();
  // A game with no menu of its own must not be stuck in a pause.
  if (desk_.paused && !hud_has_focus_ && !game().menus && ui::menu_input(input_).accept) desk_.paused = false;
}

void Host::do_chores(float seconds) {
  since_chores_ += seconds;
  const bool due = since_chores_ >= kSecondsBetweenChores;
  if (due) {
    since_chores_ = 0;
    store();
  }
  if (!(edit_watch_ ? edit_watch_->take_news() : due)) return;
  const uint64_t generation = session_.generation();
  if (recording_ != nullptr || !session_.follow_edits() || session_.generation() == generation) return;
  follow_game();
  if (session_.faults().empty()) interface_.notify("Reloaded");
}

void Host::watch_for_edits() {
  const std::chrono::duration<float> pause(kSecondsBetweenChores);
  edit_watch_.emplace(session_.content().source, std::chrono::round<std::chrono::milliseconds>(pause));
}

void Host::follow_game() {
  if (std::exchange(game_, session_.game()) != session_.game()) preferences_.take_actions_of(game());
}

void Host::tick() {
  if (std::exchange(scouted_generation_, session_.generation()) != session_.generation()) {
    session_.world().system<world::Actors>().navigation().build_ahead();
  }
  if (recording_ != nullptr) {
    if (!session_.replay(*recording_) && !std::exchange(replay_ended_, true))
      interface_.notify("The recording has ended");
    return;
  }
  world::World& world = session_.world();
  const Ray pointer = view_.camera.ray_through(input_.pointer() / vec2(view_.size), view_.aspect());
  world::InputRecord input{preferences_.actions.take(), world.system<world::Cameras>().aim(pointer)};
  if (bot_) input = bot_->act();
  input.commands = std::exchange(desk_.commands, {});
  session_.step(input);
  if (std::exchange(world.wants_checkpoint, false)) {
    carry_out({Request::kSave, kCheckpoint, profiles_.save_file(profiles_.current(), kCheckpoint)});
  }
}

void Host::update_interface(float seconds, float blend) {
  view_.camera = stage::camera_of(session_.world(), blend, preferences_.settings.shake);
  ui::HudFrame hud = interface_.update(
      preferences_.actions.took_input() ? ui::MenuInput{.pointer = input_.pointer()} : ui::menu_input(input_), seconds);
  hud_has_focus_ = hud.has_focus;
  hud_wants_pointer_ = hud.wants_pointer;
  for (const ui::Cue cue : hud.cues) play_menu_sound(cue);
  view_.overlay = std::move(hud.overlay);
}

void Host::dress(stage::Stage& stage, float blend) {
  stage.update(session_.world(), blend, view_);
  preferences_.apply(view_.environment);
  session_.report(stage.take_faults());
}

void Host::play_menu_sound(ui::Cue cue) {
  if (game().menu_sound.empty()) return;
  attempt([&] {
    session_.world().system<world::Sounds>().play(game().menu_sound, std::nullopt,
                                                  cue == ui::Cue::kMove ? kFaintMenuSound : 1);
  });
}

void Host::store() {
  for (const std::string& failure : profiles_.store()) complain(failure);
  attempt([&] {
    if (const std::string news = preferences_.store(); !news.empty()) interface_.notify(news, true);
  });
}

bool Host::replaces_world() const {
  const auto replaces = [](const Request& each) { return each.verb == Request::kLoad || each.verb == Request::kStart; };
  return recording_ == nullptr && std::ranges::any_of(desk_.requests, replaces);
}

void Host::carry_out_requests() {
  for (const Request& request : std::exchange(desk_.requests, {})) carry_out(request);
}

void Host::carry_out(const Request& request) {
  store();  // So no save on the disk is newer than the profile beside it.
  if (request.verb == Request::kQuit) {
    quitting_ = true;
  } else if (recording_ != nullptr) {
    interface_.notify("That cannot be done in a replay");
  } else if (request.verb == Request::kSave) {
    attempt([&] { save(request); }, "Could not save: ");
  } else if (request.verb == Request::kLoad) {
    load(request.file);
  } else {
    attempt([&] {
      session_.start(request.name, Random{session_.world().random}.next(), request.options);
      resume();
    });
  }
}

void Host::write_save(const fs::path& file) {
  std::error_code ignored;  // Writing then says what is wrong.
  fs::create_directories(file.parent_path(), ignored);
  const auto files = std::distance(fs::directory_iterator(file.parent_path(), ignored), {});
  if (files >= kMostSaveFiles && !fs::exists(file, ignored)) {
    throw Error("{} holds {} files already", file.parent_path().string(), kMostSaveFiles);
  }
  session_.save(file);
  desk_.saves.forget();
}

void Host::save(const Request& request) {
  write_save(request.file);
  if (game().save_notice) interface_.notify("Saved");
  interface_.tell("on_saved", std::array{script::Value(request.name)});
}

void Host::load(const fs::path& file) {
  std::error_code ignored;
  const fs::path backup = backup_of(file);
  const auto work = [&] {
    session_.load(file);
    resume();
  };
  attempt(work, "Could not load: ",
          fs::exists(backup, ignored) ? fmt::format(". The save before it is {}", backup.filename().string()) : "");
}

void Host::resume() {
  follow_game();
  desk_.paused = false;
  desk_.commands.clear();
}

}  // namespace scraplight::app
