#version 460
#include "render/effects/shader_types.h"

layout(constant_id = 0) const int kFeatures = 0;

layout(binding = 4) uniform sampler2D depth_buffer;
layout(binding = 12) uniform sampler2D image;

// What is the same for all pixels also comes with the vertices, since lavapipe loads a uniform lane by lane.
layout(location = 0) in vec3 uv_and_depth;
layout(location = 1) in vec4 tint;
layout(location = 2) flat in vec4 depth_mapping;
layout(location = 3) flat in vec2 pixel_size;

layout(location = 0) out vec4 out_light;

vec4 soft_dot(vec2 uv) {
  vec2 offset = uv * 2 - 1;
  float inside = max(1 - dot(offset, offset), 0);
  return vec4(1, 1, 1, inside * inside * inside);
}

void main() {
  vec4 texel = (kFeatures & kParticlesHaveImage) != 0 ? texture(image, uv_and_depth.xy) : soft_dot(uv_and_depth.xy);
  float stored = textureLod(depth_buffer, gl_FragCoord.xy * pixel_size, 0).x;
  float behind = (depth_mapping.x + depth_mapping.y * stored) / (depth_mapping.z + depth_mapping.w * stored + 1e-20);
  float alpha = texel.a * clamp(behind - uv_and_depth.z, 0, 1);  // This is also the depth test.
  out_light = vec4(texel.rgb * texel.rgb, 1) * tint * alpha;
}
