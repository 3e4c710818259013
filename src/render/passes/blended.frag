#version 460
#extension GL_EXT_control_flow_attributes : require
#include "render/passes/blended_slots.glsl"

#include "render/passes/beam.glsl"
#include "render/passes/cookie.glsl"
#include "render/passes/shading.glsl"
#include "render/passes/shadow_filters.glsl"
#include "render/passes/surface.glsl"

const bool kShadows = (kFeatures & kTakesShadow) != 0;
const bool kMasked = false;  // The mask knows only the G-buffer, so every light has maps here.
#include "render/passes/direct_light.glsl"

layout(location = 0) out vec4 out_light;

// It reads the cell's whole list, since the tiles' masks hold only the beams that reach the surfaces behind it.
vec3 reflected_light() {
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  vec3 position = position_at(pixel, gl_FragCoord.z);
  Surface surface = lit_surface();
  surface.normal *= inversesqrt(dot(surface.normal, surface.normal) + 1e-30);
  Shading shading = prepare_shading(surface, to_eye_from(position));
  float pixels_in_metre = 1 / lift_at(position);
  vec3 facing = cross(dFdx(position) * pixels_in_metre, dFdy(position) * pixels_in_metre);
  Receiver receiver = receiver_at(pixel, lift(position, shading), facing);

  Totals totals = Totals(ambient(shading, frame.sky.rgb, frame.ground.rgb) * surface.occlusion, vec3(0));
  Cell cell = load_cell(pixel / (kTileSide * kCellSide));
  if (cell.entry_count == 0) return totals.shadowed;
  int index = 0;
  do {
    BeamData beam = load_beam(cell.first_word * kBeamsInWord + index);
    vec3 color = color_towards(beam, position, footprint(position, shading));
    add_light(totals, beam, incidence_of(beam, position, receiver, shading, false), color, receiver, shading);
  } while (++index < cell.entry_count);
  return totals.shadowed;
}

void main() {
  const float kBrightest = 30000;  // Under the largest 16-bit float.
  float alpha = tint.a * material.emission.a * glow.a;
  if (has_map(kColorMap)) alpha *= texture(color_map, uv_of(kColorMap)).a;
  vec3 light = emitted();
  if (!has(kIsUnlit)) light += reflected_light();
  out_light = vec4(min(light, kBrightest), 1) * min(alpha, 1);
}
