// The filters that surfaces read shadow maps through. It follows beam.glsl, and the shader names the binding of the
// atlas's plain depths as kAtlasDepthSlot.
//
// A caster's "lead" is how far it is in front of a point, in metres as they look from there: its depth in the map is
// the point's plus `rate` times its lead. A tap beside the point counts only casters whose lead is more than `slope`
// times the tap's distance, which neither the point's own surface has nor, as a rule, a wall that meets it.

layout(binding = kAtlasDepthSlot) uniform sampler2D atlas_depths;

const float kLeastSlope = 2.5;

// What is the same for every light.
struct Receiver {
  vec3 point;        // Lifted off the surface.
  vec3 flat_normal;  // Of the triangle. Bumps do not move a surface in the map.
  vec2 spin;         // A unit vector that differs from pixel to pixel.
};

// From a pixel's position to that of the neighbour along `step` that is more likely on its surface.
vec3 step_along_surface(ivec2 pixel, float depth, vec3 position, ivec2 step) {
  float before = read_pixel(depth_buffer, pixel - step).x;
  float after = read_pixel(depth_buffer, pixel + step).x;
  bool forwards = any(lessThan(pixel, step)) ||
                  (abs(after - depth) < abs(before - depth) && all(lessThan(pixel + step, frame.size.xy)));
  return position_at(forwards ? pixel + step : pixel - step, forwards ? after : before) - position;
}

// `normal` is the triangle's, of any length and facing either way.
Receiver receiver_at(ivec2 pixel, vec3 lifted, vec3 normal) {
  const vec2 kEvenSteps = vec2(0.7548777, 0.5698403);  // The plastic number's inverse, and that squared.
  float turn = 6.2831853 * fract(dot(vec2(pixel), kEvenSteps));
  return Receiver(lifted, normal * inversesqrt(dot(normal, normal) + 1e-30), vec2(cos(turn), sin(turn)));
}

// For a pixel of the G-buffer.
Receiver prepare_receiver(ivec2 pixel, float depth, vec3 position, vec3 lifted) {
  vec3 normal = cross(step_along_surface(pixel, depth, position, ivec2(1, 0)) * (1 / lift_at(position)),
                      step_along_surface(pixel, depth, position, ivec2(0, 1)) * (1 / lift_at(position)));
  return receiver_at(pixel, lifted, normal);
}

// One light at one receiver.
struct Lookup {
  MapPoint middle;
  vec3 along;      // The ray, of unit length.
  float distance;  // To a lamp. For the sun, 1.
  float rate;
  float slope;
  bool wanted;  // Some of the light would get here.
};

Lookup prepare_lookup(BeamData beam, Receiver receiver, MapPoint middle, bool wanted) {
  const float kSlopeRoom = 1.2;
  Arrival arrival = arrival_at(beam, receiver.point);
  vec3 along = arrival.ray * arrival.inverse_distance;
  float cosine = max(abs(dot(receiver.flat_normal, along)), 1e-4);
  float slope = max(kLeastSlope, kSlopeRoom * sqrt(max(1 - cosine * cosine, 0)) / cosine);
  float rate = beam.color.w > 0 ? middle.depth * arrival.inverse_distance : length(beam.row_z.xyz) + 1e-20;
  return Lookup(middle, along, 1 / arrival.inverse_distance, rate, slope, wanted);
}

// The one texel that the point is in.
float hard_filter(MapPoint middle) { return step(textureLod(atlas_depths, middle.uv, 0).x, middle.depth); }

// A tent over six by six texels. Each of nine taps is placed so that the hardware weighs its four as the tent does.
float wide_filter(BeamData beam, Lookup lookup) {
  vec2 size = textureSize(atlas, 0);
  vec2 place = lookup.middle.uv * size - 0.5;
  vec2 past = fract(place);
  mat3x2 weights = mat3x2(3 - 2 * past, vec2(5), 1 + 2 * past);
  mat3x2 offsets = mat3x2((2 - past) / weights[0] - 2, (2 + past) / 5, past / weights[2] + 2);
  vec2 first = floor(place) + 0.5;
  vec3 columns = (first.x + transpose(offsets)[0]) / size.x;
  vec3 rows = (first.y + transpose(offsets)[1]) / size.y;
  vec3 row_weights = transpose(weights)[1];

  float bias = lookup.rate * lookup.slope * kWideFilterReach * beam.softness.z * lookup.middle.w;
  float depth = lookup.middle.depth + bias;
  float sum = 0;
  int row = 0;
  [[dont_unroll]] do {
    vec3 taps;
    [[unroll]] for (int column = 0; column < 3; ++column) {
      taps[column] = textureLod(atlas, vec3(columns[column], rows.x, depth), 0);
    }
    sum += dot(taps, transpose(weights)[0]) * row_weights.x;
    rows = rows.yzx;
    row_weights = row_weights.yzx;
  } while (++row < 3 && lookup.wanted);

  // The bias hides casters that touch the surface, or nearly. They keep the two by two filter.
  const float kContactRoom = 1.5;
  const float kTentVolume = 81;
  float touching = bilinear_filter(lookup.middle.uv, lookup.middle.depth + kContactRoom * bias) -
                   bilinear_filter(lookup.middle.uv, lookup.middle.depth);
  return min(sum / kTentVolume, 1 - touching);
}

// Two directions across the ray, which turn by the golden angle from one tap to the next.
mat2x3 first_spoke(vec3 along, vec2 spin) {
  vec3 across = normalize(cross(along, abs(along.x) < 0.9 ? vec3(1, 0, 0) : vec3(0, 0, 1)));
  return mat2x3(across, cross(along, across)) * mat2(spin, -spin.y, spin.x);
}
const mat2 kGoldenTurn = mat2(-0.7373689, 0.6754903, -0.6754903, -0.7373689);

vec2 tap_beside(BeamData beam, vec3 point, vec3 offset) {
  vec2 middle = vec2(beam.row_x.w, beam.row_y.w);
  return clamp(map_point(beam, point + offset).uv, middle - beam.softness.w, middle + beam.softness.w);
}

float lead_at(Lookup lookup, vec2 uv) {
  return (textureLod(atlas_depths, uv, 0).x - lookup.middle.depth) / lookup.rate;
}

// The lead of the casters that hide part of a light of this angle. Zero if there are none, or if they hide it all.
float penumbra_lead(BeamData beam, Lookup lookup, vec3 point, mat2x3 spoke, float angle, float widest) {
  const int kTaps = 16;
  const float kLongestLampLead = 4;  // Times the distance: a caster four fifths of the way to the lamp.
  float longest = beam.color.w > 0 ? kLongestLampLead * lookup.distance : (1 - lookup.middle.depth) / lookup.rate;
  float search = min(widest, angle * longest);

  float own = lead_at(lookup, lookup.middle.uv);
  vec2 sum = own > 0 ? vec2(own, 1) : vec2(0);
  bool all_hidden = own > 0;
  int tap = 0;
  [[dont_unroll]] do {
    float aside = search * (tap + 1) * (1.0 / kTaps);  // Denser in the middle, where nearer casters count too.
    float lead = lead_at(lookup, tap_beside(beam, point, spoke[0] * aside));
    bool hides = lead > aside * lookup.slope;
    float in_cone = min(lead * angle / (aside + 1e-30), 1);
    sum += hides ? vec2(lead, 1) * (in_cone * in_cone) : vec2(0);
    all_hidden = all_hidden && hides;
    spoke = spoke * kGoldenTurn;
  } while (++tap < kTaps && lookup.wanted);

  // A caster that touches the surface keeps its edge, whatever is further off.
  float mean = sum.x / (sum.y + 1e-30);
  return all_hidden ? 0 : own > 0 ? min(own, mean) : mean;
}

// Percentage-closer soft shadows: a disc of taps, as wide as the light looks through the casters.
float soft_filter(BeamData beam, Lookup lookup, Receiver receiver) {
  const float kMostTaps = 40;
  const float kTapsForTexel = 6;   // Of the disc's radius.
  const float kMostOfLead = 0.75;  // That the outermost tap's bias may be, or the caster itself would not count.
  float angle = min(beam.softness.x / lookup.distance, kMostOfLead / lookup.slope);
  lookup.wanted = lookup.wanted && angle > 0;
  float widest = beam.softness.y * lookup.distance;
  mat2x3 spoke = first_spoke(lookup.along, receiver.spin);
  float radius = min(angle * penumbra_lead(beam, lookup, receiver.point, spoke, angle, widest), widest);

  float taps = clamp(ceil(kTapsForTexel * radius / (beam.softness.z * lookup.middle.w + 1e-30)), 1, kMostTaps);
  float sum = 0;
  float tap = 0;
  [[dont_unroll]] do {
    float aside = radius * sqrt((tap + 0.5) / taps);
    sum += bilinear_filter(tap_beside(beam, receiver.point, spoke[0] * aside),
                           lookup.middle.depth + lookup.rate * lookup.slope * aside);
    spoke = spoke * kGoldenTurn;
  } while (++tap < taps && lookup.wanted);
  return sum / taps;
}

// The share of a beam's light that its map lets through. Where it is not `wanted`, any finite number.
float filter_shadow(BeamData beam, Receiver receiver, MapPoint middle, bool wanted) {
  if (uses(kUsesHardFilter)) return hard_filter(middle);
  if (uses(kUsesWideFilter)) return wide_filter(beam, prepare_lookup(beam, receiver, middle, wanted));
  if (uses(kUsesSoftFilter)) return soft_filter(beam, prepare_lookup(beam, receiver, middle, wanted), receiver);
  return bilinear_filter(middle.uv, middle.depth);
}
