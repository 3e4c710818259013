// A material's maps, for the fragment shaders of surfaces and of masked casters.
#include "render/passes/features.glsl"

const int kFirstMapSlot = kMaterialSlot + 1;
layout(binding = kFirstMapSlot + kColorMap) uniform sampler2D color_map;
layout(binding = kFirstMapSlot + kNormalMap) uniform sampler2D normal_map;
layout(binding = kFirstMapSlot + kMetalRoughMap) uniform sampler2D metal_rough_map;
layout(binding = kFirstMapSlot + kOcclusionMap) uniform sampler2D occlusion_map;
layout(binding = kFirstMapSlot + kEmissionMap) uniform sampler2D emission_map;
layout(binding = kFirstMapSlot + kDamageMap) uniform sampler2D damage_map;

#ifdef MATERIAL_INPUTS_ARE_COMPUTED
vec4 uv_sets;
vec4 tint;
#elif defined(SURFACE_IS_SIMPLE)
layout(location = 0) in vec4 uv_sets;  // zw: the roughness and metalness, in place of the second set.
const vec4 tint = vec4(1);
#else
layout(location = 0) in vec4 uv_sets;
layout(location = 1) in vec4 tint;  // See vertex.glsl.
#endif

vec2 uv_of(int map) {
  if (!has(kHasMappedUvs)) return uv_sets.xy;
  vec4 row_u = material.uv_rows[2 * map];
  vec3 uv = vec3(row_u.w > 0 ? uv_sets.zw : uv_sets.xy, 1);
  return vec2(dot(row_u.xyz, uv), dot(material.uv_rows[2 * map + 1].xyz, uv));
}

vec3 base_color_root() { return has_map(kColorMap) ? tint.rgb * texture(color_map, uv_of(kColorMap)).rgb : tint.rgb; }

// Reads the largest level, since averaged alpha makes a distant grate either solid or empty.
bool is_hole() { return (has_map(kColorMap) ? tint.a * textureLod(color_map, uv_of(kColorMap), 0).a : tint.a) < 1; }
