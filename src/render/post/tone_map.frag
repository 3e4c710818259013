#version 460
#include "render/passes/srgb.glsl"
#include "render/post/shader_types.h"

layout(constant_id = 0) const int kFeatures = 0;
layout(binding = 0) uniform sampler2D light_buffer;
layout(binding = 1) uniform sampler2D glow;
layout(location = 0) in vec2 uv;
layout(location = 1) flat in ToneData tone;
layout(location = 0) out vec4 out_color;

const vec3 kLuminance = vec3(0.2126, 0.7152, 0.0722);

bool has(int feature) { return (kFeatures & feature) != 0; }

vec3 grade(vec3 light) {
  const float kMiddleGrey = 0.18;
  float brightness = dot(light, kLuminance);
  float greys = brightness / kMiddleGrey + 1e-6;
  light = max(mix(vec3(brightness), light, tone.shadow_tint.w), 0);
  light *= mix(tone.highlight_tint.rgb, tone.shadow_tint.rgb, 1 / (1 + greys * greys));
  float cornerness = 2 * dot(uv - 0.5, uv - 0.5);
  return light * (pow(greys, tone.highlight_tint.w - 1) * (1 - tone.lift.w * smoothstep(0.1, 1, cornerness)));
}

// Leaves all below the knee as it is. Above it, the brightest channel eases towards 1, and what is far too bright turns
// white. The others go partly by their own curves, which turns a bright orange yellow, as the eye expects of fire, and
// partly in step with the brightest, which keeps lamps their colour but alone would turn that orange pink.
vec3 tone_map(vec3 light) {
  const float kKnee = 0.55;
  const float kWhitening = 0.05;
  const float kOwnCurves = 0.6;
  vec3 over = max(light - kKnee, 0);
  vec3 eased = min(light, kKnee) + over * (1 - kKnee) / (over + 1 - kKnee);
  float peak = max(light.r, max(light.g, light.b));
  float shown = max(eased.r, max(eased.g, eased.b));
  vec3 color = mix(light * (shown / (peak + 1e-9)), eased, kOwnCurves);
  return mix(vec3(shown), color, 1 / (1 + kWhitening * (peak - shown)));
}

// Under one 8-bit level of noise, which hides the bands in the dim edge of a lamp's light.
float dither() { return (fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5) * (0.98 / 255); }

vec3 developed(vec3 light) {
  const float kLargestHalf = 65504;  // Particles can pile up to infinity.
  light = min(light, kLargestHalf);
  if (has(kToneHasBloom)) light = mix(light, textureLod(glow, uv, 0).rgb, tone.bloom.x);
  if (!has(kToneHasGrade)) return tone_map(light);
  return mix(tone.lift.rgb, vec3(1), tone_map(grade(light)));
}

void main() {
  vec3 light = textureLod(light_buffer, uv, 0).rgb;
  vec3 color = encode_srgb(developed(light)) + dither();
  // Anti-aliasing finds edges in this luma, which counts red and blue for more than the eye does.
  const vec3 kLuma = vec3(0.3, 0.5, 0.2);
  out_color = vec4(color, has(kToneGivesLuma) ? dot(color, kLuma) : 1);
}
