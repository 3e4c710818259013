#include <sndfile.h>

#include "assets/sound/byte_cursor.h"
#include "assets/sound/decoder.h"
#include "core/error.h"

namespace scraplight::assets {
namespace {

Speaker speaker_of(int sndfile_channel) {
  switch (sndfile_channel) {
    case SF_CHANNEL_MAP_LEFT:
    case SF_CHANNEL_MAP_FRONT_LEFT:
    case SF_CHANNEL_MAP_FRONT_LEFT_OF_CENTER:
    case SF_CHANNEL_MAP_TOP_FRONT_LEFT:
      return Speaker::kLeft;
    case SF_CHANNEL_MAP_RIGHT:
    case SF_CHANNEL_MAP_FRONT_RIGHT:
    case SF_CHANNEL_MAP_FRONT_RIGHT_OF_CENTER:
    case SF_CHANNEL_MAP_TOP_FRONT_RIGHT:
      return Speaker::kRight;
    case SF_CHANNEL_MAP_REAR_LEFT:
    case SF_CHANNEL_MAP_SIDE_LEFT:
    case SF_CHANNEL_MAP_TOP_REAR_LEFT:
      return Speaker::kLeftSurround;
    case SF_CHANNEL_MAP_REAR_RIGHT:
    case SF_CHANNEL_MAP_SIDE_RIGHT:
    case SF_CHANNEL_MAP_TOP_REAR_RIGHT:
      return Speaker::kRightSurround;
    case SF_CHANNEL_MAP_REAR_CENTER:
    case SF_CHANNEL_MAP_TOP_REAR_CENTER:
      return Speaker::kCenterSurround;
    case SF_CHANNEL_MAP_LFE:
      return Speaker::kBass;
    default:
      return Speaker::kCenter;
  }
}

/// Those of the file's channel mask, or without one, the usual ones for so many channels.
std::vector<Speaker> wav_speakers(SNDFILE* file, int channels) {
  std::vector<int> mask(channels);
  if (sf_command(file, SFC_GET_CHANNEL_MAP_INFO, mask.data(), channels * static_cast<int>(sizeof(int))) == SF_TRUE) {
    std::vector<Speaker> speakers(channels);
    std::ranges::transform(mask, speakers.begin(), speaker_of);
    return speakers;
  }
  using enum Speaker;
  const std::vector<std::vector<Speaker>> orders{
      {kLeft, kRight, kCenter},
      {kLeft, kRight, kLeftSurround, kRightSurround},
      {kLeft, kRight, kCenter, kLeftSurround, kRightSurround},
      {kLeft, kRight, kCenter, kBass, kLeftSurround, kRightSurround},
      {kLeft, kRight, kCenter, kBass, kCenterSurround, kLeftSurround, kRightSurround},
      {kLeft, kRight, kCenter, kBass, kLeftSurround, kRightSurround, kLeftSurround, kRightSurround}};
  return order_for(channels, orders);
}

/// libsndfile takes a file that is cut short for a shorter sound.
void require_whole_data(SNDFILE* file, size_t file_bytes) {
  constexpr size_t kShortestHeader = 44;
  constexpr size_t kUnknownLength = 0x7F00'0000;  // Programs that write to a pipe claim this much or more.
  SF_CHUNK_INFO chunk{.id = "data", .id_size = sizeof "data" - 1};
  const SF_CHUNK_ITERATOR* data = sf_get_chunk_iterator(file, &chunk);
  if (data == nullptr || sf_get_chunk_size(data, &chunk) != SF_ERR_NO_ERROR) return;
  if (chunk.datalen < kUnknownLength && kShortestHeader + chunk.datalen > file_bytes) {
    throw Error("the sound is cut short: its samples take {} bytes, and the file has {}", chunk.datalen, file_bytes);
  }
}

class WavDecoder final : public SoundDecoder {
 public:
  explicit WavDecoder(std::span<const uint8_t> bytes) : cursor_{bytes} {
    SF_VIRTUAL_IO callbacks{
        .get_filelen = [](void* cursor) -> sf_count_t { return std::ssize(ByteCursor::of(cursor).bytes); },
        .seek = [](sf_count_t offset, int whence, void* cursor) -> sf_count_t {
          ByteCursor::of(cursor).seek(offset, whence);
          return ByteCursor::of(cursor).position;
        },
        .read = [](void* buffer, sf_count_t count, void* cursor) -> sf_count_t {
          return ByteCursor::of(cursor).read(buffer, count);
        },
        .write = nullptr,
        .tell = [](void* cursor) -> sf_count_t { return ByteCursor::of(cursor).position; }};
    SF_INFO info{};
    file_.reset(sf_open_virtual(&callbacks, SFM_READ, &info, &cursor_));
    // libsndfile's own reason is one for the whole process, which another thread may replace.
    if (!file_) throw Error("the WAV's header is damaged, or gives a coding that cannot be read; save it as PCM");
    require_whole_data(file_.get(), bytes.size());
    format = {info.channels, info.samplerate, info.frames};
    speakers = wav_speakers(file_.get(), info.channels);
  }

  size_t read(std::span<float> samples) override {
    return std::max<sf_count_t>(sf_readf_float(file_.get(), samples.data(), std::ssize(samples) / format.channels), 0);
  }

  bool seek(int64_t frame) override { return sf_seek(file_.get(), frame, SEEK_SET) == frame; }

 private:
  ByteCursor cursor_;
  std::unique_ptr<SNDFILE, decltype(&sf_close)> file_{nullptr, sf_close};
};

}  // namespace

std::unique_ptr<SoundDecoder> open_wav(std::span<const uint8_t> bytes) { return std::make_unique<WavDecoder>(bytes); }

}  // namespace scraplight::assets
