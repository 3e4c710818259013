// The fragment shader of both passes that fill the G-buffer.
const int kMaterialSlot = 1;
#include "render/passes/gbuffer.glsl"
#include "render/passes/surface.glsl"

layout(location = 0) out uvec2 out_surface;

// Bayer's 8x8 pattern, from 0 to 1: the pixels under any threshold are spread as evenly as they can be.
float dither_threshold() {
  const int kLevels = 64;
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  ivec2 bits = ivec2(pixel.x ^ pixel.y, pixel.y);
  ivec2 reversed = (bits & 1) << 4 | (bits & 2) << 1 | (bits & 4) >> 2;
  return ((reversed.x << 1 | reversed.y) + 0.5) / kLevels;
}

void write_gbuffer() {
  const Surface kBlackMetal = Surface(vec3(0), vec3(0, 1, 0), 1, 1, 0);  // Reflects nothing at all.
  out_surface = pack_surface(has(kIsUnlit) ? kBlackMetal : lit_surface());
  if (has(kHasHoles) && is_hole()) discard;
  if (has(kIsFaded) && glow.a < dither_threshold()) discard;
}
