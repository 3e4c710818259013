#include <gmock/gmock.h>

#include <numeric>

#include "assets/fields.h"
#include "assets/library.h"
#include "assets/sound.h"
#include "audio/tones.h"
#include "core/error.h"
#include "core/random.h"

namespace scraplight::assets {
namespace {

using namespace test;
using Bytes = std::vector<uint8_t>;
using testing::HasSubstr;

std::string fault_of(const Bytes& bytes) {
  try {
    check_sound(bytes);
  } catch (const Error& error) {
    return error.what();
  }
  return "";
}

Bytes joined(Bytes first, const Bytes& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

TEST(SoundFile, DecodesToWhatWasEncodedAtAnyRate) {
  for (const int rate : {4000, 22050, 96000}) {
    const Sound sound = decode_sound(ogg_of({300, 500}, 0.2, rate));
    ASSERT_EQ(sound.format.frames, rate / 5);
    EXPECT_EQ(sound.format.rate, rate);
    const std::vector<int16_t> mono = mix_to_mono(sound);
    for (int frame = 0; frame < sound.format.frames; ++frame) {
      const double left = kAmplitude * std::sin(kTurn * 300 * frame / rate);
      const double right = kAmplitude * std::sin(kTurn * 500 * frame / rate);
      ASSERT_NEAR(sound.samples[2 * frame] / 32768.0, left, 0.02);
      ASSERT_NEAR(sound.samples[2 * frame + 1] / 32768.0, right, 0.02);
      ASSERT_NEAR(mono[frame] / 32768.0, (left + right) / 2, 0.02);
    }
  }
}

TEST(SoundFile, AStreamGivesTheSameSamplesFromAnyPlace) {
  const Bytes file = joined(ogg_of({300, 500}, 0.5), ogg_of({400, 600}, 0.5));
  const Sound whole = decode_sound(file);
  ASSERT_EQ(whole.format.frames, kRate);
  SoundStream stream(file);
  Random random{1};
  for (int round = 0; round < 20; ++round) {
    const size_t frame = round == 0 ? kRate : random.next() % kRate;
    stream.seek(static_cast<int64_t>(frame));
    std::vector<int16_t> piece(6000);
    piece.resize(stream.read(piece));
    EXPECT_EQ(piece.size(), std::min<size_t>(6000, 2 * (kRate - frame)));
    EXPECT_TRUE(std::equal(piece.begin(), piece.end(), whole.samples.begin() + 2 * frame)) << frame;
  }
}

TEST(SoundFile, ASkeletonStreamBesideTheSoundIsPassedOver) {
  ogg_stream_state skeleton;
  ogg_stream_init(&skeleton, 1);
  const auto page_of = [&skeleton](std::string text, bool last) {
    ogg_packet packet{.packet = reinterpret_cast<uint8_t*>(text.data()), .bytes = std::ssize(text), .e_o_s = last};
    ogg_stream_packetin(&skeleton, &packet);
    ogg_page page;
    ogg_stream_flush(&skeleton, &page);
    return joined({page.header, page.header + page.header_len}, {page.body, page.body + page.body_len});
  };
  // It starts before the sound's headers, and ends after them: at the first page that has a position.
  const Bytes plain = ogg_of({300}, 0.5);
  auto page = plain.begin();
  while (page[6] == 0 || page[13] != 0) page = std::search(page + 1, plain.end(), plain.begin(), plain.begin() + 4);
  Bytes file = joined(page_of("fishead", false), {plain.begin(), page});
  file = joined(joined(file, page_of("", true)), {page, plain.end()});
  ogg_stream_clear(&skeleton);
  EXPECT_EQ(decode_sound(file).samples, decode_sound(plain).samples);
}

TEST(SoundFile, FaultsGiveTheCause) {
  const Bytes good = ogg_of({300}, 3);
  const auto bytes = [](std::string_view text) { return Bytes(text.begin(), text.end()); };
  EXPECT_EQ(fault_of(good), "");
  EXPECT_EQ(fault_of(joined(good, bytes("TAG left by a player"))), "");
  EXPECT_EQ(fault_of(joined(bytes({"ID3\3\0\0\0\0\0\4TIT2", 14}), good)), "");
  EXPECT_EQ(fault_of({}), "the sound is neither Ogg Vorbis nor WAV");
  EXPECT_THAT(fault_of(bytes("ID3.........")), HasSubstr("is MP3; save it as Ogg Vorbis or WAV"));
  EXPECT_THAT(fault_of(bytes("OggS........................OpusHead")), HasSubstr("is Opus"));
  EXPECT_THAT(fault_of({good.begin(), good.end() - 1}), HasSubstr("cut short"));
  EXPECT_THAT(fault_of(ogg_of({300}, 0)), HasSubstr("empty"));
  Bytes chain;
  for (const Bytes link = ogg_of({300}, 0); chain.size() <= 256 * link.size();) chain = joined(std::move(chain), link);
  EXPECT_THAT(fault_of(chain), HasSubstr("over 256 streams"));
  EXPECT_THAT(fault_of(joined(good, ogg_of({400}, 0.1, 8000))), HasSubstr("changes its rate"));
}

TEST(SoundFile, AnyDamagedByteIsNoticed) {
  const Bytes good = ogg_of({300}, 2);
  Random random{1};
  for (int round = 0; round < 100; ++round) {
    Bytes damaged = good;
    const size_t place = random.next() % good.size();
    damaged[place] ^= 1 + random.next() % 255;
    EXPECT_NE(fault_of(damaged), "") << place << " of " << good.size();
  }
}

TEST(SoundFile, ALengthPastTheLimitIsRefusedBeforeDecoding) {
  const auto claiming = [](int64_t frames) {
    Bytes file = ogg_of({300}, 2);
    uint8_t* last = &*std::ranges::find_end(file, std::string_view("OggS")).begin();
    std::memcpy(last + 6, &frames, sizeof(frames));
    const long header = 27 + last[26];
    ogg_page page{last, header, last + header, file.data() + file.size() - last - header};
    ogg_page_checksum_set(&page);
    return file;
  };
  EXPECT_THAT([&] { decode_sound(claiming(kMaxSoundSamples + 1)); },
              testing::ThrowsMessage<Error>(HasSubstr("too long for an effect")));
  EXPECT_THAT(fault_of(claiming(int64_t{1} << 60U)), HasSubstr("over 3600 seconds"));
  EXPECT_THAT(fault_of(claiming(10 * kRate)), HasSubstr("damaged after 2."));
}

TEST(SoundFile, CodebooksPastTheLimitAreRefusedBeforeTheyAreUnpacked) {
  const auto claiming = [](uint16_t dimensions, uint32_t entries) {
    Bytes file = ogg_of({300}, 1);
    const auto book = std::ranges::search(file, std::string_view("BCV"));
    std::memcpy(&*book.end(), &dimensions, 2);
    std::memcpy(&*book.end() + 2, &entries, 3);
    uint8_t* first = &*std::ranges::find_end(std::span(file.begin(), book.begin()), std::string_view("OggS")).begin();
    const long header = 27 + first[26];
    ogg_page page{first, header, first + header, std::accumulate(first + 27, first + header, 0L)};
    ogg_page_checksum_set(&page);
    return file;
  };
  EXPECT_THAT(fault_of(claiming(1, (1 << 18) + 1)), HasSubstr("codebooks are over the limit"));
  EXPECT_THAT(fault_of(claiming(60000, 200)), HasSubstr("codebooks are over the limit"));
  EXPECT_THAT(fault_of(claiming(1, 60000)), HasSubstr("headers are damaged"));
}

TEST(SoundFile, TheLabsSoundsDecodeAndItsLoopsHaveNoSeam) {
  const GameFiles files(SCRAPLIGHT_SOURCE_DIR "/games/lab");
  Library library(files);
  for (const std::string& name : files.list("sounds", ".ogg")) EXPECT_NO_THROW(library.sound(name)) << name;
  for (const char* name : {"sounds/fire.ogg", "sounds/hum.ogg", "music/calm.ogg", "music/alarm.ogg"}) {
    const std::vector<int16_t> mono = mix_to_mono(*library.sound(name));
    int steepest_nearby = 0;
    for (size_t at = mono.size() - 500; at < mono.size(); ++at) {
      steepest_nearby = std::max(steepest_nearby, std::abs(mono[at] - mono[at - 1]));
    }
    EXPECT_LE(std::abs(mono.front() - mono.back()), steepest_nearby) << name;
  }
}

TEST(SoundTable, NamesEveryGroupAndChecksTheDistances) {
  const Table& table = sound_table();
  EXPECT_EQ(table["group"].rules.choices.size(), kSoundGroups);
  SoundDesc sound;
  table["group"].set(&sound, std::string("interface"));
  EXPECT_EQ(sound.group, SoundGroup::kInterface);
  table["near"].set(&sound, 50.0);
  EXPECT_THAT([&] { table.check(&sound); }, testing::ThrowsMessage<Error>(HasSubstr("more than near")));
}

}  // namespace
}  // namespace scraplight::assets
