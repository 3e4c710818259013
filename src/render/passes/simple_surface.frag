#version 460
#define SURFACE_IS_SIMPLE
#include "render/passes/surface_pixel.glsl"

void main() { write_gbuffer(); }
