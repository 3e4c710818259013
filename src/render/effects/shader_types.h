// What the CPU hands to the shaders of particles and decals. Like render/shader_types.h, this is both C++ and GLSL.
#ifndef SCRAPLIGHT_RENDER_EFFECTS_SHADER_TYPES_H
#define SCRAPLIGHT_RENDER_EFFECTS_SHADER_TYPES_H

#ifdef __cplusplus
#include "core/math.h"
namespace scraplight::render {
#endif

struct ParticleView {
  vec4 forward;  // w: the near plane's distance.
  // A depth from the depth buffer is (x + y * depth) / (z + w * depth) metres along `forward`.
  vec4 metres_from_depth;
  vec4 pixel;  // A pixel is x + y * metres wide.
};

// What particles share is in one table of vec4s, and is named by its place there:
//   an emitter:  the quad's right, and 1 / softness; its up, and the place of the curves
//   curves:      for each of kCurveSteps + 1 moments of a life, colour and opacity; size, and 1 if it covers
//   a frame:     the part of the quad that is not clear, as two corners from 0 to 1; the same in the image
const int kCurveSteps = 60;  // Curves of 2 to 7 keys, and many longer ones, have every key on a step.
const int kTexelsInCurveStep = 2;
const int kTexelsInFrame = 2;

struct ParticleInstance {
  vec4 center;  // w: the share of its life that has passed.
  vec4 trail;   // The path that it is stretched over. w: its angle.
  vec4 look;    // Its scale, and the places of its emitter and its frame.
};
const int kTexelsInParticle = 3;

// The narrowest that a particle is drawn, in pixels. Thinner ones are dimmed instead, so that they do not twinkle.
const float kThinnestParticle = 2;

// The particles' shaders are specialised for these.
const int kParticlesHaveImage = 1;
const int kParticlesAreLit = 2;
const int kParticlesTakeShadow = 4;
const int kParticlesBorrowLight = 8;  // From the surfaces behind them.

const int kDecalTileSide = 16;  // Pixels.

struct DecalData {
  vec4 row_x, row_y, row_z;  // Take a point to the box, which runs from -1 to 1.
  vec4 right;                // w: roughness.
  vec4 up;                   // w: metalness.
  vec4 color;                // Linear. a: opacity.
  vec4 bumps;                // x: smoothing. y: -1 if the box is mirrored, else 1.
};
const int kTexelsInDecal = 7;

// The decals' shader is specialised for these.
const int kDecalsHaveNormals = 1;
const int kDecalsHaveReceivers = 2;

#ifdef __cplusplus
static_assert(sizeof(ParticleInstance) == kTexelsInParticle * sizeof(vec4));
static_assert(sizeof(DecalData) == kTexelsInDecal * sizeof(vec4));
}  // namespace scraplight::render
#endif
#endif
