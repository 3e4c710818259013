#version 460
#include "render/passes/surface_pixel.glsl"

void main() { write_gbuffer(); }
