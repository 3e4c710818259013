#pragma once

#include "assets/catalog/index.h"

namespace scraplight::assets {

/// Reads a level that is a glTF file. It fills `data`, the level's struct, and returns the objects. Each fault names
/// the object in place of a line.
std::vector<Placed> read_layout_level(Index& index, const std::string& file, void* data, Faults& faults,
                                      Faults& remarks);

}  // namespace scraplight::assets
