#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "editor/level/stamps.h"
#include "render/renderer.h"
#include "stage/stage.h"

namespace scraplight::editor {

struct Thumbnail {
  std::shared_ptr<const assets::Image> picture;  ///< Null for what has nothing to show.
  std::optional<world::Object> object;           ///< For its icon.
  vec3 size{0};                                  ///< Of its models, in metres.
  std::string fault;
};

/// Pictures of the palette's stamps, each drawn once it has been looked at.
class Thumbnails {
 public:
  /// The device must outlive it.
  explicit Thumbnails(gpu::Device& device) : renderer_(device) {}

  /// Null until it has been made.
  const Thumbnail* find(const Stamp& stamp);

  /// Of those that were looked for so far.
  void forget_wishes() { wanted_.clear(); }

  /// Makes a few of those that were looked for since then. True if there were any.
  bool develop(const std::shared_ptr<world::Game>& game);

  /// For when the game has changed.
  void clear() { made_.clear(); }

 private:
  Thumbnail make(const std::shared_ptr<world::Game>& game, const Stamp& stamp);
  std::shared_ptr<const assets::Image> photograph(Specimen& specimen, const Box& bounds);

  render::Renderer renderer_;
  std::map<std::string, Thumbnail> made_;  ///< By label.
  std::vector<Stamp> wanted_;
};

}  // namespace scraplight::editor
