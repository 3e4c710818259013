// The frames of a rehearsal.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "render/renderer.h"
#include "stage/cast.h"
#include "stage/placed_model.h"

namespace scraplight::stage {

/// All that one frame holds.
struct Tableau {
  std::vector<render::Object> objects;
  std::vector<render::Object> swatches;  ///< Their mesh is to be a unit square that faces the camera.
  std::vector<Light> lights;
  std::vector<render::ParticleSystem> particles;
  std::vector<render::Decal> decals;
  Look look;
  render::Overlay overlay;
};

/// A few frames that between them show each kind of surface near and far and in each styling, each kind of particle,
/// decal and glass with and without each kind of light, each look, and each shape of the interface's images. The models
/// must be uploaded.
std::vector<Tableau> tableaux_for(const Cast& cast, std::span<const std::shared_ptr<const LoadedModel>> models,
                                  const render::Renderer& renderer, assets::Library& library);

/// The renderer's scene must be empty, and is so again afterwards.
void draw_unseen(const Tableau& tableau, render::Renderer& renderer, ivec2 size, const render::Settings& settings);

}  // namespace scraplight::stage
