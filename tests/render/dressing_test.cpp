#include "render/meshes/dressing.h"

#include <gtest/gtest.h>

#include "core/random.h"
#include "render/shadows/caster_mesh.h"
#include "support/shapes.h"

namespace scraplight::test {
namespace {

/// A cube of side 2 whose faces are grids, each with its own vertices and its own random, affine UVs.
assets::Mesh tiled_cube(Random& random, std::array<glm::mat4x2, 6>& mappings) {
  constexpr int kCells = 6;
  assets::Mesh mesh;
  for (int face = 0; face < 6; ++face) {
    for (int column = 0; column < 4; ++column) mappings[face][column] = {random.between(-1, 1), random.between(-1, 1)};
    const auto point = [&](int u, int v) {
      vec3 own(0);
      own[face / 2] = face % 2 == 0 ? 1 : -1;
      own[(face / 2 + 1 + face % 2) % 3] = static_cast<float>(2 * u - kCells) / kCells;
      own[(face / 2 + 2 - face % 2) % 3] = static_cast<float>(2 * v - kCells) / kCells;
      return own;
    };
    for (int cell = 0; cell < kCells * kCells; ++cell) {
      const int u = cell % kCells;
      const int v = cell / kCells;
      add_quad(mesh, {point(u, v), point(u + 1, v), point(u + 1, v + 1), point(u, v + 1)});
    }
    mesh.uv0.resize(mesh.positions.size());
    for (size_t vertex = mesh.positions.size() / (face + 1) * face; vertex < mesh.positions.size(); ++vertex) {
      mesh.uv0[vertex] = mappings[face] * vec4(mesh.positions[vertex], 1);
    }
  }
  return mesh;
}

TEST(Dressing, ASimplifiedShapeKeepsEachFacesNormalAndMapping) {
  for (uint64_t seed = 1; seed <= 5; ++seed) {
    Random random{seed};
    std::array<glm::mat4x2, 6> mappings{};
    const assets::Mesh mesh = tiled_cube(random, mappings);
    const render::CasterMesh caster = render::make_caster_mesh(mesh);
    const render::MeshLevel level = caster.levels[render::level_within(caster.levels, 0.01F)];
    const assets::Mesh coarse =
        render::dress(mesh, caster.positions, std::span(caster.indices).subspan(level.first_index, level.index_count));
    ASSERT_EQ(coarse.indices.size(), level.index_count);
    EXPECT_LT(coarse.indices.size(), mesh.indices.size() / 4);
    EXPECT_LT(coarse.positions.size(), coarse.indices.size());
    for (size_t corner = 0; corner < coarse.indices.size(); ++corner) {
      const vec3 normal = assets::face_normal(coarse, corner - corner % 3);
      const int axis = std::abs(normal.x) > 0.5F ? 0 : (std::abs(normal.y) > 0.5F ? 1 : 2);
      const uint32_t vertex = coarse.indices[corner];
      const vec2 uv = mappings[2 * axis + (normal[axis] < 0 ? 1 : 0)] * vec4(coarse.positions[vertex], 1);
      EXPECT_LT(glm::distance(coarse.normals[vertex], normal), 1e-4F);
      EXPECT_LT(glm::distance(coarse.uv0[vertex], uv), 1e-3F);
    }
  }
}

}  // namespace
}  // namespace scraplight::test
