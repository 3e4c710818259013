#include <sys/resource.h>

#include <csignal>
#include <set>

#include "audio/listening.h"
#include "platform/sound_drivers.h"

namespace scraplight::audio {
namespace {

using testing::HasSubstr, testing::ThrowsMessage;

TEST_F(MixerTest, AnEffectPlaysOnceFromItsFirstSampleToItsLast) {
  // Its last sample is a zero of the wave, since OpenAL Soft 1.24 holds that one and fades it out.
  constexpr double kSeconds = 0.105 + 1.0 / kRate;
  play(tone(600, kSeconds));
  const Recording heard = run(0.3);
  for (size_t at = 0; at < heard.left.size(); ++at) {
    const double expected = at < 0.105 * kRate ? kAmplitude * std::sin(kTurn * 600 * at / kRate) * middle_gain() : 0;
    ASSERT_NEAR(heard.left[at], expected, 0.01) << at;
  }
}

TEST_F(MixerTest, PanningFollowsTheListener) {
  const VoiceId voice = play(drone(600), vec3(108, 0, 50));
  const auto right_share = [&](quat facing) {
    mixer_.set_listener({100, 0, 50}, facing);
    const Recording heard = listen();
    return 1 / (1 + std::pow(level_of(heard.left, 600) / level_of(heard.right, 600), 2));
  };
  EXPECT_GT(right_share(kNoRotation), 0.9);
  EXPECT_LT(right_share(look_along({0, 0, 1})), 0.1);
  EXPECT_NEAR(right_share(look_along({1, 0, 0})), 0.5, 0.01);
  EXPECT_GT(right_share(look_along({0, -2, -1})), 0.9);
  mixer_.move(voice, {100.05, 0, 50});
  EXPECT_NEAR(right_share(kNoRotation), 0.5, 0.1);
}

TEST_F(MixerTest, LoudnessFallsWithDistance) {
  const VoiceId voice = play(drone(600), vec3(0));
  // OpenAL's panning makes the sides a little louder than the front, and the back a little quieter.
  for (const auto& [direction, tolerance] : {std::pair(vec3(0, 0, -1), 0.08), std::pair(vec3(1, 0, 0), 0.3),
                                             std::pair(vec3(0, 0, 1), 0.35), std::pair(vec3(0, -1, 0), 0.2)}) {
    for (const float distance : {4.0F, 8.0F, 20.0F, 39.0F, 41.0F}) {
      mixer_.move(voice, direction * distance);
      const double expected = std::max((1.0 / distance - 1.0 / 40) / (1.0 / 4 - 1.0 / 40), 0.0);
      EXPECT_NEAR(listen().level(600), expected, tolerance * expected + 1e-5) << distance << " m, " << tolerance;
    }
  }
  for (const float distance : {0.0F, 1.0F, 3.0F}) {
    mixer_.move(voice, {0, 0, -distance});
    EXPECT_NEAR(listen().level(600), 1.1, 0.11) << distance;  // Spread out, it gains as the sides do.
  }
}

TEST_F(MixerTest, StereoStaysApartUnlessItHasAPlace) {
  game_.write("wide.ogg", ogg_of({600, 900}, 1, 44100));
  files_.rescan();
  const VoiceId flat = play({.files = {"wide.ogg"}, .positional = false}, vec3(1000));
  Recording heard = listen();
  EXPECT_NEAR(level_of(heard.left, 600), 1, 0.03);
  EXPECT_NEAR(level_of(heard.left, 900), 0, 0.03);

  mixer_.stop(flat);
  play({.files = {"wide.ogg"}}, vec3(4, 0, 0));
  heard = listen();
  EXPECT_NEAR(level_of(heard.right, 600), 0.5, 0.1);
  EXPECT_NEAR(level_of(heard.right, 900), 0.5, 0.1);
}

TEST_F(MixerTest, VolumesMultiply) {
  SoundDesc effect = tone(600);
  effect.volume = 3;
  SoundDesc button = tone(900);
  button.group = SoundGroup::kInterface;
  play(effect, kNowhere, 0.9F);
  play(button);
  mixer_.play_music(music(1200), 0);
  mixer_.set_master_volume(0.5F);
  mixer_.set_volume(SoundGroup::kInterface, 0.4F);
  mixer_.set_volume(SoundGroup::kMusic, 0.2F);
  const Recording heard = listen();
  EXPECT_NEAR(heard.level(600), 1.35, 0.03);
  EXPECT_NEAR(heard.level(900), 0.2, 0.01);
  EXPECT_NEAR(level_of(heard.left, 1200), 0.1, 0.01);
}

TEST_F(MixerTest, PlaysVary) {
  SoundDesc sound{.volume_variation = 0.5F, .pitch = vec2(1.5F)};
  for (const int hertz : {400, 600, 800}) sound.files.push_back(tone(hertz, 0.1).files[0]);
  std::vector<int> picks;
  std::set<double> levels;
  for (int round = 0; round < 30; ++round) {
    play(sound);
    const Recording heard = run(0.05);
    run(0.05);
    picks.push_back(std::ranges::max({600, 900, 1200}, {}, [&](int hertz) { return heard.level(hertz); }));
    levels.insert(heard.level(picks.back()));
  }
  EXPECT_EQ(std::ranges::adjacent_find(picks), picks.end());
  EXPECT_EQ(std::set(picks.begin(), picks.end()).size(), 3);
  EXPECT_NEAR(*levels.begin(), 0.55, 0.07);
  EXPECT_NEAR(*levels.rbegin(), 0.95, 0.07);
}

TEST_F(MixerTest, StoppingDoesNotClickAndAStaleIdDoesNothing) {
  const VoiceId first = play(tone(125));
  Recording heard = run(0.05);  // Ends on a crest.
  mixer_.stop(first);
  heard.append(run(0.2));
  EXPECT_LT(heard.click(125), 0.02);
  EXPECT_EQ(heard.left.back(), 0);

  play(tone(600), vec3(0, 0, -1));
  mixer_.stop(first);
  mixer_.move(first, vec3(1000));
  mixer_.stop({});
  EXPECT_GT(listen().level(600), 0.8);
}

TEST_F(MixerTest, ASoundKeepsToItsOwnLimit) {
  SoundDesc sound = tone(600);
  sound.voices = 2;
  for (const float volume : {0.1F, 0.4F, 0.05F, 0.2F}) play(sound, kNowhere, volume);
  EXPECT_NEAR(listen().level(600), 0.4 + 0.2, 0.02);
}

TEST_F(MixerTest, ANewPlayTakesOverFromTheOneThatIsNearlyOver) {
  SoundDesc sound = tone(600, 0.6);
  sound.voices = 1;
  play(sound);
  run(0.3);
  play(sound, kNowhere, 0.7F);
  EXPECT_NEAR(listen().level(600), 0.7, 0.02);
}

TEST_F(MixerTest, TheLeastAudibleLoseTheirVoicesAndLoopsComeBack) {
  play(drone(300), kNowhere, 0.1F);
  play(tone(400, 2), kNowhere, 0.1F);
  SoundDesc warning = tone(500, 2);
  warning.priority = 1;
  play(warning, kNowhere, 0.05F);
  EXPECT_NEAR(listen().level(300), 0.1, 0.01);

  for (const int hertz : {700, 800, 900}) play(tone(hertz, 0.3));
  Recording heard = listen();
  EXPECT_LT(heard.level(300) + heard.level(400), 0.005);
  EXPECT_NEAR(heard.level(500), 0.05, 0.01);
  for (const int hertz : {700, 800, 900}) EXPECT_NEAR(heard.level(hertz), 1, 0.03);

  run(0.1);
  heard = listen();
  EXPECT_NEAR(heard.level(300), 0.1, 0.01);
  EXPECT_LT(heard.level(400), 0.005);
}

TEST_F(MixerTest, OfThousandsOfLoopsTheNearestAreHeard) {
  const std::array sounds{drone(400), drone(600), drone(800)};
  for (int index = 0; index < 3000; ++index) play(sounds[index % 3], vec3(index * 50, 0, -2));
  for (const int index : {0, 1000, 2999, 0}) {
    mixer_.set_listener(vec3(index * 50, 0, 0), kNoRotation);
    const Recording heard = listen();
    for (int kind = 0; kind < 3; ++kind) EXPECT_NEAR(heard.level(400 + 200 * kind), kind == index % 3 ? 1 : 0, 0.2);
  }
}

TEST_F(MixerTest, AStormOfSoundsLeavesSourcesForTheMusic) {
  const SoundDesc sound = tone(600);
  for (int round = 0; round < 400; ++round) {
    for (int voice = 0; voice < 4; ++voice) play(sound, kNowhere, 0.001F);
    mixer_.update(1e-4F);
  }
  mixer_.play_music(music(900), 0);
  EXPECT_NEAR(level_of(run(0.05).left, 900), 1, 0.03);
}

TEST_F(MixerTest, PausingHoldsEffectsOnly) {
  play(tone(600, 0.5));
  mixer_.play_music(music(1200), 0);
  run(0.2);
  mixer_.set_paused(true);
  run(1);
  SoundDesc button = tone(900);
  button.group = SoundGroup::kInterface;
  play(button);
  const Recording heard = listen();
  EXPECT_LT(heard.level(600), 0.01);
  EXPECT_GT(std::min(heard.level(900), heard.level(1200)), 0.9);

  mixer_.set_paused(false);
  EXPECT_NEAR(listen().level(600), 1, 0.03);
  run(0.05);
  EXPECT_LT(listen().level(600), 0.01);
}

TEST_F(MixerTest, AnEditedFileIsHeardAndABrokenOneIsNot) {
  const SoundDesc sound = tone(600, 0.2);
  Faults faults;
  play(sound);
  EXPECT_NEAR(listen().level(600), 1, 0.05);
  for (const auto& edit : {ogg_of({900}, 0.2), std::vector<uint8_t>(9)}) {
    game_.write("600.ogg", edit);
    library_.refresh(files_.rescan(), faults);
    play(sound);
    EXPECT_NEAR(listen().level(900), 1, 0.05);
  }
  EXPECT_EQ(faults.size(), 1);
  EXPECT_THAT([&] { play({.files = {"60.ogg"}}); }, ThrowsMessage<Error>(HasSubstr("did you mean \"600.ogg\"")));
}

TEST_F(MixerTest, NumbersThatAreNotFiniteChangeNothing) {
  const SoundDesc sound = drone(600);
  const VoiceId voice = play(sound, vec3(0, 0, -3));
  const double before = listen().level(600);
  play(sound, vec3(NAN));
  play(sound, kNowhere, NAN);
  mixer_.move(voice, vec3(kInfinity));
  mixer_.set_listener(vec3(NAN), kNoRotation);
  mixer_.set_listener(vec3(9), quat(0, 0, 0, 0));
  mixer_.update(NAN);
  EXPECT_NEAR(listen().level(600), before, 0.02);
}

TEST_F(MixerTest, MusicLoopsWithNoGapEvenWhenAFrameStalls) {
  const auto file = music(100, 0.37);
  const assets::Sound once = assets::decode_sound(*file);
  mixer_.play_music(file, 0);
  Recording heard = run(1.2);
  heard.append(render(2 * kRate));
  mixer_.update(2);
  mixer_.play_music(file, 5);
  heard.append(run(3));
  for (size_t at = 0; at < heard.left.size(); ++at) {
    ASSERT_NEAR(heard.left[at], once.samples[2 * at % once.samples.size()] / 32768.0, 1e-3) << at;
  }

  render(4 * kRate);
  mixer_.update(4);
  EXPECT_NEAR(level_of(listen().left, 100), 1, 0.03);
}

TEST_F(MixerTest, MusicThatDoesNotLoopEndsAndCanPlayAgain) {
  const auto file = music(600, 0.5);
  for (int round = 0; round < 2; ++round) {
    mixer_.play_music(file, 0, false);
    run(0.4);
    EXPECT_NEAR(level_of(run(0.1).left, 600), 1, 0.03);
    EXPECT_LT(listen().level(600), 1e-4);
  }
}

TEST_F(MixerTest, CrossFadesKeepThePowerAlsoWhenInterrupted) {
  const std::array files{music(600), music(900), music(1200)};
  mixer_.play_music(files[0], 0);
  run(0.1);
  std::array<double, 3> levels{};
  const auto fade_for = [&](int tenths) {
    for (int tenth = 0; tenth < tenths; ++tenth) {
      const Recording heard = run(0.1);
      for (int index = 0; index < 3; ++index) levels[index] = level_of(heard.left, 600 + 300 * index);
      EXPECT_NEAR(std::hypot(levels[0], levels[1], levels[2]), 1, 0.03);
    }
  };
  mixer_.play_music(files[1], 2);
  fade_for(7);
  EXPECT_NEAR(levels[1], std::sin(0.65 / 2 * kPi / 2), 0.03);
  mixer_.play_music(files[2], 1);
  fade_for(5);
  mixer_.play_music(files[0], 1);
  fade_for(12);
  EXPECT_NEAR(levels[0], 1, 0.03);

  mixer_.play_music(nullptr, 0);
  EXPECT_LT(listen().level(600), 1e-4);
}

TEST_F(MixerTest, BadMusicChangesNothing) {
  mixer_.play_music(music(600), 0);
  EXPECT_THAT([&] { mixer_.play_music(std::make_shared<std::vector<uint8_t>>(9), 0); },
              ThrowsMessage<Error>(HasSubstr("neither Ogg Vorbis nor WAV")));
  EXPECT_NEAR(level_of(listen().left, 600), 1, 0.03);
}

TEST_F(MixerTest, SoundComesBackWithTheDeviceTwice) {
  // Four seconds of one tone and then four of another, to tell where it resumes.
  std::vector<uint8_t> song = ogg_of({900, 900}, 4);
  std::ranges::copy(ogg_of({1200, 1200}, 4), std::back_inserter(song));
  mixer_.play_music(std::make_shared<const std::vector<uint8_t>>(song), 0);
  play(drone(600));
  const SoundDesc missed = tone(300, 0.5);

  for (const int expected : {1200, 900}) {
    socket_.plugged = false;
    play(missed);
    run(4.1);
    EXPECT_EQ(socket_.in_use, nullptr);
    socket_.plugged = true;
    wait_for_device(8);  // The length of the song, so the wait does not move its place.
    const Recording heard = listen();
    EXPECT_NEAR(heard.level(600), 1, 0.03);
    EXPECT_NEAR(level_of(heard.left, expected), 1, 0.03);
    EXPECT_LT(heard.level(300), 0.01);
  }
}

TEST(Output, ASlowDriverHoldsUpNoFrame) {
  std::promise<void> answer;
  std::atomic<int> tries = 0;
  {
    Mixer mixer({.open = [&, answered = answer.get_future().share()] {
      ++tries;
      answered.wait();
      return std::unique_ptr<Output>();
    }});
    for (int frame = 0; frame < 600; ++frame) mixer.update(kFrameSeconds);
    answer.set_value();
  }
  EXPECT_EQ(tries, 1);
}

/// Each runs in a new process, since OpenAL chooses its driver once.
TEST(OutputDeathTest, TheSystemsDeviceOpensOrFailsWithoutAWord) {
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  const auto open_with = [](const char* driver) {
    setenv("ALSOFT_DRIVERS", driver, 1);
    setenv("ALSA_CONFIG_PATH", "/dev/null", 1);  // ALSA with no devices.
    unsetenv("ALSOFT_LOGLEVEL");
    platform::quiet_sound_drivers();
    Mixer().update(kFrameSeconds);
    const bool connected = Output(alcOpenDevice(nullptr)).connected();
    std::_Exit(connected ? 0 : 1);
  };
  EXPECT_EXIT(open_with("null"), testing::ExitedWithCode(0), "^$");
  EXPECT_EXIT(open_with("alsa"), testing::ExitedWithCode(1), "^$");
}

/// OpenAL's driver that writes a WAV file reports a lost device when the file can grow no more.
TEST(OutputDeathTest, ADeviceThatOpenALReportsLostIsOpenedAgain) {
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  const auto count_openings = [] {
    const TempGame folder;
    const auto settings = folder.write("alsoft.conf", fmt::format("[wave]\nfile={}/out.wav\n", folder.path().string()));
    setenv("ALSOFT_CONF", settings.c_str(), 1);
    setenv("ALSOFT_DRIVERS", "wave", 1);
    std::signal(SIGXFSZ, SIG_IGN);
    const rlimit limit{20'000, 20'000};
    setrlimit(RLIMIT_FSIZE, &limit);

    std::atomic<int> openings = 0;
    Mixer mixer({.open = [&] {
      auto output = std::make_unique<Output>(alcOpenDevice(nullptr));
      if (output->connected()) ++openings;
      return output;
    }});
    mixer.play_music(std::make_shared<const std::vector<uint8_t>>(ogg_of({600}, 1)), 0);
    for (int frame = 0; frame < 5000 && openings < 3; ++frame) {
      mixer.update(0.1F);
      std::this_thread::sleep_for(std::chrono::milliseconds(4));
    }
    return openings.load();
  };
  EXPECT_EXIT(std::_Exit(count_openings()), testing::ExitedWithCode(3), "");
}

}  // namespace
}  // namespace scraplight::audio
