#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

#include "assets/sound/byte_cursor.h"
#include "assets/sound/decoder.h"
#include "assets/sound/ogg_screen.h"
#include "core/error.h"

namespace scraplight::assets {
namespace {

/// From section 4.3.9 of the Vorbis I specification.
std::vector<Speaker> vorbis_speakers(int channels) {
  using enum Speaker;
  const std::vector<std::vector<Speaker>> orders{
      {kLeft, kCenter, kRight},
      {kLeft, kRight, kLeftSurround, kRightSurround},
      {kLeft, kCenter, kRight, kLeftSurround, kRightSurround},
      {kLeft, kCenter, kRight, kLeftSurround, kRightSurround, kBass},
      {kLeft, kCenter, kRight, kLeftSurround, kRightSurround, kCenterSurround, kBass},
      {kLeft, kCenter, kRight, kLeftSurround, kRightSurround, kLeftSurround, kRightSurround, kBass}};
  return order_for(channels, orders);
}

class VorbisDecoder final : public SoundDecoder {
 public:
  explicit VorbisDecoder(std::span<const uint8_t> bytes) : cursor_{bytes} {
    const ov_callbacks callbacks{
        .read_func = [](void* buffer, size_t size, size_t count, void* cursor) -> size_t {
          return ByteCursor::of(cursor).read(buffer, static_cast<int64_t>(size * count)) / size;
        },
        .seek_func = [](void* cursor, ogg_int64_t offset,
                        int whence) { return ByteCursor::of(cursor).seek(offset, whence) ? 0 : -1; },
        .close_func = nullptr,
        .tell_func = [](void* cursor) { return static_cast<long>(ByteCursor::of(cursor).position); }};
    const int status = ov_open_callbacks(&cursor_, &file_, nullptr, 0, callbacks);
    if (status == OV_ENOTVORBIS) throw Error("the Ogg file holds no Vorbis sound; save it as Ogg Vorbis or WAV");
    if (status != 0) throw Error("the sound's headers are damaged");
    opened_.reset(&file_);

    const vorbis_info& first = *ov_info(&file_, 0);
    for (int link = 1; link < ov_streams(&file_); ++link) {
      const vorbis_info& other = *ov_info(&file_, link);
      if (other.channels != first.channels || other.rate != first.rate) {
        throw Error("the sound changes its rate or its channels on the way; save it as one stream");
      }
    }
    format = {first.channels, static_cast<int>(std::min<long>(first.rate, INT32_MAX)), ov_pcm_total(&file_, -1)};
    speakers = vorbis_speakers(first.channels);
    // In a file with a skeleton stream, vorbisfile finds no sound until it has sought. If this fails, so does read().
    ov_pcm_seek(&file_, 0);
  }

  size_t read(std::span<float> samples) override {
    float** channels = nullptr;
    const long frames = ov_read_float(&file_, &channels, static_cast<int>(samples.size()) / format.channels, nullptr);
    if (frames <= 0 || ov_info(&file_, -1)->channels != format.channels) return 0;
    for (int channel = 0; channel < format.channels; ++channel) {
      for (long frame = 0; frame < frames; ++frame) {
        samples[frame * format.channels + channel] = channels[channel][frame];
      }
    }
    return frames;
  }

  bool seek(int64_t frame) override { return ov_pcm_seek(&file_, frame) == 0; }

 private:
  ByteCursor cursor_;
  OggVorbis_File file_{};
  std::unique_ptr<OggVorbis_File, decltype(&ov_clear)> opened_{nullptr, ov_clear};
};

}  // namespace

std::unique_ptr<SoundDecoder> open_vorbis(std::span<const uint8_t> bytes) {
  screen_ogg(bytes);
  return std::make_unique<VorbisDecoder>(bytes);
}

}  // namespace scraplight::assets
