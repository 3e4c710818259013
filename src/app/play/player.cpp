#include "app/play/player.h"

#include "app/play/interface.h"
#include "bot/bot.h"
#include "core/files.h"
#include "core/stopwatch.h"
#include "platform/folders.h"
#include "render/auto_quality.h"
#include "render/renderer.h"
#include "stage/rehearsal.h"
#include "stage/soundscape.h"
#include "stage/stage.h"
#include "ui/window_link.h"
#include "world/systems/cameras.h"
#include "world/systems/sounds.h"

namespace scraplight::app {
namespace {

namespace fs = std::filesystem;

constexpr float kSecondsBetweenChores = 0.5F;  // Looking for edits, and storing settings and profiles.
constexpr float kSleepSeconds = 0.1F;          // While minimised.
constexpr float kMostLoadingSeconds = 3;       // For the models of types that no object has yet.
constexpr float kFaintMenuSound = 0.4F;
constexpr const char* kCheckpoint = "checkpoint";

class Player {
 public:
  Player(world::Session& session, const WindowOptions& options, const world::Recording* recording, bot::Bot* bot)
      : session_(session),
        options_(options),
        recording_(recording),
        bot_(bot),
        window_({game().title.empty() ? game().id : game().title, options.size}),
        view_{.size = options.size, .camera = stage::camera_of(session.world(), 1), .settings = options.settings} {
    for (const Fault& fault : settings_faults_) interface_.notify(fault.text(), true);
  }

  void run() {
    stage::rehearse(session_.game(), stage_, renderer_, chosen_settings(), kMostLoadingSeconds);
    Stopwatch watch;
    while (!quitting_) frame(static_cast<float>(watch.lap() / 1000));
    store();
    renderer_.finish();
  }

 private:
  [[nodiscard]] const world::GameDesc& game() const { return session_.game()->desc(); }

  void frame(float seconds) {
    const bool minimised = take_input();
    chores_due_in_ -= seconds;
    if (chores_due_in_ <= 0) do_chores();
    if (!desk_.paused) {
      for (int ticks = clock_.advance(seconds * preferences_.settings.game_speed); ticks > 0; --ticks) tick();
    }
    if (minimised) {
      window_.wait(kSleepSeconds);
    } else {
      draw(seconds);
    }
    for (const Request& request : std::exchange(desk_.requests, {})) carry_out(request);
    listen(seconds);
  }

  /// Returns whether the window is minimised.
  bool take_input() {
    const bool had_focus = input_.focused();
    input_.advance(window_.poll());
    quitting_ = input_.close_requested();
    const ivec2 size = window_.size();
    const bool minimised = size.x <= 0 || size.y <= 0;
    if (!minimised) view_.size = size;
    if (minimised || input_.pad_lost() || (had_focus && !input_.focused())) desk_.paused = true;

    platform::Actions& actions = preferences_.actions;
    actions.update(input_);
    const bool clicked_widget = hud_wants_pointer_ && input_.pressed(platform::Button::kLeft);
    if (hud_has_focus_ || clicked_widget) actions.swallow();
    // A game with no menu of its own must not be stuck in a pause.
    if (desk_.paused && !hud_has_focus_ && !game().menus && ui::menu_input(input_).accept) desk_.paused = false;
    const bool game_draws_cursor = desk_.hides_cursor && !(desk_.paused && game().menus);
    window_.set_cursor({.hidden = game_draws_cursor || input_.last_device() == platform::Device::kPad,
                        .confined = window_.fullscreen() && !desk_.paused});
    return minimised;
  }

  void do_chores() {
    chores_due_in_ = kSecondsBetweenChores;
    store();
    const uint64_t generation = session_.generation();
    if (recording_ != nullptr || !session_.follow_edits() || session_.generation() == generation) return;
    follow_game();
    if (session_.faults().empty()) interface_.notify("Reloaded");
  }

  void follow_game() {
    if (std::exchange(game_, session_.game()) != session_.game()) preferences_.take_actions_of(game());
  }

  void tick() {
    if (recording_ != nullptr) {
      if (!session_.replay(*recording_) && !std::exchange(replay_ended_, true))
        interface_.notify("The recording has ended");
      return;
    }
    world::World& world = session_.world();
    const Ray pointer = view_.camera.ray_through(input_.pointer() / vec2(view_.size), view_.aspect());
    world::InputRecord input{preferences_.actions.take(), world.system<world::Cameras>().aim(pointer)};
    if (bot_ != nullptr) input = bot_->act();
    input.commands = std::exchange(desk_.commands, {});
    session_.step(input);
    if (std::exchange(world.wants_checkpoint, false)) {
      carry_out({Request::kSave, kCheckpoint, profiles_.save_file(profiles_.current(), kCheckpoint)});
    }
  }

  void draw(float seconds) {
    const float blend = replay_ended_ ? 1 : clock_.blend();
    view_.camera = stage::camera_of(session_.world(), blend, preferences_.settings.shake);
    stage_.update(session_.world(), blend, view_);
    preferences_.apply(view_.environment);
    session_.report(stage_.take_faults());

    ui::HudFrame hud = interface_.update(
        preferences_.actions.took_input() ? ui::MenuInput{.pointer = input_.pointer()} : ui::menu_input(input_),
        seconds);
    hud_has_focus_ = hud.has_focus;
    hud_wants_pointer_ = hud.wants_pointer;
    for (const ui::Cue cue : hud.cues) play_menu_sound(cue);
    view_.overlay = std::move(hud.overlay);
    if (!fixed_quality()) auto_quality_.observe(seconds, renderer_.stats().passes);
    view_.settings = chosen_settings();
    renderer_.draw(view_);
  }

  /// The command line's quality wins over the player's. If neither names one, the frame rate decides.
  [[nodiscard]] std::optional<render::Quality> fixed_quality() const {
    if (options_.quality_is_fixed) return options_.settings.quality;
    return options_.quality_is_set ? std::nullopt : preferences_.quality();
  }

  [[nodiscard]] render::Settings chosen_settings() const {
    const std::optional<render::Quality> fixed = fixed_quality();
    if (!fixed) return auto_quality_.applied_to(options_.settings);
    render::Settings settings = options_.settings;
    settings.quality = *fixed;
    return settings;
  }

  void play_menu_sound(ui::Cue cue) {
    if (game().menu_sound.empty()) return;
    attempt([&] {
      session_.world().system<world::Sounds>().play(game().menu_sound, std::nullopt,
                                                    cue == ui::Cue::kMove ? kFaintMenuSound : 1);
    });
  }

  void listen(float seconds) {
    preferences_.apply(mixer_, window_);
    mixer_.set_paused(desk_.paused);
    soundscape_.update(session_.world(), view_.camera);
    session_.report(soundscape_.take_faults());
    mixer_.update(seconds);
  }

  void store() {
    for (const std::string& failure : profiles_.store()) complain(failure);
    attempt([&] {
      if (const std::string news = preferences_.store(); !news.empty()) interface_.notify(news, true);
    });
  }

  /// A failure is shown to the player, and play goes on.
  template <class Work>
  void attempt(const Work& work, std::string_view heading = {}, std::string_view advice = {}) {
    try {
      work();
    } catch (const Error& failure) {
      complain(fmt::format("{}{}{}", heading, failure.what(), advice));
    }
  }

  void complain(const std::string& text) {
    fmt::print(stderr, "scraplight: {}\n", text);
    interface_.notify(text, true);
  }

  void carry_out(const Request& request) {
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

  void save(const Request& request) {
    std::error_code ignored;  // Writing then says what is wrong.
    fs::create_directories(request.file.parent_path(), ignored);
    session_.save(request.file);
    desk_.saves.forget();
    if (game().save_notice) interface_.notify("Saved");
    interface_.tell("on_saved", std::array{script::Value(request.name)});
  }

  void load(const fs::path& file) {
    std::error_code ignored;
    const fs::path backup = backup_of(file);
    const auto work = [&] {
      session_.load(file);
      resume();
    };
    attempt(work, "Could not load: ",
            fs::exists(backup, ignored) ? fmt::format(". The save before it is {}", backup.filename().string()) : "");
  }

  void resume() {
    follow_game();
    desk_.paused = false;
    desk_.commands.clear();
  }

  world::Session& session_;
  std::shared_ptr<world::Game> game_ = session_.game();  ///< The version whose actions are bound.
  const WindowOptions options_;
  const world::Recording* recording_;
  bot::Bot* bot_;
  platform::UserFolders folders_ = platform::user_folders(game().id);
  Faults settings_faults_;
  Preferences preferences_{folders_.config / "settings.xml", game(), settings_faults_};
  Profiles profiles_{recording_ == nullptr ? folders_.data : fs::path(), game().id};

  platform::Window window_;
  platform::Input input_;
  gpu::Device device_{{.window = ui::link_to(window_)}};
  render::Renderer renderer_{device_};
  render::AutoQuality auto_quality_{device_.is_cpu()};
  render::View view_;
  stage::Stage stage_{renderer_.scene()};
  audio::Mixer mixer_;
  stage::Soundscape soundscape_{mixer_};
  Desk desk_{session_, preferences_, profiles_,
             input_,   view_,        [this](const platform::Control& control) {
               return window_.label(control); }};
  Interface interface_{desk_};

  world::TickClock clock_;
  float chores_due_in_ = kSecondsBetweenChores;
  bool hud_has_focus_ = false;
  bool hud_wants_pointer_ = false;
  bool replay_ended_ = false;
  bool quitting_ = false;
};

}  // namespace

void play(const RunOptions& options, const WindowOptions& window, const world::Recording* recording) {
  // Bad files are reported before any window opens.
  world::Session session(options.source, options.modules);
  if (recording != nullptr) {
    session.start(*recording);
  } else {
    begin(session, options);
  }
  std::optional<bot::Bot> bot;
  if (options.bot) bot.emplace(session, *options.bot, options.seed);
  Player(session, window, recording, bot ? &*bot : nullptr).run();
  if (!options.record.empty()) session.write_recording(options.record);
}

}  // namespace scraplight::app
