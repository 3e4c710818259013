#version 460
const int kMaterialSlot = 1;
#include "render/passes/features.glsl"
const int kMeshSlot = kMaterialSlot + kMaterialSlots;
#include "render/passes/paraboloid_corner.glsl"

layout(location = 5) flat out mat3x4 corner_uv_sets;
layout(location = 8) flat out vec3 corner_alphas;

void main() {
  project_triangle();
  for (int corner = 0; corner < 3; ++corner) {
    int word = first_word_of(corner);
    int uvs = word + mesh.uv_offset;
    corner_uv_sets[corner] = vec4(number_at(uvs), number_at(uvs + 1), number_at(uvs + 2), number_at(uvs + 3));
    float alpha = unpackUnorm2x16(texelFetch(words, word + mesh.color_offset + 1).x).y;
    corner_alphas[corner] = has(kHasVertexColors) ? material.color.a * alpha : material.color.a;
  }
}
