// One beam's light on one point of a surface, for the G-buffer and for blended surfaces alike. It follows shading.glsl
// and shadow_filters.glsl, and the shader declares the constants kShadows and kMasked.

// The way to the eye is known to be free, so it takes a pixel in a crease clear of both walls. A step along the normal
// would stay as near the other wall as it was, and the slope bias moves that wall past it. Only a normal that faces
// away is followed, as on a mesh that is wound the wrong way, since the lit side is then not the eye's.
vec3 lift(vec3 position, Shading shading) {
  vec3 towards_eye = shading.to_eye * (1 / max(shading.eye_cosine, 1 / kLongestLift));
  return position + (shading.eye_cosine > 0 ? towards_eye : shading.normal) * lift_at(position);
}

// The length of surface that a pixel covers.
float footprint(vec3 position, Shading shading) {
  return lift_at(position) * (1 / kLiftInPixels) / max(abs(shading.eye_cosine), 1 / kLongestLift);
}

// Sums of light. The second is used only for the shadow buffer.
struct Totals {
  vec3 shadowed;
  vec3 open;
};

// How a beam's light falls on a point, before its map is read.
struct Incidence {
  float light_cosine;
  float light_to_eye;
  float amount;
  float through;  // What the shadow mask leaves of that.
  MapPoint place;
};

Incidence incidence_of(BeamData beam, vec3 position, Receiver receiver, Shading shading, bool is_masked) {
  Arrival arrival = arrival_at(beam, position);
  float light_cosine = max(dot(shading.normal, arrival.ray) * -arrival.inverse_distance, 0);
  float light_to_eye = dot(shading.to_eye, arrival.ray) * -arrival.inverse_distance;
  float amount = light_cosine * arrival.falloff;
  MapPoint place = map_point(beam, receiver.point);
  if (kShadows) amount *= place.inside;
  float through = kMasked && is_masked ? 0 : amount;
  place.uv = through > 0 ? place.uv : vec2(0);  // Unlit pixels cause no cache miss.
  return Incidence(light_cosine, light_to_eye, amount, through, place);
}

void add_light(inout Totals totals, BeamData beam, Incidence light, vec3 color, Receiver receiver, Shading shading) {
  if (kShadows) light.through *= filter_shadow(beam, receiver, light.place, light.through > 0);
  color *= uses(kUsesPhong) ? reflected_by_phong(shading, light.light_cosine, light.light_to_eye)
                            : reflected(shading, light.light_cosine, light.light_to_eye);
  totals.shadowed += color * light.through;
  totals.open += color * light.amount;
}
