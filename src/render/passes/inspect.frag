#version 460
// Shows one of the buffers behind the picture.
#include "render/passes/gbuffer.glsl"
#include "render/passes/light_grid.glsl"
#include "render/passes/srgb.glsl"

layout(constant_id = 0) const int kDisplay = 0;  // As in the enum Display.
const int kColor = 1;
const int kNormal = 2;
const int kRoughness = 3;
const int kMetalness = 4;
const int kDepth = 5;
const int kLightsPerTile = 6;

layout(binding = 5) uniform usamplerBuffer masks;
layout(binding = 6) uniform usampler2D gbuffer;
layout(location = 0) out vec4 out_color;

// Black for none, then blue for 1, green for 4, yellow for 16 and red for 64.
vec3 heat(int count) {
  const vec3 kStops[] = {{0.1, 0.2, 0.8}, {0.1, 0.75, 0.4}, {1, 0.9, 0.2}, {1, 0.15, 0.1}};
  float place = clamp(log2(max(count, 1)) / 2, 0, 2.999);
  return count == 0 ? vec3(0) : mix(kStops[int(place)], kStops[int(place) + 1], fract(place));
}

int beams_in(ivec2 tile) {
  Cell cell = load_cell(tile / kCellSide);
  int count = 0;
  for (int word = cell.first_word; word < end_word(cell); ++word) {
    count += bitCount(texelFetch(masks, mask_index(word, tile)).x);
  }
  return count;
}

vec3 shown(ivec2 pixel, float depth) {
  Surface surface = unpack_surface(texelFetch(gbuffer, pixel, 0).xy);
  if (kDisplay == kColor) return encode_srgb(surface.color_root * surface.color_root);
  if (kDisplay == kNormal) return surface.normal * 0.5 + 0.5;
  if (kDisplay == kRoughness) return vec3(surface.roughness);
  if (kDisplay == kMetalness) return vec3(surface.metalness);
  // From white to grey each time that the distance doubles, which reads at any scale.
  if (kDisplay == kDepth) return vec3(1 - 0.85 * fract(log2(length(position_at(pixel, depth)))));
  if (kDisplay == kLightsPerTile) return heat(beams_in(pixel / kTileSide)) * (0.8 + 0.2 * surface.normal.y);
  return vec3(0);
}

void main() {
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  float depth = texelFetch(depth_buffer, pixel, 0).x;
  out_color = vec4(depth > 0 ? shown(pixel, depth) : vec3(0), 1);
}
