// Trilinear filtering of the maps that packed_maps.h lays out. It follows material.glsl.

layout(binding = kFirstMapSlot + kMapCount) uniform usamplerBuffer packed_maps;

// The columns are the square root of the colour with the roughness, and the normal with the metalness.
#define PackedTexel mat2x4

// Each byte stays where it is, but for the last, which would make a word negative. See kByteScales.
vec4 bytes_of(uint word) { return vec4(ivec4(word & 0xFF, word & 0xFF00, word & 0xFF0000, word >> 24)); }
const vec4 kByteScales = 1 / (255 * vec4(1, 0x100, 0x10000, 1));

PackedTexel weighted(uvec2 words, float weight) { return PackedTexel(bytes_of(words.x), bytes_of(words.y)) * weight; }

// The four texels around a point, and how far it is past the first.
struct Footprint {
  uvec4 left;
  uvec4 right;
  vec2 past;
};

// In the level that is 2^`doublings` texels across.
Footprint footprint_in(int doublings, vec2 uv) {
  int side = 1 << doublings;
  vec2 place = uv * side - 0.5;
  vec2 corner = floor(place);
  ivec2 texel = ivec2(corner);
  int row = packed_row(doublings, texel.y & (side - 1));
  return Footprint(texelFetch(packed_maps, row + (texel.x & (side - 1)) * kPackedRows),
                   texelFetch(packed_maps, row + ((texel.x + 1) & (side - 1)) * kPackedRows), place - corner);
}

PackedTexel filtered(Footprint texels, float weight) {
  float lower = texels.past.y * weight;
  vec2 rows = vec2(weight - lower, lower);
  vec2 of_right = rows * texels.past.x;
  vec2 of_left = rows - of_right;
  return (weighted(texels.left.xy, of_left.x) + weighted(texels.left.zw, of_left.y)) +
         (weighted(texels.right.xy, of_right.x) + weighted(texels.right.zw, of_right.y));
}

PackedTexel filter_packed_maps(vec2 uv) {
  // A float's bits are its logarithm, to within a twelfth. Here they give the doublings at which a texel is a pixel.
  const int kFractionBits = 24;
  const int kOne = 1 << kFractionBits;
  vec2 across = dFdx(uv);
  vec2 down = dFdy(uv);
  int wanted = floatBitsToInt(1.0) - floatBitsToInt(max(dot(across, across), dot(down, down)));
  wanted = clamp(wanted, 0, findMSB(textureSize(color_map, 0).x) << kFractionBits);

  PackedTexel sum;
  if (has(kReadsOneLevel)) {
    sum = filtered(footprint_in((wanted + kOne / 2) >> kFractionBits, uv), 1);
  } else {
    // Both are read before either is used, so that their cache misses overlap.
    Footprint fine = footprint_in((wanted + kOne - 1) >> kFractionBits, uv);
    Footprint coarse = footprint_in(wanted >> kFractionBits, uv);
    float of_fine = (wanted & (kOne - 1)) * (1.0 / kOne);
    sum = filtered(fine, of_fine) + filtered(coarse, 1 - of_fine);
  }
  return PackedTexel(sum[0] * kByteScales, sum[1] * kByteScales);
}
