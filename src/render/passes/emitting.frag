#version 460
#include "render/passes/surface_pixel.glsl"

layout(location = 1) out vec4 out_light;

void main() {
  out_light = vec4(emitted(), 1);
  write_gbuffer();
}
