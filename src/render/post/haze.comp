#version 460
// The light that the haze scatters towards the eye. A ray is not marched in even steps: each beam that it crosses gets
// its own few samples, inside the beam and crowded near the lamp, so a thin shaft is never stepped over.
#extension GL_EXT_control_flow_attributes : require
const int kCookieSlot = 9;
#include "render/passes/beam.glsl"
#include "render/passes/cookie.glsl"
#include "render/post/coarse.glsl"
#include "render/post/haze.glsl"

layout(constant_id = 1) const int kSamples = 4;  // For each beam.
layout(constant_id = 2) const bool kShadows = true;

layout(binding = 8) uniform HazeBlock { HazeData haze; };
layout(binding = 10, rgba32f) uniform writeonly image2D scattered;

const float kSphere = 4 * 3.14159265;  // Steradians. The haze scatters alike in all directions.

// Where a ray passes nearest a beam's origin: how far along, and the squared distance.
vec2 nearest_pass(HazeRay ray, BeamData beam) {
  vec3 offset = ray.start - beam.origin.xyz;
  float along = -dot(offset, ray.direction);
  vec3 gap = offset + ray.direction * along;
  return vec2(along, dot(gap, gap));
}

// The span of the ray that is inside the beam's sides and range.
vec2 crossing(HazeRay ray, BeamData beam) {
  vec2 pass = nearest_pass(ray, beam);
  float half_chord = sqrt(max(1 / (beam.origin.w + 1e-30) - pass.y, 0));
  vec2 span = vec2(max(pass.x - half_chord, 0), min(pass.x + half_chord, ray.metres));

  mat2x4 line = mat2x4(vec4(ray.start - beam.origin.xyz, 1), vec4(ray.direction, 0));
  vec2 w = (beam.color.w > 0 ? beam.row_z : vec4(0, 0, 0, 1)) * line;
  vec2 x = vec4(beam.row_x.xyz, 0) * line;
  vec2 y = vec4(beam.row_y.xyz, 0) * line;
  span = where_positive(where_positive(span, w.x - x.x, w.y - x.y), w.x + x.x, w.y + x.y);
  return where_positive(where_positive(span, w.x - y.x, w.y - y.y), w.x + y.x, w.y + y.y);
}

// With h for how near the ray passes and t for the distance from there, samples are even in t / (h + |t|). Their
// density then follows the inverse square to within a factor of two, with no trigonometry.
vec3 scattered_by(HazeRay ray, BeamData beam, vec2 span, float jitter) {
  const float kFarForSun = 16;  // Times the span, which makes the samples even.
  vec2 pass = nearest_pass(ray, beam);
  float nearest = beam.color.w > 0 ? pass.x : span.x;
  // A lamp is no smaller than a texel, or the glow round it would flicker as it moves.
  float blur = kCoarseness * pixel_width_at(beam.origin.xyz);
  float height = beam.color.w > 0 ? sqrt(pass.y + blur * blur) + 1e-9 : kFarForSun * (span.y - span.x) + 1e-9;
  vec2 ends = (span - nearest) / (height + abs(span - nearest));
  float softening = blur * blur * beam.color.w;

  vec3 sum = vec3(0);
  int index = 0;
  do {
    float place = mix(ends.x, ends.y, (index + jitter) / kSamples);
    float stretch = 1 / max(1 - abs(place), 1e-6);
    float distance = nearest + height * place * stretch;
    vec3 point = ray.start + ray.direction * distance;
    Arrival arrival = arrival_at(beam, point);
    float amount = arrival.falloff / (1 + softening * arrival.inverse_distance * arrival.inverse_distance);
    if (kShadows) amount = shadowed(beam, point, amount);
    amount *= thickness_at(ray, distance) * transmittance(ray, haze.color.w, distance) * stretch * stretch;
    sum += color_towards(beam, point, kCoarseness * pixel_width_at(point)) * amount;
  } while (++index < kSamples);
  return sum * (height * (ends.y - ends.x) / kSamples);
}

void main() {
  if (is_past_picture(own_place() * kCoarseness)) return;
  ivec2 pixel = pixel_of_texel(own_place());
  float depth = read_pixel(depth_buffer, pixel).x;
  HazeRay ray = haze_ray(haze, pixel, depth);
  float jitter = pattern_at(own_place());

  // The tiles' masks hold only the beams that reach surfaces, so this reads the cell's whole list.
  Cell cell = load_cell(pixel / (kTileSide * kCellSide));
  int entry = cell.first_word * kBeamsInWord;
  int last_entry = entry + cell.entry_count - 1;
  vec3 total = vec3(0);
  do {
    // A loop of its own skips the beams that are missed, since lavapipe would run their samples under a branch.
    bool searching;
    do {
      vec2 span = crossing(ray, load_beam(entry));
      searching = all(bvec2(span.x >= span.y, entry < last_entry));
      entry += int(searching);
    } while (searching);
    BeamData beam = load_beam(entry);
    vec2 span = crossing(ray, beam);
    if (span.x < span.y && entry <= last_entry) total += scattered_by(ray, beam, span, jitter);
  } while (++entry <= last_entry);
  imageStore(scattered, own_place(), vec4(total * (haze.color.w / kSphere), depth));
}
