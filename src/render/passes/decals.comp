#version 460
// One group for each tile that decals cover: lays them over the G-buffer's surface, from the bottom up.
#extension GL_EXT_control_flow_attributes : require
#include "render/effects/shader_types.h"
#include "render/passes/frame.glsl"
#include "render/passes/gbuffer.glsl"

layout(constant_id = 0) const int kFeatures = 0;
layout(constant_id = 1) const int kPixels = 1;  // For each invocation.
layout(local_size_x_id = 2) in;                 // The tile's pixels over kPixels.

layout(binding = 1) uniform samplerBuffer decals;
layout(binding = 2) uniform usamplerBuffer entries;
layout(binding = 3) uniform usamplerBuffer tiles;
layout(binding = 4) uniform sampler2D depth_buffer;
layout(binding = 5) uniform usampler2D receiver_buffer;
layout(binding = 6) uniform sampler2D color_map;
layout(binding = 7) uniform sampler2D normal_map;
layout(binding = 8, rg32ui) uniform uimage2D gbuffer;

const vec2 kFacingFade = vec2(0.2, 0.5);  // Cosines: a decal is whole up to 60 degrees, and gone by 78.
const float kDepthFade = 0.3;             // The share of the box, at its top and its bottom, in which it fades.

// The triangle that a pixel shows, whatever its normal map says.
struct Spot {
  vec3 position;
  vec3 step_x;  // Along it, to the next pixel.
  vec3 step_y;
  vec3 facing;
  uint receiver;
};

// The gentler of the slopes to the two neighbours, since the steeper may be a leap to another surface. Across a
// triangle depth is linear in the pixel, so this is exact there.
vec3 step_along(ivec2 pixel, ivec2 axis, float depth, vec3 position) {
  float ahead = read_pixel(depth_buffer, pixel + axis).x - depth;
  float behind = depth - read_pixel(depth_buffer, pixel - axis).x;
  bool has_ahead = all(lessThan(pixel + axis, frame.size.xy));
  bool has_behind = all(greaterThanEqual(pixel, axis));
  float slope = has_ahead && (!has_behind || abs(ahead) < abs(behind)) ? ahead : behind;
  return position_at(pixel + axis, depth + slope) - position;
}

Spot spot_at(ivec2 pixel) {
  float depth = read_pixel(depth_buffer, pixel).x;
  vec3 position = position_at(pixel, depth);
  vec3 step_x = step_along(pixel, ivec2(1, 0), depth, position);
  vec3 step_y = step_along(pixel, ivec2(0, 1), depth, position);
  vec3 across = cross(step_y, step_x);
  vec3 facing = depth > 0 ? across * inversesqrt(dot(across, across) + 1e-30) : vec3(0);
  bool tagged = (kFeatures & kDecalsHaveReceivers) != 0;
  uint receiver = tagged ? read_pixel(receiver_buffer, pixel).x : 0;
  return Spot(position, step_x, step_y, facing, receiver);
}

DecalData load_decal(uint index) {
  int first = int(index) * kTexelsInDecal;
  return DecalData(texelFetch(decals, first), texelFetch(decals, first + 1), texelFetch(decals, first + 2),
                   texelFetch(decals, first + 3), texelFetch(decals, first + 4), texelFetch(decals, first + 5),
                   texelFetch(decals, first + 6));
}

// The decal's normal map, bent round the surface so that a dent follows a barrel.
vec3 bumped(DecalData decal, vec3 normal, vec3 texel) {
  vec3 bump = texel * 2 - 1;
  vec3 up_the_image = cross(normal, decal.right.xyz);
  up_the_image *= inversesqrt(dot(up_the_image, up_the_image) + 1e-12);
  return bump.x * cross(up_the_image, normal) + bump.y * decal.bumps.y * up_the_image + bump.z * normal;
}

// Returns how much of the surface it covers.
float paint(DecalData decal, uint receiver, Spot spot, inout Surface surface) {
  vec3 local = vec4(spot.position, 1) * mat3x4(decal.row_x, decal.row_y, decal.row_z);
  mat2x3 to_uv = mat2x3(decal.row_x.xyz, decal.row_z.xyz) / 2;
  vec2 uv = local.xz / 2 + 0.5;
  vec2 uv_step_x = spot.step_x * to_uv;
  vec2 uv_step_y = spot.step_y * to_uv;
  vec4 texel = textureGrad(color_map, uv, uv_step_x, uv_step_y);

  float cover = texel.a * decal.color.a * smoothstep(0, kDepthFade, 1 - abs(local.y)) *
                smoothstep(kFacingFade.x, kFacingFade.y, dot(spot.facing, decal.up.xyz));
  if (!(cover > 0 && max(abs(local.x), abs(local.z)) <= 1 && receiver == spot.receiver)) return 0;

  vec3 normal = normalize(mix(surface.normal, decal.up.xyz, decal.bumps.x) + spot.facing * 1e-6);
  if ((kFeatures & kDecalsHaveNormals) != 0) {
    normal = bumped(decal, normal, textureGrad(normal_map, uv, uv_step_x, uv_step_y).xyz);
  }
  vec3 color = mix(surface.color_root * surface.color_root, texel.rgb * texel.rgb * decal.color.rgb, cover);
  surface = Surface(sqrt(color), mix(surface.normal, normal, cover), mix(surface.roughness, decal.right.w, cover),
                    mix(surface.metalness, decal.up.w, cover), mix(surface.occlusion, 1, cover * decal.bumps.x));
  return cover;
}

ivec2 pixel_of(uvec2 tile, int share) {
  uint index = share * (kDecalTileSide * kDecalTileSide / kPixels) + gl_LocalInvocationIndex;
  return ivec2(tile * kDecalTileSide + uvec2(index % kDecalTileSide, index / kDecalTileSide));
}

void main() {
  uvec4 tile = texelFetch(tiles, int(gl_WorkGroupID.x));
  Spot spots[kPixels];
  Surface surfaces[kPixels];
  float covered[kPixels];
  [[unroll]] for (int share = 0; share < kPixels; ++share) {
    ivec2 pixel = min(pixel_of(tile.xy, share), frame.size.xy - 1);
    spots[share] = spot_at(pixel);
    surfaces[share] = unpack_surface(imageLoad(gbuffer, pixel).xy);
    covered[share] = 0;
  }

  uint entry = tile.z;
  do {
    uvec2 decal_and_receiver = texelFetch(entries, int(entry)).xy;
    DecalData decal = load_decal(decal_and_receiver.x);
    [[unroll]] for (int share = 0; share < kPixels; ++share) {
      covered[share] += paint(decal, decal_and_receiver.y, spots[share], surfaces[share]);
    }
  } while (++entry < tile.w);

  [[unroll]] for (int share = 0; share < kPixels; ++share) {
    ivec2 pixel = pixel_of(tile.xy, share);
    if (covered[share] > 0 && all(lessThan(pixel, frame.size.xy))) {
      imageStore(gbuffer, pixel, uvec4(pack_surface(surfaces[share]), 0, 0));
    }
  }
}
