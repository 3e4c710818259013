#pragma once

#include <memory>

#include "render/renderer.h"
#include "stage/stage.h"

namespace scraplight::stage {

/// Makes one object of each of a game's types in a world that is then dropped, and draws them unseen. Their models,
/// shapes, textures and pipelines are then ready, and their first use in play costs no more than a later one. Types
/// that are left after `seconds`, or that cannot be made, wait for that use. The stage must be of the renderer's scene.
void rehearse(const std::shared_ptr<world::Game>& game, Stage& stage, render::Renderer& renderer,
              const render::Settings& settings, float seconds);

}  // namespace scraplight::stage
