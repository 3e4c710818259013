#include "app/play/edit_watch.h"

#include <condition_variable>
#include <mutex>
#include <optional>

namespace scraplight::app {

EditWatch::EditWatch(world::GameSource source, std::chrono::milliseconds pause)
    : thread_([this, source = std::move(source), pause](const std::stop_token& stop) {
        std::optional<assets::GameFiles> files;  // Its own, since a look changes what they know.
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any rest;
        while (!stop.stop_requested()) {
          try {
            // The first look is news, since a file may have changed after the game was read.
            const bool first = !files;
            if (first) files.emplace(source.game, source.mods);
            if (first || !files->rescan().empty()) news_ = true;
          } catch (const std::exception&) {
            news_ = true;  // Whoever looks next is told why.
          }
          rest.wait_for(lock, stop, pause, [] { return false; });
        }
      }) {}

}  // namespace scraplight::app
