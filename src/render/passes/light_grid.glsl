// The LightGrid, and where its tiles' masks are. A tile has one bit for each entry of its cell's list.
#include "render/passes/frame.glsl"

layout(binding = 1) uniform samplerBuffer beams;
layout(binding = 2) uniform usamplerBuffer cells;
layout(binding = 3) uniform usamplerBuffer entries;
layout(binding = 4) uniform sampler2D depth_buffer;

struct Cell {
  int first_word;
  int entry_count;
};

Cell load_cell(ivec2 cell) {
  uvec2 texel = texelFetch(cells, cell.y * frame.size.z + cell.x).xy;
  return Cell(int(texel.x), int(texel.y));
}

int end_word(Cell cell) { return cell.first_word + (cell.entry_count + kBeamsInWord - 1) / kBeamsInWord; }

int mask_index(int word, ivec2 tile) {
  ivec2 inside = tile & (kCellSide - 1);
  return word * kTilesInCell + inside.y * kCellSide + inside.x;
}

CookieMapping load_cookie(int first) {
  vec4 rest = texelFetch(beams, first + 3);
  return CookieMapping(texelFetch(beams, first), texelFetch(beams, first + 1), texelFetch(beams, first + 2), rest.x,
                       rest.y, rest.z, rest.w);
}

uint listed_at(int entry) { return texelFetch(entries, entry).x; }

// Fields that the caller leaves unread are not loaded.
BeamData load_listed(uint listed) {
  int first = int(listed & ~kListedWithCookie) * kTexelsInBeam;
  return BeamData(texelFetch(beams, first), texelFetch(beams, first + 1), texelFetch(beams, first + 2),
                  texelFetch(beams, first + 3), texelFetch(beams, first + 4), texelFetch(beams, first + 5),
                  texelFetch(beams, first + 6), texelFetch(beams, first + 7), texelFetch(beams, first + 8),
                  load_cookie(first + 9));
}

BeamData load_beam(int entry) { return load_listed(listed_at(entry)); }
