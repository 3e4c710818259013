// WAV files, written here from the specification, and files of many channels.
#include <cstring>

#include "audio/listening.h"
#include "core/bytes.h"

namespace scraplight::audio {
namespace {

using assets::decode_sound, assets::Sound;
using testing::HasSubstr, testing::ThrowsMessage;

struct WavRecipe {
  uint16_t bits = 16;
  bool floats = false;
  std::optional<uint32_t> mask;  ///< With one, the header is extensible.
  uint32_t rate = kRate;
  double amplitude = kAmplitude;

  /// A sine wave in each channel.
  [[nodiscard]] std::vector<uint8_t> of(const std::vector<double>& hertz, int frames) const {
    const auto channels = static_cast<uint16_t>(hertz.size());
    const auto frame_bytes = static_cast<uint16_t>(channels * bits / 8);
    const uint16_t coding = floats ? 3 : 1;
    ByteWriter format;
    format.write(mask ? uint16_t{0xFFFE} : coding, channels, rate, rate * frame_bytes, frame_bytes, bits);
    if (mask) format.write(uint16_t{22}, bits, *mask, uint32_t{coding}, 0x00100000U, uint64_t{0x719B3800AA000080});

    std::vector<uint8_t> data;
    for (int frame = 0; frame < frames; ++frame) {
      for (const double tone : hertz) append(amplitude * std::sin(kTurn * tone * frame / rate), data);
    }
    ByteWriter wave;
    wave.write('W', 'A', 'V', 'E', 'J', 'U', 'N', 'K', 1U, 'x', '\0', 'f', 'm', 't', ' ');
    wave.write_bytes(format.bytes);
    wave.write('d', 'a', 't', 'a');
    wave.write_bytes(data);
    ByteWriter file;
    file.write('R', 'I', 'F', 'F');
    file.write_bytes(wave.bytes);
    return file.bytes;
  }

  void append(double level, std::vector<uint8_t>& data) const {
    ByteWriter sample;
    if (!floats) sample.write(std::llround(std::ldexp(level, bits - 1)) + (bits == 8 ? 128 : 0));
    if (floats && bits == 32) sample.write(static_cast<float>(level));
    if (floats && bits == 64) sample.write(level);
    data.insert(data.end(), sample.bytes.begin(), sample.bytes.begin() + bits / 8);
  }
};

/// 300 Hz in the first channel, and 100 Hz more in each further one.
std::vector<double> ladder_of(size_t channels) {
  std::vector<double> hertz;
  while (hertz.size() < channels) hertz.push_back(300 + 100 * static_cast<double>(hertz.size()));
  return hertz;
}

/// `speakers` has a letter for each channel: L, R and C at the front, the same in lower case behind, and B for bass.
void expect_downmix(const std::vector<uint8_t>& file, std::string_view speakers) {
  const std::map<char, dvec2> gains{{'L', {1, 0}},     {'R', {0, 1}},     {'C', {0.707, 0.707}}, {'l', {0.707, 0}},
                                    {'r', {0, 0.707}}, {'c', {0.5, 0.5}}, {'B', {0, 0}}};
  dvec2 sum(0);
  for (const char speaker : speakers) sum += gains.at(speaker);
  const Sound sound = decode_sound(file);
  ASSERT_EQ(sound.format.channels, 2);
  for (int side = 0; side < 2; ++side) {
    std::vector<float> levels;
    for (size_t at = side; at < sound.samples.size(); at += 2) levels.push_back(sound.samples[at] / 32768.0F);
    for (size_t channel = 0; channel < speakers.size(); ++channel) {
      EXPECT_NEAR(level_of(levels, ladder_of(speakers.size())[channel]),
                  gains.at(speakers[channel])[side] / std::max(sum.x, sum.y), 0.01)
          << speakers << ": channel " << channel << " on side " << side;
    }
  }
}

TEST(Wav, EachCodingGivesItsSamples) {
  for (WavRecipe recipe : {WavRecipe{8}, {16}, {24}, {32}, {32, true}, {64, true}}) {
    for (const auto mask : {std::optional<uint32_t>(), std::optional(3U)}) {
      recipe.mask = mask;
      recipe.rate = mask ? 192'000 : 11'025;
      const Sound sound = decode_sound(recipe.of({300, 500}, 5001));
      ASSERT_EQ(sound.format.rate, recipe.rate);
      ASSERT_EQ(sound.samples.size(), 2 * 5001);
      for (size_t at = 0; at < sound.samples.size(); ++at) {
        const size_t frame = at / 2;
        const double level = kAmplitude * std::sin(kTurn * (at % 2 == 0 ? 300 : 500) * frame / recipe.rate);
        ASSERT_NEAR(sound.samples[at], 32768 * level, recipe.bits == 8 ? 128 : 0.51) << recipe.bits;
      }
    }
  }
}

TEST(Wav, FloatsPastFullScaleClipAndThoseThatAreNoNumberAreRefused) {
  const Sound loud = decode_sound(WavRecipe{.bits = 32, .floats = true, .amplitude = 3e38}.of({300}, 100));
  EXPECT_EQ(loud.samples[20], INT16_MAX);
  EXPECT_EQ(loud.samples[60], INT16_MIN);
  for (const double amplitude : {double{kInfinity}, std::nan("")}) {
    EXPECT_THAT([&] { decode_sound(WavRecipe{.bits = 32, .floats = true, .amplitude = amplitude}.of({300}, 100)); },
                ThrowsMessage<Error>(HasSubstr("not a finite number")));
  }
}

TEST(Wav, ACutFileIsRefusedButOneOfUnknownLengthIsRead) {
  std::vector<uint8_t> file = WavRecipe().of({300}, 1000);
  EXPECT_THAT([&] { decode_sound(std::span(file).first(1000)); }, ThrowsMessage<Error>(HasSubstr("cut short")));
  EXPECT_THAT([&] { decode_sound(std::span(file).first(30)); }, ThrowsMessage<Error>(HasSubstr("header is damaged")));
  std::memset(&file[4], 0xFF, 4);
  std::memset(&file[file.size() - 2000 - 4], 0xFF, 4);
  EXPECT_EQ(decode_sound(file).format.frames, 1000);
}

TEST(Wav, ADamagedHeaderGivesAnErrorOrASound) {
  const std::vector<uint8_t> good = WavRecipe{.mask = 7}.of(ladder_of(3), 50);
  Random random{1};
  int refused = 0;
  for (int round = 0; round < 500; ++round) {
    std::vector<uint8_t> damaged = good;
    damaged[random.next() % 80] = static_cast<uint8_t>(random.next());
    try {
      const Sound sound = decode_sound(damaged);
      ASSERT_EQ(std::ssize(sound.samples), sound.format.frames * sound.format.channels);
    } catch (const Error&) {
      ++refused;
    }
  }
  EXPECT_GT(refused, 100);
}

TEST(Downmix, VorbisChannelsAreInTheSpecificationsOrder) {
  for (const std::string_view speakers : {"LCR", "LRlr", "LCRlr", "LCRlrB", "LCRlrcB", "LCRlrlrB", "CCCCCCCCCC"}) {
    expect_downmix(ogg_of(ladder_of(speakers.size()), 0.2), speakers);
  }
}

TEST(Downmix, WavChannelsFollowTheMaskOrElseTheUsualOrder) {
  for (const std::string_view speakers : {"LRC", "LRlr", "LRClr", "LRCBlr", "LRCBclr", "LRCBlrlr"}) {
    expect_downmix(WavRecipe().of(ladder_of(speakers.size()), kRate / 5), speakers);
  }
  expect_downmix(WavRecipe{.mask = 0x00B}.of(ladder_of(3), kRate / 5), "LRB");
  expect_downmix(WavRecipe{.mask = 0x107}.of(ladder_of(4), kRate / 5), "LRCc");
  expect_downmix(WavRecipe{.mask = 0x60F}.of(ladder_of(6), kRate / 5), "LRCBlr");
}

TEST_F(MixerTest, ASoundOfSixChannelsComesFromItsPlace) {
  game_.write("six.ogg", ogg_of(ladder_of(6), 1, 48000));
  files_.rescan();
  play({.files = {"six.ogg"}}, vec3(4, 0, 0));
  const Recording heard = listen();
  for (const double hertz : {300, 400, 500, 600, 700}) {
    EXPECT_GT(level_of(heard.right, hertz), 0.1) << hertz;
    EXPECT_GT(level_of(heard.right, hertz), 3 * level_of(heard.left, hertz)) << hertz;
  }
}

TEST_F(MixerTest, WavMusicLoopsWithNoGap) {
  const WavRecipe recipe{.bits = 24, .rate = 96000};
  mixer_.play_music(std::make_shared<const std::vector<uint8_t>>(recipe.of({600, 600}, 28800)), 0);
  run(0.1);
  const Recording heard = run(1);
  EXPECT_NEAR(level_of(heard.left, 600), 1, 0.03);
  EXPECT_LT(heard.click(600), 0.01);
}

}  // namespace
}  // namespace scraplight::audio
