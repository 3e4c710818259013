#include "app/bench.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "app/report.h"
#include "core/stopwatch.h"
#include "platform/process.h"

namespace scraplight::app {
namespace {

constexpr int kWarmUpFrames = 4;
constexpr double kBytesInMegabyte = 1e6;

/// Between the two nearest ranks.
double quantile(std::vector<double> values, double share) {
  std::ranges::sort(values);
  const double rank = share * static_cast<double>(values.size() - 1);
  return std::lerp(values[static_cast<size_t>(rank)], values[static_cast<size_t>(std::ceil(rank))],
                   rank - std::floor(rank));
}

}  // namespace

void run_bench(const Shot& shot, const BenchOptions& options) {
  const auto time_of = [&](int frame) { return options.from + static_cast<float>(frame) * kFrameSeconds; };
  Stopwatch watch;
  ScenePlayer player(shot, options.from);
  render::Renderer& renderer = player.renderer();
  const double load_ms = watch.lap();
  for (int frame = -kWarmUpFrames; frame < 0; ++frame) player.draw(time_of(frame));
  renderer.finish();
  const double warm_up_ms = watch.lap();

  std::vector<double> times;
  Report passes = Report::object();
  Report counts = Report::object();
  const auto add_to_mean = [&](Report& means, const std::string& name, auto value) {
    means[name] = means.value(name, 0.0) + static_cast<double>(value) / options.frames;
  };
  const render::Stats& stats = renderer.stats();
  const auto finish_frame = [&](gpu::Wait until) {
    renderer.finish(until);
    times.push_back(watch.lap());
    for (const auto& [name, milliseconds] : stats.passes) add_to_mean(passes, std::string(name), milliseconds);
  };
  for (int frame = 0; frame < options.frames; ++frame) {
    player.draw(time_of(frame));
    add_to_mean(passes, "planning (CPU)", stats.plan_milliseconds);
    add_to_mean(counts, "objects_in_view", stats.objects_in_view);
    add_to_mean(counts, "triangles", stats.triangles);
    add_to_mean(counts, "lights_in_view", stats.lights_in_view);
    add_to_mean(counts, "shadow_faces", stats.shadow_faces);
    add_to_mean(counts, "shadow_faces_redrawn", stats.shadow_faces_redrawn);
    add_to_mean(counts, "shadow_triangles", stats.shadow_triangles);
    add_to_mean(counts, "volume_triangles", stats.volume_triangles);
    add_to_mean(counts, "silhouettes_computed", stats.silhouettes_computed);
    add_to_mean(counts, "light_passes", stats.light_passes);
    add_to_mean(counts, "particles_in_view", stats.particles_in_view);
    add_to_mean(counts, "particle_draws", stats.particle_draws);
    add_to_mean(counts, "decals_in_view", stats.decals_in_view);
    add_to_mean(counts, "atlas_use", stats.atlas_use);
    if (frame > 0) finish_frame(gpu::Wait::kAllButTheLast);  // As in play, the next frame is planned meanwhile.
  }
  finish_frame(gpu::Wait::kAllFrames);
  if (!options.out.empty()) assets::write_png(options.out, renderer.read_picture());

  const Report report{{"device", player.device().name()},
                      {"size", fmt::format("{}x{}", shot.size.x, shot.size.y)},
                      {"frames", options.frames},
                      {"mean_ms", std::reduce(times.begin(), times.end()) / options.frames},
                      {"median_ms", quantile(times, 0.5)},
                      {"p99_ms", quantile(times, 0.99)},
                      {"load_ms", load_ms},
                      {"warm_up_ms", warm_up_ms},
                      {"peak_memory_mb", static_cast<double>(platform::peak_memory_bytes()) / kBytesInMegabyte},
                      {"device_memory_mb", static_cast<double>(stats.device_bytes) / kBytesInMegabyte},
                      {"shadow_memory_mb", static_cast<double>(stats.shadow_bytes) / kBytesInMegabyte},
                      {"passes_ms", passes},
                      {"per_frame", counts}};
  print_report(report, options.json);
}

}  // namespace scraplight::app
