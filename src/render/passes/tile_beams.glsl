// The beams that reach the surfaces in one tile. It follows light_grid.glsl.

layout(binding = 5) uniform usamplerBuffer masks;

// Walks the set bits of one tile's masks.
struct Cursor {
  int word;
  int end_word;
  uint bits;  // Those of this word that are still to do. Zero at the end.
};

void skip_empty_words(inout Cursor cursor, ivec2 tile) {
  bool searching = cursor.bits == 0 && cursor.word + 1 < cursor.end_word;
  do {
    cursor.word += int(searching);
    uint bits = texelFetch(masks, mask_index(cursor.word, tile)).x;
    cursor.bits = searching ? bits : cursor.bits;
    searching = cursor.bits == 0 && cursor.word + 1 < cursor.end_word;
  } while (searching);
}

Cursor first_beam(ivec2 tile) {
  Cell cell = load_cell(tile / kCellSide);
  Cursor cursor = Cursor(cell.first_word - 1, end_word(cell), 0);
  cursor.word += int(cell.entry_count == 0);
  skip_empty_words(cursor, tile);
  return cursor;
}

int entry_at(Cursor cursor) { return cursor.word * kBeamsInWord + max(findLSB(cursor.bits), 0); }

void next_beam(inout Cursor cursor, ivec2 tile) {
  cursor.bits &= cursor.bits - 1;
  skip_empty_words(cursor, tile);
}
