// What the CPU hands to shaders. This file is both C++ and GLSL. Positions are relative to the camera, in world
// axes, so that they are as exact far from the origin as near it.
#ifndef SCRAPLIGHT_RENDER_SHADER_TYPES_H
#define SCRAPLIGHT_RENDER_SHADER_TYPES_H

#include "core/cookie_mapping.h"

#ifdef __cplusplus
#include "core/math.h"
#define SHARED_FUNCTION inline
namespace scraplight::render {
using glm::ivec4;
#else
#define SHARED_FUNCTION
#endif

// Lights are sorted into cells on the CPU, and from there into tiles on the device.
const int kTileSide = 8;  // Pixels.
const int kCellSide = 8;  // Tiles.
const int kPixelsInTile = kTileSide * kTileSide;
const int kTilesInCell = kCellSide * kCellSide;
const int kBeamsInWord = 32;
const int kListedWithCookie = 1 << 30;  // Added to a beam's index in a cell's list.

// Shadows are looked up this far off a surface, which covers the rounding of its position. Casters are pushed back by
// their slope, which covers the size of a texel: see kEdgeContrast. Neither is in metres, so neither needs tuning.
const float kLiftInPixels = 0.4F;
const float kSlopeBiasInTexels = 1.0F;
const float kSheetSlopeBiasInTexels =
    0.6F;  // For a caster with holes. It has no thickness, so light would pass its foot.

// A lamp's map is a float of this over the distance, which is as exact far away as near, so one near plane suits all.
const float kLampNearPlane = 1.0F / 1024.0F;

struct FrameData {
  mat4 clip_from_relative;
  mat4 relative_from_pixel;  // Takes (x, y, depth, 1), with whole x and y at the pixels' centres.
  vec4 eye;                  // The way to the camera from a point is xyz - point * w.
  vec4 sky;                  // w: a lamp is left out of a tile that it gives less illuminance than this.
  vec4 ground;
  vec4 background;
  vec4 lift;        // See lift_at().
  vec4 pixel_size;  // xy: in UV. zw: see depth_of_pixel_width().
  ivec4 size;       // xy: pixels. zw: cells.
};

// The part of one light that one shadow map covers. The beams of a light do not overlap, and add up to all of it.
// With `offset` running from the origin to a point, x, y and z are the rows' dot products with it, and the point is
// in the beam where |x| and |y| are at most w.
struct BeamData {
  vec4 origin;  // w: 1 / range^2.
  vec4 color;   // w: 1 for a lamp, 0 for the sun.
  vec4 axis;    // A lamp's cone scale times its direction, or the sun's direction. w: the cone's offset.
  vec4 row_x;   // w: the middle of its map in the atlas, u.
  vec4 row_y;   // w: likewise, v.
  vec4 row_z;   // A lamp's w is z plus this w, and the sun's is 1.
  // x: a lamp's map holds this over w, and the sun's this plus z. y: half the map's width, in UV. z: how sharply the
  // beam hands over to those beside it. w: the cone's scale times the sine of its angle, for culling.
  vec4 map;
  // x: the light's radius. y: the widest penumbra's radius. z: a texel's width. For a lamp, y and z are one metre from
  // it. w: how far taps may go from the middle of the map, in UV.
  vec4 softness;
  // In a paraboloid map, the rows only bound the beam. xy: the middle of its square. z: one over its half width.
  // w: 1 if it looks down, -1 if up, and 0 for any other map.
  vec4 paraboloid;
  CookieMapping cookie;  // For offsets from a lamp, or under the sun from the camera.
};
const int kTexelsInBeam = 13;

// Shaders that read beams are specialised for what the frame uses, by these bits of the constant with this id.
const int kLightingConstant = 15;
const int kUsesCookies = 1;
const int kUsesPhong = 2;
const int kUsesHardFilter = 4;
const int kUsesWideFilter = 8;
const int kUsesSoftFilter = 16;
const int kUsesParaboloids = 32;
const int kUsesShadowBuffer = 64;
const int kUsedInTheAir = kUsesCookies | kUsesParaboloids;  // The rest are for surfaces.

const int kWideFilterReach = 3;  // Texels.

const int kColorMap = 0;
const int kNormalMap = 1;
const int kMetalRoughMap = 2;
const int kOcclusionMap = 3;
const int kEmissionMap = 4;
const int kDamageMap = 5;
const int kMapCount = 6;
const int kMaterialSlots = kMapCount + 2;  // Its data, its maps, and its packed maps.

// A surface's shaders are specialised for the features that both its material and its mesh have. The first bits are
// the maps'.
const int kHasHoles = 1 << kMapCount;
const int kHasMappedUvs = kHasHoles << 1;  // Some map has a UV transform, or uses the second set.
const int kHasVertexColors = kHasHoles << 2;
const int kIsUnlit = kHasHoles << 3;
const int kIsBlended = kHasHoles << 4;
const int kTakesShadow = kHasHoles << 5;  // For a blended surface.
const int kHasBumps = 1 << kNormalMap | 1 << kDamageMap;
// These also need an object that asks for them, as the damage map does.
const int kIsFaded = kHasHoles << 6;
const int kIsDamaged = kHasHoles << 7;
const int kIsTinted = kHasHoles << 8;
const int kEmits = kHasHoles << 9;  // Its material gives off light, or the object glows.
// See packed_maps.h.
const int kHasPackedMaps = kHasHoles << 10;
const int kPacksMetalRough = kHasHoles << 11;
const int kReadsOneLevel = kHasHoles << 12;

// Packed maps go level by level from the smallest, and in each by bands of this many rows, column by column.
const int kPackedRows = 4;

// The first entry of a row, in the level that is 2^`doublings` texels across.
SHARED_FUNCTION int packed_row(int doublings, int row) {
  const int kPowersOfFour = 0x55555555;
  const int smaller_levels = ((1 << 2 * doublings) - 1) & kPowersOfFour;
  const int room = kPackedRows * doublings + kPackedRows - 1;  // The smallest levels fill only part of a band.
  return smaller_levels + room + ((row & -kPackedRows) << doublings) + (row & (kPackedRows - 1));
}

// Colours are stored as their square roots, here, in textures and in the G-buffer. That is about as even to the eye as
// sRGB, products stay products, and one multiplication decodes them.
struct MaterialData {
  vec4 color;     // a: alpha over the cutoff, so that a hole is where it comes to less than 1.
  vec4 emission;  // Linear. a: what takes the colour's alpha back to the material's own.
  vec4 surface;   // Roughness, metalness, normal scale, occlusion strength.
  // For each map, the rows of its UV transform. The first row's w is 1 if it uses the second UV set.
  vec4 uv_rows[2 * kMapCount];
};

#undef SHARED_FUNCTION
#ifdef __cplusplus
static_assert(sizeof(BeamData) == kTexelsInBeam * sizeof(vec4));

/// A caster in one face: the rows that take its vertices to the face's clip space, and the tile in the atlas's.
/// For a paraboloid, three rows take them to its axes. `row_w` is its square's middle and half width, and the radius
/// past which nothing is read. `tile` is then in texels: the middle, the half size, and the atlas's side.
struct CasterInstance {
  vec4 row_x, row_y, row_z, row_w;
  vec4 tile;  ///< xy: middle. zw: half size.
};
}  // namespace scraplight::render
#endif
#endif
