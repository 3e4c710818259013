#include "world/systems/scripts.h"

#include <algorithm>

#include "world/world.h"

namespace scraplight::world {
namespace {

constexpr size_t kMostFaults = 100;
constexpr size_t kMostExpected = 1000;

// Instructions. A handler pays for each object that it affects, so a call on one with many members costs more.
constexpr int64_t kCostOfNews = 200;
constexpr int64_t kCostOfMove = 50;

std::string handler_of(const std::string& event) { return "on_" + event; }

}  // namespace

script::SandboxDesc sandbox_for(Game& game, const script::Api& api) {
  return {.api = &api,
          .read = [&game](std::string_view name) { return game.script(name); },
          .print = [](std::string_view line) { fmt::print(stderr, "{}\n", line); },
          .spell = [&game](std::string_view name) { return game.content().files.spelling(name); }};
}

Scripts::Scripts(World& world) : System(world), level_scripts_(world.game().desc().scripts) {
  const std::vector<std::string>& own = world.level_desc().scripts;
  level_scripts_.insert(level_scripts_.end(), own.begin(), own.end());
  bind_modules(world.game().modules(), {api_, [&world]() -> World& { return world; },
                                        [this](int64_t instructions) { sandbox_->charge(instructions); }, true});
  sandbox_ = make_sandbox(world.random.next());
}

std::unique_ptr<script::Sandbox> Scripts::make_sandbox(uint64_t seed) const {
  script::SandboxDesc desc = sandbox_for(world_.game(), api_);
  desc.exists = [this](script::Object object) { return objects_.exists({object.index, object.generation}); };
  desc.seed = seed;
  return std::make_unique<script::Sandbox>(std::move(desc));
}

void Scripts::report(Faults faults) {
  for (Fault& fault : faults) {
    if (faults_.size() < kMostFaults && std::ranges::find(faults_, fault) == faults_.end()) {
      faults_.push_back(std::move(fault));
    }
  }
}

Faults Scripts::take_faults() {
  report(sandbox_->take_faults());
  return std::exchange(faults_, {});
}

void Scripts::expect(ObjectId target, const std::string& event) {
  const std::vector<std::string>& files = target ? objects_[target].desc->scripts : level_scripts_;
  if (!files.empty() && expected_.size() < kMostExpected) expected_.emplace(files, handler_of(event));
}

void Scripts::check_expected() {
  for (const auto& [files, handler] : std::exchange(expected_, {})) {
    const auto settles_it = [&, &wanted = handler](const std::string& file) {
      return !sandbox_->load(file) || sandbox_->has(file, wanted);
    };
    if (std::ranges::any_of(files, settles_it)) continue;
    const std::string complaint = unknown_name("handler", handler, sandbox_->handlers(files.back()));
    report({{world_.game().content().files.locate(files.back()), 0, "a timer has " + complaint}});
  }
}

void Scripts::spawned(ObjectId id) {
  sandbox_->charge(kCostOfNews);
  if (!objects_[id].desc->scripts.empty()) world_.post({"spawn", id});
}

void Scripts::removing(ObjectId id) { sandbox_->forget({id.index, id.generation}); }

void Scripts::enter(ObjectId id) {
  sandbox_->charge(kCostOfNews);
  if (!objects_[id].desc->scripts.empty()) newcomers_.mark(id.index);
}

void Scripts::leave(ObjectId id) {
  sandbox_->charge(kCostOfMove);
  ticking_.erase(id.index);
}

void Scripts::changed(ObjectId id) {
  sandbox_->charge(kCostOfNews);
  newcomers_.mark(id.index);
}

void Scripts::moved(ObjectId /*id*/, Travel /*travel*/) { sandbox_->charge(kCostOfMove); }

void Scripts::think() {
  has_begun_ = true;
  sandbox_->refill();
  check_expected();
  for (const uint32_t index : newcomers_.take()) {
    const ObjectId id = objects_.at(index);
    const auto ticks = [&](const std::string& file) { return sandbox_->has(file, "on_tick"); };
    if (id && objects_[id].in_play && std::ranges::any_of(objects_[id].desc->scripts, ticks)) {
      ticking_.insert(index);
    } else {
      ticking_.erase(index);
    }
  }
  call({}, "on_tick", {});
  // A handler may remove any object, so the place in the set is looked up afresh.
  for (auto next = ticking_.begin(); next != ticking_.end();) {
    const uint32_t index = *next;
    call(objects_.at(index), "on_tick", {});
    next = ticking_.upper_bound(index);
  }
}

void Scripts::hear(const Event& event) {
  if (!std::exchange(has_begun_, true)) sandbox_->refill();  // The time that the level took to load is not theirs.
  if (event.target && objects_[event.target].desc->scripts.empty()) return;
  call(event.target, handler_of(event.name), event.arguments);
}

void Scripts::call(ObjectId target, std::string_view handler, std::span<const script::Value> arguments) {
  if (!target) {
    for (const std::string& file : level_scripts_) sandbox_->call(file, handler, arguments);
    return;
  }
  std::vector<script::Value> with_self{script::to_value(target)};
  with_self.insert(with_self.end(), arguments.begin(), arguments.end());
  const std::shared_ptr<const ObjectDesc> desc = objects_[target].desc;  // The handler may replace it.
  for (const std::string& file : desc->scripts) {
    if (objects_.exists(target)) sandbox_->call(file, handler, with_self);
  }
}

void Scripts::restore(ByteReader& reader) {
  std::unique_ptr<script::Sandbox> fresh = make_sandbox(0);
  fresh->restore(reader);
  report(std::exchange(sandbox_, std::move(fresh))->take_faults());
}

void declare_events(script::Api& api) {
  const script::Parameter self{"self", "Object", "The object whose script this is."};
  const script::Parameter other{"other", "Object", "The other object. It may have been removed."};
  api.events.insert(
      api.events.end(),
      {{"on_start",
        "For the game and the level: the level has begun. It does not come again after a load.",
        {{"options", "table", "From `game.start` or the command line. Empty if there are none."}}},
       {"on_tick", "Sixty times a second, before anything moves. The game and the level get no `self`.", {self}},
       {"on_command",
        "For the game and the level: the interface has called `game.command`.",
        {{"name", "string", "The command."}, {"value", "any", "What came with it."}}},
       {"on_spawn", "The object has been made. It does not come again after a load.", {self}},
       {"on_expire", "Its life is over, or it has fallen below the level's `bottom`. It is removed next.", {self}},
       {"on_hit",
        "It has collided, and one of the two is dynamic. Resting and rolling do not count.",
        {self,
         other,
         {"speed", "number", "Metres a second at which they closed."},
         {"point", "vec3", "Where they met."},
         {"normal", "vec3", "From the other towards this one."}}},
       {"on_enter", "A dynamic or kinematic object, or an actor, has come into this trigger.", {self, other}},
       {"on_leave", "It has left this trigger, or been disabled or removed.", {self, other}},
       {"on_arrive", "This actor has reached the goal of `go_to`.", {self}},
       {"on_blocked", "No path reaches this actor's goal.", {self}}});
}

}  // namespace scraplight::world
