#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "assets/library.h"
#include "assets/sound.h"
#include "core/math.h"
#include "core/pool.h"

namespace scraplight::audio {

class Output;

struct MixerDesc {
  int voices = 48;    ///< How many sounds can be heard at once, besides the music: 128 at most.
  uint64_t seed = 0;  ///< For the choice of file, pitch and volume.

  /// Opens a device or gives null. It is called on another thread, every few seconds for as long as there is no device.
  /// If it is empty, the system's default device is used.
  std::function<std::unique_ptr<Output>()> open;
};

using VoiceId = Handle<struct Voice>;

/// Plays sounds and music. Without a device it behaves the same, in silence, and what is still playing is heard once
/// there is one. Use it from one thread.
class Mixer {
 public:
  explicit Mixer(MixerDesc desc = {});
  ~Mixer();
  Mixer(const Mixer&) = delete;
  Mixer& operator=(const Mixer&) = delete;

  /// Starts a sound at the next update(). Without a position it is heard as if it were not positional. A loop lasts
  /// until it is stopped, and costs little while it is too far or too quiet to get a voice. The description is copied.
  /// A bad file throws an Error that names it.
  VoiceId play(const assets::SoundDesc& sound, assets::Library& library, std::optional<vec3> position,
               float volume = 1);

  /// These two ignore a voice that has ended.
  void move(VoiceId voice, vec3 position);
  void stop(VoiceId voice);

  /// The listener faces along its -Z, with its right ear towards its +X, as a camera does.
  void set_listener(vec3 position, quat rotation);

  /// Cross-fades to a sound file, or with null to silence. The file that is already playing carries on. A bad
  /// one throws an Error that gives the cause, and changes nothing.
  void play_music(std::shared_ptr<const std::vector<uint8_t>> file, float fade_seconds, bool loop = true);

  /// Factors on the amplitude, from 0 to 1.
  void set_volume(assets::SoundGroup group, float volume);
  void set_master_volume(float volume);

  /// Holds effects and ambience where they are. Music and the interface carry on.
  void set_paused(bool paused);

  /// Call once a frame with the real time that has passed, also while paused.
  void update(float seconds);

 private:
  struct State;

  std::unique_ptr<State> state_;
};

}  // namespace scraplight::audio
