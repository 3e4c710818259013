// What each kind of sound file comes down to: frames of floats, and where each channel is meant to be heard.
#pragma once

#include <algorithm>
#include <memory>
#include <span>
#include <vector>

#include "assets/sound.h"

namespace scraplight::assets {

enum class Speaker : uint8_t { kLeft, kRight, kCenter, kLeftSurround, kRightSurround, kCenterSurround, kBass };

/// The one of the orders that has so many channels, or else none.
inline std::vector<Speaker> order_for(size_t channels, std::span<const std::vector<Speaker>> orders) {
  const auto order = std::ranges::find(orders, channels, std::ranges::size);
  return order != orders.end() ? *order : std::vector<Speaker>();
}

/// The bytes that it is made from must outlive it.
class SoundDecoder {
 public:
  virtual ~SoundDecoder() = default;

  /// Writes whole frames from the start of `samples`, with 1 for full scale. Returns how many: none at the end, or at
  /// damage.
  virtual size_t read(std::span<float> samples) = 0;

  /// False if the file is damaged there.
  virtual bool seek(int64_t frame) = 0;

  SoundFormat format;             ///< As the file claims it, with any number of channels.
  std::vector<Speaker> speakers;  ///< One for each channel, or none if the file's kind has no order for so many.
};

/// These throw an Error that gives the cause.
std::unique_ptr<SoundDecoder> open_vorbis(std::span<const uint8_t> bytes);
std::unique_ptr<SoundDecoder> open_wav(std::span<const uint8_t> bytes);

}  // namespace scraplight::assets
