// The light that an object gives off besides its material's. It follows material.glsl.
layout(location = 7) in vec4 glow;  // w: the cosine between the normal and the way to the eye.

vec3 object_glow() {
  const float kShareHeadOn = 0.2;
  float rim = 1 - abs(glow.w);
  return has(kGlows) ? glow.rgb * mix(kShareHeadOn, 1, rim * rim) : vec3(0);
}
