#include "stage/tableaux.h"

#include <algorithm>
#include <bit>

namespace scraplight::stage {
namespace {

// The camera is at the origin and looks along -Z. Sizes are radii, in metres.
constexpr vec3 kMiddle{0, 0, -5};
constexpr vec3 kLampPlace{0, 2, -3};
constexpr float kFarPlane = 10;
constexpr float kUsualSize = 0.3F;
constexpr float kSpeckSize = 0.02F;  // About a pixel.
constexpr float kVastSize = 1000;    // Around the camera, so that nearly all of it is beyond the far plane.
constexpr float kHalfway = 0.5F;

/// A part of a model that stands for all that are like it.
struct Sample {
  render::Object object;
  Box bounds;
  size_t indices = 0;
  bool blended = false;

  [[nodiscard]] render::Object at(vec3 place, float size, const Styling& styling = {}) const {
    constexpr float kLeastRadius = 1e-6F;
    const float scale = size / std::max(glm::length(bounds.half_size()), kLeastRadius);
    return {.mesh = object.mesh,
            .material = object.material,
            .transform = compose(place - bounds.center() * scale, kNoRotation, vec3(scale)),
            .opacity = styling.opacity,
            .damage = styling.damage,
            .tint = styling.tint,
            .glow = styling.glow};
  }
};

/// Whatever about a part a driver may compile into its shaders, besides what the renderer does.
using Traits = std::pair<std::vector<bool>, std::vector<assets::Sampler>>;

Traits traits_of(const assets::Material& material) {
  const bool casts = material.color.a >= material.alpha_cutoff;
  Traits traits{{casts, material.double_sided, material.emission == vec3(0)}, {}};
  for (const assets::Texture* map : material.maps()) {
    const uvec2 size = map->image ? uvec2(map->image->size) : uvec2(0);
    traits.first.insert(traits.first.end(),
                        {std::has_single_bit(size.x), std::has_single_bit(size.y), size == uvec2(1)});
    traits.second.push_back(map->sampler);
  }
  return traits;
}

std::vector<Sample> samples_of(std::span<const std::shared_ptr<const LoadedModel>> models,
                               const render::Renderer& renderer) {
  std::map<std::pair<uint64_t, Traits>, Sample> smallest;
  for (const std::shared_ptr<const LoadedModel>& loaded : models) {
    const assets::Model& model = loaded->model();
    for (const assets::Node& node : model.nodes) {
      for (const uint32_t index : node.parts) {
        const assets::Mesh& mesh = *model.parts[index].mesh;
        const assets::Material& material = model.materials[model.parts[index].material];
        Sample& sample = smallest[{renderer.kind_of(loaded->object_for(index)), traits_of(material)}];
        if (sample.indices > 0 && sample.indices <= mesh.indices.size()) continue;
        sample = {loaded->object_for(index), mesh.bounds(), mesh.indices.size(), material.blended};
      }
    }
  }
  std::vector<Sample> samples;
  samples.reserve(smallest.size());
  for (const auto& [traits, sample] : smallest) samples.push_back(sample);
  return samples;
}

std::vector<Styling> all_stylings() {
  std::vector<Styling> stylings;
  for (const float opacity : {1.0F, kHalfway}) {
    for (const float damage : {0.0F, kHalfway, 1.0F}) {
      for (const float tint : {1.0F, kHalfway}) {
        for (const float glow : {0.0F, kHalfway}) stylings.push_back({opacity, damage, true, vec3(tint), vec3(glow)});
      }
    }
  }
  return stylings;
}

std::shared_ptr<const assets::Image> image_if_any(assets::Library& library, const std::string& name) {
  try {
    return name.empty() ? nullptr : library.image(name);
  } catch (const Error&) {
    return nullptr;
  }
}

/// Samples in a frame of their own, so that progress shows between them.
void add_surfaces(std::span<const Sample> samples, std::vector<Tableau>& tableaux) {
  constexpr size_t kSamplesInFrame = 4;
  size_t count = 0;
  for (const Sample& sample : samples) {
    if (sample.blended) continue;
    if (count++ % kSamplesInFrame == 0) tableaux.emplace_back();
    for (const Styling& styling : all_stylings()) {
      tableaux.back().objects.push_back(sample.at(vec3(0), kVastSize, styling));
      tableaux.back().objects.push_back(sample.at(kMiddle, kSpeckSize, styling));
    }
  }
}

/// Each material on a square of its own. Newer lavapipe compiles a way of reading an image only once a pixel does it.
void add_swatches(std::span<const Sample> samples, std::vector<Tableau>& tableaux) {
  constexpr size_t kAcross = 6;
  constexpr float kSide = 0.5F;
  size_t count = 0;
  for (const Sample& sample : samples) {
    if (sample.blended) continue;
    const size_t place = count++ % (kAcross * kAcross);
    if (place == 0) tableaux.emplace_back();
    const vec2 corner = (vec2(place % kAcross, place / kAcross) - kAcross / 2.0F) * kSide;
    tableaux.back().swatches.push_back({.material = sample.object.material,
                                        .transform = compose(kMiddle + vec3(corner, 0), kNoRotation, vec3(kSide)),
                                        .damage = kHalfway});
  }
}

std::shared_ptr<const assets::Mesh> unit_square() {
  constexpr size_t kCorners = 4;
  assets::Mesh square{.positions = {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {1, 1, 0}}, .indices = {0, 1, 2, 2, 1, 3}};
  square.normals.assign(kCorners, {0, 0, 1});
  square.tangents.assign(kCorners, {1, 0, 0, 1});
  square.uv0.assign(square.positions.begin(), square.positions.end());
  return std::make_shared<assets::Mesh>(std::move(square));
}

/// What the lights fall on: casters, glass, particles and haze.
Tableau lit_things(const Cast& cast, std::span<const Sample> samples, assets::Library& library) {
  constexpr float kThinHaze = 0.01F;
  Tableau tableau{.look = {.haze = kThinHaze}};
  for (const Sample& sample : samples) {
    tableau.objects.push_back(sample.at(kMiddle, kUsualSize));
    if (!sample.blended) continue;
    for (const Styling& styling : all_stylings()) tableau.objects.push_back(sample.at(kMiddle, kSpeckSize, styling));
  }
  // The lighting changes for good once anything has glowed.
  if (!samples.empty()) tableau.objects.push_back(samples.front().at(kMiddle, kUsualSize, {.glow = vec3(kHalfway)}));
  for (const auto& [image, columns, rows, blend] : cast.particles) {
    const assets::EmitterDesc emitter{
        .burst = 1, .columns = columns, .rows = rows, .blend = blend, .size = {kUsualSize}};
    tableau.particles.push_back({.desc = std::make_shared<assets::ParticlesDesc>(assets::ParticlesDesc{{emitter}}),
                                 .images = {image_if_any(library, image)},
                                 .transform = compose(kMiddle),
                                 .age = kHalfway});
  }
  return tableau;
}

/// A view is lit in one way if it has a light with a cookie and in another if it has none. The same holds for soft
/// lights and for those with a technique of their own, so each mix of the three gets a frame.
void add_lighting(const Cast& cast, const Tableau& things, std::vector<Tableau>& tableaux) {
  constexpr unsigned kMixes = 1U << 3U;
  const auto mix_of = [](const Light& light) {
    return (light.cookie.image ? 1U : 0U) | (light.radius > 0 ? 2U : 0U) | (light.technique ? 4U : 0U);
  };
  for (unsigned mix = 0; mix < kMixes; ++mix) {
    Tableau tableau = things;
    tableau.lights.push_back({.position = kLampPlace, .range = kFarPlane});
    unsigned found = 0;
    for (const auto& [kind, light] : cast.lights) {
      if ((mix_of(light) & ~mix) != 0) continue;
      found |= mix_of(light);
      tableau.lights.push_back({.kind = light.kind,
                                .position = kLampPlace,
                                .rotation = look_along(kMiddle - kLampPlace),
                                .range = kFarPlane,
                                .technique = light.technique,
                                .radius = light.radius,
                                .cookie = light.cookie});
    }
    if (found == mix) tableaux.push_back(std::move(tableau));
  }
}

/// On scenery, and then on something that moves.
void add_decals(const Cast& cast, std::span<const Sample> samples, assets::Library& library,
                std::vector<Tableau>& tableaux) {
  const auto solid = std::ranges::find(samples, false, &Sample::blended);
  if (cast.decals.empty() || solid == samples.end()) return;
  Tableau tableau{.objects = {solid->at(kMiddle, kUsualSize)}};
  for (const auto& [color_map, normal_map] : cast.decals) {
    tableau.decals.push_back({std::make_shared<assets::DecalDesc>(), image_if_any(library, color_map),
                              image_if_any(library, normal_map), compose(kMiddle)});
  }
  tableaux.push_back(tableau);
  tableau.objects.front().receiver = 1;
  tableaux.push_back(std::move(tableau));
}

/// Images with and without sides that are powers of two, each on a triangle of one texel and on one of many.
render::Overlay overlay_samples() {
  constexpr float kSide = 100;  // Pixels.
  render::Overlay overlay{.vertices = {{{0, 0}}, {{kSide, 0}}, {{0, kSide}}, {{kSide, kSide}, {1, 1}}},
                          .indices = {0, 1, 2, 2, 1, 3}};
  for (const ivec2 size : {ivec2(1, 1), ivec2(2, 2), ivec2(2, 3), ivec2(3, 2), ivec2(3, 3)}) {
    const assets::Image image{size, std::vector<uint8_t>(size_t{4} * size.x * size.y)};
    overlay.batches.push_back({std::make_shared<assets::Image>(image), ivec2(0), ivec2(kSide), 0,
                               static_cast<uint32_t>(overlay.indices.size())});
  }
  return overlay;
}

/// Scripts may switch grading and bloom on and off.
void add_looks(std::vector<Tableau>& tableaux) {
  for (const float bloom : {0.0F, kHalfway}) {
    for (const float vignette : {0.0F, kHalfway}) tableaux.push_back({.look = {.bloom = bloom, .vignette = vignette}});
  }
  tableaux.back().overlay = overlay_samples();
}

template <class Items, class Add>
auto add_each(const Items& items, const Add& add) {
  std::vector<decltype(add(items.front()))> ids(items.size());
  std::ranges::transform(items, ids.begin(), add);
  return ids;
}

}  // namespace

std::vector<Tableau> tableaux_for(const Cast& cast, std::span<const std::shared_ptr<const LoadedModel>> models,
                                  const render::Renderer& renderer, assets::Library& library) {
  const std::vector<Sample> samples = samples_of(models, renderer);
  std::vector<Tableau> tableaux;
  add_lighting(cast, lit_things(cast, samples, library), tableaux);  // First, since lights give the atlas its size.
  add_surfaces(samples, tableaux);
  add_swatches(samples, tableaux);
  add_decals(cast, samples, library, tableaux);
  add_looks(tableaux);
  return tableaux;
}

void draw_unseen(const Tableau& tableau, render::Renderer& renderer, ivec2 size, const render::Settings& settings) {
  render::Scene& scene = renderer.scene();
  const render::MeshId square = scene.add_mesh(unit_square());
  auto objects = add_each(tableau.objects, [&](const auto& object) { return scene.add_object(object); });
  for (render::Object swatch : tableau.swatches) {
    swatch.mesh = square;
    objects.push_back(scene.add_object(swatch));
  }
  const auto lights = add_each(tableau.lights, [&](const auto& light) { return scene.add_light(light); });
  const auto systems = add_each(tableau.particles, [&](const auto& system) { return scene.particles().add(system); });
  const auto decals = add_each(tableau.decals, [&](const auto& decal) { return scene.decals().add(decal); });
  const auto empty_scene = [&] {
    for (const render::ObjectId id : objects) scene.remove(id);
    scene.remove(square);
    for (const render::LightId id : lights) scene.remove(id);
    for (const render::ParticlesId id : systems) scene.particles().remove(id);
    for (const render::DecalId id : decals) scene.decals().remove(id);
    scene.particles().clear_removed();
  };
  try {
    renderer.draw({.size = size,
                   .camera = {.far_plane = kFarPlane},
                   .environment = {.look = tableau.look},
                   .settings = settings,
                   .overlay = tableau.overlay},
                  render::Output::kOffscreen);
  } catch (const Error&) {
    empty_scene();  // Or the models could not be unloaded.
    throw;
  }
  empty_scene();
}

}  // namespace scraplight::stage
