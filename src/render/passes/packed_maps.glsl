// Trilinear filtering of the maps that packed_maps.h lays out. It follows material.glsl.

layout(binding = kFirstMapSlot + kMapCount) uniform usamplerBuffer packed_maps;

// The columns are the square root of the colour with the roughness, and the normal with the metalness.
#define PackedTexel mat2x4

// Weights are whole numbers that add up to this, so one multiplication weighs two bytes, each in its half of a word.
const int kWeightBits = 8;
const int kWholeWeight = 1 << kWeightBits;

// Red and blue, green and the normal's z, its x and y, and the roughness and metalness.
uvec4 weighted(uvec2 words, int weight) {
  return (uvec4(words.x, words.x >> 8, words.y, words.y >> 8) & 0xFF00FF) * weight;
}

PackedTexel unpack_sums(uvec4 sums) {
  const float kScale = 1.0 / (255 * kWholeWeight);
  vec4 low = ivec4(sums & 0xFFFF) * kScale;
  vec4 high = ivec4(sums >> 16) * kScale;
  return PackedTexel(low.x, low.y, high.x, low.w, low.z, high.z, high.y, high.w);
}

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

int share_of(int weight, float share) { return int(weight * share + 0.5); }

uvec4 filtered(Footprint texels, int weight) {
  int lower = share_of(weight, texels.past.y);
  ivec2 rows = ivec2(weight - lower, lower);
  ivec2 of_right = ivec2(share_of(rows.x, texels.past.x), share_of(rows.y, texels.past.x));
  ivec2 of_left = rows - of_right;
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

  if (has(kReadsOneLevel)) {
    return unpack_sums(filtered(footprint_in((wanted + kOne / 2) >> kFractionBits, uv), kWholeWeight));
  }
  // Both are read before either is used, so that their cache misses overlap.
  Footprint fine = footprint_in((wanted + kOne - 1) >> kFractionBits, uv);
  Footprint coarse = footprint_in(wanted >> kFractionBits, uv);
  int of_fine = (wanted & (kOne - 1)) >> (kFractionBits - kWeightBits);
  return unpack_sums(filtered(fine, of_fine) + filtered(coarse, kWholeWeight - of_fine));
}
