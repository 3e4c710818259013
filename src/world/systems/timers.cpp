#include "world/systems/timers.h"

#include "world/storage.h"
#include "world/world.h"

namespace scraplight::world {
namespace {

int64_t whole_ticks(float seconds) { return std::max<int64_t>(ticks_in(seconds), 1); }

}  // namespace

void Timers::start(Event event, float seconds, std::optional<float> period) {
  if (bytes_ + weight_of(event) > kMaxEventBytes) {
    throw Error("too many timers are running: with their values, they may take {} MiB", kMaxEventBytes >> 20U);
  }
  insert({std::move(event), world_.tick() + whole_ticks(seconds), period ? whole_ticks(*period) : 0});
}

void Timers::insert(Timer timer) {
  const Key key{slot_of(timer.event.target), timer.event.name};
  erase(key);
  bytes_ += weight_of(timer.event);
  queue_.emplace(timer.due, key);
  timers_.emplace(key, std::move(timer));
}

void Timers::erase(const Key& key) {
  const auto found = timers_.find(key);
  if (found == timers_.end()) return;
  bytes_ -= weight_of(found->second.event);
  queue_.erase({found->second.due, key});
  timers_.erase(found);
}

std::optional<float> Timers::remaining(ObjectId target, const std::string& name) const {
  const auto found = timers_.find({slot_of(target), name});
  if (found == timers_.end()) return std::nullopt;
  return static_cast<float>(seconds_in(found->second.due - world_.tick()));
}

void Timers::removing(ObjectId id) {
  const Key first{slot_of(id), {}};
  for (auto next = timers_.lower_bound(first); next != timers_.end() && next->first.first == first.first;) {
    erase(Key((next++)->first));
  }
}

void Timers::think() {
  while (!queue_.empty() && queue_.begin()->first <= world_.tick()) {
    const Key key = queue_.begin()->second;
    Timer& timer = timers_.at(key);
    world_.post(timer.event);
    if (timer.period == 0) {
      erase(key);
    } else {
      queue_.erase(queue_.begin());
      timer.due = world_.tick() + timer.period;
      queue_.emplace(timer.due, key);
    }
  }
}

void Timers::save(ByteWriter& writer) {
  writer.write_count(timers_.size());
  for (const auto& [key, timer] : timers_) {
    write_event(writer, timer.event);
    writer.write(timer.due, timer.period);
  }
}

void Timers::restore(ByteReader& reader) {
  for (size_t left = reader.read_count(); left > 0; --left) {
    Timer timer{read_event(reader), reader.read<int64_t>(), reader.read<int64_t>()};
    require_sound(timer.due >= 0 && timer.period >= 0 && timer.period <= ticks_in(kLargestNumber));
    require_sound(!timer.event.target || objects_.exists(timer.event.target));
    insert(std::move(timer));
  }
}

}  // namespace scraplight::world
