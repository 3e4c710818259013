// A mesh's vertex, as surface_vertices() lays it out, and what material.glsl needs of it.
#include "render/passes/features.glsl"

layout(location = 0) in vec3 in_position;
layout(location = 1) in vec3 in_normal;
layout(location = 2) in vec4 in_tangent;
layout(location = 3) in vec4 in_uv_sets;
layout(location = 4) in vec4 in_color;
const int kFirstInstanceLocation = 5;

layout(location = 0) out vec4 uv_sets;
#ifndef SURFACE_IS_SIMPLE
// The material's factors travel with the vertices, since lavapipe's fragment shaders load a uniform lane by lane.
layout(location = 1) out vec4 tint;
#endif

void pass_material_inputs() {
#ifdef SURFACE_IS_SIMPLE
  uv_sets = vec4(in_uv_sets.xy, material.surface.xy);
#else
  uv_sets = in_uv_sets;
  tint = has(kHasVertexColors) ? material.color * in_color : material.color;
#endif
}
