#version 460
#define SURFACE_IS_SIMPLE
const int kMaterialSlot = 1;
#include "render/passes/surface_vertex.glsl"
