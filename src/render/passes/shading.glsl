// How a surface answers light: Lambert's diffuse and GGX highlights, as in glTF's metallic-roughness model.
#include "render/passes/gbuffer.glsl"

const float kPi = 3.14159265;
const float kDielectricReflectance = 0.04;
const float kLeastRoughness = 0.06;  // A point light's highlight on anything smoother falls between the pixels.

// All that is the same for every light.
struct Shading {
  vec3 normal;
  vec3 to_eye;
  float eye_cosine;
  vec3 diffuse;  // Over pi.
  vec3 reflectance;
  float grazing_reflectance;
  float alpha;  // Roughness squared.
};

Shading prepare_shading(Surface surface, vec3 to_eye) {
  vec3 color = surface.color_root * surface.color_root;
  vec3 reflectance = mix(vec3(kDielectricReflectance), color, surface.metalness);
  float roughness = max(surface.roughness, kLeastRoughness);
  // No real material is darker than a dielectric head on, so one that is reflects less at grazing angles too.
  float grazing = min(dot(reflectance, vec3(1 / kDielectricReflectance)), 1);
  return Shading(surface.normal, to_eye, dot(surface.normal, to_eye), color * ((1 - surface.metalness) / kPi),
                 reflectance, grazing, roughness * roughness);
}

float fresnel_weight(float cosine) {
  float away = 1 - cosine;
  float squared = away * away;
  return squared * squared * away;
}

// The BRDF, from the cosines of the light's angles to the normal and to the eye. The half vector is never formed.
// Hammon's fit stands in for Smith's visibility, which saves two square roots and is a little bright in mid-roughness.
vec3 reflected(Shading shading, float light_cosine, float light_to_eye) {
  float half_squared = abs(2 + 2 * light_to_eye) + 1e-6;  // The length of the sum of the two ways, squared.
  float eye = abs(shading.eye_cosine);
  float alpha_squared = shading.alpha * shading.alpha;
  float cosines = light_cosine + shading.eye_cosine;
  float peak = half_squared - cosines * cosines * (1 - alpha_squared);
  float masking = light_cosine * mix(2 * eye, 1, shading.alpha) + eye * shading.alpha;
  float highlight = half_squared * half_squared * (alpha_squared * (0.5 / kPi)) / (peak * peak * masking + 1e-14);
  float weight = fresnel_weight(sqrt(half_squared) / 2) * highlight;
  return shading.diffuse + shading.reflectance * (highlight - weight) + shading.grazing_reflectance * weight;
}

// The same with Phong's highlight, a power of the cosine between the mirrored light and the eye. It is normalised, and
// its exponent makes its peak, seen head on, as bright as GGX's at the same roughness.
vec3 reflected_by_phong(Shading shading, float light_cosine, float light_to_eye) {
  float exponent = max(0.5 / (shading.alpha * shading.alpha) - 2, 1);
  float mirror_cosine = clamp(2 * light_cosine * shading.eye_cosine - light_to_eye, 1e-9, 1);
  return shading.diffuse + shading.reflectance * ((exponent + 2) * (0.5 / kPi) * pow(mirror_cosine, exponent));
}

// Light from a sky above and a ground below. Rough surfaces mirror a blurred horizon, and smooth ones a sharper one.
vec3 ambient(Shading shading, vec3 sky, vec3 ground) {
  float mirrored_up = 2 * shading.eye_cosine * shading.normal.y - shading.to_eye.y;
  float horizon = clamp(mix(2 * mirrored_up, shading.normal.y, shading.alpha), -1, 1);
  float weight = fresnel_weight(abs(shading.eye_cosine)) * (1 - shading.alpha);
  vec3 reflectance = mix(shading.reflectance, vec3(shading.grazing_reflectance), weight);
  return shading.diffuse * kPi * mix(ground, sky, shading.normal.y * 0.5 + 0.5) +
         reflectance * mix(ground, sky, horizon * 0.5 + 0.5);
}
