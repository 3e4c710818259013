// The vertex shader of every pass that shades surfaces.
#include "render/passes/vertex.glsl"

layout(location = kFirstInstanceLocation) in mat3x4 rows;        // From the mesh to the world, relative to the camera.
layout(location = kFirstInstanceLocation + 3) in vec4 in_paint;  // The tint's square root, and the damage.
layout(location = kFirstInstanceLocation + 4) in vec4 in_glow;   // a: the opacity.

layout(location = 2) out vec3 normal;
layout(location = 3) out vec4 tangent;
#ifndef SURFACE_IS_SIMPLE
layout(location = 4) flat out vec3 factors;
layout(location = 5) flat out vec4 paint;
layout(location = 6) out vec4 glow;
#endif

const float kDamageContrast = 2;  // Bumps are this many times as steep at full damage.
const float kGlowHeadOn = 0.2;    // Of the glow at the rim.

invariant gl_Position;  // receiver.vert must land on exactly the G-buffer's depth.

// All that it gives off but what depends on a map.
vec3 even_emission(vec3 position) {
  float rim = 1 - abs(dot(normal, to_eye_from(position)));
  vec3 light = in_glow.rgb * mix(kGlowHeadOn, 1, rim * rim);
  return has(kIsUnlit) || has_map(kEmissionMap) || in_paint.a == 1 ? light : light + material.emission.rgb;
}

void main() {
  vec3 position = vec4(in_position, 1) * rows;
  gl_Position = frame.clip_from_relative * vec4(position, 1);
  pass_material_inputs();

  // The cofactors turn normals as the inverse transpose does, but for the determinant, and survive a scale of zero.
  mat3 axes = mat3(rows);
  mat3 cofactors = mat3(cross(axes[1], axes[2]), cross(axes[2], axes[0]), cross(axes[0], axes[1]));
  float handedness = dot(axes[0], cofactors[0]) < 0 ? -1 : 1;
  normal = normalize(in_normal * cofactors) * handedness;
  float steepness = material.surface.z * (has(kIsDamaged) ? mix(1, kDamageContrast, in_paint.a) : 1);
  if (has(kHasBumps)) tangent = vec4(normalize(in_tangent.xyz * axes) * steepness, in_tangent.w * handedness);

#ifndef SURFACE_IS_SIMPLE
  factors = material.surface.xyw;
  if (has(kIsTinted | kIsDamaged) || has_map(kEmissionMap)) paint = in_paint;
  if (has(kEmits | kIsFaded | kIsBlended)) glow = vec4(has(kEmits) ? even_emission(position) : vec3(0), in_glow.a);
#endif
}
