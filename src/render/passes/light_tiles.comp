#version 460
// One group for each cell: finds the box around each tile's pixels, and marks the cell's beams that reach it.
#extension GL_EXT_control_flow_attributes : require
#include "core/light_falloff.h"
#include "render/passes/light_grid.glsl"

layout(constant_id = 0) const int kTiles = 1;  // For each invocation.
layout(local_size_x_id = 1) in;                // kTilesInCell / kTiles.

layout(binding = 5, r32ui) uniform writeonly uimageBuffer masks;

struct Bounds {
  vec3 center;
  vec3 half_size;  // Negative if the tile shows only background.
  float radius;
};

// A share is a column of tiles, so that each read of the depth meets as many cache misses at once as it can.
ivec2 tile_of(int share) {
  uint index = share * (kTilesInCell / kTiles) + gl_LocalInvocationIndex;
  return ivec2(gl_WorkGroupID.xy * kCellSide + uvec2(index / kCellSide, index % kCellSide));
}

bool reaches(BeamData beam, Bounds box) {
  vec3 offset = box.center - beam.origin.xyz;
  vec3 gap = max(abs(offset) - box.half_size, 0);
  float gap_squared = dot(gap, gap) * beam.color.w;
  float strength = max(beam.color.r, max(beam.color.g, beam.color.b));
  bool inside = strength * range_window(gap_squared, beam.origin.w) > frame.sky.w * gap_squared;

  // A spot's cone against the sphere around the box: its angle is the cone's plus the one that the sphere spans.
  float distance_squared = dot(offset, offset);
  float tangent = sqrt(max(distance_squared - box.radius * box.radius, 0));
  bool in_cone = dot(beam.axis.xyz, offset) + beam.axis.w * tangent + beam.map.w * box.radius >= 0 || tangent == 0;

  // Widened by the sliver in which it blends with its neighbours.
  vec4 row_w = (beam.color.w > 0 ? beam.row_z : vec4(0, 0, 0, 1)) * (1 + 1 / beam.map.z);
  float w = dot(row_w.xyz, offset) + row_w.w;
  float x = dot(beam.row_x.xyz, offset);
  float y = dot(beam.row_y.xyz, offset);
  vec4 sides = vec4(
      dot(abs(row_w.xyz + beam.row_x.xyz), box.half_size) + x, dot(abs(row_w.xyz - beam.row_x.xyz), box.half_size) - x,
      dot(abs(row_w.xyz + beam.row_y.xyz), box.half_size) + y, dot(abs(row_w.xyz - beam.row_y.xyz), box.half_size) - y);
  return all(bvec4(inside, in_cone, all(greaterThanEqual(sides, vec4(-w))), box.half_size.x >= 0));
}

void main() {
  const float kHuge = 1e15;
  vec3 low[kTiles];
  vec3 high[kTiles];
  [[unroll]] for (int share = 0; share < kTiles; ++share) {
    low[share] = vec3(kHuge);
    high[share] = vec3(-kHuge);
  }
  int index = 0;
  [[dont_unroll]] do {
    [[unroll]] for (int share = 0; share < kTiles; ++share) {
      ivec2 inside = ivec2(index & (kTileSide - 1), uint(index) / kTileSide);
      ivec2 pixel = tile_of(share) * kTileSide + inside;
      float depth = read_pixel(depth_buffer, pixel).x;
      vec3 position = position_at(pixel, depth);
      low[share] = depth > 0 ? min(low[share], position) : low[share];
      high[share] = depth > 0 ? max(high[share], position) : high[share];
    }
  } while (++index < kPixelsInTile);

  Bounds boxes[kTiles];
  [[unroll]] for (int share = 0; share < kTiles; ++share) {
    vec3 center = (low[share] + high[share]) / 2;
    vec3 half_size = (high[share] - low[share]) / 2;
    float highest_lift = lift_at(center) + dot(abs(frame.lift.xyz), half_size);
    half_size += max(abs(to_eye_from(center)) * kLongestLift, 1) * highest_lift;
    boxes[share] = Bounds(center, half_size, length(half_size));
  }

  // do-while, here and in the lighting: a loop that tests at its top runs its body once more on lavapipe.
  Cell cell = load_cell(ivec2(gl_WorkGroupID.xy));
  int word = cell.first_word;
  int left = cell.entry_count;
  do {
    uint bits[kTiles];
    [[unroll]] for (int share = 0; share < kTiles; ++share)
      bits[share] = 0;
    int place = 0;
    do {
      BeamData beam = load_beam(word * kBeamsInWord + place);
      uint bit = left > 0 ? 1U << place : 0;
      [[unroll]] for (int share = 0; share < kTiles; ++share) { bits[share] |= reaches(beam, boxes[share]) ? bit : 0; }
      --left;
    } while (++place < kBeamsInWord && left > 0);
    [[unroll]] for (int share = 0; share < kTiles; ++share) {
      imageStore(masks, mask_index(word, tile_of(share)), uvec4(bits[share]));
    }
    ++word;
  } while (left > 0);
}
