#version 460
const int kCookieSlot = 10;
#include "render/effects/shader_types.h"
#include "render/passes/beam.glsl"
#include "render/passes/cookie.glsl"
#include "render/passes/shading.glsl"
#include "render/passes/tile_beams.glsl"

layout(constant_id = 0) const int kFeatures = 0;

layout(binding = 8) uniform ViewBlock { ParticleView view; };
layout(binding = 9) uniform samplerBuffer table;
// Four vertices for each ParticleInstance. Drawn as instances, they would fill half of each batch that is shaded.
layout(binding = 11) uniform samplerBuffer particles;

layout(location = 0) out vec3 uv_and_depth;  // Depths here are along the view, in units of the softness.
layout(location = 1) out vec4 tint;          // Premultiplied. a: how much of what is behind it hides.
layout(location = 2) flat out vec4 depth_mapping;
layout(location = 3) flat out vec2 pixel_size;

// A puff is lit as a ball, at four points on the side that faces the eye.
const float kBallRadius = 0.3;  // Of the quad's width.
const float kBackLight = 0.25;  // What comes through from a light right behind it.

// What one beam gives a white puff, at a point where it faces `normal`.
vec3 light_from(BeamData beam, vec3 point, vec3 normal, float radius) {
  Arrival arrival = arrival_at(beam, point);
  float facing = dot(normal, arrival.ray) * -arrival.inverse_distance;
  // A lamp inside the puff is no nearer to most of it than its radius.
  float nearness = radius * arrival.inverse_distance * beam.color.w;
  float amount = arrival.falloff * mix(kBackLight, 1, facing * 0.5 + 0.5) / (kPi * (1 + nearness * nearness));
  if ((kFeatures & kParticlesTakeShadow) != 0) amount = shadowed(beam, point, amount);
  return color_towards(beam, point, radius) * amount;
}

// It reads the cell's whole list, since the tiles' masks hold only the beams that reach the surfaces behind it.
vec3 light_in_the_air(ivec2 pixel, vec3 point, vec3 normal, float radius) {
  Cell cell = load_cell(pixel / (kTileSide * kCellSide));
  vec3 total = vec3(0);
  int index = 0;
  do {
    vec3 light = light_from(load_beam(cell.first_word * kBeamsInWord + index), point, normal, radius);
    total += index < cell.entry_count ? light : vec3(0);
  } while (++index < cell.entry_count);
  return total;
}

// The light just in front of the surface behind it, which takes far fewer beams.
vec3 light_behind(ivec2 pixel, vec3 normal, float radius) {
  float depth = read_pixel(depth_buffer, pixel).x;
  vec3 point = position_at(pixel, depth > 0 ? depth : 1);
  point += to_eye_from(point) * (kLongestLift * lift_at(point));
  vec3 total = vec3(0);
  Cursor cursor = first_beam(pixel / kTileSide);
  while (cursor.bits != 0) {
    total += light_from(load_beam(entry_at(cursor)), point, normal, radius);
    next_beam(cursor, pixel / kTileSide);
  }
  return total;
}

vec3 light_at(vec3 point, vec3 normal, float radius) {
  // Shadow maps cover only what is in view, so a point outside borrows the light of the nearest inside.
  vec4 clip = frame.clip_from_relative * vec4(point, 1);
  vec3 shown = clamp(clip.xyz / max(clip.w, 1e-6), vec3(-1, -1, 0), vec3(1));
  ivec2 pixel = min(ivec2((shown.xy + 1) / 2 * frame.size.xy), frame.size.xy - 1);
  vec3 ambient_light = mix(frame.ground.rgb, frame.sky.rgb, normal.y * 0.5 + 0.5);
  if ((kFeatures & kParticlesBorrowLight) != 0) return ambient_light + light_behind(pixel, normal, radius);
  return ambient_light + light_in_the_air(pixel, position_at(pixel, shown.z), normal, radius);
}

vec4 sample_curve(int first, float life) {
  float place = min(life * kCurveSteps, kCurveSteps - 1e-3);
  int before = first + int(place) * kTexelsInCurveStep;
  return mix(texelFetch(table, before), texelFetch(table, before + kTexelsInCurveStep), fract(place));
}

void main() {
  int first = (gl_VertexIndex >> 2) * kTexelsInParticle;
  vec4 in_center = texelFetch(particles, first);
  vec4 in_trail = texelFetch(particles, first + 1);
  vec4 in_look = texelFetch(particles, first + 2);
  vec4 right = texelFetch(table, int(in_look.y));
  vec4 up = texelFetch(table, int(in_look.y) + 1);
  vec4 part = texelFetch(table, int(in_look.z));
  vec4 uvs = texelFetch(table, int(in_look.z) + 1);
  vec4 color = sample_curve(int(up.w), in_center.w);
  vec2 size_and_cover = sample_curve(int(up.w) + 1, in_center.w).xy;

  float depth = dot(in_center.xyz, view.forward.xyz);
  float true_width = size_and_cover.x * in_look.x;
  float width = max(true_width, kThinnestParticle * (view.pixel.x + view.pixel.y * max(depth, view.forward.w)));
  vec3 to_eye = to_eye_from(in_center.xyz);

  // The trail as it is seen, in the quad's plane. Its tail lies where the particle was, and so at that depth.
  vec3 seen = in_trail.xyz - to_eye * dot(in_trail.xyz, view.forward.xyz) / min(dot(to_eye, view.forward.xyz), -0.1);
  vec2 heading = seen * mat2x3(right.xyz, up.xyz);
  float trail = length(heading);
  vec2 top = trail > 0 ? heading / trail : vec2(-sin(in_trail.w), cos(in_trail.w));
  mat2x3 axes = mat2x3(right.xyz, up.xyz) * mat2(top.y, -top.x, -top);

  vec2 side = vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1 & 1);
  vec2 corner = mix(part.xy, part.zw, side);
  vec3 position = in_center.xyz + axes * (corner - 0.5) * width - in_trail.xyz * corner.y;
  gl_Position = frame.clip_from_relative * vec4(position, 1);

  if ((kFeatures & kParticlesAreLit) != 0) {
    vec3 normal = normalize(axes * (side - 0.5) * 2 + to_eye);
    color.rgb *= light_at(in_center.xyz + normal * (kBallRadius * width), normal, kBallRadius * width);
  }
  const float kBrightest = 4096;  // Leaves room for others under the largest 16-bit float.
  float widening = true_width * (true_width + trail) / (width * (width + trail));
  float nearing = clamp((depth - view.forward.w) / width, 0, 1);  // It would pop where the near plane cuts it.
  tint = vec4(min(color.rgb, kBrightest), size_and_cover.y) * (color.a * widening * nearing);
  uv_and_depth = vec3(mix(uvs.xy, uvs.zw, side), dot(position, view.forward.xyz) * right.w);
  depth_mapping = view.metres_from_depth * vec4(right.ww, 1, 1);
  pixel_size = frame.pixel_size.xy;
}
