// The lamp, the flares, and which parts are worth having.
#pragma once

#include "bot/gunnery.h"

namespace scraplight::bot {

bool wants_lamp(const View& view, const Habits& habits, const std::optional<Quarry>& quarry, bool firing);
bool wants_dark_ground(const View& view, const Habits& habits);

/// Where a flare would help now, if anywhere.
std::optional<vec3> flare_point(const View& view, const Habits& habits);

/// Whether a part is worth a closer look.
bool is_tempting(const Self& self, const robots::PartDesc& part);
bool is_upgrade(const Bargain& bargain);

}  // namespace scraplight::bot
