#include "editor/level/thumbnails.h"

#include "core/stopwatch.h"
#include "stage/presentation.h"

namespace scraplight::editor {
namespace {

constexpr ivec2 kThumbnailSize{150, 120};
constexpr double kThumbnailMilliseconds = 30;  // After this much of a frame, no other is begun.
constexpr float kParticleSeconds = 0.12F;      // After which a burst has spread and is still alive.

}  // namespace

const Thumbnail* Thumbnails::find(const Stamp& stamp) {
  const auto found = made_.find(stamp.label);
  if (found != made_.end()) return &found->second;
  wanted_.push_back(stamp);
  return nullptr;
}

bool Thumbnails::develop(const std::shared_ptr<world::Game>& game) {
  Stopwatch watch;
  double spent = 0;
  const std::vector<Stamp> wanted = std::exchange(wanted_, {});
  for (const Stamp& stamp : wanted) {
    made_[stamp.label] = make(game, stamp);
    spent += watch.lap();
    if (spent > kThumbnailMilliseconds) break;
  }
  return !wanted.empty();
}

Thumbnail Thumbnails::make(const std::shared_ptr<world::Game>& game, const Stamp& stamp) {
  Thumbnail thumbnail;
  try {
    Specimen specimen(game, stamp);
    thumbnail.object = specimen.object();
    const auto* decal = specimen.object().as<world::DecalObjectDesc>();
    if (!specimen.bounds().empty()) {
      thumbnail.size = 2.0F * specimen.bounds().half_size();
      thumbnail.picture = photograph(specimen, specimen.bounds());
    } else if (specimen.object().as<world::ParticlesObjectDesc>() != nullptr && stamp.shelf != kBasicShelf) {
      constexpr Box kPlume{{-0.6F, -0.3F, -0.6F}, {0.6F, 1.2F, 0.6F}};
      thumbnail.picture = photograph(specimen, kPlume);
    } else if (decal != nullptr && !decal->color_map.empty()) {
      thumbnail.picture = game->content().library.image(decal->color_map);
    }
  } catch (const Error& failure) {
    thumbnail.fault = failure.what();
  }
  return thumbnail;
}

std::shared_ptr<const assets::Image> Thumbnails::photograph(Specimen& specimen, const Box& bounds) {
  render::View view{.size = kThumbnailSize,
                    .settings = {.quality = render::Quality::kLow, .shadows = ShadowTechnique::kOff}};
  const stage::Presentation studio = stage::present(bounds, view.aspect());
  view.camera = studio.camera;
  render::Scene& scene = renderer_.scene();
  stage::Stage stage(scene);
  stage.update(specimen.world(), 1, view);
  view.environment = studio.environment;
  scene.particles().advance(kParticleSeconds, vec3(0));
  std::vector<render::LightId> lights;
  lights.reserve(studio.extra_lights.size());
  for (const Light& light : studio.extra_lights) lights.push_back(scene.add_light(light));
  renderer_.draw(view, render::Output::kOffscreen);
  for (const render::LightId light : lights) scene.remove(light);
  return std::make_shared<const assets::Image>(renderer_.read_picture());
}

}  // namespace scraplight::editor
