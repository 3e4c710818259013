#version 460
// The light as it is, with no tone map.
#include "render/passes/srgb.glsl"

layout(binding = 0) uniform sampler2D light_buffer;
layout(location = 0) out vec4 out_color;

void main() {
  out_color = vec4(encode_srgb(textureLod(light_buffer, gl_FragCoord.xy / textureSize(light_buffer, 0), 0).rgb), 1);
}
