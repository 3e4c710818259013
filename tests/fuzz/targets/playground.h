#pragma once

#include "support/temp_game.h"
#include "support/text.h"
#include "world/session.h"

namespace scraplight::fuzz {

/// A copy of tests/fuzz/game, which has one object of each kind on a small floor.
class Playground {
 public:
  Playground();

  /// Throws an Error if its XML has faults.
  [[nodiscard]] std::shared_ptr<world::Game> open() const;

  test::TempGame folder;
  std::vector<world::Module> modules;
  std::shared_ptr<world::Content> content;
};

/// The hero aims at its foe, fires, and now and then dashes.
world::InputRecord fighting_input(int64_t tick);

/// Plays a few ticks, shows and saves the world, and throws unless a world made from that save carries on alike.
void exercise(const std::shared_ptr<world::Game>& game, world::World& world);

/// The small files with this ending in and below a folder of the repository, in the order of their names.
std::vector<std::string> our_files(std::string_view folder, std::string_view ending);

/// Whether the work ends without an Error.
template <class Work>
bool is_accepted(const Work& work) {
  try {
    work();
    return true;
  } catch (const Error&) {
    return false;
  }
}

}  // namespace scraplight::fuzz
