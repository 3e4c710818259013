// The G-buffer is 64 bits a pixel, and depth:
//   colour:  the square root of the base colour; roughness
//   normal:  the normal on an octahedron, high bytes; their two low bits each, under four of metalness; occlusion
// Both are RGBA8, which lavapipe writes in a sixth of the instructions that a ten-bit format takes.
// Emission is not in it. The surfaces that have any write it to the light buffer, and the lighting adds to that.

struct Surface {
  vec3 color_root;
  vec3 normal;  // Of any length going in, and of unit length coming out.
  float roughness;
  float metalness;
  float occlusion;
};

const float kNormalSteps = 1022;  // Even, so that straight up is exact.
const float kMetalSteps = 15;
const float kByteSteps = 255;

// How far the octahedron's lower half moves when it is folded out. Y is the pole, so floors are far from the seam.
vec2 fold_shift(vec2 point, float height) {
  float shift = max(-height, 0);
  return mix(vec2(-shift), vec2(shift), greaterThanEqual(point, vec2(0)));
}

void pack_surface(Surface surface, out vec4 color, out vec4 normal) {
  vec3 point = surface.normal * (1 / (dot(abs(surface.normal), vec3(1)) + 1e-30));
  vec2 folded = point.xz + fold_shift(point.xz, point.y);
  ivec2 steps = ivec2(folded * (kNormalSteps / 2) + (kNormalSteps / 2 + 0.5));
  int low_bits = (steps.x & 3) | (steps.y & 3) << 2 | int(surface.metalness * kMetalSteps + 0.5) << 4;
  color = vec4(surface.color_root, surface.roughness);
  normal = vec4(vec3(steps >> 2, low_bits) * (1 / kByteSteps), surface.occlusion);
}

Surface unpack_surface(vec4 color, vec4 normal) {
  ivec3 bytes = ivec3(normal.xyz * kByteSteps + 0.5);
  vec2 folded = (bytes.xy << 2 | ivec2(bytes.z, bytes.z >> 2) & 3) * (2 / kNormalSteps) - 1;
  float height = 1 - abs(folded.x) - abs(folded.y);
  vec2 level = folded - fold_shift(folded, height);
  float metalness = (bytes.z >> 4) * (1 / kMetalSteps);
  return Surface(color.rgb, normalize(vec3(level.x, height, level.y)), color.a, metalness, normal.a);
}
