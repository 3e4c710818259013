#version 460
// Multiplies the occlusion into the G-buffer's own, which the lighting applies to ambient light alone.
#extension GL_EXT_control_flow_attributes : require
#include "render/passes/gbuffer.glsl"
#include "render/post/coarse.glsl"

layout(binding = 1) uniform sampler2D depth_buffer;
layout(binding = 2, rg32ui) uniform uimage2D gbuffer;
layout(binding = 3) uniform sampler2D occlusion;

void main() {
  ivec2 pixel = own_place();
  if (is_past_picture(pixel)) return;
  const float kLeastOpen = 0.3;  // A wire has no like neighbours to be blurred with, and one slice can be far off.
  float open = max(1 - upsample(occlusion, pixel, read_pixel(depth_buffer, pixel).x).x, kLeastOpen);
  // Squared, to make up for the occluders that are out of reach or out of sight.
  imageStore(gbuffer, pixel, uvec4(with_occlusion_scaled(imageLoad(gbuffer, pixel).xy, open * open), 0, 0));
}
