// The G-buffer is two words a pixel, and depth. From their lowest bits:
//   8, 8, 8: the square root of the base colour   8: roughness
//   10, 10: the normal on an octahedron   4: metalness   8: occlusion
// They are packed by hand into one target, since lavapipe pays for each target and for each conversion of a format.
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

uvec2 pack_surface(Surface surface) {
  vec3 point = surface.normal * (1 / (dot(abs(surface.normal), vec3(1)) + 1e-30));
  vec2 folded = point.xz + fold_shift(point.xz, point.y);
  ivec4 color = ivec4(clamp(vec4(surface.color_root, surface.roughness), 0, 1) * kByteSteps + 0.5)
                << ivec4(0, 8, 16, 24);
  ivec4 rest = ivec4(folded * (kNormalSteps / 2) + (kNormalSteps / 2 + 0.5),
                     clamp(vec2(surface.metalness, surface.occlusion), 0, 1) * vec2(kMetalSteps, kByteSteps) + 0.5)
               << ivec4(0, 10, 20, 24);
  return uvec2(color.x | color.y | color.z | color.w, rest.x | rest.y | rest.z | rest.w);
}

Surface unpack_surface(uvec2 words) {
  vec4 color = ivec4(words.xxxx >> uvec4(0, 8, 16, 24) & 0xFF) * (1 / kByteSteps);
  vec4 rest = ivec4(words.yyyy >> uvec4(0, 10, 20, 24) & uvec4(0x3FF, 0x3FF, 0xF, 0xFF));
  vec2 folded = rest.xy * (2 / kNormalSteps) - 1;
  float height = 1 - abs(folded.x) - abs(folded.y);
  vec2 level = folded - fold_shift(folded, height);
  return Surface(color.rgb, normalize(vec3(level.x, height, level.y)), color.a, rest.z * (1 / kMetalSteps),
                 rest.w * (1 / kByteSteps));
}

// Leaves all else exactly as it is.
uvec2 with_occlusion_scaled(uvec2 words, float share) {
  return uvec2(words.x, words.y & 0xFFFFFF | int(int(words.y >> 24) * share + 0.5) << 24);
}
