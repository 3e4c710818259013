#pragma once

#include <functional>
#include <memory>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "render/renderer.h"
#include "stage/stage.h"

namespace scraplight::stage {

/// Is told the share of some work that is done, from 0 to 1. It returns false to have the rest left undone.
using Progress = std::function<bool(float)>;

/// Loads all that a game may show, and draws each kind of thing unseen in each way that play can show it. The first use
/// of a model, an image or a shader in play then costs no more than a later one. It knows no list of shaders: a driver
/// may compile one for each state that it is drawn in, so only drawing finds them all.
class Rehearsal {
 public:
  /// The stage must be of the renderer's scene, and both must outlive it.
  Rehearsal(Stage& stage, render::Renderer& renderer) : stage_(stage), renderer_(renderer) {}

  /// For pictures of this size with any of these settings. It leaves the stage cleared, and its models stay loaded
  /// until the next run. What cannot be loaded is left for play to report.
  void run(const std::shared_ptr<world::Game>& game, const world::World& world, ivec2 size,
           std::span<const render::Settings> settings, const Progress& progress);

 private:
  /// Returns the names of those that it has loaded.
  std::set<std::string> load_models(world::Game& game, const Progress& progress);

  Stage& stage_;
  render::Renderer& renderer_;
  std::vector<std::shared_ptr<const LoadedModel>> models_;
};

}  // namespace scraplight::stage
