// Clips a flattened caster to the surface that it lies on. The includer defines kFirstBufferBinding.
#include "render/passes/gbuffer.glsl"

layout(binding = kFirstBufferBinding) uniform sampler2D depth_buffer;
layout(binding = kFirstBufferBinding + 1) uniform usampler2D gbuffer;
layout(location = 2) flat in vec4 receiver;

const float kThicknessInLifts = 2.5;  // One pixel's width, on either side of the plane.
// Wide enough for any bump. It keeps a wall that passes through the plane from getting a dark line there.
const float kLeastNormalCosine = 0.3;

bool shows_receiver() {
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  float depth = read_pixel(depth_buffer, pixel).x;
  vec3 position = position_at(pixel, depth);
  vec3 normal = unpack_surface(read_pixel(gbuffer, pixel).xy).normal;
  return abs(dot(receiver, vec4(position, 1))) < kThicknessInLifts * lift_at(position) &&
         dot(normal, receiver.xyz) > kLeastNormalCosine;
}
