// Sounds as XML declares them, and the Ogg Vorbis and WAV files that they are made of.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "core/math.h"

namespace scraplight::assets {

struct Table;

/// The player sets a volume for each.
enum class SoundGroup : uint8_t { kEffects, kAmbience, kMusic, kInterface };
inline constexpr size_t kSoundGroups = 4;

inline constexpr float kLoudestVolume = 4;

struct SoundDesc {
  std::vector<std::string> files;  ///< One is picked at random, never the same twice running.
  float volume = 1;                ///< A factor on the amplitude.
  float volume_variation = 0;      ///< Each play is quieter by up to this fraction.
  vec2 pitch{1};                   ///< Each play picks a factor on the speed from this range.
  SoundGroup group = SoundGroup::kEffects;
  bool positional = true;
  float near_distance = 4;  ///< Metres. Nearer than this, it is at full volume.
  float far_distance = 40;  ///< Metres. From here on, it is silent.
  bool loop = false;
  int voices = 4;    ///< How many of it can be heard at once.
  int priority = 0;  ///< When voices run out, a higher one beats a louder one.
};

/// For the XML element "sound".
const Table& sound_table();

struct SoundFormat {
  int channels = 0;  ///< 1 or 2. A file with more is mixed down to 2.
  int rate = 0;      ///< Frames a second.
  int64_t frames = 0;

  [[nodiscard]] double seconds() const { return static_cast<double>(frames) / rate; }
};

/// A decoded file. The channels of a frame lie side by side.
struct Sound {
  SoundFormat format;
  std::vector<int16_t> samples;
};

/// The most that is decoded whole: three minutes of stereo at 44.1 kHz. Streams may be longer.
inline constexpr int64_t kMaxSoundSamples = int64_t{1} << 24U;

/// Decodes an Ogg Vorbis or WAV file a piece at a time. Every fault throws an Error that gives the cause.
class SoundStream {
 public:
  /// The bytes must outlive it.
  explicit SoundStream(std::span<const uint8_t> bytes);
  ~SoundStream();
  SoundStream(const SoundStream&) = delete;
  SoundStream& operator=(const SoundStream&) = delete;

  [[nodiscard]] const SoundFormat& format() const;

  /// Fills `samples`, which holds whole frames, and returns how many samples it wrote: fewer only at the end.
  size_t read(std::span<int16_t> samples);

  void seek(int64_t frame);

 private:
  struct State;

  std::unique_ptr<State> state_;
};

/// Throws an Error that gives the cause.
Sound decode_sound(std::span<const uint8_t> bytes);

/// Decodes the whole file and keeps none of it. Throws an Error that gives the cause.
void check_sound(std::span<const uint8_t> bytes);

/// The mean of the channels.
std::vector<int16_t> mix_to_mono(const Sound& sound);

}  // namespace scraplight::assets
