#pragma once

#include <optional>
#include <span>

#include "app/play/host.h"
#include "app/play/player.h"
#include "stage/soundscape.h"

namespace scraplight::app {

/// Plays a host's game in a window, with its sound. A frame is advance(), draw(), Host::carry_out_requests() and
/// listen().
class Frames {
 public:
  /// The host, and all that the theatre names, must outlive it.
  Frames(Host& host, const editor::Theatre& theatre, const WindowOptions& options);

  /// Takes the input, runs the ticks that are due, and paints the interface. While minimised, it sleeps a little.
  void advance(std::span<const platform::Event> events, float seconds, const editor::ToolLayer& tools = {});

  /// It makes no call to the window, so any thread may.
  void draw();

  void listen(float seconds);

  /// Keeps what is playing going, and leaves the world alone.
  void play_on(float seconds) { mixer_.update(seconds); }

  /// The command line's quality wins over the player's. If neither names one, the frame rate decides.
  [[nodiscard]] std::optional<render::Quality> fixed_quality() const;

 private:
  void show_cursor(bool for_tools);
  [[nodiscard]] float blend() const { return host_.replay_ended() ? 1 : clock_.blend(); }

  Host& host_;
  editor::Theatre theatre_;
  const WindowOptions options_;
  audio::Mixer mixer_;
  stage::Soundscape soundscape_{mixer_};
  world::TickClock clock_;
  bool minimised_ = false;
};

}  // namespace scraplight::app
