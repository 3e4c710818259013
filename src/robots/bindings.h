#pragma once

#include "robots/build.h"
#include "script/convert.h"
#include "world/module.h"

namespace scraplight::robots {

/// The library `robots`, and builds as tables.
void bind_builds(const world::Binder& binder);

/// What both Lua states can read of robots and fixtures.
void bind_readings(const world::Binder& binder);

/// What the simulation can have them do, and the events that they send.
void bind_orders(const world::Binder& binder);

struct Offer;

}  // namespace scraplight::robots

template <>
struct scraplight::script::Convert<scraplight::robots::Build> {
  static std::string name() { return "Build"; }
  static robots::Build from(const Value& value, std::string_view what);
  static Value to(const robots::Build& build);
};

template <>
struct scraplight::script::Convert<scraplight::robots::Offer> {
  static std::string name() { return "Loot"; }
  static Value to(const robots::Offer& offer);
};
