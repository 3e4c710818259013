#include "assets/sound.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <string_view>

#include "assets/sound/decoder.h"
#include "core/error.h"
#include "core/unicode.h"

namespace scraplight::assets {
namespace {

// docs/limits.md lists these. Samples are counted over all of a file's channels, since all must be decoded.
constexpr int kLowestRate = 1000;
constexpr int kHighestRate = 768'000;
constexpr int kLongestSeconds = 3600;
constexpr int64_t kMaxStreamSamples = int64_t{1} << 30U;

constexpr int kStereo = 2;
constexpr size_t kPieceFrames = 2048;

/// Some music players put an ID3v2 tag in front of any file that they label.
std::span<const uint8_t> after_tag(std::span<const uint8_t> bytes) {
  constexpr size_t kHeaderBytes = 10;  // It ends with the size of the rest, in four bytes of seven bits.
  if (!as_text(bytes).starts_with("ID3") || bytes.size() < kHeaderBytes) return bytes;
  size_t size = 0;
  for (const uint8_t digit : bytes.subspan(kHeaderBytes - 4, 4)) size = size << 7U | digit;
  const auto rest = bytes.subspan(std::min(kHeaderBytes + size, bytes.size()));
  return as_text(rest).starts_with("OggS") ? rest : bytes;
}

/// By content, since a sound file often has the name of another kind.
std::unique_ptr<SoundDecoder> open_decoder(std::span<const uint8_t> bytes) {
  constexpr size_t kHeadBytes = 64;
  const std::string_view head = as_text(bytes).substr(0, kHeadBytes);
  const auto has = [head](std::string_view mark) { return head.find(mark) != std::string_view::npos; };
  if ((head.starts_with("RIF") || head.starts_with("RF64")) && has("WAVE")) return open_wav(bytes);

  constexpr std::pair<std::string_view, std::string_view> kOtherKinds[] = {
      {"OpusHead", "Opus"}, {"FLAC", "FLAC"}, {"fLaC", "FLAC"}, {"ID3", "MP3"}, {"AIFF", "AIFF"}, {"ftyp", "MP4"}};
  for (const auto& [mark, kind] : kOtherKinds) {
    if (has(mark) && !has("\1vorbis")) throw Error("the sound is {}; save it as Ogg Vorbis or WAV", kind);
  }
  if (!head.starts_with("OggS")) throw Error("the sound is neither Ogg Vorbis nor WAV");
  return open_vorbis(bytes);
}

void require_within_limits(const SoundFormat& format) {
  if (format.rate < kLowestRate || format.rate > kHighestRate) {
    throw Error("the sound's rate of {} Hz is outside the limits, {} to {}", format.rate, kLowestRate, kHighestRate);
  }
  if (format.frames <= 0) throw Error("the sound is empty");
  if (format.seconds() > kLongestSeconds) throw Error("the sound is over {} seconds long, the limit", kLongestSeconds);
  if (format.frames * format.channels > kMaxStreamSamples) {
    throw Error("the sound's {} channels have over {} samples, the limit", format.channels, kMaxStreamSamples);
  }
}

/// Each channel's gain in the left and the right. Centre and surround speakers are 3 dB down, and the bass is left out,
/// since the other channels are whole without it. The gains of the louder side add up to 1, so nothing clips.
std::vector<vec2> downmix_gains(const SoundDecoder& decoder) {
  constexpr float kHalfPower = std::numbers::sqrt2_v<float> / 2;
  constexpr std::array kGainOfSpeaker{vec2(1, 0),          vec2(0, 1), vec2(kHalfPower), vec2(kHalfPower, 0),
                                      vec2(0, kHalfPower), vec2(0.5F), vec2(0)};
  static_assert(kGainOfSpeaker.size() == static_cast<size_t>(Speaker::kBass) + 1);
  std::vector<vec2> gains(decoder.format.channels, vec2(1));
  std::ranges::transform(decoder.speakers, gains.begin(),
                         [&](Speaker speaker) { return kGainOfSpeaker[static_cast<size_t>(speaker)]; });
  const vec2 sum = std::reduce(gains.begin(), gains.end(), vec2(0));
  for (vec2& gain : gains) gain /= std::max({sum.x, sum.y, 1.0F});
  return gains;
}

/// Rounds to the nearest, and clips.
int16_t as_sample(float level) {
  constexpr float kFullScale = 32768;
  const float scaled = std::clamp<float>(level * kFullScale, INT16_MIN, INT16_MAX);
  return static_cast<int16_t>(scaled + std::copysign(0.5F, scaled));
}

/// A file of any kind, as 16-bit mono or stereo.
class SoundReader {
 public:
  explicit SoundReader(std::span<const uint8_t> bytes)
      : decoder_(open_decoder(after_tag(bytes))), format_(decoder_->format) {
    require_within_limits(format_);
    piece_.resize(kPieceFrames * format_.channels);
    if (format_.channels > kStereo) gains_ = downmix_gains(*decoder_);
    format_.channels = std::min(format_.channels, kStereo);
  }

  [[nodiscard]] const SoundFormat& format() const { return format_; }
  [[nodiscard]] int64_t samples_in_file() const { return format_.frames * decoder_->format.channels; }

  size_t read(std::span<int16_t> samples) {
    const size_t wanted = std::min<size_t>(samples.size() / format_.channels, format_.frames - next_frame_);
    for (size_t done = 0; done < wanted;) {
      const std::span<const float> levels = decode(std::min(wanted - done, kPieceFrames));
      std::ranges::transform(levels, &samples[done * format_.channels], as_sample);
      done += levels.size() / format_.channels;
    }
    return wanted * format_.channels;
  }

  void seek(int64_t frame) {
    if (!decoder_->seek(frame)) throw Error("the sound is damaged at frame {}", frame);
    next_frame_ = frame;
  }

 private:
  /// At least one frame, mixed down.
  std::span<const float> decode(size_t most_frames) {
    const size_t channels = decoder_->format.channels;
    const size_t frames = decoder_->read(std::span(piece_).first(most_frames * channels));
    for (size_t frame = 0; !gains_.empty() && frame < frames; ++frame) {
      const vec2 mixed = std::inner_product(gains_.begin(), gains_.end(), &piece_[frame * channels], vec2(0));
      piece_[kStereo * frame] = mixed.x;
      piece_[kStereo * frame + 1] = mixed.y;
    }
    const std::span levels(piece_.data(), frames * format_.channels);
    const double seconds = static_cast<double>(next_frame_) / format_.rate;
    if (frames == 0) throw Error("the sound is damaged after {:.1f} seconds", seconds);
    if (!std::ranges::all_of(levels, [](float level) { return std::isfinite(level); })) {
      throw Error("the sound has a sample that is not a finite number, after {:.1f} seconds", seconds);
    }
    next_frame_ += static_cast<int64_t>(frames);
    return levels;
  }

  std::unique_ptr<SoundDecoder> decoder_;
  SoundFormat format_;
  std::vector<vec2> gains_;  ///< Empty for mono and stereo.
  std::vector<float> piece_;
  int64_t next_frame_ = 0;
};

}  // namespace

struct SoundStream::State {
  SoundReader reader;
};

SoundStream::SoundStream(std::span<const uint8_t> bytes) : state_(new State{SoundReader(bytes)}) {}

SoundStream::~SoundStream() = default;

const SoundFormat& SoundStream::format() const { return state_->reader.format(); }

size_t SoundStream::read(std::span<int16_t> samples) { return state_->reader.read(samples); }

void SoundStream::seek(int64_t frame) { state_->reader.seek(frame); }

Sound decode_sound(std::span<const uint8_t> bytes) {
  SoundReader reader(bytes);
  Sound sound{.format = reader.format()};
  if (reader.samples_in_file() > kMaxSoundSamples) {
    throw Error("at {:.0f} seconds the sound is too long for an effect, whose limit is {} samples; play it as music",
                sound.format.seconds(), kMaxSoundSamples);
  }
  sound.samples.resize(sound.format.frames * sound.format.channels);
  reader.read(sound.samples);
  return sound;
}

void check_sound(std::span<const uint8_t> bytes) {
  SoundReader reader(bytes);
  std::vector<int16_t> piece(kPieceFrames * kStereo);
  while (reader.read(piece) == piece.size()) {
  }
}

std::vector<int16_t> mix_to_mono(const Sound& sound) {
  if (sound.format.channels == 1) return sound.samples;
  std::vector<int16_t> mono(sound.format.frames);
  for (size_t frame = 0; frame < mono.size(); ++frame) {
    mono[frame] = static_cast<int16_t>((sound.samples[2 * frame] + sound.samples[2 * frame + 1]) / 2);
  }
  return mono;
}

}  // namespace scraplight::assets
