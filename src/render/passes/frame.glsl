#ifndef SCRAPLIGHT_FRAME_GLSL
#define SCRAPLIGHT_FRAME_GLSL
#include "render/shader_types.h"

layout(binding = 0) uniform FrameBlock { FrameData frame_block; };
// Read once, at the start. Inside a loop or a branch, lavapipe loads a uniform lane by lane.
FrameData frame = frame_block;

// Past the picture's edge it gives the edge. On lavapipe this is a third of the code of texelFetch, which looks up
// the mip level's layout in every lane.
vec4 read_pixel(sampler2D target, ivec2 pixel) { return textureLod(target, (pixel + 0.5) * frame.pixel_size.xy, 0); }

uvec4 read_pixel(usampler2D target, ivec2 pixel) { return textureLod(target, (pixel + 0.5) * frame.pixel_size.xy, 0); }

vec3 to_eye_from(vec3 position) {
  vec3 way = frame.eye.xyz - position * frame.eye.w;
  return way * inversesqrt(dot(way, way) + 1e-30);
}

// How high over its surface a point's shadows are looked up: a part of the width of its pixel.
float lift_at(vec3 position) { return dot(frame.lift, vec4(position, 1)); }

float pixel_width_at(vec3 position) { return lift_at(position) * (1 / kLiftInPixels); }

// How much a value of the depth buffer changes over as many metres as a pixel is wide there.
float depth_of_pixel_width(float depth) { return frame.pixel_size.z + frame.pixel_size.w * depth; }

// The lookup gets to that height along the way to the eye, going at most this many times as far.
const float kLongestLift = 4;

// Where a pixel's surface is, relative to the camera.
vec3 position_at(ivec2 pixel, float depth) {
  const float kFarthest = 1e-9;  // With no far plane, the background's depth of zero is infinitely far.
  vec4 position = frame.relative_from_pixel * vec4(pixel, max(depth, kFarthest), 1);
  return position.xyz * (1 / position.w);
}
#endif
