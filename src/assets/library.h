#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "assets/game_files.h"
#include "assets/image.h"
#include "assets/model.h"
#include "assets/sound.h"
#include "core/fault.h"

namespace scraplight::assets {

struct AssetNames {
  std::vector<std::string> models;
  std::vector<std::string> images;
  std::vector<std::string> sounds;
};

/// Of all that a library holds, once decoded.
inline constexpr size_t kMostLibraryBytes = size_t{4} << 30U;

/// A game's models, images, sounds and other files, each read once, when it is first asked for. A bad one throws an
/// Error that names it. The same name gives the same pointer until the file is refreshed.
class Library {
 public:
  /// The files must outlive it.
  explicit Library(const GameFiles& files, size_t most_bytes = kMostLibraryBytes);
  ~Library();
  Library(const Library&) = delete;
  Library& operator=(const Library&) = delete;

  std::shared_ptr<const Model> model(std::string_view name);
  std::shared_ptr<const Image> image(std::string_view name);
  std::shared_ptr<const Sound> sound(std::string_view name);
  std::shared_ptr<const std::vector<uint8_t>> bytes(std::string_view name);

  /// Starts reading these in order on the other cores, until they come to `most_bytes`. Asking for one meanwhile gives
  /// what it would have given anyway. A later call, provide() and refresh() each drop those that are still to come.
  void read_ahead(const AssetNames& names, size_t most_bytes);

  /// Joins in that work until it is done.
  void finish_reading_ahead();

  /// Makes a model that is no file of the game available under a name.
  void provide(std::string_view name, std::shared_ptr<const Model> model);

  /// Reads again what it holds of these files, and each model that uses one of them. What is now broken adds a fault
  /// and stays as it was. What had failed is tried again. True if anything was replaced.
  bool refresh(std::span<const std::string> changed, Faults& faults);

  [[nodiscard]] const GameFiles& files() const;

 private:
  struct State;

  std::unique_ptr<State> state_;
};

}  // namespace scraplight::assets
