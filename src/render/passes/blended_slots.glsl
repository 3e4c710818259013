// The bindings after those of beam.glsl, in the order of blended_pass.cpp.
const int kCookieSlot = 8;
const int kAtlasDepthSlot = 9;
const int kMaterialSlot = 10;
