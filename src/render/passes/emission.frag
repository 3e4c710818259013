#version 460
const int kMaterialSlot = 1;
#include "render/passes/material.glsl"

#include "render/passes/glow.glsl"

layout(location = 0) out vec4 out_light;

void main() { out_light = vec4(emitted() + object_glow(), 0); }
