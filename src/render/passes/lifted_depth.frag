#version 460
// Copies the scene's depth, with each point moved along its line of sight until it is a little over its surface.
// A volume that starts on that surface then never holds it, whatever the rounding.
#include "render/passes/frame.glsl"
#include "render/passes/gbuffer.glsl"

layout(binding = 1) uniform sampler2D depth_buffer;
layout(binding = 2) uniform usampler2D gbuffer;

// A normal that points this squarely into its surface is no bump: the mesh is wound the wrong way, and lit from behind.
const float kInsideOutCosine = -0.9;

void main() {
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  vec3 position = position_at(pixel, read_pixel(depth_buffer, pixel).x);
  vec3 normal = unpack_surface(read_pixel(gbuffer, pixel).xy).normal;
  vec3 to_eye = to_eye_from(position);
  float eye_cosine = dot(normal, to_eye);

  vec3 seen_side = cross(dFdy(position), dFdx(position));
  bool inside_out = eye_cosine < 0 && dot(normal, seen_side) < kInsideOutCosine * length(seen_side);
  float way = lift_at(position) / max(abs(eye_cosine), 1 / kLongestLift);
  vec4 clip = frame.clip_from_relative * vec4(position + to_eye * (inside_out ? -way : way), 1);
  gl_FragDepth = clamp(clip.z / clip.w, 0, 1);
}
