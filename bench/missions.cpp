// Finds the worst tick of the expert's whole run of each mission, and the worst frame round its busiest moment.
// Arguments choose among "mission-1" to "mission-8", "fight" and "fight-x10".
#include <numeric>

#include "core/stopwatch.h"
#include "platform/process.h"
#include "playing.h"

namespace scraplight::app {
namespace {

constexpr ivec2 kPictureSize{640, 360};
constexpr int kTicksInFrame = 2;
constexpr float kFrameTime = kTicksInFrame * world::kTickSeconds;
constexpr int kUntimedFrames = 6;
constexpr int kTimedFrames = 60;
constexpr int kTicksBetweenCounts = 30;
constexpr int64_t kMissionTicks = int64_t{900} * world::kTicksPerSecond;
constexpr int64_t kFightTicks = int64_t{20} * world::kTicksPerSecond;

struct Run {
  std::string name;
  int fight = 0;  ///< Times the usual one, or 0 for a mission.

  void start(Playing& playing) const {
    playing.start(fight > 0 ? "arena" : name, fight > 0 ? fight_options(fight) : script::Table{});
  }
};

struct Times {
  std::vector<double> all;

  [[nodiscard]] double mean() const { return std::reduce(all.begin(), all.end()) / static_cast<double>(all.size()); }
  [[nodiscard]] double worst() const { return all.empty() ? 0 : std::ranges::max(all); }
};

/// The lights, particle systems and moving models in view, which are what the cost of a frame varies with.
size_t bustle_in(world::World& world) {
  const auto frustum = stage::camera_of(world, 1).frustum(static_cast<float>(kPictureSize.x) / kPictureSize.y);
  std::vector<world::ObjectId> in_view;
  for (const world::ObjectId id : world.culling().query([&](const Box& box) { return may_overlap(frustum, box); })) {
    world.objects().gather(id, in_view);
  }
  return std::ranges::count_if(in_view, [&](world::ObjectId id) {
    const world::Object& object = world.objects()[id];
    return object.in_play &&
           (object.as<world::LightDesc>() != nullptr || object.as<world::ParticlesObjectDesc>() != nullptr ||
            (object.model && object.moved_in == world.tick()));
  });
}

struct Survey {
  std::vector<world::InputRecord> inputs;
  Times ticks;
  Times checkpoints;
  int64_t busiest = 0;  ///< A tick.
};

/// The bot's own thinking is not timed.
Survey play_unseen(Playing& playing, const Run& run) {
  run.start(playing);
  playing.rehearse();
  world::World& world = playing.world();
  Survey survey;
  size_t most_bustle = 0;
  while (world.tick() < (run.fight > 0 ? kFightTicks : kMissionTicks) && world.outcome == world::Outcome::kRunning) {
    const world::InputRecord& input = survey.inputs.emplace_back(playing.decide());
    survey.ticks.all.push_back(thread_milliseconds_of([&] { playing.session().step(input); }));
    survey.checkpoints.all.push_back(milliseconds_of([&] { playing.take_checkpoint(); }));
    if (world.tick() % kTicksBetweenCounts != 0) continue;
    if (const size_t bustle = bustle_in(world); bustle > most_bustle) {
      most_bustle = bustle;
      survey.busiest = world.tick();
    }
  }
  return survey;
}

struct Frames {
  Times simulation;
  Times interface;
  Times stage;
  Times whole;  ///< By the clock on the wall.
};

/// Plays the same again, and draws the stretch round the busiest tick.
Frames play_seen(Playing& playing, const Run& run, const Survey& survey) {
  constexpr int64_t kDrawnTicks = int64_t{kTicksInFrame} * (kUntimedFrames + kTimedFrames);
  const int64_t first =
      std::max<int64_t>(std::min(survey.busiest - kDrawnTicks / 2, std::ssize(survey.inputs) - kDrawnTicks), 0);
  run.start(playing);
  const auto step_to = [&](int64_t tick) {
    while (playing.world().tick() < std::min(tick, std::ssize(survey.inputs))) {
      playing.session().step(survey.inputs[playing.world().tick()]);
      playing.take_checkpoint();
    }
  };
  step_to(first);
  Frames frames;
  Stopwatch watch;
  for (int frame = -kUntimedFrames; frame < kTimedFrames; ++frame) {
    if (frame == 0) frames = {};
    playing.host().do_chores(kFrameTime);
    frames.simulation.all.push_back(thread_milliseconds_of([&] { step_to(playing.world().tick() + kTicksInFrame); }));
    frames.interface.all.push_back(thread_milliseconds_of([&] { playing.update_interface(kFrameTime); }));
    frames.stage.all.push_back(thread_milliseconds_of([&] { playing.dress(); }));
    playing.draw();
    playing.renderer().finish(gpu::Wait::kAllButTheLast);
    frames.whole.all.push_back(watch.lap());
  }
  playing.renderer().finish();
  return frames;
}

void time_runs(const std::vector<std::string>& chosen) {
  constexpr int kMissions = 8;
  constexpr int kLargeFight = 10;
  std::vector<Run> runs;
  for (int number = 1; number <= kMissions; ++number) runs.push_back({fmt::format("mission-{}", number)});
  runs.insert(runs.end(), {{"fight", 1}, {"fight-x10", kLargeFight}});
  std::erase_if(runs, [&](const Run& run) { return !chosen.empty() && std::ranges::count(chosen, run.name) == 0; });
  if (runs.size() < chosen.size()) throw Error("the runs are mission-1 to mission-8, fight and fight-x10");

  fmt::print(
      "| Run | Ticks | Mean tick | Worst tick | Worst checkpoint | Busiest at | Two ticks | Interface | Stage "
      "| Mean frame | Worst frame |\n|---|--:|--:|--:|--:|--:|--:|--:|--:|--:|--:|\n");
  std::array<std::unique_ptr<Playing>, 2> games;  // As it is, and staged.
  for (const Run& run : runs) {
    std::unique_ptr<Playing>& playing = games.at(run.fight > 0 ? 1 : 0);
    if (!playing) playing = std::make_unique<Playing>(kPictureSize, run.fight > 0);
    const Survey survey = play_unseen(*playing, run);
    const Frames frames = play_seen(*playing, run, survey);
    playing->require_no_faults();
    fmt::print("| `{}` | {} | {:.2f} | {:.1f} | {:.0f} | {:.0f} s | {:.2f} | {:.2f} | {:.2f} | {:.0f} | {:.0f} |\n",
               run.name, survey.inputs.size(), survey.ticks.mean(), survey.ticks.worst(), survey.checkpoints.worst(),
               world::seconds_in(survey.busiest), frames.simulation.mean(), frames.interface.mean(),
               frames.stage.mean(), frames.whole.mean(), frames.whole.worst());
    std::fflush(stdout);
  }
}

}  // namespace
}  // namespace scraplight::app

int main(int argc, char** argv) try {
  scraplight::platform::keep_freed_memory();
  scraplight::app::time_runs({argv + 1, argv + argc});
} catch (const std::exception& failure) {
  fmt::print(stderr, "{}\n", failure.what());
  return 1;
}
