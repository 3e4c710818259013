#pragma once

#include <cstddef>
#include <functional>

namespace scraplight {

/// Calls task(index) for each index below `count`, starting them in order, on this thread and one for each further
/// core. If any throw, the rest are not started, and the exception of the lowest index comes out.
void run_on_all_cores(size_t count, const std::function<void(size_t)>& task);

}  // namespace scraplight
