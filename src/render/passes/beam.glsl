// How much of a beam's light gets to a point, for surfaces and for particles.
#include "core/light_falloff.h"
#include "render/passes/light_grid.glsl"

layout(binding = 7) uniform sampler2DShadow atlas;

layout(constant_id = kLightingConstant) const int kLighting = 0;

bool uses(int feature) { return (kLighting & feature) != 0; }

struct Arrival {
  vec3 ray;  // From the light.
  float inverse_distance;
  float falloff;  // With distance and across a spot's cone.
};

Arrival arrival_at(BeamData beam, vec3 position) {
  vec3 offset = position - beam.origin.xyz;
  vec3 ray = beam.color.w > 0 ? offset : beam.axis.xyz;
  float distance_squared = dot(ray, ray) + kNearestDistanceSquared;
  float inverse_distance = inversesqrt(distance_squared);
  return Arrival(ray, inverse_distance,
                 inverse_distance * inverse_distance * range_window(distance_squared, beam.origin.w) *
                     cone_falloff(dot(beam.axis.xyz, ray) * inverse_distance, 1, beam.axis.w));
}

// The filter's ramp is a texel wide. Halving it sharpens edges, and a corner texel that the slope bias
// leaves on the wrong side, whose weight is at most a quarter, then counts for nothing.
const float kEdgeContrast = 2;

// The share of the two by two texels around `uv` that lie behind `depth`.
float bilinear_filter(vec2 uv, float depth) {
  return clamp((textureLod(atlas, vec3(uv, depth), 0) - 0.5) * kEdgeContrast + 0.5, 0, 1);
}

// A point as a beam's map has it.
struct MapPoint {
  vec2 uv;
  float depth;
  float w;       // Texels are this many times as wide here as at one metre.
  float inside;  // The beam's share of its light: 1 inside it, and 0 outside.
};

MapPoint paraboloid_point(BeamData beam, vec3 offset) {
  vec3 local = vec3(offset.x, vec2(offset.z, -offset.y) * beam.paraboloid.w);
  float inverse_distance = inversesqrt(dot(offset, offset) + 1e-20);
  float w = max(1 / inverse_distance + local.z, 1e-20);
  vec2 side = (local.xy * (1 / w) - beam.paraboloid.xy) * beam.paraboloid.z;
  vec3 inside = clamp(vec3(1 - abs(side), local.z * inverse_distance * beam.paraboloid.z) * beam.map.z + 0.5, 0, 1);
  return MapPoint(vec2(beam.row_x.w, beam.row_y.w) + side * beam.map.y, beam.map.x * inverse_distance, w,
                  inside.x * inside.y * inside.z);
}

MapPoint map_point(BeamData beam, vec3 point) {
  vec3 offset = point - beam.origin.xyz;
  if (uses(kUsesParaboloids)) {
    if (beam.paraboloid.w != 0) return paraboloid_point(beam, offset);
  }
  vec2 side = vec2(dot(beam.row_x.xyz, offset), dot(beam.row_y.xyz, offset));
  float depth = dot(beam.row_z.xyz, offset);
  float w = beam.color.w > 0 ? depth + beam.row_z.w : 1;
  float inverse_w = 1 / (abs(w) + 1e-20);

  vec2 inside = clamp((w - abs(side)) * (inverse_w * beam.map.z) + 0.5, 0, 1);
  return MapPoint(vec2(beam.row_x.w, beam.row_y.w) + side * (inverse_w * beam.map.y),
                  beam.color.w > 0 ? beam.map.x * inverse_w : depth + beam.map.x, w, inside.x * inside.y);
}

// How much of an amount of light reaches a point: none outside the beam, and inside it what its map lets through.
float shadowed(BeamData beam, vec3 point, float amount) {
  MapPoint place = map_point(beam, point);
  amount *= place.inside;
  return amount * bilinear_filter(amount > 0 ? place.uv : vec2(0), place.depth);  // Unlit pixels cause no cache miss.
}
