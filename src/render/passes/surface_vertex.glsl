// The vertex shader of every pass that shades surfaces.
#include "render/passes/vertex.glsl"

layout(location = kFirstInstanceLocation) in mat3x4 rows;        // From the mesh to the world, relative to the camera.
layout(location = kFirstInstanceLocation + 3) in vec4 in_paint;  // The tint's square root, and the opacity.
layout(location = kFirstInstanceLocation + 4) in vec4 in_wear;   // The glow, and the damage.

layout(location = 2) out vec3 normal;
layout(location = 3) out vec4 tangent;
layout(location = 4) flat out vec4 factors;
layout(location = 5) flat out vec2 styling;
layout(location = 6) flat out vec3 paint;
layout(location = 7) out vec4 glow;

const float kDamageContrast = 2;  // Bumps are this many times as steep at full damage.

invariant gl_Position;  // The emission pass must land on exactly the G-buffer's depth.

void main() {
  vec3 position = vec4(in_position, 1) * rows;
  gl_Position = frame.clip_from_relative * vec4(position, 1);
  pass_material_inputs();
  factors = material.surface;
  if (has(kIsDamaged)) factors.z *= mix(1, kDamageContrast, in_wear.w);
  if (has(kIsFaded | kIsDamaged | kIsBlended)) styling = vec2(in_paint.w, in_wear.w);
  if (has(kIsTinted)) paint = in_paint.rgb;

  // The cofactors turn normals as the inverse transpose does, but for the determinant, and survive a scale of zero.
  mat3 axes = mat3(rows);
  mat3 cofactors = mat3(cross(axes[1], axes[2]), cross(axes[2], axes[0]), cross(axes[0], axes[1]));
  float handedness = dot(axes[0], cofactors[0]) < 0 ? -1 : 1;
  normal = normalize(in_normal * cofactors) * handedness;
  if (has(kGlows)) glow = vec4(in_wear.rgb, dot(normal, to_eye_from(position)));
  if (has(kHasBumps)) tangent = vec4(normalize(in_tangent.xyz * axes), in_tangent.w * handedness);
}
