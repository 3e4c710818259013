// Draws a ring of pillars between three coloured lamps into shadowed_lights.png. It needs no window and no GPU.
#include <cstdio>

#include "render/renderer.h"

using namespace scraplight;

/// From -1 to 1 along each axis.
static std::shared_ptr<const assets::Mesh> make_cube() {
  assets::Mesh mesh;
  for (unsigned corner = 0; corner < 8; ++corner) mesh.positions.push_back(Box{vec3(-1), vec3(1)}.corner(corner));
  mesh.indices = {0, 4, 6, 0, 6, 2, 1, 3, 7, 1, 7, 5, 0, 1, 5, 0, 5, 4,
                  2, 6, 7, 2, 7, 3, 0, 2, 3, 0, 3, 1, 4, 5, 7, 4, 7, 6};
  assets::add_flat_normals(mesh);
  return std::make_shared<const assets::Mesh>(std::move(mesh));
}

/// A turn about Y, by a share of a whole one.
static quat turn(float share) { return glm::angleAxis(2 * kPi * share, vec3(0, 1, 0)); }

int main() try {
  gpu::Device device;
  render::Renderer renderer(device);
  render::Scene& scene = renderer.scene();

  const render::MeshId cube = scene.add_mesh(make_cube());
  const render::MaterialId stone = scene.add_material({.color = {0.6F, 0.6F, 0.6F, 1}});
  scene.add_object({.mesh = cube, .material = stone, .transform = compose({0, -1, 0}, kNoRotation, {20, 1, 20})});
  constexpr int kPillars = 10;
  for (int pillar = 0; pillar < kPillars; ++pillar) {
    const quat bearing = turn(static_cast<float>(pillar) / kPillars);
    const mat4 transform = compose(bearing * vec3(3, 0.8F, 0), bearing, {0.25F, 0.8F, 0.25F});
    scene.add_object({.mesh = cube, .material = stone, .transform = transform});
  }

  vec3 place(1, 2.4F, 0);
  for (const vec3 color : {vec3(1, 0.25F, 0.1F), vec3(0.2F, 1, 0.3F), vec3(0.15F, 0.35F, 1)}) {
    scene.add_light({.position = place, .color = color, .intensity = 40, .range = 16});  // Shadows need no setting.
    place = turn(1.0F / 3) * place;
  }

  const vec3 eye(0, 11, 9);
  renderer.draw({.size = {960, 540}, .camera = {.position = eye, .rotation = look_along(-eye)}});
  assets::write_png("shadowed_lights.png", renderer.read_picture());
} catch (const std::exception& failure) {
  std::fprintf(stderr, "%s\n", failure.what());
  return 1;
}
