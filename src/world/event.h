#pragma once

#include <string>
#include <vector>

#include "core/bytes.h"
#include "script/value.h"
#include "world/objects/object.h"

namespace scraplight::world {

/// Something that has happened. It is plain data, so one that is waiting can be saved.
struct Event {
  std::string name;  ///< Scripts handle it in `on_<name>`.
  ObjectId target;   ///< With none, it is for the scripts of the game and the level.
  std::vector<script::Value> arguments;
};

/// The most that waiting events, and the most that timers, may weigh.
inline constexpr size_t kMaxEventBytes = size_t{16} << 20U;

void write_event(ByteWriter& writer, const Event& event);
Event read_event(ByteReader& reader);

/// In bytes, as for script::weight_of().
size_t weight_of(const Event& event);

}  // namespace scraplight::world
