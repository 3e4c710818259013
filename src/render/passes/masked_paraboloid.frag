#version 460
const int kMaterialSlot = 1;
#define MATERIAL_INPUTS_ARE_COMPUTED
#include "render/passes/material.glsl"
#include "render/passes/paraboloid_texel.glsl"

layout(location = 5) flat in mat3x4 corner_uv_sets;
layout(location = 8) flat in vec3 corner_alphas;

void main() {
  vec3 weights = cast_ray();
  if (misses(weights)) discard;
  weights /= weights.x + weights.y + weights.z;
  uv_sets = corner_uv_sets * weights;
  tint = vec4(dot(corner_alphas, weights));
  if (is_hole()) discard;
}
