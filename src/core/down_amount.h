#pragma once

namespace scraplight {

/// A trigger, a stick or an action is down from this amount on, for the interface and for the world alike.
inline constexpr float kDownAmount = 0.5F;

}  // namespace scraplight
