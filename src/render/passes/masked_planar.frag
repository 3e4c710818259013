#version 460
const int kMaterialSlot = 1;
#include "render/passes/material.glsl"

const int kFirstBufferBinding = kMaterialSlot + kMaterialSlots;
#include "render/passes/planar_pixel.glsl"

void main() {
  if (is_hole() || !shows_receiver()) discard;
}
