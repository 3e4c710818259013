// What the parts of a save are written and read with. Reading throws an Error on what no world could have written.
#pragma once

#include "core/bytes.h"
#include "world/objects/object.h"

namespace scraplight::world {

inline void require_sound(bool sound) {
  if (!sound) throw Error("the data is damaged");
}

inline void write_id(ByteWriter& writer, ObjectId id) { writer.write(id.index, id.generation); }

inline ObjectId read_id(ByteReader& reader) { return {reader.read<uint32_t>(), reader.read<uint32_t>()}; }

inline vec3 read_vector(ByteReader& reader) {
  const auto vector = reader.read<vec3>();
  require_sound(glm::all(glm::lessThanEqual(glm::abs(vector), vec3(kLargestNumber))));
  return vector;
}

inline void write_placement(ByteWriter& writer, const Placement& placement) {
  writer.write(placement.position, placement.rotation);
}

inline Placement read_placement(ByteReader& reader) {
  constexpr float kTolerance = 0.01F;
  const Placement placement{read_vector(reader), reader.read<quat>()};
  require_sound(std::abs(glm::length(placement.rotation) - 1) < kTolerance);
  return placement;
}

}  // namespace scraplight::world
