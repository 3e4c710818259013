// Plays for long in one process, and prints a line of JSON about its memory now and then, for soak.py.
#include <malloc.h>
#include <unistd.h>

#include <fstream>

#include "platform/process.h"
#include "playing.h"
#include "world/systems/scripts.h"

namespace scraplight::app {
namespace {

constexpr ivec2 kTinyPicture{160, 90};
constexpr int kTicksBetweenInterfaces = 12;
constexpr int kTicksBetweenPictures = 3 * world::kTicksPerSecond;
constexpr int kTicksBetweenSamples = 5 * kTicksBetweenPictures;
constexpr int kTicksAfterLoad = 3 * kTicksBetweenInterfaces;

size_t resident_bytes() {
  size_t size = 0;
  size_t resident = 0;
  std::ifstream("/proc/self/statm") >> size >> resident;
  return resident * static_cast<size_t>(sysconf(_SC_PAGESIZE));
}

void print_sample(Playing& playing) {
  playing.require_no_faults();
  playing.renderer().finish();
  const size_t lua =
      playing.world().system<world::Scripts>().sandbox().live_bytes() + playing.host().hud().script_bytes();
  const struct mallinfo2 heap = mallinfo2();
  fmt::print(R"({{"heap": {}, "resident": {}, "lua": {}, "device": {}, "objects": {}}})"
             "\n",
             heap.uordblks + heap.hblkhd, resident_bytes(), lua, playing.renderer().stats().device_bytes,
             playing.world().objects().count());
  std::fflush(stdout);
}

/// Frames are rare, to keep the run short, but all that a frame does is done.
void play_tick(Playing& playing) {
  playing.session().step(playing.decide());
  playing.take_checkpoint();
  if (playing.world().tick() % kTicksBetweenInterfaces != 0) return;
  playing.update_interface(kTicksBetweenInterfaces * world::kTickSeconds);
  playing.dress();
  if (playing.world().tick() % kTicksBetweenPictures == 0) playing.draw();
}

/// One world, which is never saved, since a save would rebuild the physics and the scripts and so hide their growth.
void fight_for(int64_t ticks) {
  Playing playing(kTinyPicture, true);
  playing.start("arena", fight_options(1));
  playing.rehearse();
  while (playing.world().tick() < ticks) {
    play_tick(playing);
    if (playing.world().outcome != world::Outcome::kRunning) throw Error("the fight has ended");
    if (playing.world().tick() % kTicksBetweenSamples == 0) print_sample(playing);
  }
}

/// Rounds of the missions, the arena and a save, with a sample after each round.
void load_levels(int64_t loads) {
  constexpr int kMissions = 8;
  constexpr int kLoadsInRound = kMissions + 2;
  Playing playing(kTinyPicture, false);
  for (int64_t count = 0; count < loads; ++count) {
    if (const int64_t place = count % kLoadsInRound; place <= kMissions) {
      playing.start(place < kMissions ? fmt::format("mission-{}", place + 1) : "arena");
    } else {
      playing.session().save(playing.save_file());
      playing.session().load(playing.save_file());
    }
    if (count % kLoadsInRound == 0) playing.rehearse();
    for (int tick = 0; tick < kTicksAfterLoad; ++tick) play_tick(playing);
    playing.draw();
    if ((count + 1) % kLoadsInRound == 0) print_sample(playing);
  }
}

}  // namespace
}  // namespace scraplight::app

int main(int argc, char** argv) try {
  const std::vector<std::string> words(argv + 1, argv + argc);
  if (words.size() != 2 || (words[0] != "ticks" && words[0] != "loads")) {
    throw scraplight::Error("usage: soak_bench ticks|loads COUNT");
  }
  scraplight::platform::keep_freed_memory();
  (words[0] == "ticks" ? scraplight::app::fight_for : scraplight::app::load_levels)(std::stoll(words[1]));
} catch (const std::exception& failure) {
  fmt::print(stderr, "{}\n", failure.what());
  return 1;
}
