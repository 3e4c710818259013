#pragma once

#include <optional>
#include <span>
#include <string>

#include "app/play/edit_watch.h"
#include "app/play/interface.h"
#include "app/run_options.h"
#include "bot/bot.h"
#include "platform/folders.h"
#include "stage/stage.h"

namespace scraplight::app {

inline constexpr const char* kSettingsFile = "settings.xml";

/// What was pressed or typed at a loading screen must not work the menu behind it.
enum class Arrival : uint8_t { kInPlay, kWhileLoading };

/// All of playing a game but the window, the picture and the sound: input, ticks, the interface and the player's files.
/// A frame is take_input(), any number of tick(), update_interface() and carry_out_requests().
class Host {
 public:
  /// The session must have a world. Given a recording, it plays that instead of the player's input.
  Host(world::Session& session, const RunOptions& options, ivec2 size, const world::Recording* recording);

  /// A size with no area is that of a minimised window.
  void take_input(std::span<const platform::Event> events, ivec2 size, Arrival arrival = Arrival::kInPlay);

  void tick();

  /// Moves the view's camera to `blend` of the way from the last tick but one to the last, and paints its overlay.
  void update_interface(float seconds, float blend);

  /// Brings a stage, and the view's light, up to the same moment.
  void dress(stage::Stage& stage, float blend);

  /// Whether a level or a save has been asked for.
  [[nodiscard]] bool replaces_world() const;
  void carry_out_requests();

  /// Twice a second, looks for edits and does store().
  void do_chores(float seconds);

  /// From now on another thread looks for edits, by the clock, and do_chores() only takes them in.
  void watch_for_edits();

  /// Writes the settings and the profiles, if they have changed.
  void store();

  /// Throws an Error if it cannot.
  void write_save(const std::filesystem::path& file);

  /// Both show a line to the player. A complaint also goes to standard error.
  void notify(std::string_view text) { interface_.notify(text); }
  void complain(const std::string& text);

  [[nodiscard]] const world::GameDesc& game() const { return session_.game()->desc(); }
  [[nodiscard]] bool quitting() const { return quitting_; }
  [[nodiscard]] bool replay_ended() const { return replay_ended_; }
  [[nodiscard]] const platform::Input& input() const { return input_; }
  [[nodiscard]] const Preferences& preferences() const { return preferences_; }
  [[nodiscard]] const Interface& hud() const { return interface_; }
  render::View& view() { return view_; }
  Desk& desk() { return desk_; }

 private:
  /// A failure is shown to the player, and play goes on.
  template <class Work>
  void attempt(const Work& work, std::string_view heading = {}, std::string_view advice = {});

  void follow_game();
  void play_menu_sound(ui::Cue cue);
  void carry_out(const Request& request);
  void save(const Request& request);
  void load(const std::filesystem::path& file);
  void resume();

  world::Session& session_;
  std::shared_ptr<world::Game> game_ = session_.game();  ///< The version whose actions are bound.
  const world::Recording* recording_;
  std::optional<bot::Bot> bot_;
  platform::UserFolders folders_;
  Faults settings_faults_;
  Preferences preferences_{folders_.config / kSettingsFile, game(), settings_faults_};
  Profiles profiles_{recording_ == nullptr ? folders_.data : std::filesystem::path(), game().id};
  platform::Input input_;
  render::View view_;
  Desk desk_{session_, preferences_, profiles_, input_, view_};
  Interface interface_{desk_};

  std::optional<EditWatch> edit_watch_;
  uint64_t scouted_generation_ = 0;
  float since_chores_ = 0;
  bool hud_has_focus_ = false;
  bool hud_wants_pointer_ = false;
  bool replay_ended_ = false;
  bool quitting_ = false;
};

}  // namespace scraplight::app
