// What a material makes of one pixel of a mesh. It follows gbuffer.glsl, or shading.glsl.
#include "render/passes/material.glsl"
#include "render/passes/packed_maps.glsl"

layout(location = 2) in vec3 normal;
layout(location = 3) in vec4 tangent;  // As long as the bumps are steep.
#ifdef SURFACE_IS_SIMPLE
vec3 factors = vec3(uv_sets.zw, 0);
const vec4 paint = vec4(1, 1, 1, 0);
const vec4 glow = vec4(0, 0, 0, 1);
const bool shows_back = false;
#else
layout(location = 4) flat in vec3 factors;  // Roughness, metalness, and the strength of occlusion.
layout(location = 5) flat in vec4 paint;    // The square root of the object's tint, and its damage.
layout(location = 6) in vec4 glow;          // See even_emission(). a: the object's opacity.
bool shows_back = !gl_FrontFacing;
#endif

// In tangent space. The damage map's slopes add to the normal map's, so that dents keep the detail that they are in.
vec3 bump(PackedTexel texels) {
  vec3 bump = vec3(0, 0, 1);
  if (has_map(kNormalMap)) {
    bump = (has(kHasPackedMaps) ? texels[1].xyz : texture(normal_map, uv_of(kNormalMap)).xyz) * 2 - 1;
  }
  if (has_map(kDamageMap)) {
    vec3 dent = mix(vec3(0, 0, 1), texture(damage_map, uv_of(kDamageMap)).xyz * 2 - 1, paint.a);
    bump = vec3(bump.xy * dent.z + dent.xy * bump.z, bump.z * dent.z + 1e-6);
  }
  return bump;
}

Surface lit_surface() {
  PackedTexel texels = has(kHasPackedMaps) ? filter_packed_maps(uv_sets.xy) : PackedTexel(0);
  vec3 color_root = has(kHasPackedMaps) ? tint.rgb * texels[0].rgb : base_color_root();
  Surface surface = Surface(color_root, normal, factors.x, factors.y, 1);
  if (has(kHasBumps)) {
    vec3 tilt = bump(texels);
    surface.normal = tilt.x * tangent.xyz + tilt.y * tangent.w * cross(normal, tangent.xyz) + tilt.z * normal;
  }
  if (shows_back) surface.normal = -surface.normal;
  if (has_map(kMetalRoughMap)) {
    vec2 texel =
        has(kPacksMetalRough) ? vec2(texels[0].w, texels[1].w) : texture(metal_rough_map, uv_of(kMetalRoughMap)).gb;
    surface.roughness *= texel.x;
    surface.metalness *= texel.y;
  }
  // What is half metal or more is bare.
  if (has(kIsTinted)) surface.color_root *= mix(paint.rgb, vec3(1), min(2 * surface.metalness, 1));
  if (has_map(kOcclusionMap)) {
    surface.occlusion = mix(1, texture(occlusion_map, uv_of(kOcclusionMap)).r, factors.z);
  }
  return surface;
}

vec3 emitted() {
  if (!has(kIsUnlit) && !has_map(kEmissionMap)) return glow.rgb;
  vec3 root = has(kIsUnlit) ? base_color_root() : texture(emission_map, uv_of(kEmissionMap)).rgb;
  return glow.rgb + root * root * (has(kIsUnlit) ? vec3(1) : material.emission.rgb * float(paint.a < 1));
}
