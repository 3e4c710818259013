#include "app/simulate.h"

#include <ranges>

#include "app/report.h"
#include "bot/bot.h"
#include "bot/progress.h"
#include "core/stopwatch.h"
#include "world/systems/scripts.h"

namespace scraplight::app {
namespace {

/// Calls step() until it returns false, and reports on the world as it then is.
template <class Step>
Report time_ticks(world::Session& session, double load_ms, const Step& step) {
  const int64_t first_tick = session.world().tick();
  Stopwatch watch;
  double total_ms = 0;
  double slowest_ms = 0;
  while (step()) {
    const double tick_ms = watch.lap();
    total_ms += tick_ms;
    slowest_ms = std::max(slowest_ms, tick_ms);
  }
  world::World& world = session.world();
  Report hash;
  try {
    hash = fmt::format("{:016x}", world.hash());
  } catch (const Error& failure) {
    session.report({{.message = failure.what()}});
  }
  return {{"level", world.level().id},
          {"outcome", world::name_of(world.outcome)},
          {"ticks", world.tick()},
          {"hash", hash},
          {"objects", world.objects().count()},
          {"errors", session.faults().size()},
          {"load_ms", load_ms},
          {"ms_per_tick", total_ms / static_cast<double>(std::max<int64_t>(world.tick() - first_tick, 1))},
          {"slowest_tick_ms", slowest_ms}};
}

/// An object is its type's id, and a table is a list unless it has other keys.
Report report_of(const world::World& world, const script::Value& value) {
  if (const auto* truth = value.as<bool>()) return *truth;
  if (const auto* whole = value.as<int64_t>()) return *whole;
  if (const auto* number = value.as<double>()) return *number;
  if (const auto* text = value.as<std::string>()) return *text;
  if (const auto* point = value.as<vec3>()) return {point->x, point->y, point->z};
  if (const auto* object = value.as<script::Object>()) {
    const world::ObjectId id{object->index, object->generation};
    return world.objects().exists(id) ? Report(world.objects()[id].type->id) : Report();
  }
  const auto* table = value.as<script::Table>();
  if (table == nullptr) return {};
  const bool is_list = table->entries.empty() && !table->list.empty();
  Report report = is_list ? Report::array() : Report::object();
  for (size_t index = 0; index < table->list.size(); ++index) {
    (is_list ? report[index] : report[std::to_string(index + 1)]) = report_of(world, table->list[index]);
  }
  for (const auto& [key, item] : table->entries) {
    const auto* name = key.as<std::string>();
    report[name != nullptr ? *name : report_of(world, key).dump()] = report_of(world, item);
  }
  return report;
}

Report state_at(const world::World& world, const std::string& key) {
  std::vector<script::Value> path;
  for (const auto word : std::views::split(key, '.')) path.emplace_back(std::string(word.begin(), word.end()));
  return report_of(world, world.system<world::Scripts>().sandbox().read_state(path));
}

}  // namespace

bool simulate(const RunOptions& run, const SimulateOptions& options) {
  Stopwatch watch;
  world::Session session(run.source, run.modules);
  begin(session, run);
  bot::Bot player(session, run.bot.value_or(bot::Style{}), run.seed);
  bot::Progress progress;
  const int64_t last_tick = session.world().tick() + options.ticks;
  Report report = time_ticks(session, watch.lap(), [&] {
    if (session.world().tick() == last_tick || session.world().outcome != world::Outcome::kRunning) return false;
    session.step(player.act());
    if (run.bot) progress.watch(session.world());
    // A checkpoint is part of the course of play, even where nobody keeps it.
    if (std::exchange(session.world().wants_checkpoint, false)) session.save();
    return true;
  });
  if (run.bot) {
    const bot::Progress::Stall& stall = progress.longest_stall();
    report["longest_stall"] = {
        {"seconds", stall.seconds}, {"from", stall.from}, {"x", stall.place.x}, {"z", stall.place.z}};
  }
  for (const std::string& key : options.state) report["state"][key] = state_at(session.world(), key);
  if (!options.save.empty()) {
    watch.lap();
    session.save(options.save);
    report["save_ms"] = watch.lap();
    report["errors"] = session.faults().size();
  }
  if (!run.record.empty()) session.write_recording(run.record);
  print_report(report, options.json);
  return session.faults().empty();
}

bool replay_unseen(const RunOptions& run, const world::Recording& recording) {
  Stopwatch watch;
  world::Session session(run.source, run.modules);
  session.start(recording);
  print_report(time_ticks(session, watch.lap(), [&] { return session.replay(recording); }), true);
  return session.faults().empty();
}

}  // namespace scraplight::app
