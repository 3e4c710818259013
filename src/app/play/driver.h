#pragma once

#include "app/play/player.h"

namespace scraplight::app {

/// Plays a game and its interface with no window, as fast as it can, by the orders on standard input. It answers each
/// with a line of JSON. docs/driving.md lists both. Returns false if a script failed.
bool drive(const RunOptions& options, const WindowOptions& window);

}  // namespace scraplight::app
