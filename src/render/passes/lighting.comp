#version 460
// One group for each tile: adds up, for each pixel, every beam's light times its own shadow.
#extension GL_EXT_control_flow_attributes : require
const int kCookieSlot = 11;
const int kAtlasDepthSlot = 12;
const int kShadowBufferSlot = 13;
#include "render/passes/beam.glsl"
#include "render/passes/cookie.glsl"
#include "render/passes/shading.glsl"
#include "render/passes/shadow_buffer.glsl"
#include "render/passes/shadow_filters.glsl"
#include "render/passes/tile_beams.glsl"

layout(constant_id = 0) const int kPixels = 1;  // For each invocation.
layout(local_size_x_id = 1) in;                 // kPixelsInTile / kPixels.
layout(constant_id = 2) const bool kShadows = true;
layout(constant_id = 3) const bool kAmbient = true;
layout(constant_id = 4) const bool kMasked = false;    // Some lights have a bit in the shadow mask.
layout(constant_id = 5) const bool kAdds = false;      // To the light of earlier passes.
layout(constant_id = 6) const bool kEmission = false;  // The light buffer already holds some.
#include "render/passes/direct_light.glsl"

layout(binding = 6) uniform usampler2D gbuffer;
layout(binding = 8, rgba16f) uniform image2D light_buffer;
layout(binding = 9) uniform sampler2D shadow_mask;
layout(binding = 10) uniform usamplerBuffer mask_flags;  // By entry.

// Groups walk bands of tiles block by block, so that the texels of one tile's maps are still cached for the next.
// Even bands go first: lavapipe gives each thread one run of groups, and the far half of a view has more lights.
ivec2 own_tile() {
  const uvec2 kBlock = uvec2(4, 8);
  uint bands = gl_NumWorkGroups.y / kBlock.y;
  uint even_bands = (bands + 1) / 2;
  uint turn = gl_WorkGroupID.y / kBlock.y;
  uint band = turn < even_bands ? 2 * turn : 2 * (turn - even_bands) + 1;
  uint place = gl_WorkGroupID.y % kBlock.y * gl_NumWorkGroups.x + gl_WorkGroupID.x;
  uint block = place / (kBlock.x * kBlock.y);
  uvec2 in_band = block < gl_NumWorkGroups.x / kBlock.x
                      ? uvec2(block * kBlock.x + place % kBlock.x, place / kBlock.x % kBlock.y)
                      : uvec2(place / kBlock.y, place % kBlock.y);
  return ivec2(turn < bands ? in_band + uvec2(0, band * kBlock.y) : gl_WorkGroupID.xy);
}

// Each share is a diagonal that meets every row and column, so the first one's cache misses serve them all, at once.
ivec2 pixel_of(int share) {
  uint index = share * (kPixelsInTile / kPixels) + gl_LocalInvocationIndex;
  return own_tile() * kTileSide + ivec2((index * 3 + index / kTileSide) % kTileSide, index % kTileSide);
}

vec3 positions[kPixels];
float footprints[kPixels];
vec3 colors[kPixels];  // Of the latest beam that has a cookie.

bool has_cookie(uint listed) { return uses(kUsesCookies) && (listed & kListedWithCookie) != 0; }

// lavapipe would run a branch for a beam with no cookie too, and would index an array lane by lane.
void find_colors(BeamData beam) {
  int turn = 0;
  [[dont_unroll]] do {
    vec4 place = vec4(0);
    [[unroll]] for (int share = 0; share < kPixels; ++share) {
      place = share == turn ? vec4(positions[share], footprints[share]) : place;
    }
    vec3 color = color_towards(beam, place.xyz, place.w);
    [[unroll]] for (int share = 0; share < kPixels; ++share) { colors[share] = share == turn ? color : colors[share]; }
  } while (++turn < kPixels && beam.cookie.source >= 0);
}

void main() {
  Receiver receivers[kPixels];
  Shading shadings[kPixels];
  vec3 bases[kPixels];  // What is there before these lights.
  Totals totals[kPixels];
  bool is_background[kPixels];
  uint mask_bits[kPixels];
  [[unroll]] for (int share = 0; share < kPixels; ++share) {
    ivec2 pixel = pixel_of(share);
    float depth = read_pixel(depth_buffer, pixel).x;
    Surface surface = unpack_surface(read_pixel(gbuffer, pixel).xy);
    is_background[share] = depth == 0;
    positions[share] = position_at(pixel, depth);
    shadings[share] = prepare_shading(surface, to_eye_from(positions[share]));
    footprints[share] = footprint(positions[share], shadings[share]);
    receivers[share] = prepare_receiver(pixel, depth, positions[share], lift(positions[share], shadings[share]));
    bases[share] = kAmbient ? ambient(shadings[share], frame.sky.rgb, frame.ground.rgb) * surface.occlusion : vec3(0);
    if (kAdds || kEmission) bases[share] += imageLoad(light_buffer, pixel).rgb;
    totals[share] = Totals(uses(kUsesShadowBuffer) ? vec3(0) : bases[share], vec3(0));
    mask_bits[share] = kMasked ? packUnorm4x8(read_pixel(shadow_mask, pixel)) : 0;
  }

  // Beams with cookies come first. Each starts a run of the inner loop, and the last run goes on through the others.
  Cursor cursor = first_beam(own_tile());
  uint listed = listed_at(entry_at(cursor));
  if (cursor.bits != 0) {
    do {
      if (uses(kUsesCookies)) find_colors(load_listed(listed));
      do {
        BeamData beam = load_listed(listed);
        uint flag = kMasked ? texelFetch(mask_flags, entry_at(cursor)).x : 0;
        Incidence lights[kPixels];  // All before the first lookup, so that the processor overlaps their long chains.
        [[unroll]] for (int share = 0; share < kPixels; ++share) {
          lights[share] =
              incidence_of(beam, positions[share], receivers[share], shadings[share], (mask_bits[share] & flag) != 0);
        }
        [[unroll]] for (int share = 0; share < kPixels; ++share) {
          add_light(totals[share], beam, lights[share], has_cookie(listed) ? colors[share] : beam.color.rgb,
                    receivers[share], shadings[share]);
        }
        next_beam(cursor, own_tile());
        listed = listed_at(entry_at(cursor));
      } while (cursor.bits != 0 && !has_cookie(listed));
    } while (uses(kUsesCookies) && cursor.bits != 0);
  }

  const float kBrightestHalf = 30000;  // Leaves room for particles under the largest 16-bit float.
  [[unroll]] for (int share = 0; share < kPixels; ++share) {
    if (uses(kUsesShadowBuffer)) {
      vec3 open = is_background[share] ? vec3(0) : totals[share].open;
      store_shadow_buffer(pixel_of(share), open, totals[share].shadowed, kBrightestHalf, kAdds);
      totals[share].shadowed = bases[share];
    }
    vec3 light = is_background[share] ? frame.background.rgb : min(totals[share].shadowed, kBrightestHalf);
    imageStore(light_buffer, pixel_of(share), vec4(light, 1));
  }
}
